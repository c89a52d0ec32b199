/** How the cards of a hand lie, and how a box's hands share its room. Lengths are in card widths. */

import { CARD_HEIGHT } from "../art/cards.js";
import { wobble } from "../art/chance.js";
import { range } from "../dom.js";

/** @typedef {{ x: number, y: number, angle: number }} Place A card's centre, and its turn in degrees. */
/** @typedef {{ places: Place[], width: number, height: number }} Spread Its places are around its own centre. */

const ASKEW_DEGREES = 3.5;
const RISE = 0.16;
const GAP = 0.15;

/**
 * Each card covers the last but for its index. It climbs toward the dealer or, where there is no width, runs down.
 * @param {number} cards
 * @param {{ index: Index, name: string, doubled?: boolean, runsDown?: boolean }} how `name` decides the untidiness.
 * @returns {Spread}
 */
export function spread(cards, { index, name, doubled = false, runsDown = false }) {
  const [across, down] = runsDown ? [0.05, index.down] : [index.across + 0.03, -RISE];
  const overhang = (CARD_HEIGHT - 1) / 2;
  const boxes = range(cards).map((place) => {
    const isSideways = doubled && place === 2;
    const [halfWidth, halfHeight] = isSideways ? [CARD_HEIGHT / 2, 0.5] : [0.5, CARD_HEIGHT / 2];
    // A sideways card's near edge goes where an upright one's would.
    const [shiftX, shiftY] = runsDown ? [0, -overhang] : [overhang, 0];
    const x = place * across + (isSideways ? shiftX : 0);
    const y = place * down + (isSideways ? shiftY : 0);
    return { x, y, halfWidth, halfHeight, angle: (isSideways ? -90 : 0) + ASKEW_DEGREES * wobble(name, place) };
  });
  const left = Math.min(...boxes.map((box) => box.x - box.halfWidth));
  const right = Math.max(...boxes.map((box) => box.x + box.halfWidth));
  const top = Math.min(...boxes.map((box) => box.y - box.halfHeight));
  const bottom = Math.max(...boxes.map((box) => box.y + box.halfHeight));
  const places = boxes.map(({ x, y, angle }) => ({ x: x - (left + right) / 2, y: y - (top + bottom) / 2, angle }));
  return { places, width: right - left, height: bottom - top };
}

/**
 * The dealer's cards lie side by side, with the hole card tucked under the upcard until it is turned.
 * @param {Card[]} cards
 * @param {number} room
 * @param {string} name
 * @returns {Spread}
 */
export function dealerSpread(cards, room, name) {
  const step = cards.includes(null) ? 0.42 : Math.min(1.07, (room - 1) / Math.max(cards.length - 1, 1));
  const width = 1 + step * (cards.length - 1);
  const places = cards.map((_, place) => ({ x: place * step + 0.5 - width / 2, y: 0, angle: 2 * wobble(name, place) }));
  return { places, width, height: CARD_HEIGHT };
}

/**
 * Of every grid and both ways of spreading, the one that leaves the cards largest. The first hand is on the right.
 * @param {App.FeltHand[]} hands
 * @param {{ width: number, height: number, index: Index, name: string }} room
 * @returns {{ x: number, y: number, scale: number, spread: Spread }[]} Around the room's centre.
 */
export function packHands(hands, { width, height, index, name }) {
  const packings = range(hands.length).flatMap((fewerColumns) =>
    [false, true].map((runsDown) => {
      const columns = hands.length - fewerColumns;
      const rows = Math.ceil(hands.length / columns);
      // Room is kept for a second card, so that dealing it moves nothing.
      const spreads = hands.map(({ cards, doubled }, hand) =>
        spread(Math.max(cards.length, 2), { index, name: `${name}/${hand}`, doubled, runsDown }),
      );
      const lines = range(rows).map((row) => spreads.slice(row * columns, (row + 1) * columns));
      const widths = lines.map((line) => line.reduce((sum, each) => sum + each.width + GAP, -GAP));
      const heights = lines.map((line) => Math.max(...line.map((each) => each.height)));
      const tall = heights.reduce((sum, each) => sum + each + GAP, -GAP);
      const scale = Math.min(1, width / Math.max(...widths), height / tall);
      // A casino's way is worth keeping at a small cost in size.
      return { lines, widths, heights, tall, scale, merit: scale * (runsDown ? 0.88 : 1) };
    }),
  );
  const { lines, widths, heights, tall, scale } = packings.reduce((best, each) =>
    each.merit > best.merit ? each : best,
  );
  let top = -tall / 2;
  return lines.flatMap((line, row) => {
    const y = top + heights[row] / 2;
    let right = widths[row] / 2;
    top += heights[row] + GAP;
    return line.map((each) => {
      const x = right - each.width / 2;
      right -= each.width + GAP;
      return { x: x * scale, y: y * scale, scale, spread: each };
    });
  });
}
