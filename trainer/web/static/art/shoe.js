/** What the dealer deals from: a shoe, or a deck held in the hand. */

import { range, svg } from "../dom.js";
import { BACK_COLOUR } from "./cards.js";
import { wobble } from "./chance.js";
import { between, CARD, drawPile, Viewpoint } from "./perspective.js";

/** @import { Point } from "./perspective.js" */

const SHOE_VIEW = new Viewpoint(-38, 33);
const HAND_VIEW = new Viewpoint(-30, 36);
const CUT_CARD = "#f4cf3a";
const TALL = 52; // How high a leaning card reaches.
const LEAN = 34; // How far back its top edge is.
const WEDGE = 26; // The weight behind the last card.
const CARDS_A_LINE = 4;

/**
 * The cards lean toward the mouth, which is at z = 0.
 * @param {{ size: number, left: number, toCut: number | null }} cards `toCut` is null once the cut card is out.
 */
export function drawShoe({ size, left, toCut }) {
  const view = SHOE_VIEW;
  const [half, wall] = [CARD.length / 2, CARD.length / 2 + 4];
  // Leaning, each card takes up more of the shoe's length than its own thickness.
  const depthOf = (/** @type {number} */ cards) => cards * CARD.thickness * 1.2;
  const [end, length] = [depthOf(left), depthOf(size) + LEAN + WEDGE];
  /** @type {(from: number, to: number, y?: number) => Point[]} */
  const tops = (from, to, y = TALL) => between(half, [y, -LEAN - from], [y, -LEAN - to]);
  /** @type {(x: number) => Point[]} */
  const side = (x) => [
    [x, -4, 20],
    [x, 3, 20],
    [x, 6, 2],
    [x, TALL - 10, -LEAN + 6],
    [x, TALL - 10, -length],
    [x, -4, -length],
  ];
  /** @type {(across: number, low: number, high: number) => Point[]} */
  const front = (across, low, high) => between(across, [TALL * low, -LEAN * low], [TALL * high, -LEAN * high]);
  /** @type {(top: number, foot: number) => Point[]} The near side of what leans in the shoe, back to these depths. */
  const flank = (top, foot) => [
    [half, 0, 0],
    [half, TALL, -LEAN],
    [half, TALL, -top],
    [half, 0, -foot],
  ];
  /** @type {Point[]} */
  const shadow = [
    [-wall - 3, -6, 26],
    [wall + 9, -6, 26],
    [wall + 9, -6, -length],
    [-wall, -6, -length],
  ];
  const lacquer = { fill: "#15171b", stroke: "#b3954f", "stroke-width": 1 };
  const lines = range(Math.floor(left / CARDS_A_LINE)).map((line) => {
    const depth = depthOf(line * CARDS_A_LINE);
    return view.face(tops(depth, depth + 0.4), { fill: "#7c745c", opacity: 0.3 + 0.25 * wobble("shoe", line) });
  });
  const viewBox = view.frame([...side(-wall), ...side(wall), ...tops(0, length - LEAN)]);
  return svg(
    "svg",
    { role: "img", "aria-label": "The shoe", viewBox },
    view.face(shadow, { opacity: 0.25 }),
    view.face(between(wall, [0, 20], [0, -length]), { ...lacquer, fill: "#22262c" }),
    view.face(side(-wall), lacquer),
    view.face(between(wall, [0, -length], [TALL - 10, -length]), lacquer),
    view.face(tops(end, end + WEDGE - 4), { fill: "#3a4048" }),
    view.face(flank(LEAN + end + WEDGE - 4, LEAN + end + WEDGE - 4), { fill: "#2a2f35" }),
    view.face(flank(LEAN + end, end), { fill: "#cfc7b0" }),
    view.face(tops(0, end), { fill: "#f7f2e2" }),
    ...lines,
    toCut !== null && view.face(tops(depthOf(toCut), depthOf(toCut) + 3, TALL + 1), { fill: CUT_CARD }),
    view.face(front(wall, 0, 1.03), lacquer),
    view.face(front(half - 14, 0, 0.72), { fill: "#fbf7ea" }),
    view.face(front(half - 14, 0.08, 0.72), { fill: BACK_COLOUR }),
    view.face(between(wall, [-4, 20], [0, 20]), lacquer),
    view.face(side(wall), lacquer),
  );
}

/**
 * The cut card cannot be seen in a deck that is held.
 * @param {number} left
 */
export function drawHeldDeck(left) {
  const skin = { fill: "#d9a57c", stroke: "#a8744f", "stroke-width": 0.8 };
  const top = -left * CARD.thickness * 0.81;
  /** @type {(d: string) => SVGElement[]} */
  const finger = (d) => [
    svg("path", { d, stroke: "#a8744f", "stroke-width": 14.5, fill: "none", "stroke-linecap": "round" }),
    svg("path", { d, stroke: "#e0af87", "stroke-width": 13, fill: "none", "stroke-linecap": "round" }),
  ];
  return svg(
    "svg",
    { role: "img", "aria-label": "The deck, in the dealer's hand", viewBox: "-66 -84 152 132" },
    svg("ellipse", { cx: 8, cy: 26, rx: 60, ry: 20, opacity: 0.2 }),
    svg("path", { ...skin, d: "M34-62C20-46-14-40-24-16-30 8-6 30 22 30 48 28 60 0 58-22l8-20z" }),
    svg("path", { d: "M28-62l14-18 38 26-12 19z", fill: "#f7f4ec", stroke: "#c9c4b6" }),
    svg("path", { d: "M36-75l40-60 50 30-48 58z", fill: "#14161a" }),
    svg("circle", { cx: 64, cy: -46, r: 2.2, fill: "#d2a93f" }),
    ...drawPile(HAND_VIEW, left, "held", 0.35),
    ...[24, 29, 33, 36].flatMap((y, place) => finger(`M${15 * place - 31} ${y}q-4 ${top / 4 - 2} -2 ${top / 2 - 5}`)),
    ...finger(`M38-42Q26 ${top - 22} 2 ${top - 9}`),
  );
}
