import * as v from "valibot";
import { endpointFields } from "../../core/records/profile.ts";
import { flag, nonEmptyText } from "../../core/schema.ts";
import { noArguments, personCommand } from "./command.ts";

const name = nonEmptyText(100);

/** What the person has typed so far. With `savedAs`, an omitted key is that profile's. */
const draft = v.strictObject({ ...endpointFields, savedAs: v.optional(nonEmptyText(100)) });

/** Scripts cannot call any of these, because they could then send a saved key to another server. */
export const modelCommands = {
  profiles: personCommand("Lists the saved models, without keys.", noArguments, (_, { profiles }) =>
    profiles.list(),
  ),

  save_profile: personCommand(
    "Saves a model's endpoint.",
    v.strictObject({
      ...endpointFields,
      name,
      previousName: v.optional(name),
      preset: v.optional(name),
      remember: v.optional(flag, false),
    }),
    ({ name, previousName, preset, remember, ...endpoint }, { profiles }) =>
      profiles.save(endpoint, { name, previousName, preset, remember }),
  ),

  delete_profile: personCommand(
    "Deletes a saved model and its key.",
    v.strictObject({ name }),
    ({ name }, { profiles }) => profiles.delete(name),
  ),

  list_models: personCommand(
    "Asks an endpoint which models it has.",
    v.strictObject({ ...draft.entries, model: v.optional(v.string(), "") }),
    async ({ savedAs, ...endpoint }, { profiles, probes }) =>
      probes.list(await profiles.complete(endpoint, savedAs)),
  ),

  test_model: personCommand(
    "Shows a model a generated picture, and reports how it aims.",
    draft,
    async ({ savedAs, ...endpoint }, { profiles, probes }) =>
      probes.test(await profiles.complete(endpoint, savedAs)),
  ),

  cancel_model_test: personCommand("Stops a model's test.", noArguments, (_, { probes }) =>
    probes.cancelTest(),
  ),
};
