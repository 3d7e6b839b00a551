import type { JSX } from "preact";
import { Empty } from "../components/empty.tsx";
import { homeLink } from "../state/route.ts";
import { t } from "../i18n/text.ts";

export function UnknownPage(): JSX.Element {
  return (
    <Empty frame="main" icon="warning" title={t("page.unknown")} help={t("shell.unknownHelp")}>
      <a href={homeLink}>{t("shell.home")}</a>
    </Empty>
  );
}
