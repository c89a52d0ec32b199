/** Home: the one next step, the goal and the distance to it, and the course folded into its stages. */

import { INDEX } from "../art/cards.js";
import { drawStack } from "../art/chips.js";
import { call } from "../connection.js";
import { classes, fill, html } from "../dom.js";
import { bindKeys } from "../keyboard.js";
import { SITE } from "../lines/device.js";
import { go, lessonLink, start } from "../navigation.js";
import { button, keyCap, listing, meter, openSheet, verdict } from "../parts.js";
import { drawGroup } from "../play/scenes.js";
import { drawDeviceNotices } from "./data.js";

/** @param {Visit} visit */
export async function showHome({ root, signal }) {
  let [home, playing, streak] = await Promise.all([
    call("home", { at_once: true }, { signal }),
    call("playing", {}, { signal }),
    call("days_in_a_row", {}, { signal }),
  ]);
  if (!home.welcomed && !playing) return go("welcome/first", { replace: true });
  const [top, course] = [drawTop(home, playing, streak), drawCourse(home)];
  fill(root, top, course);
  const screens = { p: "plan", b: "ways", s: "progress", c: "chart", r: "report", o: "settings", y: "games" };
  Object.assign(screens, { g: "simulator", l: "ledger" });
  const plays = { t: "today", f: `drill/${home.free_play}`, ...(home.rush && { u: `drill/${home.rush.id}` }) };
  const paths = Object.entries({ ...screens, ...plays, ...(home.assumed && { a: "assumed" }) });
  const keys = Object.fromEntries(paths.map(([key, path]) => [key, () => go(path)]));
  bindKeys(signal, { ...keys, Enter: () => (playing ? go("play") : take(home.step)) });
  // The checklist, the stakes and passes at other games may take a while. Only what they change is drawn again.
  const first = home;
  home = await call("home", {}, { signal });
  const differ = (/** @type {unknown[]} */ ...both) => JSON.stringify(both[0]) !== JSON.stringify(both[1]);
  if (differ(first, home)) top.replaceWith(drawTop(home, playing, streak));
  if (differ(first.stages, home.stages)) course.replaceWith(drawCourse(home));
  if (SITE && !playing) root.querySelector(".banner")?.after(...(await drawDeviceNotices(signal)));
}

/** @param {App.HomeStep} step */
async function take({ action, lesson, title }) {
  if (action !== "change") return go(action === "lesson" ? `drill/${lesson}` : action);
  await call("take_step", { title });
  go("", { replace: true });
}

/** @param {App.Home} home */
function chooseGoal({ goal, goals, forecast }) {
  const choose = async (/** @type {string} */ chosen) => {
    await call("set_goal", { goal: chosen });
    go("", { replace: true });
  };
  const buttons = Object.entries(goals).map(([each, words]) =>
    button(words, () => choose(each), { isMain: each === goal }),
  );
  openSheet("Your goal", html("div", "panel fields", html("p", {}, forecast), html("div", "options", ...buttons)));
}

/**
 * What the user never gave, if anything, and the way to settle it.
 * @param {string} words
 * @param {string} from The screen to come back to.
 */
export function drawAssumed(words, from, key = "") {
  const settle = button("Settle", () => go(`assumed/${from}`), { key });
  return words && html("p", "notice assumed", html("span", {}, words), settle);
}

/** A blackjack and a bet, for a banner. */
export function drawEmblem() {
  const hand = drawGroup({ label: "", cards: ["As", "Kh"], face_down: 0 }, INDEX.standard).element;
  const stacks = html("div", "emblem-chips", drawStack(95, "left"), drawStack(450, "right"));
  return html("div", { class: "emblem", "aria-hidden": "true" }, hand, stacks);
}

/**
 * @param {App.Home} home
 * @param {string} playing The title of a session that is still open.
 * @param {number} streak
 */
