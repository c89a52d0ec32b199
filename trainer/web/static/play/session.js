/** Playing a session: follow each cue, send the reply, and go on until there is no cue. No drill's rule is here. */

import { drawIcon } from "../art/icons.js";
import { call, connection, Refusal } from "../connection.js";
import { fill, html } from "../dom.js";
import { onKey } from "../keyboard.js";
import { go, takeStart } from "../navigation.js";
import { agree, button, iconButton, notify, showWork } from "../parts.js";
import { prefer, preferences } from "../preferences.js";
import { spendPress } from "../presses.js";
import { openHelp } from "../screens/help.js";
import { hush, makeNoise, speak, wakeSound } from "../sound.js";
import { sentenceOf } from "../spelling.js";
import { Cueing } from "./cueing.js";
import { follow } from "./cues.js";
import { watchStrokes } from "./gestures.js";
import { isSwitches, SessionView } from "./view.js";

const WORKING = "Working out the answers for your game…";
const TICK_MS = 100;
/** For which the dealer waits while a hint is read. */
const HINT_SECONDS = 2.5;

/** @param {Visit} visit */
export function showSession(visit) {
  return new Session(visit).open();
}

/** @param {AbortSignal} signal A hidden page loses the lock, and one with no HTTPS or little battery is refused it. */
function keepAwake(signal) {
  const request = async () => {
    const lock = await navigator.wakeLock?.request().catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  request();
  document.addEventListener("visibilitychange", () => document.hidden || request(), { signal });
}

class Session {
  #signal;
  #view;
  #noiseSwitch = iconButton("quiet", "Casino noise", () => this.#switchNoise());
  /** Aborted when this tab stops playing, though the screen may stay. */
  #playing = new AbortController();
  /** @type {Cueing | null} */
  #cueing = null;
  /** @type {(() => void) | null} What lifts the cover, while it is up. */
  #goOn = null;

  /** @param {Visit} visit */
  constructor({ root, signal }) {
    const leave = iconButton("close", "Leave", () => this.#leave());
    const pause = iconButton("pause", "Pause", () => this.#togglePause());
    const tools = [this.#noiseSwitch, pause, iconButton("help", "Help", () => this.#help())];
    this.#signal = signal;
    this.#view = new SessionView(leave, tools, signal);
    fill(root, this.#view.element);
    this.#showNoise();
    this.#listen();
  }

  async open() {
    const starting = takeStart();
    return starting ? this.#guarded(() => this.#start(starting)) : this.#rejoin();
  }

  /** @type {(starting: import("../navigation.js").Starting) => Promise<void>} */
  async #start(starting) {
    const onProgress = showWork(this.#view.page, WORKING);
    const { signal } = this.#playing;
    try {
      return await this.#play(await call(starting.name, starting.args, { signal, onProgress }));
    } catch (error) {
      if (!(error instanceof Refusal && error.isStillOpen)) throw error;
      fill(this.#view.page);
      const ways = { "No, go back to it": false, "Yes, leave": true };
      if (!(await agree("Leave?", html("p", {}, sentenceOf(error)), ways))) return this.#rejoin();
      await call("close", {}, { signal });
      return this.#start(starting);
    }
  }

  #listen() {
    const [signal, view] = [this.#signal, this.#view];
    onKey(signal, (key, event) => this.#press(key, event));
    document.addEventListener("visibilitychange", () => document.hidden && this.#pause(), { signal });
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeSound, { signal });
    addEventListener("pagehide", () => this.#pause(), { signal });
    connection.addEventListener("lost", () => this.#pause(), { signal });
    connection.addEventListener("stopped", () => this.#playing.abort(), { signal });
    keepAwake(signal);
    watchStrokes(
      view.element,
      signal,
      (stroke) => view.speaks && stroke === "twoTaps" && setTimeout(() => this.#goOn?.()),
    );
    connection.addEventListener("elsewhere", () => this.#giveWay(), { signal });
    view.element.addEventListener("click", (event) => {
      const clicked = event.target instanceof Element ? event.target.closest("button") : null;
      // Enter belongs to the question, and not to the button that the mouse last pressed.
      if (event.detail) clicked?.blur();
      if (clicked?.dataset.switch) this.#aid("switch", { name: clicked.dataset.switch });
    });
    const ticking = setInterval(() => view.bar.tick(this.#cueing?.seconds() ?? 0), TICK_MS);
    signal.addEventListener("abort", () => {
      this.#tellSpent();
      this.#playing.abort();
      clearInterval(ticking);
      makeNoise(false);
    });
  }

  // Playing

  /** @param {App.Update} first */
  async #play(first) {
    const { signal } = this.#playing;
    let [update, complaint] = [first, ""];
    while (update.cue) {
      const reply = await this.#follow(update, complaint, signal);
      try {
        const onProgress = this.#barIfSlow();
        [update, complaint] = [await call("reply", { cue: update.id, ...reply }, { signal, onProgress }), ""];
      } catch (error) {
        if (!(error instanceof Refusal) || error.isElsewhere || typeof reply.typed !== "string") throw error;
        // What was typed could not be read. The question stands, and so does the time that it has taken.
        const now = await call("join", {}, { signal });
        if (now?.id !== update.id || now.cue?.type !== "Ask") throw error;
        update = { ...now, cue: { ...now.cue, typed: reply.typed }, spent: { ...now.spent, seconds: reply.seconds } };
        complaint = sentenceOf(error);
      }
    }
    if (this.#view.speaks && update.speech.length) speak(update.speech[0]);
    this.#finish(update);
  }

  /** The next part of Today may have slow work. Its bar goes up only once there is progress to show. */
  #barIfSlow() {
    /** @type {((share: number) => void) | undefined} */
    let move;
    return (/** @type {number} */ share) => {
      if (!move) {
        const place = html("div");
        this.#view.dock.clear();
        this.#view.showPage(place);
        move = showWork(place, WORKING);
      }
      move(share);
    };
  }

  /** @type {(update: App.Update, complaint: string, playing: AbortSignal) => Promise<Reply>} */
  async #follow(update, complaint, playing) {
    const over = new AbortController();
    playing.addEventListener("abort", () => over.abort(), { signal: over.signal });
    this.#cueing = Object.assign(new Cueing(this.#view, update, over.signal), { complaint });
    delete this.#view.element.dataset.painted;
    // Not as the answer is given, since painting that first would hold the verdict up by a frame.
    this.#view.dock.rest();
    this.#show(update);
    const cue = /** @type {Cue} */ (update.cue);
    const following = follow(cue.type, cue, this.#cueing);
    if (document.hidden) this.#pause();
    this.#showNoise();
    const reply = await following;
    over.abort();
    return reply;
  }

  /** @param {App.Update} update */
  #show(update) {
    const { status } = update;
    this.#view.bar.show(update);
    this.#view.dock.tell(update.remark);
    this.#view.showAid(status, status.gives_hints && update.has_begun ? () => this.#hint() : null);
  }

  /** @param {App.Update | null} update */
  #finish(update) {
    go(update?.has_summary ? "summary" : "", { replace: true });
  }

  /** @param {() => Promise<unknown>} job */
  async #guarded(job) {
    try {
      await job();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.isElsewhere) return this.#giveWay();
      notify(sentenceOf(error));
      this.#finish(null);
    }
  }

  async #leave() {
    spendPress(); // Or a double tap would also answer “Leave?”.
    const spent = this.#cueing ? { cue: this.#cueing.update.id, seconds: this.#cueing.seconds() } : {};
    this.#playing.abort();
    // Slow work may have been cut off before there was a session to leave.
    const update = await call("leave", spent, { signal: this.#signal }).catch(() => null);
    if (!update?.cue) return this.#finish(update);
    // The session has a last question, which is asked even from under the cover.
    this.#playing.abort();
    this.#playing = new AbortController();
    this.#uncover();
    await this.#guarded(() => this.#play(update));
  }

  // Help

  #hint() {
    if (this.#cueing?.update.cue?.type === "Deal") this.#view.dealerWaitsUntil = this.#view.clock.read() + HINT_SECONDS;
    this.#aid("hint", {});
  }

  /**
   * @template {"hint" | "switch"} Name
   * @param {Name} name
   * @param {App.Calls[Name]["arguments"]} args
   */
  #aid(name, args) {
    if (this.#goOn || this.#view.isReading) return;
    this.#guarded(async () => {
      const update = await call(name, args, { signal: this.#playing.signal });
      if (update.id !== this.#cueing?.update.id) return;
      this.#show(update);
      const ask = update.cue?.type === "Ask" ? update.cue : null;
      const felt = update.cue?.type === "Deal" ? update.cue.felt : ask?.view;
      const nearsTray = ask?.topic === "decks";
      if (felt?.type === "Felt") this.#view.stage.showTable(felt, update.sign, 0, { nearsTray });
    });
  }

  #help() {
    if (!this.#goOn && !this.#mayPause()) return;
    this.#pause();
    openHelp();
  }

  #switchNoise() {
    prefer({ noise: !preferences.noise });
    this.#showNoise();
  }

  #showNoise() {
    const pressed = String(preferences.noise);
    const icon = preferences.noise ? "noise" : "quiet";
    if (this.#noiseSwitch.ariaPressed !== pressed) fill(this.#noiseSwitch, drawIcon(icon));
    this.#noiseSwitch.ariaPressed = pressed;
    makeNoise(preferences.noise && !this.#goOn && Boolean(this.#cueing?.update.has_begun));
  }

  // Pausing

  #togglePause() {
    if (this.#goOn) this.#goOn();
    else if (this.#mayPause()) this.#pause();
  }

  /** If not, the user is told why. */
  #mayPause() {
    const why = this.#cueing?.update.status.why_no_pause;
    if (why) notify(why);
    return !why;
  }

  #pause() {
    const cue = this.#cueing?.update.cue;
    if (this.#goOn || this.#view.isReading || (cue?.type === "Flashes" && cue.real_cards)) return;
    this.#cover("Paused", "Go on", () => {});
    if (this.#view.speaks) {
      hush();
      speak(["paused", "tap twice to go on"]);
    }
    this.#tellSpent();
  }

  #tellSpent() {
    const cueing = this.#cueing;
    if (cueing && !cueing.signal.aborted)
      call("pause", { cue: cueing.update.id, seconds: cueing.seconds(), flashes: cueing.flashes });
  }

  /** @type {(words: string, label: string, then: () => void) => void} */
  #cover(words, label, then) {
    const view = this.#view;
    this.#goOn = () => {
      this.#uncover();
      then();
    };
    view.clock.pause(true);
    view.cover(html("h2", {}, words), button(label, this.#goOn, { key: "Space", isMain: true }));
    this.#showNoise();
  }

  #uncover() {
    this.#goOn = null;
    this.#view.cover();
    this.#view.clock.pause(false);
    this.#showNoise();
  }

  /** After a reload, or in a second tab. It waits for the user, so that no card goes by unseen. */
  #rejoin() {
    return this.#guarded(async () => {
      const update = await call("join", {}, { signal: this.#playing.signal });
      if (!update?.cue) return this.#finish(update);
      this.#view.bar.show(update);
      this.#cover("Paused where you left it", "Go on", () => this.#takeOver());
    });
  }

  #giveWay() {
    this.#tellSpent();
    this.#playing.abort();
    this.#cover("Cutcard is being played in another tab", "Play here", () => this.#takeOver());
  }

  #takeOver() {
    this.#playing.abort();
    this.#playing = new AbortController();
    this.#view.stage.show();
    this.#guarded(async () => {
      const update = await call("join", {}, { signal: this.#playing.signal });
      return update ? this.#play(update) : this.#finish(null);
    });
  }

  /** @type {(key: string, event: KeyboardEvent) => boolean} */
  #press(key, event) {
    const [view, cueing] = [this.#view, this.#cueing];
    const command = this.#commandFor(key);
    if (command) {
      if (!event.repeat) command();
      return true;
    }
    if (this.#goOn || (key === "Enter" && event.timeStamp < view.ignoresEnterUntil)) return false;
    if (cueing && !cueing.signal.aborted && cueing.onKey(key, event)) return true;
    view.typeAhead.note(event);
    return false;
  }

  /** @param {string} key */
  #commandFor(key) {
    if (key === "Escape") return () => this.#leave();
    if (key === "?") return () => this.#help();
    if (key === " " && (this.#goOn || !this.#view.isReading)) return () => this.#togglePause();
    const update = this.#cueing?.update;
    if (!update?.has_begun || update.keys.join("").includes(key)) return null;
    const { aid, gives_hints, has_clock } = update.status;
    if (gives_hints && key === (has_clock ? "c" : "i")) return () => this.#hint();
    const switches = aid.filter(isSwitches).flatMap((block) => block.switches);
    const switched = switches.find((each) => each.name[0] === key);
    return switched ? () => this.#aid("switch", { name: switched.name }) : null;
  }
}
