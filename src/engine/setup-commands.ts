import * as v from "valibot";
import { endpointFields } from "../core/profile.ts";
import { phrase } from "../core/schema.ts";
import { command, personOnly } from "./command.ts";

export const setupCommands = {
  profiles: personOnly(
    command("Lists the saved models, without keys.", v.strictObject({}), (_, { profiles }) =>
      profiles.list(),
    ),
  ),

  save_profile: personOnly(
    command(
      "Saves a model's endpoint.",
      v.strictObject({ name: phrase(100), ...endpointFields }),
      async ({ name, ...endpoint }, { profiles }) => {
        await profiles.save(name, endpoint);
        return {};
      },
    ),
  ),
};
