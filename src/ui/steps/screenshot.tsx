import { useSignal } from "@preact/signals";
import { createContext, type JSX } from "preact";
import { useContext, useEffect } from "preact/hooks";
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

/** The page reads each picture from the database as it is shown. A report provides its own, as element ids. */
export const ReportPictures = createContext<((observationId: string) => string | undefined) | null>(null);

export function Screenshot(props: Props): JSX.Element {
  const elementIdOf = useContext(ReportPictures);
  if (!elementIdOf) return <StoredPicture {...props} />;
  const elementId = elementIdOf(props.observationId);
  if (elementId === undefined) return <Frame {...props} url={null} />;
  // One step's "after" is the next one's "before", so each picture is defined once and used by its id.
  return (
    <span class="shared-picture">
      <svg role="img" aria-label={props.alt}>
        <use href={`#${elementId}`} />
      </svg>
      <Frame {...props} url="" />
    </span>
  );
}

function StoredPicture(props: Props): JSX.Element {
  return <Frame {...props} url={useScreenshotUrl(props.observationId)} />;
}

/** Without a stored picture, the overlay still says where on the screen things happened. */
function Frame(props: Props & { url: string | null | undefined }): JSX.Element {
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
