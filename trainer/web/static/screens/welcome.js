/** Plain questions about the user's table, and then what that game is worth. The first start asks them all. */

import { drawCut, drawSeats } from "../art/choices.js";
import { call, Refusal } from "../connection.js";
import { classes, fill, html } from "../dom.js";
import { bindKeys } from "../keyboard.js";
import { go } from "../navigation.js";
import { button, showWork, verdict } from "../parts.js";
import { putUp, READING_MS } from "../presses.js";
import { sentenceOf } from "../spelling.js";
import { drawChanges } from "./changes.js";
import { drawEmblem } from "./home.js";

/** @import { Child } from "../dom.js" */
/** @import { GameChanges } from "./changes.js" */
/** @typedef {{ label: string, answer: string, dealt: number | null, seats: number | null }} Choice */
/** @typedef {{ name: string, prompt: string, how_to_tell: string, choices: Choice[], example: string }} Question */
/** @typedef {{ question: Question, number: number, total: number, offered: string }} Step */
/** @typedef {Record<string, string>} Answers */

const SHORT_LABEL = 12;

/** @param {Visit} visit */
export function showWelcome({ root, signal }) {
  drawFrame(root, "Cutcard", "A blackjack card-counting trainer", new Welcome(signal, null));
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
    if (this.#settling) this.#goOn({});
    else this.#goTo({}, () => this.#showOpening());
  }

  get #settling() {
    return this.#from !== null;
  }

  get #answers() {
    return this.#steps.at(-1)?.answers ?? {};
  }

  /**
   * @param {Answers} answers
   * @param {() => void} show
   */
  #goTo(answers, show) {
    this.#steps.push({ answers, show });
    show();
  }

  #goBack() {
    if (this.#steps.length < 2) return;
    this.#steps.pop();
    this.#steps[this.#steps.length - 1].show();
  }

  /**
   * @param {string} eyebrow
   * @param {Child[]} children
   */
  #put(eyebrow, ...children) {
    const back = this.#steps.length > 1 && html("button", { class: "link", onclick: () => this.#goBack() }, "← Back");
    const leave = html("button", { class: "link", onclick: () => this.#leave() }, "Not now");
    const foot = html("div", "spread", back, this.#settling && leave);
    fill(this.element, eyebrow && html("p", "eyebrow", eyebrow), ...children, fill(this.#complaint), foot);
    this.element.querySelector("h2")?.focus();
    putUp({ glanceMs: READING_MS });
  }

  #showOpening() {
    this.#put(
      "Welcome",
      title("First, your table"),
      html("p", "muted", "Every answer here is worked out for the table that you mean to play at."),
      html(
        "div",
        "options",
        button("Ask me: it takes about a minute", () => this.#goOn({}), { isMain: true }),
        button("I know the shorthand for my rules", () => this.#goTo({}, () => this.#showShorthand())),
        button("Skip this for now", () => this.#finish()),
      ),
    );
  }

  #showShorthand() {
    const form = typedAnswer("Your rules", "6D H17 DAS", (rules) => this.#goOn({ rules }));
    this.#put("Your table", title("Your rules"), html("p", "muted", "Type them, such as 6D H17 DAS LS."), form);
  }

  /** @param {Step} step */
  #showQuestion({ question, number, total, offered }) {
    const { name, prompt, how_to_tell, choices, example } = question;
    const answer = (/** @type {string} */ given) => this.#goOn({ ...this.#answers, [name]: given });
    const buttons = choices.map((choice) => drawChoice(choice, answer, Boolean(offered) && choice.answer === offered));
    const areShort = choices.length > 4 && choices.every(({ label }) => label.length <= SHORT_LABEL);
    this.#put(
      `${number} of ${total}`,
      title(prompt),
      html("p", "muted", how_to_tell),
      html("div", classes("options", areShort && "short"), ...buttons),
      example && typedAnswer("Another amount", `Or type it, as in ${example}`, answer),
    );
    if (offered) buttons[choices.findIndex((choice) => choice.answer === offered)].focus();
  }

  /** @param {Answers} answers */
  async #goOn(answers) {
    const asked = this.#steps.length;
    try {
      const step = await call("setup_step", { answers, settling: this.#settling }, { signal: this.#signal });
      // A second tap belongs only to the question that it was made on.
      if (asked !== this.#steps.length) return;
      this.#goTo(answers, () => (step.question ? this.#showQuestion(step) : this.#showWorth(step)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.element.append(fill(this.#complaint, verdict(false, sentenceOf(error))));
    }
  }

  /** @param {{ table: string[], changes: GameChanges }} ending */
  async #showWorth({ table, changes }) {
    const [figures, work] = [html("div", { class: "worth", "aria-live": "polite" }), html("div")];
    const notes = html("div", "muted small", ...table.map((line) => html("p", {}, line)));
    const ways = this.#settling
      ? [button("Save and go back", () => this.#finish(), { isMain: true })]
      : [
          button("Start the course", () => this.#finish(), { isMain: true }),
          button("I have played before: find where I should start", () => this.#finish("drill/placement")),
          button("Play a few hands first", () => this.#finish("drill/free-play")),
        ];
    this.#put(
      "",
      fill(figures, title("What this game is worth"), work),
      notes,
      drawChanges(changes),
      html("div", "options", ...ways),
    );
    const onProgress = showWork(work, "Simulating your game. You need not wait for the figure.");
    /** @type {{ headline: string, is_playable: boolean | null, details: string[] }} */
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

/** @type {(choice: Choice, choose: (answer: string) => void, isMain: boolean) => HTMLElement} */
function drawChoice({ label, answer, dealt, seats }, choose, isMain) {
  const choice = button(label, () => choose(answer), { isMain });
  choice.classList.add("choice");
  if (dealt !== null) choice.append(drawCut(dealt));
  if (seats !== null) choice.append(drawSeats(seats));
  return choice;
}

/**
 * @param {string} label
 * @param {string} placeholder
 * @param {(typed: string) => void} answer
 */
function typedAnswer(label, placeholder, answer) {
  const field = html("input", {
    "aria-label": label,
    placeholder,
    maxlength: 200,
    required: true,
    autocomplete: "off",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    answer(field.value.trim());
  };
  return html("form", { class: "inline-form", onsubmit }, field, html("button", "button", "Use this"));
}
