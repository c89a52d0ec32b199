/** Speech and casino noise. Words are recorded clips, and the rest is made here. Nothing loads until the user asks. */

import { call } from "./connection.js";
import { notify } from "./parts.js";
import { preferences } from "./preferences.js";

const CALLED_NUMBERS = [
  ..."two three four five six seven eight nine ten eleven twelve".split(" "),
  ..."thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(" "),
  "twenty one",
];

const WORD_GAP = 0.05; // Seconds, as are all times here.
const SPEECH_VOLUME = 0.7;
const NOISE_VOLUME = 0.3; // Low enough that a spoken card stands out from a called number.
const FADE = 0.3;
const MURMUR_LOOPS = [11, 17]; // Unequal lengths, so that the crowd does not audibly repeat.
const MURMUR_WORDS_A_SECOND = 14;
const CHIME_SEMITONES = [0, 4, 7, 12, 16];

/** @type {AudioContext} */
let context;
/** @type {Promise<Record<string, AudioBuffer>> | undefined} */
let loading;
/** @type {Record<string, AudioBuffer>} By word, once they are loaded. */
let clips;
/** @type {{ output: GainNode, loops: AudioBufferSourceNode[] } | undefined} The casino, while it is heard. */
let room;
let wantsNoise = false;
let speechEnds = 0;
/** @type {Set<AudioBufferSourceNode>} */
const saying = new Set();

/** Call it from a tap or a key, since browsers allow sound only after one. It says whether there is sound. */
export async function loadSound({ tellsOfFailure = true } = {}) {
  try {
    // Or an iPhone that is set to silent plays nothing.
    if ("audioSession" in navigator)
      Object.assign(/** @type {object} */ (navigator.audioSession), { type: "playback" });
    context ??= new AudioContext();
    // Not awaited, since without a gesture it never settles.
    void context.resume();
    loading ??= fetchClips();
    clips = await loading;
  } catch {
    loading = undefined; // The next call tries afresh.
    if (tellsOfFailure) notify("The sound could not be loaded.");
  }
  return Boolean(clips);
}

async function fetchClips() {
  const fetched = Object.entries(await call("clips", {})).map(async ([word, file]) => {
    const response = await fetch(new URL(file, import.meta.url));
    return [word, await context.decodeAudioData(await response.arrayBuffer())];
  });
  return Object.fromEntries(await Promise.all(fetched));
}

/** A phone silences a page that has been hidden, and only a tap or a key may wake it. */
export function wakeSound() {
  if (clips || preferences.noise) loadSound({ tellsOfFailure: false });
}

/**
 * Say words, now or as soon as earlier ones have been said. Returns the seconds until the last ends.
 * @param {string[]} words
 */
export function speak(words) {
  // A suspended context would save the words up, and say them all when it resumed.
  if (!clips || context.state !== "running") return 0;
  const output = volume(SPEECH_VOLUME, context.destination);
  for (const word of words) {
    const start = Math.max(context.currentTime, speechEnds + WORD_GAP);
    const source = play(clips[word], output, start);
    saying.add(source);
    source.onended = () => saying.delete(source);
    speechEnds = start + clips[word].duration;
  }
  return Math.max(speechEnds - context.currentTime, 0);
}

export function hush() {
  for (const source of saying) source.stop();
  speechEnds = 0;
}

// The casino

/** @param {boolean} isOn */
export async function makeNoise(isOn) {
  if (isOn === wantsNoise) return;
  wantsNoise = isOn;
  if (isOn) await loadSound();
  // It may have been turned off again while it loaded.
  if (!wantsNoise) closeRoom();
  else if (clips && !room) openRoom();
}

function openRoom() {
  const output = volume(0, context.destination);
  output.gain.setTargetAtTime(NOISE_VOLUME, context.currentTime, FADE / 3);
  /** @type {(makeSound: (output: AudioNode) => void, shortest: number, longest: number) => Promise<void>} */
  const repeat = async (makeSound, shortest, longest) => {
    await new Promise((wake) => setTimeout(wake, between(shortest, longest) * 1000));
    if (room?.output !== output) return;
    if (context.state === "running") makeSound(output);
    repeat(makeSound, shortest, longest);
  };
  const loops = MURMUR_LOOPS.map((seconds, side) => startMurmur(seconds, placed(side ? 0.6 : -0.6, output)));
  room = { output, loops };
  repeat(callNumber, 1.2, 4);
  repeat(clickChips, 0.8, 3.5);
  repeat(ringSlots, 3, 9);
}

