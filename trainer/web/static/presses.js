/**
 * One gesture gives one answer. Every tap and key passes through here first, and is stopped if it began before what is
 * on the screen could be seen, or if it only repeats a press that was meant for something earlier.
 */

/** Nobody reacts to what they see sooner than this. */
const GLANCE_MS = 150;
/** The same, for something that must be read. */
export const READING_MS = 250;
/** The same key or place within this time is a double press, or a rhythm that has run on. */
const REPEAT_MS = 500;
const SAME_PLACE_PIXELS = 40;
/** After this, someone who is still pressing means it. */
const LONGEST_RUN_ON_MS = 1000;

export const NUMBER_KEY = /^[0-9+\-−.,$€£]$/;

/** @typedef {{ down: KeyboardEvent | PointerEvent, began: number, ended: number, isRunOn: boolean }} Press */

/** @type {Press | null} */
let last = null;
/** @type {Press | null} The one that a click belongs to. */
let touch = null;
/** @type {Map<string, Press>} The latest of each key, which its repeats belong to. */
const keys = new Map();
let changedAt = 0;
let seenAt = 0;
let invitesRepeats = false;
let showing = 0;

/**
 * Call it whenever something new is put up to be answered.
 * @param {{ glanceMs?: number, isRepeated?: boolean }} how `isRepeated` is for what the same press is meant to answer.
 */
export function putUp({ glanceMs = GLANCE_MS, isRepeated = false } = {}) {
  const own = ++showing;
  [changedAt, seenAt, invitesRepeats] = [performance.now(), Number.POSITIVE_INFINITY, isRepeated];
  // The attribute tells whatever drives the page when to press.
  document.documentElement.toggleAttribute("data-unseen", true);
  requestAnimationFrame(() => {
    if (own !== showing) return;
    seenAt = performance.now() + glanceMs;
    setTimeout(() => own === showing && document.documentElement.removeAttribute("data-unseen"), glanceMs);
  });
}

/** Call it when a press has given its answer, so that its repeats are known before anything else is put up. */
export function spendPress() {
  [changedAt, invitesRepeats] = [performance.now(), false];
}

/**
 * Whether an event may answer what is on the screen. A held key and a second finger are no new gesture.
 * @param {Event} event
 */
export function isAnswer(event) {
  const isHeld = event instanceof KeyboardEvent && event.repeat;
  const isSecondFinger = event instanceof PointerEvent && event.type === "pointerdown" && !event.isPrimary;
  return !isHeld && !isSecondFinger && isMeant(event);
}

/** @param {Event} event */
export function isMeant(event) {
  const press = pressOf(event);
  return !press?.isRunOn && (isSteady(event) || (press?.began ?? event.timeStamp) >= seenAt);
}

/** @param {Event} event */
export function isRunOn(event) {
  return Boolean(pressOf(event)?.isRunOn);
}

/** @param {Event} event */
function pressOf(event) {
  if (event instanceof KeyboardEvent) return keys.get(event.code || event.key);
  // A click that a key or a screen reader made has no touch.
  return event instanceof MouseEvent && (event.type !== "click" || event.detail) ? touch : null;
}

/**
 * Leaving, pausing and help mean the same whatever is asked, so they need no look first.
 * @param {Event} event
 */
function isSteady(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  if (!(event instanceof KeyboardEvent)) return Boolean(target.closest(".status-bar, .menu"));
  return (
    !event.repeat && (event.key === "Escape" || event.key === "?" || (event.key === " " && !target.matches("button")))
  );
}

/** @param {KeyboardEvent | PointerEvent} down */
function begin(down) {
  const at = down.timeStamp;
  const isRepeat = last && isAlike(last.down, down) && at - last.ended < REPEAT_MS;
  const followsOld = last && (last.isRunOn || last.began <= changedAt || last.began < seenAt);
  const isRunOn = Boolean(isRepeat && followsOld) && !invitesRepeats && at - changedAt < LONGEST_RUN_ON_MS;
  last = { down, began: at, ended: at, isRunOn };
  return last;
}

/** @type {(one: KeyboardEvent | PointerEvent, other: KeyboardEvent | PointerEvent) => boolean} */
function isAlike(one, other) {
  if (one instanceof KeyboardEvent) return other instanceof KeyboardEvent && one.key === other.key;
  if (other instanceof KeyboardEvent) return false;
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < SAME_PLACE_PIXELS;
}

/**
 * What is typed is let through, since it answers nothing until it is entered, and a lost figure changes a number.
 * @param {KeyboardEvent} event
 */
function couldAnswer(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "Enter" || event.key === "Escape") return true;
  const isInField = event.target instanceof Element && event.target.matches("input, select, textarea");
  return event.key.length === 1 && !isInField && !NUMBER_KEY.test(event.key);
}

/** @param {Event} event */
function stopUnlessMeant(event) {
  if (isMeant(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @type {<Name extends keyof WindowEventMap>(name: Name, hear: (event: WindowEventMap[Name]) => void) => void} */
const hearFirst = (name, hear) => addEventListener(name, hear, { capture: true });

hearFirst("keydown", (event) => {
  if (!event.repeat) keys.set(event.code || event.key, begin(event));
  if (couldAnswer(event)) stopUnlessMeant(event);
});
hearFirst("pointerdown", (event) => {
  if (event.isPrimary) touch = begin(event);
  if (!isMeant(event)) event.stopImmediatePropagation();
});
hearFirst("pointerup", (event) => {
  if (touch) touch.ended = event.timeStamp;
});
hearFirst("click", stopUnlessMeant);
