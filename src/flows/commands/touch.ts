import type { Direction, StepOf } from "../../core/flow.ts";
import type { Point } from "../../core/geometry.ts";
import { note } from "../../core/messages/notes.ts";
import { description, type Description } from "../../core/messages/step-descriptions.ts";
import { scrollUntilVisible } from "../replay/find.ts";
import { awaitAnyEffect } from "../replay/next-page.ts";
import { send, sendToApp, withRecordedEffect } from "../replay/send.ts";
import { bind, checkOf, replaying, type StepContext } from "../replay/step-context.ts";
import { elementTarget, pointOn, touch, type Touch } from "../replay/touch.ts";
import { observePastPrompts } from "../replay/wait.ts";
import { direction, point, timeout, wholeNumber } from "../syntax/option-types.ts";
import { needsOneOf, needsOption, refuseTogether, required, type Options } from "../syntax/options.ts";
import type { Entry } from "../syntax/parse.ts";
import { selectorOptions, splitSelector, target } from "../syntax/selector-options.ts";
import { defineFlowCommand } from "./define.ts";
import { describeCondition, describePoint, describeSelector } from "./describe.ts";

/** These defaults and the swipe paths are Maestro's. */
const defaultsMs = { longPress: 3000, swipe: 400, scroll: 20_000 };

/** The points are in action coordinates. */
const swipePaths: Record<Direction, [start: Point, end: Partial<Point>]> = {
  up: [{ x: 500, y: 500 }, { y: 100 }],
  down: [{ x: 500, y: 200 }, { y: 900 }],
  left: [{ x: 900, y: 500 }, { x: 100 }],
  right: [{ x: 100, y: 500 }, { x: 900 }],
};

const tapOptions = { ...selectorOptions, point };

/** The three kinds of tap share everything but their gesture. */
const tap = {
  options: tapOptions,
  shorthand: "text" as const,
  parse(options: Options<typeof tapOptions>, entry: Entry) {
    const { selector, rest } = splitSelector(options);
    if (!selector && !rest.point) throw needsOneOf(entry, ["text", "id", "point"]);
    return { selector, ...rest };
  },
  print: ({ selector }: Touch) => ({ ...selector }),
  describe: (step: Touch) => description(`say.${step.command}`, { target: describeTapTarget(step) }),
  looksFor: ({ selector }: Touch) => selector && { visible: selector },
  instruction: ({ step: { command, selector, point: at } }: StepContext<Touch>) =>
    at && !selector ? `${command} the control that was at ${at.x}% across and ${at.y}% down` : undefined,
  isBlind: ({ step, recordings }: StepContext<Touch>) =>
    !step.selector && !recordings.some((recording) => recording.target?.patch),
};

export const touchCommands = [
  defineFlowCommand("tapOn", {
    ...tap,
    template: { label: "kind.tapOn", yaml: "- tapOn: Label" },
    run: (context) => touch(context, (at) => ({ action: "tap", ...at })),
  }),

  defineFlowCommand("doubleTapOn", {
    ...tap,
    options: { ...tapOptions, delay: wholeNumber(40, 250) },
    run(context) {
      const { delay } = context.step;
      const timing = delay === undefined ? {} : { interval: delay };
      return touch(context, (at) => ({ action: "double_tap", ...at, ...timing }));
    },
  }),

  defineFlowCommand("longPressOn", {
    ...tap,
    template: { label: "kind.longPressOn", yaml: "- longPressOn: Label" },
    run: (context) =>
      touch(context, (at) => ({ action: "long_press", ...at, duration: defaultsMs.longPress })),
  }),

  defineFlowCommand("scroll", {
    options: {},
    describe: () => description("say.scroll"),
    run: (context) => sendToApp(context, { action: "scroll", direction: "down" }),
  }),

  defineFlowCommand("scrollUntilVisible", {
    options: { element: required(target), direction, timeout },
    parse: ({ element, ...rest }) => ({ selector: element.selector, ...element.common, ...rest }),
    print: ({ selector }) => ({ element: selector }),
    template: {
      label: "kind.scrollUntilVisible",
      yaml: "- scrollUntilVisible:\n    element: Label\n    direction: DOWN",
    },
    describe: (step) =>
      description("say.scrollUntil", {
        direction: description(`say.${step.direction ?? "down"}`),
        condition: describeCondition({ visible: step.selector }),
      }),
    looksFor: ({ selector }) => ({ visible: selector }),
    instruction: (context) =>
      `scroll until ${JSON.stringify(bind(context, context.step.selector).description)} shows, without tapping it`,
    async run(context) {
      const { step, driver } = context;
      const limitMs = step.timeout ?? defaultsMs.scroll;
      const snapshot = await scrollUntilVisible(context, step.selector, step.direction ?? "down", limitMs);
      const check = checkOf(context, { visible: step.selector });
      await driver.report(snapshot, check, replaying(context), "confirmed", note("verdict.visible"));
    },
  }),

  defineFlowCommand("swipe", {
    options: { from: target, direction, start: point, end: point, duration: wholeNumber(20, 10_000) },
    parse(options, entry) {
      for (const name of ["start", "end"]) refuseTogether(entry, options, name, ["direction", "from"]);
      const needed = (options.start ?? options.end) ? ["start", "end"] : ["direction"];
      const missing = needed.find((name) => !(name in options));
      if (missing) throw needsOption(entry, missing);
      const { from, ...rest } = options;
      return { from: from?.selector, ...from?.common, ...rest };
    },
    template: { label: "kind.swipe", yaml: "- swipe:\n    direction: LEFT" },
    describe: describeSwipe,
    looksFor: ({ from }) => from && { visible: from },
    run: swipe,
  }),
];

function describeTapTarget({ selector, point: at }: Touch): Description | string {
  const element = selector && describeSelector(selector);
  const place = at && description("say.at", { point: describePoint(at) });
  return element && place ? description("say.within", { element, place }) : (element ?? place ?? "");
}

function describeSwipe({ start, end, from, direction: side = "up" }: StepOf<"swipe">): Description {
  if (start && end)
    return description("say.swipeBetween", { start: describePoint(start), end: describePoint(end) });
  const way = description(`say.${side}`);
  return from
    ? description("say.swipeFrom", { direction: way, target: describeSelector(from) })
    : description("say.swipe", { direction: way });
}

async function swipe(context: StepContext<StepOf<"swipe">>): Promise<void> {
  const { start, end, from, direction: side = "up", duration = defaultsMs.swipe } = context.step;
  const sent = await send(context, async () => {
    const origin = from && (await elementTarget(context, from, undefined));
    const snapshot = origin?.snapshot ?? (await observePastPrompts(context));
    const [usualStart, usualEnd] = swipePaths[side];
    const first = start ? pointOn(snapshot, start) : (origin?.at ?? usualStart);
    const last = end ? pointOn(snapshot, end) : { ...first, ...usualEnd };
    const action = { action: "swipe", x1: first.x, y1: first.y, x2: last.x, y2: last.y, duration } as const;
    return withRecordedEffect(context, { snapshot, action, replay: origin?.replay ?? replaying(context) });
  });
  if (sent) await awaitAnyEffect(context, sent);
}
