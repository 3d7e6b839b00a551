import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, test } from "vitest";
import { Store } from "../../store/store.ts";
import { Holds } from "./holds.ts";
import { PhoneRecords } from "../devices/phone-records.ts";
import { Locks } from "../locks.ts";

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));

const server = "adb_server:ws://127.0.0.1:5038/#";

async function holdsOver(identities: Record<string, string>) {
  const store = new Store();
  for (const [id, identity] of Object.entries(identities))
    await new PhoneRecords(store, new Locks(undefined)).noteIdentity(id, identity);
  return new Holds(store);
}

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

test("a hold follows its phone to another route at once, and spares the server's other phones", async () => {
  const holds = await holdsOver({
    "usb:A": "Pixel/A/1",
    [`${server}A`]: "Pixel/A/1",
    [`${server}B`]: "Pixel/B/2",
  });
  void holds.set("usb:A", true);
  await expect(holds.refuseIfHeld(`${server}A`)).rejects.toMatchObject({ key: "phone.held" });
  await expect(holds.refuseIfHeld(`${server}B`)).resolves.toBeUndefined();
  await holds.set(`${server}A`, false);
  expect(await holds.list()).toEqual([]);
});

test("a hold stays with its phone when another answers at the old address", async () => {
  await (await holdsOver({ "bridge:ws://127.0.0.1:1/": "Pixel/A/1" })).set("bridge:ws://127.0.0.1:1/", true);
  const holds = await holdsOver({ "bridge:ws://127.0.0.1:1/": "Pixel/B/2", "usb:A": "Pixel/A/1" });
  expect(await holds.list()).toEqual(["usb:A"]);
});

test("a held emulator is held by its address too, but its copy is not", async () => {
  const holds = await holdsOver({
    [`${server}emulator-5554`]: "sdk/E/1#emulator-5554",
    [`${server}emulator-5556`]: "sdk/E/1#emulator-5556",
    [`${server}127.0.0.1:5555`]: "sdk/E/1",
  });
  await holds.set(`${server}emulator-5554`, true);
  expect(await holds.list()).toEqual([`${server}emulator-5554`, `${server}127.0.0.1:5555`]);
});

test("a hold that the person lifts in another tab is lifted in this one", async () => {
  const holds = await holdsOver({ "usb:A": "Pixel/A/1" });
  await holds.set("usb:A", true);
  await new Holds(new Store()).set("usb:A", false);
  await expect(holds.refuseIfHeld("usb:A")).resolves.toBeUndefined();
});
