import type { NeedsTrust, Omissions, RestoreEffects } from "../../core/records/archive.ts";
import { grantsText } from "../i18n/grants-text.ts";
import { listText } from "../i18n/list-text.ts";
import { t } from "../i18n/text.ts";
import { valueText } from "./value-text.ts";

/** One line for each thing, by its name. */
export function trustLines({
  flowGrants,
  batchGrants,
  batches,
  webLinks,
  appNotes,
  routeApps,
  bridges,
  settings,
}: NeedsTrust): string[] {
  return [
    ...settings.map(({ name, from, to }) =>
      t("restore.setting", {
        name: t(`setting.${name}.label`),
        from: valueText(name, from),
        to: valueText(name, to),
      }),
    ),
    ...flowGrants.map((each) => t("restore.flowGrants", { name: each.name, grants: grantsText(each) })),
    ...batchGrants.map((each) => t("restore.batchGrants", { name: each.name, grants: grantsText(each) })),
    ...batches.map((name) => t("restore.batch", { name })),
    ...webLinks.map((url) => t("restore.webLink", { url })),
    ...appNotes.map(({ package: app, text }) => t("restore.appNotes", { app, text })),
    ...routeApps.map((app) => t("restore.routes", { app })),
    ...bridges.map((url) => t("restore.bridge", { url })),
  ];
}

export function renamedLines({ renamed }: RestoreEffects): string[] {
  return renamed.map((names) => t("restore.renamed", names));
}

export function omissionLines({ profiles, bridges }: Omissions): string[] {
  return [
    ...profiles.map(({ name, parts }) => t("omitted.profile", { name, parts: listText(parts) })),
    ...bridges.map((url) => t("omitted.bridge", { url })),
  ];
}
