import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { toResult } from "../../core/messages/errors.ts";
import { Alert } from "../components/alert.tsx";
import { Empty, Loading } from "../components/empty.tsx";
import { PageHeader } from "../components/page-header.tsx";
import { useResult } from "../components/use-result.ts";
import { homeLink, pageDetail } from "../state/route.ts";
import "./share.css";
import { ConfirmPanel } from "./confirm-panel.tsx";
import { LinkContents } from "./link-contents.tsx";
import { openLink, type OpenedLink } from "./opened-link.ts";
import { SharedRun } from "./shared-run.ts";
import { t } from "../i18n/text.ts";

export function SharePage(): JSX.Element {
  const [payload = ""] = pageDetail.value;
  const opened = useResult(payload, () => toResult(() => openLink(payload)));
  if (!opened) return <Loading frame="main" />;
  if (opened.ok) return <Opened key={payload} link={opened.value} />;
  return (
    <Empty frame="main" icon="warning" title={t("open.failed")} help={t("open.failedHelp")}>
      <Alert error={opened.error} />
      <a href={homeLink}>{t("shell.home")}</a>
    </Empty>
  );
}

function Opened({ link }: { link: OpenedLink }): JSX.Element {
  const run = useMemo(() => new SharedRun(link), [link]);
  return (
    <main class="page">
      <PageHeader title={t(`open.${link.share.kind}`)} lead={t("open.help")} />
      <div class="share-columns">
        <LinkContents link={link} />
        <ConfirmPanel run={run} />
      </div>
    </main>
  );
}
