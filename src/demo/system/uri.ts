export interface Uri {
  scheme: string;
  host: string;
  /** The path is percent-decoded. In a URI with no host, such as `package:NAME`, it is what follows the colon. */
  path: string;
  query: URLSearchParams;
}

/** Parses as leniently as Android's `Uri.parse`: it accepts any text, and keeps letter case. */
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
