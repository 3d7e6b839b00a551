import type { Hierarchy } from "../android/tree/hierarchy.ts";
import type { Allowance } from "../core/allowance.ts";
import type {
  ApprovalAnswer,
  ApprovalRequest,
  Clearance,
  Outgoing,
  SecondLookResult,
} from "../core/approval.ts";
import type { Clock } from "../core/clock.ts";
import type { StepRecord, Verdict } from "../core/records.ts";
import type { LinkBook } from "../links/book.ts";
import { allowanceForApp, allowanceForControl } from "./approval/allowances.ts";
import { Denials, type Denial } from "./approval/denials.ts";
import { addressesSubmitted, Drafts, type Draft } from "./approval/drafts.ts";
import { hostsOfLink, namedHosts } from "./approval/hosts.ts";
import {
  areGranted,
  maySend,
  offersOf,
  reasonToAsk,
  submits,
  submitsUnreadText,
  type Findings,
  type Passage,
} from "./approval/reasons.ts";
import type { Opinion, SecondLooks } from "./approval/second-looks.ts";
import { treeAtHand } from "./approval/tree-at-hand.ts";
import { classifyWords, outgoingOn } from "./consequences/classify.ts";
import { inspect, type Exposure, type Inspection } from "./inspect.ts";
import type { Logbook } from "./logbook.ts";
import type { Sight } from "./sight.ts";

/** Android ends a dump after 10 s. On a still screen it is only slow, and waiting costs less than a question. */
const longestDumpMs = 12_000;

const editingKeys: readonly string[] = ["delete", "forward_delete", "space", "move_home"];

export type Question = Omit<ApprovalRequest, "approvalId" | "sessionId" | "deviceId" | "expiresAt">;

/** Puts a question to the person, and to no one else. */
export type Approver = (question: Question, sight: Sight, signal: AbortSignal) => Promise<ApprovalAnswer>;

export interface GateParts {
  logbook: Pick<Logbook, "record">;
  links: LinkBook;
  /** Read for each use, so that one which is revoked stops at once. */
  allowances: () => Promise<readonly Allowance[]>;
  secondLooks: SecondLooks;
  cautions: Cautions;
  clock: Clock;
}

export interface Assessment {
  clearance: Clearance;
  /** Present when the person must be asked. */
  question?: Question;
  inspection: Inspection;
}

/** What makes the gate wary on one phone. It outlives a session, or a script could shed it by opening another. */
export class Cautions {
  readonly denials = new Denials();
  readonly drafts = new Drafts();
}

/** Decides which inputs need the person's approval. A planner can add to its caution, and never take from it. */
export class Gate {
  readonly #parts: GateParts;
  /** In this session. */
  readonly #timesDenied = new Map<Denial, number>();

  constructor(parts: GateParts) {
    this.#parts = parts;
  }

  /** Whether the person has refused one control twice. */
  get deniedTwice(): boolean {
    return [...this.#timesDenied.values()].some((times) => times >= 2);
  }

  /** Takes up an interrupted session's denials and drafts. */
  recall(steps: readonly StepRecord[]): void {
    const { denials, drafts } = this.#parts.cautions;
    if (steps.some(({ action }) => ["type", "sequence"].includes(action.action))) drafts.addUnknown();
    for (const { before, clearances, startedAt } of steps) {
      for (const { answer, targetChecked: checked, classes, label, bounds } of clearances) {
        if (answer === "denied")
          this.#count(
            denials.add({ kind: "activate" }, before, { checked, classes, label, bounds }, startedAt),
          );
      }
    }
  }

  async assess(passage: Passage, signal: AbortSignal): Promise<Assessment> {
    const findings = await this.#examine(passage, signal);
    const { inspection, classes, allowance, opinion } = findings;
    const reason = reasonToAsk(passage, findings, this.#parts.logbook.record);
    const secondLook = resultOf(opinion);
    const clearance: Clearance = {
      classes,
      targetChecked: inspection.checked,
      label: inspection.label,
      bounds: inspection.bounds,
      answer: !reason && (allowance || classes.length > 0) ? "granted" : null,
      ...(!reason && allowance && { byAllowance: true }),
      ...(secondLook && { secondLook }),
    };
    if (!reason) return { clearance, inspection };

    const { action, move, sight } = passage;
    const { observationId, screen, package: inFront } = sight.facts;
    const question: Question = {
      observationId,
      screen,
      package: inFront,
      action,
      touches: move.touches ?? [],
      label: inspection.label,
      unknown: inspection.unknown ?? null,
      secondLook,
      classes,
      reason,
      outgoing: await this.#outgoing(passage, findings, signal),
      isTextUnread: submitsUnreadText(move.exposure, findings),
      offers: offersOf(passage, findings, reason),
    };
    return { clearance, inspection, question };
  }

  noteDenied({ move, sight }: Passage, inspection: Inspection): void {
    const { cautions, clock } = this.#parts;
    this.#count(cautions.denials.add(move.exposure, sight.facts, inspection, clock.now()));
  }

  noteSent(
    { action, move: { exposure }, sight, replay }: Passage,
    { inspection, question }: Assessment,
  ): void {
    const { drafts } = this.#parts.cautions;
    // An input that nobody was asked about, such as a tap on the field itself, does not use up the caution.
    const wasAskedAbout =
      question && (!inspection.checked || question.isTextUnread || question.outgoing.url !== null);
    if (exposure?.kind === "text") drafts.add(exposure, sight, replay !== undefined);
    else if (
      submits(inspection.classes) ||
      wasAskedAbout ||
      (exposure?.kind === "activate" && !inspection.checked)
    )
      drafts.remove(sight);
    else if (action.action === "erase" || (action.action === "key" && editingKeys.includes(action.key)))
      drafts.noteEdit(sight);
  }

  noteVerdict({ move, sight }: Passage, verdict: Verdict): void {
    if (move.exposure?.kind === "text") this.#parts.cautions.drafts.noteReadBack(sight, verdict);
  }

  #count(denial: Denial): void {
    this.#timesDenied.set(denial, (this.#timesDenied.get(denial) ?? 0) + 1);
  }

