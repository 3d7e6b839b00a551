import { focusedField } from "../android/tree/field.ts";
import type { EffectClass } from "../core/approval.ts";
import type { Clock } from "../core/clock.ts";
import { Fault, fault } from "../core/errors.ts";
import { project, type Bounds, type Position } from "../core/geometry.ts";
import { classifyUrl, controlAt, controlForKey, isPermissionPrompt } from "./consequences/classify.ts";
import type { Sight } from "./sight.ts";

/** What an input can set off. */
export type Exposure =
  | { kind: "touch"; at: Position }
  /** Enter or Space, which press whatever has the focus. */
  | { kind: "activate" }
  /** A delete key, which outside a field deletes what is selected. */
  | { kind: "erase" }
  /** Only a secret that the person gave to a flow may go into a password field. */
  | { kind: "text"; isSecret: boolean }
  | { kind: "wipe"; package: string }
  | { kind: "link"; url: string };

export interface Inspection {
  classes: EffectClass[];
  /** False when it presses something, and no tree told what. */
  checked: boolean;
  label: string | null;
  bounds: Bounds | null;
}

const harmless: Inspection = { classes: [], checked: true, label: null, bounds: null };

/** Looks at what an input would really do. Throws when only the person may do it. */
export async function inspect(
  exposure: Exposure | undefined,
  sight: Sight,
  treeWaitMs: number,
  clock: Clock,
  signal: AbortSignal,
): Promise<Inspection> {
  if (!exposure) return harmless;
  if (exposure.kind === "link")
    return { ...harmless, classes: classifyUrl(exposure.url), label: exposure.url };
  if (exposure.kind === "wipe") return { ...harmless, classes: ["delete"], label: exposure.package };
  const { state } = sight;
  if (isPermissionPrompt(state.package, state.activity)) throw fault("handOver.permission");
  if (exposure.kind === "erase") return { ...harmless, classes: state.takesText === false ? ["delete"] : [] };

  const result = await sight.tree.within(treeWaitMs, clock, signal);
  const tree = result instanceof Fault ? undefined : result;
  const inPassword = tree !== undefined && focusedField(tree)?.text === null;
  if (exposure.kind === "text") {
    if (inPassword && !exposure.isSecret) throw fault("handOver.password");
    return harmless;
  }
  const control =
    tree &&
    (exposure.kind === "touch" ? controlAt(tree, project(exposure.at, state.size)) : controlForKey(tree));
  // The keyboard is in no tree, so a tap on nothing may be one of its keys.
  if (!control && inPassword && state.keyboardShown) throw fault("handOver.password");
  return control ? { ...control, checked: true } : { ...harmless, checked: false };
}
