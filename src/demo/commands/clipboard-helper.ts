import { sleep, whenAborted } from "../io/waiting.ts";
import { print, type Process } from "../shell/process.ts";
import type { Clip } from "../system/clipboard.ts";
import type { Phone } from "../system/phone.ts";
import { readRequests, sendFrame } from "./requests.ts";

const pasteGraceMs = 1500;

/** Imitates Tapline's clipboard helper. The clip that it holds is gone when it is killed. */
export async function runClipboardHelper(phone: Phone, process: Process): Promise<number> {
  const { clipboardHelper: fault, clipboardHelperStartMs } = phone.profile.current;
  await sleep(clipboardHelperStartMs, process.signal);
  if (fault === "aborts") return print(process.stderr, "Aborted", 134);
  if (fault === "silent") return whenAborted(process.signal).then(() => 137);

  const kill = new AbortController();
  phone.clipboardHelpers.add(kill);
  const signal = AbortSignal.any([process.signal, kill.signal]);
  try {
    return await Promise.race([serve(phone, { ...process, signal }), whenAborted(signal).then(() => 137)]);
  } finally {
    phone.clipboardHelpers.delete(kill);
  }
}

async function serve({ clipboard, keyguard, profile }: Phone, process: Process): Promise<number> {
  let held: Clip | null = null;
  let onExit: { restores: boolean; ours: string[] } = { restores: false, ours: [] };

  function save(ours: string[]): string {
    const { clip } = clipboard;
    if (!clip || keyguard.locked) return "empty";
    if (clip.uri?.startsWith("content:")) return "file";
    if (ours.some((text) => text === clip.text)) return "ours";
    held = clip;
    return "saved";
  }

  function set(clip: Clip): void {
    clipboard.shellWrites.push(clip.text ?? "");
    clipboard.set(clip);
  }

  function answer(verb: string, ours: string[]): string {
    if (verb.endsWith("-on-exit")) {
      onExit = { restores: verb === "restore-on-exit", ours };
      return "noted";
    }
    if (verb !== "restore") return save(ours);
    if (!held) return "none";
    set(held);
    held = null;
    return "restored";
  }

  async function putBack(): Promise<void> {
    if (onExit.ours.length === 0) return;
    await sleep(pasteGraceMs, process.signal);
    if (save(onExit.ours) === "ours") set(onExit.restores && held ? held : { text: "" });
  }

  await sendFrame(process, "ready", "0", "");
  for await (const [id, verb = "", ...ours] of readRequests(process)) {
    if (profile.current.clipboardHelper === "hangs") return whenAborted(process.signal).then(() => 137);
    const fails = profile.current.clipboardHelper === "errors";
    await sendFrame(process, fails ? "error" : answer(verb, ours), id, "");
  }
  await putBack();
  return 0;
}
