import type { Command } from "../../android/command.ts";
import {
  keyCombinationCommand,
  keyEventsCommands,
  parseInputFailure,
  swipeCommand,
  tapCommand,
  textCommands,
} from "../../android/input/input.ts";
import type { Clock } from "../../core/async/clock.ts";
import { createError } from "../../core/messages/errors.ts";
import { project, type Position, type Size } from "../../core/geometry.ts";
import { modifierCodes, type Modifier } from "../../core/keys.ts";
import { shorten } from "../../core/messages/template.ts";
import type { Input, Stroke } from "../phone.ts";
import type { Shell } from "../shell.ts";

/** `input swipe` cannot stop before it lifts, so it goes slowly enough to fling only a little. */
const brakedStrokeMs = 1000;

/** Touches and keys through Android's `input` command, for when scrcpy is not running. */
export class ShellInput implements Input {
  /** The command itself reports a refusal. */
  readonly deniedAt = -Infinity;
  readonly #shell: Shell;
  readonly #clock: Clock;
  readonly #screenSize: () => Size;

  constructor(shell: Shell, clock: Clock, screenSize: () => Size) {
    this.#shell = shell;
    this.#clock = clock;
    this.#screenSize = screenSize;
  }

  tap(at: Position, signal: AbortSignal): Promise<void> {
    return this.#run([tapCommand(project(at, this.#screenSize()))], signal);
  }

  /** The taps run in parallel, because starting `input` can take longer than the whole window for a double tap. */
  async doubleTap(at: Position, intervalMs: number, signal: AbortSignal): Promise<void> {
    await Promise.all([
      this.tap(at, signal),
      this.#clock.sleep(intervalMs, signal).then(() => this.tap(at, signal)),
    ]);
  }

  stroke({ from, to, durationMs, brake }: Stroke, signal: AbortSignal): Promise<void> {
    const size = this.#screenSize();
    const command = swipeCommand(
      project(from, size),
      project(to, size),
      brake ? Math.max(durationMs, brakedStrokeMs) : durationMs,
    );
    return this.#run([command], signal);
  }

  pressKeys(keyCodes: readonly number[], signal: AbortSignal): Promise<void> {
    return this.#run(keyEventsCommands(keyCodes), signal);
  }

  pressWith(modifiers: readonly Modifier[], keyCode: number, signal: AbortSignal): Promise<void> {
    const held = modifiers.map((modifier) => modifierCodes[modifier]);
    return this.#run([keyCombinationCommand([...held, keyCode])], signal);
  }

  typePlain(text: string, signal: AbortSignal): Promise<void> {
    return this.#run(textCommands(text), signal);
  }

  async #run(commands: readonly Command[], signal: AbortSignal): Promise<void> {
    for (const command of commands) {
      // Taps and keys can spell a PIN as well as text can.
      const answer = await this.#shell.text({ ...command, isPrivate: true }, signal);
      const failure = parseInputFailure(answer);
      if (failure === "denied") throw createError("input.denied");
      if (failure)
        throw createError("input.failed", { detail: shorten(answer.trim().replace(/\s+/g, " "), 200) });
    }
  }
}
