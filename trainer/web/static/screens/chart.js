/** The strategy chart. Each cell opens onto its values, and can be drilled. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { start } from "../navigation.js";
import { button, heading, openSheet, showWork } from "../parts.js";
import { drawBlocks, drawCode } from "../play/blocks.js";

/** @typedef {App.Calls["cells_practised"]["result"]} Practised */

/** @param {Visit} visit */
export async function showChart({ root, signal }) {
  const chart = await call("chart", {}, { signal, onProgress: showWork(root, "Solving your table…") });
  const practised = await call("cells_practised", {}, { signal });

  /** @param {string} name */
  async function openCell(name) {
    const { heading, plays, worth, frequency } = await call("chart_cell", { name }, { signal });
    const [{ play, values }] = plays;
    const blocks = [...(values ? [values] : []), [worth, frequency, practised[name]?.[1]].join(" ")];
    const drill = button("Drill this cell", () => start("start_cell", { cell: name }), { isMain: true });
    openSheet(heading, html("div", "explanation", html("h2", {}, play), drawBlocks(blocks), drill));
  }

  const legend = Object.entries(chart.legend).map(([code, words]) => html("li", {}, drawCode(code), words));
  const sections = html("div", "chart", ...chart.sections.map((each) => drawSection(each, chart, practised, openCell)));
  sections.addEventListener("keydown", (event) =>
    moveFocus(event, [...sections.querySelectorAll("button")], chart.upcards.length),
  );
  fill(
    root,
    heading("Basic strategy", `${chart.about}. The house edge is ${chart.edge}.`),
    sections,
    html("ul", "chart-legend", ...legend),
    html("p", "muted small", "The dealer's upcard is across the top. A dot marks a cell that you have missed lately."),
  );
}

/**
 * @param {App.ChartSection} section
 * @param {App.StrategyChart} chart
 * @param {Practised} practised
 * @param {(cell: string) => void} open
 */
function drawSection({ title, rows }, { upcards, entries, legend }, practised, open) {
  /** @type {(cell: string, isFirst: boolean) => HTMLElement} */
  const drawCell = (cell, isFirst) => {
    const [{ heading, code }, missed] = [entries[cell], practised[cell]?.[0] ?? 0];
    const label = `${heading}: ${legend[code]}${missed ? `, missed ${missed} lately` : ""}`;
    const attributes = { "aria-label": label, "data-missed": missed > 0, tabindex: isFirst ? 0 : -1 };
    return html("td", {}, html("button", { ...attributes, onclick: () => open(cell) }, drawCode(code)));
  };
  const head = html("tr", {}, html("td"), ...upcards.map((up) => html("th", { scope: "col" }, up)));
  const body = rows.map(({ hands, cells }, row) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, hands),
      ...cells.map((cell, column) => drawCell(cell, !row && !column)),
    ),
  );
  return html(
    "section",
    "panel",
    html("h2", {}, title),
    html("table", {}, html("thead", {}, head), html("tbody", {}, ...body)),
  );
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} cells
 * @param {number} across
 */
function moveFocus(event, cells, across) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!step) return;
  event.preventDefault();
  cells[cells.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
}
