import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { settingsPackage } from "../../core/doctor.ts";
import type { Result } from "../../core/messages/errors.ts";
import { timesOpened, type Link, type LinkEntry } from "../../core/records/link.ts";
import { appMemory, loadAppMemory } from "../app-memory/state.ts";
import { Alert } from "../components/alert.tsx";
import { Button } from "../components/button.tsx";
import { ConfirmButton, ConfirmDialog } from "../components/confirm-dialog.tsx";
import { Spinner } from "../components/icon.tsx";
import { PageHeader } from "../components/page-header.tsx";
import { call } from "../engine.ts";
import { PhonePicker } from "../phone/phone-picker.tsx";
import { establishedPhones, shownPhone } from "../state/phones.ts";
import { pageDetail } from "../state/route.ts";
import { activeSessions } from "../state/sessions.ts";
import "./links.css";
import { t } from "../i18n/text.ts";
import { AppDetail } from "./app-detail.tsx";
import { AppList } from "./app-list.tsx";
import { EditDialog } from "./edit-dialog.tsx";
import { Library } from "./library.ts";
import type { LinkRequest } from "./link-row.tsx";
import { TryDialog } from "./try-dialog.tsx";

type Dialog = { kind: "edit"; link: Partial<Link> } | { kind: "try" | "delete"; link: LinkEntry };

export function LinksPage(): JSX.Element {
  const deviceId = shownPhone.value?.state === "online" ? shownPhone.value.deviceId : undefined;
  const library = useMemo(() => new Library(deviceId), [deviceId]);
  const dialog = useSignal<Dialog | null>(null);
  useEffect(() => void library.loadApps(), [library]);
  // A session that ends may have learned something.
  useEffect(
    () => void Promise.all([library.loadCatalog(), loadAppMemory()]),
    [library, activeSessions.value.length],
  );

  const catalog = library.catalog.value;
  const apps = library.apps.value;
  const shown =
    apps.find((app) => app.package === pageDetail.value[0]) ??
    apps.find((app) => app.package === settingsPackage);

  function onRequest(kind: LinkRequest, link: LinkEntry): void {
    if (kind === "forget") void library.change(call("forget_link", { id: link.id }));
    else dialog.value = { kind, link };
  }

  return (
    <main class="page">
      <PageHeader title={t("page.links")} lead={t("links.lead")}>
        {establishedPhones.value.length > 1 && <PhonePicker shown={shownPhone.value} />}
        <ConfirmButton
          label={t("links.reset")}
          disabled={!catalog?.ok || !catalog.value.entries.some((link) => timesOpened(link) > 0)}
          title={t("links.reset.title")}
          confirmLabel={t("links.reset.confirm")}
          onConfirm={() => library.change(call("forget_link", { all: true }))}
        >
          <p>{t("links.reset.body")}</p>
        </ConfirmButton>
        <Button
          icon="add"
          label={t("links.add")}
          class="primary"
          onClick={() => (dialog.value = { kind: "edit", link: shown ? { package: shown.package } : {} })}
        />
      </PageHeader>
      <Alert error={library.error.value} />
      <LoadFailure result={catalog} onRetry={() => void library.loadCatalog()} />
      <LoadFailure result={appMemory.value} onRetry={() => void loadAppMemory()} />
      <LoadFailure result={library.phoneApps.value} onRetry={() => void library.loadApps()} />
      {catalog === null && (
        <div class="empty" role="status">
          <Spinner />
          {t("links.loading")}
        </div>
      )}
      {catalog?.ok && (
        <div class="links">
          <AppList library={library} shown={shown} />
          {shown && <AppDetail key={shown.package} app={shown} deviceId={deviceId} onRequest={onRequest} />}
        </div>
      )}
      {dialog.value && (
        <OpenDialog dialog={dialog.value} library={library} onClose={() => (dialog.value = null)} />
      )}
    </main>
  );
}

function LoadFailure({
  result,
  onRetry,
}: {
  result: Result<unknown> | null;
  onRetry: () => void;
}): JSX.Element | null {
  if (!result || result.ok) return null;
  return (
    <div class="spread">
      <Alert error={result.error} />
      <button type="button" onClick={onRetry}>
        {t("common.retry")}
      </button>
    </div>
  );
}

function OpenDialog(props: { dialog: Dialog; library: Library; onClose: () => void }): JSX.Element | null {
  const { dialog, library, onClose } = props;

  switch (dialog.kind) {
    case "edit":
      return <EditDialog library={library} link={dialog.link} onClose={onClose} />;
    case "try":
      return library.deviceId === undefined ? null : (
        <TryDialog deviceId={library.deviceId} link={dialog.link} onClose={onClose} />
      );
    case "delete":
      return (
        <ConfirmDialog
          title={t("links.delete.title", { name: dialog.link.id })}
          confirmLabel={t("common.delete")}
          onConfirm={() => library.change(call("delete_link", { id: dialog.link.id }))}
          onClose={onClose}
        >
          <p>{t("links.delete.body")}</p>
        </ConfirmDialog>
      );
  }
}
