import { createError } from "../core/messages/errors.ts";
import { linesOf, type Command } from "./command.ts";

/** `displayId` is a physical id, from `parseMainDisplayId` or `parsePhysicalDisplays`. */
export function screencapCommand(displayId: string | null): Command {
  return {
    argv: ["screencap", "-p", ...(displayId === null ? [] : ["-d", displayId])],
    maxBytes: 16 * 1024 * 1024,
  };
}

const pngSignature = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const lastChunkType = 0x49454e44; // "IEND"
/** A chunk's length, type and checksum. */
const chunkOverhead = 12;
const maxWarningBytes = 16 * 1024;

/** Without shell v2, warnings (such as the one about several displays) arrive in front of the image. */
export function extractPng(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const start = bytes
    .subarray(0, maxWarningBytes)
    .findIndex((_, at) => pngSignature.every((byte, offset) => bytes[at + offset] === byte));
  if (start === -1) throw createError("screencap.failed");

  // Browsers decode half a PNG without complaint, so follow its chunks to the last one.
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let at = start + pngSignature.length;
  while (at + chunkOverhead <= bytes.length) {
    if (view.getUint32(at + 4) === lastChunkType) return bytes.subarray(start, at + chunkOverhead);
    at += chunkOverhead + view.getUint32(at);
  }
  throw createError("screencap.truncated");
}

export const physicalDisplaysCommand: Command = { argv: ["dumpsys", "SurfaceFlinger", "--display-id"] };

/** The ids have 64 bits, more than a number holds. Recent versions list virtual displays too. */
export function parsePhysicalDisplays(text: string): string[] {
  return linesOf(text).flatMap((line) => /^Display (\d{1,20}) \(HWC display/.exec(line)?.[1] ?? []);
}

export const viewportsCommand: Command = { argv: ["dumpsys", "display"], filter: "DisplayViewport" };

/** The panel that shows logical display 0. On a foldable it changes with the hinge. */
export function parseMainDisplayId(text: string): string | null {
  const viewports = text
    .split("DisplayViewport{")
    .slice(1)
    .filter((viewport) => /\bdisplayId=0\b/.test(viewport) && !viewport.includes("valid=false"));
  // `isActive` is missing on Android 10, and false for every panel while the screen is off.
  const main = viewports.find((viewport) => viewport.includes("isActive=true")) ?? viewports[0];
  return /\buniqueId='local:(\d{1,20})'/.exec(main ?? "")?.[1] ?? null;
}
