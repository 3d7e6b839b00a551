import type { JSX } from "preact";
import { Alert } from "../components/alert.tsx";
import { exampleError } from "../state/example.ts";
import { arrivingPhones } from "../state/phones.ts";
import { ConnectProgress } from "../phone/connect.tsx";
import { pageLink } from "../state/route.ts";
import { ExampleButton } from "./example-button.tsx";
import { exampleNames } from "./examples.ts";
import { t } from "../i18n/text.ts";

export function ExampleList(): JSX.Element {
  return (
    <section class="stack">
      <h2>{t("flows.examples.title")}</h2>
      <ul class="flow-examples">
        {exampleNames.map((name) => (
          <li key={name} class="card">
            <a href={pageLink("flows", "new", name)}>{t(`flows.examples.${name}`)}</a>
            <small>{t(`flows.examples.${name}Help`)}</small>
            <ExampleButton
              example={name}
              label={t("flows.examples.run")}
              class="small"
              aria-label={t("flows.examples.runNamed", { name: t(`flows.examples.${name}`) })}
            />
          </li>
        ))}
      </ul>
      <Alert error={exampleError.value} />
      {arrivingPhones.value.length > 0 && <ConnectProgress />}
    </section>
  );
}
