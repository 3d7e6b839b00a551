import type { PhoneAction } from "../../agent/actions/prepare-action.ts";
import { createError, CodedError } from "../../core/messages/errors.ts";
import type { Condition, FlowStep, StepOf } from "../../core/flow.ts";
import type { KeyName } from "../../core/keys.ts";
import { note } from "../../core/messages/notes.ts";
import { hiddenText, type FlowAction } from "../../core/step-action.ts";
import { awaitCondition, scrollUntilVisible } from "./finding.ts";
import { appOf, launch, openLink } from "./launching.ts";
import { isPrompt } from "./permissions.ts";
import { checked, recordedOn, send, sendAnywhere, withRecordedEffect } from "./sending.ts";
import { awaitAnyEffect, awaitNextPage, checkField } from "./next-page.ts";
import { swipe, touch } from "./touching.ts";
import { bind, StepMismatch, replaying, seconds, type StepContext } from "./step-context.ts";
import { lookPastPrompts, treeOf, watchFor } from "./watching.ts";

export type LeafStep = Exclude<FlowStep, { command: "runFlow" | "repeat" | "askModel" }>;

/** Maestro's. */
const defaults = { scrollMs: 20_000, animationMs: 15_000, erasedCharacters: 50 };
const longestSettleMs = 60_000;
const passwordName = /pass(?:_?word|wd|phrase)|(?:^|_)(?:pass|pwd?)(?:$|_|\d)|密码/i;

/** Carries out a step that holds no others. Throws a `StepMismatch` when the screen does not allow it. */
export async function perform(context: StepContext<LeafStep>, touched: Set<string>): Promise<void> {
  const { step, scope, driver } = context;
  switch (step.command) {
    case "tapOn":
    case "doubleTapOn":
    case "longPressOn":
      return touch({ ...context, step }, touched);
    case "swipe":
      return swipe({ ...context, step });
    case "launchApp":
      return launch({ ...context, step });
    case "stopApp":
    case "clearState":
      await sendAnywhere(context, {
        action: step.command === "stopApp" ? "stop_app" : "clear_app",
        app: appOf(context, step.appId),
      });
      return;
    case "openLink":
      return openLink({ ...context, step });
    case "inputText":
      return type({ ...context, step });
    case "eraseText":
      await sendToApp(context, { action: "erase", count: step.count ?? defaults.erasedCharacters });
      return;
    case "scroll":
      await sendToApp(context, { action: "scroll", direction: "down" });
      return;
    case "back":
      return press(context, "back");
    case "pressKey":
      return press(context, step.key);
    case "hideKeyboard":
      return hideKeyboard(context);
    case "waitForAnimationToEnd": {
      const settle = Math.min(step.timeout ?? defaults.animationMs, longestSettleMs);
      await sendAnywhere(context, { action: "wait", duration: 0, settle });
      return;
    }
    case "assertVisible":
      return check(context, { visible: step.selector }, context.patienceMs);
    case "assertNotVisible":
      return check(context, { notVisible: step.selector }, context.patienceMs);
    case "extendedWaitUntil":
      return check(context, step.until, step.timeout ?? context.patienceMs);
    case "scrollUntilVisible": {
      const snapshot = await scrollUntilVisible(
        context,
        step.selector,
        step.direction ?? "down",
        step.timeout ?? defaults.scrollMs,
      );
      return driver.report(
        snapshot,
        checkOf(context, { visible: step.selector }),
        replaying(context),
        "confirmed",
        note("verdict.visible"),
      );
    }
    case "takeScreenshot":
      return takeScreenshot({ ...context, step });
    case "askPerson": {
      const action = checked(context, {
        action: "request_help",
        reason: "other",
        message: scope.text(step.message),
      });
      await send(context, async () => ({
        snapshot: await driver.look(),
        action,
        replay: replaying(context),
      }));
      await driver.look();
      return;
    }
  }
}

export function checkOf(context: StepContext, { visible, notVisible = {} }: Condition): FlowAction {
  return {
    action: "check",
    target: bind(context, visible ?? notVisible).description,
    expected: visible ? "visible" : "not_visible",
  };
}

function sendToApp(context: StepContext, action: PhoneAction): ReturnType<typeof send> {
  return send(context, async () => ({
    snapshot: await lookPastPrompts(context),
    action,
    replay: replaying(context),
  }));
}

