import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { NotificationOffer } from "../appearance/notification-offer.tsx";
import { Alert } from "../components/alert.tsx";
import { Icon } from "../components/icon.tsx";
import { form, savedProfiles } from "../models/editor.ts";
import { readingOf } from "../models/form.ts";
import { ModelFields } from "../models/model-fields.tsx";
import { canStartOnChosen, StartObstacles } from "../phone/start-obstacles.tsx";
import { ShareButton } from "../share/share-button.tsx";
import { claimedPhoneIds, startError, startTask, task } from "../state/composer.ts";
import { chosenPhones, establishedPhones } from "../state/phones.ts";
import { disclosureText } from "../i18n/disclosure.ts";
import { t } from "../i18n/text.ts";
import { ApprovalFields } from "./approval-fields.tsx";
import { ExampleTasks } from "./example-tasks.tsx";
import { TaskOptions } from "./task-options.tsx";
import { PhoneChoice } from "../phone/phone-choice.tsx";
import { SharingField } from "./sharing-field.tsx";

export function TaskForm(): JSX.Element {
  const id = useId();
  const { baseUrl, locator } = form.value;
  const deviceIds = chosenPhones.value.map(({ deviceId }) => deviceId);
  const isStarting = deviceIds.some((deviceId) => claimedPhoneIds.value.includes(deviceId));
  const canStart = canStartOnChosen() && !isStarting;

  function takeExample(text: string): void {
    task.value = text;
    document.getElementById(id)?.focus(); // The button that has the focus is about to go.
  }

  // This runs on the click and not on `submit`, because that event is trusted even when a script's `requestSubmit()`
  // caused it.
  function start(event: Event, element: HTMLFormElement | null): void {
    event.preventDefault();
    if (event.isTrusted && canStart && element?.reportValidity()) void startTask(deviceIds);
  }

  return (
    <form class="task-form stack" onSubmit={(event) => event.preventDefault()}>
      <div class="field">
        <div class="spread">
          <label class="heading" for={id}>
            {t("task.label")}
          </label>
          <ShareButton look="link" disabled={!task.value.trim()} />
        </div>
        <textarea
          id={id}
          required
          placeholder={t("task.placeholder")}
          value={task.value}
          onInput={({ currentTarget }) => (task.value = currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter" && (event.ctrlKey || event.metaKey))
              start(event, event.currentTarget.form);
          }}
        />
      </div>
      {/* Only while the field is empty, so that a stray click cannot replace what was typed. */}
      {!task.value && <ExampleTasks onTake={takeExample} />}
      {establishedPhones.value.length > 1 && <PhoneChoice />}
      {deviceIds.length > 1 && <SharingField />}
      <ModelFields />
      <div class="task-options">
        <TaskOptions />
        <ApprovalFields />
      </div>
      <div class="launch">
        <small id={`${id}-disclosure`}>
          {disclosureText(
            { baseUrl, locator, textOnly: readingOf(form.value).textOnly },
            savedProfiles.value,
          )}
        </small>
        <Alert error={startError.value} />
        <button
          class="primary"
          disabled={!canStart}
          onClick={(event) => start(event, event.currentTarget.form)}
          aria-describedby={`${id}-disclosure`}
        >
          <Icon name="play" />
          {t("task.start")}
        </button>
        <StartObstacles isStarting={isStarting} />
        <NotificationOffer />
      </div>
    </form>
  );
}
