import type { JSX } from "preact";
import { Alert } from "../components/alert.tsx";
import { Icon, Spinner } from "../components/icon.tsx";
import { byPerson } from "../components/trusted.ts";
import { exampleError, exampleRunning, runExample } from "../state/example.ts";
import { t } from "../i18n/text.ts";
import { examples } from "../flows/examples.ts";

export function ExampleOffer(): JSX.Element {
  return (
    <section class="example-offer">
      <div>
        <h2>{t("example.title")}</h2>
        <p>{t("example.help")}</p>
      </div>
      <ExampleButton />
    </section>
  );
}

export function ExampleButton(): JSX.Element {
  return (
    <>
      <button
        type="button"
        class="example"
        disabled={exampleRunning.value}
        onClick={byPerson(() => runExample(examples.appointment))}
      >
        {exampleRunning.value ? <Spinner /> : <Icon name="play" />}
        {t("example.run")}
      </button>
      <Alert error={exampleError.value} />
    </>
  );
}
