import * as v from "valibot";
import { endpointFields } from "../../core/records/profile.ts";
import { nonEmptyText } from "../../core/schema.ts";
import { command, personOnly } from "./command.ts";

/** What the person has typed so far. With `savedAs`, an omitted key is that profile's. */
const draft = v.strictObject({ ...endpointFields, savedAs: v.optional(nonEmptyText(100)) });

/** None is for scripts: with them, one could send a saved key's traffic where it likes. */
export const modelCommands = {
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
