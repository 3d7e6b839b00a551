import type { JSX } from "preact";
import { Icon } from "../components/icon.tsx";
import { navigate, pageLink, replaceAddress } from "../state/route.ts";
import { th } from "../text/english-history.ts";
import { t } from "../text/text.ts";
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
          aria-label={th("filter.search")}
          placeholder={th("filter.placeholder")}
          value={query.text}
          // Back undoes a whole search, not each of its letters.
          onInput={({ currentTarget: { value } }) =>
            (query.text && value ? replaceAddress : navigate)(linkWith({ text: value }))
          }
        />
      </label>
      <select
        aria-label={th("filter.outcome")}
        value={query.outcome ?? ""}
        onChange={({ currentTarget }) =>
          navigate(linkWith({ outcome: outcomeFilters[currentTarget.selectedIndex - 1] }))
        }
      >
        <option value="">{th("filter.anyOutcome")}</option>
        {outcomeFilters.map((name) => (
          <option key={name} value={name}>
            {name === "unfinished" ? th("filter.unfinished") : t(`status.${name}`)}
          </option>
        ))}
      </select>
      <select
        aria-label={th("filter.kind")}
        value={query.kind ?? ""}
        onChange={({ currentTarget }) => navigate(linkWith({ kind: kinds[currentTarget.selectedIndex - 1] }))}
      >
        <option value="">{th("filter.anyKind")}</option>
        {kinds.map((name) => (
          <option key={name} value={name}>
            {th(`kind.${name}`)}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="pin"
        aria-pressed={query.pinned}
        onClick={() => navigate(linkWith({ pinned: !query.pinned }))}
      >
        <Icon name="pin" />
        {th("filter.pinned")}
      </button>
    </div>
  );
}
