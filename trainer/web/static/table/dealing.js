/** The cards on the table, and their moves: out of the shoe, over, apart, and away to the tray. */

import { drawCard } from "../art/cards.js";
import { html, setStyle } from "../dom.js";

/** @typedef {{ x: number, y: number, angle: number, scale: number }} Pose */
/** @typedef {{ seat: number, hand: number, place: number, card: Card, pose: Pose, layer: number, index: Index }} Wanted */
/** @typedef {Wanted & { element: HTMLElement }} Lying */

const EASE_OUT = "cubic-bezier(.15, .75, .3, 1)";

/** @type {((lying: Lying, wanted: Wanted) => boolean)[]} From the surest: unmoved, moved by a split, turned over. */
const SAME_CARD = [
  (lying, wanted) => lying.hand === wanted.hand && lying.place === wanted.place && lying.card === wanted.card,
  (lying, wanted) => lying.card !== null && lying.card === wanted.card,
  (lying, wanted) => lying.hand === wanted.hand && lying.place === wanted.place && lying.card === null,
];

/** @param {Pose} pose */
function transformOf({ x, y, angle, scale }) {
  return `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
}

export class DealtCards {
  element = html("div", "dealt");
  /** @type {Lying[]} */
  #lying = [];

  /**
   * Make the table hold these cards. Whatever has changed moves there in `ms`.
   * @param {Wanted[]} cards
   * @param {Layout} layout
   * @param {number} ms
   */
  show(cards, layout, ms) {
    setStyle(this.element, { "font-size": `${layout.card}px` });
    const gone = new Set(this.#lying);
    /** @type {Map<Wanted, Lying>} */
    const found = new Map();
    for (const isSame of SAME_CARD) {
      for (const wanted of cards.filter((each) => !found.has(each))) {
        const lying = [...gone].find((each) => each.seat === wanted.seat && isSame(each, wanted));
        if (lying && gone.delete(lying)) found.set(wanted, lying);
      }
    }
    for (const lying of gone) sweep(lying, layout, ms);
    this.#lying = cards.map((wanted) => this.#put(wanted, found.get(wanted), layout, ms));
  }

  /**
   * @param {Wanted} wanted
   * @param {Lying | undefined} before
   * @param {Layout} layout
   * @param {number} ms
   */
  #put(wanted, before, { shoe }, ms) {
    const element = before?.element ?? this.element.appendChild(html("div", "lying"));
    if (before?.card !== wanted.card || before.index !== wanted.index) {
      const face = drawCard(wanted.card, wanted.index);
      element.replaceChildren(face);
      if (before && ms && !before.card)
        face.animate({ scale: ["0.1 1.08", "1 1"] }, { duration: ms, easing: EASE_OUT });
    }
    const mouth = { x: shoe.x - shoe.width * 0.25, y: shoe.y + shoe.height * 0.25, angle: 65, scale: 0.6 };
    const [from, to] = [transformOf(before?.pose ?? mouth), transformOf(wanted.pose)];
    setStyle(element, { transform: to, "z-index": wanted.layer });
    if (ms && from !== to) {
      const layer = before ? wanted.layer : 99;
      element.animate({ transform: [from, to], zIndex: [layer, layer] }, { duration: ms, easing: EASE_OUT });
    }
    return { ...wanted, element };
  }
}

/**
 * A hand is squared up where it lies, and then carried to the tray.
 * @param {Lying} lying
 * @param {Layout} layout
 * @param {number} ms
 */
function sweep({ element, pose, place }, { tray, card }, ms) {
  if (!ms) return element.remove();
  const squared = { ...pose, x: pose.x - place * card * 0.28 * pose.scale, angle: 0 };
  const away = { x: tray.x, y: tray.y, angle: -80, scale: 0.5 };
  const frames = [
    { transform: transformOf(pose) },
    { transform: transformOf(squared), offset: 0.25 },
    { opacity: 1, offset: 0.85 },
    { transform: transformOf(away), opacity: 0 },
  ];
  element.ariaHidden = "true";
  element.animate(frames, { duration: ms * 1.4, easing: "ease-in-out", fill: "forwards" }).onfinish = () =>
    element.remove();
}
