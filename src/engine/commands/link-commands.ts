import * as v from "valibot";
import { isPackageName } from "../../android/component.ts";
import { schemesOf } from "../../android/link-filters.ts";
import { createError } from "../../core/messages/errors.ts";
import { timesOpened } from "../../core/records/link.ts";
import { nonEmptyText } from "../../core/schema.ts";
import { readOwnLink } from "../../links/own-link.ts";
import { curatedApps } from "../../links/registry.ts";
import { noArguments, command, personCommand } from "./command.ts";

const id = nonEmptyText(100);
export const packageName = v.pipe(
  nonEmptyText(255),
  v.check(isPackageName, "must be a package name, such as com.example.shop"),
);
const typed = v.optional(
  v.pipe(v.string("must be text"), v.trim(), v.maxLength(2000, "must be at most 2000 characters")),
  "",
);

export const linkCommands = {
  links: command(
    "Lists an app's curated, own and learned link templates, and the schemes that it accepts.",
    v.strictObject({
      deviceId: nonEmptyText(2100),
      package: packageName,
    }),
    async ({ deviceId, package: app }, { devices, links }) => {
      const phone = devices.require(deviceId).requirePhone();
      const [all, filters] = await Promise.all([
        links.entries(),
        phone.apps.linkFilters(app, phone.connection),
      ]);
      const entries = all
        .filter((link) => link.package === app)
        .map((link) => ({ ...link, template: link.template ?? link.action ?? "" }));
      return {
        curated: entries.filter(({ origin }) => origin === "curated"),
        own: entries.filter(({ origin }) => origin === "own"),
        // A curated URL that was opened is its own structure.
        learned: entries.filter((link) => link.origin !== "own" && !link.action && timesOpened(link) > 0),
        schemes: schemesOf(filters),
      };
    },
  ),

  forget_link: command(
    "Forgets what was learned about one link, by its `id`, or with `all`, about every link.",
    v.pipe(
      v.strictObject({ id: v.optional(id), all: v.optional(v.literal(true)) }),
      v.check(
        ({ id, all }) => (id === undefined) !== (all === undefined),
        "needs either an id, or all: true",
      ),
    ),
    async ({ id }, { links }) => {
      if (id !== undefined && !(await links.entries()).some((link) => link.id === id))
        throw createError("link.unknown", { id });
      await links.forget(id);
    },
  ),

  link_book: personCommand(
    "Lists every link template, and the curated apps.",
    noArguments,
    async (_, { links }) => ({
      entries: await links.entries(),
      apps: curatedApps.map((app) => ({ package: app.package, labels: app.labels })),
    }),
  ),

  save_link: personCommand(
    "Saves a link template of the person's own.",
    v.strictObject({
      id: typed,
      package: typed,
      template: typed,
      action: typed,
      previousId: v.optional(id),
    }),
    async ({ previousId, ...given }, { store }) => {
      const link = readOwnLink(given);
      if (!(await store.links.saveOwn(link, previousId)))
        throw createError("ownLink.idTaken", { id: link.id });
    },
  ),

  delete_link: personCommand(
    "Deletes a link template of the person's own.",
    v.strictObject({ id }),
    ({ id }, { store }) => store.links.deleteOwn(id),
  ),
};
