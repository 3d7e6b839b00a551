import type { JSX } from "preact";
import { timesOpened, type LinkEntry } from "../../core/records/link.ts";
import { Icon } from "../components/icon.tsx";
import { t } from "../i18n/text.ts";
import { nameOf } from "./library.ts";
import { Target } from "./target.tsx";

export type LinkRequest = "try" | "edit" | "delete" | "forget";

interface Props {
  link: LinkEntry;
  canOpen: boolean;
  onRequest: (request: LinkRequest, link: LinkEntry) => void;
}

const landingTones = [
  ["verified", "good"],
  ["hijacked", "bad"],
  ["unknown", "neutral"],
] as const;

export function LinkRow({ link, canOpen, onRequest }: Props): JSX.Element {
  const name = nameOf(link);
  const isLearned = link.origin === "learned";
  const wasOpened = timesOpened(link) > 0;
  return (
    <li class="link-row">
      <div class="link-summary">
        {!isLearned && (
          <div class="link-name">
            <strong>{link.id}</strong>
            {link.unverified && (
              <span class="badge" data-tone="warning">
                {t("link.unverified")}
              </span>
            )}
          </div>
        )}
        <Target link={link} />
        {wasOpened && (
          <div class="facts">
            {landingTones
              .filter(([landing]) => link[landing] > 0)
              .map(([landing, tone]) => (
                <span key={landing} class="dotted" data-tone={tone}>
                  {t(`link.${landing}`, { count: link[landing] })}
                </span>
              ))}
            {link.hijacked > 0 && <span>{t("link.notOffered")}</span>}
            {isLearned && <span>{link.id}</span>}
          </div>
        )}
      </div>
      <div class="link-actions">
        {wasOpened && (
          <button
            type="button"
            class="small quiet"
            aria-label={t(isLearned ? "link.forgetNamed" : "link.forgetCountsNamed", { name })}
            onClick={() => onRequest("forget", link)}
          >
            {t(isLearned ? "link.forget" : "link.forgetCounts")}
          </button>
        )}
        {link.origin === "own" &&
          (["edit", "delete"] as const).map((request) => (
            <button
              key={request}
              type="button"
              class="small quiet"
              aria-label={t(`link.${request}Named`, { name })}
              title={t(`link.${request}Named`, { name })}
              onClick={() => onRequest(request, link)}
            >
              <Icon name={request === "edit" ? "rename" : "delete"} />
            </button>
          ))}
        {canOpen && (
          <button
            type="button"
            class="small"
            aria-label={t("link.openNamed", { name })}
            onClick={() => onRequest("try", link)}
          >
            {t("link.open")}
          </button>
        )}
      </div>
    </li>
  );
}
