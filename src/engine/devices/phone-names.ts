/** Keeps the names of listed phones apart: "Pixel 8", "Pixel 8 (2)". One phone's leaving renames no other. */
export class PhoneNames {
  readonly #taken = new Map<string, { wanted: string; name: string }>();

  take(deviceId: string, wanted: string): string {
    const held = this.#taken.get(deviceId);
    if (held?.wanted === wanted) return held.name;
    this.release(deviceId);
    const others = new Set(Array.from(this.#taken.values(), ({ name }) => name.toLowerCase()));
    let name = wanted;
    for (let number = 2; others.has(name.toLowerCase()); number++) name = `${wanted} (${number})`;
    this.#taken.set(deviceId, { wanted, name });
    return name;
  }

  release(deviceId: string): void {
    this.#taken.delete(deviceId);
  }
}
