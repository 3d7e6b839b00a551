import {
  grantableClasses,
  type ApprovalAnswer,
  type ApprovalPolicy,
  type ApprovalReason,
  type ApprovalRequest,
  type Clearance,
} from "../core/approval.ts";
import type { Clock } from "../core/clock.ts";
import { project } from "../core/geometry.ts";
import type { ScreenFacts } from "../core/observation.ts";
import type { StepRecord } from "../core/records.ts";
import type { StepAction } from "../core/step-action.ts";
import { classifyWords, isPaymentApp } from "./consequences/classify.ts";
import { inspect, type Exposure, type Inspection } from "./inspect.ts";
import type { Move } from "./move.ts";
import type { Sight } from "./sight.ts";

export type Question = Omit<ApprovalRequest, "approvalId" | "sessionId" | "deviceId" | "expiresAt">;

/** Puts a question to the person, and to no one else. */
export type Approver = (question: Question, sight: Sight, signal: AbortSignal) => Promise<ApprovalAnswer>;

export interface GateRules extends ApprovalPolicy {
  askUnchecked: boolean;
  treeWaitMs: number;
}

/** One input of an action. */
export interface Passage {
  action: StepAction;
  move: Move;
  sight: Sight;
  /** What the planner says that the action does. */
  effect: string | undefined;
  /** What is under the finger, where a flow already knows. */
  control?: Inspection | undefined;
  isFirst: boolean;
  isLast: boolean;
}

export interface Assessment {
  clearance: Clearance;
  /** Present when the person must be asked. */
  question?: Question;
  inspection: Inspection;
}

interface Denial {
  package: string | null;
  inspection: Inspection;
}

/** What makes the gate wary on one phone. It outlives a session, or a script could shed it by opening another. */
export class Cautions {
  readonly denials: Denial[] = [];
  /** The activities in which text was typed that may not have been submitted yet. Null stands for any. */
  readonly unsentText = new Set<string | null>();
}

/** Decides which inputs need the person's approval. A planner can add to its caution, and never take from it. */
export class Gate {
  readonly #rules: GateRules;
  readonly #clock: Clock;
  readonly #cautions: Cautions;
  /** In this session. */
  readonly #timesDenied = new Map<Denial, number>();

  constructor(rules: GateRules, cautions: Cautions, clock: Clock) {
    this.#rules = rules;
    this.#cautions = cautions;
    this.#clock = clock;
  }

  /** Whether the person has refused one control twice. */
  get deniedTwice(): boolean {
    return [...this.#timesDenied.values()].some((times) => times >= 2);
  }

  /** Takes up an interrupted session's denials. What it left in a field is not known. */
  recall(steps: readonly StepRecord[]): void {
    if (steps.some(({ action }) => ["type", "sequence"].includes(action.action)))
      this.#cautions.unsentText.add(null);
    for (const { before, clearances } of steps) {
      for (const { answer, targetChecked: checked, classes, label, bounds } of clearances) {
        if (answer === "denied")
          this.#countDenial({ kind: "activate" }, before, { checked, classes, label, bounds });
      }
    }
  }

  async assess(passage: Passage, signal: AbortSignal): Promise<Assessment> {
    const { action, move, sight, effect = "", isLast } = passage;
    const inspection =
      passage.control ?? (await inspect(move.exposure, sight, this.#rules.treeWaitMs, this.#clock, signal));
    // The declared effect belongs to the action's last input, or to any that could not be checked.
    const declared = isLast || !inspection.checked ? classifyWords(effect) : [];
    const classes = [...new Set([...inspection.classes, ...declared])];
    const isGranted = classes.every(
      (name) => this.#rules.allowed.includes(name) && grantableClasses.some((each) => each === name),
    );
    const reason = this.#reasonToAsk(
      passage,
      inspection,
      classes.length === 0 ? "none" : isGranted ? "granted" : "asked",
    );
    const clearance: Clearance = {
      classes,
      targetChecked: inspection.checked,
      label: inspection.label,
      bounds: inspection.bounds,
      answer: !reason && classes.length > 0 ? "granted" : null,
    };
    if (!reason) return { clearance, inspection };
    const { observationId, screen, package: inFront } = sight.facts;
    const question = {
      observationId,
      screen,
      package: inFront,
      action,
      touches: move.touches ?? [],
      label: inspection.label,
      classes,
      reason,
    };
    return { clearance, inspection, question };
  }

  noteDenied({ move, sight }: Passage, inspection: Inspection): void {
    this.#countDenial(move.exposure, sight.facts, inspection);
  }

  noteSent({ move: { exposure }, sight: { facts } }: Passage, { checked }: Inspection): void {
    const { unsentText } = this.#cautions;
    if (exposure?.kind === "text") unsentText.add(facts.activity);
    // A tap on a known control, such as the field itself, does not use up the caution that is owed to the text.
    else if (!checked || exposure?.kind === "activate")
      for (const where of [facts.activity, null]) unsentText.delete(where);
  }

  #countDenial(exposure: Exposure | undefined, facts: ScreenFacts, inspection: Inspection): void {
    let denial = this.#denialOf(exposure, facts, inspection);
    if (!denial) this.#cautions.denials.push((denial = { package: facts.package, inspection }));
    this.#timesDenied.set(denial, (this.#timesDenied.get(denial) ?? 0) + 1);
  }

  #reasonToAsk(
    { move, sight, isFirst }: Passage,
    inspection: Inspection,
    byClass: "none" | "granted" | "asked",
  ): ApprovalReason | undefined {
    if (byClass === "asked") return "consequential";
    if (this.#denialOf(move.exposure, sight.facts, inspection)) return "denied_before";
    if (!inspection.checked) {
      if (isPaymentApp(sight.facts.package ?? "")) return "payment_app";
      if (this.#mayHoldUnsentText(sight) && byClass !== "granted") return "after_typing";
      if (this.#rules.askUnchecked) return "unchecked";
    }
    return this.#rules.everyStep && isFirst ? "every_step" : undefined;
  }

  #mayHoldUnsentText({ facts: { activity } }: Sight): boolean {
    const { unsentText } = this.#cautions;
    return activity === null ? unsentText.size > 0 : unsentText.has(activity) || unsentText.has(null);
  }

  /** The same control, whether it is reached by id, by point or by Enter, and whether or not a tree still shows it. */
  #denialOf(exposure: Exposure | undefined, facts: ScreenFacts, now: Inspection): Denial | undefined {
    if (!exposure || exposure.kind === "text") return undefined;
    return this.#cautions.denials.find(({ package: app, inspection: then }) => {
      if (app !== facts.package) return false;
      if (now.checked)
        return then.checked && now.label === then.label && (now.label !== null || now.classes.length > 0);
      if (exposure.kind !== "touch" || !then.bounds) return true;
      const { x, y } = project(exposure.at, facts.screen);
      const [left, top, right, bottom] = then.bounds;
      return x >= left && x < right && y >= top && y < bottom;
    });
  }
}
