import type { Snapshot } from "../../agent/observe/snapshot.ts";
import { areasOver, overlayControls, uncoveredPart } from "../../android/tree/bounds.ts";
import { textNode, type Hierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import type { ActionOf } from "../../core/actions.ts";
import { createError, CodedError } from "../../core/messages/errors.ts";
import type { Selector } from "../../core/flow.ts";
import type { Size } from "../../core/geometry.ts";
import { isDisabled } from "../controls.ts";
import { findNodes, type BoundSelector } from "../selector.ts";
import { checksInputs } from "./next-page.ts";
import { bind, replaying, seconds, timeToLook, type StepContext } from "./step-context.ts";
import { readTree, waitFor } from "./wait.ts";

/** Maestro goes on seeing a toast for as long as a long one shows. */
const toastMs = 3500;
/** Maestro touches a disabled control, or one of the system's, at once. It is slower, so a better one gets this long. */
const graceMs = 2000;

/** One step's search for a selector, over as many screens as it takes. */
export class Locator {
  readonly #context: StepContext;
  readonly #selector: BoundSelector;
  readonly #purpose: "see" | "scroll" | "touch";
  /** A flow may touch a disabled control on purpose, to see that nothing happens. */
  readonly #wantsDisabled: boolean;
  #graceLeft: (() => number) | undefined;
  /** Why the last screen gave no node, unless the node was simply absent. */
  #reason: CodedError | "replay.underKeyboard" | "replay.disabled" | undefined;
  #lastSeen: { tree: Hierarchy; screen: Size } | undefined;
  #lastReadMs = 0;
  #extraMs = 0;

  constructor(context: StepContext, selector: Selector, purpose: "see" | "scroll" | "touch" = "see") {
    this.#context = context;
    this.#selector = bind(context, selector);
    this.#purpose = purpose;
    this.#wantsDisabled = selector.enabled === false;
  }

  /** Waits as `waitFor` does, and meanwhile tells the person what is awaited. */
  waitFor<Found>(
    limit: number | (() => number),
    probe: (snapshot: Snapshot) => Promise<Found | undefined>,
    kind: "searching" | "awaitingAbsence" = "searching",
  ): Promise<Found | undefined> {
    const context = this.#context;
    const activity = { kind, target: this.#selector.description };
    return context.driver.session.activities.during(activity, () => waitFor(context, limit, probe));
  }

  get isDisabled(): boolean {
    return this.#reason === "replay.disabled";
  }

  /**
   * While a list keeps moving, the time for its dumps is not counted, so that a slow phone searches as far as a fast
   * one.
   */
  countdown(limitMs: number): () => number {
    const timeLeft = this.#context.driver.countdown(limitMs);
    return () => timeLeft() + this.#extraMs;
  }

  async find(snapshot: Snapshot): Promise<{ tree?: Hierarchy; node?: TreeNode | undefined }> {
    const { clock } = this.#context.driver;
    const startedAt = clock.now();
    const tree = await readTree(this.#context, snapshot);
    this.#lastReadMs = clock.now() - startedAt;
    this.#reason = tree instanceof CodedError ? tree : undefined;
    if (tree instanceof CodedError) return {};
    this.#lastSeen = { tree, screen: snapshot.facts.screen };
    const found = findNodes(tree, this.#selector, snapshot.facts.screen);
    // Only the best match may be touched, so that a heading with the same text is never tapped in place of its
    // button.
    const isTouch = this.#purpose === "touch" && !this.#wantsDisabled;
    const candidates = isTouch ? found.slice(0, 1) : found;
    // A notification keeps a touch from the target, but does not show that the target is gone.
    const over = areasOver(tree, snapshot.state.keyboardBounds, isTouch);
    const node = candidates.find((each) => uncoveredPart(each.bounds, over(each))) ?? this.#toastOn(snapshot);
    // The navigation bar's Home is there at once, and the app's may be on a page that is still loading.
    if (node && isTouch && overlayControls(tree).includes(node) && this.#mayWait()) return { tree };
    if (node && isTouch && isDisabled(tree, node) && (checksInputs(this.#context) || this.#mayWait())) {
      this.#reason = "replay.disabled";
      return { tree };
    }
    if (!node && found.length > 0) this.#reason = "replay.underKeyboard";
    return { tree, node };
  }

  #mayWait(): boolean {
    const { driver, timeoutMs } = this.#context;
    this.#graceLeft ??= driver.countdown(Math.min(graceMs, timeToLook(this.#context, timeoutMs) / 2));
    return this.#graceLeft() > 0;
  }

  /** A toast is in no window, so it has no place and takes no touch. */
  #toastOn({ phone }: Snapshot): TreeNode | undefined {
    const { isStrict, tests, anchors, index } = this.#selector;
    const isByText = tests.some(({ option }) => option === "text") && anchors.length === 0 && !index;
    if (isStrict || this.#purpose !== "see" || !isByText) return undefined;
    return phone.tree
      .toastsSince(this.#context.driver.clock.now() - toastMs)
      .map(textNode)
      .findLast((toast) => tests.every(({ passes }) => passes(toast)));
  }

  /** Gives whether the list may have moved. */
  async scroll(snapshot: Snapshot, action: ActionOf<"scroll" | "swipe">): Promise<boolean> {
    const attempt = await this.#context.driver.attempt(snapshot, {
      action,
      replay: replaying(this.#context, { prepares: true }),
    });
    if (typeof attempt === "string") return true;
    if (attempt.verdict.changed === false) return false;
    this.#extraMs += this.#lastReadMs;
    return true;
  }

  failure(
    key: "replay.notFound" | "replay.notVisible" | "replay.stillVisible",
    waitedMs: number,
  ): CodedError {
    const target = this.#selector.description;
    const reason = this.#reason;
    if (reason instanceof CodedError)
      return createError("replay.noTree", { target, reason: reason.toJSON() });
    if (reason === "replay.underKeyboard") return createError(reason, { target });
    const values = { target, seconds: seconds(waitedMs) };
    const anchor = key === "replay.stillVisible" ? undefined : this.#absentAnchor();
    return anchor === undefined
      ? createError(reason ?? key, values)
      : createError("replay.noAnchor", { ...values, anchor });
  }

  /** A misspelt anchor needs another fix than an absent target. */
  #absentAnchor(): string | undefined {
    if (!this.#lastSeen) return undefined;
    const { tree, screen } = this.#lastSeen;
    const anchors = this.#selector.anchors.map(({ anchor }) => anchor);
    return anchors.find((anchor) => findNodes(tree, anchor, screen).length === 0)?.description;
  }
}
