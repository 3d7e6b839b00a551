import type { App } from "../system/app.ts";
import type { Phone } from "../system/phone.ts";
import type { ServerOptions } from "./options.ts";

const labelColumn = 30;

/** Gives the log messages that answer the `list_…` options. With any of them, the server exits without mirroring. */
export function requestedListings(phone: Phone, options: ServerOptions): string[] {
  const { width, height } = phone.windowManager.sizeInPixels;
  const listings: string[] = [];
  if (options.listEncoders) {
    listings.push(
      "List of video encoders:\n    --video-codec=h264 --video-encoder=c2.android.avc.encoder         (sw)",
      "List of audio encoders:",
    );
  }
  if (options.listDisplays) listings.push(`List of displays:\n    --display-id=0    (${width}x${height})`);
  if (options.listApps) {
    const apps = phone.packages.launchable().map(({ app }) => app);
    listings.push("Processing Android apps... (this may take some time)", appListing(apps));
  }
  return listings;
}

/** System apps come first and get a star. A label that fills its column pushes the package to the next line. */
function appListing(apps: Pick<App, "label" | "package" | "isSystem">[]): string {
  const lines = apps
    .toSorted((a, b) => Number(b.isSystem) - Number(a.isSystem) || (a.label < b.label ? -1 : 1))
    .map(({ label, isSystem, package: packageName }) => {
      const cell =
        label.length < labelColumn ? label.padEnd(labelColumn) : `${label}\n   ${" ".repeat(labelColumn)}`;
      return ` ${isSystem ? "*" : "-"} ${cell} ${packageName}`;
    });
  return ["List of apps:", ...lines].join("\n");
}
