import type { Allowance } from "../../core/records/allowance.ts";
import type { LinkEntry } from "../../core/records/link.ts";
import { percentDecode } from "../../core/percent-decode.ts";
import type { SessionRecord } from "../../core/records/records.ts";
import { namesAnAddressee, parseAddress } from "../../links/address.ts";

/** Browsers read these as dots too. */
const dots = /[。．｡]/g;
/** A URL with one of these schemes contains a page or a script, which can reach any host. */
const codeScheme = /^(?:data|javascript|view-source|blob|intent):/i;
const nestedAddress = /https?:\/\/[^\s&]+/gi;
/** The query keys in which apps and redirectors pass an address, often without its scheme. */
const addressKey = /ur[il]|link|redirect/i;
/**
 * Skips the domain of an email address. It matches only ASCII, because Chinese text has no space after a
 * host.
 */
const hostInProse = /(?<![\w@.-])(?:[a-z\d-]+\.)+[a-z\d-]+|\blocalhost\b/gi;

/** Every web host that a link can reach: its own, and that of any address which it carries for a browser or a redirector. */
export function hostsOfLink(url: string): string[] {
  const address = parseAddress(url);
  if (namesAnAddressee(address)) return [];
  if (codeScheme.test(url)) return [`${address.scheme}:`];
  const isWeb = ["http", "https", "ftp"].includes(address.scheme);
  // An app's own scheme has a route where the host would be. One with a dot may go to a browser or a web view.
  const own = isWeb || percentDecode(address.host).replace(dots, ".").includes(".") ? [address.host] : [];
  const carried = [
    ...(percentDecode(percentDecode(url)).slice(1).match(nestedAddress) ?? []),
    ...address.query
      .filter(({ key }) => addressKey.test(key))
      .flatMap(({ value }) => addressIn(percentDecode(value), true) ?? []),
  ];
  // Android and a browser can disagree about where a host ends, so both readings count.
  const read = [...(isWeb ? [url] : []), ...carried].flatMap((each) => hostnameOf(each) ?? []);
  return [...new Set([...own.filter(Boolean).map(normalHost), ...read.map(normalHost)])];
}

/**
 * Returns a field's text as a URL, if it is one. Outside an address bar, "notes.txt" and email addresses are
 * not.
 */
export function addressIn(text: string, isAddressBar: boolean): string | undefined {
  const typed = text.trim();
  if (/^https?:\S|^[a-z][a-z\d+.-]*:\/\//i.test(typed) || (isAddressBar && codeScheme.test(typed)))
    return typed;
  // The parser is the browser's own, so it reads backslashes, escapes and numeric hosts as the phone's would.
  const url = `https://${typed}`;
  if (!URL.canParse(url)) return undefined;
  const { hostname, username, pathname, search, hash } = new URL(url);
  const hasMore = `${pathname}${search}${hash}`.length > 1;
  // The parser would also read "3.50" and "24/7" as IP addresses.
  const isHost = /^[\d.]+$/.test(hostname)
    ? /^(?:\d+(?:\.\d+){3}|(?:\d{8,}|0x|\d+\.\d+\.|\d+\.\d{6,}).*[/\\?])/i.test(typed.replace(/^[^/]*@/, ""))
    : /.\.[a-z][a-z\d-]+\.?$|^\[/.test(hostname);
  const isPlainlyOne = username === "" && (hasMore || hostname.startsWith("www."));
  return isHost && (isAddressBar || isPlainlyOne) ? url : undefined;
}

/**
 * The hosts that the user mentioned or allowed. Success criteria are left out, since a model can propose
 * them.
 */
export function namedHosts(
  { objective, instructions, flow }: SessionRecord,
  links: readonly LinkEntry[],
  allowances: readonly Allowance[],
): Set<string> {
  const written = [
    objective,
    ...instructions.map(({ text }) => text),
    flow?.source ?? "",
    ...Object.values(flow?.params ?? {}),
  ].join("\n");
  const templates = links.flatMap(({ origin, template }) => (origin === "learned" ? [] : (template ?? [])));
  return new Set(
    [
      ...(written.match(hostInProse) ?? []),
      ...(written.match(nestedAddress) ?? []).map((url) => parseAddress(url).host),
      ...templates.map((template) => parseAddress(template).host).filter((host) => !host.includes("{")),
      ...allowances.flatMap((allowance) => (allowance.kind === "host" ? allowance.hosts : [])),
    ].map(normalHost),
  );
}

/** Other subdomains count as other hosts: anyone can get one under a blog or a forms service. */
function normalHost(host: string): string {
  return (hostnameOf(`https://${host}`) ?? host.toLowerCase()).replace(/^www\.(?=.+\.)|\.$/g, "");
}

function hostnameOf(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).hostname || undefined : undefined;
}
