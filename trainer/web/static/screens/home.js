/** Home: Today, the next lesson, and the course by stage. */

import { INDEX } from "../art/cards.js";
import { drawStack } from "../art/chips.js";
import { call } from "../connection.js";
import { classes, fill, html } from "../dom.js";
import { bindKeys } from "../keyboard.js";
import { go, lessonLink, start } from "../navigation.js";
import { button, keyCap, meter, verdict } from "../parts.js";
import { drawGroup } from "../play/scenes.js";

/** @typedef {{ id: string, title: string, description: string }} Lesson */
/** @typedef {Lesson & { passed: boolean, best: string, elsewhere: string }} Standing */
/**
 * @typedef {object} Course
 * @property {boolean} welcomed
 * @property {string} profile
 * @property {string} game
 * @property {string} assumed
 * @property {number} minutes
 * @property {string} trip
 * @property {number} streak
 * @property {number} passed
 * @property {number} lessons
 * @property {Lesson | null} next
 * @property {number} changes
 * @property {{ name: string, lessons: Standing[] }[]} stages
 * @property {string[]} problems
 * @property {boolean} is_complete
 */

/** @param {Visit} visit */
export async function showHome({ root, signal }) {
  /** @type {[Course, string]} */
  const [course, playing] = await Promise.all([call("course", {}, { signal }), call("playing", {}, { signal })]);
  if (!course.welcomed && !playing) return go("welcome", { replace: true });
  fill(root, ...drawHome(course, playing));
  const paths = {
    t: "today",
    f: "drill/free-play",
    p: "plan",
    s: "progress",
    c: "chart",
    r: "report",
    o: "settings",
    y: "settings",
    ...(course.assumed && { a: "assumed" }),
  };
  const keys = Object.fromEntries(Object.entries(paths).map(([key, path]) => [key, () => go(path)]));
  bindKeys(signal, { ...keys, Enter: () => go(playing ? "play" : "today") });
  if (!course.is_complete) fill(root, ...drawHome(await call("course", { at_once: false }, { signal }), playing));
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
 * @param {Course} course
 * @param {string} playing The title of a session that is still open.
 */
function drawHome(course, playing) {
  const { next, changes, trip } = course;
  const changed = `${changes} ${changes === 1 ? "answer differs" : "answers differ"} from the game at which you passed.`;
  const shortcuts = html(
    "div",
    "shortcuts",
    next && shortcut(lessonLink(next.id), "Next lesson", next.title, next.description),
    shortcut(
      lessonLink("free-play"),
      "Free play",
      "A relaxed table",
      "With the count and the right play in view.",
      "f",
    ),
    shortcut(
      "#/plan",
      "Your trip",
      trip ? `Your plan for ${trip}` : "Plan for a trip",
      "What to master each day, and what to skip.",
      "p",
    ),
  );
  return [
    playing &&
      html(
        "p",
        "notice",
        `${playing} is still open.`,
        button("Go on with it", () => go("play")),
      ),
    ...course.problems.map((problem) => html("p", "notice", problem)),
    drawBanner(course),
    drawAssumed(course.assumed, "", "a"),
    changes > 0 &&
      html(
        "p",
        "notice",
        changed,
        button("Drill what changed", () => start("start_changes")),
      ),
    shortcuts,
    html("div", "stages", ...course.stages.map((stage) => drawStage(stage, next))),
  ];
}

/** @param {Course} course */
function drawBanner({ profile, game, minutes, streak, passed, lessons }) {
  const standing = [`${passed} of ${lessons} lessons passed`, streak > 1 && `${streak} days in a row`];
  return html(
    "section",
    "banner felt",
    html(
      "div",
      {},
      html("p", "eyebrow", [profile, game].filter(Boolean).join(" · ")),
      html("h1", {}, "Today's practice"),
      html("p", {}, "What is due for review, your costliest weak spots, and the next lesson."),
      button(`Start ${minutes} ${minutes === 1 ? "minute" : "minutes"}`, () => go("today"), { key: "t", isMain: true }),
      html(
        "div",
        "course-meter",
        meter(passed / (lessons || 1), "Lessons passed"),
        standing.filter(Boolean).join(" · "),
      ),
    ),
    drawEmblem(),
  );
}

/** @type {(href: string, eyebrow: string, title: string, words: string, key?: string) => HTMLElement} */
function shortcut(href, eyebrow, title, words, key = "") {
  const top = html("p", "eyebrow", eyebrow, keyCap(key));
  return html("a", { class: "panel", href }, top, html("h2", {}, title), html("p", "muted", words));
}

/**
 * @param {Course["stages"][0]} stage
 * @param {Lesson | null} next
 */
function drawStage({ name, lessons }, next) {
  const tally = html("span", "tally", `${lessons.filter((lesson) => lesson.passed).length}/${lessons.length}`);
  const rows = lessons.map(({ id, title, description, passed, best, elsewhere }) => {
    const isNext = id === next?.id;
    const mark = passed ? verdict(true) : html("span", "mark", isNext ? "→" : elsewhere && "~");
    const words = html("span", {}, html("b", {}, title), html("small", "muted", `${description} ${elsewhere}`));
    const state = passed ? "Passed" : isNext ? "Next" : null;
    const link = { href: lessonLink(id), class: classes(isNext && "next"), title: state };
    return html("li", {}, html("a", link, mark, words, html("span", "tally", best)));
  });
  // On a phone only the stage in hand is unfolded.
  const open = innerWidth > 700 || lessons.some((lesson) => lesson.id === next?.id);
  return html(
    "details",
    { class: "panel", open },
    html("summary", {}, html("h2", {}, name), tally),
    html("ul", "lessons", ...rows),
  );
}
