import * as v from "valibot";
import { oneOf } from "../../core/schema.ts";
import { settingsChange } from "../../core/settings-change.ts";
import { settingNames } from "../../core/settings.ts";
import { command, personOnly } from "./command.ts";

export const settingsCommands = {
  settings: command(
    "Gives the settings that a new session starts with.",
    v.strictObject({}),
    (_, { store }) => store.settings(),
  ),

  reset_settings: personOnly(
    command(
      "Puts the named settings, or all, back to their defaults.",
      v.strictObject({ names: v.optional(v.array(oneOf(settingNames)), settingNames) }),
      async ({ names }, { store }) => {
        await store.updatePreference("settings", (saved = {}) =>
          Object.fromEntries(Object.entries(saved).filter(([name]) => !names.some((each) => each === name))),
        );
        return store.settings();
      },
    ),
  ),

  save_settings: personOnly(
    command("Changes some settings.", settingsChange, async (change, { store }) => {
      await store.updatePreference("settings", (saved) => ({ ...saved, ...change }));
      return {};
    }),
  ),
};
