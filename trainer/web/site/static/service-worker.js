/** Keeps one whole release on the device, and serves it. `cutcard site` writes RELEASE above this. */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(".", location.href);
const FAMILY = `cutcard ${ROOT.pathname} `;
const CACHE = FAMILY + RELEASE.name;

scope.addEventListener("install", (event) => event.waitUntil(download()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// The page says so only from its home screen.
scope.addEventListener("message", () => scope.skipWaiting());
scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== ROOT.origin || !pathname.startsWith(ROOT.pathname)) return;
  const name = pathname.slice(ROOT.pathname.length) || "index.html";
  if (name === "index.html" || name in RELEASE.files) event.respondWith(serve(name, event.request));
});

/** If any file is missing or changed, this fails, and the last release stays. */
async function download() {
  const cache = await caches.open(CACHE);
  const total = Object.values(RELEASE.files).reduce((sum, [, size]) => sum + size, 0);
  const pages = await scope.clients.matchAll({ includeUncontrolled: true });
  let done = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    done += bytes;
    for (const page of pages) page.postMessage(done / total);
  };
  const files = Object.entries(RELEASE.files).map(async ([name, [sha256, , type]]) => {
    const content = await read((await caches.match(name)) ?? (await fetch(name, { cache: "no-cache" })), count);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
    if ([...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) {
      throw new Error(`${name} is not as it was built`);
    }
    await cache.put(name, new Response(content, { headers: headersFor(type, RELEASE.policies.worker) }));
  });
  await Promise.all(files);
  const headers = headersFor("text/html; charset=utf-8", RELEASE.policies.page);
  await cache.put("index.html", new Response(RELEASE.page, { headers }));
}

/** @type {(response: Response, count: (bytes: number) => void) => Promise<Blob>} */
function read(response, count) {
  const counter = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

/** @type {(type: string, policy: string) => Record<string, string>} A static host sends no policy of its own. */
function headersFor(type, policy) {
  return { "Content-Type": type || "application/octet-stream", "Content-Security-Policy": policy };
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** @type {(name: string, request: Request) => Promise<Response>} */
async function serve(name, request) {
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}
