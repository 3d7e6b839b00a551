import { createError } from "../../core/messages/errors.ts";
import { maxFlowBytes } from "../../core/flow.ts";

const encodingsByMark: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

export function decodeFlowFile(bytes: Uint8Array): string {
  if (bytes.length > maxFlowBytes) throw createError("flowFile.tooLarge");
  const decoder = new TextDecoder(encodingsByMark[bytes.subarray(0, 2).join()] ?? "utf-8", { fatal: true });
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    throw createError("flowFile.binary");
  }
  if (text.includes("\0")) throw createError("flowFile.binary");
  return text;
}
