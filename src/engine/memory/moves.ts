import { coveredOn, type Snapshot } from "../../agent/observe/snapshot.ts";
import { isConfirmation } from "../../agent/risk/control.ts";
import { isDismissal } from "../../agent/risk/words.ts";
import type { SentInput } from "../../agent/session/journal.ts";
import { elementsOf, type TreeElement } from "../../android/tree/elements.ts";
import { elementAt } from "../../android/tree/labels.ts";
import { contains, project } from "../../core/geometry.ts";
import { hasFixedLabel, hasInterfaceWords } from "./fixed-labels.ts";
import { changesSomething } from "./interface-words.ts";
import type { Move, View } from "./trail.ts";

/** Goes by the control under the finger, so a point, an element and a label all give the same move. */
export function moveOf(sent: SentInput): Move | undefined {
  const { action, input, clearance, before, hidesKeyboard } = sent;
  const key = action.action === "key" ? action.key : undefined;
  if (hidesKeyboard || (key === "back" && before.facts.keyboardShown)) return undefined;
  if (key === "back") return { kind: "back" };
  if (key === "home" || action.action.startsWith("open_")) return { kind: "open" };
  if (clearance?.classes.length) return { kind: "work" };
  if (action.action === "scroll") return { kind: "scroll" };
  if (input?.kind !== "touch" || input.gesture !== "tap") return { kind: "other" };

  const tree = before.tree.hierarchy;
  const element = pressedElement(sent);
  if (!tree || !element) return { kind: "tap", label: null };
  const isKept = clearance?.targetChecked && hasFixedLabel(element, tree, before.facts.screen);
  const label = isKept ? element.label : null;
  if (element.role === "switch") return { kind: "switch", label };
  if (element.role !== "button") return { kind: "other" };
  if (isDismissal(element.label)) return { kind: "back" };
  if (isConfirmation(element.label) || changesSomething(element.label)) return { kind: "work" };
  return { kind: "tap", label };
}

export function pressedElement({ input, before }: SentInput): TreeElement | undefined {
  const { tree, facts } = before;
  if (input?.kind !== "touch" || !tree.hierarchy) return undefined;
  const point = project(input.at, facts.screen);
  if (coveredOn(before).some((area) => contains(area, point))) return undefined;
  return elementAt(elementsOf(tree.hierarchy, facts.screen), point);
}

export function viewOf({ facts: { activity, screen }, tree: { hierarchy } }: Snapshot): View {
  if (!hierarchy) return { activity, texts: undefined, buttons: new Map() };
  const elements = elementsOf(hierarchy, screen).filter(({ label }) => label !== "");
  const buttons = elements.filter((element) => element.role === "button" && hasInterfaceWords(element));
  return {
    activity,
    texts: new Set(elements.map(({ label }) => label)),
    buttons: new Map(buttons.map(({ label, bounds }) => [label, bounds[1]])),
  };
}
