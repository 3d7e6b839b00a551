import * as v from "valibot";
import { count, id, maybeText, text } from "./fields.ts";

export const linkSchema = v.object({
  id,
  package: text,
  /** A URL with `{name}` placeholders. */
  template: v.optional(text),
  /** An intent action, for pages that have no URL. */
  action: v.optional(text),
});
/** A page that opens in one step. It has a template, an action, or an action on a template. */
export interface Link extends v.InferOutput<typeof linkSchema> {}

/** A template that the person added. */
export type OwnLink = Link;

/** `verified`: the app that takes the link came to the front. `hijacked`: another did. */
export type LinkResult = "verified" | "hijacked" | "unknown";
export type LinkResults = Record<LinkResult, number>;

export const noResults: LinkResults = { verified: 0, hijacked: 0, unknown: 0 };

export const learnedLinkSchema = v.object({
  verified: count,
  hijacked: count,
  unknown: count,
  id,
  package: text,
  /** Null for an action, and for the person's own template, which may hold a value. */
  template: maybeText,
});
/** Where the links of one shape landed. For a curated or own link, `id` is that link's. */
export interface LearnedLink extends v.InferOutput<typeof learnedLinkSchema> {}

export type LinkShape = Omit<LearnedLink, LinkResult>;

/** Any link that `open_link` knows. */
export interface LinkEntry extends Link, LinkResults {
  origin: "curated" | "own" | "learned";
  /** Curated, but no source says that it works. */
  unverified: boolean;
  params: string[];
}

/** Stands for the app when Android asks which one should take a link. */
export const chooserPackage = "android";

export const maxLearnedLinks = 500;

export function timesOpened({ verified, hijacked, unknown }: LinkResults): number {
  return verified + hijacked + unknown;
}

/** The record with `change` added to its counts; undefined when none is left. */
export function recounted(
  shape: LinkShape,
  before: LinkResults | undefined,
  change: Partial<LinkResults>,
): LearnedLink | undefined {
  const sum = (landing: LinkResult): number => Math.max(0, (before?.[landing] ?? 0) + (change[landing] ?? 0));
  const after = { ...shape, verified: sum("verified"), hijacked: sum("hijacked"), unknown: sum("unknown") };
  return timesOpened(after) > 0 ? after : undefined;
}
