// The usual agent loop. It runs in the engine's worker, on the same phone, USB bus and ADB client as Tapline.
import { AdbDaemonWebUsbDeviceManager } from "@yume-chan/adb-daemon-webusb";
import { createUsbBus } from "../../../src/demo/usb-bus.ts";
import { openUsbConnection } from "../../../src/phone/transport/usb.ts";

export interface Baseline {
  /** Acts until the model finishes. Gives how long the tree dump before each request took. */
  run(baseUrl: string, screen: { width: number; height: number }): Promise<number[]>;
  /** Types through a keyboard APK, with a second's sleep after each stage. Gives how long that took. */
  type(text: string): Promise<number>;
}

type Run = (line: string) => Promise<Uint8Array<ArrayBuffer>>;

const pauseMs = 1000;
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, pauseMs));
const asText = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
const base64 = (bytes: Uint8Array): string => (bytes as Uint8Array & { toBase64(): string }).toBase64();

// The engine keeps its bus to itself, so this one is joined to the phone's worker as that starts.
let bus: USB | undefined;
self.Worker = class extends Worker {
  constructor(...args: ConstructorParameters<typeof Worker>) {
    super(...args);
    bus ??= createUsbBus(this);
  }
};

/** Only one client can claim a USB phone, so Tapline must have let go of it. */
async function withPhone<Value>(work: (run: Run) => Promise<Value>): Promise<Value> {
  const [phone] = bus ? await new AdbDaemonWebUsbDeviceManager(bus).getDevices() : [];
  if (!bus || !phone) throw new Error("No demo phone has started since the baseline was loaded.");
  const connection = await openUsbConnection(bus, phone);
  try {
    const adb = await connection.authenticate(() => undefined, new AbortController().signal);
    return await work(async (line) => new Uint8Array(await adb.subprocess.noneProtocol.spawnWait([line])));
  } finally {
    await connection.release();
  }
}

async function ask(baseUrl: string, png: Uint8Array, text: string): Promise<{ x?: number; y?: number }> {
  const content = [
    { type: "text", text },
    { type: "image_url", image_url: { url: `data:image/png;base64,${base64(png)}` } },
  ];
  const response = await fetch(`${baseUrl}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ model: "stand-in", messages: [{ role: "user", content }] }),
  });
  const answer = (await response.json()) as { choices: [{ message: { content: string } }] };
  return JSON.parse(answer.choices[0].message.content) as object;
}

const baseline: Baseline = {
  run: (baseUrl, { width, height }) =>
    withPhone(async (run) => {
      const dumpsMs: number[] = [];
      for (;;) {
        const png = await run("screencap -p");
        const windows = asText(await run("dumpsys window"));
        const dumpStart = performance.now();
        const tree = asText(await run("uiautomator dump /sdcard/ui.xml >/dev/null; cat /sdcard/ui.xml"));
        dumpsMs.push(performance.now() - dumpStart);
        const { x, y } = await ask(baseUrl, png, `${/mCurrentFocus=.*/.exec(windows)?.[0]}\n${tree}`);
        if (x === undefined || y === undefined) return dumpsMs;
        await run(`input tap ${Math.round((x * (width - 1)) / 999)} ${Math.round((y * (height - 1)) / 999)}`);
        await pause();
      }
    }),

  type: (text) =>
    withPhone(async (run) => {
      const startedAt = performance.now();
      const theirs = asText(await run("settings get secure default_input_method")).trim();
      for (const line of [
        "ime set com.android.adbkeyboard/.AdbIME",
        "am broadcast -a ADB_CLEAR_TEXT",
        `am broadcast -a ADB_INPUT_B64 --es msg ${base64(new TextEncoder().encode(text))}`,
        `ime set ${theirs}`,
      ]) {
        await run(line);
        await pause();
      }
      return performance.now() - startedAt;
    }),
};

Object.assign(self, { baseline });
