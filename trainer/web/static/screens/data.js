/** Backups, merging with another device, and exports. In the phone app it also says how safe the storage is. */

import { call } from "../connection.js";
import { fill, html } from "../dom.js";
import { pickButton, saveButton, saveFile, upload } from "../files.js";
import { SITE } from "../lines/device.js";
import { waitingUpdate, worksOffline } from "../lines/installing.js";
import { button, choose, heading, panel, verdict } from "../parts.js";
import { waitFor } from "../working.js";

const MERGING =
  "A backup is the same file on a phone and a computer. Import one each way, and both have everything once. " +
  "On a computer, use cutcard backup and cutcard import.";
const WHAT_TO_TAKE =
  "Its sessions, visits and saved games are added. Its settings would replace yours, and any game of the same name.";
/** @type {[string, App.Calls["make_export"]["arguments"]["name"]][]} */
const EXPORTS = [
  ["Sessions, CSV", "sessions.csv"],
  ["Answers, CSV", "answers.csv"],
  ["Answers, JSON", "answers.json"],
  ["Ledger, CSV", "ledger.csv"],
];

/** @param {AbortSignal} signal */
const backUp = (signal) => saveFile(signal, (how) => call("make_backup", {}, how));

/** @param {Visit} visit */
export async function showData({ root, signal }) {
  const news = html("p", { class: "prose", role: "status" });

  /** @param {File} file */
  async function importBackup(file) {
    const ways = { "Only the history": false, "Its settings too": true };
    const takes_files = await choose(`Import ${file.name}`, html("p", {}, WHAT_TO_TAKE), ways);
    const sent = takes_files !== undefined && (await upload(file, "backup", signal));
    if (!sent) return;
    const merge = (/** @type {CallOptions} */ how) => call("import_backup", { upload: sent.handle, takes_files }, how);
    const words = await waitFor("Merging", signal, merge);
    fill(
      news,
      words ? verdict(true, words) : "It may have finished before it was stopped. Importing again adds nothing twice.",
    );
  }

  const actions = [
    button("Back up", () => backUp(signal), { isMain: true }),
    pickButton("Import a backup", importBackup),
  ];
  const exports = EXPORTS.map(([label, name]) =>
    saveButton(label, signal, (how) => call("make_export", { name }, how)),
  );
  const panels = [
    panel("Backups", html("p", "muted", MERGING), html("div", "actions", ...actions), news),
    panel("Exports", html("p", "muted", "For a spreadsheet or a script."), html("div", "actions", ...exports)),
    SITE && (await drawStorage()),
  ];
  if (!signal.aborted) fill(root, heading("Your data"), html("div", "findings", ...panels));
}

async function drawStorage() {
  const [isKept, isOffline] = await Promise.all([navigator.storage?.persisted?.().catch(() => false), worksOffline()]);
  const kept = isKept
    ? "The browser has agreed to keep your data until you clear it yourself."
    : "The browser has not agreed to keep your data, and may clear it. Adding Cutcard to your home screen helps.";
  const offline = isOffline ? "It works with no network." : "This browser has not kept the app, so it needs a network.";
  const lines = [verdict(Boolean(isKept), kept), verdict(isOffline, offline)];
  return panel("On this device", ...lines, html("p", "muted", "Nothing is sent anywhere, so there is no other copy."));
}

/**
 * For the phone app's home screen: an update that has arrived, and a reminder to back up.
 * @param {AbortSignal} signal
 */
export async function drawDeviceNotices(signal) {
  const [reminder, update] = await Promise.all([call("backup_reminder", {}, { signal }), waitingUpdate()]);
  /** @type {HTMLElement} */
  const reminding = html(
    "p",
    "notice",
    reminder,
    button("Back up", async () => (await backUp(signal)) && reminding.remove()),
  );
  const updating = update && html("p", "notice", "A new version has arrived.", button("Start it", update));
  return [reminder && reminding, updating].filter((notice) => notice instanceof Element);
}
