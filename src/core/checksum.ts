/** 32-bit FNV-1a. It tells texts apart, but is not secure against deliberate collisions. */
export function checksum(text: string): number {
  const bytes = new TextEncoder().encode(text);
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 16777619) >>> 0, 2166136261);
}
