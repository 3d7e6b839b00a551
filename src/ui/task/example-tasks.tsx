import type { JSX } from "preact";
import { chosenPhones } from "../state/phones.ts";
import { composerText } from "../text/english-composer.ts";
import { t } from "../text/text.ts";

/** On a real phone the examples only look, and change nothing. */
export function ExampleTasks({ onTake }: { onTake: (task: string) => void }): JSX.Element {
  const phones = chosenPhones.value;
  const examples =
    phones.length > 0 && phones.every(({ kind }) => kind === "demo")
      ? [t("task.exampleWifi"), t("task.exampleNote"), composerText("examples.reply")]
      : (["version", "battery", "storage"] as const).map((name) => composerText(`examples.${name}`));
  return (
    <div class="examples" role="group" aria-label={composerText("examples.title")}>
      {examples.map((example) => (
        <button key={example} type="button" class="small" onClick={() => onTake(example)}>
          {example}
        </button>
      ))}
    </div>
  );
}
