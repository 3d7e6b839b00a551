import type { App } from "../android/apps.ts";
import type { Component } from "../android/component.ts";
import type { Foreground } from "../android/windows.ts";
import type { Unsubscribe } from "../core/emitter.ts";
import type { Position, Size } from "../core/geometry.ts";
import type { AmbientMotion } from "../vision/ambient-motion.ts";
import type { Frame } from "../vision/frame.ts";
import type { ModelImage } from "../vision/model-image.ts";

export interface Screen {
  readonly latest: Frame;
  readonly motion: AmbientMotion;
  /** The time up to which every change of the screen has been reported. */
  readonly knownUntil: number;
  watch(listener: (frame: Frame) => void): Unsubscribe;
  /** `latest` as the model gets it. */
  encodeLatest(): Promise<ModelImage>;
}

export interface Input {
  tap(at: Position, signal: AbortSignal): Promise<void>;
  /** Presses, moves in a straight line and lifts. */
  stroke(from: Position, to: Position, durationMs: number, signal: AbortSignal): Promise<void>;
  pressKeys(keyCodes: readonly number[], signal: AbortSignal): Promise<void>;
  /** Finds a way to type the text, or refuses before anything is sent. */
  prepareText(text: string, signal: AbortSignal): Promise<(signal: AbortSignal) => Promise<void>>;
}

export interface PhoneState extends Foreground {
  /** In screen pixels, as rotated. */
  size: Size;
  rotation: number | null;
  keyguard: boolean | null;
  awake: boolean | null;
}

export interface Apps {
  list(signal: AbortSignal): Promise<App[]>;
  /** The launcher activity of the app with this label or package. */
  find(name: string, signal: AbortSignal): Promise<Component>;
  launch(component: Component, signal: AbortSignal): Promise<void>;
}

/** One connection to one phone, as the agent needs it. */
export interface Phone {
  /** Aborts, with the reason, when the connection ends. */
  readonly connection: AbortSignal;
  readonly screen: Screen;
  readonly input: Input;
  readonly apps: Apps;
  readState(signal: AbortSignal): Promise<PhoneState>;
}
