import { encodingOf } from "../../core/encoding.ts";
import { createError } from "../../core/messages/errors.ts";

/** These are the signatures of a ZIP file (.xlsx, .ods, .numbers) and of a compound file (.xls). */
const workbookSignatures = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/**
 * Reads UTF-8, or UTF-16 with a BOM. An older encoding is refused, because a wrong guess would type the wrong
 * letters.
 */
export function decode(bytes: Uint8Array): string {
  const startsWith = (signature: number[]): boolean => signature.every((byte, at) => bytes[at] === byte);
  if (workbookSignatures.some(startsWith)) throw createError("table.workbook");
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const damage = text.search(/[\0\uFFFD]/);
  if (damage >= 0)
    throw createError("table.encoding", { line: text.slice(0, damage).split(/\r\n?|\n/).length });
  return text;
}
