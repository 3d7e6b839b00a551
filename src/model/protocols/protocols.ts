import type { Endpoint } from "../../core/records/profile.ts";
import { anthropic } from "./anthropic.ts";
import { chat } from "./chat.ts";
import type { Protocol } from "./protocol.ts";
import { responses } from "./responses.ts";

/** What follows the base URL. */
export const protocolPaths: Record<Endpoint["protocol"], string> = {
  chat: "/chat/completions",
  responses: "/responses",
  anthropic: "/messages",
};

export const protocols: Record<Endpoint["protocol"], Protocol> = { chat, responses, anthropic };
