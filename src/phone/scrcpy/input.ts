import {
  type AndroidKeyCode,
  AndroidKeyEventAction,
  AndroidKeyEventMeta,
  AndroidMotionEventAction,
  ScrcpyPointerId,
  type ScrcpyControlMessageSerializer,
} from "@yume-chan/scrcpy";
import { chunksOf } from "../../android/input/chunks.ts";
import { abortable } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import { project, sameSize, type Position, type Size } from "../../core/geometry.ts";
import { modifierCodes, type Modifier } from "../../core/keys.ts";
import { concatenate } from "../concatenate.ts";
import type { Input, Stroke } from "../phone.ts";

export interface ControlChannel {
  messages: ScrcpyControlMessageSerializer;
  write(bytes: Uint8Array): Promise<void>;
  /** The size that the stream gives. */
  videoSize(): Size;
  clock: Clock;
}

const touchActions = {
  down: AndroidMotionEventAction.Down,
  move: AndroidMotionEventAction.Move,
  up: AndroidMotionEventAction.Up,
  cancel: AndroidMotionEventAction.Cancel,
};
const metaStates: Record<Modifier, number> = {
  ctrl: AndroidKeyEventMeta.Ctrl | AndroidKeyEventMeta.CtrlLeft,
  shift: AndroidKeyEventMeta.Shift | AndroidKeyEventMeta.ShiftLeft,
};
const moveIntervalMs = 16;
const brakeMs = 120;
const maxInjectedTextBytes = 300;
/** The server works through its queue at about this pace, and nothing in the queue can be stopped. */
const keysPerBatch = 64;
const batchMs = 50;

/** Touches and keys over scrcpy's control channel. */
export class ScrcpyInput implements Input {
  deniedAt = -Infinity;
  readonly #channel: ControlChannel;
  /** The size that the server asked the encoder for, and the size that the stream had then. */
  #requested: { size: Size; videoSize: Size } | undefined;

  constructor(channel: ControlChannel) {
    this.#channel = channel;
  }

  tap(at: Position, signal: AbortSignal): Promise<void> {
    return this.#send([this.#touch("down", at), this.#touch("up", at)], signal);
  }

