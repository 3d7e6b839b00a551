import { isLauncher, isPermissionPrompt } from "../../agent/risk/apps.ts";
import type { SentInput } from "../../agent/session/journal.ts";
import type { Session } from "../../agent/session/session.ts";
import type { Clock } from "../../core/async/clock.ts";
import { CodedError } from "../../core/messages/errors.ts";
import type { RecordedInput } from "../../core/records/recorded-input.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { treeIfRead } from "../controls.ts";
import { endingOf, type LastInput } from "./ending.ts";
import { recordInput } from "./record-input.ts";

/** Marks a session's inputs, and when it is finished adds to the last mark what the screen then shows. */
export class SessionMarker {
  readonly #session: () => Session;
  readonly #clock: Clock;
  /** Of the last step that sent anything. `at` is its place among the steps. */
  #last: { at: number; marks: RecordedInput[]; tree: LastInput["tree"] } | undefined;

  constructor(session: () => Session, clock: Clock) {
    this.#session = session;
    this.#clock = clock;
  }

  mark(input: SentInput): RecordedInput {
    const mark = recordInput(input);
    const at = this.#session().history.steps.length;
    const earlier = this.#last?.at === at ? this.#last.marks : [];
    this.#last = { at, marks: [...earlier, mark], tree: treeIfRead(input.before) };
    return mark;
  }

  /** Before the phone is handed back, which ends the dump. After a model's last request the tree is mostly there. */
  async markEnding(): Promise<void> {
    const session = this.#session();
    const { history, record, sessionPhones } = session;
    // A replay, and a session on several phones, cannot become a flow.
    const snapshot = record.flow || sessionPhones.length > 1 ? undefined : session.snapshot;
    const { at = -1, marks = [], tree: before } = this.#last ?? {};
    const [step, mark] = [history.steps[at], marks.at(-1)];
    if (!snapshot || !step || !mark || sessionPhones.some(({ isWorking }) => isWorking)) return;
    const tree = await snapshot.tree.within(
      record.settings.treeWaitMs,
      this.#clock,
      snapshot.phone.connection,
    );
    if (tree instanceof CodedError || history.masker.isShownIn(tree)) return;
    const { package: app, activity, screen } = snapshot.facts;
    const seenSince = [...history.steps.slice(at + 1).map(({ before: facts }) => facts), snapshot.facts];
    if (
      isLauncher(app) ||
      isPermissionPrompt(app, activity) ||
      seenSince.some((each) => each.touchedByPerson)
    )
      return;
    const ending = endingOf(
      { tree, screen, keyboard: snapshot.state.keyboardBounds },
      { tree: before, target: mark.target },
      history.steps.flatMap(typedIn),
    );
    await history.write(step, null, marks.with(-1, { ...mark, ending }));
  }
}

export function typedIn({ action }: StepRecord): string[] {
  const actions = action.action === "sequence" ? action.actions : [action];
  return actions.flatMap((each) => (each.action === "type" ? [each.text] : []));
}
