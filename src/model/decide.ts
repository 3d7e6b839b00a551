import { fault } from "../core/errors.ts";
import type { Endpoint } from "../core/profile.ts";
import { shorten } from "../core/template.ts";
import { ask, type ModelIo } from "./ask.ts";
import { spaceOf } from "./coordinates.ts";
import type { Decision } from "./dialects/dialect.ts";
import { dialects } from "./dialects/dialects.ts";
import { cleanEndpoint } from "./endpoint.ts";
import { redact } from "./redact.ts";
import type { Situation } from "./situation.ts";
import { UnusableReply } from "./unusable-reply.ts";

export type { Decision, Situation };

const attempts = 3;

/** Asks the model for the next action. Throws a Fault, or the signal's reason. */
export async function decide(endpoint: Endpoint, situation: Situation, io: ModelIo): Promise<Decision> {
  const clean = cleanEndpoint(endpoint);
  const dialect = dialects[clean.dialect];
  const space = spaceOf(clean, situation.screen.image);
  const prompt = dialect.prompt(situation, space);
  let correction = "";
  for (let attempt = 1; ; attempt++) {
    const reply = await ask(clean, { ...prompt, text: prompt.text + correction }, io);
    try {
      if (reply.truncated) throw new UnusableReply("It was cut off at the token limit.");
      return dialect.parse(reply.text, space);
    } catch (error) {
      if (!(error instanceof UnusableReply)) throw error;
      const reason = shorten(redact(error.message, clean), 400);
      if (attempt === attempts) throw fault("model.unusable", { attempts, reason });
      correction = describeRefusal(reply.text, reason);
    }
  }
}

function describeRefusal(reply: string, reason: string): string {
  const quoted = reply.trim() ? `\nYour reply was:\n${shorten(reply.trim(), 1000)}` : "";
  return `\n\nYour last reply could not be used, and nothing was done. ${reason}${quoted}\nAnswer again, briefly.`;
}
