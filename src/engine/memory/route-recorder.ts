import type { Snapshot } from "../../agent/observe/snapshot.ts";
import { isLauncher, isPermissionPrompt } from "../../agent/risk/apps.ts";
import type { StepResult } from "../../agent/session/dispatch.ts";
import type { SentInput } from "../../agent/session/journal.ts";
import { isPackageName } from "../../android/component.ts";
import type { ScreenFacts } from "../../core/observation.ts";
import { moveOf, pressedElement, viewOf } from "./moves.ts";
import { Trail, type Move, type Way } from "./trail.ts";

/** An input whose result is judged only at the next one, since a page may come late. */
interface Pending {
  trail: Trail;
  app: string;
  move: Move | undefined;
  after: Snapshot;
}

/** Follows one session's inputs on each of its phones. Nothing that it holds is stored. */
export class RouteRecorder {
  /** The labels that were pressed and judged to be the app's own, and those that were not. */
  readonly pressed = { fixed: new Set<string>(), other: new Set<string>() };
  /** By phone id, then by package. */
  readonly #trails = new Map<string, Map<string, Trail>>();
  readonly #pending = new Map<string, Pending>();

  /** The function that it returns takes the input's result. */
  record(sent: SentInput): (result: StepResult) => void {
    const { deviceId, before } = sent;
    const settled = this.#settle(deviceId, before);
    const app = appIn(before.facts);
    if (app === undefined) return () => undefined;
    const trail = this.#trailOf(deviceId, app);
    if (settled !== trail) trail.see(viewOf(before));

    const move = moveOf(sent);
    const label = move && "label" in move ? pressedElement(sent)?.label : undefined;
    if (move && "label" in move && label) this.pressed[move.label === null ? "other" : "fixed"].add(label);
    return ({ snapshot: after, verdict }) => {
      const didNothing = verdict.status === "no_effect" && move?.kind === "tap";
      this.#pending.set(deviceId, { trail, app, after, move: didNothing ? undefined : move });
    };
  }

  /** The person may take the phones anywhere. */
  interrupt(): void {
    for (const deviceId of this.#pending.keys()) this.#settle(deviceId, undefined);
    for (const trails of this.#trails.values()) for (const trail of trails.values()) trail.lose();
  }

  /** Ends the recording. */
  finish(): (Way & { package: string })[] {
    this.interrupt();
    return [...this.#trails.values()].flatMap((trails) =>
      [...trails].flatMap(([app, { ways }]) => ways.map((way) => ({ ...way, package: app }))),
    );
  }

  /** Gives the trail that has thereby arrived at the next screen, if one has. */
  #settle(deviceId: string, next: Snapshot | undefined): Trail | undefined {
    const pending = this.#pending.get(deviceId);
    if (!pending) return undefined;
    this.#pending.delete(deviceId);
    const { trail, app, move, after } = pending;
    const isNoBetter = next?.facts.activity === after.facts.activity && !next.tree.hierarchy;
    const latest = !next || isNoBetter ? after : next;
    const view = appIn(latest.facts) === app ? viewOf(latest) : undefined;
    if (move) trail.follow(move, view);
    return view && trail;
  }

  #trailOf(deviceId: string, app: string): Trail {
    const trails = this.#trails.get(deviceId) ?? new Map<string, Trail>();
    const trail = trails.get(app) ?? new Trail();
    this.#trails.set(deviceId, trails.set(app, trail));
    return trail;
  }
}

/** The home screen and the system's own windows show the person's apps and notifications, and have no pages. */
function appIn({ package: app, activity }: ScreenFacts): string | undefined {
  if (app === null || activity === null || !isPackageName(app)) return undefined;
  return isLauncher(app) || isPermissionPrompt(app, activity) ? undefined : app;
}