function closeRoom() {
  if (!room) return;
  const { output, loops } = room;
  room = undefined;
  output.gain.setTargetAtTime(0, context.currentTime, FADE / 6);
  for (const loop of loops) loop.stop(context.currentTime + FADE);
  setTimeout(() => output.disconnect(), FADE * 1000);
}

/**
 * A crowd: many words at once, backwards and muffled so that none can be made out.
 * @param {number} seconds
 * @param {AudioNode} output
 */
function startMurmur(seconds, output) {
  const sampleRate = 8000; // Muffled sound needs no more, and this keeps the mixing quick.
  const buffer = context.createBuffer(1, seconds * sampleRate, sampleRate);
  const [mix, words] = [buffer.getChannelData(0), Object.values(clips)];
  for (let count = 0; count < seconds * MURMUR_WORDS_A_SECOND; count++) {
    const word = pick(words);
    const samples = word.getChannelData(0);
    const step = (between(0.6, 1.1) * word.sampleRate) / sampleRate;
    const level = between(0.05, 0.2);
    let place = Math.floor(between(0, mix.length));
    for (let from = samples.length - 1; from >= 0; from -= step) {
      mix[place] += level * samples[Math.floor(from)];
      place = (place + 1) % mix.length;
    }
  }
  const muffle = feeding(output, new BiquadFilterNode(context, { type: "lowpass", frequency: 900 }));
  const source = play(buffer, muffle, context.currentTime);
  source.loop = true;
  return source;
}

/**
 * Someone calls a total. They are never in the middle or at the pitch of the voice that speaks the cards.
 * @param {AudioNode} output
 */
function callNumber(output) {
  const voice = volume(between(0.6, 1), placed(pick([-1, 1]) * between(0.4, 1), output));
  const speed = pick([between(0.68, 0.86), between(1.14, 1.25)]);
  let start = context.currentTime;
  for (const word of pick(CALLED_NUMBERS).split(" ")) {
    play(clips[word], voice, start).playbackRate.value = speed;
    start += clips[word].duration / speed;
  }
}

/** @param {AudioNode} output */
function clickChips(output) {
  const place = placed(between(-1, 1), output);
  let start = context.currentTime;
  for (let chips = between(2, 9); chips > 0; chips--) {
    const pitch = between(2400, 3600);
    // Two partials out of tune with each other sound like clay, and not like a note.
    for (const frequency of [pitch, pitch * 1.73]) strike(frequency, 0.25, start, 0.03, place);
    start += between(0.03, 0.09);
  }
}

/** @param {AudioNode} output */
function ringSlots(output) {
  const place = placed(between(-1, 1), output);
  const root = pick([523, 659, 784]);
  const notes = between(4, 12);
  for (let note = 0; note < notes; note++) {
    strike(root * 2 ** (pick(CHIME_SEMITONES) / 12), 0.2, context.currentTime + note * 0.11, 0.5, place);
  }
}

// Web Audio

/**
 * A tone that starts sharply and dies away.
 * @type {(frequency: number, level: number, start: number, seconds: number, output: AudioNode) => void}
 */
function strike(frequency, level, start, seconds, output) {
  const envelope = volume(level, output);
  envelope.gain.setValueAtTime(level, start).exponentialRampToValueAtTime(0.001, start + seconds);
  const tone = feeding(envelope, new OscillatorNode(context, { frequency }));
  tone.start(start);
  tone.stop(start + seconds);
}

/** @type {(buffer: AudioBuffer, output: AudioNode, start: number) => AudioBufferSourceNode} */
function play(buffer, output, start) {
  const source = feeding(output, new AudioBufferSourceNode(context, { buffer }));
  source.start(start);
  return source;
}

/** @type {<Made extends AudioNode>(output: AudioNode, node: Made) => Made} */
function feeding(output, node) {
  node.connect(output);
  return node;
}

/** @type {(gain: number, output: AudioNode) => GainNode} */
const volume = (gain, output) => feeding(output, new GainNode(context, { gain }));
/** @type {(pan: number, output: AudioNode) => AudioNode} From -1 on the left to 1 on the right. */
const placed = (pan, output) => feeding(output, new StereoPannerNode(context, { pan }));
/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.random() * (high - low);
/** @type {<Choice>(choices: Choice[]) => Choice} */
const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];
