import type { JSX } from "preact";
import { elementStates, type InspectedElement } from "../../core/inspector.ts";
import { t } from "../i18n/text.ts";

/** The names are Android's own, as other tools and flows have them, so they are not translated. */
export function Attributes({ element }: { element: InspectedElement }): JSX.Element {
  const [left, top, right, bottom] = element.bounds;
  const values = {
    text: element.password ? t("inspector.hidden") : element.text,
    "content-desc": element.description,
    hint: element.hint,
    "resource-id": element.resourceId,
    class: element.className,
    package: element.package,
    bounds: `[${left},${top}][${right},${bottom}]`,
  };
  const texts = Object.entries(values).filter(([, value]) => value !== "");
  const states = elementStates.filter((state) => element[state]);
  return (
    <dl class="inspector-attributes">
      {texts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
      <div>
        <dt>{t("inspector.states")}</dt>
        <dd>{[...(element.enabled ? [] : ["disabled"]), ...states].join(", ")}</dd>
      </div>
    </dl>
  );
}
