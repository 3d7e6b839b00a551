import type { JSX } from "preact";
import type { SessionSummary } from "../../core/records/records.ts";
import { Button } from "../components/button.tsx";
import { byPerson } from "../components/trusted.ts";
import { resumeBlocker, resume } from "../state/task-form.ts";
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
        <Button
          icon={isPaused ? "play" : "pause"}
          label={t(isPaused ? "session.resume" : "session.pause")}
          onClick={isPaused ? byPerson(() => resume(session)) : () => void control("pause", { sessionId })}
        />
      )}
      <Button
        icon="stop"
        label={t("session.stop")}
        class="danger"
        onClick={() => void control("cancel", { sessionId })}
      />
    </div>
  );
}

export function ResumeButton({ session }: { session: SessionSummary }): JSX.Element {
  return (
    <Button
      icon="play"
      label={t("session.resume")}
      class="primary"
      disabled={resumeBlocker(session) !== null}
      onClick={byPerson(() => resume(session))}
    />
  );
}
