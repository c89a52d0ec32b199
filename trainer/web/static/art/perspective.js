/** Solid things as a seated player sees them. Lengths are in millimetres: x to the right, y up, z toward the eye. */

import { range, svg } from "../dom.js";
import { BACK_COLOUR } from "./cards.js";
import { wobble } from "./chance.js";

/** A poker-size casino card. */
export const CARD = { width: 63, length: 88, thickness: 0.3 };
const EYE_DISTANCE = 650;
const EDGES = ["#fbf7ea", "#efe9d6", "#e2dbc6", "#c9c1aa"];

/** @typedef {[number, number, number]} Point */

export class Viewpoint {
  /**
   * @param {number} turn Degrees by which the thing is turned from facing the eye.
   * @param {number} tilt Degrees by which the eye looks down.
   */
  constructor(turn, tilt) {
    this.turn = (turn * Math.PI) / 180;
    this.tilt = (tilt * Math.PI) / 180;
  }

  /** @param {Point} point */
  project([x, y, z]) {
    const across = x * Math.cos(this.turn) + z * Math.sin(this.turn);
    const near = z * Math.cos(this.turn) - x * Math.sin(this.turn);
    const scale = EYE_DISTANCE / (EYE_DISTANCE - near * Math.cos(this.tilt) - y * Math.sin(this.tilt));
    return [across * scale, (near * Math.sin(this.tilt) - y * Math.cos(this.tilt)) * scale];
  }

  /** @type {(corners: Point[], look: Record<string, string | number>) => SVGElement} */
  face(corners, look) {
    const points = corners.flatMap((corner) => this.project(corner)).map((each) => each.toFixed(2));
    return svg("polygon", { points: points.join(" "), "stroke-linejoin": "round", ...look });
  }

  /**
   * The `viewBox` that holds these points.
   * @param {Point[]} points
   */
  frame(points, marginRight = 0) {
    const seen = points.map((point) => this.project(point));
    const [left, top] = [0, 1].map((axis) => Math.min(...seen.map((point) => point[axis])) - 2);
    const [right, bottom] = [0, 1].map((axis) => Math.max(...seen.map((point) => point[axis])) + 2);
    return `${left} ${top} ${right - left + marginRight} ${bottom - top}`;
  }
}

/** @type {(half: number, ...edges: [y: number, z: number][]) => Point[]} Between two edges that run across. */
export function between(half, [y, z], [otherY, otherZ]) {
  return [
    [-half, y, z],
    [half, y, z],
    [half, otherY, otherZ],
    [-half, otherY, otherZ],
  ];
}

/** @type {(width: number, depth: number, y: number) => Point[]} Back left, back right, front right and front left. */
export const level = (width, depth, y) => between(width / 2, [y, -depth / 2], [y, depth / 2]);

/**
 * Cards face down, each drawn at its true thickness. They go in by handfuls, and no two handfuls lie square.
 * @param {Viewpoint} view
 * @param {number} cards
 * @param {string | number} name Decides how they lie.
 * @param {number} untidiness Millimetres by which a handful may be out of line.
 */
export function drawPile(view, cards, name, untidiness) {
  let handful = 0;
  /** @type {(height: number, inset?: number) => Point[]} */
  const corners = (height, inset = 0) => {
    const [slip, twist] = [untidiness * wobble(name, handful, "x"), 0.016 * untidiness * wobble(name, handful, "turn")];
    const push = untidiness * (wobble(name, handful, "z") + 0.25 * wobble(name, height));
    const square = level(CARD.length - inset, CARD.width - inset, height * CARD.thickness);
    return square.map(([x, y, z]) => [x + slip + z * twist, y, z + push - x * twist]);
  };
  const pile = range(cards).map((card) => {
    const isNewHandful = wobble(name, card, "gap") > 0.8;
    handful += Number(isNewHandful);
    const shade = isNewHandful ? 3 : Math.floor(Math.abs(wobble(name, card, "edge")) * 2.6);
    return view.face(corners(card + 1), { fill: EDGES[shade] });
  });
  if (!cards) return pile;
  // The side that is turned from the light.
  const [top, foot] = [corners(cards), level(CARD.length, CARD.width, 0)];
  const [back, front] = view.turn > 0 ? [0, 3] : [1, 2];
  return [
    ...pile,
    view.face([top[back], top[front], foot[front], foot[back]], { fill: "#2b2410", opacity: 0.2 }),
    view.face(top, { fill: EDGES[0] }),
    view.face(corners(cards, 7), { fill: BACK_COLOUR }),
    view.face(corners(cards, 14), { fill: "none", stroke: "#f6e7c8", "stroke-width": 0.5 }),
  ];
}
