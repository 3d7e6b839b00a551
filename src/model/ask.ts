import { quietly, withDeadline } from "../core/abort.ts";
import { Fault, fault } from "../core/errors.ts";
import type { Endpoint } from "../core/profile.ts";
import { requestUrl } from "./endpoint.ts";
import { explainNoAnswer } from "./no-answer.ts";
import type { Prompt } from "./protocols/protocol.ts";
import { protocols } from "./protocols/protocols.ts";
import { maxReplyBytes, ReplyReader, type Reply } from "./reply-reader.ts";
import { errorIn, serverFault } from "./server-error.ts";

/** Long, because a local model on a CPU says nothing while it loads and reads the image. */
export const stallMs = 120_000;

/** Ends an endless stream of empty events, which neither stalls nor adds to the reply. */
const maxStreamBytes = 32 * maxReplyBytes;

export interface ModelIo {
  fetch: typeof fetch;
  signal: AbortSignal;
  onText(textSoFar: string): void;
}

/** Sends one prompt to a clean endpoint and reads the whole reply. */
export async function ask(endpoint: Endpoint, prompt: Prompt, io: ModelIo): Promise<Reply> {
  const hangUp = new AbortController();
  const signal = AbortSignal.any([io.signal, hangUp.signal]);
  try {
    const response = await post(endpoint, prompt, io.fetch, signal);
    const body = readBody(response, signal);
    if (!response.ok) throw await explainStatus(response.status, body, endpoint);
    const reader = new ReplyReader(endpoint, protocols[endpoint.protocol]);
    for await (const chunk of body) {
      const { length } = reader.text;
      reader.feed(chunk);
      if (reader.text.length > length) io.onText(reader.text);
      if (reader.closed) break;
    }
    const { length } = reader.text;
    const reply = reader.finish();
    if (reply.text.length > length) io.onText(reply.text);
    return reply;
  } catch (error) {
    io.signal.throwIfAborted();
    throw error;
  } finally {
    // Otherwise the server would go on generating a reply that nobody reads.
    hangUp.abort();
  }
}

async function post(
  endpoint: Endpoint,
  prompt: Prompt,
  send: typeof fetch,
  signal: AbortSignal,
): Promise<Response> {
  const protocol = protocols[endpoint.protocol];
  const url = requestUrl(endpoint);
  const request: RequestInit = {
    method: "POST",
    credentials: "omit",
    headers: { "content-type": "application/json", ...protocol.headers(endpoint) },
    body: JSON.stringify(protocol.body(endpoint, prompt)),
    signal,
  };
  try {
    return await unlessStalled(signal, () => send(url.href, request));
  } catch (error) {
    throw error instanceof Fault ? error : await explainNoAnswer(url, send, signal);
  }
}

/** A broken connection just ends the text: its content shows whether it is complete. */
async function* readBody({ body }: Response, signal: AbortSignal): AsyncGenerator<string> {
  if (!body) return;
  const reader = body.getReader();
  const decoder = new TextDecoder();
  for (let total = 0; total <= maxStreamBytes;) {
    const chunk = await unlessStalled(signal, () => reader.read().catch(() => undefined));
    if (!chunk || chunk.done) return;
    total += chunk.value.length;
    yield decoder.decode(chunk.value, { stream: true });
  }
  throw fault("model.tooLarge");
}

async function explainStatus(
  status: number,
  body: AsyncIterable<string>,
  endpoint: Endpoint,
): Promise<Fault> {
  let text = "";
  // The status is the news, so a body that stalls does not replace it.
  await quietly(async () => {
    for await (const chunk of body) {
      text += chunk;
      if (text.length > maxReplyBytes) break;
    }
  });
  return serverFault({ ...errorIn(text), status }, endpoint);
}

function unlessStalled<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
  return withDeadline(stallMs, () => fault("model.stalled", { seconds: stallMs / 1000 }), signal, work);
}
