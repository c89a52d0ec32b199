/** Real visits against expectation. Three taps add one: the hours, the amount, and won or lost. */

import { call, Refusal } from "../connection.js";
import { fill, html } from "../dom.js";
import { pickButton, saveButton, upload } from "../files.js";
import { folded, labelled, onSubmit } from "../forms.js";
import { drawParts, drawTitledPlot } from "../output.js";
import { agree, button, heading, iconButton, notify, panel, verdict } from "../parts.js";
import { moneySign } from "../spelling.js";
import { waitFor } from "../working.js";
import { readSheet } from "./sheet.js";

/** @typedef {{ lastId: number, texts: string[] }} Unsaved */

const USUAL_HOURS = ["1", "1.5", "2", "3", "4"];
const VALUING = "Working out what the game is worth";
/** Valuing a game can take half a minute, by when the phone may be in a pocket. So the entry is kept meanwhile. */
const UNSAVED = `cutcard ${location.pathname} unsaved visit`;

/** @type {(entry: Unsaved | null) => Unsaved | null} Gives the one before. */
function swapUnsaved(entry) {
  try {
    const before = JSON.parse(localStorage.getItem(UNSAVED) ?? "null");
    localStorage.setItem(UNSAVED, JSON.stringify(entry));
    return before;
  } catch {
    return null; // The browser refuses storage, and the visit can still be added.
  }
}

/** @param {Visit} visit */
export async function showLedger(visit) {
  const { root, signal } = visit;
  const [view, games] = await Promise.all([call("view_ledger", {}, { signal }), call("game_rows", {}, { signal })]);
  /** @param {string} news */
  const redraw = (news) => {
    notify(news);
    return showLedger(visit);
  };

  /** @param {App.ListedVisit} listed */
  function drawVisit({ id, casino, cells: [, day, , hours, result, expected, note], ask_to_delete }) {
    const remove = async () => {
      if (!(await agree("Delete", html("p", {}, ask_to_delete), { "Delete it": true, "Keep it": false }))) return;
      await redraw((await call("delete_visit", { visit_id: id }, { signal })).brief);
    };
    const about = html("p", "muted small", [`${hours} h`, `expected ${expected}`, note].filter(Boolean).join(" · "));
    const words = html("div", {}, html("b", {}, `${day} ${casino}`), about);
    return html("li", {}, words, html("b", {}, result), iconButton("close", `Delete the visit of ${day}`, remove));
  }

  async function undo() {
    const question = html("p", {}, await call("ask_to_undo", {}, { signal }));
    if (await agree("Undo", question, { "Take it back": true, "Leave it": false })) {
      await redraw(await call("undo_change", {}, { signal }));
    }
  }

  /** @param {File} file */
  async function importVisits(file) {
    const sent = await upload(file, "visits", signal);
    if (!sent) return;
    await readSheet(
      file.name,
      signal,
      (answers, how) => call("preview_visits", { upload: sent.handle, choices: "", answers }, how),
      ({ handle, understood, outcome }) => {
        const store = async () => redraw((await call("store_visits", { preview: handle }, { signal })).outcome[0]);
        return { parts: [...outcome, ...understood], actions: { "Store these visits": store } };
      },
    );
  }

  const tools = [
    button("Undo", undo),
    pickButton("Import a sheet", importVisits),
    saveButton("Export", signal, (how) => call("make_export", { name: "ledger.csv" }, how)),
  ];
  const visits = view && [
    html("ul", "checklist", ...view.visits.toReversed().map(drawVisit)),
    html("p", "muted", view.earlier),
  ];
  const panels = [
    drawEntry(view?.visits ?? [], games, signal, redraw),
    view && panel("", drawTitledPlot(view.plot), drawParts(view.findings)),
    view && panel("Your results", drawParts(view.breakdown)),
    panel("Visits", ...(visits ?? [html("p", "muted", "No visits yet.")]), html("div", "actions even", ...tools)),
  ];
  fill(root, heading("Ledger"), html("div", "findings", ...panels));
}

/** @type {(visits: App.ListedVisit[], games: App.GameRow[], signal: AbortSignal, then: (news: string) => unknown) => HTMLElement} */
function drawEntry(visits, games, signal, then) {
  const [lastCasino, lastId] = [visits.at(-1)?.casino ?? "", Math.max(0, ...visits.map(({ id }) => id))];
  /** @param {Record<string, string>} attributes */
  const field = (attributes) => html("input", { autocomplete: "off", maxlength: 500, ...attributes });
  const hours = field({ inputmode: "decimal", placeholder: "Hours", "aria-label": "Hours" });
  const amount = field({ inputmode: "decimal", placeholder: `Amount, in ${moneySign}`, "aria-label": "Amount" });
  const [expenses, tips] = [field({ inputmode: "decimal" }), field({ inputmode: "decimal" })];
  const details = {
    casino: field({ value: lastCasino }),
    date: field({ type: "date" }),
    note: field({}),
    expenses,
    tips,
  };
  const usable = games.filter(({ fault }) => !fault);
  const game = html(
    "select",
    {},
    ...usable.map((each) => html("option", { value: each.name, selected: each.in_use }, each.label)),
  );
  const quick = USUAL_HOURS.map((text) => {
    const pick = () => {
      hours.value = text;
      amount.focus();
    };
    return button(text, pick, { heardAs: `${text} hours` });
  });
  // Enter in a field would press the first of these, and take a loss for a win.
  const noDefault = html("button", { disabled: true, hidden: true, "aria-label": "Add" });
  const outcomes = Object.entries({ Won: "+", Lost: "-" }).map(([label, value]) =>
    html("button", { class: "button main", value }, label),
  );
  const complaint = html("p", { role: "alert" });
  const more = [
    labelled("Expenses", expenses, "Travel, rooms and food."),
    labelled("Tips", tips, "Leave them out of the amount won or lost."),
    labelled("Date", details.date, "Today, if left blank."),
    labelled("Game", game),
    labelled("Note", details.note),
  ];
  const form = html(
    "form",
    "panel fields",
    html("h2", {}, "Add a visit"),
    html("div", "quick", ...quick, hours),
    amount,
    labelled("Casino", details.casino),
    noDefault,
    html("div", "actions even", ...outcomes),
    complaint,
    folded("Expenses, date and more", more),
  );
  const inputs = [hours, amount, game, ...Object.values(details)];
  const unsaved = swapUnsaved(null);
  if (unsaved?.lastId === lastId) {
    for (const [place, input] of inputs.entries()) input.value = unsaved.texts[place];
    fill(complaint, verdict(false, "The app closed before this visit was saved. Check its date, and tap Won or Lost."));
  }
  onSubmit(form, complaint, async ({ submitter }) => {
    const [sign, figures] = [submitter?.getAttribute("value") ?? "", amount.value.trim()];
    if (!figures) throw new Refusal("give the amount");
    if (figures.startsWith(sign === "+" ? "-" : "+")) throw new Refusal("take the sign off the amount");
    const result = figures.startsWith(sign) ? figures : sign + figures;
    const others = Object.fromEntries(Object.entries(details).map(([key, input]) => [key, input.value]));
    const typed = { hours: hours.value, result, ...others };
    swapUnsaved({ lastId, texts: inputs.map(({ value }) => value) });
    const adding = waitFor(VALUING, signal, (how) => call("add_visit", { typed, choices: game.value }, how));
    const news = await adding.finally(() => swapUnsaved(null));
    await then(news?.brief ?? "Stopped.");
  });
  return form;
}
