import type { JSX } from "preact";
import { coordinateSpace, project, type Bounds, type Point, type Size } from "../../core/geometry.ts";
import type { Inputs } from "./gestures.ts";

export interface Overlay extends Partial<Inputs> {
  /** In action coordinates. */
  changes?: Bounds[];
}

/** A ring where each finger came down, an arrow if it moved, and boxes round targets and changes. */
export function Marks({ screen, ...overlay }: Overlay & { screen: Size }): JSX.Element | null {
  const { gestures = [], targets = [], changes = [] } = overlay;
  if (gestures.length + targets.length + changes.length === 0) return null;
  const onScreen = (point: Point): Point => project({ ...point, within: coordinateSpace }, screen);
  const radius = Math.min(screen.width, screen.height) / 16;
  const paths = gestures.map((gesture) => gesture.map(onScreen));
  const box = (kind: string, from: Point, to: Point): JSX.Element => (
    <rect class={kind} x={from.x} y={from.y} width={to.x - from.x} height={to.y - from.y} rx={radius / 4} />
  );
  return (
    <svg class="touch-marks" viewBox={`0 0 ${screen.width} ${screen.height}`} aria-hidden="true">
      {changes.map(([x, y, right, bottom]) =>
        box("change", onScreen({ x, y }), onScreen({ x: right, y: bottom })),
      )}
      {targets.map(([x, y, right, bottom]) => box("target", { x, y }, { x: right, y: bottom }))}
      {["halo", "ink"].map((layer) =>
        paths.map((points, index) => (
          <g key={index} class={layer}>
            <circle cx={points[0]?.x} cy={points[0]?.y} r={radius} />
            {points.length > 1 && <path d={arrowPath(points, radius)} />}
          </g>
        )),
      )}
    </svg>
  );
}

function arrowPath(points: Point[], headLength: number): string {
  const [from, tip] = points.slice(-2);
  if (!from || !tip || (from.x === tip.x && from.y === tip.y)) return "";
  const backwards = Math.atan2(from.y - tip.y, from.x - tip.x);
  const barb = (turn: number): Point => ({
    x: tip.x + headLength * Math.cos(backwards + turn),
    y: tip.y + headLength * Math.sin(backwards + turn),
  });
  const line = (through: Point[]): string => `M${through.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  return line(points) + line([barb(-0.6), tip, barb(0.6)]);
}
