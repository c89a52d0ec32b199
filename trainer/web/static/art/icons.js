/** Line icons, on a grid of 24. */

import { svg } from "../dom.js";

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";

/** @type {Record<string, string>} */
const ICONS = {
  right: "M5.5 12.5l4.5 4.5 8.5-9.5",
  wrong: "M7 7l10 10M17 7L7 17",
  close: "M6 6l12 12M18 6L6 18",
  pause: "M9 6v12M15 6v12",
  help: "M8.7 9a3.3 3.3 0 1 1 5 2.9c-1.1.6-1.7 1.2-1.7 2.6M12 18.4v.1",
  noise: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  quiet: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  course: "M9 4.5h9.5v14H9zM9 7l-5 1.3 3.2 12.2 7.3-2",
  chart: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  progress: "M4 4v16h16M7.5 15l3.5-4.5 3 2.5 5-6.5",
  report: "M12 3l7.5 3v5.5c0 4.5-3 7.8-7.5 9.5-4.5-1.7-7.5-5-7.5-9.5V6zM8.8 12l2.4 2.4 4.2-4.8",
  settings: "M4 7h16M4 12h16M4 17h16M9 5v4M15.5 10v4M8 15v4",
  tools: "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM13.5 13.5h6v6h-6z",
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  roundBack: "M17 6l-6 6 6 6M7 6v12",
  roundForward: "M7 6l6 6-6 6M17 6v12",
  erase: "M9 6h11v12H9l-5.5-6zM12 9.5l5 5M17 9.5l-5 5",
};

/** @param {string} name */
export function drawIcon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}
