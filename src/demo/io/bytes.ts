export type Bytes = Uint8Array<ArrayBuffer>;

export const noBytes: Bytes = new Uint8Array(0);

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function toBytes(data: Bytes | string): Bytes {
  return typeof data === "string" ? encoder.encode(data) : data;
}

export function toText(bytes: Bytes): string {
  return decoder.decode(bytes);
}

export function join(...parts: (Bytes | string)[]): Bytes {
  const chunks = parts.map(toBytes);
  const joined = new Uint8Array(chunks.reduce((total, chunk) => total + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    joined.set(chunk, offset);
    offset += chunk.length;
  }
  return joined;
}

export function viewOf(bytes: Bytes): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Packs 32-bit words in ADB's byte order. */
export function littleEndian(...words: number[]): Bytes {
  return pack(words, true);
}

/** Packs 32-bit words in scrcpy's byte order. */
export function bigEndian(...words: number[]): Bytes {
  return pack(words, false);
}

export function toHex(bytes: Bytes): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function pack(words: number[], isLittleEndian: boolean): Bytes {
  const bytes = new Uint8Array(words.length * 4);
  const view = viewOf(bytes);
  words.forEach((word, index) => view.setUint32(index * 4, word, isLittleEndian));
  return bytes;
}
