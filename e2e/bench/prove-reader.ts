import type { Profile } from "../../src/demo/profile.ts";
import type { Script } from "../support/script.ts";

/** Has the doctor prove the tree reader against a dump. Throws unless the phone then reads as its profile means it to. */
export async function proveReader(
  script: Script,
  deviceId: string,
  { treeReader }: Partial<Profile>,
): Promise<void> {
  const [check] = (await script.call("doctor", { deviceId, only: ["tree"] })).checks;
  const expected = treeReader === "fatal" ? "tree.dumped" : "tree.readable";
  if (check?.messageKey !== expected)
    throw new Error(`The doctor should say ${expected}, but said: ${JSON.stringify(check)}`);
}
