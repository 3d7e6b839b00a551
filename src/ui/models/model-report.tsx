import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { coordinateSpace, project, type Point } from "../../core/geometry.ts";
import type { ModelReport } from "../../core/model-report.ts";
import { Alert } from "../components/alert.tsx";
import { IconButton } from "../components/button.tsx";
import { StatusLine } from "../components/callout.tsx";
import { UsageFacts } from "../session/usage-facts.tsx";
import { t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";
import { chooseReading, editedProfile, form, hasUnsavedEdits } from "./editor.ts";
import { readingOf, readingParts, type Reading } from "./form.ts";
import { endModelTest } from "./probes.ts";
import { saveProfile } from "./profiles.ts";

export function TestReport({ report }: { report: ModelReport }): JSX.Element {
  const { finding, error, latencyMs, usage, trials } = report;
  const place = useRef<HTMLElement>(null);
  useEffect(() => place.current?.scrollIntoView({ block: "nearest" }), [report]);
  // A reply without any point may only be in another dialect.
  const sees = finding ? "yes" : error?.messageKey === "test.noPoints" ? "unclear" : "no";
  const rows: [string, string | false | null][] = [
    [t("modelTest.sees"), t(`modelTest.${sees}`)],
    [t("advanced.coordinates"), finding && t(`coordinates.${finding.coordinates}`)],
    [t("advanced.axisOrder"), finding && t(`axisOrder.${finding.axisOrder}`)],
    [t("modelTest.aimError"), finding && t("modelTest.aimErrorValue", { percent: finding.aimErrorPercent })],
    [t("modelTest.latency"), latencyMs > 0 && durationText(latencyMs)],
  ];
  return (
    <section ref={place} class="model-report stack" aria-label={t("modelTest.title")}>
      <div class="spread">
        <h3>{t("modelTest.title")}</h3>
        <IconButton icon="close" label={t("modelTest.close")} class="quiet small" onClick={endModelTest} />
      </div>
      <div class="model-findings">
        <Picture report={report} />
        <dl>
          {rows.map(
            ([term, value]) =>
              value && (
                <div key={term}>
                  <dt>{term}</dt>
                  <dd>{value}</dd>
                </div>
              ),
          )}
        </dl>
      </div>
      <p class="facts">
        {trials.some(({ aimedAt }) => aimedAt) && <span>{t("modelTest.legend")}</span>}
        <UsageFacts usage={usage} />
      </p>
      <Alert error={error} tone="warning" />
      <Offer finding={finding} />
    </section>
  );
}

function Picture({ report: { picture, trials } }: { report: ModelReport }): JSX.Element {
  const { dataUrl, width, height } = picture;
  const place = (point: Point): string => {
    const { x, y } = project({ ...point, within: coordinateSpace }, picture);
    return `${x} ${y}`;
  };
  const marks = trials.flatMap(({ target, aimedAt }) =>
    aimedAt ? [`M${place(target)}L${place(aimedAt)}m-20-20l40 40m0-40l-40 40`] : [],
  );
  return (
    <span class="screenshot" style={{ "--ratio": width / height }}>
      <img src={dataUrl} alt={t("modelTest.picture")} />
      <svg class="touch-marks" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {["halo", "ink"].map((layer) => (
          <g key={layer} class={layer}>
            {marks.map((mark) => (
              <path key={mark} d={mark} />
            ))}
          </g>
        ))}
      </svg>
    </span>
  );
}

function Offer({ finding }: Pick<ModelReport, "finding">): JSX.Element {
  const found: Partial<Reading> = finding
    ? { coordinates: finding.coordinates, axisOrder: finding.axisOrder, textOnly: false }
    : { textOnly: true };
  const used = readingOf(form.value);
  const matches = readingParts.every((part) => (found[part] ?? used[part]) === used[part]);
  if (matches && editedProfile.value && !hasUnsavedEdits.value) {
    return (
      <StatusLine tone="good" text={t(finding ? "modelTest.findingSaved" : "modelTest.markedTextOnly")} />
    );
  }
  function accept(): void {
    chooseReading(found);
    void saveProfile();
  }
  return (
    <button type="button" onClick={accept}>
      {t(finding ? "modelTest.saveFinding" : "modelTest.markTextOnly")}
    </button>
  );
}
