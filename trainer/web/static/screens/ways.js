/** What the user's bankroll can do. One key or tap adopts a way. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { bindKeys } from "../keyboard.js";
import { go } from "../navigation.js";
import { button, heading, notify, panel, showWork, verdict } from "../parts.js";

/** @param {Visit} visit */
export async function showWays({ root, signal }) {
  const onProgress = showWork(root, "Simulating other tables and bets. It is slow only the first time.");
  const view = await call("bankroll_ways", {}, { signal, onProgress });

  /** @param {App.WayLine} way */
  async function adopt({ name }) {
    notify(await call("adopt_way", { name }, { signal }));
    go("");
  }

  const rows = view.ways.map((way, place) => {
    const lines = [way.bets, way.figures].map((line) => line && html("p", "muted small", line));
    const how = { key: String(place + 1), heardAs: `Adopt: ${way.title}` };
    const action = way.can_be_adopted && button("Adopt", () => adopt(way), how);
    return html("li", {}, verdict(way.can_be_adopted), html("div", {}, html("b", {}, way.title), ...lines), action);
  });
  const ways = panel("", html("ul", "checklist", ...rows));
  fill(root, heading(view.heading, view.words), ways, html("p", "muted small", view.footnote));
  bindKeys(signal, Object.fromEntries(view.ways.map((way, place) => [place + 1, () => adopt(way)])));
}
