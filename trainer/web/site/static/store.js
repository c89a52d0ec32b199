/**
 * The user's folder, which Python has in memory, kept in IndexedDB. Each save is one transaction of the blocks that
 * have changed. So what is stored is always the folder as it stood between two calls, however the page ends.
 */

const BLOCK_BYTES = 16384;
const [FILES, BLOCKS, OWNER] = ["files", "blocks", "owner"];
const REFUSED = "This browser refuses Cutcard its storage, so nothing is being saved.";
const FULL = "Not saved: this device's storage is full. Make room, and your next answer will save it all.";

/** @typedef {{ path: string, size: number, mtime: number, ctime: number }} StoredFile */
/** @typedef {{ path: string, number: number, bytes: Uint8Array }} StoredBlock */

export class Store {
  /** Why there is something that is not stored, or "". */
  problem = "";
  /** Whether another tab has opened the folder since. */
  isTaken = false;
  #name;
  #folder;
  #owner = crypto.randomUUID();
  /** @type {IDBDatabase | null} It stays null if reading fails, so that an empty folder never replaces a full one. */
  #database = null;
  /** @type {Files | null} */
  #files = null;
  /** @type {Map<string, { node: FileNode, size: number }>} What is stored, by path. */
  #stored = new Map();
  /** @type {Map<FileNode, Set<number>>} The blocks that have been written since. */
  #written = new Map();

  /**
   * @param {string} name
   * @param {string} folder
   */
  constructor(name, folder) {
    this.#name = name;
    this.#folder = folder;
  }

  /** @returns {Promise<[StoredFile[], StoredBlock[]]>} */
  async read() {
    try {
      const database = await this.#open();
      const transaction = database.transaction([FILES, BLOCKS, OWNER], "readwrite");
      transaction.objectStore(OWNER).put(this.#owner, OWNER);
      const [files, blocks] = [FILES, BLOCKS].map((name) => transaction.objectStore(name).getAll());
      await finished(transaction);
      this.#database = database;
      return [files.result, blocks.result];
    } catch (error) {
      if (!isFull(error)) this.problem = REFUSED;
      else throw new Error("this device's storage is full. Your data is safe; make some room");
      return [[], []];
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore(FILES, { keyPath: "path" });
        request.result.createObjectStore(BLOCKS, { keyPath: ["path", "number"] });
        request.result.createObjectStore(OWNER);
      };
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  /** @type {(files: Files, stored: [StoredFile[], StoredBlock[]]) => void} */
  mount(files, [listed, blocks]) {
    const contents = Object.fromEntries(listed.map(({ path, size }) => [path, new Uint8Array(size)]));
    for (const { path, number, bytes } of blocks) contents[path].set(bytes, number * BLOCK_BYTES);
    files.mkdirTree(this.#folder);
    for (const { path, size, mtime, ctime } of listed) {
      files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      files.writeFile(path, contents[path], { canOwn: true });
      this.#stored.set(path, { node: Object.assign(files.lookupPath(path).node, { mtime, ctime }), size });
    }
    this.#files = files;
    this.#watch(files);
  }

  /** @param {Files} files */
  #watch(files) {
    const { write } = files;
    files.write = (stream, buffer, offset, length, position, canOwn) => {
      const before = stream.node.usedBytes;
      const written = write(stream, buffer, offset, length, position, canOwn);
      const from = position ?? stream.position - written;
      // A write past the end fills the gap with zeros.
      if (files.isFile(stream.node.mode)) this.#mark(stream.node, Math.min(from, before), from + written);
      return written;
    };
  }

  /** @type {(node: FileNode, from: number, to: number) => void} */
  #mark(node, from, to) {
    const blocks = this.#written.get(node) ?? new Set();
    for (let number = Math.floor(from / BLOCK_BYTES); number * BLOCK_BYTES < to; number++) blocks.add(number);
    this.#written.set(node, blocks);
  }

  /** What cannot be stored is tried again with the next save. */
  async save() {
    if (!(this.#database && this.#files)) return this.#written.clear();
    try {
      await this.#commit(this.#database, this.#files).catch(async (error) => {
        if (this.isTaken) throw error;
        // Safari drops the connection of an app that was in the background, and the cache can be worked out again.
        this.#database = await this.#open();
        const files = /** @type {Files} */ (this.#files);
        if (isFull(error)) for (const [path] of walk(files, `${this.#folder}/cache`)) files.unlink(path);
        await this.#commit(this.#database, files);
      });
      this.problem = "";
    } catch (error) {
      this.problem = isFull(error) ? FULL : REFUSED;
    }
  }

  /** @type {(database: IDBDatabase, files: Files) => Promise<void>} */
  async #commit(database, files) {
    const present = new Map(walk(files, this.#folder));
    const gone = [...this.#stored.keys()].filter((path) => !present.has(path));
    const changed = [...present].filter(([path, node]) => {
      const was = this.#stored.get(path);
      if (was?.node !== node) this.#mark(node, 0, node.usedBytes);
      else if (was.size !== node.usedBytes) this.#mark(node, Math.min(was.size, node.usedBytes), node.usedBytes + 1);
      return this.#written.has(node);
    });
    if (gone.length || changed.length) {
      const transaction = database.transaction([FILES, BLOCKS, OWNER], "readwrite", { durability: "strict" });
      const owner = transaction.objectStore(OWNER).get(OWNER);
      owner.onsuccess = () => {
        // With no owner, the browser has cleared the site. A few blocks alone would be a damaged history.
        this.isTaken = owner.result !== this.#owner;
        if (this.isTaken) transaction.abort();
      };
      for (const path of gone) this.#write(transaction, path);
      for (const [path, node] of changed) this.#write(transaction, path, node);
      await finished(transaction);
    }
    this.#stored = new Map([...present].map(([path, node]) => [path, { node, size: node.usedBytes }]));
    this.#written.clear();
  }

  /** @type {(transaction: IDBTransaction, path: string, node?: FileNode) => void} With no node, it is deleted. */
  #write(transaction, path, node) {
    const [files, blocks] = [FILES, BLOCKS].map((name) => transaction.objectStore(name));
    const size = node?.usedBytes ?? 0;
    if (size < (this.#stored.get(path)?.size ?? 0)) {
      blocks.delete(IDBKeyRange.bound([path, Math.ceil(size / BLOCK_BYTES)], [path, Number.POSITIVE_INFINITY]));
    }
    if (!node) return void files.delete(path);
    files.put({ path, size, mtime: node.mtime, ctime: node.ctime });
    for (const number of this.#written.get(node) ?? []) {
      const from = number * BLOCK_BYTES;
      if (from >= size) continue;
      blocks.put({ path, number, bytes: node.contents.slice(from, Math.min(from + BLOCK_BYTES, size)) });
    }
  }
}

/** @type {(files: Files, folder: string) => [string, FileNode][]} */
function walk(files, folder) {
  if (!files.analyzePath(folder).exists) return [];
  const names = files.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name) => {
    const { path, node } = files.lookupPath(`${folder}/${name}`);
    return files.isFile(node.mode) ? [/** @type {[string, FileNode]} */ ([path, node])] : walk(files, path);
  });
}

/** @type {(transaction: IDBTransaction) => Promise<unknown>} */
function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {unknown} error */
function isFull(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}
