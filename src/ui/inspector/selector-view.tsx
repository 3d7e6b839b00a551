import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ElementSelector } from "../../core/inspector.ts";
import { Alert } from "../components/alert.tsx";
import { Callout } from "../components/callout.tsx";
import { CopyButton } from "../components/copy-button.tsx";
import { call } from "../engine.ts";
import { t } from "../i18n/text.ts";
import { AddStep } from "./add-step.tsx";
import { currentTree } from "./state.ts";

interface Props {
  deviceId: string;
  treeId: number;
  element: number;
}

export function SelectorView({ deviceId, treeId, element }: Props): JSX.Element | null {
  const key = `${treeId} ${element}`;
  const isCurrent = currentTree.value?.treeId === treeId;
  const answer = useSignal<{ key: string; result: Awaited<ReturnType<typeof ask>> } | null>(null);
  const ask = (): ReturnType<typeof call<"element_selector">> =>
    call("element_selector", { deviceId, treeId, element });

  useEffect(() => {
    let isWanted = true;
    void ask().then((result) => {
      if (isWanted && (!result.ok || result.value.found !== undefined)) answer.value = { key, result };
    });
    return () => (isWanted = false);
  }, [key]);

  if (!answer.value) return null;
  const { result } = answer.value;
  if (!result.ok) return <Alert error={result.error} />;
  const { found } = result.value;
  // The last answer keeps its place until the next one, so that nothing jumps while the pointer moves.
  const isReady = answer.value.key === key;
  return (
    <div class="inspector-selector stack" aria-busy={!isReady}>
      {found ? (
        <Found found={found} canAdd={isReady && isCurrent} />
      ) : (
        <Callout tone="neutral" text={t("inspector.noSelector")} />
      )}
    </div>
  );
}

function Found({ found, canAdd }: { found: ElementSelector; canAdd: boolean }): JSX.Element {
  const yaml = found.selector.trimEnd();
  return (
    <>
      <figure>
        <figcaption>{t(found.isByPosition ? "inspector.byPosition" : "inspector.unique")}</figcaption>
        <pre>{yaml}</pre>
      </figure>
      <CopyButton label={t("inspector.copy")} text={yaml} />
      <AddStep steps={found.steps} canAdd={canAdd} />
    </>
  );
}
