import { useSignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { SessionSummary } from "../../core/records/records.ts";
import { Icon, type IconName } from "../components/icon.tsx";
import { call } from "../engine.ts";
import { isActive } from "../state/session-index.ts";
import { t } from "../i18n/text.ts";
import { ExportDialog } from "./export-dialog.tsx";
import { RerunDialog } from "./rerun-dialog.tsx";

interface Props {
  session: SessionSummary;
  /** Where the caller shows a failure. */
  error: Signal<TaplineError | null>;
  /** Icons alone. */
  compact?: boolean;
  /** One more button, after the others. */
  extra?: { icon: IconName; label: string; disabled: boolean; onClick: () => void };
}

/** The Pin, Export and Rerun buttons. */
export function SessionActions({ session, error, compact = false, extra }: Props): JSX.Element {
  const { sessionId, pinned = false } = session;
  const dialog = useSignal<typeof ExportDialog | null>(null);
  const OpenDialog = dialog.value;

  async function togglePin(): Promise<void> {
    const result = await call("pin_session", { sessionId, pinned: !pinned });
    error.value = result.ok ? null : result.error;
  }

  const buttons = [
    { icon: "pin", label: t("session.pin"), disabled: false, onClick: () => void togglePin() },
    {
      icon: "download",
      label: t("session.export"),
      disabled: false,
      onClick: () => (dialog.value = ExportDialog),
    },
    {
      icon: "rerun",
      label: t("session.rerun"),
      disabled: isActive(session),
      onClick: () => (dialog.value = RerunDialog),
    },
    ...(extra ? [extra] : []),
  ] as const;

  return (
    <>
      <div class="session-actions">
        {buttons.map(({ icon, label, ...props }) => (
          <button
            key={icon}
            type="button"
            class={`small ${icon === "pin" ? "pin" : ""} ${compact ? "quiet icon-only" : ""}`}
            aria-label={label}
            aria-pressed={icon === "pin" ? pinned : undefined}
            title={icon === "pin" ? t("session.pinHelp") : label}
            {...props}
          >
            <Icon name={icon} />
            {!compact && label}
          </button>
        ))}
      </div>
      {OpenDialog && <OpenDialog session={session} onClose={() => (dialog.value = null)} />}
    </>
  );
}
