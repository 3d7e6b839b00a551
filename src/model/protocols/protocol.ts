import type { Endpoint } from "../../core/profile.ts";

/** One request to a model, in the order in which it is sent. */
export interface Prompt {
  /** The same at every step, so that providers can cache it. */
  system: string;
  text: string;
  imageUrl: string;
}

/** Why the model stopped. `truncated`: it reached its token limit. */
export type Ending = "complete" | "truncated" | "refused" | "failed";

/** What one event or one whole body adds to the reply. */
export interface Piece {
  text: string;
  reasoning: string;
  ending: Ending | undefined;
}

/** How a prompt and its reply travel over HTTP. */
export interface Protocol {
  /** Follows the base URL. */
  path: string;
  /** The data of the event that closes a stream. */
  endMarker: string;
  /** Only what the provider requires: every further header can fail a CORS preflight. */
  headers(endpoint: Endpoint): Record<string, string>;
  body(endpoint: Endpoint, prompt: Prompt): object;
  /** Reads an event or a plain body; undefined if it holds no part of a reply. */
  read(message: unknown): Piece | undefined;
}
