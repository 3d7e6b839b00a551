import type { JSX } from "preact";
import { Alert } from "../components/alert.tsx";
import { Icon } from "../components/icon.tsx";
import { byPerson } from "../components/trusted.ts";
import { exampleError, exampleRunning, runExample } from "../state/example.ts";
import { arrivingPhones } from "../state/phones.ts";
import { ConnectProgress } from "../phone/connect.tsx";
import { pageLink } from "../state/route.ts";
import { exampleNames, examples } from "./examples.ts";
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
            <button
              type="button"
              class="small"
              aria-label={t("flows.examples.runNamed", { name: t(`flows.examples.${name}`) })}
              disabled={exampleRunning.value}
              onClick={byPerson(() => runExample(examples[name]))}
            >
              <Icon name="play" />
              {t("flows.examples.run")}
            </button>
          </li>
        ))}
      </ul>
      <Alert error={exampleError.value} />
      {arrivingPhones.value.length > 0 && <ConnectProgress />}
    </section>
  );
}
