import type { JSX } from "preact";
import type { SessionSummary } from "../../core/records/records.ts";
import { Icon } from "../components/icon.tsx";
import { byPerson } from "../components/trusted.ts";
import { obstacleToResuming, resume } from "../state/composer.ts";
import { activeSessions, control, isHandedOver } from "../state/sessions.ts";
import { t } from "../i18n/text.ts";
import { SaveAsFlow } from "./save-as-flow.tsx";

export function Controls({ session }: { session: SessionSummary }): JSX.Element | null {
  const { sessionId, status } = session;
  if (status === "ended")
    return session.flow || session.deviceIds.length > 1 ? null : <SaveAsFlow sessionId={sessionId} />;
  if (status === "interrupted") return session.suiteTask ? null : <ResumeButton session={session} />;
  if (!activeSessions.value.some((active) => active.sessionId === sessionId)) return null;
  const isPaused = status === "paused";
  return (
    <div class="session-controls">
      {/* One button for both, so that it keeps the focus. A hand-over has Resume in its own panel. */}
      {!isHandedOver(session) && (
        <button
          type="button"
          onClick={isPaused ? byPerson(() => resume(session)) : () => void control("pause", { sessionId })}
        >
          <Icon name={isPaused ? "play" : "pause"} />
          {t(isPaused ? "session.resume" : "session.pause")}
        </button>
      )}
      <button type="button" class="danger" onClick={() => void control("cancel", { sessionId })}>
        <Icon name="stop" />
        {t("session.stop")}
      </button>
    </div>
  );
}

export function ResumeButton({ session }: { session: SessionSummary }): JSX.Element {
  return (
    <button
      type="button"
      class="primary"
      disabled={obstacleToResuming(session) !== null}
      onClick={byPerson(() => resume(session))}
    >
      <Icon name="play" />
      {t("session.resume")}
    </button>
  );
}
