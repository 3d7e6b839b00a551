import * as v from "valibot";
import { expect, onTestFinished } from "vitest";
import { startStandInModel } from "../../../e2e/support/stand-in-model.ts";
import { CodedError } from "../../core/messages/errors.ts";
import { endpointSchema, type Endpoint } from "../../core/records/profile.ts";
import type { Usage } from "../../core/records/usage.ts";
import { ask, type ModelIo } from "../client/ask.ts";
import type { Prompt, Words } from "../protocols/protocol.ts";

export const apiKey = "sk-test-0123456789";
export const prompt = {
  system: "Operate a phone.",
  text: "Tap it.",
  imageUrl: "data:image/jpeg;base64,/9j/",
};

/** Asks without waiting between tries, and records all that `ask` reports. */
export function client(settings: Partial<Endpoint>) {
  // A name of its own, because a server's refusal of a field is remembered and ports are reused.
  const endpoint = v.parse(endpointSchema, { model: crypto.randomUUID(), apiKey, ...settings });
  const seen = { progress: [] as Words[], usages: [] as Usage[], waits: [] as number[] };
  const io: ModelIo = {
    fetch,
    signal: new AbortController().signal,
    onProgress: (words) => seen.progress.push(words),
    onUsage: (usage) => seen.usages.push(usage),
    sleep: (ms) => Promise.resolve(void seen.waits.push(ms)),
  };
  const run = (changes: Partial<ModelIo> = {}, asked: Prompt = prompt) =>
    ask(endpoint, asked, { ...io, ...changes });
  return { endpoint, io, run, ...seen };
}

/** A stand-in for the length of one test, and a client of it. */
export async function wire(
  settings: Partial<Endpoint>,
  options: Parameters<typeof startStandInModel>[0] = { apiKey },
) {
  const model = await startStandInModel(options);
  onTestFinished(() => model.close());
  model.answerWith(() => "Done.");
  return { model, ...client({ baseUrl: model.baseUrl, ...settings }) };
}

/** The error that the work ends in, which must not hold a key. */
export async function errorOf(work: Promise<unknown>) {
  const error = await work.catch((error: unknown) => error);
  expect(error).toBeInstanceOf(CodedError);
  expect(JSON.stringify([error, Object.entries(error as CodedError)])).not.toContain("sk-test");
  return (error as CodedError).toJSON();
}
