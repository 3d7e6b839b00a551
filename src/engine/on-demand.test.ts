import { expect, test } from "vitest";
import { onDemand } from "./on-demand.ts";

test("a file that cannot be fetched is an error that says nothing was done", async () => {
  await expect(onDemand(Promise.reject(new TypeError("Failed to fetch")))).rejects.toMatchObject({
    key: "engine.notLoaded",
    executionState: "not_executed",
  });
});
