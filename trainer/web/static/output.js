/** Words, tables and plots, as the app's functions give them. */

import { classes, html, svg } from "./dom.js";
import { verdict } from "./parts.js";

/** @typedef {App.LedgerView["findings"][number]} Part */

const PLOT = { left: 32, right: 292, top: 8, bottom: 92 };
/** @type {Record<string, string>} By their ink. */
const DOTS = { line: "★", dashes: "◆" };

/** @param {string | App.Words} phrase */
export function drawPhrase(phrase) {
  if (typeof phrase === "string") return phrase;
  const { text, tone } = phrase;
  return tone === "right" || tone === "wrong" ? verdict(tone === "right", text) : html("span", `tone-${tone}`, text);
}

/** @param {Part} part */
export function drawPart(part) {
  if (part === "") return null;
  if (typeof part === "string" || part.type === "Words") return html("p", "prose", drawPhrase(part));
  return part.type === "Facts" ? drawFacts(part.rows) : drawTable(part.headings, part.rows);
}

/** @param {Part[]} parts */
export function drawParts(parts) {
  return html("div", "parts", ...parts.map(drawPart));
}

/** @param {[string, string | App.Words][]} rows */
export function drawFacts(rows) {
  const pairs = rows.map(([label, words]) => html("div", {}, html("dt", {}, label), html("dd", {}, drawPhrase(words))));
  return html("dl", "facts", ...pairs);
}

/** @type {(headings: string[], rows: (string | App.Words)[][]) => HTMLElement} > sets a column to the right. */
export function drawTable(headings, rows) {
  const looks = headings.map((words) => classes(words.startsWith(">") && "figure"));
  const head = headings.map((words, place) =>
    html("th", { scope: "col", class: looks[place] }, words.replace(">", "")),
  );
  const body = rows.map((row) =>
    html("tr", {}, ...row.map((cell, place) => html("td", looks[place], drawPhrase(cell)))),
  );
  const table = html("table", "rows", html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...body));
  return html("div", { class: "scrolls", tabindex: 0 }, table);
}

/** @param {App.Plot} plot Its title is also its key. */
export function drawTitledPlot(plot) {
  const key = html("figcaption", "small", ...plot.title.map(([words, ink]) => html("span", `ink-${ink}`, words)));
  return html("figure", "plotted", key, drawPlot(key.textContent ?? "", plot));
}

/** @type {(label: string, plot: App.Plot) => SVGElement} A point has a bar across its likely range, if it has one. */
export function drawPlot(label, { points, bottom, top, mark, ends, guide, dots }) {
  const x = (/** @type {number} */ across) => PLOT.left + 6 + across * (PLOT.right - PLOT.left - 12);
  const y = (/** @type {number | null} */ value) =>
    PLOT.bottom - (Math.max((value ?? 0) - bottom.value, 0) / (top.value - bottom.value)) * (PLOT.bottom - PLOT.top);
  /** @type {(line: App.Point[], height?: "value" | "low" | "high") => string} */
  const places = (line, height = "value") => line.map((point) => `${x(point.across)},${y(point[height])}`).join(" ");
  /** @type {(tick: App.Tick, look: string) => SVGElement[]} */
  const rule = ({ value, label }, look) => [
    svg("path", { class: look, d: `M${PLOT.left} ${y(value)}H${PLOT.right}` }),
    svg("text", { x: PLOT.left - 4, y: y(value) + 3, "text-anchor": "end" }, label),
  ];
  const isMarkClear = mark && y(mark.value) - PLOT.top > 9 && PLOT.bottom - y(mark.value) > 9;
  const [markLine, markWords] = mark ? rule(mark, guide.length ? "rule" : "pass-mark") : [];
  const ranged = points.filter(({ low }) => low !== null);
  return svg(
    "svg",
    { class: "plot", viewBox: "0 0 300 110", role: "img", "aria-label": label },
    svg("polygon", { class: "band", points: `${places(guide, "low")} ${places(guide.toReversed(), "high")}` }),
    ...rule(top, "rule"),
    ...rule(bottom, "rule"),
    markLine,
    isMarkClear && markWords,
    svg("polyline", { class: "pass-mark", points: places(guide) }),
    ...ranged.map(({ across, low, high }) => svg("path", { class: "likely", d: `M${x(across)} ${y(low)}V${y(high)}` })),
    svg("polyline", { points: places(points) }),
    ...(guide.length ? [] : points).map(({ across, value }) => svg("circle", { cx: x(across), cy: y(value), r: 2.6 })),
    ...dots.map(({ across, value, ink }) =>
      svg("text", { class: `dot ink-${ink}`, x: x(across), y: y(value) }, DOTS[ink] ?? "•"),
    ),
    svg("text", { x: PLOT.left, y: 106 }, ends[0]),
    ends[1] !== ends[0] && svg("text", { x: PLOT.right, y: 106, "text-anchor": "end" }, ends[1]),
  );
}
