/** One request to a model, in the order in which it is sent. */
export interface Prompt {
  /** The same at every step, so that providers can cache it. */
  system: string;
  /** The turns before the last, for models that were trained on a conversation. */
  earlier?: { role: "user" | "assistant"; text: string }[];
  text: string;
  /** How many leading characters of `text` stay the same from step to step of a task. */
  stableLength?: number;
  /** A data URL. Absent for text-only models. */
  imageUrl?: string;
  /** In place of that, one picture for each of several phones. */
  images?: { caption: string; url: string }[];
}

/** The parts of the last turn, in a protocol's own form. */
export function lastTurn<Part>(
  { text, imageUrl, images = [] }: Omit<Prompt, "system">,
  asText: (text: string) => Part,
  asImage: (url: string) => Part,
): Part[] {
  const captioned = images.flatMap(({ caption, url }) => [asText(caption), asImage(url)]);
  return [asText(text), ...(imageUrl ? [asImage(imageUrl)] : []), ...captioned];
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
  output: number;
}

/** What one event or one whole body adds to the reply. */
export interface Piece extends Partial<Words> {
  /** The whole reply, repeated at the end. It supplies anything that was not streamed. */
  recap?: Words;
  counts?: Counts | undefined;
  ending?: Ending | undefined;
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
  body(model: string, prompt: Prompt): object;
  /** A field of the body that is worth asking for, but that some servers refuse. */
  optionalField?: string;
  /** The body's token limit, where some servers call a reply that it cut short complete. */
  silentLimitField?: string;
  /** Reads an event or a plain body; undefined if it is no part of a reply. */
  read(message: unknown): Piece | undefined;
}
