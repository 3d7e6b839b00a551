export interface Uri {
  scheme: string;
  host: string;
  /** Percent-decoded. In a URI with no host, such as `package:NAME`, it is what follows the colon. */
  path: string;
  query: URLSearchParams;
}

/** As lenient as Android's `Uri.parse`: any text gives parts, and letter case is kept. */
export function parseUri(text = ""): Uri {
  const [, scheme = "", authority = "", path = "", query = ""] =
    /^(?:([^:]*):)?(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?/.exec(text) ?? [];
  return {
    scheme,
    host: authority.replace(/^.*@|:\d*$/gs, ""),
    path: path.replace(/(%[0-9a-f]{2})+/gi, (run) => new URLSearchParams(`=${run}`).get("") ?? ""),
    query: new URLSearchParams(query),
  };
}
