/** Help on keys and hand signals, and the glossary. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { heading, openSheet } from "../parts.js";
import { drawBlocks } from "../play/blocks.js";
import { SWIPES } from "../play/ear.js";
import { SIGNALS } from "../play/gestures.js";

const IN_A_SESSION = [
  ["H S D P R", "Hit, stand, double, split, surrender"],
  ["Y N", "Take or decline insurance; accept or challenge a payout"],
  ["A number, Enter", "Answer or bet. Enter alone repeats a bet, and a tag needs no Enter"],
  ["Q W", "The tags −1 and −2"],
  ["W S B", "Back-counting: watch, sit down, bet behind"],
  ["L T", "On the first page: learn it, or take the test"],
  ["I", "While learning, a hint"],
  ["T C A", "At a learner's table: totals, count and advice on or off"],
  ["Space", "Pause, and hide the cards"],
  ["Esc", "Leave. Your answers so far are kept"],
];
const ELSEWHERE = [
  ["T F U P B", "At home: Today, free play, rush, your plan, your bankroll"],
  ["S C R O", "At home: progress, the chart, the report, settings"],
  ["Y G L", "At home: your games, the simulator, the ledger"],
  ["← → ↑ ↓ E B", "In a replay: by card, by round, by error"],
];

/** @type {(title: string, rows: string[][]) => App.Rows} */
const rowsOf = (title, rows) => ({ type: "Rows", title, headings: [], rows });

export function openHelp() {
  const signals = [rowsOf("Hand signals, on the felt", SIGNALS), rowsOf("Giving a count by ear", SWIPES)];
  const keys = [rowsOf("Keys in a session", IN_A_SESSION), rowsOf("Other keys", ELSEWHERE)];
  const blocks = matchMedia("(pointer: coarse)").matches ? signals : [...keys, ...signals];
  const note = "A time-out is a miss. The clocks stop while you read, and while this tab is hidden.";
  const glossary = html("a", { class: "button", href: "#/glossary" }, "Look up a word");
  openSheet("Help", html("div", "explanation", drawBlocks([...blocks, note]), glossary));
}

/** @param {Visit} visit */
export async function showGlossary({ root, signal }) {
  const entries = html("dl", "panel entries");
  const wording = { "aria-label": "Word to look up", placeholder: "Look up a word" };
  const search = html("input", { type: "search", ...wording, maxlength: 60, oninput: lookUp });
  async function lookUp() {
    const words = search.value;
    const found = await call("glossary", { words }, { signal });
    if (words !== search.value) return;
    const lines = found.flatMap(({ term, meaning }) => [html("dt", {}, term), html("dd", {}, meaning)]);
    fill(entries, ...(lines.length ? lines : [html("dd", {}, "No word matches.")]));
  }
  await lookUp();
  fill(root, heading("Glossary"), search, entries);
}
