/** Calls to Cutcard over one socket. A call that was not answered is sent again when the socket is back. */

import { sentenceOf, useMoneySign } from "./spelling.js";

const RETRY_MS = 500;
const PING_AFTER_MS = 2000;
const GIVE_UP_MS = 10000;

/** Tells this page from any other. `randomUUID` is not there on a phone's unencrypted link. */
const TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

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

/** @typedef {{ signal?: AbortSignal, onProgress?: (share: number) => void }} CallOptions */
/** @type {Map<number, CallOptions & { text: string, resolve: (result: any) => void, reject: (why: Error) => void }>} */
const waiting = new Map();
let lastId = 0;
let lastHeard = 0;
let socket = open();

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
    const id = ++lastId;
    const text = JSON.stringify({ id, call: name, arguments: args });
    const abandon = () => waiting.delete(id) && send(JSON.stringify({ id, call: "abandon" }));
    /** @type {(settle: (value: any) => void) => (value: any) => void} */
    const finishing = (settle) => (value) => {
      waiting.delete(id);
      options.signal?.removeEventListener("abort", abandon);
      settle(value);
    };
    if (!waiting.size) lastHeard = performance.now();
    waiting.set(id, { ...options, text, resolve: finishing(resolve), reject: finishing(reject) });
    options.signal?.addEventListener("abort", abandon);
    send(text);
  });
}

/** @param {string} text */
function send(text) {
  if (socket.readyState === WebSocket.OPEN) socket.send(text);
}

function open() {
  const address = new URL(`socket?tab=${TAB}`, location.href);
  address.protocol = "ws:";
  const opened = new WebSocket(address);
  opened.onopen = () => {
    lastHeard = performance.now();
    for (const { text } of waiting.values()) send(text);
    connection.dispatchEvent(new Event("back"));
  };
  opened.onmessage = (event) => receive(JSON.parse(event.data));
  opened.onclose = reopen;
  return opened;
}

/** @param {CloseEvent} [event] */
function reopen(event) {
  // A message that was too large or malformed would only be refused again.
  if (event?.code === 1009 || event?.code === 1003) {
    for (const { reject } of [...waiting.values()]) reject(new Refusal("that is more than Cutcard can take"));
  }
  socket.onclose = socket.onmessage = null;
  socket.close();
  connection.dispatchEvent(new Event("lost"));
  setTimeout(openIfOurs, RETRY_MS);
}

/** Once Cutcard has stopped, any user's program may take its port, and the socket's address holds the token. */
async function openIfOurs() {
  if (await knowsToken().catch(() => false)) socket = open();
  else setTimeout(openIfOurs, RETRY_MS);
}

async function knowsToken() {
  // A phone's unencrypted link cannot check, but its token is of no use once Cutcard has stopped.
  if (!isSecureContext) return true;
  const bytes = (/** @type {string} */ text) => new TextEncoder().encode(text);
  const [token, challenge] = [location.pathname.split("/")[1], crypto.randomUUID()];
  const key = await crypto.subtle.importKey("raw", bytes(token), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const signed = new Uint8Array(await crypto.subtle.sign("HMAC", key, bytes(challenge)));
  const response = await fetch(`/proof?of=${challenge}`, { signal: AbortSignal.timeout(GIVE_UP_MS) });
  return (await response.text()).includes([...signed].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
}

/**
 * @param {{ id: number, event?: string, progress?: number, money_sign?: string, result: any }
 *   & { error?: string, is_elsewhere?: boolean, is_still_open?: boolean }} message
 */
function receive(message) {
  lastHeard = performance.now();
  if (message.money_sign) useMoneySign(message.money_sign);
  const caller = waiting.get(message.id);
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

// A phone that has slept may hold a dead socket that still looks open.
setInterval(() => {
  if (!waiting.size || socket.readyState !== WebSocket.OPEN) return;
  const silence = performance.now() - lastHeard;
  if (silence > GIVE_UP_MS) reopen();
  else if (silence > PING_AFTER_MS) send(JSON.stringify({ id: 0, call: "ping" }));
}, PING_AFTER_MS / 2);
