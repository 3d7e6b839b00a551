import type { JSX } from "preact";
import { t } from "../text/english-agents.ts";

export function AgentsPage(): JSX.Element {
  return (
    <main class="page">
      <header class="page-header">
        <div>
          <h1>{t("agents.title")}</h1>
          <p>{t("agents.lead")}</p>
        </div>
      </header>
    </main>
  );
}
