import { column, label } from "../views/controls.ts";
import type { Frame } from "../views/frame.ts";
import type { Widget } from "../views/widget.ts";
import type { Services } from "./app.ts";

const previewMs = 4000;
const previewLength = 200;

/** From Android 13, whatever is written to the clipboard shows over the screen for a while. */
export function previewedText({ clipboard, profile, keyguard }: Services, frame: Frame): string | null {
  const until = clipboard.writtenAt + previewMs;
  if (profile.current.apiLevel < 33 || keyguard.locked || !clipboard.text || frame.now >= until) return null;
  frame.changesAt(until);
  return clipboard.text;
}

/** In black and white, to stay far from the landmarks' colours. */
export function clipboardPreview(text: string): Widget {
  const style = { size: 13, color: "#ffffff", maxLines: 4 };
  const card = label(text.slice(0, previewLength), style, {
    width: 104,
    height: 88,
    padding: 8,
    radius: 16,
    fill: "#141414",
  });
  return column([card], { align: "start", justify: "end", padding: 8 });
}
