/** Under the felt, or beside it: the line that tells how things went, the question, and what answers it. */

import { fill, html } from "../dom.js";
import { verdict } from "../parts.js";

export class Dock {
  #told = html("p", { class: "told", role: "status" });
  #prompt = html("p", { class: "prompt", "aria-live": "polite" });
  #controls = html("div", "controls");
  #fuse = html("div", "fuse");
  element = html("footer", "dock", html("div", "dock-body", this.#fuse, this.#told, this.#prompt, this.#controls));

  /** @param {Pick<App.Remark, "words" | "correct"> | null} remark */
  tell(remark) {
    fill(this.#told, remark && verdict(remark.correct, remark.words));
  }

  /**
   * @param {string} prompt
   * @param {HTMLElement | null} controls
   */
  ask(prompt, controls, { hint = "" } = {}) {
    fill(this.#prompt, prompt, hint && html("small", {}, hint));
    fill(this.#controls, controls);
    this.#controls.inert = false;
  }

  clear() {
    this.ask("", null);
  }

  /** The controls stay where they are until the next ones come, so that nothing jumps between questions. */
  rest() {
    this.#controls.inert = true;
    fill(this.#fuse);
  }

  /**
   * A line that burns down while a question's time runs. The style sheet stops it during a pause.
   * @param {number} allowed
   * @param {number} spent
   */
  countDown(allowed, spent) {
    const style = { "animation-duration": `${allowed}s`, "animation-delay": `${-spent}s` };
    fill(this.#fuse, html("span", { style, role: "timer", "aria-label": `${allowed.toFixed(0)} seconds to answer` }));
  }
}
