import { signal, useSignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { byId, groupChains, type ChainLink } from "../../core/chains.ts";
import type { Result, TaplineError } from "../../core/messages/errors.ts";
import type { SessionSummary } from "../../core/records/records.ts";
import type { CommandValue } from "../../engine/api.ts";
import { Alert } from "../components/alert.tsx";
import { Button } from "../components/button.tsx";
import { Empty, Loading } from "../components/empty.tsx";
import { DropZone, FileButton } from "../components/files.tsx";
import { Icon } from "../components/icon.tsx";
import { PageHeader } from "../components/page-header.tsx";
import { call } from "../engine.ts";
import { homeLink, pageLink, pageQuery } from "../state/route.ts";
import { isActive } from "../state/session-index.ts";
import { t } from "../i18n/text.ts";
import { listRevision } from "./changes.ts";
import { DeleteDialog } from "./delete-dialog.tsx";
import { Filters, listLink } from "./filters.tsx";
import { importFiles, ImportResults } from "./importing.tsx";
import { readQuery, writeQuery, type Query } from "./query.ts";
import { SessionRow } from "./session-row.tsx";

const pageSize = 50;
const hiddenKinds = ["batch", "suite"] as const;

/** The address that the viewer's Back link opens. */
export const lastListLink = signal(pageLink("history"));
/** Maps the link of each page to that of the page before it. After a reload, Newer leads to the first. */
const newerLinks = new Map<string, string>();

interface Found {
  query: Query;
  result: Result<CommandValue<"search_sessions">>;
  /** The kinds that "Any kind" passes over, and that have a match. */
  hidden: (typeof hiddenKinds)[number][];
}

export function SessionList(): JSX.Element {
  const query = readQuery(pageQuery.value);
  const found = useSearch(query);
  const error = useSignal<TaplineError | null>(null);
  const { sessions = [], earlier = [] } = found?.result.ok ? found.result.value : {};
  return (
    <DropZone frame="main" class="page history-page" hint={t("history.import.drop")} onFiles={importFiles}>
      <PageHeader title={t("page.history")} lead={t("history.list.lead")}>
        <FileButton
          accept=".zip,application/zip"
          multiple
          inputLabel={t("history.import.files")}
          onFiles={importFiles}
        >
          <Icon name="upload" />
          {t("history.import.button")}
        </FileButton>
      </PageHeader>
      <ImportResults />
      <Filters query={query} />
      <Alert error={found?.result.ok === false ? found.result.error : error.value} />
      <p class="visually-hidden" role="status">
        {found && t("history.list.shown", { count: sessions.length })}
      </p>
      {!found && <Loading />}
      {sessions.length > 0 && <Rows sessions={sessions} earlier={earlier} error={error} />}
      {found?.result.ok && sessions.length === 0 && <NoSessions found={found} />}
      {found && sessions.length > 0 && found.hidden.length > 0 && (
        <p class="facts">
          <span>{t("history.list.apart")}</span>
          <HiddenKindLinks found={found} />
        </p>
      )}
      {found?.result.ok && (
        <Pager query={found.query} last={found.result.value.hasMore ? sessions.at(-1) : undefined} />
      )}
    </DropZone>
  );
}

/** Only one search runs at a time. Changes that come meanwhile cause one more search, not one each. */
function useSearch(query: Query): Found | null {
  const found = useSignal<Found | null>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const link = listLink(query);
  useEffect(() => {
    let wanted = true;
    lastListLink.value = link;
    queue.current = queue.current.then(async () => {
      if (wanted) found.value = await search(query);
    });
    return () => (wanted = false);
  }, [link, listRevision.value]);
  return found.value;
}

async function search(query: Query): Promise<Found> {
  const result = await call("search_sessions", { ...query, limit: pageSize });
  // This is asked only on the last page, because finding that there is no match reads every session.
  const asked = result.ok && !result.value.hasMore && !query.kind && !query.pinned ? hiddenKinds : [];
  const others = await Promise.all(
    asked.map((kind) => call("search_sessions", { ...query, kind, after: undefined, limit: 1 })),
  );
  const hasMatch = others.map((other) => other.ok && other.value.sessions.length > 0);
  return { query, result, hidden: asked.filter((_, index) => hasMatch[index]) };
}

function Rows({
  sessions,
  earlier,
  error,
}: {
  sessions: SessionSummary[];
  /** The tasks that they follow, and that are not on this page. */
  earlier: ChainLink[];
  error: Signal<TaplineError | null>;
}): JSX.Element {
  const ticked = useSignal<readonly string[]>([]);
  const deleting = useSignal<readonly SessionSummary[]>([]);
  const selectAll = useRef<HTMLInputElement>(null);
  const known = byId([...earlier, ...sessions]);
  const selectable = sessions.filter((session) => !isActive(session));
  // Only what is in view can be deleted, whatever was ticked under other filters.
  const selected = selectable.filter(({ sessionId }) => ticked.value.includes(sessionId));
  const select = (chosen: SessionSummary[]): void =>
    void (ticked.value = chosen.map(({ sessionId }) => sessionId));
  return (
    <div class="card">
      <div class="session-table-head">
        <input
          ref={selectAll}
          type="checkbox"
          aria-label={t("history.list.selectAll")}
          checked={selected.length > 0 && selected.length === selectable.length}
          indeterminate={selected.length > 0 && selected.length < selectable.length}
          onChange={({ currentTarget }) => select(currentTarget.checked ? selectable : [])}
        />
        <small>
          {selected.length > 0
            ? t("history.list.selected", { count: selected.length })
            : t("history.list.shown", { count: sessions.length })}
        </small>
        {selected.length > 0 && (
          <Button
            icon="delete"
            label={t("history.list.deleteSelected")}
            class="small danger"
            onClick={() => (deleting.value = selected)}
          />
        )}
      </div>
      <ul aria-label={t("history.list.sessions")}>
        {groupChains(sessions, earlier).flatMap((chain) =>
          chain.map((session, at) => (
            <SessionRow
              key={session.sessionId}
              session={session}
              followed={known.get(session.follows ?? "")}
              above={chain[at - 1]}
              isSelected={selected.includes(session)}
              error={error}
              onSelect={(isOn) =>
                select(isOn ? [...selected, session] : selected.filter((each) => each !== session))
              }
              onDelete={() => (deleting.value = [session])}
            />
          )),
        )}
      </ul>
      {/* The button that had the focus is gone with its row. */}
      <DeleteDialog
        sessions={deleting}
        error={error}
        onDeleted={() => selectAll.current?.focus({ preventScroll: true })}
      />
    </div>
  );
}

function Pager({ query, last }: { query: Query; last: SessionSummary | undefined }): JSX.Element | null {
  if (!query.after && !last) return null;
  const link = listLink(query);
  const older = last && listLink({ ...query, after: last });
  if (older) newerLinks.set(older, link);
  return (
    <nav class="history-pager" aria-label={t("history.list.pages")} onClick={() => scrollTo(0, 0)}>
      {query.after && (
        <a href={newerLinks.get(link) ?? listLink({ ...query, after: undefined })}>
          <Icon name="left" />
          {t("history.list.newer")}
        </a>
      )}
      {older && (
        <a href={older}>
          {t("history.list.older")}
          <Icon name="right" />
        </a>
      )}
    </nav>
  );
}

function HiddenKindLinks({ found: { query, hidden } }: { found: Found }): JSX.Element {
  return (
    <>
      {hidden.map((kind) => (
        <a key={kind} href={listLink({ ...query, kind, after: undefined })}>
          {t(`history.list.apart.${kind}`)}
        </a>
      ))}
    </>
  );
}

function NoSessions({ found }: { found: Found }): JSX.Element {
  if (found.hidden.length > 0)
    return (
      <Empty icon="steps" title={t("history.list.onlyApart")} help={t("history.list.onlyApartHelp")}>
        <HiddenKindLinks found={found} />
      </Empty>
    );
  return writeQuery(found.query) !== "" ? (
    <Empty icon="search" title={t("history.list.noMatch")} help={t("history.list.noMatchHelp")}>
      <a href={pageLink("history")}>{t("history.filter.clear")}</a>
    </Empty>
  ) : (
    <Empty icon="steps" title={t("history.list.empty")} help={t("history.list.emptyHelp")}>
      <a href={homeLink}>{t("history.list.start")}</a>
    </Empty>
  );
}
