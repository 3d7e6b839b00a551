import { centreOf, contains, project, type Bounds } from "../../core/geometry.ts";
import type { ScreenFacts } from "../../core/observation.ts";
import type { PlannedInput, Inspection, Touch } from "../actions/planned-input.ts";

export interface Denial {
  package: string | null;
  activity: string | null;
  inspection: Inspection;
  /** For a touch on something of unknown size: the strip of the screen that a button there could fill. */
  strip: Bounds | null;
  /** When it was last denied. */
  at: number;
}

/** The inputs that the user has denied on one phone. */
export class Denials {
  readonly #all: Denial[] = [];

  add(input: PlannedInput | undefined, facts: ScreenFacts, inspection: Inspection, at: number): Denial {
    let denial = this.find(input, facts, inspection);
    if (!denial) {
      const strip = input?.kind === "touch" && !inspection.bounds ? stripAround(input, facts) : null;
      denial = { package: facts.package, activity: facts.activity, inspection, strip, at };
      this.#all.push(denial);
    }
    denial.at = Math.max(denial.at, at);
    return denial;
  }

  /**
   * Finds a denial of the same control, whether it is reached by id, by point or by Enter, with or without a
   * tree.
   */
  find(input: PlannedInput | undefined, facts: ScreenFacts, now: Inspection): Denial | undefined {
    if (!input || input.kind === "text") return undefined;
    return this.#all.find(({ package: app, activity, inspection: then, strip }) => {
      if (app !== facts.package) return false;
      if (now.checked)
        return then.checked && now.label === then.label && (now.label !== null || now.classes.length > 0);
      // A denied link or data wipe has no bounds, so no touch or key can repeat it.
      if (then.checked && !then.bounds) return false;
      if (activity !== null && facts.activity !== null && activity !== facts.activity) return false;
      if (input.kind === "touch" && strip) return contains(strip, project(input.at, facts.screen));
      if (input.kind !== "touch" || !then.bounds) return true;
      return now.bounds
        ? contains(now.bounds, centreOf(then.bounds)) && contains(then.bounds, centreOf(now.bounds))
        : contains(then.bounds, project(input.at, facts.screen));
    });
  }
}

function stripAround({ at }: Touch, { screen }: ScreenFacts): Bounds {
  const { y } = project(at, screen);
  const reach = Math.max(screen.width, screen.height) * 0.06;
  return [0, y - reach, screen.width, y + reach];
}
