/** A URL or a template in its parts, none of them decoded. `URL` would rewrite them, and apps read them as given. */
export interface Address {
  scheme: string;
  /** With any user and port. Null when there is no `//`, as in `tel:123`. */
  authority: string | null;
  host: string;
  hasPort: boolean;
  path: string;
  query: { key: string; value: string }[];
  fragment: string;
}

/** What follows these names a person, a place or an app, and is no route. */
const addressSchemes = /^(?:mailto|sms|smsto|mms|mmsto|tel|sip|callto|voicemail|geo|package)$/;

export function parseAddress(url: string): Address {
  const [, scheme = "", authority = null, path = "", query = "", fragment = ""] =
    /^(?:([a-z][a-z\d+.-]*):)?(?:\/\/([^/\\?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is.exec(url) ?? [];
  const hostAndPort = authority?.slice(authority.lastIndexOf("@") + 1) ?? "";
  const host = hostAndPort.replace(/:[^:\]]*$/, "");
  return {
    scheme: scheme.toLowerCase(),
    authority,
    host,
    hasPort: host !== hostAndPort,
    // Android ends a host at a backslash too.
    path: authority === null ? path : path.replace(/^\\/, "/"),
    query: pairsOf(query),
    fragment,
  };
}

export function pairsOf(query: string): Address["query"] {
  return query
    .split("&")
    .filter(Boolean)
    .map((pair) => {
      const [key = "", ...value] = pair.split("=");
      return { key, value: value.join("=") };
    });
}

/** Path segments are at the even indexes, and their separators at the odd ones. */
export function piecesOf({ authority, path }: Address): string[] {
  return path.split(authority === null ? /([/:])/ : /(\/)/);
}

export function isWeb({ scheme }: Address): boolean {
  return scheme === "http" || scheme === "https";
}

export function namesAnAddressee({ scheme }: Address): boolean {
  return addressSchemes.test(scheme);
}

/** The domain that someone registered, by rule of thumb. Undefined for a numeric address or a single word. */
export function siteOf(host: string): string | undefined {
  return /(?:^|\.)([a-z\d-]+\.(?:(?:com?|org|net|gov|edu|ac|ne|or)\.[a-z]{2}|[a-z]{2,}))$/.exec(
    host.toLowerCase(),
  )?.[1];
}

/** Links that are variants of each other: those of one site, or of one app's scheme. */
export function familyOf(url: string): string {
  const address = parseAddress(url);
  return isWeb(address) ? (siteOf(address.host) ?? address.host.toLowerCase()) : `${address.scheme}:`;
}
