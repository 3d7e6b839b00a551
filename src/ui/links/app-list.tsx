import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Spinner } from "../components/icon.tsx";
import { establishedPhones } from "../state/phones.ts";
import { homeLink, pageLink } from "../state/route.ts";
import { t } from "../i18n/text.ts";
import type { Library, ListedApp } from "./library.ts";

const fold = (text: string): string => text.normalize("NFKC").toLowerCase().trim();

export function AppList({ library, shown }: { library: Library; shown: ListedApp | undefined }): JSX.Element {
  const query = useSignal("");
  const found = library.apps.value.filter((app) =>
    [app.label, app.package, ...app.aliases].some((name) => fold(name).includes(fold(query.value))),
  );
  const groups = [
    { title: t("apps.onPhone"), apps: found.filter((app) => app.isOnPhone) },
    {
      title: t(library.phoneApps.value?.ok ? "apps.notOnPhone" : "apps.known"),
      apps: found.filter((app) => !app.isOnPhone),
    },
  ].filter(({ apps }) => apps.length > 0);
  return (
    <nav class="app-list" aria-label={t("apps.title")}>
      <input
        type="search"
        aria-label={t("apps.search")}
        placeholder={t("apps.search")}
        value={query.value}
        onInput={({ currentTarget }) => (query.value = currentTarget.value)}
      />
      <div class="app-list-note" aria-live="polite">
        {library.deviceId === undefined ? (
          <small>
            {t("apps.noPhone")}{" "}
            {establishedPhones.value.length > 1 ? (
              t("apps.choose")
            ) : (
              <a href={homeLink}>{t("connect.usb")}</a>
            )}
          </small>
        ) : (
          library.phoneApps.value === null && (
            <small class="busy">
              <Spinner />
              {t("apps.listing")}
            </small>
          )
        )}
        {found.length === 0 && <small>{t("apps.noMatch", { query: query.value })}</small>}
      </div>
      <div class="app-groups">
        {groups.map(({ title, apps }) => (
          <div key={title}>
            <h2>{title}</h2>
            <ul aria-label={title}>
              {apps.map((app) => (
                <li key={app.package}>
                  <a href={pageLink("links", app.package)} aria-current={app === shown ? "true" : undefined}>
                    <span class="one-line">{app.label}</span>
                    {app.links.length > 0 && (
                      <small title={t("apps.linkCount", { count: app.links.length })}>
                        {app.links.length}
                      </small>
                    )}
                  </a>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </nav>
  );
}
