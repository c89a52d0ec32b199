/** All that never moves on a table: the rail, the lettering, the betting circles, the rack and the sign. */

import { drawRack } from "../art/chips.js";
import { svg } from "../dom.js";

const BAND_HALF_WIDTH = 11; // Of the insurance line, in letter heights.
const LEATHER = "#0b0706 #170e0b #21140f #2c1b14 #38231a #432b20 #4b3226 #40291e #2e1c15 #1a100c".split(" ");

/**
 * A padded rail with a wooden edge, and the floor beyond it.
 * @param {Layout["rail"]} rail
 */
export function drawRail({ path, width }) {
  /** @type {(stroke: string, reach: number) => SVGElement} */
  const band = (stroke, reach) => svg("path", { d: path, fill: "none", stroke, "stroke-width": 2 * reach * width });
  const beyond = `${path}H9999V9999H-9999V-9z`;
  // Each band is a stroke along the inner edge, from the widest in, and the felt's half of it is clipped away.
  return svg(
    "g",
    {},
    ...[0.7, 0.5, 0.34, 0.2, 0.1].map((reach) => band("#00000012", reach)),
    svg("clipPath", { id: "beyond-the-felt" }, svg("path", { d: beyond })),
    svg("path", { d: beyond, class: "floor" }),
    svg(
      "g",
      { "clip-path": "url(#beyond-the-felt)" },
      ...LEATHER.map((colour, step) => band(colour, 1.1 - step * 0.09)),
      band("#7a4a25", 0.2),
      band("#d0ab5c", 0.05),
    ),
  );
}

/**
 * @param {Layout} layout
 * @param {App.Sign} sign
 */
export function drawMarkings(layout, sign) {
  return [
    ...drawPrint(layout, sign),
    ...layout.seats.map(({ spot }) => svg("circle", { class: "spot", cx: spot.x, cy: spot.y, r: layout.spot })),
    layout.rack && drawRack(layout.rack),
    layout.sign && drawSign(layout.sign, sign.limits),
  ];
}

/** @type {(layout: Layout, sign: App.Sign) => SVGElement[]} */
function drawPrint({ width, print }, sign) {
  /** @type {(drop: number, halfWidth: number) => string} A curve so many letter heights below the first line. */
  const curve = (drop, halfWidth) => {
    const [radius, turn] = [print.radius + drop * print.size, (halfWidth * print.size) / print.radius];
    const [x, y] = [radius * Math.sin(turn), print.y - print.radius + radius * Math.cos(turn)];
    return `M${width / 2 - x} ${y}A${radius} ${radius} 0 0 0 ${width / 2 + x} ${y}`;
  };
  /** @type {(name: string, words: string, drop: number, scale: number) => SVGElement[]} */
  const line = (name, words, drop, scale) => [
    svg("path", { id: `print-${name}`, d: curve(drop, 16), fill: "none" }),
    svg(
      "text",
      { class: `print ${name}`, "font-size": print.size * scale },
      svg("textPath", { href: `#print-${name}`, startOffset: "50%" }, words),
    ),
  ];
  const lines = [...line("pays", sign.pays.replace(":", " to "), 0, 1.1), ...line("dealer", sign.dealer, 1.1, 0.7)];
  if (print.lines < 3 || !sign.insurance) return lines;
  const band = [1.75, 3.15].map((drop) => svg("path", { class: "band", d: curve(drop, BAND_HALF_WIDTH) }));
  return [...lines, ...band, ...line("insurance", sign.insurance, 2.7, 0.72)];
}

/** @type {(area: Area, limits: string[]) => SVGElement} */
function drawSign({ x, y, width }, [least, most]) {
  const plate = { width: 100, height: 78 };
  return svg(
    "g",
    { class: "limits", transform: `translate(${x} ${y}) rotate(-7) scale(${width / 100})` },
    svg("rect", { ...plate, x: -47, y: -34, rx: 7, opacity: 0.3 }),
    svg("rect", { ...plate, x: -50, y: -39, rx: 6, fill: "#15171b", stroke: "#b3954f", "stroke-width": 2 }),
    svg("text", { y: -19, "font-size": 10 }, "MINIMUM"),
    svg("text", { class: "least", y: 9, "font-size": Math.min(28, 150 / least.length) }, least),
    svg("text", { y: 27, "font-size": 10 }, `UP TO ${most}`),
  );
}
