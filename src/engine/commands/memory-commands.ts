import * as v from "valibot";
import { createError } from "../../core/messages/errors.ts";
import { maxAppNotesLength, maxAppsWithNotes, type AppMemory } from "../../core/records/app-memory.ts";
import { flag, nonEmptyText } from "../../core/schema.ts";
import { command, noArguments, personCommand } from "./command.ts";
import { packageName } from "./link-commands.ts";

const notesText = v.pipe(
  v.string("must be text"),
  v.trim(),
  v.maxLength(maxAppNotesLength, `must be at most ${maxAppNotesLength} characters`),
);

/** None of these is a WebMCP tool. Notes reach a model as the person's words, so no script may write them. */
export const memoryCommands = {
  app_memory: command(
    "Lists the remembered routes and the person's notes, of one `package` or of every app.",
    v.strictObject({ package: v.optional(packageName) }),
    async ({ package: app }, { store }): Promise<AppMemory> => {
      const { routes, notes } = await store.appMemory.read();
      const isWanted = (each: { package: string }): boolean => app === undefined || each.package === app;
      return { routes: routes.filter(isWanted), notes: notes.filter(isWanted) };
    },
  ),

  save_app_notes: personCommand(
    "Replaces the notes that models are given about an app. Empty `text` deletes them.",
    v.strictObject({ package: packageName, text: notesText }),
    async (notes, { store }) => {
      if (!(await store.appMemory.saveNotes(notes)))
        throw createError("appNotes.tooMany", { max: maxAppsWithNotes });
    },
  ),

  forget_app_memory: command(
    "Forgets one route by its `routeId`, or the routes of a `package`, or with `all`, every route. `withNotes` deletes those apps' notes too.",
    v.pipe(
      v.strictObject({
        routeId: v.optional(nonEmptyText(2100)),
        package: v.optional(packageName),
        all: v.optional(v.literal(true)),
        withNotes: v.optional(flag, false),
      }),
      v.check(
        ({ routeId, package: app, all }) => [routeId, app, all].filter(Boolean).length === 1,
        "needs either a routeId, or a package, or all: true",
      ),
      v.check(({ routeId, withNotes }) => !(routeId && withNotes), "takes withNotes only without a routeId"),
    ),
    async ({ routeId, package: app, all, withNotes }, { store: { appMemory } }) => {
      if (routeId !== undefined && !(await appMemory.read()).routes.some(({ id }) => id === routeId))
        throw createError("route.unknown");
      await appMemory.updateRoutes((routes) =>
        routes.filter((route) => !all && route.id !== routeId && route.package !== app),
      );
      if (withNotes) await appMemory.deleteNotes(app);
    },
  ),

  stop_remembering: command(
    "Switches `rememberRoutes` off. Only the person can switch it on again.",
    noArguments,
    (_, { store }) => store.updatePreference("settings", (saved) => ({ ...saved, rememberRoutes: "off" })),
  ),
};
