/** A plan to the day of a trip, made afresh as the day and the minutes are typed. */

import { call, whyRefused } from "../connection.js";
import { fill, html } from "../dom.js";
import { labelled } from "../forms.js";
import { go, lessonLink } from "../navigation.js";
import { heading, notify, panel, verdict } from "../parts.js";

/** @param {Visit} visit */
export async function showPlan({ root, signal }) {
  const saved = await call("saved_plan", {}, { signal });
  const trip = html("input", { type: "date", value: saved.trip });
  const minutes = html("input", { inputmode: "numeric", value: saved.minutes, maxlength: 4 });
  const shown = html("div", { "aria-live": "polite" });
  let latest = 0;

  async function replan(saves = false) {
    const asked = ++latest;
    try {
      if (saves) {
        const edited = {
          trip: trip.value === saved.trip ? null : trip.value,
          minutes: minutes.value === saved.minutes ? null : minutes.value,
        };
        const news = await call("save_plan", edited, { signal });
        if (news) notify(news);
        return go("");
      }
      const schedule = await call("plan", { trip: trip.value, minutes: minutes.value }, { signal });
      if (asked === latest) fill(shown, drawPlan(schedule));
    } catch (error) {
      if (asked === latest) fill(shown, verdict(false, whyRefused(error)));
    }
  }

  await replan();
  const fields = [labelled("Day of the trip", trip), labelled("Minutes a day", minutes)];
  const attributes = { class: "panel fields", oninput: () => replan(), onsubmit: () => replan(true) };
  const form = html("form", attributes, ...fields, html("button", "button main", "Save"));
  const outlook = html("a", { class: "button", href: "#/trip" }, "What can a trip bring?");
  const note = "Once it is saved, Today follows it. Save an empty date to drop it.";
  fill(root, heading("Plan for a trip", note), html("div", "findings", form, shown), outlook);
}

/** @param {App.Schedule | null} plan */
function drawPlan(plan) {
  if (!plan) return html("p", "muted", "Give the day of your trip, to see what to master each day and what to skip.");
  const days = plan.stretches.flatMap(({ when, lessons, words }) => {
    const links = lessons.flatMap(([id, title], place) => [
      place > 0 && "; ",
      html("a", { href: lessonLink(id) }, title),
    ]);
    return [html("dt", {}, when), html("dd", {}, ...(links.length ? links : [words]))];
  });
  const skipped = plan.skipped && html("p", "muted small", `Skip for now: ${plan.skipped}.`);
  const fits = html("p", {}, verdict(plan.fits, plan.fits ? "It fits" : "It does not fit"));
  const onSaving = plan.on_saving && html("p", "notice", plan.on_saving);
  const ways = plan.has_ways && html("a", { class: "button", href: "#/ways" }, "What your bankroll can do");
  return panel("", fits, html("p", {}, plan.advice), onSaving, ways, html("dl", "entries", ...days), skipped);
}
