import { isLauncher, isPermissionPrompt } from "../../agent/consequences/classify.ts";
import type { SentInput } from "../../agent/journal.ts";
import type { Session } from "../../agent/session.ts";
import type { Clock } from "../../core/clock.ts";
import { Fault } from "../../core/errors.ts";
import type { Mark } from "../../core/mark.ts";
import type { StepRecord } from "../../core/records.ts";
import { treeIfRead } from "../controls.ts";
import { endingOf, type LastInput } from "./ending.ts";
import { markOf } from "./marker.ts";

/** Marks a session's inputs, and when it is finished adds to the last mark what the screen then shows. */
export class SessionMarker {
  readonly #session: () => Session;
  readonly #clock: Clock;
  /** Of the last step that sent anything. `at` is its place among the steps. */
  #last: { at: number; marks: Mark[]; tree: LastInput["tree"] } | undefined;

  constructor(session: () => Session, clock: Clock) {
    this.#session = session;
    this.#clock = clock;
  }

  mark(input: SentInput): Mark {
    const mark = markOf(input);
    const at = this.#session().logbook.steps.length;
    const earlier = this.#last?.at === at ? this.#last.marks : [];
    this.#last = { at, marks: [...earlier, mark], tree: treeIfRead(input.before) };
    return mark;
  }

  /** Before the phone is handed back, which ends the dump. After a model's last request the tree is mostly there. */
  async markEnding(): Promise<void> {
    const session = this.#session();
    const { logbook, record, seats } = session;
    // A replay, and a session on several phones, cannot become a flow.
    const sight = record.flow || seats.length > 1 ? undefined : session.sight;
    const { at = -1, marks = [], tree: before } = this.#last ?? {};
    const [step, mark] = [logbook.steps[at], marks.at(-1)];
    if (!sight || !step || !mark || seats.some(({ isWorking }) => isWorking)) return;
    const tree = await sight.tree.within(record.settings.treeWaitMs, this.#clock, sight.phone.connection);
    if (tree instanceof Fault || logbook.secrecy.isShownIn(tree)) return;
    const { package: app, activity, screen } = sight.facts;
    const seenSince = [...logbook.steps.slice(at + 1).map(({ before: facts }) => facts), sight.facts];
    if (
      isLauncher(app) ||
      isPermissionPrompt(app, activity) ||
      seenSince.some((each) => each.touchedByPerson)
    )
      return;
    const ending = endingOf(
      { tree, screen, keyboard: sight.state.keyboardBounds },
      { tree: before, target: mark.target },
      logbook.steps.flatMap(typedIn),
    );
    await logbook.write(step, null, marks.with(-1, { ...mark, ending }));
  }
}

export function typedIn({ action }: StepRecord): string[] {
  const actions = action.action === "sequence" ? action.actions : [action];
  return actions.flatMap((each) => (each.action === "type" ? [each.text] : []));
}
