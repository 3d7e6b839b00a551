import { isControl } from "../../android/tree/elements.ts";
import { centreOf } from "../../core/geometry.ts";
import { CodedError } from "../../core/messages/errors.ts";
import { quote } from "../../core/messages/template.ts";
import type { ScreenElement } from "../../core/observation.ts";
import type { Snapshot } from "../observe/snapshot.ts";

/** About 3,000 tokens. An ordinary screen takes a tenth of that. */
const maxListLength = 12_000;
/** Plain text keeps this much of the list on a screen that is full of controls. */
const textShare = 1 / 3;

type Mask = (text: string) => string;

/** What a model is told of a screen beside its picture, one fact a line. */
export function describeScreen({ facts, listed }: Snapshot, mask: Mask): string[] {
  return [
    `In front: ${facts.package ?? "unknown"}`,
    facts.keyboardShown && "The keyboard is open.",
    !facts.settled && "The screen is still moving or loading.",
    facts.notice && mask(facts.notice.message),
    listed && describeElements(listed, mask),
  ].filter((line) => typeof line === "string");
}

/** Labels are quoted as JSON, so that text on the screen cannot be mistaken for part of the prompt. */
function describeElements(listed: NonNullable<Snapshot["listed"]>, mask: Mask): string {
  if (listed instanceof CodedError) return mask(listed.message);
  const { elements, cut } = listed;
  const all = elements.map((element) => ({ element, line: describeElement(element, elements, mask) }));
  const lengthOf = (some: typeof all): number => some.reduce((sum, { line }) => sum + line.length + 1, 0);
  const forText = Math.min(
    textShare * maxListLength,
    lengthOf(all.filter(({ element }) => !isControl(element))),
  );
  let room = maxListLength;
  const lines = all
    .filter(
      ({ element, line }) =>
        line.length < room - (isControl(element) ? forText : 0) && (room -= line.length + 1) >= 0,
    )
    .map(({ line }) => line);
  const isCut = cut || lines.length < all.length;
  return [
    "Elements (their ids hold for this step only):",
    ...lines,
    ...(isCut ? ["The list was cut: the screen holds more."] : []),
  ].join("\n");
}

function describeElement(element: ScreenElement, all: readonly ScreenElement[], mask: Mask): string {
  const { id, role, label, detail, enabled, checked, selected, focused } = element;
  const neighbour = neighbourOf(element, all);
  return [
    id,
    role,
    JSON.stringify(mask(label)),
    detail && JSON.stringify(mask(detail)),
    neighbour && `beside ${quote(mask(neighbour.label), 60)}`,
    !enabled && "disabled",
    checked !== undefined && (checked ? "on" : "off"),
    selected && "selected",
    focused && "focused",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Every row's Delete has the same label, and only what stands in its row tells them apart. */
function neighbourOf(element: ScreenElement, all: readonly ScreenElement[]): ScreenElement | undefined {
  const { label, role, bounds } = element;
  const isUnclear =
    label === "" || all.some((other) => other !== element && other.label === label && other.role === role);
  if (!isControl(element) || !isUnclear) return undefined;
  const { y } = centreOf(bounds);
  const distance = (other: ScreenElement): number => Math.abs(centreOf(other.bounds).y - y);
  return all
    .filter(
      (other) =>
        other.role !== "list" &&
        other.label !== "" &&
        other.label !== label &&
        other.bounds[1] < bounds[3] &&
        other.bounds[3] > bounds[1],
    )
    .sort((a, b) => distance(a) - distance(b) || a.bounds[0] - b.bounds[0])[0];
}
