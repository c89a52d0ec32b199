/** Am I ready? The verdict, the user's hour beside a perfect player's, and the drill for each leak. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { saveButton } from "../files.js";
import { bindKeys } from "../keyboard.js";
import { go, start } from "../navigation.js";
import { button, panel, showWork, verdict } from "../parts.js";
import { drawBlock } from "../play/blocks.js";
import { capitalised } from "../spelling.js";

const WORK = "Simulating you, mistakes included, beside a perfect player. It is slow only the first time.";
const MOST_DETAILS = 5;

/** @param {App.StandardLine} standard One with no lesson is met by answering questions about the table. */
const meet = ({ name, met, lesson }) =>
  lesson ? start("start_remedy", { name }) : go(met ? "settings" : "assumed/report");

/** @param {Visit} visit */
export async function showReport({ root, signal }) {
  const report = await call("report", {}, { signal, onProgress: showWork(root, WORK) });
  const { game, headline, prospects, leaks, standards } = report;
  const isGood = headline.tone === "chief" ? null : headline.tone === "right";
  const about = [game.table, game.seating, game.ramp, game.funds, game.methods].filter(Boolean).join(" · ");
  const footnotes = html("p", "muted small", report.footnotes.join(" "));
  const outcome = [
    html("p", "eyebrow", "Am I ready?"),
    html("h1", {}, verdict(isGood, headline.text)),
    html("p", {}, report.reasoning),
    html("small", {}, about, game.assumed && html("br"), game.assumed),
  ];
  const toMeet = panel("Before you play", html("ul", "checklist", ...standards.map(drawStandard)));
  const costs = panel("Where the money goes", html("ul", "checklist", ...leaks.map(drawLeak)), footnotes);
  fill(
    root,
    html("section", "outcome felt", ...outcome),
    prospects.rows.length > 0 && panel("", drawBlock(turned(prospects))),
    html("div", "findings", toMeet, leaks.length > 0 && costs),
    html("p", "muted", `${report.caveat} ${report.notice}`),
    saveButton("Save it to print", signal, (how) => call("report_page", {}, how)),
  );
  bindKeys(signal, Object.fromEntries(standards.slice(0, 9).map((each, place) => [place + 1, () => meet(each)])));
}

/**
 * With a column for each player, which fits a phone.
 * @param {App.Rows} table
 */
function turned(table) {
  const [headings, ...rows] = table.headings.map((words, place) => [words, ...table.rows.map((row) => row[place])]);
  return { ...table, headings, rows };
}

/** @type {(standard: App.StandardLine, place: number) => HTMLElement} */
function drawStandard(standard, place) {
  const { name, sign, met, detail, time, action } = standard;
  const mark =
    sign === "?" ? html("span", { class: "mark", role: "img", "aria-label": "Untested" }, sign) : verdict(met);
  const allow = time && html("span", "muted small", ` · ${time}`);
  const words = html("div", {}, html("b", {}, name), allow, html("p", "muted small", capitalised(detail)));
  const key = place < 9 ? String(place + 1) : "";
  const remedy = !met && button(action, () => meet(standard), { key, heardAs: `${action}: ${name}` });
  return html("li", {}, mark, words, remedy);
}

/** @param {App.LeakLine} leak */
function drawLeak({ name, cost, interval, habit, details }) {
  const lines = [`${capitalised(habit)}. Likely ${interval}.`, ...details.slice(0, MOST_DETAILS)];
  const notes = lines.map((line) => html("p", "muted small", line));
  const drill = button("Drill", () => start("start_remedy", { name, is_leak: true }), { heardAs: `Drill: ${name}` });
  return html("li", {}, html("div", {}, html("b", {}, `${name}: ${cost} an hour`), ...notes), drill);
}
