import { expect, test } from "vitest";
import type { PersonInput } from "../../core/device.ts";
import { createError } from "../../core/messages/errors.ts";
import { inputQueue, type Delivery } from "./input-queue.ts";

const text = (value: string): PersonInput => ({ type: "text", text: value });
const backspace: PersonInput = { type: "key", key: "delete" };
const at = { x: 1, y: 1, within: { width: 9, height: 9 } };

/** Sends all at once, and gives what the phone got. Its first answer is `first`. */
async function delivered(inputs: PersonInput[], first: Delivery = { ok: true, value: undefined }) {
  const got: PersonInput[] = [];
  inputs.forEach(
    inputQueue((input) => Promise.resolve(got.push(input) === 1 ? first : { ok: true, value: undefined })),
  );
  await new Promise((resolve) => setTimeout(resolve));
  return got;
}

test("typing that piles up is merged in order, and plain text is kept apart", async () => {
  const inputs = [...Array.from("abcдаd", text), backspace, backspace, text("e")];
  expect(await delivered(inputs)).toEqual([
    ...["a", "bc", "да", "d"].map(text),
    { ...backspace, times: 2 },
    text("e"),
  ]);
});

test("after refused text, the Enter that waited is dropped, and a finger still comes up", async () => {
  const refusal = { ok: false, error: createError("input.unicode").toJSON() } as const;
  const inputs: PersonInput[] = [text("é"), { type: "key", key: "enter" }, { type: "up", at }];
  expect(await delivered(inputs, refusal)).toEqual([inputs[0], inputs[2]]);
});

test("a paste right after a cut pastes what was cut", async () => {
  const inputs: PersonInput[] = [
    { type: "copy", cuts: true },
    { type: "text", text: "older", isPasted: true },
  ];
  expect((await delivered(inputs, { ok: true, value: "cut" }))[1]).toMatchObject({ text: "cut" });
});
