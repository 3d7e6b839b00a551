import type { FlowDocument } from "../../core/flow.ts";
import type { Recording } from "../../core/records/flow-records.ts";
import { allSteps } from "../runnable-flow.ts";
import { keyOf } from "../recordings.ts";
import { literalOf } from "../syntax/text.ts";

export interface FormerValue {
  name: string;
  value: string;
}

/** The plain parameters that an edit has made secrets, perhaps under a new name, with the defaults that they had. */
export function madeSecret(before: FlowDocument, after: FlowDocument): FormerValue[] {
  const known = (name: string): FlowDocument["parameters"][number] | undefined =>
    before.parameters.find((each) => each.name === name);
  const gone = before.parameters.filter(({ name }) => !after.parameters.some((each) => each.name === name));
  return after.parameters
    .filter(({ secret }) => secret)
    .flatMap(({ name }) => {
      const same = known(name);
      return (same ? [same] : gone).flatMap(({ fallback }) => {
        const value = fallback === null ? undefined : literalOf(fallback);
        return value?.trim() ? [{ name, value }] : [];
      });
    });
}

/**
 * Removes what could reveal a value that has become a secret: any picture may show it, and any control may be named
 * after it.
 */
export function withoutPictures({ target, ...recording }: Recording): Recording {
  return {
    ...recording,
    target: target && { ...target, selector: null, patch: null, control: null },
    pictures: { before: null, after: null },
  };
}

/**
 * The recordings that still have a step in the edited flow. A step keeps its recordings when only a parameter in it
 * is renamed.
 */
export function recordingsLeft(
  recordings: readonly Recording[],
  before: FlowDocument | undefined,
  after: FlowDocument,
): Recording[] {
  const keys = allSteps(after.steps).map(keyOf);
  const added = namesOnlyIn(after, before);
  const gone = namesOnlyIn(before, after);
  const without = (key: string, names: readonly string[]): string =>
    names.reduce((text, name) => text.replaceAll(`\${${name}}`, "${}"), key);
  return recordings.flatMap((recording) => {
    if (keys.includes(recording.key)) return [recording];
    const [key, other] = new Set(
      keys.filter((each) => without(each, added) === without(recording.key, gone)),
    );
    return key !== undefined && other === undefined ? [{ ...recording, key }] : [];
  });
}

function namesOnlyIn(one: FlowDocument | undefined, other: FlowDocument | undefined): string[] {
  const names = other?.parameters.map(({ name }) => name) ?? [];
  return one?.parameters.map(({ name }) => name).filter((name) => !names.includes(name)) ?? [];
}
