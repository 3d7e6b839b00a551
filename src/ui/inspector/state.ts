import { batch, computed, signal } from "@preact/signals";
import type { InspectedTree, InspectorView } from "../../core/inspector.ts";
import { call, subscribe } from "../engine.ts";
import { ancestorsOf, rootsOf, sameElement } from "./elements.ts";

export const view = signal<InspectorView>({ state: "reading" });
/** It stays through a change of the screen, so that the keyboard's focus in it does too. */
export const lastTree = signal<InspectedTree | null>(null);
/** Only this one may be drawn over the picture. */
export const currentTree = computed(() => (view.value.state === "current" ? view.value.tree : null));

/** These are indexes into the elements of `lastTree`. */
export const picked = signal<number | null>(null);
export const hovered = signal<number | null>(null);
export const expanded = signal<ReadonlySet<number>>(new Set());

let inspectedId: string | undefined;

subscribe((event) => {
  if (event.type === "inspector" && event.deviceId === inspectedId) show(event.view);
});

/** Follows a phone's tree, until the function that it returns is called. */
export function inspect(deviceId: string): () => void {
  inspectedId = deviceId;
  void call("open_inspector", { deviceId }).then((result) => {
    if (!result.ok && inspectedId === deviceId) show({ state: "failed", error: result.error });
  });
  return () => {
    inspectedId = undefined;
    show({ state: "reading" });
    void call("close_inspector", { deviceId });
  };
}

export function forgetTree(): void {
  lastTree.value = picked.value = null;
}

export function pick(index: number | null): void {
  const tree = lastTree.value;
  batch(() => {
    picked.value = index;
    hovered.value = null;
    if (tree && index !== null) expanded.value = new Set([...expanded.value, ...ancestorsOf(tree, index)]);
  });
}

export function toggle(index: number): void {
  const next = new Set(expanded.value);
  if (!next.delete(index)) next.add(index);
  expanded.value = next;
}

function show(next: InspectorView): void {
  batch(() => {
    view.value = next;
    hovered.value = null;
    if (next.state === "current") replaceTree(next.tree);
    else if (next.state === "failed") forgetTree();
  });
}

function replaceTree(tree: InspectedTree): void {
  const earlier = lastTree.value;
  const carried = (index: number | null): number | null =>
    earlier && index !== null ? sameElement(earlier, index, tree) : null;
  lastTree.value = tree;
  expanded.value = new Set([
    ...rootsOf(tree),
    ...[...expanded.value].flatMap((index) => carried(index) ?? []),
  ]);
  pick(carried(picked.value));
}
