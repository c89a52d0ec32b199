/** Putting a question, and timing its answer from the frame that shows it to the press that gives it. */

import { html, setStyle } from "../dom.js";
import { button } from "../parts.js";
import { preferences } from "../preferences.js";
import { putUp, spendPress } from "../presses.js";
import { watchSignals } from "./gestures.js";
import { offerNumbers } from "./pad.js";
import { drawScene, drawWords, isBare } from "./scenes.js";

/** @type {(ask: App.Ask, cueing: Cueing) => Promise<Reply>} */
export function followAsk(ask, cueing) {
  const { view, update } = cueing;
  return new Promise((resolve) => {
    /** @type {Answer} */
    const answer = (given, event) => {
      if (!cueing.counts(event)) return;
      spendPress();
      resolve({ ...given, seconds: cueing.seconds(event.timeStamp) });
    };
    putUp();
    view.showFelt({ isTable: ask.view?.type === "Felt" });
    if (ask.view?.type === "Felt") {
      view.stage.showTable(ask.view, update.sign, 0.4, { nearsTray: ask.topic === "decks" });
    } else if (ask.view && !isBare(ask.view)) {
      view.stage.show(drawScene(ask.view, (choice, event) => answer({ choice }, event)));
    } else {
      view.stage.show(drawWords(ask.prompt));
    }

    const controls = { choice: offerChoices, number: offerNumbers, text: offerText }[ask.form](ask, cueing, answer);
    controls.classList.toggle("asks-box", ask.topic === "box");
    view.dock.ask(ask.prompt, controls, { hint: ask.hint });
    if (cueing.complaint || ask.note) view.dock.tell({ words: cueing.complaint || ask.note, correct: false });
    controls.querySelector("input")?.focus();
    cueing.begin().then(async () => {
      if (ask.allowed === null) return;
      view.dock.countDown(ask.allowed, cueing.seconds());
      await cueing.after(ask.allowed);
      resolve({ seconds: ask.allowed });
    });
  });
}

/** @type {Offer} */
function offerChoices(ask, cueing, answer) {
  const { view, signal } = cueing;
  /** @param {string} given */
  const refuse = (given) => view.dock.tell({ words: `${given} is not one of the choices`, correct: null });
  cueing.onKey = (key, event) => {
    const choice = cueing.update.keys.findIndex((keys) => key.length === 1 && keys.includes(key));
    if (choice >= 0) answer({ choice }, event);
    else if (key === "Enter" && ask.default !== null) answer({ takes_default: true }, event);
    else if (key.length === 1) refuse(key.toUpperCase());
    return key.length === 1 || key === "Enter";
  };
  const isPlay = ask.choices.some(({ answer }) => answer === "stand");
  if (isPlay && preferences.gestures) {
    watchSignals(view.stage.element, signal, (play, event) => {
      const choice = ask.choices.findIndex(({ answer }) => answer === play);
      if (choice >= 0) answer({ choice }, event);
      else refuse(`That signal is to ${play}, which`);
    });
  }
  // A worded question's options are on the felt, where they are tapped.
  if (ask.view?.type === "Scene" && ask.view.options.length) return html("div");
  const buttons = ask.choices.map(({ label, answer: name }, choice) => {
    const made = button(label, (event) => answer({ choice }, event), { key: cueing.update.keys[choice][0] });
    made.dataset.answer = String(name);
    if (isPlay) setStyle(made, { "--answer": name });
    return made;
  });
  return html("div", isPlay ? "buttons plays" : "buttons", ...buttons);
}

/** @type {Offer} */
function offerText(ask, { update }, answer) {
  const plain = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const field = html("input", { ...plain, value: ask.typed, maxlength: update.longest, "aria-label": ask.prompt });
  const onsubmit = (/** @type {Event} */ event) => answer({ typed: field.value }, event);
  return html("form", { class: "buttons", onsubmit }, field, html("button", "button main", "Enter"));
}
