/** How each cue is followed. Remarks and slow work never come here: Cutcard folds them into the next update. */

import { call } from "../connection.js";
import { html } from "../dom.js";
import { verdict } from "../parts.js";
import { preferences } from "../preferences.js";
import { loadSound, speak } from "../sound.js";
import { followAsk } from "./asking.js";
import { drawBlock, drawBlocks, isProse } from "./blocks.js";
import { followFlashes } from "./flashes.js";
import { drawScene, drawWords } from "./scenes.js";

/** In seconds. After a miss, the right count must be taken in before the next card. */
const [A_BREATH, AFTER_A_MISS] = [0.8, 2];
const GO_ON = [{ label: "Go on" }];
/** @type {Record<string, { label: string, key: string }>} */
const MODES = { learn: { label: "Learn it, with no clock", key: "l" }, test: { label: "Take the test", key: "t" } };

/** @type {{ [Name in keyof Named<Cue>]: (cue: Named<Cue>[Name], cueing: Cueing) => Promise<Reply> }} */
const CUES = {
  Ask: followAsk,
  Flashes: followFlashes,

  async Page(page, cueing) {
    const pictures = page.blocks.filter((block) => !isProse(block));
    const words = [
      page.news && html("p", { class: "news", role: "status" }, page.news),
      html("h1", {}, page.title),
      html("ul", "terms", ...page.terms.map((term) => html("li", "muted", term))),
      ...page.notices.map((notice) => html("p", "notice", notice)),
      ...page.blocks.filter(isProse).map(drawBlock),
    ];
    const beside = pictures.length > 0 && html("div", "pictures panel", drawBlocks(pictures));
    cueing.view.showPage(html("div", "words", ...words), beside);
    if (page.modes.length) return { seconds: 0, choice: await cueing.offer(page.modes.map((mode) => MODES[mode])) };
    await cueing.offer(page.is_first ? [{ label: "Start" }] : GO_ON);
    return { seconds: 0 };
  },

  async Announce({ words, seconds }, cueing) {
    cueing.view.showFelt();
    cueing.view.stage.show(drawWords(words));
    if (seconds === null) {
      await cueing.offer([{ label: "Start the stopwatch" }]);
    } else {
      cueing.view.dock.clear();
      await cueing.begin();
      await Promise.all([cueing.after(seconds), untilSaid(cueing)]);
    }
    return { seconds: 0 };
  },

  async Deal({ felt, seconds }, cueing) {
    const { view, update, signal } = cueing;
    view.showFelt({ isTable: true });
    view.dock.clear();
    view.stage.showTable(felt, update.sign, seconds);
    await cueing.begin();
    await cueing.after(seconds);
    await view.clock.until(view.dealerWaitsUntil, signal);
    return { seconds: cueing.seconds() };
  },

  async Verdict({ correct, words, seconds, scene, blocks }, cueing) {
    const { view } = cueing;
    if (seconds === null) {
      const headline = html("h2", { role: "alert" }, verdict(correct, words));
      view.explain(scene ? "miss" : "explanation", headline, drawBlocks(blocks));
      if (scene) view.stage.show(drawScene(scene));
      const isHeard = view.speaks && cueing.update.speech.length > 0;
      await Promise.race([cueing.offer(GO_ON), ...(isHeard ? [untilSaid(cueing, AFTER_A_MISS)] : [])]);
    } else {
      view.dock.tell({ words, correct });
      await cueing.begin();
      await Promise.all([cueing.after(seconds), untilSaid(cueing)]);
    }
    return { seconds: 0 };
  },
};

/** @param {Cueing} cueing Wait until its words have been said, if they are, and then for a moment more. */
async function untilSaid({ view, update, signal }, pause = A_BREATH) {
  if (view.speaks && update.speech.length) await view.clock.until(view.clock.read() + speak([]) + pause, signal);
}

/** @type {<Name extends Cue["type"]>(name: Name, cue: Named<Cue>[Name], cueing: Cueing) => Promise<Reply>} */
export async function follow(name, cue, cueing) {
  const { view, update } = cueing;
  if (update.speech.length) {
    // No sound is made until the user asks for it, so a session's first spoken cue waits for that.
    view.speaks ??= await agreeToListen(cueing);
    if (view.speaks && name !== "Flashes") speak(update.speech[0]);
  }
  return CUES[name](cue, cueing);
}

/** @param {Cueing} cueing */
async function agreeToListen(cueing) {
  cueing.view.showFelt();
  cueing.view.stage.show(drawWords("The cards in this drill are spoken. Turn your volume up."));
  const choice = await cueing.offer([{ label: "Speak the cards" }, { label: "Show them instead", key: "v" }]);
  if (choice !== 0 || !(await loadSound())) return false;
  if (preferences.gestures && matchMedia("(pointer: coarse)").matches) {
    cueing.view.dock.clear();
    const seconds = speak(await call("how_to_swipe", {}, { signal: cueing.signal }));
    await cueing.view.clock.until(cueing.view.clock.read() + seconds + A_BREATH, cueing.signal);
  }
  return true;
}
