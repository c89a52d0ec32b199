/** A casino's hand signals, made on the felt. Surrender has none, since its line is too like a wave. */

const TAP_PIXELS = 14;
const SWIPE_PIXELS = 48;
const SECOND_TAP_MS = 450;
/** A stroke must run this many times further one way than the other, or it is neither. */
const CLEARLY = 1.6;

export const SIGNALS = [
  ["Hit", "Tap the felt twice, or scrape toward you"],
  ["Stand", "Wave: swipe to either side"],
  ["Double", "Push out a second bet: swipe up with one finger"],
  ["Split", "Touch the felt with two fingers"],
  ["Surrender", "Use the button, as you would say it aloud"],
];

/** @type {(felt: HTMLElement, signal: AbortSignal, onSignal: (play: string, event: Event) => void) => void} */
export function watchSignals(felt, signal, onSignal) {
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
      if (mostFingers === 2) onSignal("split", event);
    } else if (Math.hypot(across, down) < TAP_PIXELS) {
      if (event.timeStamp - lastTap < SECOND_TAP_MS) onSignal("hit", event);
      lastTap = event.timeStamp;
    } else if (Math.abs(across) > Math.max(SWIPE_PIXELS, CLEARLY * Math.abs(down))) {
      onSignal("stand", event);
    } else if (Math.abs(down) > Math.max(SWIPE_PIXELS, CLEARLY * Math.abs(across))) {
      onSignal(down > 0 ? "hit" : "double", event);
    }
  };
  felt.addEventListener("pointerdown", press, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", () => touches.clear(), { signal });
}
