/** Progress: the days practised, each skill over time, when the count slips, and every session. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { askFor } from "../forms.js";
import { bindKeys } from "../keyboard.js";
import { go } from "../navigation.js";
import { drawPlot } from "../output.js";
import { button, heading, listing, openSheet, panel, verdict } from "../parts.js";
import { drawBlocks } from "../play/blocks.js";

/** @typedef {Record<string, string>} Wanted */

const FILTERS = [
  ["lesson", "Lesson", "Its id, such as hard-totals"],
  ["kind", "Kind", "Such as running-count"],
  ["system", "System", "Such as hi-lo"],
  ["since", "Since", "Such as 30d or 2026-03-14"],
  ["until", "Until", ""],
];
const [WEEKS_SHOWN, MOST_POINTS, SESSIONS_AT_A_TIME] = [26, 40, 20];
/** The answers that fill a day of the calendar. */
const FULL_DAY = 150;

/** @param {Visit} visit */
export async function showProgress({ root, signal, query }) {
  const wanted = Object.fromEntries(query);
  const days = await call("days_practised", { wanted }, { signal });
  bindKeys(signal, { t: () => go("today") });
  const typed = FILTERS.map(([key, label, hint]) => ({ key, label, hint, text: wanted[key] ?? "" }));
  /** @param {Wanted} texts */
  const narrow = async (texts) => {
    await call("days_practised", { wanted: texts }, { signal });
    go(`progress?${new URLSearchParams(Object.entries(texts).filter(([, text]) => text))}`);
  };
  const filter = button("Filter", () => askFor("Filter", { typed, settings: [] }, narrow, { verb: "Show" }));
  if (!days && query.size) return void fill(root, heading("Progress", "No session matches."), filter);
  if (!days) {
    const today = button("Start Today's practice", () => go("today"), { key: "t", isMain: true });
    fill(root, heading("Progress", "Your accuracy in each skill will be plotted here."), html("div", "actions", today));
    return;
  }
  const parts = await Promise.all([
    drawSkills(wanted, signal),
    drawCounting(wanted, signal),
    drawSessions(wanted, signal),
  ]);
  const [skills, counting, sessions] = parts;
  const calendar = panel(days.streaks, drawCalendar(days));
  const actions = html(
    "div",
    "actions",
    filter,
    button("Personal bests", () => openBests(wanted, signal)),
  );
  const about = [days.totals, ...Object.values(wanted)].join(" · ");
  fill(root, heading("Progress", about), actions, html("div", "skills", calendar, ...skills), counting, sessions);
}

/** @type {(wanted: Wanted, signal: AbortSignal) => Promise<void>} */
async function openBests(wanted, signal) {
  const bests = (await call("bests", { wanted }, { signal })).map(({ session, is_current, conditions }) =>
    drawSession({ ...session, caption: is_current ? session.caption : `${session.caption}. ${conditions}` }),
  );
  const list = bests.length ? html("ul", "lessons", ...bests) : html("p", {}, "Finish a test to set one.");
  openSheet("Personal bests", html("div", "explanation", list));
}

/** @param {App.DaysPractised} days From a Monday until today. */
function drawCalendar({ answers, today }) {
  const last = new Date(today);
  const length = 7 * (WEEKS_SHOWN - 1) + ((last.getUTCDay() + 6) % 7) + 1;
  const days = Array.from({ length }, (_, place) => {
    const day = new Date(last.getTime() - (length - 1 - place) * 86_400_000);
    const name = day.toUTCString().slice(0, 11).replace(",", "");
    return { name, asked: answers[day.toISOString().slice(0, 10)] ?? 0 };
  });
  const squares = days.map(({ name, asked }) => {
    const style = { "--fullness": asked ? 0.45 + 0.55 * Math.min(asked / FULL_DAY, 1) : 0 };
    return html("span", { style, title: `${name}: ${asked} answers` });
  });
  const practised = days.filter((day) => day.asked).length;
  const words = `You practised on ${practised} ${practised === 1 ? "day" : "days"} in the last ${WEEKS_SHOWN} weeks.`;
  const calendar = html("div", { class: "calendar", "aria-hidden": "true" }, ...squares);
  return html("div", {}, calendar, html("p", "muted small", words));
}

/** @type {(wanted: Wanted, signal: AbortSignal) => Promise<HTMLElement[]>} */
async function drawSkills(wanted, signal) {
  const trends = await call("skill_trends", { wanted }, { signal });
  const panels = Object.entries(trends).map(async ([skill, { name, accuracy, lately, likely, speed, direction }]) => {
    const [plot] = await call("skill_plots", { skill, wanted, most_points: MOST_POINTS }, { signal });
    const top = html("header", "spread", html("h2", {}, name), html("b", "accuracy accent", accuracy.text));
    const words = `${lately} lately · likely ${likely} · ${speed}${direction.tone === "muted" ? "" : ` · ${direction.text}`}`;
    return html(
      "section",
      "panel",
      top,
      html("p", "muted small", words),
      drawPlot(`${name}: accuracy over time, and the pass mark`, plot),
    );
  });
  return Promise.all(panels);
}

/** @type {(wanted: Wanted, signal: AbortSignal) => Promise<Child>} */
async function drawCounting(wanted, signal) {
  const record = await call("counting_record", { wanted }, { signal });
  if (!record) return null;
  /** @type {App.Bars[]} */
  const charts = Object.entries(record.conditions).map(([title, bins]) => ({
    type: "Bars",
    title,
    bars: bins.flatMap(([label, each]) =>
      each ? [{ type: "Bar", label, value: each.share, words: `${each.right} of ${each.asked}` }] : [],
    ),
  }));
  const blocks = [`${record.finding} ${record.habit}`, ...charts.filter((chart) => chart.bars.length)];
  return html("section", "panel counting", html("h2", {}, "When your count is right"), drawBlocks(blocks));
}

/** @type {(wanted: Wanted, signal: AbortSignal) => Promise<Child>} */
async function drawSessions(wanted, signal) {
  const list = html("ul", "lessons");
  const more = button("Earlier sessions", readOn);
  async function readOn() {
    more.disabled = true;
    const asked = { wanted, skip: list.children.length, most: SESSIONS_AT_A_TIME + 1 };
    const found = await call("sessions", asked, { signal });
    list.append(...found.slice(0, SESSIONS_AT_A_TIME).map(drawSession));
    [more.hidden, more.disabled] = [found.length <= SESSIONS_AT_A_TIME, false];
  }
  await readOn();
  return panel("Sessions", list, more);
}

/** @param {App.ListedSession} session */
function drawSession({ id, title, caption, right, speed, outcome }) {
  const mark = outcome.tone === "muted" ? html("span", "mark") : verdict(outcome.tone === "right");
  const link = html("a", { href: `#/summary/${id}` }, ...listing(mark, title, caption, `${right} · ${speed}`));
  return html("li", {}, link);
}
