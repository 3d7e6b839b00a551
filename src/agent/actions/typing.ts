import { fieldAt, focusedField, hasFields } from "../../android/tree/field.ts";
import type { ActionOf } from "../../core/actions.ts";
import { CodedError, createError } from "../../core/messages/errors.ts";
import { contains, project, type Position } from "../../core/geometry.ts";
import { isPlainText, keyCodes } from "../../core/keys.ts";
import { note, type Note } from "../../core/messages/notes.ts";
import type { Verdict } from "../../core/records/records.ts";
import { hiddenText } from "../../core/step-action.ts";
import { shorten } from "../../core/messages/template.ts";
import { pasteGraceMs } from "../../phone/input/clipboard-paster.ts";
import type { Send, SendText } from "../../phone/phone.ts";
import { effectOfTyping } from "./effects.ts";
import { canHideKeyboard, prepareHidingKeyboard } from "./keyboard.ts";
import type { PreparedAction, PrepareContext } from "./prepared-action.ts";
import type { Text } from "./planned-input.ts";
import { holdsText, shownTextLength, tookNoText } from "./read-back.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import { judgeChange, showedNoText, verdict, type AfterAction } from "./verdicts.ts";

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
  before: Snapshot;
  changed: boolean | null;
}

export async function prepareTyping(
  written: ActionOf<"type">,
  snapshot: Snapshot,
  context: PrepareContext,
  tap?: FocusingTap,
): Promise<PreparedAction> {
  const { clock, signal, replay, readBackWaitMs } = context;
  const { phone, state, tree } = snapshot;
  const isSecret = replay?.secret !== undefined;
  const action = { ...written, text: replay?.secret ?? written.text };
  const isPassword = replay !== undefined && state.editor?.isPassword === true && isPlainText(action.text);
  const type =
    isSecret || isPassword ? typeByKeys(action.text, snapshot) : await phone.prepareText(action.text, signal);
  const needsTree = action.replace === true || state.takesText !== true || tap !== undefined;
  const field = fieldIn(needsTree ? await tree.within(readBackWaitMs, clock, signal) : tree.result, snapshot);
  // With nothing focused, letters, Delete and Enter would act as an app's shortcuts.
  const isUnfocused =
    field === "not_focused" ? state.takesText !== true : field === "unchecked" && state.takesText === false;
  if (isUnfocused) return notSent(note("verdict.textNotSent"));
  // The text would arrive, but could be neither checked for a password field nor read back.
  if (tap && field === "not_focused" && wasPushedOutOfView(tap, snapshot))
    return prepareHidingKeyboard(snapshot, {
      ifSkipped: note("verdict.textNotSent"),
      prepare: (_, after, live) => prepareTyping(written, after, { ...context, signal: live }),
    });
  const before = typeof field === "object" ? field : undefined;
  if (tap && before && missed(tap, before)) return notSent(note("verdict.textOtherField"));

  const input: Text = {
    kind: "text",
    text: written.text,
    replaces: action.replace === true,
    secret: !isSecret ? "none" : replay.forPassword ? "password" : "anywhere",
  };
  const check = async (afterAction: AfterAction, live: AbortSignal): Promise<Verdict> => {
    const after = fieldIn(
      await afterAction.after.tree.within(readBackWaitMs, clock, live),
      afterAction.after,
    );
    // The approval check has waited for the tree, even if the code above did not.
    const earlier = fieldIn(tree.result, snapshot);
    const result = readBack(action, typeof earlier === "object" ? earlier : undefined, after, afterAction);
    // Enter would submit whatever the field held before.
    if (action.submit && showedNoText(action, result))
      return { ...result, status: "failed", ...note("verdict.notSubmitted") };
    if (result.textCheck !== "differs") return result;
    // The field may hold most of the secret, and masking only finds a complete one.
    const actual = isSecret ? hiddenText : String(result.params.actual);
    return replay?.mayReformat
      ? { ...result, status: "unknown", ...note("verdict.textReformatted", { actual }) }
      : { ...result, ...note("verdict.textDiffers", { actual }) };
  };
  const submission: Pick<PreparedAction, "followUp"> = {
    ...(action.submit && {
      followUp: {
        ifSkipped: note("verdict.typedOnly"),
        prepare: ({ status, textCheck }) =>
          Promise.resolve(textCheck && status !== "failed" ? submit(snapshot, textCheck) : undefined),
      },
    }),
  };
  const effect: PreparedAction["effect"] = (earlier) => effectOfTyping(action.text, action.replace, earlier);

  /** Ends with the read-back and any Enter. If a paste is proven to have changed nothing, `next` comes instead. */
  const withReadBack = (
    rest: Omit<PreparedAction, "judge">,
    next?: (pasteAgain: Send) => PreparedAction,
  ): PreparedAction => {
    const prepared: PreparedAction = {
      ...rest,
      ...submission,
      async judge(afterAction, live) {
        const result = await check(afterAction, live);
        const { textCheck } = result;
        if (isSecret || (textCheck !== "matches" && textCheck !== "differs")) return result;
        const wasIgnored =
          textCheck === "differs" &&
          tookNoText(tree.hierarchy, afterAction.after.tree.hierarchy, input.replaces);
        const pasteAgain = wasIgnored ? phone.preparePasteAgain(action.text) : undefined;
        if (!next || !pasteAgain) {
          phone.noteTextOutcome(textCheck);
          return result;
        }
        const missing = note("verdict.pasteMissing");
        prepared.followUp = { ifSkipped: missing, prepare: () => Promise.resolve(next(pasteAgain)) };
        return verdict("failed", missing, afterAction);
      },
    };
    return prepared;
  };
  const retry = (send: Send): PreparedAction =>
    withReadBack({ precondition: { needs: "page" }, retries: input, send, effect });
  // An app may read the clipboard late, and would then get the text twice.
  const waitThenRetry = (): PreparedAction =>
    withReadBack({ precondition: { needs: "nothing" }, pauseMs: pasteGraceMs }, retry);
  const send: Send = async (live) => {
    if (action.replace && type.replacing) return type.replacing(live);
    if (action.replace)
      await phone.input.pressKeys(
        clearingKeys((before?.length ?? unknownFieldLength) + phone.composingLength),
        live,
      );
    return type(live);
  };
  return withReadBack({ precondition: { needs: "page" }, input, send, effect }, waitThenRetry);
}

