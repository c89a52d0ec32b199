/** One socket to `cutcard web`. A call that was not answered is sent again when the socket is back. */

const RETRY_MS = 500;
const PING_AFTER_MS = 2000;
const GIVE_UP_MS = 10000;

/** Tells this page from any other. `randomUUID` is not there on a phone's unencrypted link. */
const TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {OpenLine} */
export function openSocket(receive, waiting) {
  let lastHeard = 0;
  let socket = open();

  /** @param {{ id: number, call: string }} message */
  function send(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function open() {
    const address = new URL(`socket?tab=${TAB}`, location.href);
    address.protocol = "ws:";
    const opened = new WebSocket(address);
    opened.onopen = () => {
      lastHeard = performance.now();
      waiting().forEach(send);
      receive({ event: "back" });
    };
    opened.onmessage = (event) => {
      lastHeard = performance.now();
      receive(JSON.parse(event.data));
    };
    opened.onclose = reopen;
    return opened;
  }

  /** @param {CloseEvent} [event] */
  function reopen(event) {
    // A message that was too large or malformed would only be refused again.
    if (event?.code === 1009 || event?.code === 1003) {
      for (const { id } of waiting()) receive({ id, error: "that is more than Cutcard can take" });
    }
    socket.onclose = socket.onmessage = null;
    socket.close();
    receive({ event: "lost" });
    setTimeout(openIfOurs, RETRY_MS);
  }

  /** Once Cutcard has stopped, any user's program may take its port, and the socket's address holds the token. */
  async function openIfOurs() {
    if (await knowsToken().catch(() => false)) socket = open();
    else setTimeout(openIfOurs, RETRY_MS);
  }

  // A phone that has slept may hold a dead socket that still looks open.
  setInterval(() => {
    if (!waiting().length || socket.readyState !== WebSocket.OPEN) return;
    const silence = performance.now() - lastHeard;
    if (silence > GIVE_UP_MS) reopen();
    else if (silence > PING_AFTER_MS) send({ id: 0, call: "ping" });
  }, PING_AFTER_MS / 2);

  return {
    send(message) {
      if (waiting().length === 1) lastHeard = performance.now();
      send(message);
    },
    abandon: (id) => send({ id, call: "abandon" }),
  };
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
