/** The workers' own types. They are checked apart from the page, since a worker has other globals. */

/** For each file: its SHA-256, its size and its type. */
declare const RELEASE: {
  name: string;
  page: string;
  policies: { page: string; worker: string };
  files: Record<string, [string, number, string]>;
};

/** As much of Emscripten's file system as is used. */
type FileNode = { mode: number; usedBytes: number; contents: Uint8Array; mtime: number; ctime: number };
type Files = {
  analyzePath(path: string): { exists: boolean };
  isFile(mode: number): boolean;
  lookupPath(path: string): { path: string; node: FileNode };
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  unlink(path: string): void;
  writeFile(path: string, content: Uint8Array, options: { canOwn: boolean }): void;
  write(
    stream: { node: FileNode; position: number },
    buffer: Uint8Array,
    offset: number,
    length: number,
    position?: number,
    canOwn?: boolean,
  ): number;
};
