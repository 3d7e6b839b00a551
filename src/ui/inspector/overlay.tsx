import type { JSX, TargetedMouseEvent } from "preact";
import { heightOf, widthOf } from "../../core/geometry.ts";
import { elementAt } from "./elements.ts";
import { currentTree, hovered, pick, picked } from "./state.ts";

/** Outlines the elements that are picked and pointed at. The tree offers the same to a keyboard. */
export function Overlay(): JSX.Element | null {
  const tree = currentTree.value;
  if (!tree) return null;

  const under = ({ currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>): number | null =>
    elementAt(tree, new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse()));

  const box = (kind: string, index: number | null): JSX.Element | undefined => {
    const bounds = tree.elements[index ?? -1]?.bounds;
    if (!bounds) return undefined;
    const [width, height] = [Math.max(0, widthOf(bounds)), Math.max(0, heightOf(bounds))];
    return <rect class={kind} x={bounds[0]} y={bounds[1]} width={width} height={height} />;
  };

  return (
    <svg
      viewBox={`0 0 ${tree.screen.width} ${tree.screen.height}`}
      aria-hidden="true"
      onPointerMove={(event) => (hovered.value = under(event))}
      onPointerLeave={() => (hovered.value = null)}
      onClick={(event) => pick(under(event))}
    >
      {box("hovered", hovered.value)}
      {box("picked", picked.value)}
    </svg>
  );
}
