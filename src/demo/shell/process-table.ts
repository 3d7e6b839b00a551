import { FileError } from "./file-system.ts";

/** The commands that are running, as /proc shows them. */
export class ProcessTable {
  readonly #statuses = new Map<string, string>();
  #started = 0;

  /** Runs a command as a process. It is given a function that reads /proc, and gives undefined for any other path. */
  async run<Result>(
    name: string,
    work: (readProc: (path: string) => string | undefined) => Promise<Result>,
  ): Promise<Result> {
    const pid = String(20_000 + ++this.#started);
    // The 22nd field is the clock tick at which it started.
    const fields = `S 812 ${pid} ${pid} 0 -1 4194560 412 0 0 0 0 0 0 0 20 0 1 0 ${90_000 + this.#started} 11046912 790`;
    this.#statuses.set(pid, `${pid} (${name.slice(0, 15)}) ${fields}\n`);
    try {
      return await work((path) => {
        const [, id] = /^\/proc\/(\w+)\/stat$/.exec(path) ?? [];
        if (id === undefined) return undefined;
        const status = this.#statuses.get(id === "self" ? pid : id);
        if (status === undefined) throw new FileError(path, "No such file or directory");
        return status;
      });
    } finally {
      this.#statuses.delete(pid);
    }
  }
}
