/** The indices in force, and choosing which to learn. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { saveButton } from "../files.js";
import { askText, labelled } from "../forms.js";
import { drawParts } from "../output.js";
import { button, choose, heading, notify, openSheet, panel, showWork } from "../parts.js";
import { waitFor } from "../working.js";

/** @typedef {(options: CallOptions) => Promise<App.IndexChecklist>} Change */

const WORK = "Working out the indices";

/** @param {Visit} visit Its `detail` is a saved game's name. */
export async function showIndices({ root, signal, detail: game_name }) {
  let list = await call("index_checklist", { game_name }, { signal, onProgress: showWork(root, WORK) });

  /** @param {Change} work */
  async function change(work) {
    try {
      list = (await waitFor(WORK, signal, work)) ?? list;
      if (list.remark) notify(list.remark);
    } finally {
      draw(); // A tick that was refused goes back.
    }
  }

  /** @type {(checked: boolean, work: Change) => HTMLElement} */
  const tick = (checked, work) => html("input", { type: "checkbox", checked, onchange: () => change(work) });

  async function chooseSet() {
    const sets = Object.entries(await call("index_sets", { game_name }, { signal }));
    const ways = Object.fromEntries(sets.map(([name, words]) => [`${name}: ${words}`, name]));
    const name = await choose("Index set", html("p", {}, `You now use ${list.name}.`), ways);
    if (name) await change((how) => call("choose_index_set", { game_name, name }, how));
  }

  async function chooseTop() {
    const read = (/** @type {string} */ text) => call("choose_top", { game_name, text }, { signal });
    list = await askText("How many to learn", "A number, or all", list.top, read);
    draw();
  }

  async function check() {
    const found = await waitFor(WORK, signal, (how) => call("check_indices", { game_name }, how));
    if (found) openSheet("Beside the computed indices", html("div", "explanation", drawParts(found.parts)));
  }

  /** @param {App.IndexLine} line */
  function drawLine({ id: line_id, cells: [hand, index, above, below, gain], is_ticked }) {
    const words = html(
      "div",
      {},
      html("b", {}, hand),
      html("p", "muted small", `${above} at ${index}, or else ${below}`),
    );
    const box = tick(is_ticked, (how) => call("toggle_play", { game_name, line_id }, how));
    return html("li", {}, html("label", "ticked", box, words, html("span", "tally", gain)));
  }

  function draw() {
    const ofTheSet = [
      button("How many", chooseTop),
      button("Check them", check),
      saveButton("Cards to print", signal, (how) => call("cards_page", { choices: game_name }, how)),
      saveButton("Export", signal, (how) => call("export_indices", { choices: game_name }, how)),
    ];
    const options = panel(
      "",
      list.notice && html("p", "notice", list.notice),
      html("div", "actions even", button("Choose a set", chooseSet), ...(list.has_indices ? ofTheSet : [])),
      labelled(
        "Never split tens",
        tick(list.never_splits_tens, (how) => call("toggle_splitting_tens", { game_name }, how)),
      ),
      labelled(
        "Risk-averse",
        tick(list.is_risk_averse, (how) => call("toggle_risk_averse", { game_name }, how)),
      ),
    );
    const lines = list.has_indices && panel(list.ticked, html("ul", "checklist", ...list.lines.map(drawLine)));
    fill(
      root,
      heading(game_name ? `Indices for ${game_name}` : "Indices", list.name),
      html("div", "findings", options, lines),
    );
  }

  draw();
}
