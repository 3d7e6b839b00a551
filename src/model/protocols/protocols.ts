import type { Endpoint } from "../../core/profile.ts";
import { chat } from "./chat.ts";
import type { Protocol } from "./protocol.ts";

export const protocols: Record<Endpoint["protocol"], Protocol> = { chat };
