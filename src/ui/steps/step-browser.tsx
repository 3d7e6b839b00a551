import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { phoneLetter } from "../../core/status.ts";
import { IconButton } from "../components/button.tsx";
import { ToneIcon } from "../components/callout.tsx";
import { resultsOf } from "./step-result.ts";
import { replaceAddress, viewerLink } from "../state/route.ts";
import { isActive } from "../state/session-index.ts";
import { actionText } from "../i18n/action-text.ts";
import { t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";
import type { Recorded } from "../history/overview.tsx";
import { phoneLabel } from "../history/phone-label.ts";
import { StepDetail } from "./step-detail.tsx";
import { TimeBar } from "./time-bar.tsx";
import { stepShares, totalOf } from "./time-shares.ts";

/** The list of steps beside the chosen one. Moving replaces the address, so Back leaves the session. */
export function StepBrowser({
  session,
  steps,
  stepIndex,
}: Recorded & { stepIndex: number }): JSX.Element | null {
  const list = useRef<HTMLOListElement>(null);
  const showsOverlays = useSignal(true);
  const position = Math.max(
    0,
    steps.findIndex(({ index }) => index === stepIndex),
  );
  const step = steps[position];

  function moveTo(next: number): void {
    const index = steps[next]?.index;
    if (index !== undefined) replaceAddress(viewerLink(session.sessionId, index));
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
      if (altKey || ctrlKey || metaKey || shiftKey || !(target instanceof Element)) return;
      if (target.closest("dialog, select, textarea, input:not([type=checkbox]), .data-table")) return;
      // Outside the list, the vertical keys still scroll the page.
      const moves: Partial<Record<string, number>> = {
        ArrowLeft: position - 1,
        ArrowRight: position + 1,
        ...(list.current?.contains(target) && {
          ArrowUp: position - 1,
          ArrowDown: position + 1,
          Home: 0,
          End: steps.length - 1,
        }),
      };
      const next = moves[key];
      if (next === undefined) return;
      event.preventDefault();
      moveTo(next);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current=step]");
    if (!list.current || !row) return;
    if (list.current.contains(document.activeElement)) row.focus({ preventScroll: true });
    // Only the list scrolls: the page stays on the pictures.
    const { scrollTop, clientHeight } = list.current;
    list.current.scrollTop = Math.min(
      row.offsetTop,
      Math.max(scrollTop, row.offsetTop + row.offsetHeight - clientHeight),
    );
  }, [position]);

  if (!step) return null;
  const longest = steps.reduce((most, each) => Math.max(most, totalOf(stepShares(each))), 0);
  return (
    <div class="card step-browser">
      <div class="step-index">
        <ol ref={list} aria-label={t("step.list")}>
          {steps.map((each, at) => {
            const shares = stepShares(each);
            const { text = "", tone = "neutral" } = resultsOf(each, isActive(session)).at(-1) ?? {};
            return (
              <li key={each.index}>
                <button
                  type="button"
                  aria-current={each === step && "step"}
                  tabIndex={each === step ? 0 : -1}
                  data-tone={tone}
                  onClick={() => moveTo(at)}
                >
                  <span class="step-number">{each.index}</span>
                  <span class="one-line">
                    {session.deviceIds.length > 1 && (
                      <b title={phoneLabel(session, each.deviceId)}>
                        {phoneLetter(session.deviceIds.indexOf(each.deviceId))}
                      </b>
                    )}{" "}
                    {actionText(each)}
                  </span>
                  <ToneIcon tone={tone} />
                  <span class="visually-hidden">{text}</span>
                  <span class="step-time">
                    <span>
                      <TimeBar shares={shares} outOf={longest} />
                    </span>
                    <small>{shares.length > 0 && durationText(totalOf(shares))}</small>
                  </span>
                </button>
              </li>
            );
          })}
        </ol>
      </div>
      <section class="stack" aria-label={t("viewer.step")} data-overlays={showsOverlays.value}>
        <div class="step-heading">
          <h2 aria-live="polite" aria-atomic="true">
            {t("step.title", { index: step.index, action: actionText(step) })}
          </h2>
          <label>
            <input
              type="checkbox"
              checked={showsOverlays.value}
              onChange={({ currentTarget }) => (showsOverlays.value = currentTarget.checked)}
            />
            {t("viewer.overlays")}
          </label>
          <div class="button-row">
            <StepButton way="previous" isPossible={position > 0} onMove={() => moveTo(position - 1)} />
            <small>{t("viewer.position", { index: position + 1, count: steps.length })}</small>
            <StepButton
              way="next"
              isPossible={position < steps.length - 1}
              onMove={() => moveTo(position + 1)}
            />
          </div>
        </div>
        <StepDetail session={session} step={step} />
      </section>
    </div>
  );
}

/** The button is never `disabled`, because it would lose the focus at the last step. */
function StepButton(props: {
  way: "previous" | "next";
  isPossible: boolean;
  onMove: () => void;
}): JSX.Element {
  const { way, isPossible, onMove } = props;
  const isNext = way === "next";
  return (
    <IconButton
      icon={isNext ? "right" : "left"}
      label={t(`viewer.${way}`)}
      class="small icon-only"
      aria-keyshortcuts={isNext ? "ArrowRight" : "ArrowLeft"}
      aria-disabled={!isPossible}
      title={`${t(`viewer.${way}`)} (${isNext ? "→" : "←"})`}
      onClick={onMove}
    />
  );
}
