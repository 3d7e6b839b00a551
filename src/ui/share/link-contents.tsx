import type { JSX } from "preact";
import type { FlowOutline } from "../../core/records/flow-records.ts";
import type { FlowStep } from "../../core/flow.ts";
import { Card } from "../components/card.tsx";
import { stepSentence } from "../flows/step-sentence.ts";
import type { OpenedLink } from "./opened-link.ts";
import { splitFile } from "./standalone-flow.ts";
import { revealed } from "./revealed.ts";
import { t } from "../i18n/text.ts";

/** A link's content is untrusted, so all of it is shown, as plain text. */
export function LinkContents({ link: { share, outline } }: { link: OpenedLink }): JSX.Element {
  const { model } = share;
  return (
    <Card title={t("holds.title")}>
      <dl class="share-facts">
        {share.kind === "task" && <Quoted label={t("task.label")} texts={[share.task]} />}
        {share.kind === "task" && <Quoted label={t("criteria.title")} texts={share.criteria} />}
        {share.kind === "task" && <Quoted label={t("columns.label")} texts={share.columns ?? []} />}
        {share.kind === "flow" && outline && <FlowFacts outline={outline} file={share.flow} />}
        <dt>{t("model.title")}</dt>
        {model ? (
          <dd>
            <blockquote>{`${revealed(model.model)}\n${model.baseUrl}`}</blockquote>
            <small>
              {t("holds.reading", {
                protocol: model.protocol,
                dialect: model.dialect,
                coordinates: model.coordinates,
              })}
            </small>
          </dd>
        ) : (
          <dd>{t("holds.noModel")}</dd>
        )}
        <dt>{t("common.phone")}</dt>
        <dd>{t(share.demo ? "holds.demo" : "holds.anyPhone")}</dd>
      </dl>
    </Card>
  );
}

function Quoted({ label, texts }: { label: string; texts: readonly string[] }): JSX.Element | null {
  if (texts.length === 0) return null;
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {texts.map((text, index) => (
          <blockquote key={index}>{revealed(text)}</blockquote>
        ))}
      </dd>
    </>
  );
}

function FlowFacts({
  outline: { name, steps, details },
  file,
}: {
  outline: FlowOutline;
  file: string;
}): JSX.Element {
  return (
    <>
      <Quoted label={t("session.flow")} texts={name === null ? [] : [name]} />
      <dt>{t("step.list")}</dt>
      <dd>
        <Steps steps={steps} details={details} prefix="" />
        <details>
          <summary>{t("holds.yaml")}</summary>
          <pre>{revealed(splitFile(file).source)}</pre>
        </details>
      </dd>
    </>
  );
}

interface StepsProps {
  steps: readonly FlowStep[];
  details: FlowOutline["details"];
  /** What the paths of these steps begin with. */
  prefix: string;
}

function Steps({ steps, details, prefix }: StepsProps): JSX.Element {
  return (
    <ol class="share-steps">
      {steps.map((step, index) => {
        const path = `${prefix}${index}`;
        const { description } = details[path] ?? {};
        return (
          <li key={index}>
            {description && revealed(stepSentence(description))}
            {"env" in step &&
              Object.entries(step.env ?? {}).map(([name, value]) => (
                <blockquote key={name}>{revealed(`${name}: ${value}`)}</blockquote>
              ))}
            {"commands" in step && <Steps steps={step.commands} details={details} prefix={`${path}.`} />}
          </li>
        );
      })}
    </ol>
  );
}
