import {
  maxAppsWithNotes,
  newestFirst,
  withinLimits,
  type AppMemory,
  type AppNotes,
  type Route,
} from "../core/records/app-memory.ts";
import { transact, type UseDatabase } from "./schema.ts";

export class AppMemoryStore {
  readonly #use: UseDatabase;

  constructor(use: UseDatabase) {
    this.#use = use;
  }

  read(): Promise<AppMemory> {
    return this.#use(async (database) => {
      const [routes, notes] = await Promise.all([database.getAll("routes"), database.getAll("appNotes")]);
      return { routes: newestFirst(routes), notes };
    });
  }

  /** In one transaction, since other tabs learn too. Beyond a limit, the routes that were used longest ago go. */
  async updateRoutes(update: (routes: readonly Route[]) => Route[]): Promise<void> {
    await transact(this.#use, ["routes"], async ({ routes }) => {
      const before = new Set(await routes.getAll());
      const after = new Set(withinLimits(newestFirst(update([...before]))));
      await Promise.all([
        ...[...before].filter((route) => !after.has(route)).map(({ id }) => routes.delete(id)),
        ...[...after].filter((route) => !before.has(route)).map((route) => routes.put(route)),
      ]);
    });
  }

  /** Empty text deletes them. Gives false, and changes nothing, when too many other apps have notes. */
  saveNotes(notes: AppNotes): Promise<boolean> {
    return transact(this.#use, ["appNotes"], async ({ appNotes }) => {
      const others = (await appNotes.getAllKeys()).filter((app) => app !== notes.package);
      if (notes.text !== "" && others.length >= maxAppsWithNotes) return false;
      await (notes.text === "" ? appNotes.delete(notes.package) : appNotes.put(notes));
      return true;
    });
  }

  /** Of one app, or of all. */
  async deleteNotes(app: string | undefined): Promise<void> {
    await this.#use((database) =>
      app === undefined ? database.clear("appNotes") : database.delete("appNotes", app),
    );
  }
}
