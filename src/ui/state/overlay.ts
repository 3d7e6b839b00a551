import { signal } from "@preact/signals";
import type { JSX } from "preact";

/** A dialog that stands outside the page's forms. In a tree of its own, its `useId` would repeat the page's ids. */
export const overlay = signal<JSX.Element | null>(null);
