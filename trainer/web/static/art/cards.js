/** Playing cards, 100 wide and 140 tall around their centres. Each face is drawn once and then reused. */

import { html, range, svg } from "../dom.js";
import { preferences } from "../preferences.js";
import { COURTS, drawCourt } from "./courts.js";
import { bothWaysUp, drawPip, drawRank } from "./glyphs.js";

/** A card's height, in widths. */
export const CARD_HEIGHT = 1.4;
export const BACK_COLOUR = "#9c1f2e";
const SMALLEST_WITH_STANDARD_INDEX = 68;

/** @type {Record<string, string>} */
const SUIT_NAMES = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

/** @type {Record<string, { sides: number[], middle: number[] }>} The pips' heights in each column, from -1 to 1. */
const PIPS = {
  2: { sides: [], middle: [-1, 1] },
  3: { sides: [], middle: [-1, 0, 1] },
  4: { sides: [-1, 1], middle: [] },
  5: { sides: [-1, 1], middle: [0] },
  6: { sides: [-1, 0, 1], middle: [] },
  7: { sides: [-1, 0, 1], middle: [-0.5] },
  8: { sides: [-1, 0, 1], middle: [-0.5, 0.5] },
  9: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [0] },
  T: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [-2 / 3, 2 / 3] },
};

/** `picture` scales what lies between the corners. `across` and `down` must be left in view, in card widths. */
export const INDEX = {
  standard: { name: "standard", x: -39.5, top: -61, rank: 17, pip: 13, picture: 1, across: 0.27, down: 0.34 },
  large: { name: "large", x: -32, top: -59, rank: 32, pip: 23, picture: 0.58, across: 0.38, down: 0.5 },
};

const faces = svg("defs");
document.body.append(svg("svg", { class: "definitions", "aria-hidden": "true" }, faces));
const drawn = new Set();

/**
 * The user's choice of index or, left to us, whichever can be read at this width in pixels.
 * @param {number} width
 */
export function indexFor(width) {
  const isLarge = preferences.index === "auto" ? width < SMALLEST_WITH_STANDARD_INDEX : preferences.index === "large";
  return isLarge ? INDEX.large : INDEX.standard;
}

/**
 * A card that is 1em wide.
 * @param {Card} card
 * @param {Index} index
 */
export function drawCard(card, index) {
  const id = card ? `card-${card}-${index.name}` : "card-back";
  if (!drawn.has(id)) {
    drawn.add(id);
    faces.append(svg("g", { id }, ...(card ? drawFace(card[0], card[1], index) : drawBack())));
  }
  const colour = card && /[hd]$/.test(card) ? "red" : "black";
  const attributes = { class: `card ${colour}`, role: "img", "aria-label": nameOf(card), "data-card": card ?? "" };
  return html("div", attributes, svg("svg", { viewBox: "-50 -70 100 140" }, svg("use", { href: `#${id}` })));
}

/** @param {Card} card */
function nameOf(card) {
  if (!card) return "a card face down";
  const rank = RANK_NAMES[card[0]] ?? card[0];
  return card[1] ? `${rank} of ${SUIT_NAMES[card[1]]}` : rank;
}

/**
 * @param {string} rank
 * @param {string | undefined} suit A card that stands for its whole rank has none.
 * @param {Index} index
 */
function drawFace(rank, suit, index) {
  if (!suit) return [drawRank(rank, 0, -32, 64)];
  const corner = () => [
    drawRank(rank, index.x, index.top, index.rank),
    drawPip(suit, index.x, index.top + index.rank * 1.22 + index.pip / 2, index.pip),
  ];
  return [svg("g", { transform: `scale(${index.picture})` }, ...drawPicture(rank, suit)), ...bothWaysUp(corner)];
}

/** @type {(rank: string, suit: string) => SVGElement[]} */
function drawPicture(rank, suit) {
  if (rank in COURTS) return [drawCourt(rank, suit)];
  if (rank === "A") return suit === "s" ? drawAceOfSpades() : [drawPip(suit, 0, 0, 46)];
  const { sides, middle } = PIPS[rank];
  /** @type {(x: number, heights: number[]) => SVGElement[]} */
  const column = (x, heights) => heights.map((y) => drawPip(suit, x, 43 * y, 23, y > 0));
  return [...column(-18.5, sides), ...column(0, middle), ...column(18.5, sides)];
}

function drawAceOfSpades() {
  /** @type {(color: string, height: number) => SVGElement} */
  const spade = (color, height) => svg("g", { color }, drawPip("s", 0, -1, height));
  return [drawPip("s", 0, 0, 64), spade("#e5b53f", 34), spade("inherit", 26)];
}

function drawBack() {
  const ivory = { fill: "none", stroke: "#f6e7c8" };
  const diamonds = range(9).flatMap((row) =>
    range(6).map((column) => `M${13 * column - 32.5} ${13 * row - 58.5}l6.5 6.5-6.5 6.5-6.5-6.5z`),
  );
  return [
    svg("rect", { x: -44, y: -64, width: 88, height: 128, rx: 4, fill: BACK_COLOUR }),
    svg("path", { ...ivory, d: diamonds.join(""), "stroke-width": 0.8, opacity: 0.55 }),
    svg("rect", { ...ivory, x: -39.5, y: -59, width: 79, height: 118, rx: 2 }),
    svg("circle", { ...ivory, r: 19, fill: BACK_COLOUR, "stroke-width": 1.5 }),
    svg("path", { d: "M0-14Q2.5-2.5 14 0 2.5 2.5 0 14-2.5 2.5-14 0-2.5-2.5 0-14z", fill: "#e5b53f" }),
  ];
}
