/** Just enough of llama.cpp's GGUF format, version 3, to write a model of 32-bit floats. */

export interface Tensor {
  name: string;
  shape: number[];
  values: Float32Array;
}

/** A metadata value: the number of its type, and its bytes. */
export interface Value {
  type: number;
  bytes: Buffer;
}

const alignment = 32;
const floatTensor = 0;

const u32 = (number: number) => Buffer.from(Uint32Array.of(number).buffer);
const u64 = (number: number) => Buffer.from(BigUint64Array.of(BigInt(number)).buffer);
const counted = (text: string) => Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]);
const padded = (bytes: Buffer) => Buffer.concat([bytes], Math.ceil(bytes.length / alignment) * alignment);

export const uint = (number: number): Value => ({ type: 4, bytes: u32(number) });
export const int = (number: number): Value => ({ type: 5, bytes: Buffer.from(Int32Array.of(number).buffer) });
export const float = (number: number): Value => ({
  type: 6,
  bytes: Buffer.from(Float32Array.of(number).buffer),
});
export const string = (text: string): Value => ({ type: 8, bytes: counted(text) });
export const list = (items: Value[]): Value => ({
  type: 9,
  bytes: Buffer.concat([u32(items[0]!.type), u64(items.length), ...items.map(({ bytes }) => bytes)]),
});

export function encodeGguf(metadata: Record<string, Value>, tensors: Tensor[]) {
  const entries = Object.entries(metadata);
  const head: Buffer[] = [Buffer.from("GGUF"), u32(3), u64(tensors.length), u64(entries.length)];
  for (const [key, { type, bytes }] of entries) head.push(counted(key), u32(type), bytes);
  const data: Buffer[] = [];
  let offset = 0;
  for (const { name, shape, values } of tensors) {
    head.push(counted(name), u32(shape.length), ...shape.map(u64), u32(floatTensor), u64(offset));
    const bytes = padded(Buffer.from(values.buffer));
    data.push(bytes);
    offset += bytes.length;
  }
  return Buffer.concat([padded(Buffer.concat(head)), ...data]);
}