  async doubleTap(at: Position, intervalMs: number, signal: AbortSignal): Promise<void> {
    // The pause runs during the first write, whose round trip would otherwise stretch it.
    await Promise.all([this.tap(at, signal), this.#channel.clock.sleep(intervalMs, signal)]);
    await this.tap(at, signal);
  }

  async stroke({ from, to, durationMs, brake }: Stroke, signal: AbortSignal): Promise<void> {
    const { clock } = this.#channel;
    const end = project(to, from.within);
    const startedAt = clock.now();
    let at = from;
    signal.throwIfAborted();
    try {
      await this.touch("down", at, signal);
      for (let progress = 0; progress < 1;) {
        await clock.sleep(moveIntervalMs, signal);
        progress = Math.min(1, (clock.now() - startedAt) / durationMs);
        at = { ...from, x: from.x + (end.x - from.x) * progress, y: from.y + (end.y - from.y) * progress };
        await this.touch("move", at, signal);
      }
      if (brake) {
        await clock.sleep(brakeMs, signal);
        await this.touch("move", at, signal);
      }
    } finally {
      // After Stop a plain lift would click. The cancel prevents that; only an up frees the server's pointer.
      const phases = signal.aborted ? (["cancel", "up"] as const) : (["up"] as const);
      const lifting = this.#channel.write(concatenate(phases.map((phase) => this.#touch(phase, at))));
      await abortable(lifting, signal);
    }
  }

  async pressKeys(keyCodes: readonly number[], signal: AbortSignal): Promise<void> {
    for (const [index, batch] of chunksOf(keyCodes, keysPerBatch).entries()) {
      if (index > 0) await this.#channel.clock.sleep(batchMs, signal);
      await this.#pressAtOnce(batch, signal);
    }
  }

  #pressAtOnce(keyCodes: readonly number[], signal: AbortSignal): Promise<void> {
    const events = keyCodes.flatMap((keyCode) => [this.#key("Down", keyCode), this.#key("Up", keyCode)]);
    return this.#send(events, signal);
  }

  /** The modifiers are really pressed, because Flutter and Android's fields keep their own record of what is down. */
  pressWith(modifiers: readonly Modifier[], keyCode: number, signal: AbortSignal): Promise<void> {
    const stateOf = (count: number): number =>
      modifiers.slice(0, count).reduce((state, modifier) => state | metaStates[modifier], 0);
    const codes = [...modifiers.map((modifier) => modifierCodes[modifier]), keyCode];
    const downs = codes.map((code, index) => this.#key("Down", code, stateOf(index + 1)));
    const ups = codes.map((code, index) => this.#key("Up", code, stateOf(index)));
    return this.#send([...downs, ...ups.reverse()], signal);
  }

  #key(phase: "Down" | "Up", keyCode: number, metaState = 0): Uint8Array {
    return this.#channel.messages.injectKeyCode({
      action: AndroidKeyEventAction[phase],
      keyCode: keyCode as AndroidKeyCode,
      repeat: 0,
      metaState: metaState as AndroidKeyEventMeta,
    });
  }

  typePlain(text: string, signal: AbortSignal): Promise<void> {
    const pieces = text.match(new RegExp(`.{1,${maxInjectedTextBytes}}`, "g")) ?? [];
    return this.#send(
      pieces.map((piece) => this.#channel.messages.injectText(piece)),
      signal,
    );
  }

  /** The control channel never answers; a refusal shows only in the server's log. */
  noteDenial(): void {
    this.deniedAt = this.#channel.clock.now();
  }

  /**
   * Some encoders change the size, while the server still wants its own in each touch. It names that in its log when it
   * drops an event, so this sends a scroll by nothing, with a size that no screen has.
   */
  askForSize(signal: AbortSignal): Promise<void> {
    const nowhere = { pointerX: 0, pointerY: 0, videoWidth: 1, videoHeight: 1 };
    const message = this.#channel.messages.injectScroll({ ...nowhere, scrollX: 0, scrollY: 0, buttons: 0 });
    return this.#send(message ? [message] : [], signal);
  }

  noteRequestedSize(size: Size): void {
    const videoSize = this.#channel.videoSize();
    if (!sameSize(size, videoSize)) diagnostics.add("video", `touches are for ${size.width}x${size.height}`);
    this.#requested = { size, videoSize };
  }

  touch(phase: keyof typeof touchActions, at: Position, signal: AbortSignal): Promise<void> {
    return this.#send([this.#touch(phase, at)], signal);
  }

  wheel(at: Position, notchesRight: number, notchesDown: number, signal: AbortSignal): Promise<void> {
    const message = this.#channel.messages.injectScroll({
      ...this.#pointer(at),
      scrollX: notchesRight,
      scrollY: -notchesDown,
      buttons: 0,
    });
    return this.#send(message ? [message] : [], signal);
  }

  #touch(phase: keyof typeof touchActions, at: Position): Uint8Array {
    return this.#channel.messages.injectTouch({
      ...this.#pointer(at),
      action: touchActions[phase],
      pointerId: ScrcpyPointerId.Finger,
      pressure: phase === "up" ? 0 : 1,
      actionButton: 0,
      buttons: 0,
    });
  }

  /** The server drops a position silently unless it carries the size that it last asked the encoder for. */
  #pointer(at: Position): { pointerX: number; pointerY: number; videoWidth: number; videoHeight: number } {
    const videoSize = this.#channel.videoSize();
    const requested = this.#requested;
    const size = requested && sameSize(requested.videoSize, videoSize) ? requested.size : videoSize;
    const { x, y } = project(at, size);
    return { pointerX: x, pointerY: y, videoWidth: size.width, videoHeight: size.height };
  }

  /** The messages go in one write, so that Stop cannot fall between a press and its release. */
  async #send(messages: readonly Uint8Array[], signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (messages.length > 0) await abortable(this.#channel.write(concatenate(messages)), signal);
  }
}
