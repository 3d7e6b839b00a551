import type { ScrcpyDeviceMessageParser } from "@yume-chan/scrcpy";
import { abortable, deferred, withDeadline } from "../../core/async/abort.ts";
import { Emitter } from "../../core/async/emitter.ts";
import { createError } from "../../core/messages/errors.ts";

type MessageStream = Parameters<ScrcpyDeviceMessageParser["parse"]>[1];

export type CopyKey = keyof typeof copyKeys;

/** A message holds 256 KiB, with its header. */
export const maxClipboardBytes = 2 ** 18 - 14;

const copyKeys = { copy: 1, cut: 2 };
const toPhone = { getClipboard: 8, setClipboard: 9 };
const fromPhone = { clipboard: 0, acknowledgement: 1 };
/** The answer queues behind any keys that the server has still to inject. */
const answerTimeoutMs = 30_000;
/** A read gets no answer at all from a clip without text, and no acknowledgement. */
const silenceMs = 1500;

/** The phone's clipboard. ya-webadb's own support needs autosync, with which the server never answers a read. */
export class ScrcpyClipboard implements ScrcpyDeviceMessageParser {
  readonly id = Object.values(fromPhone);
  readonly #write: (bytes: Uint8Array) => Promise<void>;
  readonly #texts = new Emitter<string>();
  readonly #acknowledgements = new Emitter<bigint>();
  readonly #closed = new AbortController();
  #sequence = 0n;

  constructor(write: (bytes: Uint8Array) => Promise<void>) {
    this.#write = write;
  }

  /** Sets the text, and gives the text that it replaced. The server first presses `copyKey`, and waits for the app. */
  async exchange(
    text: string,
    paste: boolean,
    signal: AbortSignal,
    copyKey?: CopyKey,
  ): Promise<string | null> {
    // An empty clipboard sends no reply. The server answers in order, so the acknowledgement settles that.
    let previous: string | null = null;
    const stopListening = this.#texts.on((reply) => (previous = reply));
    const sequence = ++this.#sequence;
    const acknowledged = deferred();
    const stopWaiting = this.#acknowledgements.on((each) => {
      if (each === sequence) acknowledged.resolve();
    });
    try {
      const either = AbortSignal.any([signal, this.#closed.signal]);
      const timedOut = (): Error => createError("input.clipboard");
      await withDeadline(answerTimeoutMs, timedOut, either, async () => {
        await this.#write(getClipboardMessage(copyKey));
        await this.#write(setClipboardMessage(text, paste, sequence));
        await acknowledged.promise;
      });
      return previous;
    } finally {
      stopListening();
      stopWaiting();
    }
  }

  /** Gives the text and changes nothing, or null after a silence. The server first presses `copyKey`, and waits for the app. */
  async read(signal: AbortSignal, copyKey?: CopyKey): Promise<string | null> {
    const reply = deferred<string | null>();
    const stopListening = this.#texts.on(reply.resolve);
    const timer = setTimeout(() => reply.resolve(null), silenceMs);
    try {
      await this.#write(getClipboardMessage(copyKey));
      return await abortable(reply.promise, AbortSignal.any([signal, this.#closed.signal]));
    } finally {
      clearTimeout(timer);
      stopListening();
    }
  }

  async parse(id: number, stream: MessageStream): Promise<undefined> {
    const read = async (length: number): Promise<DataView> => {
      const { buffer, byteOffset } = await stream.readExactly(length);
      return new DataView(buffer, byteOffset, length);
    };
    if (id === fromPhone.acknowledgement) {
      this.#acknowledgements.emit((await read(8)).getBigUint64(0));
      return;
    }
    const length = (await read(4)).getUint32(0);
    this.#texts.emit(
      length === 0 ? "" : new TextDecoder("utf-8", { ignoreBOM: true }).decode(await read(length)),
    );
  }

  /** The library calls this, or `error`, when the control socket ends. */
  close(): void {
    this.#closed.abort(createError("input.clipboard"));
  }

  error(): void {
    this.close();
  }
}

function getClipboardMessage(copyKey: CopyKey | undefined): Uint8Array {
  return Uint8Array.of(toPhone.getClipboard, copyKey ? copyKeys[copyKey] : 0);
}

function setClipboardMessage(text: string, paste: boolean, sequence: bigint): Uint8Array {
  const content = new TextEncoder().encode(text);
  const message = new Uint8Array(14 + content.length);
  const view = new DataView(message.buffer);
  view.setUint8(0, toPhone.setClipboard);
  view.setBigUint64(1, sequence);
  view.setUint8(9, Number(paste));
  view.setUint32(10, content.length);
  message.set(content, 14);
  return message;
}
