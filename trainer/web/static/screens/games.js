/** The user's games: switching, saving, editing and comparing, and the way to their sheets and indices. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { askFor, askText } from "../forms.js";
import { go } from "../navigation.js";
import { drawFacts } from "../output.js";
import { agree, button, heading, listing, notify, openSheet, panel, verdict } from "../parts.js";
import { waitFor } from "../working.js";
import { agreeTo, drawChanges } from "./changes.js";
import { compare } from "./simulator.js";

/** @type {(visit: Visit, news?: App.GameNews) => Promise<void>} */
export async function showGames(visit, news) {
  const { root, signal } = visit;
  const games = await call("game_rows", {}, { signal });

  /** @type {(name: string, is_new: boolean) => Promise<App.GameNews>} */
  async function fillIn(name, is_new) {
    /** @type {import("../forms.js").Preview} */
    const preview = (edits) => call("read_form", { edits, choices: name }, { signal });
    /** @type {(texts: Record<string, string>, edits: Record<string, string>) => Promise<App.GameNews | null>} */
    const save = async (texts, edits) => {
      if (is_new) return call("add_edited_game", { model: name, texts, edits }, { signal });
      return (await agreeTo((await preview(edits)).changes)) ? call("edit_game", { name, edits }, { signal }) : null;
    };
    const fields = await call("game_fields", { name, is_new }, { signal });
    return askFor(is_new ? "A new game" : "Edit this game", fields, save, { preview });
  }

  /** @param {string} choices */
  function saveAs(choices) {
    return askText("Name this game", "Name", "", async (name) => {
      const question = html("p", {}, await call("describe_saving_as", { name }, { signal }));
      const replaces = games.some((game) => game.name.toLowerCase() === name.trim().toLowerCase());
      if (replaces && name && !(await agree("Replace it?", question, { "Replace it": true, Cancel: false })))
        return null;
      return call("save_game_as", { name, choices }, { signal });
    });
  }

  /** @param {string} name */
  async function remove(name) {
    const question = html("p", {}, await call("question_before_deleting", { name }, { signal }));
    const agrees = await agree("Delete", question, { "Delete it": true, "Keep it": false });
    return agrees ? call("delete_saved_game", { name }, { signal }) : undefined;
  }

  /** @param {App.GameRow} game */
  async function open({ name, label, in_use, fault }) {
    const facts = fault ? null : await waitFor("Reading it", signal, (how) => call("game_facts", { name }, how));
    /** @type {(words: string, act: () => Promise<App.GameNews | undefined>, isMain?: boolean) => HTMLElement} */
    const action = (words, act, isMain) => {
      const run = async () => {
        sheet.close();
        await showGames(visit, await act());
      };
      return button(words, run, { isMain });
    };
    const usable = [
      !in_use && action("Use", () => call("use_saved_game", { name }, { signal }), true),
      action("Edit", () => fillIn(name, false)),
      action("Save as", () => saveAs(name)),
      button("Indices", () => go(`indices/${encodeURIComponent(name)}`)),
      button("Bring a sheet", () => go(`sheet/${encodeURIComponent(name)}`)),
    ];
    const actions = html("div", "actions even", ...(fault ? [] : usable), name && action("Delete", () => remove(name)));
    const sheet = openSheet(label, html("div", "explanation", facts ? drawFacts(facts.rows) : fault, actions));
  }

  const rows = games.map((game) => {
    const mark = game.in_use ? verdict(true) : html("span", "mark");
    const line = listing(mark, game.label, game.words || game.fault, game.in_use ? "In use" : game.unit);
    return html("li", {}, html("button", { type: "button", onclick: () => open(game) }, ...line));
  });
  const inUse = games.find((game) => game.in_use)?.name ?? "";
  const actions = [
    button("A new game", async () => showGames(visit, await fillIn(inUse, true)), { isMain: true }),
    button("Compare them", () => compare(signal, (how) => call("compare_saved", { names: [] }, how))),
  ];
  if (news?.warning) notify(news.warning);
  const told = news && html("div", { role: "status" }, verdict(true, news.sentence), drawChanges(news.changes));
  const list = panel("", told, html("ul", "lessons", ...rows), html("div", "actions even", ...actions));
  fill(root, heading("Your games", "Every lesson follows the one in use."), list);
}
