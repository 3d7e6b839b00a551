import { isLauncher } from "../../agent/risk/apps.ts";
import type { ActionOf } from "../../core/actions.ts";
import type { FlowText, StepOf } from "../../core/flow.ts";
import { createError } from "../../core/messages/errors.ts";
import { description, type Description } from "../../core/messages/step-descriptions.ts";
import { awaitNextPage } from "../replay/next-page.ts";
import { isPrompt } from "../replay/permissions.ts";
import { validated, sendAnywhere, type Sent } from "../replay/send.ts";
import { StepMismatch, type StepContext } from "../replay/step-context.ts";
import { waitFor } from "../replay/wait.ts";
import type { Scope } from "../scope.ts";
import { flag, flowText, inputValue, namedValues, plainText } from "../syntax/option-types.ts";
import { needsOneOf, refuseTogether } from "../syntax/options.ts";
import { expand, namesIn } from "../syntax/text.ts";
import { defineFlowCommand } from "./define.ts";

type AppStep = StepOf<"launchApp" | "stopApp" | "clearState">;

export const appCommands = [
  defineFlowCommand("launchApp", {
    options: { appId: flowText, clearState: flag, stopApp: flag },
    shorthand: "appId",
    needsApp: true,
    template: { label: "kind.launchApp", yaml: "- launchApp" },
    describe: (step, flowAppId) =>
      description(step.clearState ? "say.launchCleared" : "say.launchApp", describeApp(step, flowAppId)),
    restartsApp(context) {
      const { clearState = false, stopApp = true } = context.step;
      return (clearState || stopApp) && appOf(context) === context.appId;
    },
    async run(context) {
      const { clearState = false, stopApp = true } = context.step;
      const opening = validated(context, { action: "open_app", app: appOf(context) });
      if (clearState || stopApp) {
        const action = clearState ? "clear_app" : "stop_app";
        await sendAnywhere(context, { action, app: opening.app }, { prepares: true });
      }
      const sent = await sendAnywhere(context, opening);
      if (sent) await awaitOpening(context, sent);
    },
  }),

  defineFlowCommand("stopApp", {
    options: { appId: flowText },
    shorthand: "appId",
    needsApp: true,
    describe: (step, flowAppId) => description("say.stopApp", describeApp(step, flowAppId)),
    run: (context) => sendAnywhere(context, { action: "stop_app", app: appOf(context) }),
  }),

  defineFlowCommand("clearState", {
    options: { appId: flowText },
    shorthand: "appId",
    needsApp: true,
    describe: (step, flowAppId) => description("say.clearState", describeApp(step, flowAppId)),
    run: (context) => sendAnywhere(context, { action: "clear_app", app: appOf(context) }),
  }),

  defineFlowCommand("openLink", {
    options: {
      link: inputValue,
      id: { ...plainText, refersTo: "link" },
      params: namedValues(({ name }) => name),
    },
    shorthand: "link",
    parse(options, entry) {
      refuseTogether(entry, options, "link", ["id", "params"]);
      if (options.link === undefined && options.id === undefined) throw needsOneOf(entry, ["link", "id"]);
      return options;
    },
    template: { label: "kind.openLink", yaml: "- openLink: https://example.com" },
    describe: ({ link, id }) => description("say.openLink", { link: link ?? id ?? "" }),
    checkValues: ({ link = "" }, scope, where) => refuseReadingAsAddress(link, scope, where),
    async run(context) {
      const sent = await sendAnywhere(context, validated(context, linkAction(context)));
      if (!sent) return;
      await awaitOpening(context, sent);
      await awaitNextPage(context, sent);
    },
  }),
];

function appOf({ step, scope, appId }: StepContext<AppStep>): string {
  return step.appId === undefined ? (appId ?? "") : scope.text(step.appId);
}

function describeApp({ appId }: AppStep, flowAppId: FlowText | null): { app: string | Description } {
  return { app: appId ?? flowAppId ?? description("say.theApp") };
}

/** A failed verdict is not final: a slow app opens later, and some apps open another package at once. */
async function awaitOpening(context: StepContext, sent: Sent): Promise<void> {
  if (sent.verdict.status !== "failed") return;
  const hasOpened = await waitFor(context, context.timeoutMs, (snapshot) => {
    const inFront = snapshot.facts.package;
    return isPrompt(snapshot) || (inFront !== sent.before.facts.package && !isLauncher(inFront)) || undefined;
  });
  if (!hasOpened) throw new StepMismatch(createError("replay.stepFailed", { reason: sent.verdict }));
}

/** Encoding keeps a reading from adding parts to a link, but not from being its scheme, its host or a step up its path. */
function refuseReadingAsAddress(link: FlowText, scope: Scope, where: { line: number; flow: string }): void {
  const readings = namesIn(link).filter((name) => scope.isRead(name));
  const [first] = readings;
  if (first === undefined) return;
  const [fixed = ""] = expand(link, (name) => (scope.isRead(name) ? "\0" : scope.valueOf(name))).split("\0");
  const hasAddress = /^\s*(?:[a-z][\w+.-]*:\/\/[^/?#]+[/?#]|(?!https?:)[a-z][\w+.-]*:(?!\/))/i.test(fixed);
  const name = hasAddress ? readings.find((each) => /^\.\.?$/.test(scope.valueOf(each))) : first;
  if (name !== undefined) throw createError("flow.readingAsAddress", { ...where, name });
}

function linkAction({
  step,
  scope,
  flow,
}: StepContext<StepOf<"openLink">>): ActionOf<"open_url" | "open_link"> {
  const { link = "", id, params = {} } = step;
  if (id !== undefined) {
    const values = Object.entries(params).map(([name, text]) => [name, scope.text(text)] as const);
    return { action: "open_link", id, params: Object.fromEntries(values) };
  }
  refuseReadingAsAddress(link, scope, { line: step.line ?? 0, flow: flow.name });
  // A parameter at the start is the address or its base. Any other is encoded, so it cannot change the address's shape.
  const [, base = "", rest = ""] = /^(\$\{\w+\})?(.*)$/s.exec(link) ?? [];
  const encoded = expand(rest, (name) => encodeURIComponent(scope.valueOf(name).toWellFormed()));
  return { action: "open_url", url: (scope.text(base) + encoded).trim() };
}
