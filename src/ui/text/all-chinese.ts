import { engineMessages } from "./engine-messages.ts";
import type { Catalogue, Translations } from "./language.ts";
import { restater } from "./restate.ts";

const pages = import.meta.glob<Catalogue>(["./chinese.ts", "./chinese-*.ts"], {
  eager: true,
  import: "default",
});
const engine = import.meta.glob<Catalogue>("./chinese-engine/*.ts", { eager: true, import: "default" });

export const chinese: Translations = {
  pages: Object.values(pages),
  engine: restater(
    engineMessages,
    Object.fromEntries(Object.values(engine).flatMap((table) => Object.entries(table))),
  ),
};
