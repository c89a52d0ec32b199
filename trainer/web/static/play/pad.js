/** Typing a number, by keys or by thumb. Cutcard reads what was typed, just as it does in the terminal. */

import { CHIPS } from "../art/chips.js";
import { drawIcon } from "../art/icons.js";
import { classes, fill, html, setStyle } from "../dom.js";
import { button } from "../parts.js";
import { preferences } from "../preferences.js";
import { isRunOn, NUMBER_KEY } from "../presses.js";
import { money, moneySign } from "../spelling.js";
import { sayBack, watchSwipes } from "./ear.js";

const CHIPS_OFFERED = [5, 25, 100, 500];
const A_MOMENT_MS = 1000;
/** An Enter this soon after an answer that needed none belongs to that answer. */
const HABITUAL_ENTER_MS = 600;

/** @type {Offer} */
export function offerNumbers(ask, cueing, answer) {
  const { view, update } = cueing;
  const isBet = ask.topic === "bet";
  /** All the numbers that it can be, if they are few. */
  const listed = ask.choices.map(({ label }) => label);
  /** What Enter alone gives. */
  const placeholder = typeof ask.default === "number" ? (isBet ? money : String)(ask.default) : "";
  const display = html("output", { class: "typed", "aria-label": "Your answer" });
  const isByEar = Boolean(view.speaks && update.speech.length);
  let typed = "";

  /** @param {string} text */
  function show(text) {
    typed = text;
    if (isByEar) sayBack(typed, cueing.signal);
    const shown = (isBet ? moneySign + typed.replace(/[$€£]/, "") : typed).replace("-", "−");
    fill(display, typed ? shown : html("span", "muted", placeholder));
    setStyle(display, { "--letters": (typed ? shown : placeholder).length || 1 });
  }

  /** @type {(choice: number, event: Event) => void} */
  function choose(choice, event) {
    if (event instanceof KeyboardEvent) view.ignoresEnterUntil = event.timeStamp + HABITUAL_ENTER_MS;
    answer({ choice }, event);
  }

  /** @type {(character: string, event: Event) => void} */
  function type(character, event) {
    if (typed.length < update.longest) show(typed + character);
    // Where all the answers are listed, one that could be the start of no other needs no Enter.
    const bare = (/** @type {string} */ text) => text.replace(/^\+/, "").replace("−", "-").replace(",", ".");
    const begun = listed.filter((label) => bare(label).startsWith(bare(typed)));
    if (begun.length === 1 && bare(begun[0]) === bare(typed)) choose(listed.indexOf(begun[0]), event);
  }

  /** @type {(key: string, event: Event) => void} */
  function press(key, event) {
    if (!cueing.counts(event)) return;
    if (key === "Backspace") show(typed.slice(0, -1));
    else if (key === "minus") show(/^[-−]/.test(typed) ? typed.slice(1) : `-${typed.replace("+", "")}`);
    else if (key !== "Enter") type(key, event);
    else if (typed) answer({ typed }, event);
    else if (placeholder) answer({ takes_default: true }, event);
  }

  cueing.onKey = (key, event) => {
    // Where a figure is an answer by itself, its repeat is no start of another.
    if (listed.length && isRunOn(event)) return true;
    if (update.keys.includes(key) && !typed) choose(update.keys.indexOf(key), event);
    else if (key === "Enter" || key === "Backspace") press(key, event);
    // A key that came before the frame is still part of the number, though it cannot end it.
    else if (NUMBER_KEY.test(key) && !event.repeat) type(key, event);
    else return false;
    return true;
  };
  // Without a sign that was typed a moment early, the rest of the number would be another answer.
  show(ask.typed || view.typeAhead.take({ withRunOns: !listed.length }));

  const buttons = listed.map((label, choice) => button(label.replace("-", "−"), (event) => choose(choice, event)));
  if (listed.length) return html("div", "buttons numbers", display, ...buttons);
  if (isByEar && preferences.gestures) {
    watchSwipes(cueing, { read: () => typed, write: show, enter: (event) => press("Enter", event) });
    // A thumb that cannot see would press its keys by mistake.
    const hint = html("p", "muted", "Swipe up or down for one, and sideways for five. Tap twice to answer.");
    if (matchMedia("(pointer: coarse)").matches) return html("div", "swiped", display, hint);
  }
  const chips = isBet && drawChips((value) => show(String((Number(typed) || 0) + value)));
  const group = { class: classes("pad", isBet && "for-bets"), role: "group", "aria-label": "Number pad" };
  return html("div", group, display, chips, ...drawKeys(isBet ? "Bet" : "Enter", press));
}

/** @type {(enterLabel: string, press: (key: string, event: Event) => void) => HTMLElement[]} */
function drawKeys(enterLabel, press) {
  /** @type {(key: string, area: string, face: Child, label?: string) => HTMLElement} */
  const padKey = (key, area, face, label) => {
    const onclick = (/** @type {Event} */ event) => press(key, event);
    const look = { class: classes("button", key === "Enter" && "main"), style: { "grid-area": area } };
    return html("button", { type: "button", ...look, "aria-label": label, "data-key": key, onclick }, face);
  };
  return [
    ...[..."1234567890"].map((digit) => padKey(digit, `d${digit}`, digit)),
    padKey("minus", "minus", "−", "Minus"),
    padKey(".", "point", ".", "Point"),
    padKey("Backspace", "erase", drawIcon("erase"), "Backspace"),
    padKey("Enter", "enter", enterLabel),
  ];
}

/** @param {(value: number) => void} add */
function drawChips(add) {
  const chips = CHIPS_OFFERED.map((value) => {
    const look = { class: "chip", style: { "--colour": CHIPS.find((chip) => chip.value === value)?.colour } };
    return html("button", { ...look, "aria-label": `Add ${money(value)}`, onclick: () => add(value) }, value);
  });
  return html("div", "chips", ...chips);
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
