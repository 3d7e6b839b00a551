import type { JSX } from "preact";
import type { Mismatch } from "../../core/records/flow-records.ts";
import { Screenshot, type ScreenshotView } from "../session/screenshot.tsx";
import { tf } from "./text.ts";

interface Props {
  mismatch: Mismatch;
  Picture?: ScreenshotView;
}

export function MismatchView({ mismatch, Picture = Screenshot }: Props): JSX.Element {
  const { flow, line, step, expectedPicture, actualPicture, actualTexts } = mismatch;
  return (
    <section class="stack" aria-label={tf("mismatch.title")}>
      <div>
        <h3>{tf("mismatch.title")}</h3>
        <small>{tf("mismatch.place", { line, flow })}</small>
      </div>
      <div class="flow-pair">
        <figure>
          <figcaption>{tf("mismatch.expected")}</figcaption>
          {expectedPicture && <Picture observationId={expectedPicture} alt={tf("mismatch.expectedImage")} />}
          <pre>{step.trimEnd()}</pre>
        </figure>
        <figure>
          <figcaption>{tf("mismatch.actual")}</figcaption>
          {actualPicture && <Picture observationId={actualPicture} alt={tf("mismatch.actualImage")} />}
          {actualTexts.length > 0 ? (
            <blockquote tabIndex={0} aria-label={tf("mismatch.words")}>
              {actualTexts.join("\n")}
            </blockquote>
          ) : (
            <small>{tf("mismatch.noWords")}</small>
          )}
        </figure>
      </div>
    </section>
  );
}
