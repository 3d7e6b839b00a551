import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { DeviceInfo } from "../../core/device.ts";
import { Callout, StatusLine } from "../components/callout.tsx";
import { messageText, t } from "../i18n/text.ts";
import { isTabHidden } from "../state/visibility.ts";
import { Attributes } from "./attributes.tsx";
import { SelectorView } from "./selector-view.tsx";
import { forgetTree, hovered, inspect, lastTree, picked, view } from "./state.ts";
import { TreeView } from "./tree-view.tsx";

export function Panel({ phone: { deviceId, state } }: { phone: DeviceInfo }): JSX.Element {
  // A tab that nobody sees must not keep Appium and Maestro out.
  const isActive = state === "online" && !isTabHidden.value;
  useLayoutEffect(() => (isActive ? inspect(deviceId) : undefined), [deviceId, isActive]);
  useLayoutEffect(() => forgetTree, [deviceId]);

  const tree = state === "online" ? lastTree.value : null;
  const index = hovered.value ?? picked.value;
  return (
    <>
      <h2>{t("inspector.title")}</h2>
      <div role="status">
        {state === "online" ? <TreeState /> : <Callout tone="warning" text={t("inspector.offline")} />}
      </div>
      {tree && (
        <div class="inspector-columns">
          <div class="stack">
            {index !== null ? (
              <>
                <SelectorView deviceId={deviceId} treeId={tree.treeId} element={index} />
                <Attributes tree={tree} index={index} />
              </>
            ) : (
              <small>{t("inspector.nothingPicked")}</small>
            )}
          </div>
          <TreeView tree={tree} />
        </div>
      )}
    </>
  );
}

function TreeState(): JSX.Element {
  const shown = view.value;
  switch (shown.state) {
    case "current":
      return <StatusLine tone="neutral" text={t("inspector.current")} />;
    case "reading":
      return <StatusLine tone="active" text={t("inspector.reading")} />;
    case "inSession":
    case "inOtherTab":
      return <StatusLine tone="warning" text={t(`inspector.${shown.state}`)} />;
    case "failed":
      return <Callout tone="warning" text={t("inspector.failed", { reason: messageText(shown.error) })} />;
  }
}
