import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { project, coordinateSpace, type Point, type Size } from "../../core/geometry.ts";
import { screenshot } from "../engine.ts";
import { t } from "../text/text.ts";

interface Props {
  observationId: string;
  alt: string;
  /** Reserves the picture's shape before it loads, and places the touches. */
  screen?: Size;
  touches?: Point[];
}

export function Screenshot({ observationId, alt, screen, touches = [] }: Props): JSX.Element {
  const url = useScreenshotUrl(observationId);
  return (
    <span class="screenshot" style={screen && { "--ratio": screen.width / screen.height }}>
      {url && <img src={url} alt={alt} loading="lazy" />}
      {url === null && <small>{t("step.noImage")}</small>}
      {url && screen && <TouchMarks touches={touches} screen={screen} />}
    </span>
  );
}

/** Undefined while it loads, and null when there is none. */
function useScreenshotUrl(observationId: string): string | null | undefined {
  const url = useSignal<string | null | undefined>(undefined);
  useEffect(() => {
    let wanted = true;
    void screenshot(observationId).then((result) => {
      if (wanted) url.value = result.ok && result.value ? URL.createObjectURL(result.value) : null;
    });
    return () => {
      wanted = false;
      if (url.value) URL.revokeObjectURL(url.value);
      url.value = undefined;
    };
  }, [observationId]);
  return url.value;
}

/** A ring where the finger came down and, if it moved, an arrow along its path. */
function TouchMarks({ touches, screen }: { touches: Point[]; screen: Size }): JSX.Element | null {
  const points = touches.map((touch) => project({ ...touch, within: coordinateSpace }, screen));
  const [first] = points;
  if (!first) return null;
  const radius = Math.min(screen.width, screen.height) / 14;
  const path = arrowPath(points, radius);
  return (
    <svg class="touch-marks" viewBox={`0 0 ${screen.width} ${screen.height}`} aria-hidden="true">
      {["halo", "ink"].map((layer) => (
        <g key={layer} class={layer}>
          <circle cx={first.x} cy={first.y} r={radius} />
          {path && <path d={path} />}
        </g>
      ))}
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
