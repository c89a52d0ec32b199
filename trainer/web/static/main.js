/** The page: its menu, and the screen that each address opens. */

import { drawIcon } from "./art/icons.js";
import { call, connection, Refusal } from "./connection.js";
import { fill, html } from "./dom.js";
import { bindKeys } from "./keyboard.js";
import { go, start } from "./navigation.js";
import { button, heading, iconButton, notify } from "./parts.js";
import { showSession } from "./play/session.js";
import { putUp } from "./presses.js";
import { showBets } from "./screens/bets.js";
import { showChart } from "./screens/chart.js";
import { showCover } from "./screens/cover.js";
import { showData } from "./screens/data.js";
import { showGames } from "./screens/games.js";
import { openHelp, showGlossary } from "./screens/help.js";
import { showHome } from "./screens/home.js";
import { showIndices } from "./screens/indices.js";
import { showLedger } from "./screens/ledger.js";
import { showPlan } from "./screens/plan.js";
import { showProgress } from "./screens/progress.js";
import { showReplay } from "./screens/replay.js";
import { showReport } from "./screens/report.js";
import { showSettings, useTheme } from "./screens/settings.js";
import { showSheet } from "./screens/sheet.js";
import { showSimulator } from "./screens/simulator.js";
import { showSummary } from "./screens/summary.js";
import { showTools } from "./screens/tools.js";
import { showTrip } from "./screens/trip.js";
import { showWays } from "./screens/ways.js";
import { showAssumed, showWelcome } from "./screens/welcome.js";
import { sentenceOf } from "./spelling.js";

const INSTEAD = { replace: true };
const WAITING = "Waiting for Cutcard. If it is running, open the address that it printed.";

/** @type {Record<string, (visit: Visit) => unknown>} By the first part of the address after #. */
const SCREENS = {
  "": showHome,
  welcome: showWelcome,
  assumed: showAssumed,
  play: showSession,
  summary: showSummary,
  replay: showReplay,
  chart: showChart,
  progress: showProgress,
  report: showReport,
  settings: showSettings,
  plan: showPlan,
  ways: showWays,
  glossary: showGlossary,
  tools: showTools,
  games: showGames,
  indices: showIndices,
  sheet: showSheet,
  simulator: showSimulator,
  bets: showBets,
  cover: showCover,
  trip: showTrip,
  ledger: showLedger,
  data: showData,
  today: ({ query }) => start("start_today", { seed: query.get("seed") ?? "" }, INSTEAD),
  drill: ({ detail, query }) => {
    const [seed, mode, game] = ["seed", "mode", "game"].map((name) => query.get(name) ?? "");
    start("start_lesson", { lesson: detail, seed, mode, game }, INSTEAD);
  },
};
const WITHOUT_MENU = ["welcome", "assumed", "play", "replay"];

const links = [
  html("a", { href: "#/" }, drawIcon("course"), "Course"),
  html("a", { href: "#/chart" }, drawIcon("chart"), "Chart"),
  html("a", { href: "#/progress" }, drawIcon("progress"), "Progress"),
  html("a", { href: "#/report" }, drawIcon("report"), "Ready?"),
  html("a", { href: "#/tools" }, drawIcon("tools"), "Tools"),
  html("a", { href: "#/settings" }, drawIcon("settings"), "Settings"),
];
const menu = html(
  "header",
  "menu",
  html(
    "a",
    { class: "name", href: "#/" },
    html("img", { src: new URL("icon.svg", import.meta.url), alt: "" }),
    "Cutcard",
  ),
  html("nav", { "aria-label": "Screens" }, ...links),
  iconButton("help", "Help", openHelp),
);
const root = html("main");
const offline = html("p", { class: "toast", role: "alert", hidden: true }, WAITING);
let visiting = new AbortController();

async function showScreen() {
  visiting.abort();
  visiting = new AbortController();
  const { signal } = visiting;
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [name, detail = ""] = path.split("/");
  if (!Object.hasOwn(SCREENS, name)) return go("", INSTEAD);

  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  menu.hidden = WITHOUT_MENU.includes(name);
  for (const link of links) link.ariaCurrent = link.hash === `#/${name}` ? "page" : null;
  root.className = menu.hidden ? "whole" : "screen";
  fill(root);
  putUp();
  scrollTo(0, 0);
  if (name !== "play") bindKeys(signal, { "?": openHelp, Escape: !menu.hidden && name !== "" && (() => go("")) });
  try {
    await SCREENS[name]({ root, signal, detail: decodeURIComponent(detail), query: new URLSearchParams(query) });
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof URIError)) throw error;
    [menu.hidden, root.className] = [false, "screen"];
    const goBack = error instanceof Refusal && error.isStillOpen && button("Go on with it", () => go("play"));
    const notice = html("p", { class: "notice", role: "alert" }, sentenceOf(error), goBack);
    fill(root, heading("That cannot be shown"), notice);
  }
}

document.body.append(menu, root, html("div", { id: "toasts" }, offline));
connection.addEventListener("lost", () => offline.toggleAttribute("hidden", false));
connection.addEventListener("back", () => offline.toggleAttribute("hidden", true));
// No form is ever sent: each one's own listener makes a call.
addEventListener("submit", (event) => event.preventDefault(), { capture: true });
// A call that a button made, and that Cutcard refused.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notify(sentenceOf(event.reason));
});
addEventListener("hashchange", showScreen);
const appearance = call("appearance", {});
appearance.then(({ theme }) => useTheme(theme)).catch(() => {}); // The screen itself tells of faulty settings.
showScreen();
