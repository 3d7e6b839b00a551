import { isLauncher, isPermissionPrompt } from "../../agent/risk/apps.ts";
import { waitForTree } from "../../agent/observe/snapshot.ts";
import type { InputRecorder, SentInput } from "../../agent/session/journal.ts";
import type { Session } from "../../agent/session/session.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { RecordedInput } from "../../core/records/recorded-input.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { endingOf, type LastInput } from "./ending.ts";
import { recordInput } from "./record-input.ts";

/** Records a session's inputs. When the session is finished, it adds what the screen shows to the last one. */
export class SessionRecorder {
  readonly #session: () => Session;
  readonly #clock: Clock;
  /** The last step that sent anything. `at` is its position among the steps. */
  #last: { at: number; recordedInputs: RecordedInput[]; tree: LastInput["tree"] } | undefined;

  constructor(session: () => Session, clock: Clock) {
    this.#session = session;
    this.#clock = clock;
  }

  record(input: SentInput): ReturnType<InputRecorder> {
    const withResult = recordInput(input);
    let calls = 0;
    return (result) => this.#keep(withResult(result), input, calls++ > 0);
  }

  #keep(recorded: RecordedInput, input: SentInput, isRepeat: boolean): RecordedInput {
    const at = this.#session().history.steps.length;
    const earlier = this.#last?.at === at ? this.#last.recordedInputs : [];
    // An action has one text. A second paste of it takes the place of the first.
    const isRetry =
      recorded.kind === "text" && earlier.at(-1)?.kind === "text" && earlier.at(-1)?.part === recorded.part;
    this.#last = {
      at,
      recordedInputs: [...(isRetry || isRepeat ? earlier.slice(0, -1) : earlier), recorded],
      tree: input.before.tree.hierarchy,
    };
    return recorded;
  }

  /**
   * Call this before the phone is released, which cancels the dump. The tree has usually arrived during the model's
   * last request.
   */
  async recordEnding(): Promise<void> {
    const session = this.#session();
    const { history, record, sessionPhones } = session;
    // A replay, and a session on several phones, cannot become a flow.
    const snapshot = record.flow || sessionPhones.length > 1 ? undefined : session.snapshot;
    const { at = -1, recordedInputs = [], tree: before } = this.#last ?? {};
    const step = history.steps[at];
    const recorded = recordedInputs.at(-1);
    if (!snapshot || !step || !recorded || sessionPhones.some(({ isWorking }) => isWorking)) return;
    const tree = await waitForTree(
      snapshot,
      record.settings.treeWaitMs,
      this.#clock,
      snapshot.phone.connection,
    );
    if (!tree || history.masker.isShownIn(tree)) return;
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
      { tree: before, target: recorded.target },
      history.steps.flatMap(typedIn),
    );
    await history.write(step, null, recordedInputs.with(-1, { ...recorded, ending }));
  }
}

export function typedIn({ action }: StepRecord): string[] {
  const actions = action.action === "sequence" ? action.actions : [action];
  return actions.flatMap((each) => (each.action === "type" ? [each.text] : []));
}
