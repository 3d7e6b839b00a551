import { sleep } from "../io/waiting.ts";
import { type Command, print } from "../shell/process.ts";
import { injectionDenied, type InputDispatcher } from "../input/input-dispatcher.ts";
import { isInKeyMap, keyCodes, metaCtrl, metaShift, parseKeyCode } from "../input/keys.ts";
import type { Phone } from "../system/phone.ts";
import type { Point } from "../views/geometry.ts";
import { printException } from "./java-error.ts";

const sources = ["touchscreen", "touchpad", "keyboard", "mouse", "dpad"];
const subcommands = ["tap", "swipe", "text", "keyevent"];
const defaultSwipeMs = 300;
const swipeStepMs = 8;

export function input({ input: dispatcher, profile }: Phone): Command {
  return async (process) => {
    const rest = [...process.args];
    if (sources.includes(rest[0] ?? "")) rest.shift();
    const displayId = rest[0] === "-d" ? Number(rest.splice(0, 2)[1]) : 0;
    const [subcommand = "", ...args] = rest;
    const { apiLevel, injectDenied } = profile.current;
    const known = subcommands.includes(subcommand) || (subcommand === "keycombination" && apiLevel >= 31);
    if (!known) return print(process.stdout, `Unknown command: ${subcommand}`);
    if (injectDenied) return printException(process, subcommand, `SecurityException: ${injectionDenied}`);
    // Nothing on another display takes input.
    if (displayId > 0) return 0;
    const invalid = (): Promise<number> =>
      printException(
        process,
        subcommand,
        `IllegalArgumentException: Invalid arguments for command: ${subcommand}`,
      );
    const [x = NaN, y = NaN, endX = NaN, endY = NaN, duration = defaultSwipeMs] = args.map(Number);

    switch (subcommand) {
      case "tap":
        if (Number.isNaN(x + y)) return invalid();
        dispatcher.touch("input", "down", { x, y });
        dispatcher.touch("input", "up", { x, y });
        return 0;
      case "swipe":
        if (Number.isNaN(x + y + endX + endY + duration)) return invalid();
        await swipe(dispatcher, { x, y }, { x: endX, y: endY }, duration, process.signal);
        return 0;
      case "text": {
        // Only the first argument counts, and "%s" is a space with no way to escape it.
        const text = args[0]?.replaceAll("%s", " ");
        if (text === undefined) return invalid();
        if (!text.split("").every(isInKeyMap)) {
          return printException(
            process,
            subcommand,
            "NullPointerException: Attempt to get length of null array",
          );
        }
        dispatcher.type("input", text);
        return 0;
      }
      case "keyevent":
        if (args.length === 0) return invalid();
        for (const keyCode of args.filter((arg) => !arg.startsWith("--")).map(parseKeyCode)) {
          dispatcher.key("input", "down", keyCode);
          dispatcher.key("input", "up", keyCode);
        }
        return 0;
      default: {
        if (args.length < 2) return invalid();
        const held = args.map(parseKeyCode);
        const metaState =
          (held.includes(keyCodes.CTRL_LEFT) ? metaCtrl : 0) |
          (held.includes(keyCodes.SHIFT_LEFT) ? metaShift : 0);
        for (const keyCode of held) dispatcher.key("input", "down", keyCode, metaState);
        for (const keyCode of held) dispatcher.key("input", "up", keyCode, metaState);
        return 0;
      }
    }
  };
}

/** Blocks for the whole duration, as the real command does. */
async function swipe(
  dispatcher: InputDispatcher,
  from: Point,
  to: Point,
  durationMs: number,
  signal: AbortSignal,
): Promise<void> {
  const start = performance.now();
  dispatcher.touch("input", "down", from);
  try {
    for (let share = 0; share < 1;) {
      await sleep(swipeStepMs, signal);
      share = Math.min(1, (performance.now() - start) / (durationMs < 0 ? defaultSwipeMs : durationMs));
      const between = (a: number, b: number): number => Math.round(a + (b - a) * share);
      dispatcher.touch("input", "move", { x: between(from.x, to.x), y: between(from.y, to.y) });
    }
    dispatcher.touch("input", "up", to);
  } finally {
    dispatcher.cancelTouch();
  }
}
