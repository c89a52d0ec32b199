/** A felt, drawn on a table: the cards, each box's chips and words, the tray and the shoe. */

import { indexFor } from "../art/cards.js";
import { drawStack } from "../art/chips.js";
import { drawHeldDeck, drawShoe } from "../art/shoe.js";
import { drawTray } from "../art/tray.js";
import { classes, fill, html, range, setStyle } from "../dom.js";
import { money, signedMoney } from "../spelling.js";
import { DealtCards } from "./dealing.js";
import { dealerSpread, packHands } from "./hands.js";

/** @import { Wanted } from "./dealing.js" */

const DEALER = 0;
/** The share of a seat's width that a hand of two cards leaves empty. */
const SPARE_WIDTH = 0.17;

/**
 * Something centred on a point of the table.
 * @param {string} name
 * @param {{ x: number, y: number }} point
 * @param {Child[]} children
 */
function pinned(name, { x, y }, ...children) {
  return html("div", { class: `pinned ${name}`, style: { left: `${x}px`, top: `${y}px` } }, ...children);
}

export class Table {
  #cards = new DealtCards();
  #tray = html("div", "pinned fixture");
  #shoe = html("div", "pinned fixture");
  #chips = html("div");
  /** @type {Map<string, HTMLElement>} By all that each shows, since chips are slow to draw and seldom change. */
  #bets = new Map();
  #labels = html("div", "labels");
  element = html("div", "table", this.#tray, this.#shoe, this.#chips, this.#cards.element, this.#labels);

  /**
   * @param {App.Felt} felt
   * @param {Layout} layout
   * @param {number} ms For which the cards may move.
   */
  show(felt, layout, ms) {
    const { opening, dealt, discards } = felt;
    const left = opening.size - dealt;
    setStyle(this.element, { "--spot": `${layout.spot}px`, "--card": `${layout.card}px` });
    showFixture(this.#tray, layout.tray, [opening.shoe, discards], () =>
      drawTray({ discards, capacity: opening.size, marks: [] }, opening.shoe),
    );
    showFixture(this.#shoe, layout.shoe, [left, felt.cut_card_out, opening.hand_held], () =>
      opening.hand_held
        ? drawHeldDeck(left)
        : drawShoe({ size: opening.size, left, toCut: felt.cut_card_out ? null : Math.max(opening.cut - dealt, 0) }),
    );
    const seats = range(opening.seats).map((place) => place + 1);
    const boxes = [dealerHand(felt, layout), ...seats.map((seat) => handsAt(seat, felt, layout))];
    const cards = boxes.flatMap((box) => box.cards);
    this.#cards.show(cards, layout, ms);
    this.#showBets(seats, felt, layout);
    fill(
      this.#labels,
      ...boxes.flatMap((box) => box.labels),
      felt.cut_card_out &&
        pinned("cut-card", { x: layout.shoe.x, y: layout.shoe.y + layout.shoe.height * 0.6 }, "Last round"),
      felt.words && pinned("speech", { x: layout.width / 2, y: layout.print.y }, felt.words),
    );
  }

  /** @type {(seats: number[], felt: App.Felt, layout: Layout) => void} */
  #showBets(seats, felt, layout) {
    const stale = this.#bets;
    this.#bets = new Map();
    for (const seat of seats) {
      const box = felt.boxes[seat];
      const chips = box && [box.yours, box.bet, box.behind, box.insured, box.net, stakesOn(box)];
      const shown = JSON.stringify([layout.seats[seat - 1].spot, felt.opening.yours.includes(seat), chips]);
      this.#bets.set(shown, stale.get(shown) ?? this.#chips.appendChild(drawBet(seat, felt, layout)));
      stale.delete(shown);
    }
    for (const bet of stale.values()) bet.remove();
  }
}

/**
 * A drawing of hundreds of cards, which is redrawn only when the facts that it shows have changed.
 * @type {(fixture: HTMLElement, area: Area, facts: unknown[], draw: () => Element) => void}
 */
