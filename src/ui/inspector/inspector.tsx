import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DeviceInfo } from "../../core/device.ts";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { t } from "../i18n/text.ts";
import type * as Views from "./views.ts";
import "./inspector.css";

export const isInspecting = signal(false);

const views = signal<typeof Views | "failed" | null>(null);

function loadViews(): void {
  import("./views.ts").then(
    (loaded) => (views.value = loaded),
    () => (views.value = "failed"),
  );
}

export function InspectButton({ phone }: { phone: DeviceInfo }): JSX.Element {
  return (
    <Button
      class="small inspect-button"
      label={t("inspector.inspect")}
      aria-pressed={isInspecting.value}
      disabled={phone.state !== "online" && !isInspecting.value}
      onClick={() => (isInspecting.value = !isInspecting.value)}
    />
  );
}

/** Lies over the live view in the same parent. */
export function InspectorLayer(): JSX.Element | null {
  return isInspecting.value ? <Layer /> : null;
}

/** The live view is inert from the first moment, so that no click reaches the phone while the rest loads. */
function Layer(): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const host = layer.current?.parentElement;
    const live = host?.querySelector<HTMLElement>(".live-canvas");
    if (!host || !live) return undefined;
    const observer = new ResizeObserver(() => {
      const [outer, inner] = [host.getBoundingClientRect(), live.getBoundingClientRect()];
      Object.assign(layer.current?.style ?? {}, {
        left: `${inner.left - outer.left + host.scrollLeft}px`,
        top: `${inner.top - outer.top + host.scrollTop}px`,
        width: `${inner.width}px`,
        height: `${inner.height}px`,
      });
    });
    // A notice that comes or goes above the picture moves it without resizing it.
    const observeAll = (): void => {
      observer.disconnect();
      for (const element of [host, live, ...host.children])
        if (element !== layer.current) observer.observe(element);
    };
    const additions = new MutationObserver(observeAll);
    additions.observe(host, { childList: true });
    observeAll();
    live.inert = true;
    return () => {
      observer.disconnect();
      additions.disconnect();
      live.inert = false;
    };
  }, []);
  const loaded = views.value;
  return (
    <div ref={layer} class="inspector-layer">
      {loaded && loaded !== "failed" && <loaded.Overlay />}
    </div>
  );
}

export function InspectorPanel({ phone }: { phone: DeviceInfo }): JSX.Element | null {
  const isOpen = isInspecting.value;
  useLayoutEffect(() => (isOpen ? loadViews() : undefined), [isOpen]);
  const loaded = views.value;
  if (!isOpen) return null;
  return (
    <section class="inspector stack" aria-label={t("inspector.title")}>
      {loaded === "failed" ? (
        <Callout tone="bad" role="alert" text={t("app.notLoaded")} />
      ) : (
        loaded && <loaded.Panel phone={phone} />
      )}
    </section>
  );
}
