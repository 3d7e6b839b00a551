import type { Action } from "../core/actions.ts";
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
import { classifyWords, isPaymentApp } from "./consequences/classify.ts";
import { inspect, type Exposure, type Inspection } from "./inspect.ts";
import type { Move } from "./move.ts";
import type { Sight } from "./sight.ts";

export type Question = Omit<ApprovalRequest, "approvalId" | "sessionId" | "expiresAt">;

/** Puts a question to the person, and to no one else. */
export type Approver = (question: Question, sight: Sight, signal: AbortSignal) => Promise<ApprovalAnswer>;

export interface GateRules extends ApprovalPolicy {
  askUnchecked: boolean;
}

/** One input of an action. */
export interface Passage {
  action: Action;
  move: Move;
  sight: Sight;
  /** What the planner says that the action does. */
  effect: string | undefined;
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
  count: number;
}

/** Decides which inputs need the person's approval. A planner can add to its caution, and never take from it. */
export class Gate {
  readonly #rules: GateRules;
  readonly #clock: Clock;
  readonly #denials: Denial[] = [];
  /** Where text was typed that may not have been submitted yet. A null activity stands for any. */
  #unsentText: { activity: string | null } | undefined;

  /** `hasUnsentText`: whether text may have been typed and not yet submitted. */
  constructor(rules: GateRules, clock: Clock, hasUnsentText: boolean) {
    this.#rules = rules;
    this.#clock = clock;
    this.#unsentText = hasUnsentText ? { activity: null } : undefined;
  }

  /** Whether the person has refused one control twice. */
  get deniedTwice(): boolean {
    return this.#denials.some(({ count }) => count >= 2);
  }

  async assess(passage: Passage, signal: AbortSignal): Promise<Assessment> {
    const { action, move, sight, effect = "", isLast } = passage;
    const inspection = await inspect(move.exposure, sight, this.#clock, signal);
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
    const earlier = this.#denialOf(move.exposure, sight, inspection);
    if (earlier) earlier.count++;
    else this.#denials.push({ package: sight.facts.package, inspection, count: 1 });
  }

  noteSent({ move: { exposure }, sight }: Passage, { checked }: Inspection): void {
    // A tap on a known control, such as the field itself, does not use up the caution that is owed to the text.
    if (exposure?.kind === "text") this.#unsentText = { activity: sight.facts.activity };
    else if (!checked || exposure?.kind === "activate") this.#unsentText = undefined;
  }

  #reasonToAsk(
    { move, sight, isFirst }: Passage,
    inspection: Inspection,
    byClass: "none" | "granted" | "asked",
  ): ApprovalReason | undefined {
    if (byClass === "asked") return "consequential";
    if (this.#denialOf(move.exposure, sight, inspection)) return "denied_before";
    if (!inspection.checked) {
      if (isPaymentApp(sight.facts.package ?? "")) return "payment_app";
      if (this.#mayHoldUnsentText(sight) && byClass !== "granted") return "after_typing";
      if (this.#rules.askUnchecked) return "unchecked";
    }
    return this.#rules.everyStep && isFirst ? "every_step" : undefined;
  }

  #mayHoldUnsentText({ facts: { activity } }: Sight): boolean {
    const typedIn = this.#unsentText?.activity;
    return typedIn !== undefined && (typedIn === null || activity === null || typedIn === activity);
  }

  /** The same control, whether it is reached by id, by point or by Enter, and whether or not a tree still shows it. */
  #denialOf(exposure: Exposure | undefined, { facts }: Sight, now: Inspection): Denial | undefined {
    if (!exposure || exposure.kind === "text") return undefined;
    return this.#denials.find(({ package: app, inspection: then }) => {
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
