import type { JSX } from "preact";
import type { Route } from "../../core/records/app-memory.ts";
import type { CommandArguments } from "../../engine/api.ts";
import { Alert } from "../components/alert.tsx";
import { ConfirmButton } from "../components/confirm-dialog.tsx";
import { useCall } from "../components/use-result.ts";
import { useWork } from "../components/use-work.ts";
import { call } from "../engine.ts";
import { listText } from "../i18n/list-text.ts";
import { t } from "../i18n/text.ts";
import { dateText } from "../i18n/time.ts";
import { pageLink } from "../state/route.ts";
import { changeAppMemory } from "./state.ts";

export function RouteList({ app, routes }: { app: string; routes: Route[] }): JSX.Element {
  const work = useWork();
  const settings = useCall("settings", {});
  const isOff = settings?.ok === true && settings.value.rememberRoutes === "off";
  const forget = (what: CommandArguments<"forget_app_memory">): void =>
    void work.run(() => changeAppMemory(call("forget_app_memory", what)));

  return (
    <div class="link-group">
      <div class="spread">
        <h3>{t("routes.title")}</h3>
        {routes.length > 1 && (
          <ConfirmButton
            class="small"
            label={t("routes.forgetApp")}
            title={t("routes.forgetAppTitle")}
            confirmLabel={t("routes.forget")}
            onConfirm={() => forget({ package: app })}
          >
            <p>{t("routes.forgetAppBody")}</p>
          </ConfirmButton>
        )}
      </div>
      <Alert error={work.error} />
      {isOff ? (
        <small>
          {t("routes.off")} <a href={pageLink("settings", "data")}>{t("routes.settings")}</a>
        </small>
      ) : (
        routes.length === 0 && <small>{t("routes.none")}</small>
      )}
      {routes.length > 0 && (
        <ul class="card rows" aria-label={t("routes.title")}>
          {routes.map((route) => (
            <RouteRow key={route.id} route={route} onForget={() => forget({ routeId: route.id })} />
          ))}
        </ul>
      )}
    </div>
  );
}

function RouteRow({ route, onForget }: { route: Route; onForget: () => void }): JSX.Element {
  const way = route.steps.map(({ label }) => label ?? `(${t("routes.item")})`).join(" › ");
  return (
    <li class="link-row">
      <div class="link-summary">
        <div class="link-name">
          <strong>{way}</strong>
        </div>
        <div class="facts">
          {route.switches.length > 0 && (
            <span>{t("routes.switches", { labels: listText(route.switches) })}</span>
          )}
          <span>{t("routes.used", { date: dateText(route.usedAt) })}</span>
        </div>
      </div>
      <div class="link-actions">
        <button
          type="button"
          class="small quiet"
          aria-label={t("routes.forgetNamed", { route: way })}
          onClick={onForget}
        >
          {t("routes.forget")}
        </button>
      </div>
    </li>
  );
}
