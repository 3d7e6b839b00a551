import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { isLandscape } from "../../core/geometry.ts";
import { attachView } from "../engine.ts";
import { t } from "../text/text.ts";
import { forwardInput } from "./forward-input.ts";
import type { Send } from "./input-queue.ts";

interface Props {
  deviceId: string;
  online: boolean;
  send: Send;
}

/** The picture's shape until its first frame sizes the canvas. */
const placeholderSize = { width: 540, height: 1200 };

export function LiveScreen({ deviceId, online, send }: Props): JSX.Element {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const landscape = useSignal(false);
  const helpId = useId();

  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas) return undefined;
    Object.assign(canvas, placeholderSize);
    const detach = attachView(deviceId, canvas);
    const observer = new ResizeObserver(
      () => (landscape.value = isLandscape(canvas.getBoundingClientRect())),
    );
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      detach();
    };
  }, [deviceId]);

  useLayoutEffect(
    () => (online && canvasRef.current ? forwardInput(canvasRef.current, send) : undefined),
    [online, send],
  );

  return (
    <div class="live-screen" data-landscape={landscape.value} data-online={online}>
      {/* A canvas can be handed over only once, so each phone gets a new one. */}
      <canvas
        key={deviceId}
        ref={canvasRef}
        role="application"
        tabIndex={online ? 0 : -1}
        aria-label={t("phone.screen")}
        aria-describedby={helpId}
      />
      <small id={helpId}>{t("phone.screenHelp")}</small>
    </div>
  );
}
