import { loaded } from "../../core/loaded.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import { chat } from "./chat.ts";
import type { Protocol } from "./protocol.ts";

/** What follows the base URL. */
export const protocolPaths: Record<Endpoint["protocol"], string> = {
  chat: "/chat/completions",
  responses: "/responses",
  anthropic: "/messages",
};

/** Only the default one is loaded from the start. */
export async function loadProtocol(name: Endpoint["protocol"]): Promise<Protocol> {
  switch (name) {
    case "chat":
      return chat;
    case "responses":
      return (await loaded(import("./responses.ts"))).responses;
    case "anthropic":
      return (await loaded(import("./anthropic.ts"))).anthropic;
  }
}
