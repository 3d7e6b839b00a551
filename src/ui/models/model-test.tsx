import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Alert } from "../components/alert.tsx";
import { Spinner } from "../components/icon.tsx";
import { t } from "../i18n/text.ts";
import { endModelTest, modelTest, testModel } from "./probes.ts";
import { TestReport } from "./model-report.tsx";

export function ModelTestButton(): JSX.Element {
  const running = modelTest.value && !modelTest.value.result;
  return (
    <button type="button" class="small" onClick={running ? endModelTest : () => void testModel()}>
      {t(running ? "modelTest.cancel" : "modelTest.run")}
    </button>
  );
}

export function ModelTestResult(): JSX.Element {
  const test = modelTest.value;
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (test && !test.result?.ok) place.current?.scrollIntoView({ block: "nearest" });
  }, [test]);
  return (
    <div ref={place} aria-live="polite">
      {test && !test.result && (
        <p class="step-result">
          <Spinner />
          <small>{t("modelTest.running")}</small>
        </p>
      )}
      {test?.result &&
        (test.result.ok ? <TestReport report={test.result.value} /> : <Alert error={test.result.error} />)}
    </div>
  );
}
