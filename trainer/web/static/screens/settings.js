/** The user's table, which the terminal shares, and the choices that this device keeps for itself. */

import { drawCard, INDEX } from "../art/cards.js";
import { call, whyRefused } from "../connection.js";
import { fill, html } from "../dom.js";
import { go } from "../navigation.js";
import { button, heading, panel, verdict } from "../parts.js";
import { prefer, preferences } from "../preferences.js";
import { agreeTo, drawChanges } from "./changes.js";
import { drawAssumed } from "./home.js";

/** A pause in typing, after which what was typed is read. */
const TYPING_MS = 350;
const INDICES = [
  { value: "auto", label: "Large on small cards" },
  { value: "standard", label: "As in a casino" },
  { value: "large", label: "Always large" },
];

/** @param {string} theme */
export function useTheme(theme) {
  document.documentElement.dataset.theme = theme;
}

/** @param {Visit} visit */
export async function showSettings({ root, signal }) {
  const table = html("section", "panel");
  const { note } = await drawTable(table, signal);
  fill(root, heading("Settings", note), html("div", "findings", table, drawDevice()));
}

/**
 * @param {HTMLElement} place
 * @param {AbortSignal} signal
 * @param {{ switched?: App.GameChanges, saved?: App.GameChanges }} news What the last thing done here has changed.
 */
async function drawTable(place, signal, { switched, saved } = {}) {
  const [view, games] = await Promise.all([call("settings_form", {}, { signal }), call("game_rows", {}, { signal })]);
  useTheme(view.theme);
  const outcome = html("div", { role: "status" }, saved && verdict(true, "Saved."), drawChanges(saved));
  const { rows, edits } = drawFields(view.fields, signal);
  const onsubmit = async () => {
    // A second press would ask, or save, a second time.
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      const typed = { edits: Object.fromEntries(edits) };
      if (!(await agreeTo((await call("preview_settings", typed, { signal })).changes))) return;
      await drawTable(place, signal, { saved: await call("save_form", typed, { signal }) });
      place.querySelector("form [role=status]")?.scrollIntoView({ block: "nearest" });
    } catch (error) {
      fill(outcome, verdict(false, `Not saved. ${whyRefused(error)}`)).scrollIntoView({ block: "nearest" });
    } finally {
      form.ariaBusy = null;
    }
  };
  const setUp = button("Set up by questions", () => go("welcome"));
  const actions = html("div", "actions", html("button", "button main", "Save"), setUp);
  const form = html("form", { class: "fields", onsubmit }, ...rows, outcome, actions);
  const use = async (/** @type {string} */ name) =>
    drawTable(place, signal, { switched: (await call("use_saved_game", { name }, { signal })).changes });
  const named = games.filter(({ name }) => name);
  fill(
    place,
    html("h2", {}, "Your game"),
    drawAssumed(view.assumed, "settings"),
    named.length > 0 && html("ul", "checklist", ...named.map((game) => drawSavedGame(game, use))),
    drawChanges(switched),
    form,
  );
  return view;
}

/**
 * The fields, with the rarer ones folded away. What saving would change is shown under the one that was last edited.
 * @param {App.SettingField[]} fields
 * @param {AbortSignal} signal
 */
function drawFields(fields, signal) {
  /** @type {Map<string, string>} */
  const edits = new Map();
  const inputs = Object.fromEntries(fields.map((field) => [field.key, drawInput(field)]));
  const preview = html("div", { class: "preview", "aria-live": "polite" });
  let latest = 0;

  /** @param {App.SettingField} field */
  const onEdit = async ({ key, value, is_rule }) => {
    if (inputs[key].value === value && !is_rule) edits.delete(key);
    else edits.set(key, inputs[key].value);
    // Rules that are typed replace those that were picked.
    if (key === "rules") for (const other of fields) if (other.is_rule) edits.delete(other.key);
    const own = ++latest;
    await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
    if (own !== latest) return;
    try {
      const reading = await call("preview_settings", { edits: Object.fromEntries(edits) }, { signal });
      if (own !== latest) return;
      if (fields.some((other) => other.is_rule && edits.has(other.key))) inputs.rules.value = reading.shorthand;
      for (const rule of reading.rule_menus) fill(inputs[rule.key], ...drawOptions(rule.menu, rule.value));
      for (const [other, blank] of Object.entries(reading.following)) inputs[other].setAttribute("placeholder", blank);
      fill(preview, drawChanges(reading.changes));
    } catch (error) {
      if (own !== latest) return;
      // What is half typed is often unreadable, so the cause is told quietly.
      fill(preview, html("small", "muted", whyRefused(error)));
    }
    inputs[key].closest(".field")?.append(preview);
  };
  for (const field of fields) inputs[field.key].addEventListener("input", () => onEdit(field));

  /** @param {(field: App.SettingField) => boolean} isWanted */
  const rowsOf = (isWanted) =>
    fields.filter(isWanted).map(({ key, label, help }) => labelled(label, inputs[key], help));
  const [rules, ...usual] = rowsOf((field) => !field.is_rule && !field.is_rare);
  const [picked, rare] = [rowsOf((field) => field.is_rule), rowsOf((field) => field.is_rare)];
  const rows = [rules, folded("Pick each rule from a menu", picked), ...usual, folded("More settings", rare)];
  return { rows, edits };
}

/** @param {App.SettingField} field */
function drawInput({ value, blank, menu }) {
  if (menu.length) return html("select", {}, ...drawOptions(menu, value));
  return html("input", { value, placeholder: blank, maxlength: 4000, autocomplete: "off", autocapitalize: "off" });
}

/** @type {(title: string, rows: HTMLElement[]) => HTMLElement} */
function folded(title, rows) {
  return html("details", "folded", html("summary", {}, title), html("div", "fields", ...rows));
}

/** @type {(game: App.GameRow, use: (name: string) => void) => HTMLLIElement} */
function drawSavedGame({ name, in_use, words, fault }, use) {
  const action = button("Use", () => use(name), { heardAs: `Use ${name}` });
  const about = html("div", {}, html("b", {}, name), html("p", "muted small", words || fault));
  return html("li", {}, about, in_use ? verdict(true, "In use") : action);
}

function drawDevice() {
  const index = html("select", {}, ...drawOptions(INDICES, preferences.index));
  index.addEventListener("change", () => prefer({ index: index.value }));
  const samples = [INDEX.standard, INDEX.large].flatMap((each) => [drawCard("Qh", each), drawCard("8s", each)]);
  /** @param {"noise" | "gestures"} name */
  const tick = (name) => {
    const box = html("input", { type: "checkbox", checked: preferences[name] });
    box.addEventListener("change", () => prefer({ [name]: box.checked }));
    return box;
  };
  const fields = [
    labelled("Corner index", index),
    html("div", { class: "samples felt", "aria-hidden": "true" }, ...samples),
    labelled("Casino noise", tick("noise"), "Chatter, and voices calling numbers, while you play."),
    labelled("Hand signals", tick("gestures"), "Tap and swipe the felt to play a hand. Help lists them."),
  ];
  return panel("On this device", html("div", "fields", ...fields));
}

/** @type {(menu: Omit<App.MenuItem, "type">[], chosen: string) => HTMLElement[]} */
function drawOptions(menu, chosen) {
  return menu.map(({ value, label }) => html("option", { value, selected: value === chosen }, label));
}

/** @type {(label: string, input: HTMLElement, help?: string) => HTMLElement} */
export function labelled(label, input, help) {
  return html("div", "field", html("label", {}, html("b", {}, label), input), help && html("small", "muted", help));
}
