import type { Condition, Selector } from "../../core/flow.ts";
import type { Entry } from "./parse.ts";
import {
  flag,
  incomplete,
  numberOrParameter,
  oneOf,
  pattern,
  plainText,
  readOptions,
  type Options,
} from "./values.ts";

/** What every step takes. Maestro also lets these sit inside a step's selector. */
export const commonOptions = { label: plainText, optional: flag };

export const selectorOptions = {
  text: pattern,
  id: pattern,
  index: numberOrParameter(-9999, 9999),
  enabled: flag,
  checked: flag,
  focused: flag,
  selected: flag,
};

export interface Target {
  selector: Selector;
  common: Options<typeof commonOptions>;
}

export function readTarget(entry: Entry): Target {
  const { label, optional, ...selector } = readOptions(
    entry,
    { ...selectorOptions, ...commonOptions },
    "text",
  );
  if (Object.keys(selector).length === 0) throw incomplete(entry, ["text", "id"]);
  return {
    selector,
    common: { ...(label !== undefined && { label }), ...(optional !== undefined && { optional }) },
  };
}

export const conditionOptions = { visible: readTarget, notVisible: readTarget };

export function toCondition(visible: Target | undefined, notVisible: Target | undefined): Condition | null {
  if (!visible && !notVisible) return null;
  return {
    ...(visible && { visible: visible.selector }),
    ...(notVisible && { notVisible: notVisible.selector }),
  };
}

/** Null for one that always holds. */
export function readCondition(entry: Entry): Condition | null {
  const { visible, notVisible, platform } = readOptions(entry, {
    ...conditionOptions,
    platform: oneOf({ Android: true }),
    ...commonOptions,
  });
  if (!visible && !notVisible && !platform) throw incomplete(entry, ["visible", "notVisible"]);
  return toCondition(visible, notVisible);
}
