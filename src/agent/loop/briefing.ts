import type { App } from "../../android/apps.ts";
import { isPackageName } from "../../android/component.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { describeLink, linksForTask } from "../../links/offer.ts";
import type { Apps } from "../../phone/phone.ts";
import type { PlanningContext } from "./planner.ts";

/** What Tapline has kept about apps from earlier tasks, as paragraphs for the prompt. */
export interface Knowledge {
  /** It stays the same from step to step of a task, so that providers can cache it. */
  forTask: string[];
  /** About the app in front, unless `forTask` has that already. */
  forScreen: string[];
}

export type Recall = (about: {
  task: string;
  apps: readonly App[];
  inFront: string | null;
}) => Promise<Knowledge>;

export interface Briefing {
  /** The installed apps, and the task with the person's later instructions. */
  apps: App[];
  task: string;
  /** The links that fit the task, one a line. */
  links: string[];
  /** What is known about a recent app install. */
  facts: string[];
}

/**
 * What a planner is told about the phone's apps. They are listed only at the start and while an install is
 * unconfirmed.
 */
export async function briefOnApps(
  apps: Apps,
  {
    record,
    earlierSteps,
    links,
    signal,
  }: Pick<PlanningContext, "record" | "earlierSteps" | "links" | "signal">,
): Promise<Briefing> {
  const install = installInDoubt(earlierSteps);
  const age = earlierSteps.length === 0 || install ? "fresh" : "cached";
  const [installed, entries] = await Promise.all([
    // A run can do without links.
    apps.launchable(age, signal).catch(() => []),
    links.availableEntries(),
  ]);
  const task = [record.objective, ...record.instructions.map(({ text }) => text)].join("\n");
  const offered = linksForTask(task, installed, entries).map(describeLink);
  const briefing = { apps: installed, task, links: offered };
  if (!install) return { ...briefing, facts: [] };
  const fact =
    install.package === undefined || installed.length === 0
      ? "An install may have begun. Confirm it, by listing the apps or opening it, before you rely on it."
      : installed.some((app) => app.package === install.package)
        ? `The apps were listed again: ${install.package} is installed now.`
        : `The apps were listed again: ${install.package} is not installed yet.`;
  return { ...briefing, facts: [fact] };
}

/**
 * An install is unconfirmed until its app has been in the foreground. The package is known only from a store
 * link.
 */
function installInDoubt(steps: readonly StepRecord[]): { package?: string } | undefined {
  const at = steps.findLastIndex(
    ({ clearances, error }) =>
      error?.executionState !== "not_executed" &&
      clearances.some(({ classes }) => classes.includes("install")),
  );
  if (at === -1) return undefined;
  const app = steps
    .slice(0, at + 1)
    .map(storePageOf)
    .findLast((name) => name !== undefined && isPackageName(name));
  if (app === undefined) return steps.length - at <= 3 ? {} : undefined;
  return steps.slice(at).some(({ after }) => after?.package === app) ? undefined : { package: app };
}

function storePageOf({ action, verdict }: StepRecord): string | undefined {
  if (verdict?.messageKey === "verdict.storeOpened") return String(verdict.params.package);
  if (action.action === "open_link" && action.id.startsWith("play.")) return action.params?.package;
  return action.action === "open_url" ? /\/details\?id=([\w.]+)/.exec(action.url)?.[1] : undefined;
}
