/** Small pictures for the answers about the user's table. */

import { range, svg } from "../dom.js";

const SEATS = 7;

/**
 * The cards from the side, with the cut card among them. Those behind it are faint.
 * @param {number} dealt
 */
export function drawCut(dealt) {
  const cut = 2 + 96 * dealt;
  const edges = range(33).map((place) => {
    const x = 2 + 3 * place;
    return svg("rect", { x: x - 1, y: 8, width: 2, height: 22, fill: "currentColor", opacity: x < cut ? 0.9 : 0.25 });
  });
  const cutCard = svg("rect", { x: cut - 2, y: 1, width: 4, height: 29, rx: 1, fill: "#e5484d" });
  return svg("svg", { viewBox: "0 0 100 32", "aria-hidden": "true" }, ...edges, cutCard);
}

/**
 * The table from above. The user's seat is gold, and the empty ones are rings.
 * @param {number} taken
 */
export function drawSeats(taken) {
  const seats = range(SEATS).map((place) => {
    const angle = Math.PI * (0.92 - (0.84 * place) / (SEATS - 1));
    const fill = place === 0 ? "var(--gold)" : place < taken ? "currentColor" : "none";
    const centre = { cx: 32 + 27 * Math.cos(angle), cy: 1 + 26 * Math.sin(angle) };
    return svg("circle", { ...centre, r: 4, fill, stroke: "currentColor", "stroke-opacity": 0.4 });
  });
  const table = svg("path", { d: "M12 1a20 19 0 0 0 40 0z", fill: "#1a8156" });
  return svg("svg", { viewBox: "0 0 64 32", "aria-hidden": "true" }, table, ...seats);
}
