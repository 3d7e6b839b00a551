import { androidIdCommand, parseAndroidId, propertyCommand } from "../android/properties.ts";
import type { Shell } from "./shell.ts";

export interface Identified {
  /** The same for one phone over any route, and across replugs and reboots. */
  identity: string;
  model: string;
}

/** Asks the phone itself: an adb server changes the model's spelling, and a bridge has no serial. */
export async function readIdentity(
  shell: Shell,
  adbSerial: string,
  signal: AbortSignal,
): Promise<Identified> {
  const property = async (name: string): Promise<string> =>
    (await shell.text(propertyCommand(name), signal)).trim();
  const [model, serial, androidId] = await Promise.all([
    property("ro.product.model"),
    property("ro.serialno"),
    shell.text(androidIdCommand, signal).then(parseAndroidId),
  ]);
  const ownPart = [model, serial, androidId ?? ""].map(encodeURIComponent).join("/");
  // Copies of one emulator agree in all of that, and differ only in their ports.
  return { model, identity: /^emulator-\d+$/.test(adbSerial) ? `${ownPart}#${adbSerial}` : ownPart };
}

/** What the copies of one emulator have in common. Any other phone's identity stays as it is. */
export function withoutPort(identity: string): string {
  return identity.replace(/#.*/, "");
}

/** An emulator that is reached by its address could be any of its copies. */
export function mayBeSamePhone(a: string, b: string): boolean {
  return a === b || a.startsWith(`${b}#`) || b.startsWith(`${a}#`);
}
