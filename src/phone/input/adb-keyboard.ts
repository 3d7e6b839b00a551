import { isInstalled, packagePathCommand } from "../../android/apps.ts";
import { broadcastTextCommands } from "../../android/input/broadcast-text.ts";
import {
  adbKeyboard,
  inputMethodCommand,
  isInputMethodRefusal,
  keyboardCommand,
  parseKeyboard,
} from "../../android/input/keyboard.ts";
import { getSettingCommand, parseSetting } from "../../android/settings.ts";
import type { Clock } from "../../core/async/clock.ts";
import { createError } from "../../core/messages/errors.ts";
import type { SettingOverrides } from "../setting-overrides.ts";
import { readCurrentUser } from "../current-user.ts";
import type { Send } from "../phone.ts";
import type { Shell } from "../shell.ts";

const bindLimitMs = 3000;
const bindPollMs = 50;

export interface KeyboardDeps {
  shell: Shell;
  settings: SettingOverrides;
  clock: Clock;
  connection: AbortSignal;
}

/** Types through ADBKeyBoard if the person has installed it: switch, type, switch back. */
export async function prepareAdbKeyboard(
  deps: KeyboardDeps,
  text: string,
  signal: AbortSignal,
): Promise<Send> {
  const { shell, settings, connection } = deps;
  const readSecure = async (name: string): Promise<string | null> =>
    parseSetting(await shell.text(getSettingCommand("secure", name), signal));
  // Not `ime list`: OPPO refuses even that.
  const [path, current, enabled] = await Promise.all([
    readCurrentUser(shell, signal).then((user) =>
      shell.text(packagePathCommand(adbKeyboard.package, user), signal),
    ),
    readSecure("default_input_method"),
    readSecure("enabled_input_methods"),
  ]);
  const broadcast: Send = async (live) => {
    for (const command of broadcastTextCommands(text)) await shell.run(command, live);
  };
  if (current === adbKeyboard.id) return broadcast;
  if (!isInstalled(path) || current === null) throw createError("input.unicode");
  // Enabling the keyboard that is in use changes nothing, and shows whether a switch would be allowed.
  if (isInputMethodRefusal(await shell.text(inputMethodCommand("enable", current), signal)))
    throw createError("input.keyboardDenied");

  return async (live) => {
    try {
      await settings.switchToAdbKeyboard(
        { id: current, disableAdbKeyboard: !enabled?.includes(adbKeyboard.id) },
        live,
      );
      await untilBound(deps, live);
      await broadcast(live);
    } finally {
      // Also after Stop, or the person is left with no keyboard.
      await settings.restoreKeyboard(connection);
    }
  };
}

/** A broadcast that comes before the keyboard has bound is lost, and still reports success. */
async function untilBound({ shell, clock }: KeyboardDeps, signal: AbortSignal): Promise<void> {
  const giveUpAt = clock.now() + bindLimitMs;
  while (clock.now() < giveUpAt) {
    if (parseKeyboard(await shell.text(keyboardCommand, signal)).boundInputMethod === adbKeyboard.id) return;
    await clock.sleep(bindPollMs, signal);
  }
}
