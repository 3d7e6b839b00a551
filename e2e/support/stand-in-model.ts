import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { formats, type ProtocolName, type Saying } from "./stand-in/formats.ts";
import { RawReply, send, toResponse } from "./stand-in/raw-reply.ts";
import { readRequest, type Incoming, type StandInRequest } from "./stand-in/read-request.ts";

export { findColour } from "./stand-in/find-colour.ts";
export { chatChunk, formats, standInTokens } from "./stand-in/formats.ts";
export type { ChatBody } from "./stand-in/read-request.ts";
export { RawReply, type StandInRequest };

/** The model's text, an object to write as JSON text, a raw answer, or a `ModelReply`. */
export type Reply = string | object;

/** A reply with reasoning, an unusual ending or no token counts, in whichever protocol was spoken. */
export class ModelReply {
  readonly saying: Saying;

  constructor(reply: string | object, options: Omit<Saying, "text"> = {}) {
    this.saying = { text: typeof reply === "string" ? reply : JSON.stringify(reply), ...options };
  }
}

type Answer = (request: StandInRequest) => Reply | Promise<Reply>;

export type StandInModel = Awaited<ReturnType<typeof startStandInModel>>;

export interface StandInOptions {
  apiKey?: string;
  /** Where it wants the bare key, in place of each protocol's own header. */
  keyHeader?: string;
  cors?: boolean;
  /** What /v1/models lists. */
  models?: string[];
}

const protocolAt: Record<string, ProtocolName> = {
  "POST /v1/chat/completions": "chat",
  "POST /v1/responses": "responses",
  "POST /v1/messages": "anthropic",
};

/** A model that speaks all three protocols and says what the test tells it to. */
function createStandIn(options: StandInOptions) {
  const { models = ["stand-in"] } = options;
  const requests: StandInRequest[] = [];
  const secondLooks: StandInRequest[] = [];
  let answer: Answer = () => refusal(400, "The stand-in was given no answer");
  let answerSecondLook: Answer = () => "unsure";

  async function route(incoming: Incoming) {
    const { method, url, headers } = incoming;
    if (method === "OPTIONS") return new RawReply("", { status: 204 });
    const target = `${method} ${url.split("?")[0]}`;
    if (target === "GET /v1/models") {
      const list = RawReply.json({ object: "list", data: models.map((id) => ({ id, object: "model" })) });
      return checkHeaders(headers["anthropic-version"] ? "anthropic" : "chat", headers, options) ?? list;
    }
    const protocol = protocolAt[target];
    if (!protocol) return refusal(404, "Unknown path");
    const complaint = checkHeaders(protocol, headers, options);
    if (complaint) return complaint;
    const request = await readRequest(protocol, incoming);
    if (protocol === "anthropic" && !request.body.max_tokens) return refusal(400, "max_tokens is required");
    if (request.system.startsWith("You check one gesture")) {
      secondLooks.push(request);
      return wrap(await answerSecondLook(request), request);
    }
    requests.push(request);
    const reply = await answer(request);
    return wrap(isFinalCheck(request) ? asFinding(reply) : reply, request);
  }

  // The status is not 500, which the client would retry, and so hide a test's own mistake.
  const reply = (incoming: Incoming) =>
    route(incoming).catch((error: unknown) => refusal(400, `The stand-in failed: ${String(error)}`));

  const controls = {
    requests,
    answerWith(next: Answer) {
      answer = next;
    },
    /** The questions about an unknown control. They are not among `requests`, and `answerWith` never sees them. */
    secondLooks,
    /** For example `() => "harmless"`, `() => "pay"` or `() => RawReply.json({}, 500)`. Until then it says "unsure". */
    onSecondLook(next: Answer) {
      answerSecondLook = next;
    },
  };
  return { reply, controls };
}

/** The stand-in as a server on loopback. */
export async function startStandInModel(options: StandInOptions = {}) {
  const { reply, controls } = createStandIn(options);
  const server = createServer((incoming, response) => {
    const { method = "GET", url = "", headers } = incoming;
    if (options.cors ?? true) {
      const asked = headers["access-control-request-headers"];
      response.setHeader("access-control-allow-origin", "*");
      if (asked) response.setHeader("access-control-allow-headers", asked);
    }
    const aborted = new Promise<void>((resolve) => {
      response.on("close", () => {
        if (!response.writableEnded) resolve();
      });
    });
    void reply({ method, url, headers, aborted, json: () => json(incoming) }).then((raw) =>
      send(raw, response),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    ...controls,
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

/** The stand-in behind a `fetch` of its own. It opens no socket, so it works in simulated time. */
export function createStandInModel(baseUrl: string, options: StandInOptions = {}) {
  const { reply, controls } = createStandIn(options);

  async function fetch(url: URL, { method = "GET", headers, body, signal }: RequestInit) {
    signal?.throwIfAborted();
    const aborted = new Promise<void>((resolve) => signal?.addEventListener("abort", () => resolve()));
    const raw = await Promise.race([
      aborted,
      reply({
        method,
        url: url.pathname + url.search,
        headers: Object.fromEntries(new Headers(headers)),
        aborted,
        json: () => Promise.resolve(JSON.parse(body as string)),
      }),
    ]);
    if (!raw) throw signal?.reason;
    return toResponse(raw, signal);
  }

  return { ...controls, baseUrl, fetch, close: () => Promise.resolve() };
}

export function isFinalCheck({ system }: StandInRequest) {
  return system.startsWith("You check whether a task");
}

/**
 * A script of action objects answers the final check too: it is met where the script would finish as completed.
 * Text goes out as it is, so that a test can say anything there.
 */
function asFinding(reply: Reply): Reply {
  if (typeof reply === "string" || !("action" in reply)) return reply;
  const { outcome, summary = "There is more to do." } = reply as { outcome?: string; summary?: string };
  if (outcome === "completed") return "met";
  return `${outcome === "unknown" ? "cannot tell" : "not met"}: ${summary}`;
}

function checkHeaders(protocol: ProtocolName, headers: IncomingHttpHeaders, options: StandInOptions) {
  const { apiKey, keyHeader = protocol === "anthropic" ? "x-api-key" : undefined } = options;
  const given = String(headers[keyHeader ?? "authorization"] ?? "");
  if (apiKey !== undefined && given !== (keyHeader ? apiKey : `Bearer ${apiKey}`)) {
    // Some providers echo the key, so this does too.
    return refusal(401, `Incorrect API key provided: ${given.replace("Bearer ", "")}`);
  }
  if (protocol !== "anthropic") return undefined;
  const missing = ["anthropic-version", "anthropic-dangerous-direct-browser-access"].find(
    (name) => !headers[name],
  );
  return missing ? refusal(400, `${missing}: header is required`) : undefined;
}

function wrap(reply: Reply, { protocol, body }: StandInRequest) {
  if (reply instanceof RawReply) return reply;
  const { saying } = reply instanceof ModelReply ? reply : new ModelReply(reply);
  if (!body.stream) return RawReply.json(formats[protocol].whole(saying));
  // Chat Completions counts the tokens of a stream only on request.
  const counted = (saying.counted ?? true) && (protocol !== "chat" || "stream_options" in body);
  return RawReply.events(formats[protocol].events({ ...saying, counted }));
}

function refusal(status: number, message: string) {
  return RawReply.json({ error: { message } }, status);
}
