/** What cover costs, beside what it hides. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { drawParts, drawTitledPlot } from "../output.js";
import { heading, listing, panel } from "../parts.js";
import { waitFor } from "../working.js";
import { drawGame, openWith, takeRequest } from "./simulator.js";

/** @param {Visit} visit */
export async function showCover({ root, signal }) {
  const request = await takeRequest(signal);
  const prices = await waitFor("Pricing every set of rules", signal, (how) => call("price_cover", { request }, how));
  if (!prices) return fill(root, heading("The price of cover", "Stopped."));

  const lines = prices.lines.map(({ cover, words, is_own, cells: [, win, equal, follows, jumps] }) => {
    const choose = async () =>
      openWith("simulator", await call("with_cover", { request: prices.request.handle, cover }, { signal }));
    const title = words[0].toUpperCase() + words.slice(1);
    const about = `${win} an hour; at equal risk ${equal} · follows ${follows} · jumps ${jumps}`;
    const line = listing(html("span"), is_own ? `◆ ${title}` : title, about, "›");
    return html("li", {}, html("button", { onclick: choose }, ...line));
  });
  const panels = [
    panel(
      "",
      drawGame(prices.game),
      ...prices.plots.map(drawTitledPlot),
      html("div", "muted small", drawParts(prices.key)),
    ),
    panel("Choose a set to simulate it", html("ul", "lessons", ...lines)),
  ];
  return fill(root, heading("The price of cover"), html("div", "findings", ...panels));
}
