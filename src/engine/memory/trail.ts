import type { RouteStep } from "../../core/records/app-memory.ts";

/** Two views of one activity are the same page when they have this share of their texts in common. */
const sameShare = 0.5;

/** One look at an app's screen. Without a UI tree, the texts are unknown. */
export interface View {
  activity: string | null;
  texts: ReadonlySet<string> | undefined;
  /** The labels of the buttons that have only interface words, each with its top edge. */
  buttons: ReadonlyMap<string, number>;
}

/** What an input was, as far as the way through an app goes. */
export type Move =
  | { kind: "tap"; label: string | null }
  | { kind: "switch"; label: string | null }
  | { kind: "back" | "scroll" | "open" }
  /** It changed something, such as a tap on Save or Send. */
  | { kind: "work" }
  /** It is neither a tap nor a change, such as typing or a swipe, so taps alone would not get past it. */
  | { kind: "other" };

export interface Way {
  steps: RouteStep[];
  switches: string[];
}

interface Page {
  /** The tap that led here. The first page has none, and neither has one that was reached in another way. */
  step?: RouteStep;
  first: View;
  latest: View;
  isScrolled: boolean;
  /** What is tapped here from now on may depend on what was typed or done. */
  isChanged: boolean;
}

/** Follows a task through one app, as the stack of pages that Back would return through. */
export class Trail {
  /** The ways to the pages on which the task did something, or at which the trail was lost. */
  readonly ways: Way[] = [];
  #pages: Page[] = [];

  /** Finds the page that is in front before an input. An unknown one begins a new way. */
  see(view: View): void {
    if (!this.#returnTo(view)) this.#begin(view);
  }

  /** `after` is undefined when the input led out of the app. */
  follow(move: Move, after: View | undefined): void {
    const page = this.#pages.at(-1);
    if (!page) return;
    if (move.kind === "switch" || move.kind === "work" || move.kind === "other")
      this.#keep(move.kind === "switch" ? move.label : null);
    if (move.kind === "other") page.isChanged = true;
    if (move.kind === "scroll") page.isScrolled = true;
    if (!after) return;

    const staysOnPage = move.kind === "scroll" || move.kind === "switch";
    if (staysOnPage && after.activity === page.latest.activity) page.latest = after;
    else if (this.#returnTo(after)) return;
    else if (move.kind === "tap") this.#enter(page, move.label, after);
    else if (move.kind === "back") this.#goBack(after);
    // An app may greet its user with a dialog, and the way then begins behind it.
    else if (move.kind === "open" || (move.kind === "work" && this.#pages.length === 1 && !page.isChanged))
      this.#begin(after);
    else this.#pages.push(newPage(after));
  }

  /** Ends the present way, as when the task ends or the person takes the phone. */
  lose(): void {
    this.#keep(null);
    this.#pages = [];
  }

  #enter(from: Page, label: string | null, view: View): void {
    if (label !== null && this.#isOtherTab(from, label)) this.#pages.pop();
    const { isScrolled, isChanged, first } = this.#pages.at(-1) ?? from;
    const step = { label, scrolls: label !== null && isScrolled && !first.buttons.has(label) };
    this.#pages.push({ ...newPage(view), ...(!isChanged && { step }) });
  }

  /** The control stood beside the one that led here, and has not moved. So the page before leads to it directly. */
  #isOtherTab({ step, latest }: Page, label: string): boolean {
    const earlier = this.#pages.at(-2)?.latest;
    const top = latest.buttons.get(label);
    if (!step?.label || top === undefined || earlier?.activity !== latest.activity) return false;
    return earlier.buttons.get(label) === top && earlier.buttons.get(step.label) === top;
  }

  /** Back leads to the page before, also when that has changed too much to be recognised. */
  #goBack(view: View): void {
    this.#pages.pop();
    const page = this.#pages.at(-1);
    if (page?.latest.activity === view.activity) page.latest = view;
    else this.#pages = [newPage(view)];
  }

  #returnTo(view: View): boolean {
    const at = this.#pages.findIndex(
      ({ first, latest }) => isSamePage(latest, view) || isSamePage(first, view),
    );
    const page = this.#pages[at];
    if (!page) return false;
    page.latest = view;
    this.#pages.length = at + 1;
    return true;
  }

  #begin(view: View): void {
    this.#keep(null);
    this.#pages = [newPage(view)];
  }

  #keep(switchLabel: string | null): void {
    const steps = this.#steps();
    const leadsHere = steps.length === this.#pages.length - 1;
    this.ways.push({ steps, switches: leadsHere && switchLabel !== null ? [switchLabel] : [] });
  }

  #steps(): RouteStep[] {
    const steps = this.#pages.slice(1).map(({ step }) => step);
    const gap = steps.indexOf(undefined);
    return steps.slice(0, gap === -1 ? undefined : gap).filter((step) => step !== undefined);
  }
}

function newPage(view: View): Page {
  return { first: view, latest: view, isScrolled: false, isChanged: false };
}

/** A menu or a drawer that opens leaves most texts as they were, but adds labels to tap. */
function isSamePage(known: View, view: View): boolean {
  const [a, b] = [known.texts, view.texts];
  if (known.activity !== view.activity || !a || !b) return false;
  const shared = [...b].filter((text) => a.has(text)).length;
  return (
    shared >= sameShare * (a.size + b.size - shared) &&
    [...view.buttons.keys()].every((label) => a.has(label))
  );
}
