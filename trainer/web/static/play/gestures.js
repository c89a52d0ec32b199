/** A casino's hand signals, made on the felt. Surrender has none, since its line is too like a wave. */

const TAP_PIXELS = 14;
const SWIPE_PIXELS = 48;
const SECOND_TAP_MS = 450;
/** A stroke must run this many times further one way than the other, or it is neither. */
const CLEARLY = 1.6;

/** @typedef {keyof typeof PLAYS} Stroke */
const PLAYS = { twoTaps: "hit", down: "hit", left: "stand", right: "stand", up: "double", twoFingers: "split" };

export const SIGNALS = [
  ["Hit", "Tap the felt twice, or scrape toward you"],
  ["Stand", "Wave: swipe to either side"],
  ["Double", "Push out a second bet: swipe up with one finger"],
  ["Split", "Touch the felt with two fingers"],
  ["Surrender", "Use the button, as you would say it aloud"],
];

/** @type {(felt: HTMLElement, signal: AbortSignal, onSignal: (play: string, event: Event) => void) => void} */
export function watchSignals(felt, signal, onSignal) {
  watchStrokes(felt, signal, (stroke, event) => onSignal(PLAYS[stroke], event));
}

/** @type {(felt: HTMLElement, signal: AbortSignal, onStroke: (stroke: Stroke, event: Event) => void) => void} */
export function watchStrokes(felt, signal, onStroke) {
  /** @type {Map<number, PointerEvent>} */
  const touches = new Map();
  let mostFingers = 0;
  let lastTap = Number.NEGATIVE_INFINITY;

  /** @param {PointerEvent} event */
  const press = (event) => {
    if (event.button) return;
    if (event.isPrimary) touches.clear();
    touches.set(event.pointerId, event);
    mostFingers = event.isPrimary ? 1 : Math.max(mostFingers, touches.size);
  };
  /** @param {PointerEvent} event */
  const lift = (event) => {
    const from = touches.get(event.pointerId);
    touches.delete(event.pointerId);
    if (!from || touches.size) return;
    const [across, down] = [event.clientX - from.clientX, event.clientY - from.clientY];
    if (mostFingers > 1) {
      if (mostFingers === 2) onStroke("twoFingers", event);
    } else if (Math.hypot(across, down) < TAP_PIXELS) {
      if (event.timeStamp - lastTap < SECOND_TAP_MS) onStroke("twoTaps", event);
      lastTap = event.timeStamp;
    } else if (Math.abs(across) > Math.max(SWIPE_PIXELS, CLEARLY * Math.abs(down))) {
      onStroke(across > 0 ? "right" : "left", event);
    } else if (Math.abs(down) > Math.max(SWIPE_PIXELS, CLEARLY * Math.abs(across))) {
      onStroke(down > 0 ? "down" : "up", event);
    }
  };
  felt.addEventListener("pointerdown", press, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", () => touches.clear(), { signal });
}
