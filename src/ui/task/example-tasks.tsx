import type { JSX } from "preact";
import { chosenPhones } from "../state/phones.ts";
import { t } from "../i18n/text.ts";

/** On a real phone the examples only look, and change nothing. */
export function ExampleTasks({ onTake }: { onTake: (task: string) => void }): JSX.Element {
  const phones = chosenPhones.value;
  const examples =
    phones.length > 0 && phones.every(({ kind }) => kind === "demo")
      ? [t("task.exampleWifi"), t("task.exampleNote"), t("task.examples.reply")]
      : (["version", "battery", "storage"] as const).map((name) => t(`task.examples.${name}`));
  return (
    <div class="examples" role="group" aria-label={t("task.examples.title")}>
      {examples.map((example) => (
        <button key={example} type="button" class="small" onClick={() => onTake(example)}>
          {example}
        </button>
      ))}
    </div>
  );
}
