import type { JSX } from "preact";
import { Button } from "../components/button.tsx";
import { Icon } from "../components/icon.tsx";
import { navigate, pageLink, replaceAddress } from "../state/route.ts";
import { t } from "../i18n/text.ts";
import { kinds, outcomeFilters, writeQuery, type Query } from "./query.ts";

export function listLink(query: Query): string {
  const search = writeQuery(query);
  return search ? `${pageLink("history")}?${search}` : pageLink("history");
}

export function Filters({ query }: { query: Query }): JSX.Element {
  const linkWith = (change: Partial<Query>): string => listLink({ ...query, ...change, after: undefined });
  return (
    <div class="history-filters" role="search">
      <label>
        <Icon name="search" />
        <input
          type="search"
          aria-label={t("history.filter.search")}
          placeholder={t("history.filter.placeholder")}
          value={query.text}
          // Back undoes a whole search, not each of its letters.
          onInput={({ currentTarget: { value } }) =>
            (query.text && value ? replaceAddress : navigate)(linkWith({ text: value }))
          }
        />
      </label>
      <select
        aria-label={t("history.filter.outcome")}
        value={query.outcome ?? ""}
        onChange={({ currentTarget }) =>
          navigate(linkWith({ outcome: outcomeFilters[currentTarget.selectedIndex - 1] }))
        }
      >
        <option value="">{t("history.filter.anyOutcome")}</option>
        {outcomeFilters.map((name) => (
          <option key={name} value={name}>
            {name === "unfinished" ? t("history.filter.unfinished") : t(`status.${name}`)}
          </option>
        ))}
      </select>
      <select
        aria-label={t("history.filter.kind")}
        value={query.kind ?? ""}
        onChange={({ currentTarget }) => navigate(linkWith({ kind: kinds[currentTarget.selectedIndex - 1] }))}
      >
        <option value="">{t("history.filter.anyKind")}</option>
        {kinds.map((name) => (
          <option key={name} value={name}>
            {t(`history.kind.${name}`)}
          </option>
        ))}
      </select>
      <Button
        icon="pin"
        label={t("history.filter.pinned")}
        class="pin"
        aria-pressed={query.pinned}
        onClick={() => navigate(linkWith({ pinned: !query.pinned }))}
      />
    </div>
  );
}
