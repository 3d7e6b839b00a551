import { withPublicAddresses } from "../core/bridge-address.ts";
import { keysOf, openDatabase } from "./schema.ts";

/**
 * Gives today's ids to the phones that the first release stored under their bridge's whole address, so that their
 * sessions resume, their batches and holds go on, and no token stays behind. It is one transaction, and runs once.
 */
export async function migrateDeviceIds(): Promise<void> {
  const database = await openDatabase(() => undefined);
  const transaction = database.transaction(
    ["preferences", "sessions", "steps", "batches", "batchRows"],
    "readwrite",
  );
  const preferences = transaction.objectStore("preferences");

  async function migrate(owners: "sessions" | "batches", parts: "steps" | "batchRows"): Promise<void> {
    for await (const owner of transaction.objectStore(owners)) {
      const { value } = owner;
      const deviceIds = "deviceIds" in value ? value.deviceIds : [value.deviceId];
      const migrated = withPublicAddresses(value, deviceIds);
      if (migrated === value) continue;
      await owner.update(migrated);
      for await (const part of transaction.objectStore(parts).iterate(keysOf(owner.key)))
        await part.update(withPublicAddresses(part.value, deviceIds));
    }
  }

  async function migrateAll(): Promise<void> {
    if (await preferences.get("deviceIdsMigrated")) return;
    await migrate("sessions", "steps");
    await migrate("batches", "batchRows");
    for (const name of ["releasedPhones", "heldPhones", "phoneIdentities"] as const) {
      const stored = (await preferences.get(name)) as string[] | Record<string, string> | undefined;
      if (stored)
        await preferences.put(
          withPublicAddresses(stored, Array.isArray(stored) ? stored : Object.keys(stored)),
          name,
        );
    }
    await preferences.put(true, "deviceIdsMigrated");
  }

  // The connection closes when its transaction has ended.
  database.close();
  await Promise.all([migrateAll(), transaction.done]);
}
