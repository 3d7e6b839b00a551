import type { JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import type { Tone } from "../components/tone.ts";
import { connectionTones } from "../phone/connection-state.tsx";
import { phoneById } from "../state/phones.ts";
import { sessionLink } from "../state/route.ts";
import { text } from "../text/english-phones.ts";
import { t } from "../text/text.ts";
import { taskStateOf, taskTones } from "./task-state.ts";

interface Props {
  deviceId: string;
  /** Follows the session's link, in a window that cannot show it. */
  onOpen?: (link: string) => void;
}

/** Apart, because a task can wait for a phone that shows nothing, and a live phone can be idle. */
export function PhoneStates({ deviceId, onOpen }: Props): JSX.Element {
  const { name, session } = taskStateOf(deviceId);
  return (
    <dl class="phone-states">
      <dt>{text("state.display")}</dt>
      <dd>
        <DisplayState phone={phoneById(deviceId)} />
      </dd>
      <dt>{text("state.task")}</dt>
      <dd>
        <span class="dotted" data-tone={taskTones[name]} role="status" aria-label={text("state.task")}>
          {text(`task.${name}`)}
        </span>
        {session && (
          <a
            class="one-line"
            href={sessionLink(session.sessionId)}
            title={session.objective}
            onClick={(event) => {
              if (onOpen) event.preventDefault();
              onOpen?.(sessionLink(session.sessionId));
            }}
          >
            {session.objective}
          </a>
        )}
      </dd>
    </dl>
  );
}

export function DisplayState({ phone }: { phone: DeviceInfo | undefined }): JSX.Element {
  const [words, tone] = displayOf(phone);
  return (
    <span class="dotted" data-tone={tone} role="status" aria-label={text("state.display")}>
      {words}
    </span>
  );
}

function displayOf(phone: DeviceInfo | undefined): [string, Tone] {
  if (!phone) return [text("display.absent"), "neutral"];
  const { state, capture } = phone;
  if (state === "unauthorized") return [text("display.unauthorized"), "warning"];
  if (state !== "online") return [t(`phone.${state}`), connectionTones[state]];
  return capture ? [t(`capture.${capture}`), "good"] : [text("display.noPicture"), "warning"];
}
