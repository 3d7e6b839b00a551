import { flatten, type Hierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import type { Verdict } from "../../core/records.ts";
import { isSearchField } from "../consequences/classify.ts";
import type { Exposure, Text } from "../inspect.ts";
import { holdsText } from "../read-back.ts";
import type { Sight } from "../sight.ts";
import { addressIn } from "./hosts.ts";
import { treeAtHand } from "./tree-at-hand.ts";

/** Text that was typed, and may not have been submitted yet. */
export interface Draft {
  /** All that went into the field, one piece after another. Empty when that is not known. */
  text: string;
  /** The last piece. */
  typed: string;
  fieldId: string | null;
  readBack: "matches" | "differs" | "unchecked";
  isSearch: boolean;
  /** Its field may open what is typed as a web address. */
  mayBrowse: boolean;
  isFlowsOwn: boolean;
}

const unknownDraft: Draft = {
  text: "",
  typed: "",
  fieldId: null,
  readBack: "unchecked",
  isSearch: false,
  mayBrowse: true,
  isFlowsOwn: false,
};

/** The drafts on one phone, by the activity that they were typed in. Null stands for any. */
export class Drafts {
  readonly #byActivity = new Map<string | null, Draft>();

  /** What an interrupted session left in a field is not known. */
  addUnknown(): void {
    this.#byActivity.set(null, unknownDraft);
  }

  add({ text, replaces }: Text, sight: Sight, isFlowsOwn: boolean): void {
    const { editor, activity } = sight.state;
    const tree = treeAtHand(sight);
    const earlier = this.#byActivity.get(activity);
    const fieldId = editor?.id ?? null;
    const continued = !replaces && earlier?.fieldId === fieldId ? earlier : undefined;
    this.#byActivity.set(activity, {
      text: (continued?.text ?? "") + text,
      typed: text,
      fieldId,
      readBack: "unchecked",
      isSearch: editor?.action === "search" || (tree !== undefined && isSearchField(tree)),
      mayBrowse: mayBrowse(sight),
      isFlowsOwn: isFlowsOwn && continued?.isFlowsOwn !== false,
    });
  }

  noteReadBack({ state }: Sight, { textCheck, messageKey }: Verdict): void {
    const draft = this.#byActivity.get(state.activity);
    // A password is never read back, and no log-in could go on without a question if that counted.
    const readBack = messageKey === "verdict.textHidden" ? "matches" : textCheck;
    if (draft && (readBack === "matches" || readBack === "differs")) draft.readBack = readBack;
  }

  remove({ state }: Sight): void {
    for (const activity of [state.activity, null]) this.#byActivity.delete(activity);
  }

  /** The draft that an input on this screen could submit, as the tree shows it now. */
  on(sight: Sight): Draft | undefined {
    const { activity } = sight.state;
    const drafts = this.#byActivity;
    const draft =
      activity === null ? [...drafts.values()].at(-1) : (drafts.get(activity) ?? drafts.get(null));
    const tree = treeAtHand(sight);
    if (!draft || !tree) return draft;
    const filled = fieldsOf(tree).filter(({ textLength }) => textLength > 0);
    if (
      draft.typed !== "" &&
      draft.readBack === "unchecked" &&
      filled.some(({ text }) => holdsText(text, draft.typed))
    )
      return { ...draft, readBack: "matches" };
    // It was in a field of the tree, and now none holds anything.
    return draft.readBack !== "unchecked" && filled.length === 0 ? undefined : draft;
  }
}

/** The web addresses that this input may submit: by Enter from any field, by a touch from an address bar. */
export function addressesSubmitted(exposure: Exposure, sight: Sight, draft: Draft | undefined): string[] {
  const isEnter = exposure.kind === "activate";
  if (!isEnter && !(exposure.kind === "touch" && draft?.mayBrowse)) return [];
  const tree = treeAtHand(sight);
  const fields = tree ? fieldsOf(tree) : [];
  // With the focus gone, a field counts only while it still holds what was typed.
  const holding = fields.filter(
    ({ focused, text }) => focused || (draft?.text && text.startsWith(draft.text)),
  );
  const texts = fields.length > 0 ? holding.map(({ text }) => text) : [draft?.text ?? ""];
  return texts.flatMap((text) => addressIn(text, draft?.mayBrowse ?? mayBrowse(sight)) ?? []);
}

/** A search box opens an address too, in a browser and on the home screen. */
function mayBrowse({ state: { editor } }: Sight): boolean {
  return !editor || editor.isAddress || editor.action === "go" || editor.action === "search";
}

function fieldsOf({ roots }: Hierarchy): TreeNode[] {
  return flatten(roots).filter(({ editable }) => editable);
}
