import { isLauncher } from "./apps.ts";
import type { EffectClass } from "../../core/approval.ts";
import { ancestorsOf, isButton, linesOf, within, type View } from "./views.ts";
import { find } from "./vocabulary.ts";
import { classesOfStatement, hasPrice, saysOnly, union } from "./words.ts";

/** The most lines that a dialog or a short screen has. */
const shortScreen = 24;
/** How many of a window's first lines may be its title. */
const titleLines = 3;

/** What a bare "OK" agrees to: the text of the largest box around it that is still short. */
export function classesConfirmedBy(button: View): EffectClass[] {
  const ancestors = ancestorsOf(button);
  // Other controls offer other things. But a question stays one where a page makes all its text clickable.
  const tells = (view: View): boolean =>
    !view.takesTouch ||
    ancestors.includes(view) ||
    (!isButton(view) && linesOf(view).some(({ text }) => /[?？]$/.test(text)));

  let question: string[] = [];
  for (const box of ancestors) {
    const lines = within(box, tells)
      .flatMap(linesOf)
      .map(({ text }) => text);
    if (lines.length > shortScreen) {
      // With nothing nearer, the title of a long form still says what it is for.
      if (question.length <= 1) question = lines.slice(0, titleLines);
      break;
    }
    question = lines;
  }
  return union(...question.map(classesOfStatement), question.some(hasPrice) ? ["pay"] : []);
}

/** Its rows are too many to list, and each changes how the phone behaves. */
export function isInDeveloperOptions(view: View): boolean {
  const window = ancestorsOf(view).at(-1);
  if (!window || !view.inList || !view.node.package.includes("settings")) return false;
  return within(window, ({ inList }) => !inList)
    .flatMap(linesOf)
    .slice(0, titleLines)
    .some(({ text }) => saysOnly(text, find.developerOptions));
}

/** An app's icon only opens it, even if it is called "Google Pay" or "拨号". */
export function isOnLauncher({ node }: View): boolean {
  return isLauncher(node.package);
}
