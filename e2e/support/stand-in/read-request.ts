import type { IncomingHttpHeaders } from "node:http";
import type { ProtocolName } from "./formats.ts";

interface Part {
  type: string;
  text?: string;
  image_url?: string | { url: string };
  source?: { data: string };
}

interface Message {
  role: string;
  content: string | Part[];
}

/** A request's body as it was sent. Responses has `input` in place of `messages`. */
export interface ChatBody {
  model: string;
  stream?: boolean;
  messages: Message[];
  input?: Message[];
  instructions?: string;
  system?: string | Part[];
  [field: string]: unknown;
}

export interface StandInRequest {
  protocol: ProtocolName;
  /** The path and query. */
  url: string;
  body: ChatBody;
  headers: IncomingHttpHeaders;
  system: string;
  /** The text of all user messages. */
  text: string;
  /** The last image; empty when there is none. */
  jpeg: Buffer;
  /** Every image, in order. */
  jpegs: Buffer[];
  /** Resolves if the client hangs up before the answer is complete. */
  aborted: Promise<void>;
}

/** An HTTP request, whether it came through a socket or through a call of `fetch`. */
export interface Incoming extends Pick<StandInRequest, "url" | "headers" | "aborted"> {
  method: string;
  json: () => Promise<unknown>;
}

export async function readRequest(protocol: ProtocolName, incoming: Incoming): Promise<StandInRequest> {
  const body = (await incoming.json()) as ChatBody;
  const messages = protocol === "responses" ? body.input! : body.messages;
  const partsFrom = (speaker: string) =>
    messages.filter(({ role }) => role === speaker).flatMap(({ content }) => partsOf(content));
  const system = {
    chat: partsFrom("system"),
    responses: body.instructions ?? partsFrom("developer"),
    anthropic: body.system,
  };
  const jpegs = partsFrom("user")
    .flatMap((part) => imageIn(part) ?? [])
    .map((image) => Buffer.from(image.slice(image.indexOf(",") + 1), "base64"));
  return {
    protocol,
    url: incoming.url,
    body,
    headers: incoming.headers,
    system: textOf(partsOf(system[protocol] ?? [])),
    text: textOf(partsFrom("user")),
    jpeg: jpegs.at(-1) ?? Buffer.alloc(0),
    jpegs,
    aborted: incoming.aborted,
  };
}

function partsOf(content: string | Part[]): Part[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

function textOf(parts: Part[]) {
  return parts.flatMap(({ text }) => text ?? []).join("\n");
}

function imageIn({ image_url: image, source }: Part) {
  return typeof image === "object" ? image.url : (image ?? source?.data);
}
