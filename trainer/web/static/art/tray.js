/** The discard tray. Its walls are as tall as the whole shoe, and its stack is to scale. */

import { svg } from "../dom.js";
import { CARD, drawPile, level, Viewpoint } from "./perspective.js";

const VIEW = new Viewpoint(-24, 17);
const WIDTH = CARD.length + 8;
const DEPTH = CARD.width + 8;
const ROOM_FOR_MARKS = 50;
const MARK_SIZE = 6.4;
const ACRYLIC = { fill: "#cfeee31c", stroke: "#e6fff699", "stroke-width": 0.6 };

/**
 * @param {Pick<App.Tray, "discards" | "capacity" | "marks">} tray
 * @param {string | number} name Decides how the cards lie.
 */
export function drawTray({ discards, capacity, marks }, name = discards) {
  const [floor, rim] = [level(WIDTH, DEPTH, 0), level(WIDTH, DEPTH, capacity * CARD.thickness)];
  const [baseTop, baseFoot] = [level(WIDTH + 6, DEPTH + 6, 0), level(WIDTH + 6, DEPTH + 6, -5)];
  /** @type {(top: typeof rim, foot: typeof rim, from: number, look: Record<string, string | number>) => SVGElement} */
  const wall = (top, foot, from, look) =>
    VIEW.face([top[from], top[(from + 1) % 4], foot[(from + 1) % 4], foot[from]], look);
  const viewBox = VIEW.frame([...baseFoot, ...rim], marks.length ? ROOM_FOR_MARKS : 0);
  return svg(
    "svg",
    { class: "tray", role: "img", "aria-label": "The discard tray", viewBox },
    VIEW.face(level(WIDTH + 14, DEPTH + 16, -6), { fill: "#000", opacity: 0.22 }),
    wall(baseTop, baseFoot, 1, { fill: "#0b0d0f" }),
    wall(baseTop, baseFoot, 2, { fill: "#16191d" }),
    VIEW.face(baseTop, { fill: "#262b31", stroke: "#5b646d", "stroke-width": 0.4 }),
    wall(rim, floor, 0, ACRYLIC),
    wall(rim, floor, 3, ACRYLIC),
    ...drawPile(VIEW, discards, name, 1.5),
    wall(rim, floor, 1, ACRYLIC),
    ...drawMarks(marks),
  );
}

/** @param {App.Tray["marks"]} marks From the bottom up. */
function drawMarks(marks) {
  let lastHeight = Number.POSITIVE_INFINITY;
  return marks.flatMap(([cards, words]) => {
    const [, back, corner, front] = level(WIDTH, DEPTH, cards * CARD.thickness).map((point) => VIEW.project(point));
    // A single deck's marks are closer than their words are tall, so the words fan out.
    lastHeight = Math.min(back[1], lastHeight - MARK_SIZE);
    return [
      svg("polyline", { points: `${front} ${corner} ${back} ${back[0] + 4},${lastHeight}`, class: "tray-mark" }),
      svg("text", { x: back[0] + 6, y: lastHeight + MARK_SIZE / 3, "font-size": MARK_SIZE }, words),
    ];
  });
}
