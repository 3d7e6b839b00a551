import { secretsInBody } from "../core/credentials.ts";
import { isSecretHeader } from "../core/endpoint-options.ts";
import type { Endpoint } from "../core/profile.ts";

/** Below this length, a value may also be part of an ordinary word. */
const distinctiveLength = 8;

/** Below this length, a key is a placeholder such as "lm-studio", which a model may have reason to write. */
const realKeyLength = 16;

/** Hides the credentials, and long values of the URL's query, since some gateways take the key there. */
export function redact(text: string, endpoint: Endpoint): string {
  const inQuery = [...new URL(endpoint.baseUrl).searchParams.values()].filter(isDistinctive);
  return hide([...credentialsOf(endpoint), ...inQuery], text);
}

/** For the model's own words, in whose place some gateways put their complaint about a key. */
export function redactReply(text: string, endpoint: Endpoint): string {
  const inQuery = [...new URL(endpoint.baseUrl).searchParams].filter(([name]) => isSecretHeader(name));
  const secrets = [...credentialsOf(endpoint), ...inQuery.map(([, value]) => value)];
  return hide(
    secrets.filter(({ length }) => length >= realKeyLength),
    text,
  );
}

function credentialsOf({ apiKey = "", headers = {}, extraBody = {} }: Endpoint): string[] {
  const values = Object.entries(headers).flatMap(([name, value]) => (isSecretHeader(name) ? [value] : []));
  // A server may echo only the token of "Bearer token" or of "session=token; theme=dark".
  const tokens = values.flatMap((value) => value.split(/[\s;,=]+/)).filter(isDistinctive);
  return [apiKey, ...values, ...tokens, ...Object.values(secretsInBody(extraBody))].filter(Boolean);
}

function hide(secrets: string[], text: string): string {
  return (
    secrets
      .flatMap((secret) => [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)])
      // Longest first, or a secret inside another would leave the rest of that one showing.
      .sort((one, other) => other.length - one.length)
      .reduce((rest, secret) => rest.replace(patternFor(secret), "•••"), text)
  );
}

function isDistinctive(value: string): boolean {
  return value.length >= distinctiveLength;
}

function patternFor(secret: string): RegExp {
  const literal = secret.replace(/\W/g, "\\$&");
  return new RegExp(isDistinctive(secret) ? literal : `(?<!\\w)${literal}(?!\\w)`, "g");
}
