import { sleep, whenAborted } from "../io/waiting.ts";
import { print, type Process } from "../shell/process.ts";
import type { Clip } from "../system/clipboard.ts";
import type { Phone } from "../system/phone.ts";
import { readRequests, sendFrame } from "./requests.ts";

/** Imitates Tapline's clipboard helper. The clip that it holds is gone when it exits. */
export async function runClipboardHelper(phone: Phone, process: Process): Promise<number> {
  const { clipboardHelper: fault, clipboardHelperStartMs } = phone.profile.current;
  await sleep(clipboardHelperStartMs, process.signal);
  if (fault === "aborts") return print(process.stderr, "Aborted", 134);
  if (fault === "silent") return whenAborted(process.signal).then(() => 137);

  const kill = new AbortController();
  phone.clipboardHelpers.add(kill);
  const signal = AbortSignal.any([process.signal, kill.signal]);
  try {
    return await Promise.race([serve(phone, process), whenAborted(signal).then(() => 137)]);
  } finally {
    phone.clipboardHelpers.delete(kill);
  }
}

async function serve({ clipboard, keyguard, profile }: Phone, process: Process): Promise<number> {
  let held: Clip | null = null;

  function save(ours: string[]): string {
    const { clip } = clipboard;
    if (!clip || keyguard.locked) return "empty";
    if (clip.uri?.startsWith("content:")) return "file";
    if (ours.some((text) => text === clip.text)) return "ours";
    held = clip;
    return "saved";
  }

  function restore(): string {
    if (!held) return "none";
    clipboard.shellWrites.push(held.text ?? "");
    clipboard.set(held);
    held = null;
    return "restored";
  }

  await sendFrame(process, "ready", "0", "");
  for await (const [id, verb, ...ours] of readRequests(process)) {
    if (profile.current.clipboardHelper === "hangs") return whenAborted(process.signal).then(() => 137);
    const fails = profile.current.clipboardHelper === "errors";
    await sendFrame(process, fails ? "error" : verb === "restore" ? restore() : save(ours), id, "");
  }
  return 0;
}
