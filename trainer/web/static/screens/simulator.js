/** The simulator: the user's game played perfectly, any other game, and a suggested ramp. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { askFor, askText, folded } from "../forms.js";
import { go } from "../navigation.js";
import { drawFacts, drawParts, drawTable } from "../output.js";
import { button, heading, notify, openSheet, panel } from "../parts.js";
import { waitFor } from "../working.js";
import { openTrip } from "./trip.js";

const COUNT_ROWS = 12;

/** One that another screen has handed over. */
let handed = "";

/** @type {(path: string, request: { handle: string }) => void} */
export function openWith(path, { handle }) {
  handed = handle;
  go(path);
}

/** @param {AbortSignal} signal */
export async function takeRequest(signal) {
  const taken = handed;
  handed = "";
  return taken || (await call("usual_request", {}, { signal })).handle;
}

/** @param {Visit} visit */
export async function showSimulator({ root, signal }) {
  /** The last that finished, or at first the usual one. Only adopting saves any of it. */
  let request = await takeRequest(signal);
  const shown = html("div", "findings");

  /** @param {App.SimRequest | { handle: string }} asked */
  async function run({ handle }, words = "Dealing whole shoes") {
    const simulated = await waitFor(words, signal, (how) => call("simulate", { request: handle }, how));
    if (!simulated) return;
    request = simulated.request.handle;
    const counts = await call("count_table", { simulated: simulated.handle, most: COUNT_ROWS }, { signal });
    const byCount = drawTable(
      counts.headings.map((words, place) => (place ? `>${words}` : words)),
      counts.rows,
    );
    fill(shown, drawFigures(simulated), drawActions(simulated), panel("By count", byCount));
  }

  /** @type {import("../forms.js").Preview} */
  const preview = (edits) => call("preview_request", { request, edits }, { signal });

  async function edit() {
    const fields = await call("run_form", { request }, { signal });
    const how = { verb: "Simulate", preview };
    const title = "The game to simulate";
    await run(await askFor(title, fields, (texts, edits) => call("edited_request", { request, texts, edits }), how));
  }

  async function suggest() {
    const fields = await call("ramp_form", { request }, { signal });
    const how = { verb: "Find a ramp", preview };
    const title = "Suggest a ramp";
    const asked = await askFor(title, fields, (texts, edits) => call("ramp_request", { request, texts, edits }), how);
    await run(asked, "Finding a ramp");
  }

  /** @param {App.Simulated} shown */
  function drawActions({ handle: simulated, ...rest }) {
    const name = async () =>
      notify(await askText("Save to a game", "Name", "", (name) => call("adopt_shown", { simulated, name })));
    const target = async () => {
      const chase = (/** @type {string} */ target) =>
        waitFor("Playing for it", signal, (how) => call("chase_target", { simulated, target }, how));
      const found = await askText("A target", "The sum that your bankroll is to reach", "", chase, "Find the chance");
      openSheet("A target", html("div", "explanation", drawParts([found.words])));
    };
    const actions = [
      button("Adopt these bets", async () => notify(await call("adopt_shown", { simulated })), { isMain: true }),
      button("Save to a game", name),
      button("Bet table", () => openWith("bets", rest.request)),
      button("Price cover", () => openWith("cover", rest.request)),
      button("A target", target),
      button("A trip", () => openTrip({ handle: simulated, ...rest })),
      button("Compare", () => compare(signal, (how) => call("compare_shown", { simulated }, how))),
      button("More rounds", async () => run(await call("with_more_rounds", { request }, { signal }))),
    ];
    return panel("", html("div", "actions even", ...actions));
  }

  const ways = html("div", "actions even", button("Change the game", edit), button("Suggest a ramp", suggest));
  fill(
    root,
    heading("Simulator", "Perfect play. Your settings stay as they are until you adopt something."),
    ways,
    shown,
  );
  await run({ handle: request });
}

/** @param {App.SimulatedGame} game */
export function drawGame({ heading, ramp, funds, methods, assumed }) {
  return html("p", "muted small prose", [heading, `${ramp} · ${funds}`, methods, assumed].filter(Boolean).join("\n"));
}

/** @param {App.Simulated} simulated */
function drawFigures({ game, indices, simplicity, hourly, per_round, remarks, run, notice }) {
  const notices = [...remarks, notice].filter(Boolean).map((words) => html("p", "notice", words));
  const more = folded("Figures for a round", [drawFacts(per_round)]);
  const about = html("p", "muted small", [simplicity, `${indices}.`, run].join(" "));
  return panel("", drawGame(game), ...notices, drawFacts(hourly), more, about);
}

/** @type {(signal: AbortSignal, work: (options: CallOptions) => Promise<App.GameComparison>) => Promise<void>} */
export async function compare(signal, work) {
  const found = await waitFor("Simulating each game", signal, work);
  if (!found) return;
  const games = found.ranked.map(({ name, heading, facts }) =>
    html("div", {}, html("h3", {}, name), drawParts([heading, ...facts])),
  );
  openSheet(
    "Side by side",
    html("div", "explanation", drawParts(found.ranking), ...games, html("p", "muted small", found.run)),
  );
}
