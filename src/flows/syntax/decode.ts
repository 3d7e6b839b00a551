import { encodingOf } from "../../core/encoding.ts";
import { createError } from "../../core/messages/errors.ts";
import { maxFlowBytes } from "../../core/flow.ts";

export function decodeFlowFile(bytes: Uint8Array): string {
  if (bytes.length > maxFlowBytes) throw createError("flowFile.tooLarge");
  const decoder = new TextDecoder(encodingOf(bytes), { fatal: true });
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    throw createError("flowFile.binary");
  }
  if (text.includes("\0")) throw createError("flowFile.binary");
  return text;
}
