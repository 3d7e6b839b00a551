import type { JSX } from "preact";
import { elementStates, type InspectedTree } from "../../core/inspector.ts";
import { t } from "../i18n/text.ts";
import { ancestorsOf, kindOf } from "./elements.ts";

/** The names are Android's own, as other tools and flows have them, so they are not translated. */
export function Attributes({ tree, index }: { tree: InspectedTree; index: number }): JSX.Element | null {
  const element = tree.elements[index];
  if (!element) return null;
  const path = [index, ...ancestorsOf(tree, index)].reverse().flatMap((at) => tree.elements[at] ?? []);
  const [left, top, right, bottom] = element.bounds;
  const states = elementStates.filter((state) => element[state]);
  const values = {
    text: element.password ? t("inspector.hidden") : element.text,
    "content-desc": element.description,
    hint: element.hint,
    "resource-id": element.resourceId,
    class: element.className,
    package: element.package,
    bounds: `[${left},${top}][${right},${bottom}]`,
    [t("inspector.states")]: [...(element.enabled ? [] : ["disabled"]), ...states].join(", "),
    [t("inspector.path")]: path.map(kindOf).join(" › "),
  };
  const texts = Object.entries(values).filter(([, value]) => value !== "");
  return (
    <dl class="inspector-attributes">
      {texts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
