import { ignoreErrors, withDeadline } from "../../core/async/abort.ts";
import { systemClock } from "../../core/async/clock.ts";
import { CodedError, createError } from "../../core/messages/errors.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import { explainNoAnswer } from "./no-answer.ts";
import { protocols } from "../protocols/protocols.ts";
import { errorIn } from "./server-error.ts";
import { diagnose } from "./server-causes.ts";

/** Ends an endless stream of empty events, which neither stalls nor adds to the reply. */
const maxBodyBytes = 64_000_000;
const maxErrorLength = 100_000;
/** A server that sends keep-alives may be queueing or reasoning, so it gets this many times `stallMs`. */
const keptAliveFactor = 3;

export interface Call {
  url: URL;
  /** JSON to post. Without it, the request is a GET. */
  body?: string;
  fetch: typeof fetch;
  /** The caller aborts it after reading enough, which closes the connection. */
  signal: AbortSignal;
  /** The longest wait for more data. */
  stallMs: number;
  /** The longest that the content may take to begin, and then to end, however much data comes. */
  longestMs?: number;
  /** How much content the caller has read so far. Comments, pings and padding do not count. */
  progress?: () => number;
}

/** Makes one request, and gives the body of a successful response as it arrives. */
export async function callEndpoint(endpoint: Endpoint, call: Call): Promise<AsyncIterable<string>> {
  const response = await send(endpoint, call);
  const { ok, status, type, headers } = response;
  if (type === "opaqueredirect" || (status >= 300 && status < 400)) {
    throw createError("model.redirect", { origin: call.url.origin });
  }
  const body = readBody(response, call);
  if (ok) return body;
  let text = "";
  // The status matters most, so a stalled body must not replace it with another error.
  await ignoreErrors(async () => {
    for await (const chunk of body) {
      text += chunk;
      if (text.length > maxErrorLength) break;
    }
  });
  throw diagnose({ ...errorIn(text), status, headers }, endpoint);
}

async function send(endpoint: Endpoint, call: Call): Promise<Response> {
  const { url, body, fetch, signal } = call;
  const request: RequestInit = {
    ...(body ? { method: "POST", body } : { method: "GET" }),
    headers: { ...(body ? { "content-type": "application/json" } : {}), ...headersFor(endpoint) },
    credentials: "omit",
    // On the way to another origin, fetch drops Authorization but keeps every other header and the body.
    redirect: "manual",
    signal,
  };
  try {
    return await unlessStalled(call, () => fetch(url.href, request));
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof CodedError ? error : await explainNoAnswer(url, fetch, signal);
  }
}

function headersFor({ protocol: name, apiKey, keyHeader, headers }: Endpoint): Record<string, string> {
  const protocol = protocols[name];
  const key = apiKey ? (keyHeader ? { [keyHeader]: apiKey } : protocol.keyHeaders(apiKey)) : undefined;
  return Object.fromEntries(
    [protocol.requiredHeaders, key, headers]
      .flatMap((layer) => Object.entries(layer ?? {}))
      // A saved profile keeps the names of its secret headers, with empty values.
      .filter(([, value]) => value)
      .map(([header, value]) => [header.toLowerCase(), value]),
  );
}

/** A broken connection just ends the text: its content shows whether it is complete. */
async function* readBody({ body }: Response, call: Call): AsyncGenerator<string> {
  if (!body) return;
  const reader = body.getReader();
  const decoder = new TextDecoder();
  const { stallMs, longestMs = Infinity } = call;
  const patienceMs = Math.min(keptAliveFactor * stallMs, longestMs);
  let begunAt = Infinity;
  let progress = 0;
  let progressAt = systemClock.now();
  for (let total = 0; total <= maxBodyBytes;) {
    const chunk = await unlessStalled(call, () => reader.read().catch(() => undefined));
    if (!chunk || chunk.done) return;
    total += chunk.value.length;
    yield decoder.decode(chunk.value, { stream: true });
    const latest = call.progress?.() ?? 0;
    if (latest > progress) {
      progress = latest;
      progressAt = systemClock.now();
      begunAt = Math.min(begunAt, progressAt);
    }
    if (systemClock.now() - begunAt >= longestMs)
      throw createError("model.endless", { seconds: Math.round(longestMs / 1000) });
    if (systemClock.now() - progressAt >= patienceMs)
      throw createError("model.keptWaiting", { seconds: Math.round(patienceMs / 1000) });
  }
  throw createError("model.tooLarge");
}

function unlessStalled<Value>({ stallMs, signal }: Call, work: () => Promise<Value>): Promise<Value> {
  return withDeadline(stallMs, () => createError("model.stalled", { seconds: stallMs / 1000 }), signal, work);
}
