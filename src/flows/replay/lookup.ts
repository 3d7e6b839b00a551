import type { Snapshot } from "../../agent/observe/snapshot.ts";
import { uncoveredPart } from "../../android/tree/bounds.ts";
import type { Hierarchy, TreeNode } from "../../android/tree/hierarchy.ts";
import { createError, CodedError } from "../../core/messages/errors.ts";
import type { Direction, Selector } from "../../core/flow.ts";
import type { Point } from "../../core/geometry.ts";
import { isDisabled } from "../controls.ts";
import { findNodes, type BoundSelector } from "../selector.ts";
import { bind, replaying, seconds, type StepContext } from "./step-context.ts";
import { readTree } from "./watching.ts";

/** One step's search for a selector, over as many screens as it takes. */
export class Lookup {
  readonly #context: StepContext;
  readonly #selector: BoundSelector;
  readonly #mustBeEnabled: boolean;
  /** Why the last screen gave no node, if not because it has none. */
  #obstacle: CodedError | "replay.underKeyboard" | "replay.disabled" | undefined;
  #lastReadMs = 0;
  #excusedMs = 0;

  constructor(context: StepContext, selector: Selector, mustBeEnabled = false) {
    this.#context = context;
    this.#selector = bind(context, selector);
    this.#mustBeEnabled = mustBeEnabled;
  }

  get isDisabled(): boolean {
    return this.#obstacle === "replay.disabled";
  }

  /** While a list keeps moving, its dumps are not counted: how far a search gets must not depend on their speed. */
  countdown(limitMs: number): () => number {
    const timeLeft = this.#context.driver.countdown(limitMs);
    return () => timeLeft() + this.#excusedMs;
  }

  async in(snapshot: Snapshot): Promise<{ tree?: Hierarchy; node?: TreeNode | undefined }> {
    const { clock } = this.#context.driver;
    const startedAt = clock.now();
    const tree = await readTree(this.#context, snapshot);
    this.#lastReadMs = clock.now() - startedAt;
    this.#obstacle = tree instanceof CodedError ? tree : undefined;
    if (tree instanceof CodedError) return {};
    const found = findNodes(tree, this.#selector, snapshot.facts.screen);
    // Only the best match may be touched: a heading with the same words does not stand in for its button.
    const candidates = this.#mustBeEnabled ? found.slice(0, 1) : found;
    const node = candidates.find(({ bounds }) => uncoveredPart(bounds, snapshot.state.keyboardBounds));
    if (node && this.#mustBeEnabled && isDisabled(tree, node)) {
      this.#obstacle = "replay.disabled";
      return { tree };
    }
    if (!node && found.length > 0) this.#obstacle = "replay.underKeyboard";
    return { tree, node };
  }

  /** Whether the list may have moved. */
  async scroll(snapshot: Snapshot, direction: Direction, at?: Point): Promise<boolean> {
    const attempt = await this.#context.driver.attempt(snapshot, {
      action: { action: "scroll", direction, ...at },
      replay: replaying(this.#context, { prepares: true }),
    });
    if (typeof attempt === "string") return true;
    if (attempt.verdict.changed === false) return false;
    this.#excusedMs += this.#lastReadMs;
    return true;
  }

  failure(
    key: "replay.notFound" | "replay.notVisible" | "replay.stillVisible",
    waitedMs: number,
  ): CodedError {
    const target = this.#selector.description;
    const obstacle = this.#obstacle;
    if (obstacle instanceof CodedError)
      return createError("replay.noTree", { target, reason: obstacle.toJSON() });
    return obstacle === "replay.underKeyboard"
      ? createError(obstacle, { target })
      : createError(obstacle ?? key, { target, seconds: seconds(waitedMs) });
  }
}
