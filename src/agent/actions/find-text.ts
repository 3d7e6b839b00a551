import { uncoveredPart } from "../../android/tree/bounds.ts";
import { flatten, type Hierarchy } from "../../android/tree/hierarchy.ts";
import { foldText, holdsWords } from "../../android/tree/text-match.ts";
import { heightOf, intersection } from "../../core/geometry.ts";
import { coveredOn, type Snapshot } from "../observe/snapshot.ts";

/** As a share of the screen's height. Less of a line than this cannot be read or tapped. */
const thinnestText = 0.01;

/** The text on the screen that holds these words. What is typed in a field does not count, since a search shows it. */
export function findText(
  words: string,
  isWhole: boolean,
  { roots }: Hierarchy,
  snapshot: Snapshot,
): string | undefined {
  const { width, height } = snapshot.facts.screen;
  const wanted = foldText(words);
  const covered = coveredOn(snapshot);
  const texts = flatten(roots).flatMap(({ visible, editable, text, description, hint, bounds }) => {
    const holding = [editable ? "" : text, description, hint].filter(
      (each) => each !== "" && holdsWords(foldText(each), wanted),
    );
    const onScreen = visible && holding.length > 0 ? intersection(bounds, [0, 0, width, height]) : null;
    const part = onScreen && uncoveredPart(onScreen, covered);
    return part && heightOf(part) >= thinnestText * height ? holding : [];
  });
  return texts.find((text) => foldText(text) === wanted) ?? (isWhole ? undefined : texts[0]);
}
