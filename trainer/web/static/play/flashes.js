/** A run of flashes, timed here against the frames, so that neither the network nor a timer can stretch it. */

import { html } from "../dom.js";
import { button } from "../parts.js";
import { putUp, spendPress } from "../presses.js";
import { speak } from "../sound.js";
import { drawFlash } from "./scenes.js";

/** A flash that was painted late is cut short to catch up, but never below this share of its time. */
const SHORTEST_FLASH = 0.8;
/** A frame that comes this close to a flash's time is nearer to it than the next frame would be. */
const HALF_A_FRAME = 0.008;
/** For a card that is turned by hand. Two keys that are struck together fall within it, and the quickest counter does not. */
const SHORTEST_LOOK_MS = 60;

/** @type {(cue: App.Flashes, cueing: Cueing) => Promise<Reply>} */
export async function followFlashes(cue, cueing) {
  const { view, signal, update } = cueing;
  const { clock } = view;
  view.showFelt();
  const isSpoken = update.speech.length > 0 && view.speaks;
  const isByHand = cue.flashes.some((flash) => flash.seconds === null);
  const hasCards = cue.flashes.some((flash) => flash.cards.length > 0);
  const nextPress = isByHand ? listenForPresses(hasCards ? "Next" : "Stop the stopwatch", cueing) : null;
  if (!isByHand) view.dock.clear();
  view.stage.show();

  // The answer to the last question may still be being said.
  if (isSpoken) await clock.until(clock.read() + speak([]), signal);
  let due = await cueing.begin();
  view.bar.cardsFlashed = cue.flashes.slice(0, update.spent.flashes).flatMap((flash) => flash.cards).length;
  view.bar.showsStopwatch = cue.on_stopwatch;
  const isOver = () => cue.allowed !== null && cueing.seconds() >= cue.allowed;
  for (let place = update.spent.flashes; place < cue.flashes.length && !isOver(); place++) {
    const flash = cue.flashes[place];
    // A reload goes on after this card. A stopwatch for real cards has none, and must still be stopped.
    cueing.flashes = flash.cards.length ? place + 1 : place;
    const speaking = isSpoken ? speak(update.speech[place]) : 0;
    if (isSpoken) {
      view.stage.show(drawFlash({ ...flash, cards: [], caption: flash.caption || "Listen…" }, 0, false));
    } else {
      view.stage.show(drawFlash(flash, view.flashesShown++, cue.scattered));
    }
    view.bar.cardsFlashed += flash.cards.length;
    if (flash.seconds === null) {
      putUp({ glanceMs: SHORTEST_LOOK_MS, isRepeated: place > update.spent.flashes });
      await Promise.race([nextPress?.(), cueing.after(cue.allowed)]);
      spendPress();
      due = clock.read();
    } else {
      due += Math.max(flash.seconds, speaking);
      // This runs within a frame's own callback, so what it draws next is painted in that same frame.
      const ends = Math.max(due, clock.read() + SHORTEST_FLASH * flash.seconds) - HALF_A_FRAME;
      while ((await clock.frame(signal)) < ends && !isOver());
    }
  }
  view.stage.show();
  return { seconds: cueing.seconds() };
}

/**
 * Any letter, a tap on the felt or the button turns the next card.
 * @param {string} label
 * @param {Cueing} cueing
 * @returns {() => Promise<void>}
 */
function listenForPresses(label, cueing) {
  let pressed = () => {};
  /** @param {Event} event */
  const press = (event) => cueing.counts(event) && pressed();
  cueing.view.stage.element.addEventListener("pointerdown", press, { signal: cueing.signal });
  cueing.onKey = (key, event) => {
    const turns = key.length === 1 || key === "Enter" || key === "ArrowRight";
    if (turns) press(event);
    return turns;
  };
  const next = button(label, press, { key: "Enter", isMain: true });
  cueing.view.dock.ask("", html("div", "buttons", next), { hint: "Or tap the felt" });
  return () =>
    new Promise((resolve) => {
      pressed = resolve;
    });
}
