import type { PhoneAction } from "../../agent/moves.ts";
import { fault, Fault } from "../../core/errors.ts";
import type { Condition, FlowStep, StepOf } from "../../core/flow.ts";
import type { KeyName } from "../../core/keys.ts";
import { note } from "../../core/notes.ts";
import { hiddenText, type FlowAction } from "../../core/step-action.ts";
import { awaitCondition, scrollUntilVisible } from "./finding.ts";
import { appOf, launch, openLink } from "./launching.ts";
import { isPrompt } from "./permissions.ts";
import { checked, recordedOn, send, sendAnywhere, withRecordedEffect } from "./sending.ts";
import { awaitAnyEffect, awaitSequel, checkField } from "./sequel.ts";
import { swipe, touch } from "./touching.ts";
import { bind, StepMismatch, replaying, seconds, type Turn } from "./turn.ts";
import { lookPastPrompts, treeOf, watchFor } from "./watching.ts";

export type LeafStep = Exclude<FlowStep, { command: "runFlow" | "repeat" | "askModel" }>;

/** Maestro's. */
const defaults = { scrollMs: 20_000, animationMs: 15_000, erasedCharacters: 50 };
const longestSettleMs = 60_000;
const passwordName = /pass(?:_?word|wd|phrase)|(?:^|_)(?:pass|pwd?)(?:$|_|\d)|密码/i;

/** Carries out a step that holds no others. Throws a `StepMismatch` when the screen does not allow it. */
export async function perform(turn: Turn<LeafStep>, touched: Set<string>): Promise<void> {
  const { step, scope, performer } = turn;
  switch (step.command) {
    case "tapOn":
    case "doubleTapOn":
    case "longPressOn":
      return touch({ ...turn, step }, touched);
    case "swipe":
      return swipe({ ...turn, step });
    case "launchApp":
      return launch({ ...turn, step });
    case "stopApp":
    case "clearState":
      await sendAnywhere(turn, {
        action: step.command === "stopApp" ? "stop_app" : "clear_app",
        app: appOf(turn, step.appId),
      });
      return;
    case "openLink":
      return openLink({ ...turn, step });
    case "inputText":
      return type({ ...turn, step });
    case "eraseText":
      await sendToApp(turn, { action: "erase", count: step.count ?? defaults.erasedCharacters });
      return;
    case "scroll":
      await sendToApp(turn, { action: "scroll", direction: "down" });
      return;
    case "back":
      return press(turn, "back");
    case "pressKey":
      return press(turn, step.key);
    case "hideKeyboard":
      return hideKeyboard(turn);
    case "waitForAnimationToEnd": {
      const settle = Math.min(step.timeout ?? defaults.animationMs, longestSettleMs);
      await sendAnywhere(turn, { action: "wait", duration: 0, settle });
      return;
    }
    case "assertVisible":
      return check(turn, { visible: step.selector }, turn.patienceMs);
    case "assertNotVisible":
      return check(turn, { notVisible: step.selector }, turn.patienceMs);
    case "extendedWaitUntil":
      return check(turn, step.until, step.timeout ?? turn.patienceMs);
    case "scrollUntilVisible": {
      const sight = await scrollUntilVisible(
        turn,
        step.selector,
        step.direction ?? "down",
        step.timeout ?? defaults.scrollMs,
      );
      return performer.report(
        sight,
        checkOf(turn, { visible: step.selector }),
        replaying(turn),
        "confirmed",
        note("verdict.visible"),
      );
    }
    case "takeScreenshot":
      return takeScreenshot({ ...turn, step });
    case "askPerson": {
      const action = checked(turn, {
        action: "request_help",
        reason: "other",
        message: scope.text(step.message),
      });
      await send(turn, async () => ({ sight: await performer.look(), action, replay: replaying(turn) }));
      await performer.look();
      return;
    }
  }
}

export function checkOf(turn: Turn, { visible, notVisible = {} }: Condition): FlowAction {
  return {
    action: "check",
    target: bind(turn, visible ?? notVisible).description,
    expected: visible ? "visible" : "not_visible",
  };
}

function sendToApp(turn: Turn, action: PhoneAction): ReturnType<typeof send> {
  return send(turn, async () => ({ sight: await lookPastPrompts(turn), action, replay: replaying(turn) }));
}