async function type(context: StepContext<StepOf<"inputText">>): Promise<void> {
  const { step, scope } = context;
  const typing = checked(context, {
    action: "type",
    text: scope.text(step.text),
    ...(step.replace && { replace: true }),
  });
  const secretName = scope.secretIn(step.text);
  const isSecret = secretName !== undefined;
  const forPassword = step.passwordField ?? passwordName.test(secretName ?? "");
  const action = isSecret ? { ...typing, text: hiddenText } : typing;
  const replay = { ...replaying(context), ...(isSecret && { secret: typing.text, forPassword }) };
  // A page that focuses its own field may still be loading.
  await watchFor(context, context.patienceMs, (snapshot) =>
    snapshot.state.takesText === false || isPrompt(snapshot) ? undefined : true,
  );
  const sent = await send(context, async () =>
    withRecordedEffect(context, { snapshot: await lookPastPrompts(context), action, replay }),
  );
  if (!sent) return;
  if (sent.verdict.status !== "failed") {
    if (!isSecret) checkField(context, sent, typing.text);
    return awaitAnyEffect(context, sent);
  }
  const nothingTyped = sent.verdict.messageKey === "verdict.textNotSent";
  throw new StepMismatch(
    createError("replay.stepFailed", { reason: sent.verdict }),
    nothingTyped && !isSecret ? "instead" : undefined,
  );
}

async function press(context: StepContext, key: KeyName): Promise<void> {
  const sent = await send(context, async () => {
    const seen = await context.driver.look();
    // Back and Home may be meant for a permission dialog, unless they were recorded elsewhere.
    const isForAnyScreen =
      (key === "back" || key === "home") &&
      (context.recordings.length === 0 || recordedOn(seen, context).length > 0);
    const snapshot = isForAnyScreen ? seen : await lookPastPrompts(context);
    return withRecordedEffect(context, {
      snapshot,
      action: { action: "key", key },
      replay: replaying(context),
    });
  });
  if (sent) await awaitNextPage(context, sent);
}

async function takeScreenshot(context: StepContext<StepOf<"takeScreenshot">>): Promise<void> {
  const { step, scope, driver } = context;
  const snapshot = await driver.look();
  const { history } = driver.session;
  // Only the tree can tell whether a secret is in the picture.
  if (history.masker.hasSecrets) await treeOf(context, snapshot);
  const isKept = history.keepsPictureOf(snapshot);
  const isOff = history.record.settings.screenshots === "none";
  await driver.report(
    snapshot,
    { action: "screenshot", name: scope.text(step.path) },
    replaying(context),
    isKept ? "confirmed" : "unknown",
    note(isKept ? "verdict.screenshot" : isOff ? "verdict.screenshotsOff" : "verdict.screenshotWithheld"),
  );
}

/** Maestro presses Back in any case, which leaves the page when no keyboard shows. */
async function hideKeyboard(context: StepContext): Promise<void> {
  const sent = await send(context, async () => {
    const snapshot = await context.driver.look({ anew: true });
    return snapshot.facts.keyboardShown === false
      ? undefined
      : { snapshot, action: { action: "key", key: "back" }, replay: replaying(context) };
  });
  if (sent?.snapshot.facts.keyboardShown === true)
    throw new StepMismatch(createError("replay.keyboardStays"));
}

/** Never given to a model: a check that can be repaired checks nothing. */
async function check(context: StepContext, condition: Condition, limitMs: number): Promise<void> {
  // The only checks with a recording are those that "Save as flow" puts at the end.
  const isRecorded = context.recordings.length > 0;
  const { text } = condition.visible ?? {};
  if (isRecorded && text !== undefined && context.scope.text(text).trim() === "") return;
  const seen = await awaitCondition(context, condition, limitMs);
  if (seen instanceof CodedError) {
    if (!isRecorded || seen.key !== "replay.notVisible") throw new StepMismatch(seen);
    const target = bind(context, condition.visible ?? {}).description;
    throw new StepMismatch(createError("replay.endDiffers", { target, seconds: seconds(limitMs) }));
  }
  // A recorded check knows nothing of what the steps before it were for.
  if (!isRecorded) context.driver.doubts.clear();
  const said = note(condition.visible ? "verdict.visible" : "verdict.notVisible");
  await context.driver.report(seen, checkOf(context, condition), replaying(context), "confirmed", said);
}
