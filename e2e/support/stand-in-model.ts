import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import { decode } from "jpeg-js";

type Part = { type: "text"; text: string } | { type: "image_url"; image_url: { url: string } };

export interface ChatBody {
  model: string;
  stream?: boolean;
  messages: { role: string; content: string | Part[] }[];
}

export interface StandInRequest {
  /** The path and query. */
  url: string;
  body: ChatBody;
  headers: IncomingHttpHeaders;
  /** The text of all user messages. */
  text: string;
  /** The last image; empty when there is none. */
  jpeg: Buffer;
  /** Resolves if the client hangs up before the answer is complete. */
  aborted: Promise<void>;
}

interface RawOptions {
  status?: number;
  contentType?: string;
  headers?: Record<string, string>;
  /** After the body: end the response, break the connection, or leave it open. */
  ending?: "end" | "drop" | "hang";
}

/** An HTTP answer as given, for what a well-behaved model never sends. A list is written piece by piece. */
export class RawReply {
  readonly pieces: (string | Uint8Array)[];
  readonly options: RawOptions;

  constructor(body: string | (string | Uint8Array)[], options: RawOptions = {}) {
    this.pieces = typeof body === "string" ? [body] : body;
    this.options = options;
  }

  static json(body: unknown, status = 200) {
    return new RawReply(JSON.stringify(body), { status });
  }

  /** Server-sent events; a string is sent as it is, and anything else as JSON. */
  static events(events: unknown[], ending: RawOptions["ending"] = "end") {
    const lines = events.map((data) => `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`);
    return new RawReply(lines, { contentType: "text/event-stream", ending });
  }
}

/** The model's text, an object to write as JSON text, or a raw answer. */
export type Reply = string | object;

export type StandInModel = Awaited<ReturnType<typeof startStandInModel>>;

/** One event of a Chat Completions stream. */
export function chatChunk(delta: object, finishReason: string | null = null) {
  return { object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason: finishReason }] };
}

/** A Chat Completions server on loopback that says what the test tells it to. */
export async function startStandInModel({ apiKey, cors = true }: { apiKey?: string; cors?: boolean } = {}) {
  const requests: StandInRequest[] = [];
  let answer: (request: StandInRequest) => Reply | Promise<Reply> = () =>
    refusal(500, "The stand-in was given no answer");

  async function route(incoming: IncomingMessage, response: ServerResponse) {
    if (incoming.method === "OPTIONS") return new RawReply("", { status: 204 });
    if (incoming.method !== "POST" || incoming.url?.split("?")[0] !== "/v1/chat/completions") {
      return refusal(404, "Unknown path");
    }
    const { authorization = "" } = incoming.headers;
    if (apiKey !== undefined && authorization !== `Bearer ${apiKey}`) {
      // Some providers echo the key, so this does too.
      return refusal(401, `Incorrect API key provided: ${authorization.replace("Bearer ", "")}`);
    }
    const request = await readRequest(incoming, response);
    requests.push(request);
    const reply = await answer(request);
    if (reply instanceof RawReply) return reply;
    return streamOf(typeof reply === "string" ? reply : JSON.stringify(reply));
  }

  const server = createServer((incoming, response) => {
    if (cors) {
      response.setHeader("access-control-allow-origin", "*");
      response.setHeader("access-control-allow-headers", "authorization, content-type");
    }
    void route(incoming, response)
      .catch((error: unknown) => refusal(500, `The stand-in failed: ${String(error)}`))
      .then((reply) => send(reply, response));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    answerWith(next: typeof answer) {
      answer = next;
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function refusal(status: number, message: string) {
  return RawReply.json({ error: { message } }, status);
}

function streamOf(text: string) {
  const deltas = (text.match(/.{1,12}/gsu) ?? []).map((content) => chatChunk({ content }));
  return RawReply.events([chatChunk({ role: "assistant" }), ...deltas, chatChunk({}, "stop"), "[DONE]"]);
}

async function readRequest(incoming: IncomingMessage, response: ServerResponse): Promise<StandInRequest> {
  const aborted = new Promise<void>((resolve) => {
    response.on("close", () => {
      if (!response.writableEnded) resolve();
    });
  });
  const body = (await json(incoming)) as ChatBody;
  const parts = body.messages
    .filter(({ role }) => role === "user")
    .flatMap(({ content }): Part[] =>
      typeof content === "string" ? [{ type: "text", text: content }] : content,
    );
  const dataUrl = parts.findLast((part) => part.type === "image_url")?.image_url.url ?? "";
  return {
    url: incoming.url ?? "",
    body,
    headers: incoming.headers,
    text: parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n"),
    jpeg: Buffer.from(dataUrl.slice(dataUrl.indexOf(",") + 1), "base64"),
    aborted,
  };
}

async function send({ pieces, options }: RawReply, response: ServerResponse) {
  const { status = 200, contentType = "application/json", headers, ending = "end" } = options;
  response.writeHead(status, { "content-type": contentType, ...headers }).flushHeaders();
  for (const piece of pieces) {
    if (response.destroyed) return;
    response.write(piece);
    // Without a turn of the event loop between them, the pieces would leave as one packet.
    await nextTurn();
  }
  if (ending === "end") response.end();
  if (ending === "drop") response.socket?.end();
}

/** The distance in RGB that JPEG on top of H.264 stays within on a flat area. */
const colourTolerance = 40;
/** A patch must hold a square of this side. Strokes of text and specks do not. */
const solidSide = 7;

/** The centre, from 0 to 999, of the largest solid patch of a colour such as "#1a73e8". */
export function findColour(jpeg: Buffer, hex: string): { x: number; y: number } | undefined {
  const { width, height, data } = decode(jpeg, { useTArray: true });
  const [red = 0, green = 0, blue = 0] = Buffer.from(hex.replace("#", ""), "hex");

  // For each pixel, the side of the largest matching square that has it as its bottom right corner.
  const sides = new Uint16Array(width * height);
  const solid = new Set<number>();
  for (let at = width; at < sides.length; at++) {
    const distance = Math.hypot(data[at * 4]! - red, data[at * 4 + 1]! - green, data[at * 4 + 2]! - blue);
    if (at % width === 0 || distance > colourTolerance) continue;
    sides[at] = 1 + Math.min(sides[at - 1]!, sides[at - width]!, sides[at - width - 1]!);
    if (sides[at]! >= solidSide) solid.add(at);
  }

  let largest: number[] = [];
  for (const seed of solid) {
    solid.delete(seed);
    const patch = [seed];
    for (const at of patch) {
      for (const next of [at - 1, at + 1, at - width, at + width]) if (solid.delete(next)) patch.push(next);
    }
    if (patch.length > largest.length) largest = patch;
  }
  if (largest.length === 0) return undefined;

  // The middle of the extent, so that a label inside the patch does not pull the centre aside.
  const middle = (places: number[], size: number) => {
    const [first, last] = [places.reduce((a, b) => Math.min(a, b)), places.reduce((a, b) => Math.max(a, b))];
    return Math.round((999 * (first + last - (solidSide - 1))) / 2 / (size - 1));
  };
  const columns = largest.map((at) => at % width);
  const rows = largest.map((at) => Math.floor(at / width));
  return { x: middle(columns, width), y: middle(rows, height) };
}
