import type { JSX } from "preact";
import { page, pageLink } from "../state/route.ts";
import { t } from "../i18n/text.ts";

const listed = ["run", "phones", "flows", "batches", "links", "history", "settings"] as const;

export function Navigation(): JSX.Element {
  return (
    <nav class="navigation" aria-label={t("nav.title")}>
      {listed.map((name) => (
        <a key={name} href={pageLink(name)} aria-current={page.value === name ? "page" : undefined}>
          {t(`page.${name}`)}
        </a>
      ))}
    </nav>
  );
}