/** The clipboard and a keyboard's broadcast can both be read by other apps. */
function typeByKeys(secret: string, { phone }: Snapshot): SendText {
  if (!isPlainText(secret)) throw createError("flow.secretNotPlain");
  return (live) => phone.input.typePlain(secret, live);
}

function notSent(reason: Note): PreparedAction {
  return {
    precondition: { needs: "nothing" },
    judge: (afterAction) => textVerdict("not_focused", reason, afterAction),
  };
}

/**
 * Whether the focus stayed in a field other than the tapped one. A field that moved may have been pushed up
 * by the keyboard.
 */
function missed({ at, before, changed }: FocusingTap, { bounds }: Field): boolean {
  if (contains(bounds, project(at, before.facts.screen))) return false;
  const earlier = fieldIn(before.tree.result, before);
  return changed === false || (typeof earlier === "object" && earlier.bounds.join() === bounds.join());
}

/** A page that shrinks above the keyboard, and does not scroll, drops the tapped field from the tree. */
function wasPushedOutOfView({ at, before: { tree, facts } }: FocusingTap, after: Snapshot): boolean {
  const wasField = tree.hierarchy && fieldAt(tree.hierarchy, project(at, facts.screen));
  return Boolean(wasField) && facts.activity === after.facts.activity && canHideKeyboard(after);
}

/** Ctrl+A types an "a" on some Huawei phones, and End reaches only the end of the line, so delete both ways. */
function clearingKeys(length: number): number[] {
  if (length === 0) return [];
  const times = (keyCode: number): number[] => Array<number>(length).fill(keyCode);
  return [keyCodes.move_end, ...times(keyCodes.forward_delete), ...times(keyCodes.delete)];
}

function fieldIn(tree: Snapshot["tree"]["result"], { state }: Snapshot): Field | "not_focused" | "unchecked" {
  if (!tree || tree instanceof CodedError) return "unchecked";
  // A game or a terminal takes text into a view that the tree does not show as a field.
  return focusedField(tree) ?? (hasFields(tree) || state.takesText === false ? "not_focused" : "unchecked");
}

function readBack(
  { text, replace }: ActionOf<"type">,
  before: Field | undefined,
  after: ReturnType<typeof fieldIn>,
  afterAction: AfterAction,
): Verdict {
  const unchecked = textVerdict("unchecked", note("verdict.textUnchecked"), afterAction);
  if (after === "unchecked") return unchecked;
  if (after === "not_focused") {
    // A full code field passes the focus on, or opens the next page, so the text may well have arrived.
    const mayHaveArrived =
      afterAction.changed !== false && (before !== undefined || afterAction.before.state.takesText === true);
    // The keyboard knows of a field that is out of view.
    return mayHaveArrived || afterAction.after.state.takesText === true
      ? unchecked
      : textVerdict("not_focused", note("verdict.textNotFocused"), afterAction);
  }
  if (after.text === null) return textVerdict("unchecked", note("verdict.textHidden"), afterAction);

  const isHeld = holdsText(after.text, text, { replace, before: before?.text ?? undefined });
  // An emptied field reports its hint as its text, and before Android 14 nothing says that it is one.
  if (!isHeld && text === "") return unchecked;
  const wasThereAlready =
    !replace && text !== "" && afterAction.changed === false && (before?.text ?? after.text) === after.text;
  // Without the field's earlier text, what else it holds may be a wrong part of this.
  if (isHeld && !before && (wasThereAlready || !holdsText(after.text, text, { replace: true })))
    return unchecked;
  if (isHeld && !wasThereAlready) return textVerdict("matches", note("verdict.textMatches"), afterAction);
  return textVerdict(
    "differs",
    note("verdict.textDiffers", { actual: shorten(after.text, shownTextLength) }),
    afterAction,
  );
}

/** Enter is sent after the read-back, because sending a message empties the field. */
function submit({ phone }: Snapshot, textCheck: TextCheck): PreparedAction {
  return {
    precondition: { needs: "page" },
    input: { kind: "activate" },
    send: (live) => phone.input.pressKeys([keyCodes.enter], live),
    judge(afterAction) {
      // Under a pinyin keyboard, Enter only ends the word, and that changes the screen too.
      if (textCheck === "unchecked" && afterAction.changed !== false)
        return textVerdict(textCheck, note("verdict.submittedUnread"), afterAction);
      const judged = judgeChange(afterAction);
      const said = judged.changed ? "verdict.submitted" : "verdict.submittedUnchanged";
      return { ...judged, ...(judged.changed !== null && note(said)), textCheck };
    },
  };
}

function textVerdict(textCheck: TextCheck, reason: Note, afterAction: AfterAction): Verdict {
  return { ...verdict(statusOf[textCheck], reason, afterAction), textCheck };
}
