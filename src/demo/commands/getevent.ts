import { whenAborted } from "../io/waiting.ts";
import { type Command, print, type Process } from "../shell/process.ts";
import type { Phone } from "../system/phone.ts";
import { parseOptions } from "./options.ts";

interface InputDevice {
  path: string;
  name: string;
  keys: string[];
  axes: [name: string, max: number][];
}

type KernelEvent = [type: string, code: string, value: number | "DOWN" | "UP"];

const sensorPath = "/dev/input/event4";
const panelPath = "/dev/input/event2";
const sensorIntervalMs = 200;
const report: KernelEvent = ["EV_SYN", "SYN_REPORT", 0];

/** `getevent -lp` describes the input devices, and `getevent -l[t]` follows them until it is killed. */
export function getevent(phone: Phone): Command {
  return async (process) => {
    const { flags, operands, unknown } = parseOptions(process.args, "lpqt");
    if (unknown || !flags.has("l"))
      return print(process.stderr, "Usage: getevent -l [-t] [-p] [-q] [device]", 1);
    const [only] = operands;
    const asked = inputDevices(phone).filter(({ path }) => only === undefined || path === only);
    if (asked.length === 0)
      return print(process.stderr, `could not open ${only ?? ""}, No such file or directory`, 1);
    const devices = asked.filter(({ path }) => path !== panelPath || !phone.profile.current.panelDenied);
    // It goes on with the devices that it could open.
    if (devices.length < asked.length && !flags.has("q"))
      await print(process.stderr, `could not open ${panelPath}, Permission denied`);
    if (devices.length === 0) return 1;
    const listing = devices.flatMap((device, index) => [
      `add device ${index + 1}: ${device.path}`,
      `  name:     "${device.name}"`,
      ...(flags.has("p") ? capabilities(device) : []),
    ]);
    if (flags.has("p")) return print(process.stdout, listing);
    if (only === undefined && !flags.has("q")) {
      await print(process.stdout, listing);
      await print(process.stderr, "could not get driver version for /dev/input/mice, Not a typewriter");
    }
    const paths = devices.map(({ path }) => path);
    await follow(phone, process, { paths, named: only === undefined, timed: flags.has("t") });
    return process.signal.aborted ? 0 : print(process.stderr, "could not get evdev event, No such device", 1);
  };
}

async function follow(
  phone: Phone,
  { stdout, signal }: Process,
  { paths, named, timed }: { paths: string[]; named: boolean; timed: boolean },
): Promise<void> {
  const { touchPanel } = phone;
  const emit = (path: string, events: KernelEvent[]): void => {
    if (!paths.includes(path)) return;
    const time = timed ? `[${(performance.now() / 1000).toFixed(6).padStart(15)}] ` : "";
    const prefix = named ? `${time}${path}: ` : time;
    void print(
      stdout,
      [...events, report].map((event) => prefix + describeEvent(event)),
    );
  };
  let readings = 0;
  const sensorTimer = setInterval(
    () => emit(sensorPath, [["EV_ABS", "ABS_X", 500 + (readings++ % 7)]]),
    sensorIntervalMs,
  );
  const stopListening = touchPanel.touched.listen(() => {
    const { trackingId, x, y } = touchPanel.contact;
    emit(panelPath, [
      ["EV_ABS", "ABS_MT_TRACKING_ID", trackingId],
      ["EV_KEY", "BTN_TOUCH", "DOWN"],
      ["EV_ABS", "ABS_MT_POSITION_X", x],
      ["EV_ABS", "ABS_MT_POSITION_Y", y],
    ]);
    emit(panelPath, [
      ["EV_ABS", "ABS_MT_TRACKING_ID", 0xffff_ffff],
      ["EV_KEY", "BTN_TOUCH", "UP"],
    ]);
  });
  const watching = Number(paths.includes(panelPath));
  touchPanel.watchers += watching;
  await waitForExit(phone, signal);
  touchPanel.watchers -= watching;
  clearInterval(sensorTimer);
  stopListening();
}

async function waitForExit({ profile }: Phone, signal: AbortSignal): Promise<void> {
  const killed = whenAborted(signal);
  while (!signal.aborted && !profile.consumeFault("geteventExits"))
    await Promise.race([profile.changed.next(), killed]);
}

function describeEvent([type, code, value]: KernelEvent): string {
  const shown = typeof value === "number" ? value.toString(16).padStart(8, "0") : value;
  return `${type.padEnd(12)} ${code.padEnd(20)} ${shown.padEnd(20)}`;
}

function inputDevices({ touchPanel: { range } }: Phone): InputDevice[] {
  return [
    { path: sensorPath, name: "accelerometer", keys: [], axes: [["ABS_X", 1023]] },
    {
      path: panelPath,
      name: "demo_ts",
      keys: ["BTN_TOUCH"],
      axes: [
        ["ABS_MT_SLOT", 9],
        ["ABS_MT_POSITION_X", range.width],
        ["ABS_MT_POSITION_Y", range.height],
        ["ABS_MT_TRACKING_ID", 65535],
      ],
    },
    { path: "/dev/input/event0", name: "gpio-keys", keys: ["KEY_VOLUMEUP", "KEY_POWER"], axes: [] },
  ];
}

function capabilities({ path, keys, axes }: InputDevice): string[] {
  return [
    "  events:",
    ...(keys.length > 0 ? [`    KEY (0001): ${keys.map((key) => key.padEnd(21)).join(" ")}`] : []),
    ...axes.map(([name, max], index) => {
      const lead = index === 0 ? "    ABS (0003):" : "";
      return `${lead.padEnd(16)}${name.padEnd(22)}: value 0, min 0, max ${max}, fuzz 0, flat 0, resolution 0`;
    }),
    "  input props:",
    path === panelPath ? "    INPUT_PROP_DIRECT" : "    <none>",
  ];
}
