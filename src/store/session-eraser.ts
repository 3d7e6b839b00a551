import type { ScreenshotRecord } from "../core/records/records.ts";
import { transact, keysOf, type UseDatabase } from "./schema.ts";

/** The screenshots of a session, which are nearly all of its size. */
export interface Footprint {
  screenshots: number;
  bytes: number;
}

/** Measures and deletes all that one session has stored. A flow's pictures are copies, filed under the flow. */
export class SessionEraser {
  readonly #use: UseDatabase;

  constructor(use: UseDatabase) {
    this.#use = use;
  }

  async measure(sessionId: string): Promise<Footprint> {
    return footprintOf(
      await this.#use((database) => database.getAllFromIndex("screenshots", "sessionId", sessionId)),
    );
  }

  async lastStepAt(sessionId: string): Promise<number | undefined> {
    const last = await this.#use((database) =>
      database.transaction("steps").store.openCursor(keysOf(sessionId), "prev"),
    );
    return last?.value.startedAt;
  }

  /** It is one transaction, so that a session is either whole or gone. */
  erase(sessionId: string): Promise<Footprint> {
    return transact(this.#use, ["sessions", "steps", "marks", "screenshots"], async (stores) => {
      const stored = await stores.screenshots.index("sessionId").getAll(sessionId);
      await Promise.all([
        ...stored.map(({ observationId }) => stores.screenshots.delete(observationId)),
        stores.sessions.delete(sessionId),
        stores.steps.delete(keysOf(sessionId)),
        stores.marks.delete(keysOf(sessionId)),
      ]);
      return footprintOf(stored);
    });
  }
}

function footprintOf(screenshots: readonly ScreenshotRecord[]): Footprint {
  return {
    screenshots: screenshots.length,
    bytes: screenshots.reduce((sum, { image }) => sum + image.size, 0),
  };
}
