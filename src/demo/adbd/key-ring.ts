import { type Bytes, toHex, toText, viewOf } from "../io/bytes.ts";

export interface PublicKey {
  modulus: bigint;
  exponent: bigint;
}

const modulusBytes = 256;
/** ADB signs the token as though it were a SHA-1 digest, so PKCS #1 puts this DigestInfo before it. */
const sha1DigestInfo = "3021300906052b0e03021a05000414";

/**
 * Reads "BASE64 user@host". Android's key format is little-endian: the modulus length in words,
 * a Montgomery constant, the modulus, a second Montgomery constant, and the exponent.
 */
export function parsePublicKey(payload: Bytes): PublicKey | undefined {
  const [base64 = ""] = toText(payload).split(/[ \0]/);
  if (!/^[A-Za-z0-9+/]{699}=$/.test(base64)) return undefined;
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const view = viewOf(bytes);
  const modulus = toBigInt(bytes.slice(8, 8 + modulusBytes).reverse());
  if (view.getUint32(0, true) !== modulusBytes / 4 || modulus === 0n) return undefined;
  return { modulus, exponent: BigInt(view.getUint32(8 + 2 * modulusBytes, true)) };
}

/** Holds the keys of the computers that the user has allowed. */
export class KeyRing {
  #keys: PublicKey[] = [];

  get size(): number {
    return this.#keys.length;
  }

  remember(key: PublicKey): void {
    this.#keys = [...this.#keys.filter(({ modulus }) => modulus !== key.modulus), key];
  }

  forgetAll(): void {
    this.#keys = [];
  }

  verifies(token: Bytes, signature: Bytes): boolean {
    if (signature.length !== modulusBytes) return false;
    const ending = `00${sha1DigestInfo}${toHex(token)}`;
    const padded = BigInt(`0x0001${ending.padStart(2 * (modulusBytes - 2), "f")}`);
    return this.#keys.some((key) => power(toBigInt(signature), key) === padded);
  }
}

function toBigInt(bytes: Bytes): bigint {
  return BigInt(`0x${toHex(bytes)}`);
}

function power(base: bigint, { exponent, modulus }: PublicKey): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = (result * result * (bit === "1" ? base : 1n)) % modulus;
  }
  return result;
}
