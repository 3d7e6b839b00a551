import { type Bytes, join, littleEndian } from "../io/bytes.ts";
import { type Command, print } from "../shell/process.ts";
import { openOutput } from "../shell/redirect.ts";
import type { Phone } from "../system/phone.ts";
import { paintCover, physicalDisplays } from "../system/physical-displays.ts";
import { createCanvas } from "../views/text.ts";
import type { Canvas } from "../views/widget.ts";
import { parseOptions } from "./options.ts";

const rgba8888 = 1;
const srgb = 1;
const severalDisplaysWarning = [
  "[Warning] Multiple displays were found, but no display id was specified! Defaulting to the first display found, however this default is not guaranteed to be consistent across captures. A display id should be specified.",
  "A display ID can be specified with the [-d display-id] option.",
  'See "dumpsys SurfaceFlinger --display-id" for valid display IDs.',
];

export function screencap(phone: Phone): Command {
  return async (process) => {
    const { flags, values, operands, unknown } = parseOptions(process.args, "pd:");
    if (unknown) return print(process.stderr, "usage: screencap [-hp] [-d display-id] [FILENAME]", 1);
    const displays = physicalDisplays(phone);
    const wanted = values.get("d")?.at(-1);
    if (wanted === undefined && displays.length > 1) await print(process.stderr, severalDisplaysWarning);
    const display = displays.find(({ physicalId }) => wanted === undefined || wanted === physicalId);
    if (!display) return print(process.stderr, "Failed to take screenshot. Status: -2", 1);
    const [path] = operands;
    const output = path ? openOutput(path, process, phone.files) : process.stdout;
    if (phone.profile.current.screencapFails) return 1;
    const canvas = createCanvas(display.size.width, display.size.height);
    if (display.isCover) paintCover(canvas, phone);
    else phone.display.paint(canvas);
    const asPng = flags.has("p") || path?.endsWith(".png");
    await output.write(asPng ? await encodePng(canvas) : encodeRaw(canvas, phone.profile.current.apiLevel));
    return 0;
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
