import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { SettingGroup, Settings } from "../../core/settings.ts";
import { AppearanceSettings } from "../appearance/appearance-settings.tsx";
import { Alert } from "../components/alert.tsx";
import { Spinner } from "../components/icon.tsx";
import { PageHeader } from "../components/page-header.tsx";
import { pageDetail, pageLink } from "../state/route.ts";
import "./settings.css";
import { t } from "../i18n/text.ts";
import { LanguagePicker } from "../i18n/language-picker.tsx";
import { AdvancedSettings } from "./advanced-settings.tsx";
import { AllowanceRows } from "./allowance-rows.tsx";
import { BackupRow } from "./backup-row.tsx";
import { announcement } from "./changes.ts";
import { CleanupRow } from "./cleanup-row.tsx";
import { commonGroups } from "./groups.ts";
import { MemoryRows } from "./memory-rows.tsx";
import { ResetAll } from "./reset-all.tsx";
import { RestoreRow } from "./restore-row.tsx";
import { Row } from "./row.tsx";
import { followSettings, loadSettings, savedSettings, settingsError } from "./saved-settings.ts";
import { SettingRow } from "./setting-row.tsx";
import { StorageRows } from "./storage-rows.tsx";

type SectionName = SettingGroup | "general";

const groups = [...commonGroups.keys()];
const sections = ["general", ...groups, "advanced"] as const;

function goTo(section: string | undefined): void {
  const heading = document.getElementById(`settings-${section ?? ""}`);
  heading?.closest("details")?.setAttribute("open", "");
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

export function SettingsPage(): JSX.Element {
  const settings = savedSettings.value;
  const [wanted] = pageDetail.value;
  useEffect(followSettings, []);
  useEffect(() => goTo(wanted), [wanted, settings !== null]);

  return (
    <main class="page">
      <PageHeader title={t("page.settings")} lead={t("settings.lead")}>
        {settings && <ResetAll settings={settings} />}
      </PageHeader>
      <Alert error={settingsError.value} />
      <div class="settings-layout">
        <nav aria-label={t("settings.sections")}>
          {sections.map((name) => (
            <a key={name} href={pageLink("settings", name)} onClick={() => goTo(name)}>
              {t(`section.${name}`)}
            </a>
          ))}
        </nav>
        <div class="settings-sections">
          <General />
          {settings ? (
            <>
              {groups.map((group) => (
                <Group key={group} group={group} settings={settings} />
              ))}
              <AdvancedSettings settings={settings} />
            </>
          ) : (
            <Unread />
          )}
        </div>
      </div>
      <p class="visually-hidden" aria-live="polite">
        {announcement}
      </p>
    </main>
  );
}

function Section({ name, children }: { name: SectionName; children: ComponentChildren }): JSX.Element {
  return (
    <section aria-labelledby={`settings-${name}`}>
      <h2 id={`settings-${name}`} tabIndex={-1}>
        {t(`section.${name}`)}
      </h2>
      {children}
    </section>
  );
}

function General(): JSX.Element {
  return (
    <Section name="general">
      <div class="card settings-card">
        <div class="settings-general">
          <LanguagePicker />
          <AppearanceSettings />
        </div>
        {(["agents", "doctor"] as const).map((name) => (
          <Row
            key={name}
            title={<a href={pageLink(name)}>{t(`page.${name}`)}</a>}
            help={t(`general.${name}Help`)}
          />
        ))}
      </div>
    </Section>
  );
}

function Group({ group, settings }: { group: SettingGroup; settings: Settings }): JSX.Element {
  const rows = (commonGroups.get(group) ?? [])
    .filter((name) => name !== "rememberRoutes")
    .map((name) => <SettingRow key={name} name={name} settings={settings} />);
  if (group !== "data")
    return (
      <Section name={group}>
        <div class="card settings-card">{rows}</div>
        {group === "safety" && (
          <div class="card settings-card">
            <AllowanceRows />
          </div>
        )}
      </Section>
    );
  return (
    <Section name={group}>
      <div class="card settings-card">
        <StorageRows />
      </div>
      <div class="card settings-card">
        {rows}
        <CleanupRow retentionDays={settings.retentionDays} />
      </div>
      <div class="card settings-card">
        <SettingRow name="rememberRoutes" settings={settings} />
        <MemoryRows />
      </div>
      <div class="card settings-card">
        <BackupRow />
        <RestoreRow />
      </div>
    </Section>
  );
}

function Unread(): JSX.Element {
  return (
    <div class="empty">
      {settingsError.value ? (
        <button type="button" onClick={() => void loadSettings()}>
          {t("common.retry")}
        </button>
      ) : (
        <Spinner />
      )}
    </div>
  );
}
