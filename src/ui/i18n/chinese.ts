import type { Catalogue, Translation } from "./translation.ts";
import findings from "./zh/findings.ts";

function merge(files: Record<string, Catalogue>): Catalogue {
  return Object.fromEntries(Object.values(files).flatMap((table) => Object.entries(table)));
}

export const chinese: Translation = {
  page: merge(
    import.meta.glob<Catalogue>(["./zh/*.ts", "!./zh/findings.ts"], { eager: true, import: "default" }),
  ),
  messages: merge(import.meta.glob<Catalogue>("./zh/messages/*.ts", { eager: true, import: "default" })),
  findings,
};
