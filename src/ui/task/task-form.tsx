import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { NotificationOffer } from "../appearance/notification-offer.tsx";
import { Alert } from "../components/alert.tsx";
import { Button } from "../components/button.tsx";
import { submitByPerson } from "../components/trusted.ts";
import { formDisclosure } from "../models/disclosure.ts";
import { ModelFields } from "../models/model-fields.tsx";
import { canStartOnChosen, StartBlockers } from "../phone/start-blockers.tsx";
import { openShareDialog } from "../share/share-dialog.tsx";
import { claimedPhoneIds, columns, startError, startTask, task } from "../state/task-form.ts";
import { chosenPhones } from "../state/phones.ts";
import { t } from "../i18n/text.ts";
import { ApprovalFields } from "./approval-fields.tsx";
import { ColumnsField } from "./columns-field.tsx";
import { ExampleTasks } from "./example-tasks.tsx";
import { FlowOffers } from "./flow-offer.tsx";
import { refreshOffers } from "./flow-offers.ts";
import { TaskOptions } from "./task-options.tsx";
import { PhoneChoice } from "../phone/phone-choice.tsx";
import { SharingField } from "./sharing-field.tsx";

export function TaskForm(): JSX.Element {
  const id = useId();
  const isLooking = useRef(false);

  const deviceIds = chosenPhones.value.map(({ deviceId }) => deviceId);
  const isStarting = deviceIds.some((deviceId) => claimedPhoneIds.value.includes(deviceId));
  const canStart = canStartOnChosen() && !isStarting;

  function takeExample(text: string): void {
    task.value = text;
    document.getElementById(id)?.focus(); // The button that has the focus is about to go.
  }

  const start = submitByPerson(async () => {
    if (!canStart || isLooking.current) return;
    isLooking.current = true;
    const isNewOffer = await refreshOffers();
    isLooking.current = false;
    // A flow that the person has not been shown yet comes first. The next press starts the task.
    if (isNewOffer) document.getElementById(id)?.scrollIntoView();
    else await startTask(deviceIds);
  });

  return (
    <form class="task-form stack" onSubmit={(event) => event.preventDefault()}>
      <div class="field">
        <div class="spread">
          <label class="heading" for={id}>
            {t("task.label")}
          </label>
          <button type="button" class="link" disabled={!task.value.trim()} onClick={() => openShareDialog()}>
            {t("share.button")}
          </button>
        </div>
        <textarea
          id={id}
          required
          placeholder={t("task.placeholder")}
          value={task.value}
          onInput={({ currentTarget }) => (task.value = currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) start(event);
          }}
        />
      </div>
      {/* Only while the field is empty, so that a stray click cannot replace what was typed. */}
      {!task.value && <ExampleTasks onTake={takeExample} />}
      <FlowOffers deviceIds={deviceIds} canStart={canStart} />
      <ColumnsField text={columns} />
      <PhoneChoice />
      {deviceIds.length > 1 && <SharingField />}
      <ModelFields />
      <div class="task-options">
        <TaskOptions />
        <ApprovalFields />
      </div>
      <div class="launch">
        <small id={`${id}-disclosure`}>{formDisclosure()}</small>
        <Alert error={startError.value} />
        <Button
          type="submit"
          icon="play"
          label={t("task.start")}
          class="primary"
          disabled={!canStart}
          onClick={start}
          aria-describedby={`${id}-disclosure`}
        />
        <StartBlockers isStarting={isStarting} />
        <NotificationOffer />
      </div>
    </form>
  );
}
