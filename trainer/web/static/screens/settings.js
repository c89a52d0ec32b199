/** The user's table, which the terminal shares, and the choices that this device keeps for itself. */

import { drawCard, INDEX } from "../art/cards.js";
import { call, Refusal } from "../connection.js";
import { fill, html } from "../dom.js";
import { go } from "../navigation.js";
import { button, heading, panel, verdict } from "../parts.js";
import { prefer, preferences } from "../preferences.js";
import { sentenceOf } from "../spelling.js";
import { agreeTo, drawChanges } from "./changes.js";
import { drawAssumed } from "./home.js";

/** @import { GameChanges } from "./changes.js" */
/** @typedef {{ name: string, label: string, help: string, value: string, in_use: string, menu: string[][] }} Field */
/** @typedef {{ name: string, in_use: boolean, words: string }} SavedGame */
/** @typedef {{ theme: string, fields: Field[], games: SavedGame[], assumed: string, changes?: GameChanges }} SettingsForm */

/** A pause in typing, after which what was typed is read. */
const TYPING_MS = 350;
const INDICES = [
  ["auto", "Large where the cards are small"],
  ["standard", "Standard, as in a casino"],
  ["large", "Always large"],
];

/** @param {string} theme */
export function useTheme(theme) {
  document.documentElement.dataset.theme = theme;
}

/** @param {Visit} visit */
export async function showSettings({ root, signal }) {
  const table = html("section", "panel");
  drawForm(table, await call("settings_form", {}, { signal }), signal);
  const note = "Lessons use these unless they say otherwise. The terminal's Settings has the rarer ones.";
  fill(root, heading("Settings", note), html("div", "findings", table, drawDevice()));
}

/**
 * @param {HTMLElement} place
 * @param {SettingsForm} form
 * @param {AbortSignal} signal
 */
function drawForm(place, { fields, theme, games, assumed, changes }, signal, told = "") {
  useTheme(theme);
  const outcome = html("div", { role: "status" }, told && verdict(true, told), told && drawChanges(changes));
  const inputs = fields.map(({ value, in_use, menu }) =>
    menu.length
      ? drawMenu(menu, value)
      : html("input", { value, placeholder: in_use, maxlength: 400, autocomplete: "off" }),
  );
  const edited = () => {
    const all = fields.map(({ name }, at) => [name, inputs[at].value]);
    return { changes: Object.fromEntries(all.filter(([, typed], at) => typed !== fields[at].value)) };
  };
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    // A second press would ask, or save, a second time.
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      const typed = edited();
      if (!(await agreeTo(await call("preview_settings", typed, { signal })))) return;
      drawForm(place, await call("save_settings", typed, { signal }), signal, "Saved.");
      place.querySelector("form [role=status]")?.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(outcome, verdict(false, `Not saved. ${sentenceOf(error)}`)).scrollIntoView({ block: "nearest" });
    } finally {
      form.ariaBusy = null;
    }
  };
  const rows = fields.map(({ label, help }, at) => labelled(label, inputs[at], help));
  const form = html("form", { class: "fields", onsubmit });
  previewAsTyped(form, edited, signal);
  const actions = html(
    "div",
    "actions",
    html("button", "button main", "Save"),
    button("Set up by questions", () => go("welcome")),
  );
  const use = async (/** @type {string} */ name) =>
    drawForm(place, await call("use_saved_game", { name }, { signal }), signal);
  fill(
    place,
    html("h2", {}, "Your game"),
    drawAssumed(assumed, "settings"),
    games.length > 0 && html("ul", "checklist", ...games.map((game) => drawSavedGame(game, use))),
    !told && drawChanges(changes),
    fill(form, ...rows, outcome, actions),
  );
}

/**
 * Show what saving would change, under the field that is being typed in.
 * @param {HTMLElement} form
 * @param {() => object} edited
 * @param {AbortSignal} signal
 */
function previewAsTyped(form, edited, signal) {
  const preview = html("div", { class: "preview", "aria-live": "polite" });
  let latest = 0;
  form.addEventListener("input", async ({ target }) => {
    const own = ++latest;
    await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
    if (own !== latest) return;
    // What is half typed is often unreadable, so the cause is told quietly.
    const quietly = (/** @type {Refusal} */ error) => html("small", "muted", sentenceOf(error));
    const drawn = await call("preview_settings", edited(), { signal }).then(drawChanges, quietly);
    if (own === latest && target instanceof Element) target.closest(".field")?.append(fill(preview, drawn));
  });
}

/**
 * @param {SavedGame} game
 * @param {(name: string) => void} use
 */
function drawSavedGame({ name, in_use, words }, use) {
  const action = Object.assign(
    button("Use", () => use(name)),
    { ariaLabel: `Use ${name}` },
  );
  const about = html("div", {}, html("b", {}, name), html("p", "muted small", words));
  return html("li", {}, about, in_use ? verdict(true, "In use") : action);
}

function drawDevice() {
  const index = drawMenu(INDICES, preferences.index);
  index.addEventListener("change", () => prefer({ index: index.value }));
  const samples = [INDEX.standard, INDEX.large].flatMap((each) => [drawCard("Qh", each), drawCard("8s", each)]);
  /** @type {(name: "noise" | "gestures") => HTMLInputElement} */
  const tick = (name) => {
    const box = html("input", {
      type: "checkbox",
      checked: preferences[name],
      onchange: () => prefer({ [name]: box.checked }),
    });
    return box;
  };
  return panel(
    "On this device",
    html(
      "div",
      "fields",
      labelled("Corner index", index, ""),
      html("div", { class: "samples felt", "aria-hidden": "true" }, ...samples),
      labelled("Casino noise", tick("noise"), "Chatter, and voices calling numbers, while you play."),
      labelled("Hand signals", tick("gestures"), "Tap and swipe the felt to play a hand. Help lists them."),
    ),
  );
}

/**
 * @param {string[][]} options Each is a value and its label.
 * @param {string} chosen
 */
function drawMenu(options, chosen) {
  return html(
    "select",
    {},
    ...options.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @param {string} help
 */
export function labelled(label, input, help) {
  return html("div", "field", html("label", {}, html("b", {}, label), input), help && html("small", "muted", help));
}
