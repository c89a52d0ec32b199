/** What a trip can bring: its figures, and the range of outcomes over time. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { saveButton } from "../files.js";
import { askFor } from "../forms.js";
import { go } from "../navigation.js";
import { drawFacts, drawTitledPlot } from "../output.js";
import { button, heading, panel } from "../parts.js";
import { waitFor } from "../working.js";
import { drawGame } from "./simulator.js";

/** @type {App.Simulated | null} One that the simulator has handed over. */
let handed = null;

/** @param {App.Simulated} simulated */
export function openTrip(simulated) {
  handed = simulated;
  go("trip");
}

/** @param {Visit} visit */
export async function showTrip({ root, signal }) {
  let game = handed;
  handed = null;
  let fields = await call("trip_form", {}, { signal });
  const shown = html("div", "findings");

  /** @param {Record<string, string>} texts */
  async function play(texts) {
    const request = (await call("usual_request", {}, { signal })).handle;
    game ??= await waitFor("Dealing whole shoes", signal, (how) => call("simulate", { request }, how));
    if (!game) return null;
    const simulated = game.handle;
    const trip = await waitFor("Playing trips", signal, (how) => call("typed_trip", { simulated, texts }, how));
    if (!trip) return null;
    fields = { ...fields, typed: fields.typed.map((field) => ({ ...field, text: texts[field.key] ?? field.text })) };
    const notices = trip.remarks.map((words) => html("p", "notice", words));
    const print = saveButton("Save it to print", signal, (how) =>
      call("trip_page", { simulated, trip: trip.handle }, how),
    );
    const about = trip.about.length ? html("p", "muted small prose", trip.about.join("\n")) : drawGame(game.game);
    const figures = panel(trip.title, about, ...notices, drawFacts(trip.figures));
    return fill(shown, figures, panel("", drawTitledPlot(trip.plot), html("p", "muted small", trip.caveat), print));
  }

  const edit = button("Hours and money", () => askFor("The trip", fields, play, { verb: "Play trips" }));
  fill(root, heading("A trip"), html("div", "actions even", edit), shown);
  await play({});
}
