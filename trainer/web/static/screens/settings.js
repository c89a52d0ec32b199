/** The user's table, which the terminal shares, and the choices that this device keeps for itself. */

import { drawCard, INDEX } from "../art/cards.js";
import { call, Refusal, whyRefused } from "../connection.js";
import { fill, html } from "../dom.js";
import { drawFields, drawOptions, labelled, onSubmit } from "../forms.js";
import { go } from "../navigation.js";
import { button, heading, panel, verdict } from "../parts.js";
import { prefer, preferences } from "../preferences.js";
import { agreeTo, drawChanges } from "./changes.js";
import { drawAssumed } from "./home.js";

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
  const preview = (/** @type {Record<string, string>} */ edits) => call("preview_settings", { edits }, { signal });
  const { rows, edits } = drawFields(view.fields, preview);
  const setUp = button("Set up by questions", () => go("welcome"));
  const actions = html("div", "actions", html("button", "button main", "Save"), setUp);
  const form = html("form", "fields", ...rows, outcome, actions);
  onSubmit(form, outcome, async () => {
    try {
      const typed = Object.fromEntries(edits);
      if (!(await agreeTo((await preview(typed)).changes))) return;
      await drawTable(place, signal, { saved: await call("save_form", { edits: typed }, { signal }) });
      place.querySelector("form [role=status]")?.scrollIntoView({ block: "nearest" });
    } catch (error) {
      throw new Refusal(`Not saved. ${whyRefused(error)}`);
    }
  });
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
    labelled(
      "Hand signals",
      tick("gestures"),
      "Tap and swipe the felt to play a hand, or to count by ear. Help lists them.",
    ),
  ];
  return panel("On this device", html("div", "fields", ...fields));
}
