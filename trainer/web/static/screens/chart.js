/** The strategy chart. Each cell opens onto its values, and can be drilled. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { saveButton } from "../files.js";
import { askText } from "../forms.js";
import { go, start } from "../navigation.js";
import { button, heading, openSheet, panel, showWork } from "../parts.js";
import { drawBlocks, drawCode } from "../play/blocks.js";

/** @param {Visit} visit */
export async function showChart({ root, signal, detail: compare }) {
  const chart = await call("chart", { compare }, { signal, onProgress: showWork(root, "Solving your table…") });
  const practised = await call("cells_practised", {}, { signal });

  /** @param {string} name */
  async function openCell(name) {
    const { heading, plays, worth, frequency } = await call("chart_cell", { name, compare }, { signal });
    const [{ play, values }, ...others] = plays;
    const elsewhere = others.map((other) => `At ${other.rules}: ${other.play.toLowerCase()}.`);
    const blocks = [...(values ? [values] : []), ...elsewhere, [worth, frequency, practised[name]?.[1]].join(" ")];
    const drill = button("Drill this cell", () => start("start_cell", { cell: name }), { isMain: true });
    openSheet(heading, html("div", "explanation", html("h2", {}, play), drawBlocks(blocks), drill));
  }

  /** @type {(cell: string, isFirst: boolean) => HTMLElement} */
  function drawCell(cell, isFirst) {
    const [{ heading, code, differs }, missed] = [chart.entries[cell], practised[cell]?.[0] ?? 0];
    const label = `${heading}: ${chart.legend[code]}${missed ? `, missed ${missed} lately` : ""}`;
    const attributes = { "aria-label": label, "data-missed": missed > 0, tabindex: isFirst ? 0 : -1 };
    return html("td", {}, html("button", { ...attributes, onclick: () => openCell(cell) }, drawCode(code, differs)));
  }

  /** @param {App.ChartSection} section */
  function drawSection({ title, rows }) {
    const head = html("tr", {}, html("td"), ...chart.upcards.map((up) => html("th", { scope: "col" }, up)));
    const body = rows.map(({ hands, cells }, row) => {
      const drawn = cells.map((cell, column) => drawCell(cell, !row && !column));
      return html("tr", {}, html("th", { scope: "row" }, hands), ...drawn);
    });
    return panel(title, html("table", {}, html("thead", {}, head), html("tbody", {}, ...body)));
  }

  const legend = Object.entries(chart.legend).map(([code, words]) => html("li", {}, drawCode(code), words));
  const sections = html("div", "findings chart", ...chart.sections.map(drawSection));
  const [cells, across] = [[...sections.querySelectorAll("button")], chart.upcards.length];
  sections.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!step) return;
    event.preventDefault();
    cells[cells.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
  });
  /** @param {string} rules */
  const compareWith = async (rules) => {
    await call("chart", { compare: rules }, { signal });
    go(`chart/${encodeURIComponent(rules)}`);
  };
  const actions = [
    button("Compare with other rules", () => askText("Compare with", "Rules", compare, compareWith, "Compare")),
    saveButton("Save it to print", signal, (how) => call("chart_page", { choices: "", compare }, how)),
  ];
  fill(
    root,
    heading("Basic strategy", `${chart.about}. The house edge is ${chart.edge}.`),
    sections,
    html("ul", "chart-legend", ...legend),
    html("p", "muted small", "The dealer's upcard is across the top. A dot marks a cell that you have missed lately."),
    html("div", "actions even", ...actions),
  );
}
