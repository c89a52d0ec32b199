/** How a session went, just after it or long after, and each of its answers again. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { bindKeys } from "../keyboard.js";
import { go, start } from "../navigation.js";
import { agree, button, listing, openSheet, verdict } from "../parts.js";
import { drawBlocks } from "../play/blocks.js";
import { drawScene } from "../play/scenes.js";

const LEARN_IT_FIRST = "That was a long way off. Go again to learn it first, with aids and no clock.";

/** @param {Visit} visit With no session's number, it is the one just played. */
export async function showSummary({ root, signal, detail }) {
  const session = detail ? Number.parseInt(detail, 10) || 0 : null;
  const summary = await call("summary", { session }, { signal });
  const actions = actionsFor(summary, session);
  const remarks = summary.failed_badly ? [...summary.remarks, LEARN_IT_FIRST] : summary.remarks;
  const answers = html("section", "panel");
  const hasMisses = summary.misses.length > 0;
  let listsAll = !hasMisses;
  /** @param {number} place */
  const review = async (place) => openReview(await call("review", { place, session }, { signal }));
  const list = () => {
    const other = button(listsAll ? "Only the misses" : "All answers", turnList, { key: "l" });
    const top = html("header", "spread", html("h2", {}, listsAll ? "Every answer" : "Misses"), hasMisses && other);
    fill(answers, top, drawAnswers(summary, listsAll, review));
  };
  const turnList = () => {
    listsAll = !listsAll || !hasMisses;
    list();
  };
  list();
  fill(
    root,
    drawOutcome(summary),
    html("div", "actions", ...actions.map(({ label, key, act }, place) => button(label, act, { key, isMain: !place }))),
    remarks.length > 0 && html("ul", "panel points", ...remarks.map((line) => html("li", {}, line))),
    answers,
    session !== null && button("Delete this session", () => remove(session)),
  );
  bindKeys(signal, { ...Object.fromEntries(actions.map(({ key, act }) => [key, act])), l: turnList });
}

/** @param {number} session_id */
async function remove(session_id) {
  const [words, cost] = await call("before_deleting", { session_id });
  if (!(await agree("Delete", html("p", {}, `Delete ${words}? ${cost}`), { "Delete it": true, "Keep it": false })))
    return;
  await call("delete_session", { session_id });
  go("progress", { replace: true });
}

/** @param {App.Review} review */
export function openReview({ prompt, correct, words, scene, blocks }) {
  const shown = scene && html("div", "reviewed felt", drawScene(scene));
  openSheet(prompt, shown, html("div", "explanation", html("h2", {}, verdict(correct, words)), drawBlocks(blocks)));
}

/**
 * What can be done next, the likeliest first.
 * @param {App.SessionSummary} summary
 * @param {number | null} session
 */
function actionsFor(summary, session) {
  const isFresh = summary.is_fresh;
  /**
   * @template {import("../navigation.js").StartName} Name
   * @param {string} label
   * @param {string} key
   * @param {Name} name
   * @param {App.Calls[Name]["arguments"]} [args]
   */
  const starts = (label, key, name, args) => ({ label, key, act: () => start(name, args, { replace: isFresh }) });
  const next = isFresh && !summary.is_rehearsal && starts("Next lesson", "n", "start_next");
  const actions = [
    summary.is_rehearsal && { label: "See your verdict", key: "r", act: () => go("report") },
    summary.can_be_tested && starts("Take the test", "t", "start_again", { as_test: true }),
    summary.goes_on && next,
    isFresh && starts("Again", "a", "start_again"),
    !isFresh && summary.lesson !== "" && starts("Again", "a", "start_lesson", { lesson: summary.lesson }),
    summary.can_drill_misses && starts("Drill the misses", "m", "start_misses", { session }),
    summary.replay !== null && { label: "Replay", key: "v", act: () => go(`replay/${summary.replay}`) },
    !summary.goes_on && next,
  ];
  return actions.filter((action) => action !== false);
}

/** @param {App.SessionSummary} summary */
function drawOutcome({ title, when, outcome: { correct, words }, figures }) {
  const shown = figures.map(({ label, value, note }) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value, html("small", {}, note))),
  );
  const eyebrow = html("p", "eyebrow", [title, when].filter(Boolean).join(" · "));
  return html("section", "outcome felt", eyebrow, html("h1", {}, verdict(correct, words)), html("dl", {}, ...shown));
}

/** @type {(summary: App.SessionSummary, listsAll: boolean, review: (place: number) => void) => HTMLElement} */
function drawAnswers({ answers, misses }, listsAll, review) {
  const rows = (listsAll ? [...answers.keys()] : misses).map((place) => {
    const { correct, asked, given, expected, seconds, cost } = answers[place];
    const said = correct ? `You said ${given}` : `You: ${given} · Answer: ${expected}`;
    const line = listing(verdict(correct), asked, said, [cost && `cost ${cost}`, seconds].filter(Boolean).join(" · "));
    return html("li", {}, html("button", { type: "button", onclick: () => review(place) }, ...line));
  });
  return html("ul", "lessons", ...rows);
}
