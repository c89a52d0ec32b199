/** Asking before a session that costs something to leave is given up for another. */

import { html } from "../dom.js";
import { button, openSheet } from "../parts.js";

/**
 * @param {string} cost
 * @returns {Promise<boolean>}
 */
export function agreeToGiveUp(cost) {
  const ways = [
    button("No, go back to it", () => sheet.close(), { isMain: true }),
    button("Yes, leave", () => sheet.close("agreed")),
  ];
  const sheet = openSheet("Leave?", html("div", "panel fields", html("p", {}, cost), html("div", "actions", ...ways)));
  return new Promise((resolve) => sheet.addEventListener("close", () => resolve(sheet.returnValue === "agreed")));
}
