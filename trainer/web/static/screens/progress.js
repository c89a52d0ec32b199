/** Progress: the days practised, each skill over time, when the count slips, and every session. */

import { call } from "../connection.js";
import { fill, html, svg } from "../dom.js";
import { bindKeys } from "../keyboard.js";
import { go } from "../navigation.js";
import { button, heading, listing, panel, verdict } from "../parts.js";
import { drawBlocks } from "../play/blocks.js";

const PLOT = { left: 32, right: 292, top: 8, bottom: 92 };
const [WEEKS_SHOWN, MOST_POINTS, SESSIONS_AT_A_TIME] = [26, 40, 20];
/** The answers that fill a day of the calendar. */
const FULL_DAY = 150;

/** @param {Visit} visit */
export async function showProgress({ root, signal }) {
  const days = await call("days_practised", { wanted: {} }, { signal });
  bindKeys(signal, { t: () => go("today") });
  if (!days) {
    const today = button("Start Today's practice", () => go("today"), { key: "t", isMain: true });
    fill(root, heading("Progress", "Your accuracy in each skill will be plotted here."), html("div", "actions", today));
    return;
  }
  const parts = await Promise.all([drawSkills(signal), drawCounting(signal), drawSessions(signal)]);
  const [skills, counting, sessions] = parts;
  const calendar = panel(days.streaks, drawCalendar(days));
  fill(root, heading("Progress", days.totals), html("div", "skills", calendar, ...skills), counting, sessions);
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

/** @param {AbortSignal} signal */
async function drawSkills(signal) {
  const trends = await call("skill_trends", { wanted: {} }, { signal });
  const panels = Object.entries(trends).map(async ([skill, { name, accuracy, lately, likely, speed, direction }]) => {
    const [plot] = await call("skill_plots", { skill, wanted: {}, most_points: MOST_POINTS }, { signal });
    const top = html("header", "spread", html("h2", {}, name), html("b", "accuracy accent", accuracy.text));
    const words = `${lately} lately · likely ${likely} · ${speed}${direction.tone === "muted" ? "" : ` · ${direction.text}`}`;
    return html("section", "panel", top, html("p", "muted small", words), drawPlot(name, plot));
  });
  return Promise.all(panels);
}

/** @param {AbortSignal} signal */
async function drawCounting(signal) {
  const record = await call("counting_record", { wanted: {} }, { signal });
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

/** @type {(name: string, plot: App.Plot) => SVGElement} Each point has a bar across its likely range. */
function drawPlot(name, { points, bottom, top, mark, ends }) {
  const x = (/** @type {number} */ across) => PLOT.left + 6 + across * (PLOT.right - PLOT.left - 12);
  const y = (/** @type {number} */ value) =>
    PLOT.bottom - (Math.max(value - bottom.value, 0) / (top.value - bottom.value)) * (PLOT.bottom - PLOT.top);
  /** @type {(tick: App.Tick, look: string) => SVGElement[]} */
  const rule = ({ value, label }, look) => [
    svg("path", { class: look, d: `M${PLOT.left} ${y(value)}H${PLOT.right}` }),
    svg("text", { x: PLOT.left - 4, y: y(value) + 3, "text-anchor": "end" }, label),
  ];
  const isMarkClear = mark && y(mark.value) - PLOT.top > 9 && PLOT.bottom - y(mark.value) > 9;
  const [markLine, markWords] = mark ? rule(mark, "pass-mark") : [];
  const label = `${name}: accuracy over time, and the pass mark`;
  return svg(
    "svg",
    { class: "plot", viewBox: "0 0 300 110", role: "img", "aria-label": label },
    ...rule(top, "rule"),
    ...rule(bottom, "rule"),
    markLine,
    isMarkClear && markWords,
    ...points.map(({ across, low, high }) =>
      svg("path", { class: "likely", d: `M${x(across)} ${y(low ?? 0)}V${y(high ?? 0)}` }),
    ),
    svg("polyline", { points: points.map(({ across, value }) => `${x(across)},${y(value)}`).join(" ") }),
    ...points.map(({ across, value }) => svg("circle", { cx: x(across), cy: y(value), r: 2.6 })),
    svg("text", { x: PLOT.left, y: 106 }, ends[0]),
    ends[1] !== ends[0] && svg("text", { x: PLOT.right, y: 106, "text-anchor": "end" }, ends[1]),
  );
}

/** @param {AbortSignal} signal */
async function drawSessions(signal) {
  const list = html("ul", "lessons");
  const more = button("Earlier sessions", readOn);
  async function readOn() {
    more.disabled = true;
    const asked = { wanted: {}, skip: list.children.length, most: SESSIONS_AT_A_TIME + 1 };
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
