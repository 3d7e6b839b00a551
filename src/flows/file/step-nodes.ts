import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  visit,
  YAMLSeq,
  type Document,
  type Node,
  type Pair,
  type YAMLMap,
} from "yaml";

/** The map of a step's options, or null if the step is written in shorthand. */
export function optionsNode(step: unknown): YAMLMap | null {
  const options = isMap(step) ? step.items[0]?.value : null;
  return isMap(options) ? options : null;
}

export function innerSteps(step: unknown): YAMLSeq | null {
  const commands = optionsNode(step)?.get("commands", true);
  return isSeq(commands) ? commands : null;
}

export function keyText(pair: Pair | undefined): string {
  return isScalar(pair?.key) ? String(pair.key.value) : "";
}

export function listOf(items: unknown[]): YAMLSeq {
  return Object.assign(new YAMLSeq(), { items });
}

/** Puts a copy in each alias's place, so that a step can be shown, changed or removed alone. */
export function inlineAliases(document: Document): void {
  const anchors = new Map<string, Node>();
  visit(document, {
    Value(_key, node) {
      if (node.anchor) anchors.set(node.anchor, node);
      delete node.anchor;
    },
    Alias(_key, { source, comment = null, commentBefore = null }) {
      const copy = anchors.get(source)?.clone();
      return isNode(copy) ? Object.assign(copy, { comment, commentBefore }) : undefined;
    },
  });
}
