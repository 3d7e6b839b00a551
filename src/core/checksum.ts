/** 32-bit FNV-1a. It tells texts apart, and is no proof against someone who chooses them. */
export function checksum(text: string): number {
  const bytes = new TextEncoder().encode(text);
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 16777619) >>> 0, 2166136261);
}
