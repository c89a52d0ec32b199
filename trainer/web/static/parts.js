/** The small parts that every screen is made of. */

import { drawIcon } from "./art/icons.js";
import { classes, fill, html, setStyle } from "./dom.js";
import { putUp, spendPress } from "./presses.js";

const NOTICE_MS = 7000;

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{ key?: string, isMain?: boolean, heardAs?: string }} options `key` is only shown; the screen binds it.
 */
export function button(label, onclick, { key = "", isMain = false, heardAs } = {}) {
  const attributes = { type: "button", "aria-label": heardAs, "aria-keyshortcuts": key || null, onclick };
  return html("button", { class: classes("button", isMain && "main"), ...attributes }, label, keyCap(key));
}

/** @type {(icon: string, label: string, onclick: (event: MouseEvent) => unknown) => HTMLElement} */
export function iconButton(icon, label, onclick) {
  const attributes = { type: "button", class: "icon-button", "aria-label": label, title: label, onclick };
  return html("button", attributes, drawIcon(icon));
}

/** @param {string} key */
export function keyCap(key) {
  return key && html("kbd", { "aria-hidden": "true" }, key);
}

/**
 * Right and wrong always have a sign, and never a colour alone. With null it is neither.
 * @param {boolean | null} correct
 * @param {string} words
 */
export function verdict(correct, words = "") {
  if (correct === null) return html("span", "verdict", words);
  const [name, label] = correct ? ["right", "Right"] : ["wrong", "Wrong"];
  const sign = html("span", { class: "sign", role: "img", "aria-label": label }, drawIcon(name));
  return html("span", `verdict ${name}`, sign, words && html("span", {}, words));
}

/** @type {(share: number, label: string) => HTMLElement} */
export function meter(share, label) {
  const bar = html("div", { class: "meter", role: "progressbar", "aria-label": label });
  setMeter(bar, share);
  return bar;
}

/** @type {(bar: HTMLElement, share: number) => void} */
export function setMeter(bar, share) {
  setStyle(bar, { "--share": share });
  bar.ariaValueNow = String(Math.round(share * 100));
}

/**
 * Put up a bar for slow work, and return what moves it. Its style hides it for the first moment.
 * @param {Element} place
 * @param {string} words
 */
export function showWork(place, words) {
  const bar = meter(0, words);
  fill(place, html("div", "working", html("p", {}, words), bar));
  return (/** @type {number} */ share) => setMeter(bar, share);
}

/** @type {(title: string, subtitle?: string) => HTMLElement} */
export function heading(title, subtitle) {
  return html("header", "heading", html("h1", {}, title), subtitle && html("p", "muted", subtitle));
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export function panel(title, ...children) {
  return html("section", "panel", title && html("h2", {}, title), ...children);
}

/**
 * A dialog, which rises from the foot of a phone's screen.
 * @param {string} title
 * @param {Child[]} children
 */
export function openSheet(title, ...children) {
  const close = iconButton("close", "Close", () => sheet.close());
  const sheet = html(
    "dialog",
    { class: "sheet", "aria-label": title, onclose: () => sheet.remove() },
    html("header", {}, html("h2", {}, title), close),
    html("div", { class: "sheet-body scrolls", tabindex: 0, autofocus: true }, ...children),
  );
  // A click on the backdrop comes to the dialog itself.
  sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
  sheet.addEventListener("close", spendPress);
  document.body.append(sheet);
  sheet.showModal();
  putUp();
  return sheet;
}

/**
 * Ask in a dialog. Closing it gives undefined.
 * @template T
 * @param {string} title
 * @param {HTMLElement} question
 * @param {Record<string, T>} ways What each label gives. The first of two is the main one.
 * @returns {Promise<T | undefined>}
 */
export function choose(title, question, ways) {
  const labels = Object.keys(ways);
  const isPair = labels.length <= 2;
  const buttons = labels.map((way, place) => button(way, () => sheet.close(way), { isMain: isPair && !place }));
  const sheet = openSheet(
    title,
    html("div", "panel fields", question, html("div", isPair ? "actions" : "options", ...buttons)),
  );
  return new Promise((resolve) => sheet.addEventListener("close", () => resolve(ways[sheet.returnValue])));
}

/** @type {(title: string, question: HTMLElement, ways: Record<string, boolean>) => Promise<boolean>} */
export async function agree(title, question, ways) {
  return (await choose(title, question, ways)) ?? false;
}

/** @type {(mark: Child, title: string, caption: string, tally: string) => Child[]} Of a lesson, answer or session. */
export function listing(mark, title, caption, tally) {
  return [mark, html("span", {}, html("b", {}, title), html("small", "muted", caption)), html("span", "tally", tally)];
}

/** @param {string} words */
export function notify(words) {
  const notice = html("p", { class: "toast", role: "alert", onclick: () => notice.remove() }, words);
  document.querySelector("#toasts")?.append(notice);
  document.querySelector("#toasts > :nth-last-child(3)")?.remove();
  setTimeout(() => notice.remove(), NOTICE_MS);
}
