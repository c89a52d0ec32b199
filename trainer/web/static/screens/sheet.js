/** The user's own chart, indices or ramp, pasted or picked; and the questions that any sheet may raise. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { pickButton, upload } from "../files.js";
import { folded } from "../forms.js";
import { go, start } from "../navigation.js";
import { drawParts, drawPhrase } from "../output.js";
import { button, choose, heading, notify, openSheet, panel, verdict } from "../parts.js";
import { waitFor } from "../working.js";

/** @typedef {Omit<App.SheetAnswer, "type">[]} Answers */
/** @typedef {{ parts: import("../output.js").Part[], actions: Record<string, () => unknown> }} Shown */

const ABOUT = "Paste a chart, a list of indices or a ramp, or pick a CSV or .xlsx file. You see what was read first.";

/** @param {Visit} visit Its `detail` is a saved game's name. */
export function showSheet({ root, signal, detail: game_name }) {
  const text = html("textarea", { rows: 8, "aria-label": "Pasted sheet", autocapitalize: "off", spellcheck: "false" });

  /** @param {App.SheetPreview} preview */
  function present({ handle: preview, summary, parts, chart }) {
    const use = async () => {
      notify((await call("use_sheet", { preview, game_name }, { signal }))[0]);
      go("games");
    };
    const drill = chart?.differing.length && { "Drill the differences": () => start("start_differences", { preview }) };
    return { parts: [`This is ${summary}.`, ...parts], actions: { "Use it": use, ...drill } };
  }

  /** @param {File} file */
  async function read(file) {
    const sent = await upload(file, "sheet", signal);
    if (!sent) return;
    /** @type {(answers: Answers, how: CallOptions) => Promise<App.SheetPreview | App.Stopped>} */
    const preview = (answers, how) => call("preview_sheet", { upload: sent.handle, game_name, answers }, how);
    await readSheet(file.name, signal, preview, present);
  }

  // The mark at its start says that it is UTF-8.
  const paste = button("Read it", () => read(new File([`\uFEFF${text.value}`], "pasted text")), { isMain: true });
  const actions = html("div", "actions even", paste, pickButton("Pick a file", read));
  fill(root, heading(game_name ? `A sheet for ${game_name}` : "Bring a sheet", ABOUT), panel("", text, actions));
}

/**
 * Show what was read, and read it again after each answer to a question or change of a column's role.
 * @template {App.SheetPreview | App.VisitImport} Read
 * @param {string} name
 * @param {AbortSignal} signal
 * @param {(answers: Answers, how: CallOptions) => Promise<Read | App.Stopped>} read
 * @param {(found: Read) => Shown} present
 * @param {Answers} answers
 */
export async function readSheet(name, signal, read, present, answers = []) {
  const found = await waitFor("Reading the sheet", signal, (how) => read(answers, how));
  if (!found) return;
  /** @param {App.SheetAnswer} answer */
  const answer = ({ flag, value, label }) =>
    readSheet(name, signal, read, present, [...answers, { flag, value, label }]);
  /** @type {(label: string, act: () => unknown, isMain?: boolean) => HTMLElement} */
  const leaving = (label, act, isMain) => {
    const leave = () => {
      sheet.close();
      return act();
    };
    return button(label, leave, { isMain });
  };
  const columns = found.columns.map(({ name, cells: [, role, examples], question }) => {
    const change = async () => {
      const ways = Object.fromEntries(question.options.map((option) => [option.label, option]));
      const chosen = await choose(name, html("p", {}, question.text), ways);
      if (!chosen) return;
      sheet.close();
      await answer(chosen);
    };
    const about = html("p", "muted small", drawPhrase(role), " · ", drawPhrase(examples));
    return html(
      "li",
      {},
      html("div", {}, html("b", {}, name), about),
      button("Change", change, { heardAs: `Change ${name}` }),
    );
  });
  const roles = folded("What each column is read as", columns.length ? [html("ul", "checklist", ...columns)] : []);
  /** @type {Child[]} */
  let body;
  if (found.type === "Stopped") {
    const options = found.question?.options.map((option) => leaving(option.label, () => answer(option))) ?? [];
    const faults = found.question
      ? [html("p", {}, found.question.text)]
      : found.faults.map((each) => verdict(false, each));
    body = [...faults, html("div", "options", ...options), roles];
  } else {
    const { parts, actions } = present(found);
    const buttons = Object.entries(actions).map(([label, act], place) => leaving(label, act, !place));
    body = [drawParts(parts), roles, html("div", "form-foot actions even", ...buttons)];
  }
  const sheet = openSheet(name, html("div", "explanation", ...body));
}
