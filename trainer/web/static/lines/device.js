/** The phone app's line: Python in a worker, which one tab has at a time. It is given one call after another. */

import { fill, html } from "../dom.js";
import { button } from "../parts.js";
import { install, scriptAt } from "./installing.js";
import { recall, remember } from "./remembered.js";

/** @type {Site | null} What `cutcard site` wrote into the page. */
export const SITE = JSON.parse(document.querySelector("#site")?.textContent ?? "null");

/** Two sites on one host keep their data apart. */
const NAME = `cutcard ${new URL(".", location.href).pathname}`;
/** A page that is being reloaded has let go within this time. */
const RELOAD_MS = 1200;
const ELSEWHERE = "Cutcard is open in another tab";
const TAKEN = "Cutcard has gone on in another tab";

/** @type {OpenLine} */
export function openDevice(receive, waiting) {
  const site = /** @type {Site} */ (SITE);
  const warning = html("p", { class: "toast", role: "alert", hidden: true });
  /** @type {Worker | undefined} */
  let worker;
  let isReady = false;
  /** @type {{ message: Asked, wanted: string } | null} A busy worker hears nothing, but can see if `wanted` is revoked. */
  let inHand = null;

  function sendNext() {
    const [message] = waiting();
    if (!isReady || inHand || !message) return;
    inHand = { message, wanted: URL.createObjectURL(new Blob()) };
    worker?.postMessage({ text: JSON.stringify(message), module: site.modules[message.call], wanted: inHand.wanted });
  }

  /** @param {MessageEvent<FromWorker>} event */
  function hear({ data: { progress, answer, unsaved, isElsewhere, failure } }) {
    if (isElsewhere) return stop(TAKEN, "Start again here");
    if (failure) return stop(`Cutcard has stopped: ${failure}`, "Start again");
    if (progress !== undefined) return receive({ id: inHand?.message.id, progress });
    fill(warning, unsaved).hidden = !unsaved;
    if (!isReady) navigator.storage?.persist?.();
    const [answered, heard] = [inHand, answer && JSON.parse(answer)];
    [isReady, inHand] = [true, null];
    if (answered) URL.revokeObjectURL(answered.wanted);
    if (answered && heard) {
      remember(NAME, site, answered.message, heard);
      receive(heard);
    }
    sendNext();
  }

  /** @type {(words: string, label: string) => void} */
  function stop(words, label) {
    worker?.terminate();
    isReady = false;
    receive({ event: "stopped" });
    cover(words, label, () => location.reload());
  }

  async function start() {
    document.querySelector("#toasts")?.append(warning);
    if (!isSecureContext) return cover("This app needs an address that starts with https");
    await install();
    await holdTheData(() => stop(TAKEN, "Start again here"));
    worker = new Worker(scriptAt(`${site.cutcard}/worker.js`), { type: "module" });
    worker.onmessage = hear;
    worker.onerror = () => stop("Cutcard could not be loaded. Its first visit needs a network", "Try again");
    worker.postMessage({ name: NAME, python: new URL(`${site.python}/`, location.href).href, lock: site.lock });
  }

  // By then the page has its place for notices.
  queueMicrotask(start);
  return {
    send(message) {
      const known = !isReady && recall(NAME, site, message);
      if (known) receive({ ...known, id: message.id });
      sendNext();
    },
    abandon(id) {
      if (inHand?.message.id === id) URL.revokeObjectURL(inHand.wanted);
    },
  };
}

/**
 * Wait until no other tab has the data, or the user takes it from one. Its store then refuses that tab's writes.
 * @param {() => void} onLosing
 * @returns {Promise<void>}
 */
function holdTheData(onLosing) {
  return new Promise((resolve) => {
    const queue = new AbortController();
    /** @type {HTMLElement | undefined} */
    let asking;
    const timer = setTimeout(() => {
      asking = cover(ELSEWHERE, "Use it here", takeOver);
    }, RELOAD_MS);
    /** @param {LockOptions} how */
    const request = (how) =>
      navigator.locks.request(NAME, how, () => {
        clearTimeout(timer);
        asking?.remove();
        resolve();
        return new Promise(() => {});
      });
    function takeOver() {
      queue.abort();
      request({ steal: true }).catch(onLosing);
    }
    /** @param {Error} error A browser that bars storage bars locks too, and the worker will say so. */
    const onRefusal = (error) => {
      clearTimeout(timer);
      if (error.name !== "AbortError") resolve();
      else if (!queue.signal.aborted) onLosing();
    };
    request({ signal: queue.signal }).catch(onRefusal);
  });
}

/** @type {(words: string, label?: string, act?: () => void) => HTMLElement} */
function cover(words, label, act) {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  const action = label && act && button(label, act, { isMain: true });
  const element = html("div", { class: "stopped felt", role: "alertdialog" }, html("h1", {}, words), action);
  document.body.append(element);
  return element;
}
