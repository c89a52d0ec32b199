/** Runs the app layer under Pyodide. Whatever a call writes is on the device before the page hears its answer. */

import { Store } from "./store.js";

const [LIBRARIES, CUTCARD, HOME] = ["/libraries", "/cutcard", "/data"];

/** @type {(message: FromWorker) => void} */
const tell = (message) => postMessage(message);

addEventListener("message", ({ data }) => start(data).catch(fail), { once: true });

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  tell({ failure: String(error).trim().split("\n").at(-1) });
}

/** @param {{ name: string, python: string, lock: object }} about */
async function start({ name, python, lock }) {
  const store = new Store(name, HOME);
  const packs = { [LIBRARIES]: `${python}libraries.pack`, [CUTCARD]: new URL("cutcard.pack", import.meta.url).href };
  const unpacking = Object.entries(packs).map(async ([folder, address]) => ({ folder, pack: await unzip(address) }));
  const [pyodide, unpacked, stored] = await Promise.all([load(python, lock), Promise.all(unpacking), store.read()]);
  for (const { folder, pack } of unpacked) layOut(pyodide.FS, folder, pack);
  store.mount(pyodide.FS, stored);
  pyodide.pyimport("sys").path.extend([CUTCARD, LIBRARIES]);
  const { answer } = pyodide.pyimport("trainer.web.site.device");

  /** @param {{ text: string, module: string, wanted: string }} call */
  async function respond({ text, module, wanted }) {
    const report = (/** @type {number} */ progress) => {
      tell({ progress });
      return isThere(wanted);
    };
    const answered = answer(text, module, report);
    await store.save();
    tell({ answer: answered, unsaved: store.problem, isElsewhere: store.isTaken });
  }
  addEventListener("message", ({ data }) => respond(data).catch(fail));
  tell({ unsaved: store.problem });
}

/** @type {(python: string, lock: object) => Promise<{ FS: Files, pyimport: (name: string) => any }>} */
async function load(python, lock) {
  const importing = ["pyodide.js", "pyodide.asm.js"].map((file) => import(python + file));
  const [standard, { loadPyodide }, runtime] = await Promise.all([unzip(`${python}standard.pack`), ...importing]);
  return loadPyodide({
    indexURL: python,
    stdLibURL: URL.createObjectURL(new Blob([standard])),
    lockFileContents: lock,
    packageBaseUrl: python,
    createPyodideModule: runtime.default,
    env: { CUTCARD_HOME: HOME },
  });
}

/** @param {string} address */
async function unzip(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} is missing`);
  const unzipped = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unzipped.arrayBuffer());
}

/** @type {(files: Files, folder: string, pack: Uint8Array) => void} As `packing.py` writes it. */
function layOut(files, folder, pack) {
  // The course is read again whenever its files' times change, so they change with the release and only with it.
  const time = Number.parseInt(import.meta.url.split("/").at(-2)?.slice(-8) ?? "", 16);
  let at = pack.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of Object.entries(JSON.parse(new TextDecoder().decode(pack.subarray(0, at))))) {
    const path = `${folder}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, pack.subarray(at, at + size), { canOwn: true });
    Object.assign(files.lookupPath(path).node, { mtime: time, ctime: time });
    at += size;
  }
}

/** @param {string} blob The page revokes it to stop a call. A request that blocks is all that a busy worker can make. */
function isThere(blob) {
  const request = new XMLHttpRequest();
  request.open("GET", blob, false);
  try {
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
