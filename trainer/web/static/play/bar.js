/** The top of a session's screen: its title, its figures and its clock. */

import { fill, html } from "../dom.js";
import { meter, setMeter } from "../parts.js";
import { minutesAndSeconds } from "../spelling.js";

const HURRY_SECONDS = 10;

export class StatusBar {
  showsStopwatch = false;
  cardsFlashed = 0;
  #title = html("div", "title");
  #figures = html("div", "standing");
  #time = html("span", "time");
  #progress = meter(0, "Questions answered");
  /** @type {App.Update | null} */
  #update = null;

  /**
   * @param {HTMLElement} leave
   * @param {HTMLElement[]} tools
   */
  constructor(leave, tools) {
    const gauges = html("div", "gauges", this.#figures, this.#time);
    const parts = [leave, this.#title, gauges, html("div", "tools", ...tools), this.#progress];
    this.element = html("header", "status-bar", ...parts);
  }

  /** @param {App.Update} update */
  show(update) {
    const { title, game, figures, progress, unsaved } = update.status;
    if (update.id !== this.#update?.id) [this.showsStopwatch, this.cardsFlashed] = [false, 0];
    this.#update = update;
    fill(this.#title, html("b", {}, title), html("span", "muted", game));
    const shown = figures.map(([label, value]) =>
      html("span", { "data-label": label }, label && html("span", "muted", `${label} `), value),
    );
    fill(this.#figures, ...(unsaved ? [html("b", "unsaved", `UNSAVED: ${unsaved}`)] : update.has_begun ? shown : []));
    if (!update.has_begun) fill(this.#time); // In Today, it would still show the last session's clock.
    this.#progress.hidden = progress === null || !update.has_begun;
    setMeter(this.#progress, progress ?? 0);
  }

  /** @param {number} seconds How long the present cue has lasted. */
  tick(seconds) {
    if (!this.#update?.has_begun) return;
    const { status, cards } = this.#update;
    const used = status.seconds + (status.is_running ? seconds : 0);
    const left = status.time_limit === null ? null : Math.max(status.time_limit - used, 0);
    const clock = left === null ? minutesAndSeconds(used) : `${minutesAndSeconds(Math.ceil(left))} left`;
    const dealt = status.penetration === null ? null : status.penetration + this.cardsFlashed / cards;
    const words = [
      dealt !== null && `Shoe ${Math.round(100 * dealt)}%`,
      this.showsStopwatch ? `Stopwatch ${seconds.toFixed(1)}s` : status.has_clock && clock,
    ];
    const text = words.filter(Boolean).join(" · ");
    if (text !== this.#time.textContent) this.#time.textContent = text;
    this.#time.classList.toggle("hurry", left !== null && left < HURRY_SECONDS);
  }
}
