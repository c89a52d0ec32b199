/** Typing a number, by keys or by thumb. Cutcard reads what was typed, just as it does in the terminal. */

import { CHIPS } from "../art/chips.js";
import { drawIcon } from "../art/icons.js";
import { classes, fill, html, setStyle } from "../dom.js";
import { isRunOn, NUMBER_KEY } from "../presses.js";
import { money, moneySign } from "../spelling.js";

const CHIPS_OFFERED = [5, 25, 100, 500];
const A_MOMENT_MS = 1000;

/**
 * @typedef {object} PadOptions
 * @property {string} typed
 * @property {number} longest
 * @property {boolean} isBet
 * @property {string} placeholder What Enter alone gives.
 * @property {string[]} choices All the numbers that it can be, if they are few.
 * @property {(event: Event) => boolean} counts
 * @property {(choice: number, event: Event) => void} onChoice
 * @property {(typed: string, event: Event) => void} onEnter
 */

export class NumberPad {
  #display = html("output", { class: "typed", "aria-label": "Your answer" });
  #options;
  #typed = "";

  /** @param {PadOptions} options */
  constructor(options) {
    this.#options = options;
    this.#show(options.typed);
    this.element = options.choices.length ? this.#drawChoices() : this.#drawKeys();
  }

  /**
   * Returns whether the key is one that a number uses.
   * @param {string} key
   * @param {KeyboardEvent} event
   * @param {number} shortcut The choice that this key gives at one touch, or -1.
   */
  pressKey(key, event, shortcut) {
    // Where a figure is an answer by itself, its repeat is no start of another.
    if (this.#options.choices.length && isRunOn(event)) return true;
    if (shortcut >= 0 && !this.#typed) this.#options.onChoice(shortcut, event);
    else if (key === "Enter" || key === "Backspace") this.#press(key, event);
    // A key that came before the frame is still part of the number, though it cannot end it.
    else if (NUMBER_KEY.test(key) && !event.repeat) this.#type(key, event);
    else return false;
    return true;
  }

  /**
   * @param {string} key
   * @param {Event} event
   */
  #press(key, event) {
    const typed = this.#typed;
    if (!this.#options.counts(event)) return;
    if (key === "Enter") this.#options.onEnter(typed, event);
    else if (key === "Backspace") this.#show(typed.slice(0, -1));
    else if (key === "minus") this.#show(/^[-−]/.test(typed) ? typed.slice(1) : `-${typed.replace("+", "")}`);
    else this.#type(key, event);
  }

  /**
   * @param {string} character
   * @param {Event} event
   */
  #type(character, event) {
    const { longest, choices, onChoice } = this.#options;
    if (this.#typed.length < longest) this.#show(this.#typed + character);
    // Where all the answers are listed, one that could be the start of no other needs no Enter.
    const bare = (/** @type {string} */ text) => text.replace(/^\+/, "").replace("−", "-").replace(",", ".");
    const begun = choices.filter((label) => bare(label).startsWith(bare(this.#typed)));
    if (begun.length === 1 && bare(begun[0]) === bare(this.#typed)) onChoice(choices.indexOf(begun[0]), event);
  }

  /** @param {string} typed */
  #show(typed) {
    const { isBet, placeholder } = this.#options;
    this.#typed = typed;
    const shown = (isBet ? moneySign + typed.replace(/[$€£]/, "") : typed).replace("-", "−");
    fill(this.#display, typed ? shown : html("span", "muted", placeholder));
    setStyle(this.#display, { "--letters": (typed ? shown : placeholder).length || 1 });
  }

  #drawChoices() {
    const buttons = this.#options.choices.map((label, choice) => {
      const onclick = (/** @type {Event} */ event) => this.#options.onChoice(choice, event);
      return html("button", { type: "button", class: "button", onclick }, label.replace("-", "−"));
    });
    return html("div", "buttons numbers", this.#display, ...buttons);
  }

  #drawKeys() {
    const { isBet } = this.#options;
    /** @type {(key: string, area: string, face: Node | string, label?: string) => HTMLElement} */
    const padKey = (key, area, face, label) => {
      const onclick = (/** @type {Event} */ event) => this.#press(key, event);
      const look = { class: classes("button", key === "Enter" && "main"), style: { "grid-area": area } };
      return html("button", { type: "button", ...look, "aria-label": label, "data-key": key, onclick }, face);
    };
    return html(
      "div",
      { class: classes("pad", isBet && "for-bets"), role: "group", "aria-label": "Number pad" },
      this.#display,
      isBet && html("div", "chips", ...CHIPS_OFFERED.map((value) => this.#drawChip(value))),
      ...[..."1234567890"].map((digit) => padKey(digit, `d${digit}`, digit)),
      padKey("minus", "minus", "−", "Minus"),
      padKey(".", "point", ".", "Point"),
      padKey("Backspace", "erase", drawIcon("erase"), "Backspace"),
      padKey("Enter", "enter", isBet ? "Bet" : "Enter"),
    );
  }

  /** @param {number} value */
  #drawChip(value) {
    const onclick = () => this.#show(String((Number(this.#typed) || 0) + value));
    const style = { "--colour": CHIPS.find((chip) => chip.value === value)?.colour };
    return html(
      "button",
      { type: "button", class: "chip", style, "aria-label": `Add ${money(value)}`, onclick },
      value,
    );
  }
}

/** The start of a number that was typed in the moment before its question came. */
export class TypeAhead {
  /** @type {{ key: string, at: number, isRunOn: boolean }[]} */
  #early = [];

  /** @param {KeyboardEvent} event A key that nothing else used. */
  note(event) {
    const typed = { key: event.key, at: event.timeStamp, isRunOn: isRunOn(event) };
    this.#early = NUMBER_KEY.test(event.key) && !event.repeat ? [...this.#early.slice(-8), typed] : [];
  }

  /** @param {{ withRunOns: boolean }} which The 1 of a bet of 100 may well follow the 1 that chose one box. */
  take({ withRunOns }) {
    const recent = this.#early.splice(0).filter(({ at }) => performance.now() - at < A_MOMENT_MS);
    return recent.flatMap((each) => (withRunOns || !each.isRunOn ? each.key : [])).join("");
  }
}
