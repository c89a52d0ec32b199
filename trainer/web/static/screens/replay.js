/** A table session from history, card by card, with the right count beside it. */

import { drawCard, INDEX } from "../art/cards.js";
import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { bindKeys } from "../keyboard.js";
import { go } from "../navigation.js";
import { button, iconButton, verdict } from "../parts.js";
import { Stage } from "../table/stage.js";
import { openReview } from "./summary.js";

/** @param {Visit} visit */
export async function showReplay({ root, signal, detail }) {
  const session = Number.parseInt(detail, 10) || 0;
  const replay = await call("replay", { session }, { signal });
  const { errors, rounds, frames } = replay;
  const stage = new Stage(signal);
  const [where, told] = [html("div", "gauges"), html("div", { class: "replay-told", role: "status" })];
  const slider = html("input", { type: "range", max: frames - 1, value: 0, "aria-label": "Place in the session" });
  let [wanted, shown, isFetching] = [0, -1, false];
  /** @type {App.Review | null} */
  let review = null;

  /** @param {number} place While one frame is being fetched, only the last that is asked for is kept. */
  async function goTo(place) {
    wanted = Math.min(Math.max(place, 0), frames - 1);
    slider.valueAsNumber = wanted;
    while (!isFetching && shown !== wanted) {
      const fetched = wanted;
      isFetching = true;
      const frame = await call("frame", { session, place: fetched }, { signal });
      stage.showTable(frame.felt, replay.sign, fetched === shown + 1 ? 0.4 : 0);
      fill(where, html("span", "muted", [frame.error, frame.where].filter(Boolean).join(" · ")));
      fill(told, html("b", "accent", frame.counts), drawFinding(frame));
      [shown, review, isFetching] = [fetched, frame.review, false];
    }
  }
  /** @type {(places: number[], otherwise?: number) => unknown} */
  const toNext = (places, otherwise = wanted) => goTo(places.find((place) => place > wanted) ?? otherwise);
  /** @type {typeof toNext} */
  const toLast = (places, otherwise = wanted) => goTo(places.findLast((place) => place < wanted) ?? otherwise);
  const keys = {
    ArrowLeft: () => goTo(wanted - 1),
    ArrowRight: () => goTo(wanted + 1),
    ArrowUp: () => toLast(rounds),
    ArrowDown: () => toNext(rounds),
    e: () => toNext(errors, errors[0]),
    b: () => toLast(errors, errors.at(-1)),
    Home: () => goTo(0),
    End: () => goTo(frames),
    Enter: () => review && openReview(review),
    Escape: () => (history.length > 1 ? history.back() : go("")),
  };
  bindKeys(signal, { ...keys, " ": keys.ArrowRight });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  stage.element.addEventListener("click", keys.ArrowRight);

  const title = html("div", "title", html("b", {}, `Replay · ${replay.title}`), html("span", "muted", replay.game));
  const nextError = button(errors.length ? "Next error" : "No errors", keys.e, { key: "e" });
  nextError.disabled = !errors.length;
  const steps = html(
    "div",
    "replay-steps",
    iconButton("roundBack", "The round before", keys.ArrowUp),
    iconButton("back", "The card before", keys.ArrowLeft),
    iconButton("forward", "The next card", keys.ArrowRight),
    iconButton("roundForward", "The next round", keys.ArrowDown),
    nextError,
  );
  const bar = html("header", "status-bar", iconButton("close", "Leave", keys.Escape), title, where);
  const dock = html("footer", "dock", html("div", "replay-dock", told, slider, steps));
  fill(root, html("div", { class: "session", "data-showing": "replay" }, bar, stage.element, dock));
  await goTo(0);
}

/** @param {App.ReplayFrame} frame */
function drawFinding({ verdict: given, note, tags, review }) {
  return html(
    "div",
    "finding",
    given && verdict(given.correct, given.words),
    ...tags.map(([card, tag]) => html("span", "replay-tag", drawCard(card, INDEX.large), html("b", {}, tag))),
    note && html("span", "muted", note),
    review && html("button", { class: "link", onclick: () => openReview(review) }, "Explain"),
  );
}
