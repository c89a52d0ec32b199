/** The felt that everything is shown on: a whole table, or bare cloth with a drill's cards. */

import { fill, html, svg } from "../dom.js";
import { drawMarkings, drawRail } from "./cloth.js";
import { bareRail, layOut, withTrayNear } from "./layout.js";
import { Table } from "./table.js";

const LONGEST_MOVE_MS = 320;

export class Stage {
  #cloth = svg("svg", { class: "cloth", "aria-hidden": "true" });
  #contents = html("div", "contents");
  element = html("section", { class: "stage felt", "aria-label": "The table" }, this.#cloth, this.#contents);
  #table = new Table();
  /** @type {{ felt: App.Felt, sign: App.Sign, nearsTray: boolean } | null} */
  #seated = null;
  #clothDrawnFor = "";

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const observer = new ResizeObserver(() => this.#draw(0));
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get isTable() {
    return this.#seated !== null;
  }

  /** @param {Child[]} children */
  show(...children) {
    const wasTable = this.isTable;
    this.#seated = null;
    fill(this.#contents, ...children);
    if (wasTable) this.#draw(0);
  }

  /**
   * @param {App.Felt} felt
   * @param {App.Sign} sign
   * @param {number} seconds For which it stays. Cards move for only part of that, so that each is seen at rest.
   * @param {{ nearsTray?: boolean }} how A seated player sees the tray far larger than a screen's table shows it.
   */
  showTable(felt, sign, seconds = 0, { nearsTray = false } = {}) {
    const moves = this.isTable && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!this.isTable) fill(this.#contents, this.#table.element);
    this.#seated = { felt, sign, nearsTray };
    this.#draw(moves ? Math.min(seconds * 600, LONGEST_MOVE_MS) : 0);
  }

  /** @param {number} ms */
  #draw(ms) {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    const seated = this.#seated;
    const layout = seated && layOut(width, height, seated.felt.opening.seats);
    const cloth = JSON.stringify([width, height, layout?.seats.length, seated?.sign]);
    if (cloth !== this.#clothDrawnFor) {
      const markings = seated && layout && svg("g", {}, ...drawMarkings(layout, seated.sign));
      fill(this.#cloth, markings, drawRail(layout?.rail ?? bareRail(width, height)));
      this.#clothDrawnFor = cloth;
    }
    if (seated && layout) this.#table.show(seated.felt, seated.nearsTray ? withTrayNear(layout) : layout, ms);
    this.#cloth.classList.toggle("dimmed", Boolean(seated?.nearsTray || seated?.felt.words));
  }
}
