/** Am I ready? The verdict, the user's hour beside a perfect player's, and the drill for each leak. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { bindKeys } from "../keyboard.js";
import { go, start } from "../navigation.js";
import { button, panel, showWork, verdict } from "../parts.js";
import { drawBlock } from "../play/blocks.js";
import { capitalised } from "../spelling.js";

/** @typedef {{ name: string, cost: string, interval: string, habit: string, details: string[] }} Leak */
/** @typedef {{ name: string, sign: string, met: boolean, detail: string, time: string, action: string, has_lesson: boolean }} Standard */
/**
 * @typedef {object} Readiness
 * @property {string} game
 * @property {string} assumed
 * @property {string} headline
 * @property {boolean | null} is_good
 * @property {string} reasoning
 * @property {Block | null} prospects
 * @property {Leak[]} leaks
 * @property {string[]} footnotes
 * @property {Standard[]} standards
 * @property {string} caveat
 */

const WORK = "Simulating you, mistakes included, beside a perfect player. It is slow only the first time.";

/** @param {string} name */
const drill = (name) => start("start_remedy", { name });

/** @param {Standard} standard One with no lesson is met by answering questions about the table. */
const meet = ({ name, met, has_lesson }) => (has_lesson ? drill(name) : go(met ? "settings" : "assumed/report"));

/** @param {Visit} visit */
export async function showReport({ root, signal }) {
  /** @type {Readiness} */
  const report = await call("report", {}, { signal, onProgress: showWork(root, WORK) });
  const { leaks, standards } = report;
  const headline = html("h1", {}, verdict(report.is_good, report.headline));
  const footnotes = html("p", "muted small", report.footnotes.join(" "));
  fill(
    root,
    html(
      "section",
      "outcome felt",
      html("p", "eyebrow", "Am I ready?"),
      headline,
      html("p", {}, report.reasoning),
      html("small", {}, report.game, report.assumed && html("br"), report.assumed),
    ),
    report.prospects && panel("", drawBlock(report.prospects)),
    html(
      "div",
      "findings",
      panel("Before you play", html("ul", "checklist", ...standards.map(drawStandard))),
      leaks.length > 0 && panel("Where the money goes", html("ul", "checklist", ...leaks.map(drawLeak)), footnotes),
    ),
    html("p", "muted", report.caveat),
  );
  bindKeys(signal, Object.fromEntries(standards.slice(0, 9).map((each, place) => [place + 1, () => meet(each)])));
}

/**
 * @param {string} label
 * @param {string} name Of the standard or leak, for someone who hears the button alone.
 * @param {() => void} act
 */
function lineButton(label, name, act, key = "") {
  return Object.assign(button(label, act, { key }), { ariaLabel: `${label}: ${name}` });
}

/** @type {(standard: Standard, place: number) => HTMLElement} */
function drawStandard(standard, place) {
  const { name, sign, met, detail, time, action } = standard;
  const mark =
    sign === "?" ? html("span", { class: "mark", role: "img", "aria-label": "Untested" }, sign) : verdict(met);
  const allow = time && html("span", "muted small", ` · ${time}`);
  const words = html("div", {}, html("b", {}, name), allow, html("p", "muted small", capitalised(detail)));
  const key = place < 9 ? String(place + 1) : "";
  return html("li", {}, mark, words, !met && lineButton(action, name, () => meet(standard), key));
}

/** @param {Leak} leak */
function drawLeak({ name, cost, interval, habit, details }) {
  const lines = [`${capitalised(habit)}. Likely ${interval}.`, ...details].map((line) =>
    html("p", "muted small", line),
  );
  return html(
    "li",
    {},
    html("div", {}, html("b", {}, `${name}: ${cost} an hour`), ...lines),
    lineButton("Drill", name, () => drill(name)),
  );
}
