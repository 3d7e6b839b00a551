import type { Condition } from "../../core/flow.ts";
import { CodedError, createError } from "../../core/messages/errors.ts";
import { note } from "../../core/messages/notes.ts";
import { description } from "../../core/messages/step-descriptions.ts";
import { awaitAnimationEnd } from "../replay/animation.ts";
import { awaitCondition } from "../replay/find.ts";
import { bind, checkOf, replaying, seconds, StepMismatch, type StepContext } from "../replay/step-context.ts";
import { timeout } from "../syntax/option-types.ts";
import { needsOneOf } from "../syntax/options.ts";
import { selectorOptions, toCondition, toTarget, visibilityOptions } from "../syntax/selector-options.ts";
import { defineFlowCommand, type FlowCommandDefinition } from "./define.ts";
import { describeCondition } from "./describe.ts";

/** This is Maestro's default. */
const animationTimeoutMs = 15_000;

export const assertCommands = [
  defineAssertion("assertVisible", "visible"),
  defineAssertion("assertNotVisible", "notVisible"),

  defineFlowCommand("extendedWaitUntil", {
    options: { ...visibilityOptions, timeout },
    parse(options, entry) {
      const { visible, notVisible, ...rest } = options;
      const until = toCondition(options);
      if (!until) throw needsOneOf(entry, ["visible", "notVisible"]);
      return { until, ...visible?.common, ...notVisible?.common, ...rest };
    },
    print: ({ until }) => ({ visible: until.visible, notVisible: until.notVisible }),
    template: {
      label: "kind.extendedWaitUntil",
      yaml: "- extendedWaitUntil:\n    visible: Label\n    timeout: 30000",
    },
    describe: ({ until }) => description("say.waitUntil", { condition: describeCondition(until) }),
    onlyLooks: true,
    looksFor: ({ until }) => until,
    run: (context) => check(context, context.step.until, context.step.timeout ?? assertionLimit(context)),
  }),

  defineFlowCommand("waitForAnimationToEnd", {
    options: { timeout },
    describe: () => description("say.waitForAnimationToEnd"),
    run: (context) => awaitAnimationEnd(context, context.step.timeout ?? animationTimeoutMs),
  }),
];

type Assertion = "assertVisible" | "assertNotVisible";

function defineAssertion(name: Assertion, expected: keyof Condition): FlowCommandDefinition<Assertion> {
  return defineFlowCommand(name, {
    options: selectorOptions,
    shorthand: "text",
    isRemovedWithSecret: expected === "visible",
    parse(options, entry) {
      const { selector, common } = toTarget(options, entry);
      return { selector, ...common };
    },
    print: ({ selector }) => selector,
    template: { label: `kind.${name}`, yaml: `- ${name}: Label` },
    describe: ({ selector }) =>
      description("say.check", { condition: describeCondition({ [expected]: selector }) }),
    onlyLooks: true,
    looksFor: ({ selector }) => ({ [expected]: selector }),
    run: (context) => check(context, { [expected]: context.step.selector }, assertionLimit(context)),
  });
}

/** Maestro gives an assertion its whole time even when it is optional. */
function assertionLimit({ flow, driver, timeoutMs }: StepContext): number {
  return flow.document.strict ? timeoutMs : driver.session.record.settings.findLimitMs;
}

/** A failed check is never given to a model, because a check that can be repaired proves nothing. */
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
  // Only a check that the author wrote confirms earlier inputs. A recorded one may pass without them.
  if (!isRecorded) context.driver.unconfirmedInputs.noteCheck(seen);
  const verdictNote = note(condition.visible ? "verdict.visible" : "verdict.notVisible");
  await context.driver.report(
    seen,
    checkOf(context, condition),
    replaying(context),
    "confirmed",
    verdictNote,
  );
}
