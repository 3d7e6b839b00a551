import { isSecretHeader } from "./endpoint-options.ts";
import type { Profile } from "./records/profile.ts";

type Body = Profile["extraBody"];
type Leaf = string | number;

/** Stands in an exported address for a part of its path that looked like a key. */
const removedSegment = "REMOVED";

const plainHeader = /^(?:http-referer|x-title|accept|user-agent|[a-z]+-(?:beta|version))$/i;
/** The fields in which providers take a choice among fixed words, or a model's name. */
const plainField =
  /^(?:type|effort|reasoning_(?:effort|format)|thinking_?level|summary|verbosity|detail|service_tier|truncation|include|stop|format|keep_alive|models?|route|transforms|order|only|ignore|sort|quantizations|data_collection|tool_choice|category|threshold|ttl)$/i;

/** Azure needs this one. Any other parameter of an address could be a credential, whatever its name. */
export function isPlainParameter(name: string): boolean {
  return name === "api-version";
}

/** By a well-known prefix, or by being a UUID or a long run of letters and digits, as no route's word is. */
export function looksLikeKey(text: string): boolean {
  return (
    /^(?:(?:sk|pk|key|token)[-_=]|gsk_|hf_|xai-|AIza)[\w.~%-]{16,}/i.test(text) ||
    /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i.test(text) ||
    (text.match(/[a-z\d]{20,}/gi) ?? []).some((run) => /\d/.test(run))
  );
}

/** The credentials of an extra body, by the path of their field, such as `metadata.api_key`. */
export function secretsInBody(extraBody: Body): Record<string, string> {
  const found: [string, string][] = [];
  withBodySecrets({ extraBody }, (value, field) => (found.push([field, value]), value));
  return Object.fromEntries(found);
}

/** With each credential of the extra body replaced. */
export function withBodySecrets<Holder extends { extraBody?: Body }>(
  holder: Holder,
  replace: (value: string, field: string) => string,
): Holder {
  return withLeaves(holder, (value, path) =>
    typeof value === "string" && isSecretField(path) ? replace(value, path.join(".")) : value,
  );
}

/**
 * A profile as it may go into a file, and the names of the parts that were left out. A credential can have any name, so
 * only text that is known to be none is kept.
 */
export function exportableProfile(profile: Profile): { profile: Profile; leftOut: string[] } {
  const leftOut: string[] = [];
  const url = new URL(profile.baseUrl);
  const path = url.pathname.split("/").map((segment) => (looksLikeKey(segment) ? removedSegment : segment));
  if (path.includes(removedSegment)) leftOut.push(`/${removedSegment}`);
  const query = [...url.searchParams].filter(([name, value]) => {
    // A parameter without a value is itself one.
    if (!isPlainParameter(name)) leftOut.push(`?${value === "" ? "…" : name}`);
    return isPlainParameter(name);
  });
  const baseUrl =
    (url.origin + path.join("/")).replace(/\/$/, "") +
    String(new URLSearchParams(query)).replace(/^./, "?$&");

  const headers = Object.entries(profile.headers ?? {}).map(([name, value]): [string, string] => {
    if (plainHeader.test(name) && !isSecretHeader(name) && !looksLikeKey(value)) return [name, value];
    if (value !== "" || isSecretHeader(name)) leftOut.push(name);
    return [name, ""];
  });
  const stripped = withLeaves(profile, (value, fields) => {
    const name = nameOf(fields);
    const isPlain =
      typeof value === "number"
        ? !isSecretField(fields) || /tokens|token_id|budget|bias/i.test(name)
        : !isSecretField(fields) && plainField.test(name) && !looksLikeKey(value);
    if (isPlain) return value;
    leftOut.push(fields.join("."));
    // The empty field is where the form asks for it again.
    return isSecretField(fields) ? "" : undefined;
  });
  return {
    profile: { ...stripped, baseUrl, ...(profile.headers && { headers: Object.fromEntries(headers) }) },
    leftOut,
  };
}

function isSecretField(path: readonly string[]): boolean {
  const name = nameOf(path);
  return (
    (isSecretHeader(name) && !/cache_key$|^(?:stop|eos)_/i.test(name)) ||
    path.some((outer) => /^(?:auth|authentication|credentials?|secrets?)$/i.test(outer))
  );
}

/** An item of a list goes by the list's name. */
function nameOf(path: readonly string[]): string {
  return path.findLast((field) => !/^\d+$/.test(field)) ?? "";
}

/** Replaces each text and number of the extra body. Undefined removes it. */
function withLeaves<Holder extends { extraBody?: Body }>(
  holder: Holder,
  replace: (value: Leaf, path: string[]) => Leaf | undefined,
): Holder {
  const visit = (value: unknown, path: string[]): unknown => {
    if (typeof value === "string" || typeof value === "number") return replace(value, path);
    if (typeof value !== "object" || value === null) return value;
    const entries = Object.entries(value)
      .map(([field, inner]) => [field, visit(inner, [...path, field])] as const)
      .filter(([, inner]) => inner !== undefined);
    return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
  };
  return holder.extraBody ? { ...holder, extraBody: visit(holder.extraBody, []) } : holder;
}
