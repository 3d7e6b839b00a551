import type { LinkFilter } from "../android/link-filters.ts";
import { isWeb, namesAnAddressee, parseAddress, piecesOf, siteOf, type Address } from "./address.ts";
import { isCommonRoute } from "./route-words.ts";

/** The evidence that a word in a link is part of its route rather than a value. */
export interface RouteEvidence {
  filters: readonly LinkFilter[];
  /** Templates that contain no personal values. */
  templates: readonly string[];
  /** Links that the same app took before. */
  earlierUrls: readonly string[];
}

interface Route {
  /** As in a filter: ".example.com" for every host under it, and "" for any. */
  host: string;
  pieces: string[];
}

/** A key with digits or other signs is more likely data, as in `?user[42]=on`. */
const plainKey = /^[a-z_][a-z_-]{0,30}\d?$/i;
const maxKeys = 12;

/**
 * Turns a link into a template. Any word not known to be part of the route becomes a placeholder, and the
 * user and fragment are dropped.
 */
export function structureOf(url: string, evidence: RouteEvidence): string {
  const address = parseAddress(url);
  const name = namer();
  const route = namesAnAddressee(address)
    ? `${address.authority === null ? "" : "//"}${address.authority || address.path ? name("address") : ""}`
    : routeOf(address, evidence, name);
  // A key without a value is itself a value, as in `?alice`.
  const keys = address.query
    .filter(({ key, value }) => value !== "" && plainKey.test(key))
    .map(({ key }) => key);
  const query = [...new Set(keys)].sort().slice(0, maxKeys);
  return `${address.scheme}:${route}${query.length > 0 ? "?" : ""}${query.map((key) => `${key}=${name(key)}`).join("&")}`;
}

function routeOf(address: Address, evidence: RouteEvidence, name: (wanted: string) => string): string {
  const host = address.host.toLowerCase();
  const routes = routesOf(address.scheme, evidence).filter((route) => covers(route.host, host));
  const others = evidence.earlierUrls
    .map(parseAddress)
    .filter((other) => other.scheme === address.scheme && valuesOf(other) !== valuesOf(address));
  const path = piecesOf(address).map((piece, index) => {
    const isNamed = index % 2 === 1 || piece === "" || routes.some(({ pieces }) => pieces[index] === piece);
    return isNamed || recurs(address, index / 2 + 1, others) ? piece : name("id");
  });
  if (address.authority === null) return path.join("");
  return `//${hostOf(address, routes, others, name)}${address.hasPort ? `:${name("port")}` : ""}${path.join("")}`;
}

function hostOf(
  address: Address,
  routes: Route[],
  others: Address[],
  name: (wanted: string) => string,
): string {
  const host = address.host.toLowerCase();
  if (host === "" || routes.some((route) => route.host === host)) return address.host;
  const site = siteOf(host);
  // Only a web link's host is surely a site: in `app://ada.lovelace/7` it is not.
  const siteRecurs =
    isWeb(address) && site !== undefined && others.some((other) => siteOf(other.host) === site);
  const domain = routes.find((route) => route.host !== "")?.host.slice(1) ?? (siteRecurs ? site : undefined);
  if (domain === undefined)
    return !isWeb(address) && recurs(address, 0, others) ? address.host : name("host");
  return [domain, `www.${domain}`, `m.${domain}`].includes(host) ? host : `${name("subdomain")}.${domain}`;
}

/**
 * Whether the word at this place of `wordsOf` came back while other values changed. A user's name recurs too, over the
 * ids of their posts, and nothing in a link tells it from a rare route. So only a common route's word counts.
 */
function recurs(address: Address, place: number, others: Address[]): boolean {
  const words = wordsOf(address);
  const word = words[place] ?? "";
  return (
    isCommonRoute(word) &&
    others
      .map(wordsOf)
      .some((other) => other.length === words.length && other[0] === words[0] && other[place] === word)
  );
}

/** The host, then the path's segments. After a host, the first of those is empty. */
function wordsOf(address: Address): string[] {
  return [address.host, ...piecesOf(address).filter((_, index) => index % 2 === 0)];
}

function valuesOf({ host, path, query }: Address): string {
  return JSON.stringify([host, path, query.map(({ key, value }) => `${key}=${value}`).sort()]);
}

function routesOf(scheme: string, { filters, templates }: RouteEvidence): Route[] {
  const ofFilters = filters
    .filter((filter) => filter.scheme === scheme)
    .flatMap(({ hosts, paths }) =>
      hosts.flatMap((host) =>
        ["", ...paths].map((path) => ({ host: host.toLowerCase(), pieces: path.split(/(\/)/) })),
      ),
    );
  const ofTemplates = templates
    .map(parseAddress)
    .filter((template) => template.scheme === scheme)
    .map((template) => ({
      host: template.host.toLowerCase().replace(/^\{\w+\}/, ""),
      pieces: piecesOf(template),
    }));
  return [...ofFilters, ...ofTemplates];
}

function covers(pattern: string, host: string): boolean {
  return pattern === "" || pattern === host || (pattern.startsWith(".") && host.endsWith(pattern));
}

/** Gives placeholders, each with a name of its own. */
function namer(): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    const stem = wanted.replaceAll("-", "_");
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}${count}`;
    taken.add(name);
    return `{${name}}`;
  };
}
