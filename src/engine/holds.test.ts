import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { Store } from "../store/store.ts";
import { Holds } from "./holds.ts";

test("a held bridge stays held under another spelling of its address, and no other phone is", async () => {
  await new Holds(new Store()).set("bridge:ws://127.0.0.1:5556/", true);
  const holds = new Holds(new Store());
  await expect(holds.refuseIfHeld("bridge:ws://localhost:5556/?again")).rejects.toMatchObject({
    key: "phone.held",
  });
  await expect(holds.refuseIfHeld("bridge:ws://127.0.0.1:5557/")).resolves.toBeUndefined();
  await holds.set("bridge:ws://localhost:5556/", false);
  expect(await holds.list()).toEqual([]);
});
