import * as v from "valibot";
import { endpointFields } from "../../core/records/profile.ts";
import { flag, nonEmptyText } from "../../core/schema.ts";
import { command, personOnly } from "./command.ts";

const name = nonEmptyText(100);

/** What the person has typed so far. With `savedAs`, an omitted key is that profile's. */
const draft = v.strictObject({ ...endpointFields, savedAs: v.optional(nonEmptyText(100)) });

/** Scripts cannot call any of these, because they could then send a saved key to another server. */
export const modelCommands = {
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

  list_models: personOnly(
    command(
      "Asks an endpoint which models it has.",
      v.strictObject({ ...draft.entries, model: v.optional(v.string(), "") }),
      async ({ savedAs, ...endpoint }, { profiles, probes }) =>
        probes.list(await profiles.complete(endpoint, savedAs)),
    ),
  ),

  test_model: personOnly(
    command(
      "Shows a model a generated picture, and reports how it aims.",
      draft,
      async ({ savedAs, ...endpoint }, { profiles, probes }) =>
        probes.test(await profiles.complete(endpoint, savedAs)),
    ),
  ),

  cancel_model_test: personOnly(
    command("Stops a model's test.", v.strictObject({}), (_, { probes }) => {
      probes.cancelTest();
      return {};
    }),
  ),
};
