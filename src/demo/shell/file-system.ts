import type { Bytes } from "../io/bytes.ts";

export interface FileInfo {
  isFolder: boolean;
  /** The mode holds the type and permission bits, as `stat` gives them. */
  mode: number;
  size: number;
  /** The time is in seconds since 1970. */
  modified: number;
}

interface Entry {
  /** A folder has no content. */
  content: Bytes | undefined;
  permissions: number;
  modified: number;
}

export class FileError extends Error {
  /** The reason uses the C library's wording. */
  readonly reason: string;

  constructor(path: string, reason: string) {
    super(`${path}: ${reason}`);
    this.reason = reason;
  }
}

const missing = "No such file or directory";
const writableFolders = ["/data/local/tmp", "/sdcard"];
const initialFolders = ["/", "/data", "/data/local", ...writableFolders, "/sdcard/Download", "/system"];

/** Keeps files in memory. The working folder is always the root, and the shell user's write limits apply. */
export class FileSystem {
  readonly #entries = new Map(initialFolders.map((path) => [path, newFolder()]));

  stat(path: string): FileInfo | undefined {
    const entry = this.#entries.get(resolve(path));
    if (!entry) return undefined;
    const { content, permissions, modified } = entry;
    const type = content ? 0o100000 : 0o040000;
    return { isFolder: !content, mode: type | permissions, size: content?.length ?? 4096, modified };
  }

  list(folder: string): string[] {
    const parent = resolve(folder);
    return [...this.#entries.keys()]
      .filter((path) => path !== "/" && resolve(`${path}/..`) === parent)
      .map((path) => path.slice(path.lastIndexOf("/") + 1))
      .sort();
  }

  read(path: string): Bytes {
    const entry = this.#entries.get(resolve(path));
    if (!entry?.content) throw new FileError(path, entry ? "Is a directory" : missing);
    return entry.content;
  }

  write(path: string, content: Bytes, { permissions = 0o666, modified = nowInSeconds() } = {}): void {
    if (this.stat(path)?.isFolder) throw new FileError(path, "Is a directory");
    this.#requireWritable(path);
    this.#entries.set(resolve(path), { content, permissions, modified });
  }

  /** Creates the folder and its parents, as `mkdir -p` does. */
  makeFolders(path: string): void {
    const existing = this.stat(path);
    if (existing?.isFolder) return;
    if (existing) throw new FileError(path, "File exists");
    this.makeFolders(resolve(`${path}/..`));
    this.#requireWritable(path);
    this.#entries.set(resolve(path), newFolder());
  }

  /** Removes a file, or a folder with all that is in it. */
  remove(path: string): void {
    if (!this.stat(path)) throw new FileError(path, missing);
    this.#requireWritable(path);
    const removed = `${resolve(path)}/`;
    for (const other of this.#entries.keys())
      if (`${other}/`.startsWith(removed)) this.#entries.delete(other);
  }

  #requireWritable(path: string): void {
    if (!this.stat(`${path}/..`)?.isFolder) throw new FileError(path, missing);
    const resolved = resolve(path);
    if (writableFolders.some((folder) => resolved.startsWith(`${folder}/`))) return;
    throw new FileError(path, resolved.startsWith("/data/") ? "Permission denied" : "Read-only file system");
  }
}

function resolve(path: string): string {
  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`.replace(/^\/storage\/emulated\/0(?=\/|$)/, "/sdcard");
}

function newFolder(): Entry {
  return { content: undefined, permissions: 0o771, modified: nowInSeconds() };
}

function nowInSeconds(): number {
  return Math.floor(Date.now() / 1000);
}
