import { createParser, type EventSourceMessage, type ParseError } from "eventsource-parser";
import { createError, type CodedError } from "../../core/messages/errors.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import { oneLine } from "../../core/messages/template.ts";
import type { BodyFields } from "../../core/request-defaults.ts";
import { parseJson } from "../../core/json-value.ts";
import type { Counts, Piece, Protocol, Words } from "../protocols/protocol.ts";
import { protocols } from "../protocols/protocols.ts";
import { redact, redactReply } from "./redact.ts";
import { endsInLoop } from "./repetition.ts";
import { diagnose } from "./server-causes.ts";
import { errorIn, findError } from "./server-error.ts";

const maxReplyBytes = 2_000_000;
const maxRefusalLength = 10_000;

export interface Reply extends Words {
  /** The model reached its token limit. */
  truncated: boolean;
  /** It ended normally, and the server gave all of it as reasoning. */
  isAllReasoning?: boolean;
}

/** A server that waits for the end of thinking, from a model that writes none, takes the answer for reasoning. */
export function answerOf({ text, reasoning, isAllReasoning }: Reply): string {
  return isAllReasoning ? reasoning : text;
}

const encoder = new TextEncoder();

/**
 * Turns the body of a successful response into the model's reply. The body's own shape tells a stream
 * from plain JSON, because servers mislabel both.
 */
export class ReplyReader {
  readonly #endpoint: Endpoint;
  readonly #protocol: Protocol;
  readonly #request: BodyFields;
  readonly #events = createParser({
    onEvent: (event) => this.#readEvent(event),
    onError: (error) => this.#readStrayLine(error),
  });
  /** What came since the last event. In a plain answer, that is the whole body. */
  #unread = "";
  #unreadBytes = 0;
  #replyBytes = 0;
  #isStream = false;
  #closed = false;
  #ending: "complete" | "truncated" | undefined;
  #text = "";
  #reasoning = "";
  #refusal = "";
  readonly counts: Counts = { input: 0, cached: 0, cacheWrite: 0, output: 0 };

  constructor(endpoint: Endpoint, request: BodyFields) {
    this.#endpoint = endpoint;
    this.#protocol = protocols[endpoint.protocol];
    this.#request = request;
  }

  get words(): Words {
    return {
      text: redactReply(this.#text, this.#endpoint),
      reasoning: redactReply(this.#reasoning, this.#endpoint),
    };
  }

  /** The size of the reply text so far. */
  get bytes(): number {
    return this.#replyBytes;
  }

  /** Whether the end marker has arrived, so there is no need to wait for the connection to close. */
  get closed(): boolean {
    return this.#closed;
  }

  feed(chunk: string): void {
    this.#unread += chunk;
    this.#unreadBytes += encoder.encode(chunk).length;
    this.#events.feed(chunk);
    if (this.#unreadBytes > maxReplyBytes) throw createError("model.tooLarge");
    const goesOn = !this.#closed && !this.#ending;
    if (goesOn && (endsInLoop(this.#text) || endsInLoop(this.#reasoning))) throw createError("model.looping");
  }

  finish(): Reply {
    // Some servers leave out the blank line after their last event.
    this.#events.feed("\n\n");
    if (!this.#isStream) this.#readPlainBody();
    if (this.#refusal) throw this.#refusalError();
    if (this.#isStream && !this.#closed && !this.#ending) throw createError("model.cutOff");
    const isMisfiled =
      this.#protocol.mayAnswerInReasoning && this.#ending === "complete" && !this.#text.trim();
    return {
      ...this.words,
      truncated: this.#ending === "truncated" || this.#reachedLimit(),
      ...(isMisfiled && { isAllReasoning: true }),
    };
  }

  #reachedLimit(): boolean {
    const field = this.#protocol.silentLimitField;
    const limit = field && this.#request[field];
    return typeof limit === "number" && limit > 0 && this.counts.output >= limit;
  }

  #readEvent({ event, data }: EventSourceMessage): void {
    this.#isStream = true;
    this.#unread = "";
    this.#unreadBytes = 0;
    if (event === "error") throw diagnose(errorIn(data), this.#endpoint);
    if (data.trim() === this.#protocol.endMarker) this.#closed = true;
    if (this.#closed || event === "ping" || !data.trim()) return;
    const message = parseJson(data);
    // To skip a damaged event would leave a hole in the reply, such as a missing digit.
    if (message === undefined) throw createError("model.cutOff");
    this.#readMessage(message);
  }

  /** Some servers break the event format to report an error in mid-stream. */
  #readStrayLine({ field, value = "", line = "" }: ParseError): void {
    if (field === "error") throw diagnose(errorIn(value), this.#endpoint);
    if (this.#isStream) this.#throwIfError(parseJson(line));
  }

  #readPlainBody(): void {
    const body = parseJson(this.#unread);
    // It began as JSON, or as a stream's keep-alive comment.
    if (body === undefined && /^\s*[{:]/.test(this.#unread)) throw createError("model.cutOff");
    if (!this.#readMessage(body))
      throw createError("model.notAnApi", { origin: new URL(this.#endpoint.baseUrl).origin });
  }

  #readMessage(message: unknown): boolean {
    const piece = this.#protocol.read(message);
    // A reply that ends in an error is paid for too.
    if (piece?.counts) this.#count(piece.counts);
    this.#throwIfError(message);
    if (piece) this.#add(piece);
    return piece !== undefined;
  }

  #throwIfError(message: unknown): void {
    const error = findError(message);
    if (error) throw diagnose(error, this.#endpoint);
  }

  /** Counts are running totals, and a later event may leave some out. */
  #count(latest: Counts): void {
    for (const kind of ["input", "cached", "cacheWrite", "output"] as const) {
      this.counts[kind] = Math.max(this.counts[kind], latest[kind]);
    }
  }

  #add({
    text = "",
    reasoning = "",
    refusal = "",
    refusalCategory,
    recap,
    ending,
    last = false,
  }: Piece): void {
    this.#refusal = (this.#refusal + refusal || (recap?.refusal ?? "")).slice(0, maxRefusalLength);
    this.#append(text, reasoning);
    if (recap) this.#append(this.#text ? "" : recap.text, this.#reasoning ? "" : recap.reasoning);
    if (ending === "refused") throw this.#refusalError(refusalCategory);
    if (ending === "failed") throw createError("model.cutOff");
    if (ending === "contextFull")
      throw createError("model.context", { detail: "it filled up during the reply" });
    this.#ending ??= ending;
    this.#closed ||= last;
  }

  #refusalError(category = ""): CodedError {
    const said = [category, this.#refusal].filter(Boolean).join(": ");
    const detail = oneLine(redact(said, this.#endpoint), 300).replace(/\.$/, "");
    if (!detail) return createError("model.refused");
    // The cause is then in Tapline's prompt, so to reword the task cannot help.
    return createError(category === "reasoning_extraction" ? "model.refusedPrompt" : "model.refusedBecause", {
      detail,
    });
  }

  #append(text: string, reasoning: string): void {
    // Only the text counts, because the events around it are about fifty times as large.
    this.#replyBytes += encoder.encode(text + reasoning).length;
    if (this.#replyBytes > maxReplyBytes) throw createError("model.tooLarge");
    this.#text += text;
    this.#reasoning += reasoning;
  }
}
