/** The blocks that pages, aids and explanations are made of. */

import { drawCard, INDEX } from "../art/cards.js";
import { drawTray } from "../art/tray.js";
import { classes, html } from "../dom.js";
import { keyCap, verdict } from "../parts.js";
import { capitalised, signed, signedMoney } from "../spelling.js";
import { drawGroup } from "./scenes.js";

/** @typedef {Named<Exclude<Block, string>>} Blocks */
/** @type {{ [Name in keyof Blocks]: (block: Blocks[Name]) => HTMLElement }} */
const BLOCKS = {
  Fact: ({ words }) => html("p", "fact", words),
  ExampleHands: ({ groups }) =>
    html("div", "examples felt", ...groups.map((group) => drawGroup(group, INDEX.large).element)),
  Tray: (tray) => html("div", "marked-tray felt", drawTray(tray)),
  Steps: ({ title, steps }) => titled(title, html("ol", "steps", ...steps.map((step) => html("li", {}, step)))),
  Bars: ({ title, bars }) => titled(title, drawBars(bars)),

  Agenda({ items }) {
    const lines = items.map(({ title, questions, reason, asks }) =>
      html(
        "li",
        {},
        html("b", {}, title),
        html("span", "tally", questions ? `${questions} ${asks}${questions === 1 ? "" : "s"}` : ""),
        reason && html("p", "muted", reason),
      ),
    );
    return html("ol", "steps agenda", ...lines);
  },

  // The session hears the clicks, by `data-switch`.
  Switches({ switches }) {
    const buttons = switches.map(({ name, is_on, words }) => {
      const attributes = { type: "button", class: "switch", "data-switch": name, "aria-pressed": String(is_on) };
      return html("button", attributes, keyCap(name[0]), words || `${capitalised(name)} ${is_on ? "on" : "off"}`);
    });
    return html("div", "switches", ...buttons);
  },

  TaggedCards({ cards, tags, counts, marks }) {
    const legend = html("li", "legend", html("span", {}, "tag"), html("b", {}, `from ${signed(counts[0])}`));
    const columns = cards.map((card, place) =>
      html(
        "li",
        classes(place in marks && "marked"),
        drawCard(card, INDEX.large),
        html("span", {}, signed(tags[place])),
        html("b", {}, signed(counts[place + 1])),
        place in marks && html("i", "wrong", marks[place]),
      ),
    );
    return html("ol", "tagged", legend, ...columns);
  },

  ChartRow: ({ hands, codes, upcards, column, meaning }) =>
    drawChartRows(upcards, [{ hands, codes, words: `${codes[column]}: ${meaning}` }], column),
  ChartRules: ({ rules, upcards }) => drawChartRows(upcards, rules),

  PlayValues({ values, bet, right, given }) {
    const bars = Object.entries(values)
      .sort(([, one], [, other]) => other - one)
      .map(([play, value]) => {
        const isRight = play === right ? true : play === given ? false : null;
        const tone = isRight === null ? "muted" : isRight ? "right" : "wrong";
        const words = `${signed(value, 3)} · ${signedMoney(value * bet)}`;
        return { label: verdict(isRight, capitalised(play)), value, words, tone };
      });
    return drawBars(bars, 0.5);
  },

  TagGroups({ system, groups }) {
    const rows = groups.map(({ label, cards }) =>
      html("div", {}, html("b", {}, label), ...cards.map((card) => drawCard(card, INDEX.large))),
    );
    return titled(`${system} tags`, html("div", "tag-groups felt", ...rows));
  },

  Rows({ title, headings, rows }) {
    const head = html("tr", {}, ...headings.map((words) => html("th", { scope: "col" }, words)));
    const body = rows.map((row) => html("tr", {}, ...row.map((words) => html("td", {}, words))));
    const table = html("table", "rows", headings.length > 0 && html("thead", {}, head), html("tbody", {}, ...body));
    return titled(title, html("div", "scrolls", table));
  },
};

/** @type {<Name extends keyof Blocks>(name: Name, block: Blocks[Name]) => HTMLElement} */
const drawNamed = (name, block) => BLOCKS[name](block);

/** @param {Block} block */
export function drawBlock(block) {
  return typeof block === "string" ? html("p", "prose", block) : drawNamed(block.type, block);
}

/** @param {Block[]} blocks */
export function drawBlocks(blocks) {
  return html("div", "blocks", ...blocks.map(drawBlock));
}

/** @param {Block} block */
export function isProse(block) {
  return typeof block === "string" || block.type === "Fact";
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
function titled(title, ...children) {
  return html("section", {}, title && html("h3", {}, title), ...children);
}

/**
 * @param {string} code Such as "Dh". Its first letter gives it its colour.
 * @param {boolean} isMarked
 */
export function drawCode(code, isMarked = false) {
  return html("span", { class: classes("code", isMarked && "marked"), "data-play": code[0] }, code);
}

/**
 * @param {string[]} upcards
 * @param {Pick<App.ShortRule, "hands" | "codes" | "words">[]} rules
 */
function drawChartRows(upcards, rules, marked = -1) {
  const head = html("div", "chart-row upcards muted", ...["dealer", ...upcards].map((up) => html("span", {}, up)));
  const rows = rules.flatMap(({ hands, codes, words }) => [
    html("div", "chart-row", html("b", {}, hands), ...codes.map((code, place) => drawCode(code, place === marked))),
    html("p", "muted small", words),
  ]);
  return html("div", "chart-rows", head, ...rows);
}

/**
 * Gains go to the right of the line, and losses to its left.
 * @param {{ label: Child, value: number, words: string, tone?: string }[]} bars
 * @param {number} leastSpan So that small values are not drawn as large ones.
 */
function drawBars(bars, leastSpan = 0) {
  const lowest = Math.min(0, ...bars.map((bar) => bar.value));
  const span = Math.max(Math.max(0, ...bars.map((bar) => bar.value)) - lowest, leastSpan) || 1;
  const rows = bars.flatMap(({ label, value, words, tone }) => {
    const style = {
      "--zero": -lowest / span,
      "--from": (Math.min(value, 0) - lowest) / span,
      "--long": Math.abs(value) / span,
    };
    const bar = html("span", { class: `bar ${tone ?? (value < 0 ? "wrong" : "right")}`, style });
    return [html("span", {}, label), bar, html("span", "figure", words)];
  });
  return html("div", "bars", ...rows);
}
