/** The parts of a session's screen, and what they keep from one cue to the next. */

import { fill, html } from "../dom.js";
import { button } from "../parts.js";
import { putUp } from "../presses.js";
import { Stage } from "../table/stage.js";
import { StatusBar } from "./bar.js";
import { drawBlock, drawBlocks } from "./blocks.js";
import { Clock } from "./clock.js";
import { Dock } from "./dock.js";
import { TypeAhead } from "./pad.js";

/** @type {(block: Block) => block is App.Switches} */
export const isSwitches = (block) => typeof block !== "string" && block.type === "Switches";

export class SessionView {
  clock = new Clock();
  dock = new Dock();
  typeAhead = new TypeAhead();
  flashesShown = 0;
  /** @type {boolean | null} Whether a spoken drill is heard or shown, once the user has been asked. */
  speaks = null;
  dealerWaitsUntil = 0;
  ignoresEnterUntil = 0;
  page = html("article", { class: "page", tabindex: -1 });
  #aside = html("aside", { class: "aside", tabindex: -1 });
  #helps = html("div", "helps");
  #cover = html("div", { class: "cover felt", hidden: true });
  /** @type {Block[]} */
  #aid = [];

  /**
   * @param {HTMLElement} leave
   * @param {HTMLElement[]} tools
   * @param {AbortSignal} signal
   */
  constructor(leave, tools, signal) {
    this.bar = new StatusBar(leave, tools);
    this.stage = new Stage(signal);
    const middle = [this.page, this.stage.element, this.#aside, this.#helps];
    this.element = html("div", "session", this.bar.element, ...middle, this.dock.element, this.#cover);
    this.element.dataset.showing = "page";
  }

  /** "page", "drill", "table", "miss" or, with no felt beside it, "explanation". */
  get showing() {
    return this.element.dataset.showing;
  }

  /** Whether the user is reading, when there is no clock to stop and no card to hide. */
  get isReading() {
    return this.showing !== "drill" && this.showing !== "table";
  }

  /** @param {Child[]} children */
  showPage(...children) {
    this.#turnTo("page");
    fill(this.page, html("div", "columns", ...children)).scrollTo(0, 0);
    this.page.focus({ preventScroll: true });
  }

  showFelt({ isTable = false } = {}) {
    this.#turnTo(isTable ? "table" : "drill");
  }

  /** @type {(showing: "miss" | "explanation", ...children: Child[]) => void} */
  explain(showing, ...children) {
    this.#turnTo(showing);
    fill(this.#aside, html("div", "explanation", ...children)).scrollTo(0, 0);
    this.#aside.focus({ preventScroll: true });
  }

  /** @type {(status: App.Status, onHint: (() => void) | null) => void} */
  showAid({ aid, has_clock }, onHint) {
    const [label, key] = has_clock ? ["The count?", "c"] : ["Hint", "i"];
    const helps = JSON.stringify([aid.filter(isSwitches), onHint && label]);
    // A button that was replaced under a finger would lose its tap.
    if (helps !== this.#helps.dataset.shown) {
      fill(this.#helps, ...aid.filter(isSwitches).map(drawBlock), onHint && button(label, onHint, { key }));
      this.#helps.dataset.shown = helps;
    }
    const blocks = aid.filter((block) => !isSwitches(block));
    const hasChanged = JSON.stringify(blocks) !== JSON.stringify(this.#aid);
    this.#aid = blocks;
    // A learner's aid keeps its place while it fades, so that the cards stay put.
    const keepsPlace = blocks.length > 0 || this.element.classList.contains("aided");
    this.element.classList.toggle("aided", !has_clock && keepsPlace);
    if (hasChanged && !this.isReading) this.#drawAid();
  }

  /**
   * Hide the cards behind these things or, with none, show them again.
   * @param {Child[]} children
   */
  cover(...children) {
    fill(this.#cover, ...children).hidden = !children.length;
    this.element.classList.toggle("covered", children.length > 0);
    putUp();
  }

  /** @param {string} showing */
  #turnTo(showing) {
    if (showing === this.showing) return;
    this.element.dataset.showing = showing;
    this.#drawAid();
  }

  #drawAid() {
    const faded = html("p", "faded muted", "No aid this time. Hint brings it back.");
    fill(this.#aside, this.#aid.length ? drawBlocks(this.#aid) : faded);
  }
}
