import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { LinkEntry } from "../../core/records/link.ts";
import { AppMemorySections } from "../app-memory/app-memory-sections.tsx";
import { Alert } from "../components/alert.tsx";
import { useCall } from "../components/use-result.ts";
import { t } from "../i18n/text.ts";
import type { ListedApp } from "./library.ts";
import { LinkRow, type LinkRequest } from "./link-row.tsx";

interface Props {
  app: ListedApp;
  deviceId: string | undefined;
  onRequest: (request: LinkRequest, link: LinkEntry) => void;
}

const origins = ["own", "learned", "curated"] as const;

export function AppDetail({ app, deviceId, onRequest }: Props): JSX.Element {
  const titleId = useId();
  return (
    <section class="app-detail" aria-labelledby={titleId}>
      <header>
        <h2 id={titleId}>{app.label}</h2>
        {app.label !== app.package && <code>{app.package}</code>}
      </header>
      <AppMemorySections app={app.package} />
      {deviceId !== undefined && app.isOnPhone && <Schemes deviceId={deviceId} app={app.package} />}
      {origins.map((origin) => {
        const links = app.links.filter((link) => link.origin === origin);
        return (
          links.length > 0 && (
            <div key={origin} class="link-group">
              <h3>{t(`links.origin.${origin}`)}</h3>
              <ul class="card rows" aria-label={t(`links.origin.${origin}`)}>
                {links.map((link) => (
                  <LinkRow key={link.id} link={link} canOpen={deviceId !== undefined} onRequest={onRequest} />
                ))}
              </ul>
            </div>
          )
        );
      })}
      {app.links.length === 0 && (
        <div class="card">
          <div class="empty">
            <h3>{t("links.app.emptyTitle")}</h3>
            <p>{t("links.app.emptyHelp")}</p>
          </div>
        </div>
      )}
    </section>
  );
}

function Schemes({ deviceId, app }: { deviceId: string; app: string }): JSX.Element {
  const result = useCall("links", { deviceId, package: app });
  return (
    <div class="link-group">
      <h3>{t("schemes.title")}</h3>
      {result === null ? (
        <small>{t("schemes.reading")}</small>
      ) : !result.ok ? (
        <Alert error={result.error} />
      ) : result.value.schemes.length === 0 ? (
        <small>{t("schemes.none")}</small>
      ) : (
        <>
          <ul class="chips" aria-label={t("schemes.title")}>
            {result.value.schemes.map((scheme) => (
              <li key={scheme}>{scheme}:</li>
            ))}
          </ul>
          <small>{t("schemes.help")}</small>
        </>
      )}
    </div>
  );
}
