/** Calls to Cutcard. They travel by a socket to `cutcard web` or, in the phone app, to Python in a worker. */

import { openDevice, SITE } from "./lines/device.js";
import { openSocket } from "./lines/socket.js";
import { sentenceOf, useMoneySign } from "./spelling.js";

/** Fires "lost" and "back", and "elsewhere" when another tab takes the session over. */
export const connection = new EventTarget();

/** Cutcard would not do what was asked, and says why. */
export class Refusal extends Error {
  isElsewhere = false;
  /** Whether the session in play stands in the way. */
  isStillOpen = false;
}

/** @param {unknown} error Anything but a refusal is a fault, and is thrown on. */
export function whyRefused(error) {
  if (!(error instanceof Refusal)) throw error;
  return sentenceOf(error);
}

/** @type {Map<number, CallOptions & { message: Asked, resolve: (result: any) => void, reject: (why: Error) => void }>} */
const waiting = new Map();
let lastId = 0;
const line = (SITE ? openDevice : openSocket)(receive, () => [...waiting.values()].map(({ message }) => message));

/**
 * Once `signal` is aborted the promise never settles, so a screen that has been left does nothing more.
 * @template {keyof App.Calls} Name
 * @param {Name} name
 * @param {App.Calls[Name]["arguments"]} args
 * @param {CallOptions} options
 * @returns {Promise<App.Calls[Name]["result"]>}
 */
export function call(name, args, options = {}) {
  return new Promise((resolve, reject) => {
    if (options.signal?.aborted) return;
    const message = { id: ++lastId, call: name, arguments: args };
    const abandon = () => waiting.delete(message.id) && line.abandon(message.id);
    /** @type {(settle: (value: any) => void) => (value: any) => void} */
    const finishing = (settle) => (value) => {
      waiting.delete(message.id);
      options.signal?.removeEventListener("abort", abandon);
      settle(value);
    };
    waiting.set(message.id, { ...options, message, resolve: finishing(resolve), reject: finishing(reject) });
    options.signal?.addEventListener("abort", abandon);
    line.send(message);
  });
}

/** @param {Heard} message */
function receive(message) {
  if (message.money_sign) useMoneySign(message.money_sign);
  const caller = waiting.get(message.id ?? 0);
  if (message.event) {
    connection.dispatchEvent(new Event(message.event));
  } else if (message.progress !== undefined) {
    caller?.onProgress?.(message.progress);
  } else if (message.error) {
    const why = { isElsewhere: message.is_elsewhere, isStillOpen: message.is_still_open };
    caller?.reject(Object.assign(new Refusal(message.error), why));
  } else {
    caller?.resolve(message.result);
  }
}
