import { checksum } from "../core/checksum.ts";

/** Random choices that depend only on a text, so that a seed gives the same task in any browser. */
export class SeededRandom {
  #state: number;

  constructor(seed: string) {
    this.#state = checksum(seed);
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    // A Weyl sequence through MurmurHash3's finaliser.
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return least + (((bits ^ (bits >>> 16)) >>> 0) % (most - least + 1));
  }

  flip(): boolean {
    return this.between(0, 1) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return this.deal(items)();
  }

  /** Gives a function that hands out the items in a random order, each once. */
  deal<Item>(items: readonly Item[]): () => Item {
    const left = [...items];
    return () => {
      const [item] = left.splice(this.between(0, left.length - 1), 1);
      if (item === undefined) throw new RangeError("Every item has been dealt.");
      return item;
    };
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    return items.map(this.deal(items));
  }

  /** Numbers of three digits, each once. No thousands separator can get into an answer. */
  numbers(): () => number {
    return this.deal(Array.from({ length: 880 }, (_, index) => 120 + index));
  }
}
