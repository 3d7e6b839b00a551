import type { Description, DescriptionPart } from "../../core/messages/step-descriptions.ts";
import { listText } from "../i18n/list-text.ts";
import { t } from "../i18n/text.ts";

/** The engine's description of a step, in the person's language. */
export function stepSentence({ key, params }: Description): string {
  return t(
    key,
    Object.fromEntries(Object.entries(params).map(([name, part]) => [name, textOf(part)])) as never,
  );
}

function textOf(part: DescriptionPart): string | number {
  if (Array.isArray(part)) return listText(part.map(stepSentence));
  return typeof part === "object" ? stepSentence(part) : part;
}
