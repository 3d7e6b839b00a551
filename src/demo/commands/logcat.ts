import { type Command, print } from "../shell/process.ts";
import type { CrashLine } from "../system/app-errors.ts";
import type { Phone } from "../system/phone.ts";
import { parseOptions } from "./options.ts";

const formats = new Map<string, (line: CrashLine) => string>([
  ["brief", ({ pid, text }) => `E/AndroidRuntime(${column(pid)}): ${text}`],
  ["raw", ({ text }) => text],
  [
    "threadtime",
    ({ time, pid, text }) => `${stamp(time)} ${column(pid)} ${column(pid)} E AndroidRuntime: ${text}`,
  ],
]);

/** Only the crash buffer has anything in it, and it can be dumped but not followed. */
export function logcat({ appErrors, profile }: Phone): Command {
  return ({ args, stdout, stderr }) => {
    const { flags, values, unknown } = parseOptions(args, "b:cdt:v:");
    if (unknown) return print(stderr, `logcat: Unknown option '-${unknown}'.`, 1);
    const formatName = values.get("v")?.at(-1) ?? (profile.current.apiLevel >= 24 ? "threadtime" : "brief");
    const format = formats.get(formatName);
    if (!format) return print(stderr, `logcat: Invalid -v '${formatName}'.`, 1);
    const count = values.get("t")?.at(-1);
    if (count !== undefined && !/^[1-9]\d*$/.test(count))
      return print(stderr, `logcat: Invalid -t '${count}'.`, 1);
    const selected = (values.get("b") ?? ["crash"]).some((names) => /\b(crash|all|default)\b/.test(names));
    if (flags.has("c")) {
      if (selected) appErrors.crashLog.length = 0;
      return Promise.resolve(0);
    }
    if (!flags.has("d") && count === undefined)
      return print(stderr, "logcat: the demo phone needs -d or -t", 1);
    const lines = selected ? appErrors.crashLog.slice(-Number(count ?? Infinity)).map(format) : [];
    return print(stdout, lines.length > 0 ? ["--------- beginning of crash", ...lines] : []);
  };
}

function column(pid: number): string {
  return String(pid).padStart(5);
}

/** logcat prints the time in the phone's time zone, with no year. */
function stamp(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(5, -1).replace("T", " ");
}
