import * as v from "valibot";
import { oneOf, wholeNumber } from "./schema.ts";
import { settingsTable, type Settings } from "./settings.ts";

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
