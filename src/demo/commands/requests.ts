import { toBytes } from "../io/bytes.ts";
import { readLines } from "../shell/line-reader.ts";
import type { Process } from "../shell/process.ts";

/** Reads what Tapline asks of a resident program: on each line an id, and any words in a form's encoding. */
export async function* readRequests(process: Process): AsyncGenerator<[id: string, ...words: string[]]> {
  for await (const line of readLines(process, false)) {
    const [id = "", ...words] = line.split(" ").map((word) => decodeURIComponent(word.replaceAll("+", " ")));
    if (id !== "") yield [id, ...words];
  }
}

/** The pieces end inside the header and inside the body, wherever a character may lie. */
export async function sendFrame({ stdout }: Process, kind: string, id: string, text: string): Promise<void> {
  const body = toBytes(text);
  const header = `tapline-tree ${kind} ${body.length} ${id}\n`;
  const middle = body.length >> 1;
  for (const piece of [header.slice(0, 9), header.slice(9), body.subarray(0, middle), body.subarray(middle)])
    await stdout.write(piece);
}
