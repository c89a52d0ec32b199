/** How each cue is followed. Remarks and slow work never come here: Cutcard folds them into the next update. */

import { html } from "../dom.js";
import { verdict } from "../parts.js";
import { speak } from "../sound.js";
import { followAsk } from "./asking.js";
import { agreeToListen } from "./audio.js";
import { drawBlock, drawBlocks, isProse } from "./blocks.js";
import { followFlashes } from "./flashes.js";
import { drawScene, drawWords } from "./scenes.js";

/** @import { Cueing } from "./cueing.js" */

const GO_ON = [{ label: "Go on" }];
/** @type {Record<string, { label: string, key: string }>} */
const MODES = { learn: { label: "Learn it, with no clock", key: "l" }, test: { label: "Take the test", key: "t" } };

/** @type {Record<string, (cue: any, cueing: Cueing) => Promise<Reply>>} By the name of each cue's class in Python. */
const CUES = {
  Page: followPage,
  Announce: followAnnounce,
  Flashes: followFlashes,
  Deal: followDeal,
  Ask: followAsk,
  Verdict: followVerdict,
};

/**
 * @param {Cue} cue
 * @param {Cueing} cueing
 */
export async function follow(cue, cueing) {
  const { speech } = cueing.update;
  if (speech.length) {
    await agreeToListen(cueing);
    if (cueing.view.speaks && cue.type !== "Flashes") speak(speech[0]);
  }
  return CUES[cue.type](cue, cueing);
}

/** @type {(page: App.Page, cueing: Cueing) => Promise<Reply>} */
async function followPage(page, cueing) {
  const pictures = page.blocks.filter((block) => !isProse(block));
  cueing.view.showPage(
    html(
      "div",
      "words",
      html("h1", {}, page.title),
      html("ul", "terms", ...page.terms.map((term) => html("li", {}, term))),
      ...page.notices.map((notice) => html("p", "notice", notice)),
      ...page.blocks.filter(isProse).map(drawBlock),
    ),
    pictures.length > 0 && html("div", "pictures", drawBlocks(pictures)),
  );
  if (page.modes.length) return { seconds: 0, choice: await cueing.offer(page.modes.map((mode) => MODES[mode])) };
  await cueing.offer(page.is_first ? [{ label: "Start" }] : GO_ON);
  return { seconds: 0 };
}

/** @type {(cue: App.Announce, cueing: Cueing) => Promise<Reply>} */
async function followAnnounce({ words, seconds }, cueing) {
  cueing.view.showFelt();
  cueing.view.stage.show(drawWords(words));
  if (seconds === null) {
    await cueing.offer([{ label: "Start the stopwatch" }]);
  } else {
    cueing.view.dock.clear();
    await cueing.begin();
    await cueing.after(seconds);
  }
  return { seconds: 0 };
}

/** @type {(cue: App.Deal, cueing: Cueing) => Promise<Reply>} */
async function followDeal({ felt, seconds }, cueing) {
  const { view, update, signal } = cueing;
  view.showFelt({ isTable: true });
  view.dock.clear();
  view.stage.showTable(felt, update.sign, seconds);
  await cueing.begin();
  await cueing.after(seconds);
  await view.clock.until(view.dealerWaitsUntil, signal);
  return { seconds: cueing.seconds() };
}

/** @type {(cue: App.Verdict, cueing: Cueing) => Promise<Reply>} */
async function followVerdict({ correct, words, seconds, scene, blocks }, cueing) {
  const { view } = cueing;
  if (seconds === null) {
    view.explain(html("h2", { role: "alert" }, verdict(correct, words)), drawBlocks(blocks), {
      keepsFelt: scene !== null,
    });
    if (scene) view.stage.show(drawScene(scene));
    await cueing.offer(GO_ON);
  } else {
    view.dock.tell({ words, correct });
    await cueing.begin();
    await cueing.after(seconds);
  }
  return { seconds: 0 };
}
