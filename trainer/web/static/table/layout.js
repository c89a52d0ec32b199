/** Where everything stands on a table of a given size, in pixels. Seat 1 is on the right. */

import { CARD_HEIGHT } from "../art/cards.js";
import { range } from "../dom.js";

/** @type {(width: number, height: number, seats: number) => Layout} */
export function layOut(width, height, seats) {
  return width < height ? horseshoe(width, height, seats) : arc(width, height, seats);
}

/**
 * The tray brought to the middle, and clear of the number pad.
 * @param {Layout} layout
 * @returns {Layout}
 */
export function withTrayNear(layout) {
  const { width, height } = layout;
  const side = Math.min(width * 0.62, height * 0.62);
  return { ...layout, tray: { x: width / 2, y: height * 0.44, width: side, height: side } };
}

/**
 * The rail of a table with no seats, on which a drill is dealt.
 * @param {number} width
 * @param {number} height
 */
export function bareRail(width, height) {
  const [thickness, rise] = [Math.min(height * 0.05, 34), Math.min(height * 0.2, width * 0.11)];
  return railOn(radiusThrough(width, rise), width, height - thickness * 0.8, thickness);
}

/** @type {(chord: number, rise: number) => number} */
const radiusThrough = (chord, rise) => chord ** 2 / (8 * rise) + rise / 2;

/** @type {(radius: number, width: number, lowest: number, thickness: number) => Layout["rail"]} */
function railOn(radius, width, lowest, thickness) {
  const y = lowest - radius;
  return { path: `M${width / 2 - radius} ${y}A${radius} ${radius} 0 0 0 ${width / 2 + radius} ${y}`, width: thickness };
}

/** @type {typeof layOut} The seats lie on a circle around a point behind the dealer. */
function arc(width, height, count) {
  const isLow = height < 460;
  const span = Math.min(width * (isLow ? 0.85 : 0.8), height * 1.9);
  const radius = radiusThrough(span, Math.min(height * (isLow ? 0.12 : 0.22), span * 0.15));
  const step = (2 * Math.asin(span / 2 / radius)) / Math.max(count - 1, isLow ? 2.5 : 3.5);
  const spot = Math.min(height * 0.056, radius * step * 0.24);
  const thickness = height * (isLow ? 0.035 : 0.06);
  const lowest = height - thickness * 0.85;
  const centre = lowest - spot * (isLow ? 1.75 : 1.6) - radius;

  const deep = height * (isLow ? 0.43 : 0.29);
  const handsRadius = radius - spot * 1.25 - deep / 2;
  const wide = (handsRadius - deep * 0.3) * step * 0.97;
  const card = Math.min(wide / 1.7, height * (isLow ? 0.17 : 0.135));
  const seats = range(count).map((place) => {
    const turn = ((count - 1) / 2 - place) * step;
    /** @param {number} out */
    const at = (out) => ({ x: width / 2 + out * Math.sin(turn), y: centre + out * Math.cos(turn) });
    const hands = { ...at(handsRadius), width: wide, height: deep };
    return { spot: at(radius), hands, angle: (-turn * 180) / Math.PI };
  });

  const rack = isLow
    ? null
    : { x: width / 2, y: 0, width: Math.min(height * 0.46, width * 0.3), height: height * 0.065 };
  const dealerTop = rack ? rack.height + height * 0.025 : height * 0.03;
  const tall = card * CARD_HEIGHT;
  const dealerFoot = dealerTop + tall;
  const [side, aside] = [Math.min(height * 0.25, width * 0.17), span * (isLow ? 0.39 : 0.31)];
  const size = Math.min(height * (isLow ? 0.036 : 0.033), width * 0.022);
  const printY = Math.max(dealerFoot + size * 2, (dealerFoot + centre + handsRadius - deep / 2) / 2 - size * 0.5);
  return {
    width,
    height,
    card,
    spot,
    seats,
    isCramped: isLow,
    rack,
    dealer: { x: width / 2, y: (dealerTop + dealerFoot) / 2, width: 2 * aside - side * 1.35, height: tall },
    tray: { x: width / 2 - aside, y: side * 0.58, width: side, height: side },
    shoe: { x: width / 2 + aside, y: side * 0.55, width: side * 1.25, height: side * 0.9 },
    sign: isLow ? null : { x: width / 2 - span * 0.5, y: side * 0.42, width: side * 0.56, height: side * 0.46 },
    print: { y: printY, radius: printY - centre, size, lines: isLow ? 2 : 3 },
    rail: railOn(lowest - centre, width, lowest, thickness),
  };
}

/** @type {typeof layOut} On an upright screen the seats go down one side, round the foot and up the other. */
function horseshoe(width, height, count) {
  const thickness = width * 0.035;
  const spot = Math.min(width * 0.056, height * 0.036);
  const [rows, hasFootSeat] = [Math.floor(count / 2), count % 2 === 1];
  const side = Math.min(width * 0.235, height * 0.16);
  const size = Math.min(width * 0.029, height * 0.02);
  const card = Math.min(width * (rows ? 0.19 : 0.25), (height * 0.31) / (Math.ceil(count / 2) + 0.1) + 4);
  // A lone player's cards are too large for the dealer's to fit between the tray and the shoe.
  const dealerTop = rows ? height * 0.025 : side * 1.15;
  const tall = card * CARD_HEIGHT;
  const dealerFoot = dealerTop + tall;
  const printY = Math.max(dealerFoot, side * 0.95) + size * (rows ? 1.9 : 3);

  const [top, foot] = [printY + size * 1.9, height - thickness];
  const footSpot = hasFootSeat ? spot * 2.7 : spot;
  const deep = (foot - top - footSpot) / (rows + Number(hasFootSeat));
  const spotX = thickness * 0.5 + spot * 1.3;
  const wide = width / 2 - spotX - spot * 1.45;
  const seats = range(count).map((place) => {
    const row = Math.min(place, count - 1 - place);
    const y = top + deep * (row + 0.5);
    if (row === rows) {
      const hands = { x: width / 2, y, width: width * 0.74, height: deep * 0.96 };
      return { spot: { x: width / 2, y: foot - spot * 1.65 }, hands, angle: 0 };
    }
    const at = (/** @type {number} */ x) => (place === row ? width - x : x);
    const hands = { x: at(spotX + spot * 1.2 + wide / 2), y, width: wide, height: deep * 0.94 };
    return { spot: { x: at(spotX), y }, hands, angle: place === row ? -3 : 3 };
  });

  const [edge, bend] = [thickness * 0.4, hasFootSeat ? Math.min(width * 0.42, deep + footSpot) : width * 0.16];
  const corner = `A${bend} ${bend} 0 0 0`;
  return {
    width,
    height,
    card,
    spot,
    seats,
    isCramped: false,
    rack: null,
    sign: null,
    dealer: { x: width / 2, y: (dealerTop + dealerFoot) / 2, width: width - side * (rows ? 2.3 : 0.5), height: tall },
    tray: { x: edge + side * 0.56, y: side * 0.62, width: side * 0.95, height: side * 1.05 },
    shoe: { x: width - edge - side * 0.57, y: side * 0.58, width: side * 1.05, height: side * 0.9 },
    print: { y: printY, radius: width * 1.3, size, lines: 2 },
    rail: {
      path: `M${edge} -9V${foot - bend}${corner} ${edge + bend} ${foot}H${width - edge - bend}${corner} ${width - edge} ${foot - bend}V-9`,
      width: thickness * 1.3,
    },
  };
}
