import type { NamedGrants } from "../../core/records/archive.ts";
import { listText } from "./list-text.ts";
import { t } from "./text.ts";

export function grantsText({
  classes,
  permissions = [],
}: Pick<NamedGrants, "classes"> & Partial<NamedGrants>): string {
  return listText([
    ...classes.map((name) => t(`effect.${name}`)),
    ...permissions.map((name) => t(`permission.${name}`)),
  ]);
}
