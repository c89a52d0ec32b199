/** The last answers to the calls that the first screen makes, so that it is drawn before Python has started. */

/** @type {(site: Site, message: Asked) => boolean} */
function isFirst({ firstAnswers }, message) {
  return JSON.stringify(firstAnswers[message.call]?.arguments) === JSON.stringify(message.arguments);
}

/** @type {(name: string, site: Site, message: Asked) => Heard | false} */
export function recall(name, site, message) {
  if (!isFirst(site, message)) return false;
  try {
    const { release, answer } = JSON.parse(localStorage.getItem(`${name} ${message.call}`) ?? "{}");
    // Another release's may have another shape, and a newcomer's would send the user to set-up.
    if (release) return release === site.cutcard && answer;
  } catch {
    return false;
  }
  return site.firstAnswers[message.call].answer;
}

/** @type {(name: string, site: Site, message: Asked, answer: Heard) => void} */
export function remember(name, site, message, answer) {
  // No session outlives its page.
  if (answer.error || message.call === "playing" || !(message.call === "home" || isFirst(site, message))) return;
  // "Ready" may have lapsed by the next start.
  const result = message.call === "home" ? { ...answer.result, distance: "" } : answer.result;
  try {
    const kept = { release: site.cutcard, answer: { ...answer, result } };
    localStorage.setItem(`${name} ${message.call}`, JSON.stringify(kept));
  } catch {
    // The first screen then waits for Python.
  }
}
