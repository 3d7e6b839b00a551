import type { Recall } from "../../agent/loop/briefing.ts";
import type { Session } from "../../agent/session/session.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { AppMemory } from "../../core/records/app-memory.ts";
import type { SessionRecord } from "../../core/records/records.ts";
import type { Store } from "../../store/store.ts";
import { contentOf, hasFailed, holdsContent, routeOf, withRoute } from "./learning.ts";
import { recallFrom } from "./recall.ts";
import { RouteRecorder } from "./route-recorder.ts";

const empty: AppMemory = { routes: [], notes: [] };

/** Learns routes from the tasks that models complete, and gives them and the person's notes to later tasks. */
export class AppMemories {
  readonly #store: Store;
  readonly #clock: Clock;

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  /** The suite gets nothing, so that each of its tasks starts alike. */
  recallFor({ suiteTask }: SessionRecord): Recall | undefined {
    // A run can do without it.
    return suiteTask === undefined ? recallFrom(() => this.#read().catch(() => empty)) : undefined;
  }

  /** Nothing checks a script's claim to be done, and a flow knows its way. */
  recorderFor({ model, flow, suiteTask, settings }: SessionRecord): RouteRecorder | undefined {
    const learns = model !== null && !flow && suiteTask === undefined && settings.rememberRoutes === "on";
    return learns ? new RouteRecorder() : undefined;
  }

  /** Call it when the session has ended. Any session can show that a route fails, but only a completed one adds any. */
  async learn({ record, history }: Session, recorder: RouteRecorder): Promise<void> {
    // It may have been switched off since the session, or its batch, began.
    if ((await this.#store.settings()).rememberRoutes === "off") return;
    const { fixed, other } = recorder.pressed;
    const task = [record.objective, ...record.instructions.map(({ text }) => text)].join("\n");
    const content = contentOf(task, history.steps);
    // The name on a row that was opened comes again as the title of its page.
    const isPersonal = (label: string): boolean =>
      other.has(label) || holdsContent(label, content) || history.masker.isIn(label);
    const now = Math.round(this.#clock.now());
    const ways = record.outcome === "completed" ? recorder.finish() : [];
    const learned = ways.flatMap((way) => routeOf(way, isPersonal, now) ?? []);
    await this.#store.appMemory.updateRoutes((routes) =>
      learned.reduce(
        withRoute,
        routes.filter((route) => !hasFailed(route, history.steps, fixed)),
      ),
    );
  }

  async #read(): Promise<AppMemory> {
    const [memory, { rememberRoutes }] = await Promise.all([
      this.#store.appMemory.read(),
      this.#store.settings(),
    ]);
    return rememberRoutes === "on" ? memory : { ...memory, routes: [] };
  }
}
