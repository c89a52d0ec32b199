/** What a change does to the user's game, in Cutcard's own words. */

import { html } from "../dom.js";
import { agree } from "../parts.js";

/** @param {App.GameChanges | undefined} changes */
export function drawChanges(changes) {
  return changes?.lines.length ? html("div", "changes", html("b", {}, changes.heading), drawLines(changes)) : null;
}

/** @param {App.GameChanges} changes The user is asked only if more would change than was typed. */
export async function agreeTo(changes) {
  const ways = { "Change it": true, "Keep it as it is": false };
  return !changes.goes_further || agree(changes.heading, drawLines(changes), ways);
}

/** @param {App.GameChanges} changes */
function drawLines({ lines }) {
  return html("ul", "points", ...lines.map((line) => html("li", {}, line)));
}