function drawTop(home, playing, streak) {
  const { changes, trip, rush, other_road: road } = home;
  const changed = `${changes} ${changes === 1 ? "answer differs" : "answers differ"} from the game at which you passed.`;
  const plan = trip ? `Your plan for ${trip}` : "Plan for a trip";
  const freePlay = lessonLink(home.free_play);
  const shortcuts = [
    home.step.action !== "today" && shortcut("#/today", "Today", "Today's practice", `${home.minutes} minutes.`, "t"),
    rush && shortcut(lessonLink(rush.id), "A game", rush.title, rush.best?.text ?? rush.description, "u"),
    shortcut(freePlay, "Free play", "A relaxed table", "With the count and the right play in view.", "f"),
    shortcut("#/plan", "Your trip", plan, "What to practise on each day, and what it may cost.", "p"),
    shortcut("#/ways", "Your bankroll", "What it can do", "The tables and the bets that it can carry.", "b"),
  ];
  const goOn = button("Go on with it", () => go("play"));
  const drillChanges = button("Drill what changed", () => start("start_changes"));
  const takeRoad = road && button(road.title, () => take(road));
  return html(
    "div",
    "home-part",
    playing && html("p", "notice", `${playing} is still open.`, goOn),
    ...home.problems.map((problem) => html("p", "notice", problem)),
    drawBanner(home, streak),
    road && html("p", "notice", road.words, takeRoad),
    drawAssumed(home.assumed, "", "a"),
    changes > 0 && html("p", "notice", changed, drillChanges),
    html("div", "shortcuts", ...shortcuts),
  );
}

/** @type {(home: App.Home, streak: number) => HTMLElement} */
function drawBanner(home, streak) {
  const { profile, game, step, goal, goals, distance, share_done } = home;
  const verb = { today: "Start", lesson: "Start", change: "Do it" }[String(step.action)] ?? "Open";
  const standing = [distance, streak > 1 && `${streak} days in a row`].filter(Boolean).join(" · ");
  const changeGoal = html("button", { class: "link", onclick: () => chooseGoal(home) }, `Goal: ${goals[goal]}`);
  const words = [
    html("p", "eyebrow", [profile, game].filter(Boolean).join(" · ")),
    html("h1", {}, step.title),
    html("p", {}, step.words),
    button([verb, step.length].join(" ").trim(), () => take(step), { key: "Enter", isMain: true }),
    html("div", "course-meter muted", changeGoal, meter(share_done, "The way to your goal"), standing),
  ];
  return html("section", "banner felt", html("div", {}, ...words), drawEmblem());
}

/** @type {(href: string, eyebrow: string, title: string, words: string, key?: string) => HTMLElement} */
function shortcut(href, eyebrow, title, words, key = "") {
  const top = html("p", "eyebrow", eyebrow, keyCap(key));
  return html("a", { class: "panel", href }, top, html("h2", {}, title), html("p", "muted", words));
}

/** @param {App.Home} home */
function drawCourse({ stages, other_games }) {
  const course = html("div", "stages", ...stages.map(drawStage));
  const options = other_games.map((name) => html("option", { value: name }, name));
  const games = html("select", {}, html("option", { value: "" }, "Your game in use"), ...options);
  games.addEventListener("change", () => {
    const query = games.value && `?game=${encodeURIComponent(games.value)}`;
    for (const link of course.querySelectorAll("a")) link.hash = link.hash.split("?")[0] + query;
  });
  return html(
    "div",
    "home-part",
    options.length > 0 && html("label", "at-game", "Play these lessons at", games),
    course,
  );
}

/** @param {App.CourseStage} stage */
function drawStage({ name, number, tally, is_done, is_in_hand, about, lessons }) {
  const rows = lessons.map(({ id, title, description, passed, passed_elsewhere, is_next, score, notes }) => {
    const mark = passed ? verdict(true) : html("span", "mark", is_next ? "→" : passed_elsewhere && "~");
    const state = passed ? "Passed" : is_next ? "Next" : null;
    const link = { href: lessonLink(id), class: classes(is_next && "next"), title: state };
    return html("li", {}, html("a", link, ...listing(mark, title, [description, ...notes].join(" "), score)));
  });
  const mark = is_done && !is_in_hand ? verdict(true) : html("span", "mark", is_in_hand && "→");
  const heading = html("h2", {}, number ? `${number}. ${name}` : name);
  const top = html("summary", {}, mark, heading, html("span", "tally", tally));
  return html("details", "panel", top, html("p", "muted small", about), html("ul", "lessons", ...rows));
}
