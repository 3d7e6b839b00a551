import { focusedField, hasFields } from "../android/tree/field.ts";
import type { ActionOf } from "../core/actions.ts";
import type { Clock } from "../core/clock.ts";
import { Fault } from "../core/errors.ts";
import { keyCodes } from "../core/keys.ts";
import { note, type Note } from "../core/notes.ts";
import type { Verdict } from "../core/records.ts";
import { shorten } from "../core/template.ts";
import type { Move } from "./move.ts";
import type { Sight } from "./sight.ts";
import { judgeChange, verdict, type Aftermath } from "./verdicts.ts";

type TextCheck = NonNullable<Verdict["textCheck"]>;
type Field = NonNullable<ReturnType<typeof focusedField>>;

/** Long enough for a slow phone's dump, short of the 10 s that a restless screen would take to fail. */
const treeLimitMs = 6000;
const unknownFieldLength = 256;

const statusOf: Record<TextCheck, Verdict["status"]> = {
  matches: "confirmed",
  differs: "failed",
  not_focused: "failed",
  unchecked: "unknown",
};

export async function prepareTyping(
  action: ActionOf<"type">,
  sight: Sight,
  clock: Clock,
  signal: AbortSignal,
): Promise<Move> {
  const { phone, facts, tree } = sight;
  const type = await phone.prepareText(action.text, signal);
  const needsTree = action.replace === true || facts.keyboardShown !== true;
  const field = fieldIn(needsTree ? await tree.within(treeLimitMs, clock, signal) : tree.result, sight);
  // With nothing focused, letters, Delete and Enter would act as an app's shortcuts.
  if (field === "not_focused" && facts.keyboardShown !== true) {
    return {
      premise: { needs: "page" },
      judge: (aftermath) => textVerdict("not_focused", note("verdict.textNotSent"), aftermath),
    };
  }
  const before = typeof field === "object" ? field : undefined;

  return {
    premise: { needs: "page" },
    async send(live) {
      if (action.replace)
        await phone.input.pressKeys(clearingKeys(before?.length ?? unknownFieldLength), live);
      await type(live);
    },
    async judge(aftermath, live) {
      const after = fieldIn(await aftermath.after.tree.within(treeLimitMs, clock, live), aftermath.after);
      return readBack(action, before, after, aftermath);
    },
    followUp: ({ textCheck }) =>
      action.submit && (textCheck === "matches" || textCheck === "unchecked")
        ? submit(sight, textCheck)
        : undefined,
  };
}

/** Ctrl+A types an "a" on some Huawei phones, and End reaches only the end of the line, so delete both ways. */
function clearingKeys(length: number): number[] {
  if (length === 0) return [];
  const times = (keyCode: number): number[] => Array<number>(length).fill(keyCode);
  return [keyCodes.move_end, ...times(keyCodes.forward_delete), ...times(keyCodes.delete)];
}

function fieldIn(tree: Sight["tree"]["result"], { facts }: Sight): Field | "not_focused" | "unchecked" {
  if (!tree || tree instanceof Fault) return "unchecked";
  // A game or a terminal takes text into a view that the tree does not show as a field.
  return (
    focusedField(tree) ?? (hasFields(tree) || facts.keyboardShown === false ? "not_focused" : "unchecked")
  );
}

function readBack(
  { text, replace }: ActionOf<"type">,
  before: Field | undefined,
  after: ReturnType<typeof fieldIn>,
  aftermath: Aftermath,
): Verdict {
  const unchecked = textVerdict("unchecked", note("verdict.textUnchecked"), aftermath);
  if (after === "unchecked") return unchecked;
  if (after === "not_focused") {
    // A full code field passes the focus on, or opens the next page, so the text may well have arrived.
    const mayHaveArrived =
      aftermath.changed !== false && (before !== undefined || aftermath.before.facts.keyboardShown === true);
    return mayHaveArrived ? unchecked : textVerdict("not_focused", note("verdict.textNotFocused"), aftermath);
  }
  if (after.text === null) return textVerdict("unchecked", note("verdict.textHidden"), aftermath);

  const holdsText = replace ? after.text === text : after.text.includes(text);
  // An emptied field reports its hint as its text, and before Android 14 nothing says that it is one.
  if (!holdsText && text === "") return unchecked;
  const wasThereAlready =
    !replace && text !== "" && aftermath.changed === false && (before?.text ?? after.text) === after.text;
  if (holdsText && wasThereAlready && !before) return unchecked;
  if (holdsText && !wasThereAlready) return textVerdict("matches", note("verdict.textMatches"), aftermath);
  return textVerdict("differs", note("verdict.textDiffers", { actual: shorten(after.text, 200) }), aftermath);
}

/** Enter comes only after the read-back, which a sent message would leave nothing for. */
function submit({ phone }: Sight, textCheck: TextCheck): Move {
  return {
    premise: { needs: "page" },
    send: (live) => phone.input.pressKeys([keyCodes.enter], live),
    judge: (aftermath) => ({
      ...judgeChange(aftermath),
      ...(aftermath.changed !== null &&
        note(aftermath.changed ? "verdict.submitted" : "verdict.submittedUnchanged")),
      textCheck,
    }),
  };
}

function textVerdict(textCheck: TextCheck, reason: Note, aftermath: Aftermath): Verdict {
  return { ...verdict(statusOf[textCheck], reason, aftermath), textCheck };
}
