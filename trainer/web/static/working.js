/** Slow work that a button began. It covers the screen with its progress, and can be stopped. */

import { html } from "./dom.js";
import { button, meter, setMeter } from "./parts.js";

/**
 * Work that is stopped gives null.
 * @template T
 * @param {string} words
 * @param {AbortSignal} signal
 * @param {(options: Required<CallOptions>) => Promise<T>} work
 * @returns {Promise<T | null>}
 */
export async function waitFor(words, signal, work) {
  const stopping = new AbortController();
  const bar = meter(0, words);
  const stop = button("Stop", () => stopping.abort());
  const cover = html("dialog", { class: "busy", onclose: () => stopping.abort() }, html("p", {}, words), bar, stop);
  signal.addEventListener("abort", () => stopping.abort(), { signal: stopping.signal });
  document.body.append(cover);
  cover.showModal();
  try {
    const stopped = new Promise((resolve) => stopping.signal.addEventListener("abort", () => resolve(null)));
    return await Promise.race([
      work({ signal: stopping.signal, onProgress: (share) => setMeter(bar, share) }),
      stopped,
    ]);
  } finally {
    cover.remove();
  }
}
