/** The live bet table. The figures stay in view above the rows, and follow every tap. */

import { call, whyRefused } from "../connection.js";
import { fill, html } from "../dom.js";
import { askText } from "../forms.js";
import { drawPhrase } from "../output.js";
import { button, heading, notify, panel, showWork } from "../parts.js";
import { waitFor } from "../working.js";
import { drawGame, takeRequest } from "./simulator.js";

/** @param {Visit} visit */
export async function showBets({ root, signal }) {
  const request = await takeRequest(signal);
  const figures = html("section", { class: "panel live", "aria-live": "polite" });
  const [rows, stakes] = [html("tbody"), panel("")];
  const opened = await waitFor("Dealing whole shoes", signal, (how) => call("open_bet_table", { request }, how));
  if (!opened) return fill(root, heading("Bet table", "Stopped."));
  let table = opened;
  let rerunning = new AbortController();
  /** Each change is made to the table that the last one gave. */
  let changing = Promise.resolve();
  signal.addEventListener("abort", () => rerunning.abort());

  /** @param {(table: string) => Promise<App.BetTable>} make */
  function change(make) {
    const changed = changing.then(async () => {
      rerunning.abort();
      show(await make(table.handle));
    });
    changing = changed.catch(() => show(table));
    return changed.then(() => true);
  }

  /**
   * @param {string} title
   * @param {string} label
   * @param {string} text
   * @param {(table: App.BetTable["handle"], text: string) => Promise<App.BetTable>} changed
   */
  function askToTry(title, label, text, changed) {
    return askText(title, label, text, (typed) => change((table) => changed(table, typed)), "Try it");
  }

  /** @param {App.BetTable} next */
  function show(next) {
    const [shown, focused] = [table.rows, document.activeElement?.ariaLabel];
    table = next;
    if (rows.children.length !== table.rows.length) fill(rows, ...table.rows.map(drawRow));
    // Laying out every row again would cost a phone a frame or two.
    for (const [place, row] of table.rows.entries()) {
      if (JSON.stringify(row) !== JSON.stringify(shown[place])) rows.children[place].replaceWith(drawRow(row));
    }
    fill(stakes, drawStakes(), drawGame(table.game));
    if (table.needs_rerun) rerun();
    else showFigures();
    [...rows.querySelectorAll("button")].find((each) => focused && each.ariaLabel === focused)?.focus();
  }

  function showFigures() {
    const pairs = table.figures.map(([label, words]) =>
      html("div", {}, html("dt", "muted", label), html("dd", {}, drawPhrase(words))),
    );
    fill(figures, html("dl", {}, ...pairs), html("p", "small tone-warning", table.remarks.join(" ")));
  }

  async function rerun() {
    rerunning.abort();
    rerunning = new AbortController();
    const how = { signal: rerunning.signal, onProgress: showWork(figures, table.remarks[0]) };
    try {
      show(await call("rerun_bets", { table: table.handle }, how));
    } catch (error) {
      fill(figures, html("p", "tone-warning", whyRefused(error)));
    }
  }

  /** @param {App.BetRow} row */
  function drawRow({ at, label, frequency, advantage, units, money }) {
    /** @type {(sign: string, by: number, verb: string) => HTMLElement} */
    const stepper = (sign, by, verb) => {
      const step = () => change((table) => call("step_bet", { table, at, by }, { signal }));
      return html("button", { class: "step", "aria-label": `${verb} at ${label}`, onclick: step }, sign);
    };
    const title = `The bet at ${label}`;
    const type = () =>
      askToTry(title, "Units: 4, 2x4 for two boxes, or 0 to sit out", units, (table, units) =>
        call("set_bet", { table, at, units }),
      );
    const bet = [
      stepper("−", -1, "Less"),
      button(money, type, { heardAs: `${title}, ${money}` }),
      stepper("+", 1, "More"),
    ];
    const facts = [frequency, advantage].map((words) => html("td", "figure", words));
    return html("tr", {}, html("td", "figure", label), ...facts, html("td", {}, html("div", "stepper", ...bet)));
  }

  function drawRows() {
    const [count, rounds, edge, , bet] = table.headings.map((words) => words.replace(">", ""));
    const head = html("tr", {}, ...[count, rounds, edge, bet].map((words) => html("th", { scope: "col" }, words)));
    return html("table", "rows bet-rows", html("thead", {}, head), rows);
  }

  function drawStakes() {
    const unit = () => askToTry("Betting unit", "Unit", table.unit, (table, unit) => call("set_unit", { table, unit }));
    const bankroll = () =>
      askToTry("Bankroll", "Bankroll", table.bankroll, (table, bankroll) => call("set_bankroll", { table, bankroll }));
    const adopt = async () => notify(await call("adopt_bets", { table: table.handle }));
    const actions = [
      button(`Unit ${table.unit}`, unit),
      button(`Bankroll ${table.bankroll}`.trim(), bankroll),
      button("Adopt these bets", adopt, { isMain: true }),
    ];
    return html("div", "actions even", ...actions);
  }

  const rest = html("div", "findings", panel("", drawRows()), stakes);
  fill(root, heading("Bet table", "Change a bet, and see what it does. Perfect play."), figures, rest);
  return show(table);
}
