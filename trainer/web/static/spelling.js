/** Numbers in words, spelt as the terminal spells them. */

/** What goes before every amount. Cutcard gives it with each answer. */
export let moneySign = "";

/** @param {string} sign */
export function useMoneySign(sign) {
  moneySign = sign;
}

/** @param {number} amount */
export function money(amount) {
  const cents = Math.abs(Math.round(amount * 100));
  const digits = cents % 100 ? 2 : 0;
  const figure = (cents / 100).toLocaleString("en-US", { minimumFractionDigits: digits });
  return `${amount < 0 && cents ? "−" : ""}${moneySign}${figure}`;
}

/** @param {number} amount */
export function signedMoney(amount) {
  return (amount >= 0.005 ? "+" : "") + money(amount);
}

/** @type {(number: number, decimals?: number) => string} */
export function signed(number, decimals) {
  const size = decimals === undefined ? String(Math.abs(number)) : Math.abs(number).toFixed(decimals);
  return number ? (number > 0 ? "+" : "−") + size : size;
}

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {string} words */
export function capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * An error's message, which may be written to follow "cutcard:", as a sentence of its own.
 * @param {unknown} error
 */
export function sentenceOf(error) {
  const words = capitalised(error instanceof Error ? error.message : String(error));
  return /[.?!]$/.test(words) ? words : `${words}.`;
}
