import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Point, Size } from "../../core/geometry.ts";
import { screenshot } from "../engine.ts";
import { t } from "../i18n/text.ts";
import { Marks, type Overlay } from "./marks.tsx";

interface Props extends Overlay {
  observationId: string;
  alt: string;
  /** Reserves the picture's shape before it loads, and places the overlay. */
  screen?: Size;
  /** Short for one gesture. */
  touches?: Point[];
}

/** The page reads a picture from the database as it is shown; a report brings its own. */
export type ScreenshotView = (props: Props) => JSX.Element;

export function Screenshot(props: Props): JSX.Element {
  return <Frame {...props} url={useScreenshotUrl(props.observationId)} />;
}

/** Without a stored picture, the overlay still says where on the screen things happened. */
export function Frame(props: Props & { url: string | null | undefined }): JSX.Element {
  const { url, alt, screen, touches, observationId, ...overlay } = props;
  return (
    <span class="screenshot" style={screen && { "--ratio": screen.width / screen.height }}>
      {url && <img src={url} alt={alt} loading={url.startsWith("blob:") ? "lazy" : "eager"} />}
      {url === null && <small>{t("step.noImage")}</small>}
      {url !== undefined && screen && (
        <Marks screen={screen} gestures={touches?.length ? [touches] : []} {...overlay} />
      )}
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
