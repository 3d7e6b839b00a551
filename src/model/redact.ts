import type { Endpoint } from "../core/profile.ts";

/** Below this length, a value may also be part of an ordinary word. */
const distinctiveLength = 8;

/** Hides the key, and long values of the URL's query, since some gateways take the key there. */
export function redact(text: string, { apiKey, baseUrl }: Endpoint): string {
  const inQuery = [...new URL(baseUrl).searchParams.values()];
  return [...(apiKey ? [apiKey] : []), ...inQuery.filter(({ length }) => length >= distinctiveLength)]
    .flatMap((secret) => [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)])
    .reduce((rest, secret) => rest.replace(patternFor(secret), "•••"), text);
}

function patternFor(secret: string): RegExp {
  const literal = secret.replace(/\W/g, "\\$&");
  return new RegExp(secret.length >= distinctiveLength ? literal : `(?<!\\w)${literal}(?!\\w)`, "g");
}
