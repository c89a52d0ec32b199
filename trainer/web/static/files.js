/** Handing the user a file, and taking one from them. */

import { call } from "./connection.js";
import { html } from "./dom.js";
import { button } from "./parts.js";
import { waitFor } from "./working.js";

/** @typedef {App.Calls["begin_upload"]["arguments"]["holds"]} Holds */
/** @typedef {(options: Required<CallOptions>) => Promise<App.TextFile | App.Download>} MakeFile */

const TYPES = { html: "text/html", csv: "text/csv", json: "application/json" };
/** A phone may ask where to save it before it reads the address. */
const SAVING_MS = 120_000;

/** @type {(signal: AbortSignal, make: MakeFile) => Promise<boolean>} It says whether the file was handed over. */
export async function saveFile(signal, make) {
  const file = await waitFor("Making the file", signal, async (options) => {
    const made = await make(options);
    const type = Object.entries(TYPES).find(([ending]) => made.name.endsWith(ending))?.[1];
    const parts = made.type === "TextFile" ? [made.content] : await fetchParts(made, options);
    return new File(parts, made.name, { type: type ?? "application/octet-stream" });
  });
  if (!file) return false;
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  return true;
}

/** @type {(label: string, signal: AbortSignal, make: MakeFile) => HTMLElement} */
export function saveButton(label, signal, make) {
  return button(label, () => saveFile(signal, make));
}

/** @type {(download: App.Download, options: Required<CallOptions>) => Promise<BlobPart[]>} */
async function fetchParts({ handle, size, part_bytes }, { signal, onProgress }) {
  const parts = [];
  for (let at = 0; at < size; at += part_bytes) {
    const text = atob(await call("download_part", { download: handle, at }, { signal }));
    const bytes = new Uint8Array(text.length);
    for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
    parts.push(bytes);
    onProgress(at / size);
  }
  return parts;
}

/** @type {(file: File, holds: Holds, signal: AbortSignal) => Promise<App.Upload | null>} */
export function upload(file, holds, signal) {
  return waitFor("Reading the file", signal, async ({ signal, onProgress }) => {
    const about = { name: file.name, size: file.size, holds };
    const { handle: arriving, part_bytes } = await call("begin_upload", about, { signal });
    for (let at = 0; at < file.size; at += part_bytes) {
      await call("upload_part", { arriving, at, part: await inBase64(file.slice(at, at + part_bytes)) }, { signal });
      onProgress(at / file.size);
    }
    return call("end_upload", { arriving }, { signal });
  });
}

/** @type {(blob: Blob) => Promise<string>} */
function inBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @type {(label: string, take: (file: File) => unknown) => HTMLElement} Any type, since a phone knows no .db. */
export function pickButton(label, take) {
  const picker = html("input", { type: "file" });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = ""; // So that the same file can be picked again, once it is mended.
    if (file) take(file);
  });
  return html("label", "button picks", label, picker);
}
