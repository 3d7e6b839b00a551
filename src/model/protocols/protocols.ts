import type { Endpoint } from "../../core/profile.ts";
import { anthropic } from "./anthropic.ts";
import { chat } from "./chat.ts";
import type { Protocol } from "./protocol.ts";
import { responses } from "./responses.ts";

export const protocols: Record<Endpoint["protocol"], Protocol> = { chat, responses, anthropic };
