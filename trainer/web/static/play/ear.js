/** Giving a count with the screen out of sight: large swipes anywhere, each of which is said back. */

import { call } from "../connection.js";
import { hush, speak } from "../sound.js";
import { watchStrokes } from "./gestures.js";

const STEPS = { up: 1, down: -1, right: 5, left: -5, twoFingers: 0.5 };

export const SWIPES = [
  ["+1, −1", "Swipe up, or down. Each count starts from 0"],
  ["+5, −5", "Swipe right, or left"],
  ["+½", "Touch with two fingers"],
  ["Answer", "Tap twice"],
];

/**
 * @param {Cueing} cueing
 * @param {{ read: () => string, write: (text: string) => void, enter: (event: Event) => void }} count As it is typed.
 */
export function watchSwipes({ view, signal }, count) {
  view.element.classList.add("by-ear");
  signal.addEventListener("abort", () => view.element.classList.remove("by-ear"));
  watchStrokes(view.element, signal, (stroke, event) => {
    if (view.clock.isPaused || (event.target instanceof Element && event.target.closest("button"))) return;
    const given = Number(count.read()) || 0;
    if (stroke !== "twoTaps") return count.write(String(given + STEPS[stroke]));
    if (!count.read()) count.write("0");
    count.enter(event);
  });
}

/** @type {(typed: string, signal: AbortSignal) => Promise<void>} */
export async function sayBack(typed, signal) {
  const count = Number(typed);
  if (!typed || !Number.isInteger(4 * count) || Math.abs(count) > 999) return;
  const words = await call("spoken_count", { count }, { signal });
  hush();
  speak(words);
}
