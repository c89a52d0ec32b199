/** Chips, in the colours that most casinos use. */

import { svg } from "../dom.js";
import { wobble } from "./chance.js";

const TALLEST_STACK = 12;
const THICKNESS = 4.4;

/** From the largest. */
export const CHIPS = [
  { value: 5000, colour: "#7a4a2b", spots: "#f7f1e1" },
  { value: 1000, colour: "#e9b730", spots: "#5a3d0c" },
  { value: 500, colour: "#6f42a8", spots: "#f7f1e1" },
  { value: 100, colour: "#24262d", spots: "#f7f1e1" },
  { value: 25, colour: "#1fa05c", spots: "#f7f1e1" },
  { value: 5, colour: "#cf2c36", spots: "#f7f1e1" },
  { value: 1, colour: "#efeadb", spots: "#2f5ea8" },
  { value: 0.5, colour: "#b9c0c7", spots: "#8b939b" },
];

/**
 * The fewest chips that come to an amount, the largest at the bottom. The label beside them is the exact figure.
 * @param {number} amount
 */
function chipsFor(amount) {
  const stack = [];
  let left = amount;
  for (const chip of CHIPS) {
    for (; left >= chip.value && stack.length < TALLEST_STACK; left -= chip.value) stack.push(chip);
  }
  return stack;
}

/**
 * A stack that is 1em wide, and rises out of its box.
 * @param {number} amount
 * @param {string | number} name Decides how it leans.
 */
export function drawStack(amount, name) {
  const chips = chipsFor(amount).map((chip, level) => {
    const transform = `translate(${1.1 * wobble(name, level)} ${-THICKNESS * level})`;
    return svg("g", { transform }, ...drawChip(chip, 12 * wobble(level, name)));
  });
  const shadow = svg("ellipse", { cx: 1.5, cy: 6.5, rx: 21.5, ry: 16.5, fill: "#000", opacity: 0.3 });
  return svg("svg", { class: "stack", viewBox: "-20 -18 40 40", "aria-hidden": "true" }, shadow, ...chips);
}

/** @type {(chip: typeof CHIPS[0], turn: number) => SVGElement[]} */
function drawChip({ colour, spots }, turn) {
  const edge = `M-20 0v${THICKNESS}a20 15 0 0 0 40 0V0z`;
  const spotted = { fill: "none", stroke: spots, pathLength: 120, "stroke-dashoffset": turn };
  return [
    svg("path", { d: edge, fill: colour }),
    svg("ellipse", { ...spotted, cy: 2, rx: 18.4, ry: 15, "stroke-width": 3.2, "stroke-dasharray": "7 13" }),
    svg("path", { d: edge, fill: "#000", opacity: 0.28, stroke: "#000", "stroke-width": 0.6 }),
    svg(
      "g",
      { transform: "scale(1 .75)" },
      svg("circle", { r: 20, fill: colour, stroke: "#fff4", "stroke-width": 0.6 }),
      svg("circle", { ...spotted, r: 17.5, "stroke-width": 4.8, "stroke-dasharray": "7 13" }),
      svg("circle", { r: 11.5, fill: "#f7f1e1" }),
      svg("circle", { r: 8.5, fill: "none", stroke: colour, "stroke-width": 1.3 }),
      svg("path", { d: "M0-5.5Q1-1 5.5 0 1 1 0 5.5-1 1-5.5 0-1-1 0-5.5z", fill: colour }),
    ),
  ];
}

/** @param {Area} area The dealer's rack, seen from above. */
export function drawRack({ x, width, height }) {
  const rows = [6, 5, 5, 4, 3, 2, 3, 4, 4, 5].map((place) => CHIPS[place]);
  const across = width / (rows.length + 0.5);
  const rolls = rows.flatMap(({ colour, spots }, row) => {
    const [middle, length] = [x + across * (row + 0.5 - rows.length / 2), height * (0.74 + 0.14 * wobble("rack", row))];
    /** @type {(stroke: string, share: number, dashes?: string) => SVGElement} */
    const roll = (stroke, share, dashes) =>
      svg("path", { d: `M${middle} 0v${length}`, stroke, "stroke-width": across * share, "stroke-dasharray": dashes });
    const chip = across / 8;
    return [
      roll(colour, 0.86),
      roll(spots, 0.2, `${chip} ${chip * (2 + (row % 2))}`),
      roll("#0006", 0.86, `${chip * 0.2} ${chip * 0.8}`),
      svg("rect", { x: middle - across * 0.43, width: across * 0.86, height: length, fill: "url(#roundness)" }),
    ];
  });
  const stops = ["#000a", "#fff3", "#0000", "#000b"].map((colour, place) =>
    svg("stop", { offset: place / 3, "stop-color": colour }),
  );
  const tray = { x: x - width / 2, y: -12, width, height: height + 12, rx: across / 3 };
  const base = svg("rect", { ...tray, fill: "#0d0f11", stroke: "#a98c48", "stroke-width": 2 });
  return svg("g", {}, svg("linearGradient", { id: "roundness" }, ...stops), base, ...rolls);
}
