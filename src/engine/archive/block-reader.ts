import { Reader } from "@zip.js/zip.js/lib/zip-core-custom.js";

const blockBytes = 1024 * 1024;
/** Several pictures are read at once, and they may lie on both sides of a block's end. */
const blocksKept = 3;

/** Reads a file in large blocks. Each read of a Blob asks another process, and a ZIP needs several for every picture. */
export class BlockReader extends Reader<Blob> {
  readonly #file: Blob;
  readonly #blocks = new Map<number, Promise<ArrayBuffer>>();

  constructor(file: Blob) {
    super(file);
    this.#file = file;
    this.size = file.size;
  }

  override async readUint8Array(offset: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
    const index = Math.floor(offset / blockBytes);
    const start = offset - index * blockBytes;
    if (start + length > blockBytes)
      return new Uint8Array(await this.#file.slice(offset, offset + length).arrayBuffer());
    return new Uint8Array((await this.#block(index)).slice(start, start + length));
  }

  #block(index: number): Promise<ArrayBuffer> {
    const block =
      this.#blocks.get(index) ?? this.#file.slice(index * blockBytes, (index + 1) * blockBytes).arrayBuffer();
    this.#blocks.set(index, block);
    for (const old of [...this.#blocks.keys()].slice(0, -blocksKept)) this.#blocks.delete(old);
    return block;
  }
}
