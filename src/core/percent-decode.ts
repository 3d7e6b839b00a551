/** To any depth. One bad escape must not hide the rest, as it would with `decodeURIComponent`. */
export function percentDecode(text: string): string {
  for (let current = text; ;) {
    const decoded = current.replace(/(?:%[\da-f]{2})+/gi, (run) =>
      new TextDecoder().decode(Uint8Array.from(run.slice(1).split("%"), (hex) => parseInt(hex, 16))),
    );
    if (decoded === current) return current;
    current = decoded;
  }
}
