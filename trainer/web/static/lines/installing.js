/** The service worker, which keeps the phone app on the device and brings its updates. */

import { html } from "../dom.js";
import { meter, setMeter } from "../parts.js";

/** @type {{ createScriptURL: (path: string) => string } | undefined} */
let policy;

/** @param {string} path Of one of the site's own two workers. */
export function scriptAt(path) {
  // @ts-expect-error TypeScript does not know trusted types yet.
  policy ??= window.trustedTypes?.createPolicy("cutcard", { createScriptURL: String });
  return policy?.createScriptURL(path) ?? path;
}

/** On a first visit it waits for the download, so that Python is not fetched twice. It may fail, and never throws. */
export async function install() {
  try {
    const { serviceWorker } = navigator;
    const registering = serviceWorker.register(scriptAt("service-worker.js"));
    if (serviceWorker.controller) return void registering.then((each) => each.update()).catch(() => {});
    const { installing } = await registering;
    if (installing) await followDownload(installing);
  } catch {
    // The app then runs from the network, and Your data says so.
  }
}

/** @param {ServiceWorker} installing */
async function followDownload(installing) {
  const words = "Downloading Cutcard, so that it works with no network";
  const bar = meter(0, words);
  const notice = html("div", "installing", html("small", {}, words), bar);
  document.body.append(notice);
  navigator.serviceWorker.onmessage = ({ data }) => setMeter(bar, data);
  await new Promise((resolve) => {
    navigator.serviceWorker.oncontrollerchange = resolve;
    installing.onstatechange = () => ["redundant", "activated"].includes(installing.state) && resolve(null);
  });
  notice.remove();
}

const registration = async () => navigator.serviceWorker?.getRegistration().catch(() => undefined);

export async function worksOffline() {
  return Boolean((await registration())?.active);
}

/** What starts a release that has arrived whole, or null. It also starts once every tab has been closed. */
export async function waitingUpdate() {
  const found = await registration();
  if (!(found?.waiting && found.active)) return null;
  return () => {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    found.waiting?.postMessage("start");
  };
}
