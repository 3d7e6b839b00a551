import * as v from "valibot";
import { oneOf, wholeNumber } from "../core/schema.ts";
import { settingNames, settingsTable, type Settings } from "../core/settings.ts";
import { command, personOnly } from "./command.ts";

const settingFields = Object.entries(settingsTable).map(([name, definition]) => {
  const schema =
    "options" in definition ? oneOf(definition.options) : wholeNumber(definition.min, definition.max);
  return [name, v.optional(schema)] as const;
});

/** Any of the settings. One that is given as undefined is left out, so that it hides no stored value. */
export const settingsChange = v.pipe(
  v.strictObject(Object.fromEntries(settingFields)),
  v.transform((given): Partial<Settings> =>
    Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  ),
);

export const setupCommands = {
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
