import { sleep, whenAborted } from "../io/waiting.ts";
import { print, type Process } from "../shell/process.ts";
import { accessibilityWindows } from "../system/accessibility.ts";
import type { Phone } from "../system/phone.ts";
import { childrenOf } from "../views/hierarchy.ts";
import type { Box } from "../views/layout.ts";
import { readerHierarchy } from "../views/reader-hierarchy.ts";
import { readRequests, sendFrame } from "./requests.ts";
import { miuiNoise } from "./uiautomator.ts";

const noRootWaitMs = 500;
const noRoot =
  "com.callstack.agentdevice.snapshothelper.AccessibilityCaptureStabilizer$IncompleteCaptureException: no root";

type SendFrame = (kind: string, id: string, text: string) => Promise<void>;

/** Imitates Tapline's resident tree reader. It holds the phone's one UiAutomation connection until it exits. */
export async function runTreeReader(phone: Phone, process: Process): Promise<number> {
  const { automation, profile } = phone;
  const { treeReader: fault, treeReaderStartMs, apiLevel, dump } = profile.current;
  await sleep(treeReaderStartMs, process.signal);
  if (fault === "aborts") return print(process.stderr, "Aborted", 134);
  if (fault === "silent") return whenAborted(process.signal).then(() => 137);
  const refusal =
    apiLevel < 24 || fault === "fatal"
      ? "java.lang.NoSuchMethodError: No virtual method connect(I)V in class Landroid/app/UiAutomation;"
      : (dump === "killed" || automation.dumps > 0 || phone.treeReaders.size > 0) &&
        "java.lang.IllegalStateException: UiAutomationService already registered!";
  if (refusal) return sendFrame(process, "fatal", "0", refusal).then(() => 1);

  const kill = new AbortController();
  phone.treeReaders.add(kill);
  const signal = AbortSignal.any([process.signal, kill.signal]);
  const send = frameSender(process);
  // A write fails once the client has gone.
  const reportToast = (): void => void send("toast", "0", phone.toasts.shown ?? "").catch(() => undefined);
  const stopListening = phone.toasts.changed.listen(reportToast);
  try {
    return await Promise.race([
      serve(phone, { ...process, signal }, send),
      whenAborted(signal).then(() => 137),
    ]);
  } finally {
    stopListening();
    phone.treeReaders.delete(kill);
  }
}

async function serve(phone: Phone, process: Process, send: SendFrame): Promise<number> {
  const { automation, profile } = phone;
  await send("ready", "0", "");
  for await (const [id, ...words] of readRequests(process)) {
    if (words.length > 0) {
      const [kind, text] = writeField(phone, words);
      await send(kind, id, text);
      continue;
    }
    automation.reads++;
    const { treeReader: fault, treeReadMs, dump } = profile.current;
    if (dump === "noisy") await print(process.stdout, miuiNoise);
    if (fault === "hangs") return whenAborted(process.signal).then(() => 137);
    // The tree is taken in the middle of the read, so it is already a little old when it arrives.
    await sleep(treeReadMs / 2, process.signal);
    const { windows, context } = accessibilityWindows(phone);
    const isEmpty = dump === "nullRoot" || fault === "errors" || !phone.display.awake;
    const listed = windows.filter(({ type }) => fault !== "systemOnly" || type !== "app");
    const xml = isEmpty ? "" : readerHierarchy(listed, context);
    await sleep(isEmpty ? noRootWaitMs : treeReadMs / 2, process.signal);
    if (fault === "dies") {
      await process.stdout.write(`tapline-tree tree ${xml.length} ${id}\n${xml.slice(0, 100)}`);
      return print(process.stderr, "Killed", 137);
    }
    if (isEmpty) await send("error", id, noRoot);
    else if (fault === "disagrees") await send("tree", id, xml.replaceAll(' clickable="true"', ""));
    else await send(fault === "cut" ? "cut" : "tree", id, xml);
  }
  return 0;
}

/** Android's action replaces a field's whole text, so the reader adds only to what it wrote there itself. */
function writeField(
  phone: Phone,
  [mode, lastWritten = "", text = ""]: string[],
): [kind: string, text: string] {
  const { inputMethod, profile, display } = phone;
  const field = inputMethod.focused;
  const holdsField = (box: Box): boolean => box.widget.field === field || childrenOf(box).some(holdsField);
  if (!field || !holdsField(accessibilityWindows(phone).active.root)) return ["unfocused", ""];
  if (mode !== "replace" && profile.current.apiLevel < 26) return ["refused", ""];
  const adds = mode !== "replace" && field.selectedText !== field.text;
  const isAtEnd = field.selection[0] === field.text.length;
  if (adds && (field.password || !isAtEnd || !lastWritten.startsWith(field.text))) return ["refused", ""];
  const whole = (adds ? field.text : "") + text;
  field.selectAll();
  field.insert(whole);
  inputMethod.restart();
  display.changed.notify();
  return ["written", field.password ? "" : whole];
}

/** A toast may come at any moment, so each frame waits until the one before it is whole. */
function frameSender(process: Process): SendFrame {
  let last = Promise.resolve();
  return (...frame) => (last = last.then(() => sendFrame(process, ...frame)));
}
