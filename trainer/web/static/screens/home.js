/** Home: Today, the next lesson, and the course by stage. */

import { INDEX } from "../art/cards.js";
import { drawStack } from "../art/chips.js";
import { call } from "../connection.js";
import { classes, fill, html } from "../dom.js";
import { bindKeys } from "../keyboard.js";
import { go, lessonLink, start } from "../navigation.js";
import { button, keyCap, listing, meter, verdict } from "../parts.js";
import { drawGroup } from "../play/scenes.js";

/** @param {Visit} visit */
export async function showHome({ root, signal }) {
  const [home, playing, streak] = await Promise.all([
    call("home", { at_once: true }, { signal }),
    call("playing", {}, { signal }),
    call("days_in_a_row", {}, { signal }),
  ]);
  if (!home.welcomed && !playing) return go("welcome", { replace: true });
  fill(root, ...drawHome(home, playing, streak));
  const screens = { p: "plan", s: "progress", c: "chart", r: "report", o: "settings", y: "settings" };
  const plays = { t: "today", f: `drill/${home.free_play}`, Enter: playing ? "play" : "today" };
  const paths = Object.entries({ ...screens, ...plays, ...(home.assumed && { a: "assumed" }) });
  bindKeys(signal, Object.fromEntries(paths.map(([key, path]) => [key, () => go(path)])));
  // Comparing the passes at other games may take a while.
  const compared = await call("home", {}, { signal });
  if (JSON.stringify(compared) !== JSON.stringify(home)) fill(root, ...drawHome(compared, playing, streak));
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
function drawHome(home, playing, streak) {
  const { next, changes, trip } = home;
  const changed = `${changes} ${changes === 1 ? "answer differs" : "answers differ"} from the game at which you passed.`;
  const plan = trip ? `Your plan for ${trip}` : "Plan for a trip";
  const freePlay = lessonLink(home.free_play);
  const shortcuts = [
    next && shortcut(lessonLink(next.id), "Next lesson", next.title, next.description),
    shortcut(freePlay, "Free play", "A relaxed table", "With the count and the right play in view.", "f"),
    shortcut("#/plan", "Your trip", plan, "What to master each day, and what to skip.", "p"),
  ];
  const goOn = button("Go on with it", () => go("play"));
  const drillChanges = button("Drill what changed", () => start("start_changes"));
  return [
    playing && html("p", "notice", `${playing} is still open.`, goOn),
    ...home.problems.map((problem) => html("p", "notice", problem)),
    drawBanner(home, streak),
    drawAssumed(home.assumed, "", "a"),
    changes > 0 && html("p", "notice", changed, drillChanges),
    html("div", "shortcuts", ...shortcuts),
    html("div", "stages", ...home.stages.map((stage) => drawStage(stage, next))),
  ];
}

/** @type {(home: App.Home, streak: number) => HTMLElement} */
function drawBanner({ profile, game, minutes, share_passed, tally }, streak) {
  const standing = tally.join(" ") + (streak > 1 ? ` · ${streak} days in a row` : "");
  const words = [
    html("p", "eyebrow", [profile, game].filter(Boolean).join(" · ")),
    html("h1", {}, "Today's practice"),
    html("p", {}, "What is due for review, your costliest weak spots, and the next lesson."),
    button(`Start ${minutes} ${minutes === 1 ? "minute" : "minutes"}`, () => go("today"), { key: "t", isMain: true }),
    html("div", "course-meter muted", meter(share_passed, "Lessons passed"), standing),
  ];
  return html("section", "banner felt", html("div", {}, ...words), drawEmblem());
}

/** @type {(href: string, eyebrow: string, title: string, words: string, key?: string) => HTMLElement} */
function shortcut(href, eyebrow, title, words, key = "") {
  const top = html("p", "eyebrow", eyebrow, keyCap(key));
  return html("a", { class: "panel", href }, top, html("h2", {}, title), html("p", "muted", words));
}

/** @type {(stage: App.CourseStage, next: App.CourseLesson | null) => HTMLElement} */
function drawStage({ name, number, tally, lessons }, next) {
  const rows = lessons.map(({ id, title, description, passed, passed_elsewhere, score, notes }) => {
    const isNext = id === next?.id;
    const mark = passed ? verdict(true) : html("span", "mark", isNext ? "→" : passed_elsewhere && "~");
    const state = passed ? "Passed" : isNext ? "Next" : null;
    const link = { href: lessonLink(id), class: classes(isNext && "next"), title: state };
    return html("li", {}, html("a", link, ...listing(mark, title, [description, ...notes].join(" "), score)));
  });
  // On a phone only the stage in hand is unfolded.
  const open = innerWidth > 700 || lessons.some((lesson) => lesson.id === next?.id);
  const top = html("summary", {}, html("h2", {}, number ? `${number}. ${name}` : name), html("span", "tally", tally));
  return html("details", { class: "panel", open }, top, html("ul", "lessons", ...rows));
}
