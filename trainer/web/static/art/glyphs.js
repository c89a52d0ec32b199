/** The deck's own ranks and suits, so that no card depends on a font. */

import { svg } from "../dom.js";

/** @type {Record<string, string>} Strokes in a box 12 wide and 20 tall. */
const RANKS = {
  A: "M0 20L6 0l6 20M2.2 13.8h7.6",
  2: "M.8 5C.8-1.5 11.5-1.7 11.5 5.2 11.5 10 1 13 .5 20H12",
  3: "M1 0h10L5 7.8C13.5 7 14 20 5.8 20 3 20 1.2 18.8.3 16.8",
  4: "M9 20V0L0 14.5h12.5",
  5: "M11 0H2L1 8.8C5 6 12 7 12 13.4 12 21 3 21.8.3 17",
  6: "M9.5.2C4 0 .3 5 .3 13.5.3 22.2 12 22.2 12 13.7 12 5.8 1.5 6 .4 13",
  7: "M.3 0H12C8 6 5.2 12 4.5 20",
  8: "M6 9C-.8 9-.8 0 6 0s6.8 9 0 9c-8 0-8 11 0 11s8-11 0-11",
  9: "M2.5 19.8C8 20 11.7 15 11.7 6.5 11.7-2.2 0-2.2 0 6.3 0 14.2 10.5 14 11.6 7",
  T: "M-.8 0v20M8.9 0C6 0 4.7 2.5 4.7 5.5v9c0 3 1.3 5.5 4.2 5.5s4.2-2.5 4.2-5.5v-9c0-3-1.3-5.5-4.2-5.5z",
  J: "M5 0h7M9.5 0v14.5c0 7.3-9 7.3-9 .5",
  Q: "M6 0C2 0 0 2.7 0 6.5v7C0 17.3 2 20 6 20s6-2.7 6-6.5v-7C12 2.7 10 0 6 0zM6.5 14l6.3 7.3",
  K: "M1 0v20M11.5 0L1 12.5M5 8.5L12 20",
};

/** @type {Record<string, string>} Shapes about 20 tall, around their centres. */
const SUITS = {
  s: "M0-10.5C2.5-5.8 9-2.6 9 2.6c0 5 -6 6.2-8.2 2.4C1 7.5 1.8 9.2 3.5 10.5h-7C-1.8 9.2-1 7.5-.8 5-3 8.8-9 7.6-9 2.6c0-5.2 6.5-8.4 9-13.1z",
  h: "M0 10.3C-2.5 5.5-9.5.8-9.5-4.5c0-6.3 8-7.5 9.5-1.2 1.5-6.3 9.5-5.1 9.5 1.2C9.5.8 2.5 5.5 0 10.3z",
  d: "M0-11Q3.5-4.8 8.3 0 3.5 4.8 0 11-3.5 4.8-8.3 0-3.5-4.8 0-11z",
  c: "M-2.6-1.7a4.7 4.7 0 1 1 5.2 0A4.7 4.7 0 1 1 .8 4.2C1 7 1.8 9.2 3.5 10.5h-7C-1.8 9.2-1 7-.8 4.2a4.7 4.7 0 1 1-1.8-5.9z",
};

/**
 * @param {string} rank
 * @param {number} x Its middle.
 * @param {number} top
 * @param {number} height
 */
export function drawRank(rank, x, top, height) {
  return svg("path", {
    d: RANKS[rank],
    transform: `translate(${x} ${top}) scale(${height / 20}) translate(-6 0)`,
    fill: "none",
    stroke: "currentColor",
    "stroke-width": 3.2,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} height
 */
export function drawPip(suit, x, y, height, isUpsideDown = false) {
  const transform = `translate(${x} ${y}) rotate(${isUpsideDown ? 180 : 0}) scale(${height / 21})`;
  return svg("path", { d: SUITS[suit], transform, fill: "currentColor" });
}

/** @param {() => SVGElement[]} draw */
export function bothWaysUp(draw) {
  return [0, 180].map((angle) => svg("g", { transform: `rotate(${angle})` }, ...draw()));
}
