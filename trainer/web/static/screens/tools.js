/** The way to everything that is no lesson: games and their bets, the ledger, look-ups, printing and the user's data. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { saveButton } from "../files.js";
import { drawParts } from "../output.js";
import { button, heading, listing, openSheet, panel } from "../parts.js";
import { waitFor } from "../working.js";

const PLACES = {
  "Your game": [
    ["games", "Your games", "Keep the tables that you play, switch and compare"],
    ["indices", "Indices", "Choose the plays that you change by the count"],
    ["sheet", "Bring a sheet", "Your own chart, indices or ramp"],
    ["data", "Your data", "Back up, merge with a computer, and export"],
  ],
  "Your money": [
    ["simulator", "Simulator", "What a game wins, and a ramp for your bankroll"],
    ["bets", "Bet table", "Change a bet, and see the result at once"],
    ["cover", "Cover", "What hiding your count costs"],
    ["ways", "Your bankroll", "The tables and the bets that it can carry"],
    ["trip", "A trip", "What it can bring, and the cash to take"],
    ["ledger", "Ledger", "Your real visits, against expectation"],
  ],
};

/** @param {Visit} visit */
export function showTools({ root, signal }) {
  const lists = Object.entries(PLACES).map(([title, places]) => {
    const links = places.map(([path, name, about]) =>
      html("a", { href: `#/${path}` }, ...listing(html("span"), name, about, "›")),
    );
    return panel(title, html("ul", "lessons", ...links.map((link) => html("li", {}, link))));
  });
  /** @type {(title: string, read: (options: CallOptions) => Promise<App.Output>) => HTMLElement} */
  const lookUp = (title, read) =>
    button(title, async () => {
      const output = await waitFor("Working it out", signal, read);
      if (output) openSheet(title, html("div", "explanation", drawParts([...output.notices, ...output.parts])));
    });
  const lookUps = [
    lookUp("House edge", (how) => call("edge_and_effects", { choices: "", removal: false, dealer: true }, how)),
    lookUp("Counting systems", (how) => call("list_systems", { ace_side_count: false }, how)),
    html("a", { class: "button", href: "#/glossary" }, "Glossary"),
  ];
  const printed = [
    saveButton("Your chart", signal, (how) => call("chart_page", { choices: "" }, how)),
    saveButton("Index and ramp cards", signal, (how) => call("cards_page", { choices: "" }, how)),
  ];
  const printing = html("p", "muted small", "Each is saved as a page. Open it, and print it from there.");
  const others = [
    panel("Look up", html("div", "actions", ...lookUps)),
    panel("Print", printing, html("div", "actions", ...printed)),
  ];
  fill(root, heading("Tools"), html("div", "findings", ...lists, ...others));
}
