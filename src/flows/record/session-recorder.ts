import { isLauncher, isPermissionPrompt } from "../../agent/risk/apps.ts";
import { waitForTree, type Snapshot } from "../../agent/observe/snapshot.ts";
import type { InputRecorder, SentInput } from "../../agent/session/journal.ts";
import type { Session } from "../../agent/session/session.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { Moment, RecordedInput, Sightings } from "../../core/records/recorded-input.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { endingOf, type LastInput } from "./ending.ts";
import { actionsOf, isBefore, sessionEnd } from "./moments.ts";
import { recordInput } from "./record-input.ts";
import { findSightings } from "./sightings.ts";

/** Twice the steps that a task has by default. Their trees stay in memory, and are never stored. */
const maxScreens = 100;

/** Records a session's inputs. When the session is finished, it adds to the last one what the screen shows, and where the session saw its values. */
export class SessionRecorder {
  readonly #session: () => Session;
  readonly #clock: Clock;
  /** The last step that sent anything. `at` is its position among the steps. */
  #last: { at: number; recordedInputs: RecordedInput[]; tree: LastInput["tree"] } | undefined;
  /** The screen before each action that sent anything. */
  #screens: (Pick<Snapshot, "facts" | "tree"> & { at: Moment })[] = [];

  constructor(session: () => Session, clock: Clock) {
    this.#session = session;
    this.#clock = clock;
  }

  record(input: SentInput): ReturnType<InputRecorder> {
    this.#noteScreen(input);
    const withResult = recordInput(input);
    let calls = 0;
    return (result) => this.#keep(withResult(result), input, calls++ > 0);
  }

  #noteScreen({ part, before: { facts, tree } }: SentInput): void {
    const { record, history } = this.#session();
    const at = { index: (history.steps.at(-1)?.index ?? 0) + 1, part };
    const last = this.#screens.at(-1);
    if (!record.flow && (!last || isBefore(last.at, at)))
      this.#screens = [...this.#screens.slice(1 - maxScreens), { at, facts, tree }];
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
    const { package: app, activity, screen } = snapshot.facts;
    const seenSince = [...history.steps.slice(at + 1).map(({ before: facts }) => facts), snapshot.facts];
    const isOwnEnd =
      !isLauncher(app) &&
      !isPermissionPrompt(app, activity) &&
      !seenSince.some((each) => each.touchedByPerson);
    const ending =
      tree &&
      isOwnEnd &&
      !history.masker.isShownIn(tree) &&
      endingOf(
        { tree, screen, keyboard: snapshot.state.keyboardBounds },
        { tree: before, target: recorded.target },
        history.steps.flatMap(typedIn),
      );
    const sightings = this.#sightings(snapshot);
    const hasSeen = sightings.typed.length + sightings.result.length > 0;
    if (!ending && !hasSeen) return;
    const last = { ...recorded, ...(ending && { ending }), ...(hasSeen && { sightings }) };
    await history.write(step, null, recordedInputs.with(-1, last));
  }

  #sightings(last: Snapshot): Sightings {
    const { record, history } = this.#session();
    // A launcher shows every app's name, and a flow does not pass it.
    const screens = [...this.#screens, { ...last, at: sessionEnd }].flatMap(
      ({ at, facts, tree: { hierarchy } }) =>
        hierarchy && !isLauncher(facts.package) && !history.masker.isShownIn(hierarchy)
          ? { at, app: facts.package, tree: hierarchy, size: facts.screen }
          : [],
    );
    // The record gets its summary only after this.
    const report = history.steps.at(-1)?.action;
    return findSightings(screens, history.steps, {
      ...record,
      summary: report?.action === "finish" ? report.summary : "",
    });
  }
}

export function typedIn(step: StepRecord): string[] {
  return actionsOf([step]).flatMap(({ action }) => (action.action === "type" ? [action.text] : []));
}
