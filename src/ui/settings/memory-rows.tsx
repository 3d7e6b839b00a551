import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { appMemory, changeAppMemory, loadAppMemory } from "../app-memory/state.ts";
import { Alert } from "../components/alert.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { ConfirmButton } from "../components/confirm-dialog.tsx";
import { useWork } from "../components/use-work.ts";
import { call } from "../engine.ts";
import { t } from "../i18n/text.ts";
import { pageLink } from "../state/route.ts";
import { activeSessions } from "../state/sessions.ts";
import { Row } from "./row.tsx";

/** The apps that have routes or notes, each with a link to them. */
export function MemoryRows(): JSX.Element {
  const work = useWork();
  const withNotes = useSignal(false);
  // A session that ends may have learned something.
  useEffect(() => void loadAppMemory(), [activeSessions.value.length]);
  const result = appMemory.value;
  const { routes = [], notes = [] } = result?.ok ? result.value : {};
  const apps = [...new Set([...routes, ...notes].map((each) => each.package))].sort();

  async function clear(): Promise<void> {
    await work.run(() =>
      changeAppMemory(call("forget_app_memory", { all: true, withNotes: withNotes.value })),
    );
    withNotes.value = false;
  }

  return (
    <Row
      title={t("memory.title")}
      help={
        <p>
          {result?.ok && t(apps.length > 0 ? "memory.help" : "memory.none")}{" "}
          <a href={pageLink("links")}>{t("memory.showApps")}</a>
        </p>
      }
      controls={
        <ConfirmButton
          label={t("memory.clear")}
          disabled={apps.length === 0}
          title={t("memory.clearTitle")}
          confirmLabel={t("routes.forget")}
          onConfirm={clear}
        >
          <p>{t("memory.clearBody")}</p>
          {notes.length > 0 && <Checkbox label={t("memory.clearNotes")} state={withNotes} />}
        </ConfirmButton>
      }
    >
      <Alert error={result?.ok === false ? result.error : work.error} />
      {apps.length > 0 && (
        <ul aria-label={t("memory.title")}>
          {apps.map((app) => (
            <li key={app} class="facts">
              <a href={pageLink("links", app)}>{app}</a>
              <span>
                {t("memory.routeCount", { count: routes.filter((route) => route.package === app).length })}
              </span>
              {notes.some((each) => each.package === app) && <span>{t("appNotes.title")}</span>}
            </li>
          ))}
        </ul>
      )}
    </Row>
  );
}
