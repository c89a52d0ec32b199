/** Speech and casino noise. Words are recorded clips, and every other sound is made here with Web Audio. */

import { call } from "./connection.js";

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

/** @typedef {{ context: AudioContext, clips: Map<string, AudioBuffer> }} Sound */
/** @typedef {Sound & { output: GainNode, loops: AudioBufferSourceNode[] }} Room */

/** @type {AudioContext | undefined} */
let sharedContext;
/** @type {Promise<Sound> | undefined} */
let loading;
/** @type {Sound | undefined} */
let sound;
/** @type {Room | undefined} */
let room;
let wantsNoise = false;
let speechEnds = 0;

/**
 * Get ready to make sound. Call it from a tap or a key press, since browsers allow sound only after one.
 * It is cheap to call again. It rejects if a clip cannot be fetched, and the next call tries afresh.
 * @returns {Promise<void>}
 */
export async function loadSound() {
  sharedContext ??= new AudioContext();
  // Not awaited, since without a gesture it never settles.
  void sharedContext.resume();
  loading ??= fetchClips(sharedContext);
  try {
    sound = await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
  setNoise(wantsNoise);
}

/**
 * Turn the casino noise on or off. If the clips are still loading, it starts when they are ready.
 * @param {boolean} isOn
 */
export function setNoise(isOn) {
  wantsNoise = isOn;
  if (isOn && sound && !room) {
    room = openRoom(sound);
  } else if (!isOn && room) {
    closeRoom(room);
    room = undefined;
  }
}

/**
 * Say words: now, or as soon as earlier ones have been said. It is silent until loaded.
 * @param {readonly string[]} words
 * @returns {number} The seconds until the last word ends.
 */
export function speak(words) {
  // A suspended context would save the words up, and say them all when it resumed.
  if (sound?.context.state !== "running") return 0;
  const { context } = sound;
  const output = volume(context, SPEECH_VOLUME, context.destination);
  for (const word of words) {
    const buffer = clip(sound, word);
    const start = Math.max(context.currentTime, speechEnds + WORD_GAP);
    play(context, buffer, output, start);
    speechEnds = start + buffer.duration;
  }
  return Math.max(speechEnds - context.currentTime, 0);
}

// Clips

/**
 * @param {AudioContext} context
 * @returns {Promise<Sound>}
 */
async function fetchClips(context) {
  const clips = new Map();
  await Promise.all(
    Object.entries(await call("clips", {})).map(async ([word, file]) => {
      const response = await fetch(file);
      if (!response.ok) throw new Error(`The clip "${word}" could not be loaded (status ${response.status}).`);
      clips.set(word, await context.decodeAudioData(await response.arrayBuffer()));
    }),
  );
  return { context, clips };
}

/**
 * @param {Sound} sound
 * @param {string} word
 */
function clip({ clips }, word) {
  const buffer = clips.get(word);
  if (!buffer) throw new Error(`There is no clip for "${word}".`);
  return buffer;
}

// The casino

/**
 * @param {Sound} sound
 * @returns {Room}
 */
function openRoom(sound) {
  const { context } = sound;
  const output = volume(context, 0, context.destination);
  output.gain.setTargetAtTime(NOISE_VOLUME, context.currentTime, FADE / 3);
  const loops = MURMUR_LOOPS.map((seconds, side) => startMurmur(sound, seconds, side ? 0.6 : -0.6, output));
  const opened = { ...sound, output, loops };
  repeat(opened, callNumber, 1.2, 4);
  repeat(opened, clickChips, 0.8, 3.5);
  repeat(opened, ringSlots, 3, 9);
  return opened;
}

/** @param {Room} room */
function closeRoom({ context, output, loops }) {
  output.gain.setTargetAtTime(0, context.currentTime, FADE / 6);
  for (const loop of loops) loop.stop(context.currentTime + FADE);
  setTimeout(() => output.disconnect(), FADE * 1000);
}

/**
 * Make a sound at random intervals for as long as this room is open.
 * @param {Room} opened
 * @param {(room: Room) => void} makeSound
 * @param {number} shortest
 * @param {number} longest
 */
function repeat(opened, makeSound, shortest, longest) {
  setTimeout(() => {
    if (room !== opened) return;
    if (opened.context.state === "running") makeSound(opened);
    repeat(opened, makeSound, shortest, longest);
  }, between(shortest, longest) * 1000);
}

/**
 * A crowd: many words at once, backwards and muffled so that none can be made out.
 * @param {Sound} sound
 * @param {number} seconds
 * @param {number} pan
 * @param {AudioNode} output
 */
function startMurmur(sound, seconds, pan, output) {
  const { context } = sound;
  const sampleRate = 8000; // Muffled sound needs no more, and this keeps the mixing quick.
  const buffer = context.createBuffer(1, seconds * sampleRate, sampleRate);
  const [mix, words] = [buffer.getChannelData(0), [...sound.clips.values()]];
  for (let count = 0; count < seconds * MURMUR_WORDS_A_SECOND; count++) {
    const word = pick(words);
    const samples = word.getChannelData(0);
    const step = (between(0.6, 1.1) * word.sampleRate) / sampleRate;
    const level = between(0.05, 0.2);
    let place = Math.floor(between(0, mix.length));
    for (let from = samples.length - 1; from >= 0; from -= step) {
      mix[place] = (mix[place] ?? 0) + level * (samples[Math.floor(from)] ?? 0);
      place = (place + 1) % mix.length;
    }
  }
  const muffle = new BiquadFilterNode(context, { type: "lowpass", frequency: 900 });
  muffle.connect(placed(context, pan, output));
  const source = play(context, buffer, muffle, context.currentTime);
  source.loop = true;
  return source;
}

/**
 * Someone calls a total. They are never in the middle or at the pitch of the voice that speaks the cards.
 * @param {Room} room
 */
function callNumber(room) {
  const { context, output } = room;
  const voice = volume(context, between(0.6, 1), placed(context, pick([-1, 1]) * between(0.4, 1), output));
  const speed = pick([between(0.68, 0.86), between(1.14, 1.25)]);
  const words = pick(CALLED_NUMBERS).split(" ");
  let start = context.currentTime;
  for (const buffer of words.map((word) => clip(room, word))) {
    play(context, buffer, voice, start).playbackRate.value = speed;
    start += buffer.duration / speed;
  }
}

/** @param {Room} room */
function clickChips({ context, output }) {
  const place = placed(context, between(-1, 1), output);
  let start = context.currentTime;
  for (let chips = between(2, 9); chips > 0; chips--) {
    const pitch = between(2400, 3600);
    // Two partials out of tune with each other sound like clay, and not like a note.
    for (const frequency of [pitch, pitch * 1.73]) strike(context, frequency, 0.25, start, 0.03, place);
    start += between(0.03, 0.09);
  }
}

/** @param {Room} room */
function ringSlots({ context, output }) {
  const place = placed(context, between(-1, 1), output);
  const root = pick([523, 659, 784]);
  const notes = between(4, 12);
  for (let note = 0; note < notes; note++) {
    strike(context, root * 2 ** (pick(CHIME_SEMITONES) / 12), 0.2, context.currentTime + note * 0.11, 0.5, place);
  }
}

// Web Audio

/**
 * A tone that starts sharply and dies away.
 * @param {AudioContext} context
 * @param {number} frequency
 * @param {number} level
 * @param {number} start
 * @param {number} seconds
 * @param {AudioNode} output
 */
function strike(context, frequency, level, start, seconds, output) {
  const envelope = volume(context, level, output);
  envelope.gain.setValueAtTime(level, start).exponentialRampToValueAtTime(0.001, start + seconds);
  const tone = new OscillatorNode(context, { frequency });
  tone.connect(envelope);
  tone.start(start);
  tone.stop(start + seconds);
}

/**
 * @param {AudioContext} context
 * @param {AudioBuffer} buffer
 * @param {AudioNode} output
 * @param {number} start
 */
function play(context, buffer, output, start) {
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(output);
  source.start(start);
  return source;
}

/**
 * @param {AudioContext} context
 * @param {number} gain
 * @param {AudioNode} output
 */
function volume(context, gain, output) {
  const node = new GainNode(context, { gain });
  node.connect(output);
  return node;
}

/**
 * @param {AudioContext} context
 * @param {number} pan From -1 on the left to 1 on the right.
 * @param {AudioNode} output
 */
function placed(context, pan, output) {
  const node = new StereoPannerNode(context, { pan });
  node.connect(output);
  return node;
}

/**
 * @param {number} low
 * @param {number} high
 */
function between(low, high) {
  return low + Math.random() * (high - low);
}

/**
 * @template T
 * @param {readonly T[]} choices
 */
function pick(choices) {
  return /** @type {T} */ (choices[Math.floor(Math.random() * choices.length)]);
}
