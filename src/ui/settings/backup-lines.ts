import type { NamedGrants, NeedsTrust, Omissions, RestoreEffects } from "../../core/records/archive.ts";
import { listText } from "../i18n/list-text.ts";
import { t } from "../i18n/text.ts";
import { valueText } from "./value-text.ts";

/** One line for each thing, by its name. */
export function trustLines({
  flowGrants,
  batchGrants,
  batches,
  webLinks,
  bridges,
  settings,
}: NeedsTrust): string[] {
  const granted = ({ name, classes, permissions }: NamedGrants): { name: string; grants: string } => ({
    name,
    grants: listText([
      ...classes.map((each) => t(`effect.${each}`)),
      ...permissions.map((each) => t(`permission.${each}`)),
    ]),
  });
  return [
    ...settings.map(({ name, from, to }) =>
      t("restore.setting", {
        name: t(`setting.${name}.label`),
        from: valueText(name, from),
        to: valueText(name, to),
      }),
    ),
    ...flowGrants.map((each) => t("restore.flowGrants", granted(each))),
    ...batchGrants.map((each) => t("restore.batchGrants", granted(each))),
    ...batches.map((name) => t("restore.batch", { name })),
    ...webLinks.map((url) => t("restore.webLink", { url })),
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
