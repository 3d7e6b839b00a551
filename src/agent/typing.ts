import { isPlainText } from "../android/input.ts";
import { focusedField, hasFields } from "../android/tree/field.ts";
import type { ActionOf } from "../core/actions.ts";
import { Fault, fault } from "../core/errors.ts";
import { project, type Position } from "../core/geometry.ts";
import { keyCodes } from "../core/keys.ts";
import { note, type Note } from "../core/notes.ts";
import type { Verdict } from "../core/records.ts";
import { hiddenText } from "../core/step-action.ts";
import { shorten } from "../core/template.ts";
import type { Send } from "../phone/phone.ts";
import type { Move, MoveContext } from "./move.ts";
import { holdsText, shownTextLength } from "./read-back.ts";
import type { Sight } from "./sight.ts";
import { judgeChange, verdict, type Aftermath } from "./verdicts.ts";

type TextCheck = NonNullable<Verdict["textCheck"]>;
type Field = NonNullable<ReturnType<typeof focusedField>>;

const unknownFieldLength = 256;

const statusOf: Record<TextCheck, Verdict["status"]> = {
  matches: "confirmed",
  differs: "failed",
  not_focused: "failed",
  unchecked: "unknown",
};

/** The tap that was to focus the field. */
export interface FocusingTap {
  at: Position;
  before: Sight;
  changed: boolean | null;
}

export async function prepareTyping(
  written: ActionOf<"type">,
  sight: Sight,
  { clock, signal, replay, readBackWaitMs }: MoveContext,
  tap?: FocusingTap,
): Promise<Move> {
  const { phone, state, tree } = sight;
  const isSecret = replay?.secret !== undefined;
  const action = { ...written, text: replay?.secret ?? written.text };
  const type = isSecret ? byKeysAlone(action.text, sight) : await phone.prepareText(action.text, signal);
  const needsTree = action.replace === true || state.takesText !== true || tap !== undefined;
  const field = fieldIn(needsTree ? await tree.within(readBackWaitMs, clock, signal) : tree.result, sight);
  // With nothing focused, letters, Delete and Enter would act as an app's shortcuts.
  const isUnfocused =
    field === "not_focused" ? state.takesText !== true : field === "unchecked" && state.takesText === false;
  if (isUnfocused) return notSent(note("verdict.textNotSent"));
  const before = typeof field === "object" ? field : undefined;
  if (tap && before && missed(tap, before)) return notSent(note("verdict.textOtherField"));

  return {
    premise: { needs: "page" },
    exposure: {
      kind: "text",
      text: written.text,
      replaces: action.replace === true,
      secret: !isSecret ? "none" : replay.forPassword ? "password" : "anywhere",
    },
    async send(live) {
      if (action.replace)
        await phone.input.pressKeys(
          clearingKeys((before?.length ?? unknownFieldLength) + phone.composingLength),
          live,
        );
      await type(live);
    },
    async judge(aftermath, live) {
      const after = fieldIn(await aftermath.after.tree.within(readBackWaitMs, clock, live), aftermath.after);
      // The gate has waited for the tree, if the lines above did not.
      const earlier = fieldIn(tree.result, sight);
      const result = readBack(action, typeof earlier === "object" ? earlier : undefined, after, aftermath);
      if (result.textCheck !== "differs") return result;
      phone.distrustKeyPresses();
      // What the field holds instead may be most of the secret, and masking finds only the whole.
      return isSecret ? { ...result, ...note("verdict.textDiffers", { actual: hiddenText }) } : result;
    },
    ...(action.submit && {
      followUp: {
        ifSkipped: note("verdict.typedOnly"),
        prepare: ({ textCheck }) =>
          Promise.resolve(
            textCheck === "matches" || textCheck === "unchecked" ? submit(sight, textCheck) : undefined,
          ),
      },
    }),
  };
}

/** The clipboard and a keyboard's broadcast can both be read by other apps. */
function byKeysAlone(secret: string, { phone }: Sight): Send {
  if (!isPlainText(secret)) throw fault("flow.secretNotPlain");
  return (live) => phone.input.typePlain(secret, live);
}

function notSent(reason: Note): Move {
  return {
    premise: { needs: "nothing" },
    judge: (aftermath) => textVerdict("not_focused", reason, aftermath),
  };
}

/** Whether the focus stayed in a field that is not under the tap. One that moved may have made way for the keyboard. */
function missed({ at, before, changed }: FocusingTap, { bounds }: Field): boolean {
  const { x, y } = project(at, before.facts.screen);
  const [left, top, right, bottom] = bounds;
  if (x >= left && x < right && y >= top && y < bottom) return false;
  const earlier = fieldIn(before.tree.result, before);
  return changed === false || (typeof earlier === "object" && earlier.bounds.join() === bounds.join());
}

/** Ctrl+A types an "a" on some Huawei phones, and End reaches only the end of the line, so delete both ways. */
function clearingKeys(length: number): number[] {
  if (length === 0) return [];
  const times = (keyCode: number): number[] => Array<number>(length).fill(keyCode);
  return [keyCodes.move_end, ...times(keyCodes.forward_delete), ...times(keyCodes.delete)];
}

function fieldIn(tree: Sight["tree"]["result"], { state }: Sight): Field | "not_focused" | "unchecked" {
  if (!tree || tree instanceof Fault) return "unchecked";
  // A game or a terminal takes text into a view that the tree does not show as a field.
  return focusedField(tree) ?? (hasFields(tree) || state.takesText === false ? "not_focused" : "unchecked");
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
      aftermath.changed !== false && (before !== undefined || aftermath.before.state.takesText === true);
    return mayHaveArrived ? unchecked : textVerdict("not_focused", note("verdict.textNotFocused"), aftermath);
  }
  if (after.text === null) return textVerdict("unchecked", note("verdict.textHidden"), aftermath);

  const isHeld = holdsText(after.text, text, { replace, before: before?.text ?? undefined });
  // An emptied field reports its hint as its text, and before Android 14 nothing says that it is one.
  if (!isHeld && text === "") return unchecked;
  const wasThereAlready =
    !replace && text !== "" && aftermath.changed === false && (before?.text ?? after.text) === after.text;
  // Without the field's earlier text, what else it holds may be a wrong part of this.
  if (isHeld && !before && (wasThereAlready || !holdsText(after.text, text, { replace: true })))
    return unchecked;
  if (isHeld && !wasThereAlready) return textVerdict("matches", note("verdict.textMatches"), aftermath);
  return textVerdict(
    "differs",
    note("verdict.textDiffers", { actual: shorten(after.text, shownTextLength) }),
    aftermath,
  );
}

/** Enter comes only after the read-back, which a sent message would leave nothing for. */
function submit({ phone }: Sight, textCheck: TextCheck): Move {
  return {
    premise: { needs: "page" },
    exposure: { kind: "activate" },
    send: (live) => phone.input.pressKeys([keyCodes.enter], live),
    judge(aftermath) {
      // Under a pinyin keyboard, Enter only ends the word, and that changes the screen too.
      if (textCheck === "unchecked" && aftermath.changed !== false)
        return textVerdict(textCheck, note("verdict.submittedUnread"), aftermath);
      const judged = judgeChange(aftermath);
      const said = judged.changed ? "verdict.submitted" : "verdict.submittedUnchanged";
      return { ...judged, ...(judged.changed !== null && note(said)), textCheck };
    },
  };
}

function textVerdict(textCheck: TextCheck, reason: Note, aftermath: Aftermath): Verdict {
  return { ...verdict(statusOf[textCheck], reason, aftermath), textCheck };
}
