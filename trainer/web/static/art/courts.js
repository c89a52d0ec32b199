/** The kings, queens and jacks. Each is half a figure, 58 wide and 54 tall above its waist, and then turned over. */

import { range, svg } from "../dom.js";
import { bothWaysUp, drawPip } from "./glyphs.js";

const INK = "#1b2440";
const GOLD = "#e5b53f";
const RED = "#c4242f";
const BLUE = "#27508f";
const GREEN = "#1f7560";
const WHITE = "#fffdf6";
const SKIN = "#fbe6cb";
const STEEL = "#cfd8e3";

/** @typedef {{ robe: string, trim: string, hair: string }} Dress */
/** @type {Record<string, Dress>} */
const DRESS = {
  s: { robe: BLUE, trim: RED, hair: "#dfe3ea" },
  h: { robe: RED, trim: BLUE, hair: "#d9962f" },
  d: { robe: RED, trim: GREEN, hair: "#9a5526" },
  c: { robe: GREEN, trim: RED, hair: "#54402f" },
};

/** @type {(d: string, fill?: string) => SVGElement} */
const shape = (d, fill = "none") => svg("path", { d, fill });
/** @type {(cx: number, cy: number, r: number, fill: string) => SVGElement} */
const bead = (cx, cy, r, fill) => svg("circle", { cx, cy, r, fill, "stroke-width": 0.4 });
/** @type {(draw: () => SVGElement[]) => SVGElement[]} */
const onBothSides = (draw) => [...draw(), svg("g", { transform: "scale(-1 1)" }, ...draw())];

/** @param {Dress} dress */
function robe({ robe, trim }) {
  return [
    shape("M-28 0c0-12 4-18 19-22H9c15 4 19 10 19 22", robe),
    shape("M-9-22L-4 0h8l5-22", trim),
    ...onBothSides(() => [
      shape("M-15-20.2L-9.5 0H-4l-5-22z", GOLD),
      ...range(4).map((step) => bead(-10.9 + 1.2 * step, -17.5 + 4.8 * step, 0.9, INK)),
      svg("path", { d: "M-21-16.5Q-18-8-18.5 0M-24.5-12Q-22.5-6-23 0", fill: "none", stroke: GOLD }),
    ]),
    shape("M0-11l2.4 3.5L0-4l-2.4-3.5z", WHITE),
  ];
}

function face() {
  return [
    shape("M-3.5-26v6q3.5 3 7 0v-6", SKIN),
    shape("M-7.5-41v8c0 5.5 4 9.5 7.5 9.5s7.5-4 7.5-9.5v-8z", SKIN),
    ...onBothSides(() => [shape("M-5.7-36.6q2-1.3 4-.2M-5.3-34.3q1.7-1.3 3.4 0"), bead(-3.4, -34.1, 0.7, INK)]),
    shape("M.3-35.5l1 4.7h-2"),
    svg("path", { d: "M-2.1-28.2q2.1-.9 4.2 0-2.1 2.1-4.2 0z", fill: RED, stroke: "none" }),
  ];
}

/** @param {Dress} dress */
function king(dress) {
  return [
    shape("M-7-42c-6 3-4 11-7 16 0 4 4 5 7 4H7c3 1 7 0 7-4-3-5-1-13-7-16z", dress.hair),
    ...robe(dress),
    shape("M-8-24l-11 5C-13-9 13-9 19-19L8-24z", WHITE),
    ...onBothSides(() => [shape("M-13.5-19.5l-.8 2.2h1.6zM-8-17.5l-.8 2.2h1.6z", INK)]),
    ...face(),
    shape("M-7.5-33C-9-24-4-18 0-15.5 4-18 9-24 7.5-33 6.5-28 3-26.3 0-26.3S-6.5-28-7.5-33z", dress.hair),
    shape("M0-24v6M-3.2-24.5l.8 4M3.2-24.5l-.8 4"),
    shape("M0-30.3c-2.5-.8-3.5 1.5-6 1.3 1.5 2 5 1 6-.3 1 1.3 4.5 2.3 6 .3-2.5.2-3.5-2.1-6-1.3z", dress.hair),
    shape("M-8-42c-2-9 18-9 16 0z", dress.trim),
    shape("M-8.5-41l-3-9.5 6.5 5L0-51.5l5 6 6.5-5-3 9.5z", GOLD),
    shape("M-9-42.3H9v3.2H-9z", GOLD),
    ...[-5.5, 0, 5.5].map((x) => bead(x, -40.7, 0.9, dress.robe)),
    ...[-11.5, 0, 11.5].map((x) => bead(x, x ? -50.6 : -51.6, 1.2, WHITE)),
    shape("M20-17v-29l2-5.5 2 5.5v29z", STEEL),
    shape("M22-46v27"),
    shape("M16.5-18.5h11v2.5h-11zM20.7-16h2.6v10h-2.6z", GOLD),
    bead(22, -11, 3, SKIN),
  ];
}

