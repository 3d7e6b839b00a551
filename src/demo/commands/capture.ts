import { type Bytes, join, littleEndian } from "../io/bytes.ts";
import { FileError } from "../shell/file-system.ts";
import { type Command, print } from "../shell/process.ts";
import { openOutput } from "../shell/redirect.ts";
import type { Phone } from "../system/phone.ts";
import { Frame } from "../views/frame.ts";
import { dumpHierarchy } from "../views/hierarchy.ts";
import { createCanvas } from "../views/text.ts";
import type { Canvas } from "../views/widget.ts";
import { parseOptions } from "./options.ts";

const rgba8888 = 1;
const srgb = 1;

export function screencap(phone: Phone): Command {
  return async (process) => {
    const { flags, operands, unknown } = parseOptions(process.args, "pd:");
    if (unknown) return print(process.stderr, "usage: screencap [-hp] [-d display-id] [FILENAME]", 1);
    const [path] = operands;
    const output = path ? openOutput(path, process, phone.files) : process.stdout;
    const { width, height } = phone.windowManager.sizeInPixels;
    const canvas = createCanvas(width, height);
    phone.display.paint(canvas);
    const asPng = flags.has("p") || path?.endsWith(".png");
    await output.write(asPng ? await encodePng(canvas) : encodeRaw(canvas, phone.profile.current.apiLevel));
    return 0;
  };
}

export function uiautomator(phone: Phone): Command {
  return async (process) => {
    const [subcommand, ...args] = process.args;
    if (subcommand !== "dump") return print(process.stderr, "Usage: uiautomator <subcommand> [options]", 1);
    // Its failures go to stderr with status 0, and leave an earlier dump in place.
    if (!phone.display.awake)
      return print(process.stderr, "ERROR: null root node returned by UiTestAutomationBridge.");
    const path = args.find((arg) => !arg.startsWith("-")) ?? "/sdcard/window_dump.xml";
    const { page, dialog } = phone.windowManager.windows(new Frame());
    const xml = dumpHierarchy((dialog ?? page).root, {
      packageName: phone.activities.foreground.task.app.package,
      pixelsPerDp: phone.windowManager.pixelsPerDp,
      focused: phone.inputMethod.focused,
    });
    try {
      await openOutput(path, process, phone.files).write(xml);
    } catch (error) {
      // Android reports success even when it could not write the file.
      if (!(error instanceof FileError)) throw error;
    }
    return print(process.stdout, `UI hierchary dumped to: ${path}`); // The misspelling is Android's.
  };
}

async function encodePng({ canvas }: Canvas): Promise<Bytes> {
  const blob = await canvas.convertToBlob({ type: "image/png" });
  return new Uint8Array(await blob.arrayBuffer());
}

/** Android 9 added the colour space to the header. */
function encodeRaw(canvas: Canvas, apiLevel: number): Bytes {
  const { width, height } = canvas.canvas;
  const header = littleEndian(width, height, rgba8888, ...(apiLevel >= 28 ? [srgb] : []));
  return join(header, new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer));
}
