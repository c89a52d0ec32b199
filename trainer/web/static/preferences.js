/** Choices that belong to this device and not to the user's settings. The browser keeps them. */

const STORED_AS = "cutcard";

/** `index` is the size of the cards' corner index: "auto", "standard" or "large". */
export const preferences = { index: "auto", noise: false, gestures: true };

try {
  Object.assign(preferences, JSON.parse(localStorage.getItem(STORED_AS) ?? "{}"));
} catch {
  // Storage may be barred or damaged, and the defaults will do.
}

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(STORED_AS, JSON.stringify(preferences));
  } catch {
    // They still hold until the page is closed.
  }
}
