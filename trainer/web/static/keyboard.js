/** Keys that are meant for the screen, and not for a field, a dialog or the browser. */

import { isMeant } from "./presses.js";

/**
 * `handle` is given a letter in lower case, or a name such as "Enter". It returns whether it used the key.
 * @param {AbortSignal} signal
 * @param {(key: string, event: KeyboardEvent) => unknown} handle
 */
export function onKey(signal, handle) {
  /** @param {KeyboardEvent} event */
  const listen = (event) => {
    if (!isForScreen(event)) return;
    if (handle(event.key.length === 1 ? event.key.toLowerCase() : event.key, event)) event.preventDefault();
  };
  addEventListener("keydown", listen, { signal });
}

/**
 * @param {AbortSignal} signal
 * @param {Record<string, (() => unknown) | false | undefined>} actions By key.
 */
export function bindKeys(signal, actions) {
  onKey(signal, (key, event) => {
    const action = actions[key];
    if (action && isMeant(event)) action();
    return Boolean(action);
  });
}

/** @param {KeyboardEvent} event */
function isForScreen(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  if (document.querySelector("dialog[open]")) return false;
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.matches("input:not([type=range]), select, textarea")) return event.key === "Escape";
  return !(event.key === "Enter" && target.matches("a, button, summary"));
}