async function type(turn: Turn<StepOf<"inputText">>): Promise<void> {
  const { step, scope } = turn;
  const typing = checked(turn, {
    action: "type",
    text: scope.text(step.text),
    ...(step.replace && { replace: true }),
  });
  const secretName = scope.secretIn(step.text);
  const isSecret = secretName !== undefined;
  const forPassword = step.passwordField ?? passwordName.test(secretName ?? "");
  const action = isSecret ? { ...typing, text: hiddenText } : typing;
  const replay = { ...replaying(turn), ...(isSecret && { secret: typing.text, forPassword }) };
  // A page that focuses its own field may still be loading.
  await watchFor(turn, turn.patienceMs, (sight) =>
    sight.state.takesText === false || isPrompt(sight) ? undefined : true,
  );
  const sent = await send(turn, async () =>
    withRecordedEffect(turn, { sight: await lookPastPrompts(turn), action, replay }),
  );
  if (!sent) return;
  if (sent.verdict.status !== "failed") {
    if (!isSecret) checkField(turn, sent, typing.text);
    return awaitAnyEffect(turn, sent);
  }
  const nothingTyped = sent.verdict.messageKey === "verdict.textNotSent";
  throw new StepMismatch(
    fault("replay.stepFailed", { reason: sent.verdict.message }),
    nothingTyped && !isSecret ? "instead" : undefined,
  );
}

async function press(turn: Turn, key: KeyName): Promise<void> {
  const sent = await send(turn, async () => {
    const seen = await turn.performer.look();
    // Back and Home may be meant for a permission dialog, unless they were recorded elsewhere.
    const isForAnyScreen =
      (key === "back" || key === "home") &&
      (turn.recordings.length === 0 || recordedOn(seen, turn).length > 0);
    const sight = isForAnyScreen ? seen : await lookPastPrompts(turn);
    return withRecordedEffect(turn, { sight, action: { action: "key", key }, replay: replaying(turn) });
  });
  if (sent) await awaitSequel(turn, sent);
}

async function takeScreenshot(turn: Turn<StepOf<"takeScreenshot">>): Promise<void> {
  const { step, scope, performer } = turn;
  const sight = await performer.look();
  const { logbook } = performer.session;
  // Only the tree can tell whether a secret is in the picture.
  if (logbook.secrecy.hasSecrets) await treeOf(turn, sight);
  const isKept = logbook.keepsPictureOf(sight);
  const isOff = logbook.record.settings.screenshots === "none";
  await performer.report(
    sight,
    { action: "screenshot", name: scope.text(step.path) },
    replaying(turn),
    isKept ? "confirmed" : "unknown",
    note(isKept ? "verdict.screenshot" : isOff ? "verdict.screenshotsOff" : "verdict.screenshotWithheld"),
  );
}

/** Maestro presses Back in any case, which leaves the page when no keyboard shows. */
async function hideKeyboard(turn: Turn): Promise<void> {
  const sent = await send(turn, async () => {
    const sight = await turn.performer.look({ anew: true });
    return sight.facts.keyboardShown === false
      ? undefined
      : { sight, action: { action: "key", key: "back" }, replay: replaying(turn) };
  });
  if (sent?.sight.facts.keyboardShown === true) throw new StepMismatch(fault("replay.keyboardStays"));
}

/** Never given to a model: a check that can be repaired checks nothing. */
async function check(turn: Turn, condition: Condition, limitMs: number): Promise<void> {
  // The only checks with a recording are those that "Save as flow" puts at the end.
  const isRecorded = turn.recordings.length > 0;
  const { text } = condition.visible ?? {};
  if (isRecorded && text !== undefined && turn.scope.text(text).trim() === "") return;
  const seen = await awaitCondition(turn, condition, limitMs);
  if (seen instanceof Fault) {
    if (!isRecorded || seen.key !== "replay.notVisible") throw new StepMismatch(seen);
    const target = bind(turn, condition.visible ?? {}).description;
    throw new StepMismatch(fault("replay.endDiffers", { target, seconds: seconds(limitMs) }));
  }
  // A recorded check knows nothing of what the steps before it were for.
  if (!isRecorded) turn.performer.doubts.clear();
  const said = note(condition.visible ? "verdict.visible" : "verdict.notVisible");
  await turn.performer.report(seen, checkOf(turn, condition), replaying(turn), "confirmed", said);
}
