import type { JSX } from "preact";
import { Empty } from "../components/empty.tsx";
import { t } from "../i18n/text.ts";

export function FrameNotice(): JSX.Element {
  return (
    <Empty frame="main" icon="popOut" title={t("frame.title")} help={t("frame.help")}>
      <a href={location.href} target="_blank" rel="noopener">
        {t("frame.open")}
      </a>
    </Empty>
  );
}
