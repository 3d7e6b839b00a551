import type { ServerResponse } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";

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

  /** Server-sent events; a string is sent as it is, and anything else as JSON, named after its `type`. */
  static events(events: unknown[], ending: RawOptions["ending"] = "end") {
    const lines = events.map((data) => {
      if (typeof data === "string") return `data: ${data}\n\n`;
      const { type } = data as { type?: string };
      return `${type ? `event: ${type}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
    });
    return new RawReply(lines, { contentType: "text/event-stream", ending });
  }
}

export async function send({ pieces, options }: RawReply, response: ServerResponse) {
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

/** The same answer as `send` gives, as the result of a `fetch`. */
export function toResponse({ pieces, options }: RawReply, signal: AbortSignal | null | undefined) {
  const { status = 200, contentType = "application/json", headers, ending = "end" } = options;
  const unsent = [...pieces];
  const body = new ReadableStream<Uint8Array>({
    start: (stream) => signal?.addEventListener("abort", () => stream.error(signal.reason)),
    pull(stream) {
      const piece = unsent.shift();
      if (piece !== undefined) stream.enqueue(Buffer.from(piece));
      else if (ending === "end") stream.close();
      else if (ending === "drop") stream.error(new TypeError("network error"));
    },
  });
  return new Response(body, { status, headers: { "content-type": contentType, ...headers } });
}
