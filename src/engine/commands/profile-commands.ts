import * as v from "valibot";
import { endpointFields } from "../../core/records/profile.ts";
import { flag, nonEmptyText } from "../../core/schema.ts";
import { command, personOnly } from "./command.ts";

const name = nonEmptyText(100);

/** None is for scripts: with them, one could send a saved key's traffic where it likes. */
export const profileCommands = {
  profiles: personOnly(
    command("Lists the saved models, without keys.", v.strictObject({}), (_, { profiles }) =>
      profiles.list(),
    ),
  ),

  save_profile: personOnly(
    command(
      "Saves a model's endpoint.",
      v.strictObject({
        ...endpointFields,
        name,
        previousName: v.optional(name),
        preset: v.optional(name),
        remember: v.optional(flag, false),
      }),
      async ({ name, previousName, preset, remember, ...endpoint }, { profiles }) => {
        await profiles.save(endpoint, { name, previousName, preset, remember });
        return {};
      },
    ),
  ),

  delete_profile: personOnly(
    command(
      "Deletes a saved model and its key.",
      v.strictObject({ name }),
      async ({ name }, { profiles }) => {
        await profiles.delete(name);
        return {};
      },
    ),
  ),
};