function showFixture(fixture, { x, y, width, height }, facts, draw) {
  setStyle(fixture, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  if (fixture.dataset.shown !== facts.join()) fill(fixture, draw());
  fixture.dataset.shown = facts.join();
}

/** @type {(felt: App.Felt, layout: Layout) => { cards: Wanted[], labels: Child[] }} */
function dealerHand(felt, { dealer, card: size }) {
  const { cards, total } = felt.boxes[DEALER].hands[0];
  const { places } = dealerSpread(cards, dealer.width / size, `${felt.opening.number}`);
  return {
    cards: cards.map((card, place) => {
      const pose = { x: dealer.x + places[place].x * size, y: dealer.y, angle: places[place].angle, scale: 1 };
      return { seat: DEALER, hand: 0, place, card, pose, layer: card ? place + 1 : 0, index: indexFor(size) };
    }),
    labels: [felt.shows_totals && total && pinned("total", { x: dealer.x, y: dealer.y + dealer.height / 2 }, total)],
  };
}

/** @type {(seat: number, felt: App.Felt, layout: Layout) => { cards: Wanted[], labels: Child[] }} */
function handsAt(seat, felt, { seats, isCramped, card: size }) {
  const box = felt.boxes[seat];
  if (!box) return { cards: [], labels: [] };
  const { hands: area, angle } = seats[seat - 1];
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  /** @type {(x: number, y: number) => { x: number, y: number }} From card widths in the seat's own frame. */
  const onTable = (x, y) => ({ x: area.x + size * (x * cos - y * sin), y: area.y + size * (x * sin + y * cos) });
  const index = indexFor(box.hands.length > 2 ? size / 2 : size);
  const width = (area.width / size) * (isCramped ? widening(seat, felt) : 1);
  const room = { width, height: area.height / size, index, name: `${felt.opening.number}/${seat}` };
  const packed = packHands(box.hands, room);

  const cards = box.hands.flatMap((held, hand) =>
    held.cards.map((card, place) => {
      const { x, y, scale, spread } = packed[hand];
      const at = spread.places[place];
      const pose = { ...onTable(x + at.x * scale, y + at.y * scale), angle: angle + at.angle, scale };
      return { seat, hand, place, card, pose, layer: place + 1, index };
    }),
  );
  const labels = box.hands.flatMap((held, hand) => {
    const { x, y, scale, spread } = packed[hand];
    if (held.swept) return [pinned("swept", onTable(x, y), held.swept)];
    const isTurn = felt.turn?.[0] === seat && felt.turn[1] === hand;
    const words = [isTurn && box.said.replace("-", " "), felt.shows_totals && held.total].filter(Boolean).join(" · ");
    const foot = onTable(x, y + (spread.height / 2) * scale);
    if (!held.cards.length || !(words || isTurn)) return [];
    return [pinned(classes("total", isTurn && "turn", isTurn && box.yours && "yours"), foot, words)];
  });
  return { cards, labels };
}

/**
 * A box that has split takes the spare width of its neighbours, unless one of them has split too.
 * @param {number} seat
 * @param {App.Felt} felt
 */
function widening(seat, { boxes }) {
  const hasSplit = (/** @type {number} */ at) => boxes[at]?.hands.length > 1;
  const takes = (/** @type {number} */ at) => hasSplit(at) && !hasSplit(at - 1) && !hasSplit(at + 1);
  if (takes(seat)) return 1 + SPARE_WIDTH;
  return takes(seat - 1) || takes(seat + 1) ? 1 - SPARE_WIDTH : 1;
}

/** @param {App.Box} box */
function stakesOn({ hands }) {
  return hands.length + hands.filter((held) => held.doubled).length;
}

/** @type {(seat: number, felt: App.Felt, layout: Layout) => HTMLElement} */
function drawBet(seat, felt, layout) {
  const box = felt.boxes[seat];
  const { spot } = layout.seats[seat - 1];
  if (!box) {
    const isKept = felt.opening.yours.includes(seat);
    return pinned(classes("bet", isKept && "yours"), spot, html("span", "vacant", isKept ? "You" : seat));
  }
  const stakes = stakesOn(box);
  const isPaid = box.net !== null;
  // With a bet behind, `net` is that bet's, so nothing is known of the box's own chips.
  const net = box.net ?? 0;
  const stacks = net < 0 ? [] : [...range(stakes).map(() => box.bet), ...(net > 0 && !box.behind ? [net] : [])];
  const amount = money(box.bet) + (stakes > 1 ? `×${stakes}` : "");
  const result = net ? signedMoney(net) : "Push";
  const words = isPaid ? result : (box.yours && stakes < 2 ? "You " : "") + amount;
  const notes = [box.insured && "insured", box.behind > 0 && `you ${money(box.behind)}`].filter(Boolean).join(", ");
  const drawn = stacks.map((each, place) => drawStack(each, `${seat}/${place}`));
  const label = `Seat ${seat}${box.yours ? ", yours" : ""}`;
  const bet = pinned(
    classes("bet", (box.yours || box.behind > 0) && "yours"),
    spot,
    html("div", { class: "stacks", style: { "--stacks": stacks.length } }, ...drawn),
    html("span", classes("amount", isPaid && "paid", words.length > 8 && "long"), words),
    notes && html("span", "notes", notes),
  );
  bet.dataset.seat = String(seat);
  return Object.assign(bet, { role: "group", ariaLabel: label });
}
