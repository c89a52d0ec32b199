/** What a drill lays on the felt. The style sheet sizes the cards from `--across` and `--down`, in card widths. */

import { CARD_HEIGHT, drawCard, indexFor } from "../art/cards.js";
import { wobble } from "../art/chance.js";
import { drawTray } from "../art/tray.js";
import { classes, html } from "../dom.js";
import { dealerSpread, spread } from "../table/hands.js";

/** @import { Place } from "../table/hands.js" */

const LABEL_HEIGHT = 0.35;
const GAP = 0.35;

/** A drill's cards are about a quarter of the screen wide, so even a phone has room for a casino's own index. */
export function drillIndex() {
  return indexFor(Math.min(innerWidth, innerHeight) / 4);
}

/** @type {(card: Card, place: Place, index: Index) => HTMLElement} One that is face down goes under the others. */
function laid(card, { x, y, angle }, index) {
  const style = { transform: `translate(${x}em, ${y}em) rotate(${angle}deg)`, "z-index": card ? 1 : 0 };
  return html("div", { class: "lying", style }, drawCard(card, index));
}

/**
 * @param {Omit<App.Group, "type">} group
 * @param {Index} index
 */
export function drawGroup({ label, cards: shown, face_down }, index, isDealer = false) {
  /** @type {Card[]} */
  const cards = [...shown, ...Array(face_down).fill(null)];
  const name = shown.join();
  const { places, width, height } = isDealer ? dealerSpread(cards, 3.6, name) : spread(cards.length, { index, name });
  const lying = cards.map((card, place) => laid(card, places[place], index));
  const hand = html("div", { class: "hand", style: { width: `${width}em`, height: `${height}em` } }, ...lying);
  const element = html("figure", "group", hand, label && html("figcaption", {}, label));
  return { element, width, height: height + (label ? LABEL_HEIGHT : 0) };
}

/**
 * @param {App.Scene} scene
 * @param {(place: number, event: Event) => void} [choose] Hears a tap on one of a worded question's options.
 * @returns {HTMLElement}
 */
export function drawScene(scene, choose) {
  if (scene.words) return drawOptions(scene, choose);
  const figures = scene.figures.map(([label, value]) =>
    html("div", {}, html("dt", "eyebrow", label), html("dd", {}, value)),
  );
  const hasCards = Boolean(scene.dealer) || scene.hands.length > 0;
  const things = [
    hasCards && drawHands(scene),
    figures.length > 0 && html("dl", "figures", ...figures),
    scene.tray && html("div", "tray-holder", drawTray(scene.tray)),
  ];
  const note = scene.note && html("p", "note", ...scene.note.split(/ {2,}/).map((part) => html("span", {}, part)));
  return html("div", "scene", html("div", classes("things", hasCards && "with-cards"), ...things), note);
}

/** @param {App.Scene} scene */
export function isBare({ dealer, hands, tray, figures, note, words }) {
  return !(dealer || hands.length || tray || figures.length || note || words);
}

/** @param {App.Scene} scene */
function drawHands({ dealer, hands }) {
  const top = dealer && drawGroup(dealer, drillIndex(), true);
  const groups = hands.map((group) => drawGroup(group, drillIndex()));
  const width = groups.reduce((sum, group) => sum + group.width + GAP, 0);
  const height = Math.max(0, ...groups.map((group) => group.height + GAP));
  const [topWidth, topHeight] = top ? [top.width + GAP, top.height + GAP] : [0, 0];
  const style = {
    "--across": Math.max(width, topWidth),
    "--down": height + topHeight,
    "--across-in-a-row": width + topWidth + GAP,
    "--down-in-a-row": Math.max(height, topHeight),
  };
  const yours = groups.length > 0 && html("div", "your-hands", ...groups.map((group) => group.element));
  return html("div", "card-room", html("div", { class: "hands", style }, top?.element, yours));
}

/** @type {typeof drawScene} */
function drawOptions({ words, options }, choose) {
  const buttons = options.map((option, place) => {
    const onclick = (/** @type {Event} */ event) => choose?.(place, event);
    return html("button", { type: "button", disabled: !choose, onclick }, html("b", {}, place + 1), option);
  });
  return html("div", "worded", html("div", {}, html("h2", {}, words), ...buttons));
}

/**
 * Each flash lands in another place than the last, so that two equal cards in a row look like two.
 * @param {App.Flash} flash
 * @param {number} number
 * @param {boolean} scattered
 * @returns {HTMLElement}
 */
export function drawFlash(flash, number, scattered) {
  const cards = drawFlashedCards(flash, number, scattered);
  if (!flash.side) return cards;
  const tables = ["left", "right"].map((side) =>
    html("div", {}, html("p", "eyebrow", `Table on the ${side}`), side === flash.side && cards),
  );
  return html("div", "two-tables", ...tables);
}

/** @type {typeof drawFlash} */
function drawFlashedCards({ cards, caption }, number, scattered) {
  const index = drillIndex();
  const { places, width, height } = spread(Math.max(cards.length, 1), { index, name: `${number}` });
  const lean = number % 2 ? 1 : -1;
  const [roamX, roamY, turn] = scattered ? [0.75, 0.55, 22] : [0.16, 0.05, 5];
  const x = lean * roamX * (0.75 + 0.25 * wobble(number, "x"));
  const transform = `translate(${x}em, ${roamY * wobble(number, "y")}em) rotate(${turn * wobble(number, "turn")}deg)`;
  // The size is that for two cards at least, so that it does not jump from one flash to the next.
  const style = {
    "--across": Math.max(width, 1.5) + 2 * roamX + GAP,
    "--down": Math.max(height, CARD_HEIGHT + 0.2) + 2 * roamY + GAP,
  };
  const lying = cards.map((card, place) => laid(card, places[place], index));
  const hands = html("div", { class: "hands", style }, html("div", { class: "hand", style: { transform } }, ...lying));
  const room = cards.length > 0 && html("div", "card-room", hands);
  return html("div", "scene flash", room, caption && html("p", "caption accent", caption));
}

/** @param {string} words */
export function drawWords(words) {
  return html("div", "scene", html("p", "announcement", words));
}
