/** Plain questions about the user's table, and then what that game is worth. The first start asks them all. */

import { drawCut, drawSeats } from "../art/choices.js";
import { call, whyRefused } from "../connection.js";
import { classes, fill, html } from "../dom.js";
import { bindKeys } from "../keyboard.js";
import { go } from "../navigation.js";
import { button, showWork, verdict } from "../parts.js";
import { putUp, READING_MS } from "../presses.js";
import { drawChanges } from "./changes.js";
import { drawEmblem } from "./home.js";

/** @typedef {Record<string, string>} Answers */

const SHORT_LABEL = 12;

/** @param {Visit} visit */
export async function showWelcome({ root, signal, detail }) {
  drawFrame(root, "Cutcard", "A blackjack card-counting trainer", new Welcome(signal, null));
  // The phone app comes here by what it remembers, before Python can say.
  if (detail === "first" && (await call("is_welcomed", {}, { signal }))) {
    go("", { replace: true });
  }
}

/** @param {Visit} visit Its `detail` is the screen to go back to. */
export function showAssumed({ root, signal, detail }) {
  drawFrame(root, "Your table", "Confirm or change what is assumed", new Welcome(signal, detail));
}

/** @type {(root: HTMLElement, title: string, words: string, welcome: Welcome) => void} */
function drawFrame(root, title, words, welcome) {
  const name = html("div", {}, html("h1", {}, title), html("p", {}, words));
  fill(root, html("div", "welcome", html("header", "felt", drawEmblem(), name), welcome.element));
}

class Welcome {
  element = html("section", "setup");
  #complaint = html("p", { role: "alert" });
  /** @type {{ answers: Answers, show: () => void }[]} Those taken so far, to go back through. */
  #steps = [];
  #signal;
  #from;

  /**
   * @param {AbortSignal} signal
   * @param {string | null} from With a screen to go back to, only what is assumed is asked.
   */
  constructor(signal, from) {
    this.#signal = signal;
    this.#from = from;
    bindKeys(signal, { Escape: () => this.#leave(), ArrowLeft: () => this.#goBack() });
    this.#goOn({});
  }

  get #settling() {
    return this.#from !== null;
  }

  get #answers() {
    return this.#steps.at(-1)?.answers ?? {};
  }

  #goBack() {
    if (this.#steps.length < 2) return;
    this.#steps.pop();
    this.#steps[this.#steps.length - 1].show();
  }

  /** @type {(eyebrow: string, ...children: Child[]) => void} */
  #put(eyebrow, ...children) {
    const back = this.#steps.length > 1 && html("button", { class: "link", onclick: () => this.#goBack() }, "← Back");
    const leave = html("button", { class: "link", onclick: () => this.#leave() }, "Not now");
    const foot = html("div", "spread", back, this.#settling && leave);
    fill(this.element, eyebrow && html("p", "eyebrow", eyebrow), ...children, fill(this.#complaint), foot);
    this.element.querySelector("h2")?.focus();
    putUp({ glanceMs: READING_MS });
  }

  /** @param {App.SetupStep} step */
  #showStep({ name, prompt, words, answers, offered, example, place }) {
    const answer = (/** @type {string} */ given) => this.#goOn({ ...this.#answers, [name]: given });
    const buttons = answers.map((choice) => drawChoice(choice, answer, Boolean(offered) && choice.answer === offered));
    const areShort = answers.length > 4 && answers.every(({ label }) => label.length <= SHORT_LABEL);
    const [label, hint] = answers.length ? ["Another amount", `Or type it, as in ${example}`] : [prompt, example];
    this.#put(
      place || "Welcome",
      title(prompt),
      html("p", "muted", words),
      answers.length > 0 && html("div", classes("options", areShort && "short"), ...buttons),
      example && typedAnswer(label, hint, answer),
    );
    if (offered && place) buttons[answers.findIndex((choice) => choice.answer === offered)].focus();
  }

  /** @param {Answers} answers */
  async #goOn(answers) {
    const asked = this.#steps.length;
    try {
      const step = await call("setup_step", { answers, settling: this.#settling }, { signal: this.#signal });
      // A second tap belongs only to the question that it was made on.
      if (asked !== this.#steps.length) return;
      const show = () => (!step ? this.#finish() : "ways" in step ? this.#showWorth(step) : this.#showStep(step));
      this.#steps.push({ answers, show });
      show();
    } catch (error) {
      this.element.append(fill(this.#complaint, verdict(false, whyRefused(error))));
    }
  }

  /** @param {App.SetupEnding} ending */
  async #showWorth({ heading, table, changes, ways }) {
    const [figures, work] = [html("div", { class: "worth blocks", "aria-live": "polite" }), html("div")];
    const notes = html("div", "muted small", ...table.map((line) => html("p", {}, line)));
    const buttons = ways.map(({ label, answer: lesson }) =>
      button(label, () => this.#finish(lesson ? `drill/${lesson}` : undefined), { isMain: !lesson }),
    );
    this.#put("", fill(figures, title(heading), work), notes, drawChanges(changes), html("div", "options", ...buttons));
    const onProgress = showWork(work, "Simulating your game. You need not wait for the figure.");
    const worth = await call("setup_worth", { answers: this.#answers }, { signal: this.#signal, onProgress });
    const details = html("ul", "points", ...worth.details.map((line) => html("li", {}, line)));
    fill(figures, title(verdict(worth.is_playable, worth.headline)), details);
  }

  #leave() {
    return this.#finish(undefined, true);
  }

  /** Answers that stop half way are not saved. */
  async #finish(path = this.#from ?? "", leaving = false) {
    await call("save_setup", { answers: this.#answers, settling: this.#settling, leaving }, { signal: this.#signal });
    go(path, { replace: true });
  }
}

/** @param {Child} words */
function title(words) {
  return html("h2", { tabindex: -1 }, words);
}

/** @type {(choice: App.SetupAnswer, choose: (answer: string) => void, isMain: boolean) => HTMLElement} */
function drawChoice({ label, answer, dealt, seats }, choose, isMain) {
  const choice = button(label, () => choose(answer), { isMain });
  choice.classList.add("choice");
  if (dealt !== null) choice.append(drawCut(dealt));
  if (seats !== null) choice.append(drawSeats(seats));
  return choice;
}

/** @type {(label: string, placeholder: string, answer: (typed: string) => void) => HTMLFormElement} */
function typedAnswer(label, placeholder, answer) {
  const plain = { maxlength: 200, required: true, autocomplete: "off" };
  const field = html("input", { ...plain, "aria-label": label, placeholder });
  const onsubmit = () => answer(field.value.trim());
  return html("form", { class: "inline-form", onsubmit }, field, html("button", "button", "Use this"));
}
