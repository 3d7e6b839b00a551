import type { TaplineError } from "../../core/messages/errors.ts";
import type { LinkEntry } from "../../core/records/link.ts";
import { shorten } from "../../core/messages/template.ts";
import { call } from "../engine.ts";
import { messageText, t } from "../i18n/text.ts";
import { nameOf } from "./library.ts";

/** Opens the link in a session of one step, whose view shows the result. Returns the error if none could start. */
export async function tryLink(
  deviceId: string,
  link: LinkEntry,
  params: Record<string, string>,
): Promise<TaplineError | null> {
  const objective = t("links.try.objective", { name: shorten(nameOf(link), 200) });
  const opened = await call("open_session", { deviceIds: [deviceId], objective });
  if (!opened.ok) return opened.error;
  const { sessionId } = opened.value;
  const seen = await call("observe", { sessionId });
  const action = { action: "open_link", id: link.id, params } as const;
  const acted = seen.ok
    ? await call("act", { sessionId, observationId: seen.value.observationId, action })
    : seen;
  if (!acted.ok) {
    await call("close_session", { sessionId, outcome: "blocked", summary: messageText(acted.error) });
    return null;
  }
  const { verdict, observation } = acted.value;
  await call("close_session", {
    sessionId,
    outcome:
      verdict.status === "confirmed" ? "completed" : verdict.status === "failed" ? "failed" : "unknown",
    summary: messageText(verdict),
    evidenceObservationIds: [observation.observationId],
  });
  return null;
}
