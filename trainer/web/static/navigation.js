/** Going from screen to screen. The address after # names the screen, so Back and reloading work. */

/** @typedef {Extract<keyof App.Calls, `start_${string}`>} StartName */
/** @typedef {{ name: StartName, args: App.Calls[StartName]["arguments"] }} Starting */

/** @type {Starting | null} */
let toStart = null;

/** @param {string} path Such as "chart" or "summary/12". */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", `#/${path}`);
  dispatchEvent(new Event("hashchange"));
}

/**
 * Start a session by one of Cutcard's calls. It is no part of the address, so a reload never starts it again.
 * @template {StartName} Name
 * @param {Name} name
 * @param {App.Calls[Name]["arguments"]} [args]
 * @param {{ replace?: boolean }} how
 */
export function start(name, args, how = {}) {
  toStart = { name, args: args ?? {} };
  go("play", how);
}

export function takeStart() {
  const taken = toStart;
  toStart = null;
  return taken;
}

/** @param {string} lessonId */
export function lessonLink(lessonId) {
  return `#/drill/${encodeURIComponent(lessonId)}`;
}
