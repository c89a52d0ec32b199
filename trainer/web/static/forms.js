/** Fields over the settings, and dialogs that ask for something to be typed. */

import { whyRefused } from "./connection.js";
import { fill, html } from "./dom.js";
import { openSheet, verdict } from "./parts.js";
import { drawChanges } from "./screens/changes.js";

/** @typedef {Record<string, string>} Texts By the key of the field. */
/** @typedef {(edits: Texts) => Promise<App.FormReading>} Preview */

/** A pause in typing, after which what was typed is read. */
const TYPING_MS = 350;

/**
 * Ask in a dialog, which stays open while Cutcard refuses what is typed. It settles only once something is accepted.
 * @template T
 * @param {string} title
 * @param {Pick<App.Fields, "settings"> & { typed: Omit<App.TypedField, "type">[] }} fields
 * @param {(texts: Texts, edits: Texts) => Promise<T | null>} submit With null, the dialog stays.
 * @param {{ verb?: string, preview?: Preview }} how
 * @returns {Promise<T>}
 */
export function askFor(title, { typed, settings }, submit, { verb = "Save", preview } = {}) {
  const inputs = typed.map(({ text }) => drawInput({ value: text, blank: "", menu: [] }));
  const own = typed.map(({ label, hint }, place) => labelled(label, inputs[place], hint));
  const { rows, edits } = preview ? drawFields(settings, preview) : { rows: [], edits: new Map() };
  const complaint = html("p", { role: "alert" });
  const foot = html("div", "form-foot", complaint, html("button", "button main", verb));
  const form = html("form", "panel fields", ...own, ...rows, foot);
  const sheet = openSheet(title, form);
  return new Promise((resolve) => {
    onSubmit(form, complaint, async () => {
      const texts = Object.fromEntries(typed.map(({ key }, place) => [key, inputs[place].value]));
      const result = await submit(texts, Object.fromEntries(edits));
      if (result === null) return;
      sheet.close();
      resolve(result);
    });
  });
}

/**
 * @template T
 * @param {string} title
 * @param {string} label
 * @param {string} text
 * @param {(text: string) => Promise<T | null>} submit
 * @param {string} [verb]
 */
export function askText(title, label, text, submit, verb) {
  const typed = [{ key: "text", label, text, hint: "" }];
  return askFor(title, { typed, settings: [] }, (texts) => submit(texts.text), { verb });
}

/** @type {(form: HTMLElement, complaint: HTMLElement, submit: (event: SubmitEvent) => Promise<unknown>) => void} */
export function onSubmit(form, complaint, submit) {
  form.addEventListener("submit", async (event) => {
    // A second press would ask, or save, a second time.
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      await submit(event);
    } catch (error) {
      fill(complaint, verdict(false, whyRefused(error))).scrollIntoView({ block: "nearest" });
    } finally {
      form.ariaBusy = null;
    }
  });
}

/**
 * The fields, with the rarer ones folded away. What saving would change is shown under the one that was last edited.
 * @param {App.SettingField[]} fields
 * @param {Preview} readEdits
 */
export function drawFields(fields, readEdits) {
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
      const reading = await readEdits(Object.fromEntries(edits));
      if (own !== latest) return;
      if (fields.some((other) => other.is_rule && edits.has(other.key))) inputs.rules.value = reading.shorthand;
      for (const rule of reading.rule_menus)
        if (inputs[rule.key]) fill(inputs[rule.key], ...drawOptions(rule.menu, rule.value));
      for (const [other, blank] of Object.entries(reading.following)) inputs[other]?.setAttribute("placeholder", blank);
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

/** @param {Pick<App.SettingField, "value" | "blank" | "menu">} field */
function drawInput({ value, blank, menu }) {
  if (menu.length) return html("select", {}, ...drawOptions(menu, value));
  return html("input", { value, placeholder: blank, maxlength: 4000, autocomplete: "off", autocapitalize: "off" });
}

/** @type {(title: string, rows: HTMLElement[]) => HTMLElement | false} */
export function folded(title, rows) {
  return rows.length > 0 && html("details", "folded", html("summary", {}, title), html("div", "fields", ...rows));
}

/** @type {(menu: Omit<App.MenuItem, "type">[], chosen: string) => HTMLElement[]} */
export function drawOptions(menu, chosen) {
  return menu.map(({ value, label }) => html("option", { value, selected: value === chosen }, label));
}

/** @type {(label: string, input: HTMLElement, help?: string) => HTMLElement} */
export function labelled(label, input, help) {
  return html("div", "field", html("label", {}, html("b", {}, label), input), help && html("small", "muted", help));
}
