import { expect, test } from "vitest";
import { createError } from "../../core/messages/errors.ts";
import { Pauses } from "./pauses.ts";

test.each(["script", "person"] as const)("a pause by a %s keeps the reason that paused the run", (by) => {
  const pauses = new Pauses();
  const reason = createError("model.none");
  pauses.begin("script", reason);
  pauses.begin(by);
  expect(pauses.current).toEqual({ by, reason });
});

test.each([
  ["script", "phone"],
  ["phone", "script"],
] as const)("a pause by the %s and then by the %s does not end when the phone is back", (...order) => {
  const pauses = new Pauses();
  for (const by of order) pauses.begin(by, by === "phone" ? createError("phone.awaited") : null);
  expect(pauses.current).toEqual({ by: "script", reason: null });
});
