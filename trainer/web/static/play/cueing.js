/** One cue being followed: its own time, and the keys and taps that are meant for it. */

import { html } from "../dom.js";
import { button } from "../parts.js";
import { isAnswer, putUp, READING_MS } from "../presses.js";

/** @import { SessionView } from "./view.js" */

export class Cueing {
  /** @type {(key: string, event: KeyboardEvent) => boolean} It returns whether it used the key. */
  onKey = () => false;
  /** How many flashes have been shown, the one that is up included. */
  flashes = 0;
  /** Why what was typed could not be read, if the question is being put again. */
  complaint = "";
  /** @type {number | null} */
  #began = null;

  /**
   * @param {SessionView} view
   * @param {App.Update} update
   * @param {AbortSignal} signal Aborted when the cue is over.
   */
  constructor(view, update, signal) {
    this.view = view;
    this.update = update;
    this.signal = signal;
    this.flashes = update.spent.flashes;
  }

  /** Start the cue's time with the frame that paints it. Returns the clock. */
  async begin() {
    const painted = await this.view.clock.frame(this.signal);
    this.#markPainted();
    this.#began = painted - this.update.spent.seconds;
    return painted;
  }

  /** @param {number} [at] An event's time stamp. */
  seconds(at) {
    return this.#began === null ? this.update.spent.seconds : Math.max(this.view.clock.read(at) - this.#began, 0);
  }

  /**
   * Wait until the cue has lasted so long, or for ever.
   * @param {number | null} seconds
   * @returns {Promise<void>}
   */
  after(seconds) {
    return seconds === null ? new Promise(() => {}) : this.view.clock.until((this.#began ?? 0) + seconds, this.signal);
  }

  /** @param {Event} event */
  counts(event) {
    return !this.signal.aborted && !this.view.clock.isPaused && isAnswer(event);
  }

  /**
   * Offer ways to go on, and return the place of the one that is taken. Enter takes the first.
   * @param {{ label: string, key?: string }[]} ways
   * @returns {Promise<number>}
   */
  offer(ways) {
    putUp({ glanceMs: READING_MS });
    return new Promise((resolve) => {
      /** @type {(place: number, event: Event) => void} */
      const take = (place, event) => {
        if (this.counts(event)) resolve(place);
      };
      const buttons = ways.map(({ label, key }, place) =>
        button(label, (event) => take(place, event), { key: place ? key : "Enter", isMain: !place }),
      );
      this.view.dock.ask("", html("div", "buttons", ...buttons));
      this.onKey = (key, event) => {
        const place = key === "Enter" ? 0 : ways.findIndex((way) => way.key === key);
        if (place >= 0) take(place, event);
        return place >= 0;
      };
      this.view.clock.frame(this.signal).then(() => this.#markPainted());
    });
  }

  /** For whatever drives the page. */
  #markPainted() {
    this.view.element.dataset.painted = this.update.id;
  }
}
