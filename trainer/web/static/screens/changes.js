/** What a change does to the user's game, in Cutcard's own words. */

import { html } from "../dom.js";
import { button, openSheet } from "../parts.js";

/** @param {App.GameChanges | undefined} changes */
export function drawChanges(changes) {
  return changes?.lines.length ? html("div", "changes", html("b", {}, changes.heading), drawLines(changes)) : null;
}

/**
 * Asks only if more would change than was typed.
 * @param {App.GameChanges} changes
 * @returns {Promise<boolean>}
 */
export async function agreeTo(changes) {
  if (!changes.goes_further) return true;
  const ways = [
    button("Change it", () => sheet.close("agreed"), { isMain: true }),
    button("Keep it as it is", () => sheet.close()),
  ];
  const sheet = openSheet(
    changes.heading,
    html("div", "panel fields", drawLines(changes), html("div", "actions", ...ways)),
  );
  return new Promise((resolve) => sheet.addEventListener("close", () => resolve(sheet.returnValue === "agreed")));
}

/** @param {App.GameChanges} changes */
function drawLines({ lines }) {
  return html("ul", "points", ...lines.map((line) => html("li", {}, line)));
}