/** @param {Dress} dress */
function queen(dress) {
  const petals = range(5).map((step) => (step * 2 * Math.PI) / 5);
  return [
    shape("M-8-44c-7 5-6 15-10 26h36c-4-11-3-21-10-26z", dress.trim),
    ...robe(dress),
    shape("M-10-22c1 11 19 11 20 0z", SKIN),
    ...onBothSides(() => [shape("M-5-43c-8 3-4 11-7 17-1.5 5 2 7 1 11 5-2 6-7 5-12z", dress.hair)]),
    ...face(),
    ...onBothSides(() => [shape("M0-42h-7.5c-1.5 3-1 6-.3 8.5C-6-38-2-38.5 0-41z", dress.hair)]),
    ...range(5).map((step) => bead(2.1 * (step - 2), -17.2 - 0.5 * (step - 2) ** 2, 0.95, WHITE)),
    shape("M-8.3-41l-2.2-6.5q3.5 3 5.5-1.5 3 3 5-2.5 2 5.5 5 2.5 2 4.5 5.5 1.5L8.3-41Q0-43.5-8.3-41z", GOLD),
    bead(0, -45.3, 1.4, dress.robe),
    ...onBothSides(() => [bead(-10.5, -48, 1, WHITE), bead(-5, -49.5, 1, WHITE)]),
    shape("M22-10q-1.5-12 0-23"),
    shape("M21.4-22q.6-5 5.6-5.5-.5 5-5.6 5.5z", GREEN),
    ...petals.map((angle) => bead(22 + 3 * Math.sin(angle), -36 - 3 * Math.cos(angle), 2.3, RED)),
    bead(22, -36, 1.8, GOLD),
    bead(22, -11, 2.7, SKIN),
  ];
}

/** @param {Dress} dress */
function jack(dress) {
  return [
    shape("M-8-42c-4 4-2 9-4.5 13 0 3.5 4 4 7 3h11c3 1 7 .5 7-3C10-33 12-38 8-42z", dress.hair),
    ...robe(dress),
    ...face(),
    ...onBothSides(() => [shape("M0-20.5l-5-4-6.5 3L-5-15.5z", WHITE)]),
    shape("M3-45c2-6 8-8 14-7-2 5-7 8-14 7z", WHITE),
    shape("M-9-41c-9-4-3-9.5 7-8.5 8 .5 15 4 11 8.5z", dress.robe),
    shape("M-9-42.3H9v3.2H-9z", GOLD),
    bead(5, -43, 1.8, dress.trim),
    shape("M21.2-43h1.6V-2h-1.6z", GOLD),
    shape("M22-52.5l2.3 6L22-42l-2.3-4.5zM22.8-39l4.5-3q1.5 5.5 0 11l-4.5-3z", STEEL),
    bead(22, -11, 3, SKIN),
  ];
}

/** @type {Record<string, (dress: Dress) => SVGElement[]>} */
export const COURTS = { K: king, Q: queen, J: jack };

/**
 * The whole figure in its frame, around the middle of the card.
 * @param {string} rank
 * @param {string} suit
 */
export function drawCourt(rank, suit) {
  const half = () => [
    svg("g", { stroke: INK, "stroke-width": 0.55, "stroke-linejoin": "round" }, ...COURTS[rank](DRESS[suit])),
    drawPip(suit, -21.5, -45, 12),
  ];
  return svg(
    "g",
    {},
    svg("rect", { x: -29, y: -54, width: 58, height: 108, rx: 2, fill: "#fbf1d5", stroke: INK, "stroke-width": 0.6 }),
    ...bothWaysUp(half),
    svg("path", { d: "M-28.5-2h57v4h-57z", fill: GOLD, stroke: INK, "stroke-width": 0.55 }),
    svg("path", { d: "M-26 0h54", stroke: DRESS[suit].trim, "stroke-width": 1.6, "stroke-dasharray": "2 3" }),
  );
}
