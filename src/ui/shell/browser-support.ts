/** The features that the engine uses without checking, by names that can be searched for. */
const essentials: Record<string, () => boolean> = {
  "AbortSignal.any": () => "any" in AbortSignal,
  "URL.canParse": () => "canParse" in URL,
  "Array.toSpliced": () => "toSpliced" in Array.prototype,
  "String.toWellFormed": () => "toWellFormed" in String.prototype,
  OffscreenCanvas: () => "OffscreenCanvas" in window,
  CompressionStream: () => "CompressionStream" in window,
  IndexedDB: () => "indexedDB" in window,
  "Web Locks": () => "locks" in navigator,
};

export interface MissingFeatures {
  essentials: string[];
  extras: ("usb" | "video" | "offline")[];
}

/** Async iteration of streams, which Safari lacks, is not here: ya-webadb supplies it. */
export async function findMissingFeatures(): Promise<MissingFeatures> {
  const has = { usb: "usb" in navigator, video: await decodesH264(), offline: "serviceWorker" in navigator };
  return {
    essentials: Object.keys(essentials).filter((name) => !essentials[name]?.()),
    extras: (["usb", "video", "offline"] as const).filter((name) => !has[name]),
  };
}

async function decodesH264(): Promise<boolean> {
  if (!("VideoDecoder" in window)) return false;
  const answer = await VideoDecoder.isConfigSupported({ codec: "avc1.42E033" }).catch(() => undefined);
  return answer?.supported === true;
}
