import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ArchiveProgress } from "../../core/records/archive.ts";
import { call } from "../engine.ts";
import { countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";

const pollMs = 500;

/** Shows nothing for work that is over in a moment. */
export function Progress({ of, label }: { of: "backup" | "restore"; label: string }): JSX.Element | null {
  const progress = useSignal<ArchiveProgress | null>(null);
  useEffect(() => {
    const read = async (): Promise<void> => {
      const result = await call("archive_progress", {});
      progress.value = result.ok ? result.value[of] : null;
    };
    const timer = setInterval(() => void read(), pollMs);
    return () => clearInterval(timer);
  }, [of]);
  if (!progress.value) return null;
  const { done, total } = progress.value;
  return (
    <>
      <div class="settings-meter" data-tone="active">
        <div style={{ width: `${(done / Math.max(1, done, total)) * 100}%` }} />
      </div>
      <small>
        {t("data.progress.screenshots", { label, done: countText(done), total: countText(total) })}
      </small>
    </>
  );
}
