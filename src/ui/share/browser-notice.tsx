import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";

const notice = signal<FunctionComponent | null>(null);
// A browser with WebUSB and these two is a recent Chromium, which has all the rest.
if (!("usb" in navigator && "any" in AbortSignal && "canParse" in URL))
  void import("./missing-features.tsx").then(({ MissingFeatures }) => (notice.value = MissingFeatures));

export function BrowserNotice(): JSX.Element | null {
  const Notice = notice.value;
  return Notice && <Notice />;
}
