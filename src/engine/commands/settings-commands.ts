import * as v from "valibot";
import { oneOf } from "../../core/schema.ts";
import { settingsChange } from "../../core/settings-change.ts";
import { settingNames } from "../../core/settings.ts";
import { noArguments, command, personCommand } from "./command.ts";

export const settingsCommands = {
  settings: command("Gives the settings that a new session starts with.", noArguments, (_, { store }) =>
    store.settings(),
  ),

  reset_settings: personCommand(
    "Puts the named settings, or all, back to their defaults.",
    v.strictObject({ names: v.optional(v.array(oneOf(settingNames)), settingNames) }),
    async ({ names }, { store }) => {
      await store.updatePreference("settings", (saved = {}) =>
        Object.fromEntries(Object.entries(saved).filter(([name]) => !names.some((each) => each === name))),
      );
      return store.settings();
    },
  ),

  save_settings: personCommand("Changes some settings.", settingsChange, (change, { store }) =>
    store.updatePreference("settings", (saved) => ({ ...saved, ...change })),
  ),
};