  async #examine(passage: Passage, signal: AbortSignal): Promise<Findings> {
    const { move, sight, effect = "", replay, isLast } = passage;
    const { exposure } = move;
    const { denials, drafts } = this.#parts.cautions;
    const readTree = (): Promise<Hierarchy | undefined> => this.#readTree(sight, signal);
    const inspection = await inspect(exposure, sight, { readTree, recorded: replay?.control });
    // The declared effect belongs to the action's last input, or to any that could not be checked.
    const declared = isLast || !inspection.checked ? classifyWords(effect) : [];
    const draft = drafts.on(sight);
    const findings: Findings = {
      inspection,
      classes: [...new Set([...inspection.classes, ...declared])],
      draft,
      denial: denials.find(exposure, sight.facts, inspection),
      address: await this.#unnamedAddress(passage, draft),
    };
    return exposure && !inspection.checked
      ? this.#resolveUnknown(exposure, passage, findings, signal)
      : findings;
  }

  /** What the person has allowed comes first, and then a second look. */
  async #resolveUnknown(
    exposure: Exposure,
    { sight, replay }: Passage,
    findings: Findings,
    signal: AbortSignal,
  ): Promise<Findings> {
    const { logbook, allowances, secondLooks } = this.#parts;
    const { policy, settings } = logbook.record;
    const { inspection, classes, denial, draft } = findings;
    const target = { exposure, inspection, sight };
    const given = (await allowances()).filter(({ createdAt }) => !denial || createdAt > denial.at);
    const own = allowanceForControl(given, target, replay);
    if (own) return { ...findings, allowance: own, denial: undefined };
    if (policy.treeOffByScript) return findings;
    const app = maySend(draft, exposure) ? undefined : allowanceForApp(given, target);
    if (app) return { ...findings, allowance: app, denial: undefined };

    const isDecided =
      denial !== undefined || !areGranted(classes, policy) || settings.uncheckedTargets === "allow";
    const opinion = isDecided ? undefined : await secondLooks.opinionOn(target, signal);
    return { ...findings, opinion, classes: [...new Set([...classes, ...(opinion ?? [])])] };
  }

  async #unnamedAddress(
    { move: { exposure }, sight, replay }: Passage,
    draft?: Draft,
  ): Promise<Findings["address"]> {
    // What a flow's own steps open or type is named by the flow.
    if (!exposure || (replay && (exposure.kind === "link" || draft?.isFlowsOwn !== false))) return undefined;
    // An intent's action may stand before its address.
    const urls =
      exposure.kind === "link"
        ? [exposure.url.replace(/^[\w.]+ /, "")]
        : addressesSubmitted(exposure, sight, draft);
    const reached = urls
      .map((url) => ({ url, hosts: hostsOfLink(url) }))
      .filter(({ hosts }) => hosts.length > 0);
    if (reached.length === 0) return undefined;
    const { logbook, links, allowances } = this.#parts;
    const named = namedHosts(logbook.record, ...(await Promise.all([links.entriesAtHand(), allowances()])));
    return reached
      .map(({ url, hosts }) => ({ url, hosts: hosts.filter((host) => !named.has(host)) }))
      .find(({ hosts }) => hosts.length > 0);
  }

  async #outgoing(
    { move: { exposure }, sight }: Passage,
    { inspection, classes, draft, address }: Findings,
    signal: AbortSignal,
  ): Promise<Outgoing> {
    const nothing = { text: null, recipient: null, amount: null, url: address?.url ?? null };
    if (exposure?.kind === "link") return { ...nothing, url: exposure.url };
    const isPress = exposure?.kind === "touch" || exposure?.kind === "activate";
    const staysOnPhone =
      inspection.checked && classes.length > 0 && !submits(classes) && !classes.includes("call");
    if (!isPress || staysOnPhone || address) return nothing;
    // A flow that knew the control by its pixels has not waited for the tree yet.
    const tree = inspection.checked ? await this.#readTree(sight, signal) : treeAtHand(sight);
    const shown = tree ? outgoingOn(tree) : nothing;
    return { ...nothing, ...shown, text: shown.text ?? (draft && draft.text !== "" ? draft.text : null) };
  }

  async #readTree(sight: Sight, signal: AbortSignal): Promise<Hierarchy | undefined> {
    const { logbook, clock } = this.#parts;
    const { treeWaitMs } = logbook.record.settings;
    const isStill = sight.facts.settled && sight.ambient.length === 0;
    await sight.tree.within(isStill ? Math.max(treeWaitMs, longestDumpMs) : treeWaitMs, clock, signal);
    return treeAtHand(sight);
  }
}

function resultOf(opinion: Opinion): SecondLookResult | null {
  if (opinion === undefined) return null;
  return opinion === null ? "unsure" : opinion.length === 0 ? "harmless" : "consequential";
}
