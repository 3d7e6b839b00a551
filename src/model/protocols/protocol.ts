export interface Turn {
  role: "user" | "assistant";
  text: string;
  /** In a user's turn: the screenshot that the next turn answered, as a data URL. */
  imageUrl?: string;
}

/** One request to a model, in the order in which it is sent. */
export interface Prompt {
  /** The same at every step, so that providers can cache it. */
  system: string;
  /** The turns before the last, for models that were trained on a conversation. */
  earlier?: Turn[];
  text: string;
  /** How many leading characters of `text` stay the same from step to step of a task. */
  stableLength?: number;
  /** A data URL. Absent for text-only models. */
  imageUrl?: string;
  /** In place of that, one picture for each of several phones. */
  images?: { caption: string; url: string }[];
  /** For models that were trained with the picture before the text. */
  imageFirst?: boolean;
  /** The model's last reply to this question could not be used. */
  isRetry?: boolean;
}

/** How a protocol writes the parts of a turn. */
export interface PartWriter<Part> {
  text: (text: string) => Part;
  image: (url: string) => Part;
  /** Text with a cache breakpoint after it. Absent where the server needs none. */
  cachedText?: ((text: string) => Part) | undefined;
}

/** The parts of a user's turn, in a protocol's own form. */
export function partsOf<Part>(prompt: Omit<Prompt, "system">, write: PartWriter<Part>): Part[] {
  const { text, stableLength = 0, imageUrl, images = [], imageFirst } = prompt;
  const pictures = [
    ...(imageUrl ? [write.image(imageUrl)] : []),
    ...images.flatMap(({ caption, url }) => [write.text(caption), write.image(url)]),
  ];
  // Nothing after a new picture can be read from the cache.
  if (imageFirst) return [...pictures, write.text(text)];
  const [stable, rest] = [text.slice(0, stableLength), text.slice(stableLength)];
  if (!write.cachedText || !stable.trim()) return [write.text(text), ...pictures];
  // An empty part is refused.
  return [write.cachedText(stable), ...(rest.trim() ? [write.text(rest)] : []), ...pictures];
}

/** An earlier turn as a message. Its content is a plain string unless it has a picture. */
export function messageOf<Part>(
  { role, ...content }: Turn,
  write: PartWriter<Part>,
): { role: "user"; content: string | Part[] } | { role: "assistant"; content: string } {
  return content.imageUrl
    ? { role: "user", content: partsOf(content, write) }
    : { role, content: content.text };
}

/** Why the model stopped. `truncated`: it reached its token limit. */
export type Ending = "complete" | "truncated" | "contextFull" | "refused" | "failed";

export interface Words {
  text: string;
  reasoning: string;
}

/** A server's running totals, in the sense of `Tokens`. Zero stands for no count. */
export interface Counts {
  input: number;
  cached: number;
  cacheWrite: number;
  output: number;
}

/** What one event or one whole body adds to the reply. */
export interface Piece extends Partial<Words> {
  /** The whole reply, repeated at the end. It supplies anything that was not streamed. */
  recap?: Words & { refusal: string };
  counts?: Counts | undefined;
  ending?: Ending | undefined;
  /** Some or all of the words in which the model or its provider declines. */
  refusal?: string;
  /** The provider's name for the kind of request that it declined. */
  refusalCategory?: string;
  /** Nothing follows it in the stream. */
  last?: boolean;
}

/** How a prompt and its reply travel over HTTP. */
export interface Protocol {
  /** The data of the event that closes a stream, where that is not JSON. */
  endMarker?: string;
  /** Only what the provider requires: every further header can fail a CORS preflight. */
  requiredHeaders?: Record<string, string>;
  keyHeaders(apiKey: string): Record<string, string>;
  /** With `hasBreakpoints`, the request tells OpenAI to cache only up to the parts that are marked. */
  body(model: string, prompt: Prompt, hasBreakpoints: boolean): object;
  /** Fields of the body that are worth asking for, but that some servers refuse. */
  optionalFields?: Record<string, unknown>;
  /** Its reasoning is the model's own output, not a summary, and some servers put the answer there too. */
  mayAnswerInReasoning?: boolean;
  /** The body's token limit, where some servers call a reply that it cut short complete. */
  silentLimitField?: string;
  /** Reads an event or a plain body; undefined if it is no part of a reply. */
  read(message: unknown): Piece | undefined;
}
