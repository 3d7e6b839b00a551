import { column, heading, iconButton, label, row, textButton } from "../views/controls.ts";
import type { Frame } from "../views/frame.ts";
import { white, iconColors } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";
import type { Page } from "./app.ts";
import type { Services } from "./services.ts";

const previewMs = 6000;
const previewLength = 200;
const black = "#141414";

/** A tap on the preview opens the clip's editor or the share sheet. */
const destinations = {
  edit: { package: "com.android.systemui", activity: ".clipboardoverlay.EditTextActivity", title: "Edit" },
  share: { package: "android", activity: "com.android.internal.app.ChooserActivity", title: "Sharing text" },
};

/** The size is in dp, and includes the margin. */
export const previewSize = { width: 176, height: 104 };

/** From Android 13, whatever is written to the clipboard shows over the screen for a while. */
export function previewedText({ clipboard, profile, keyguard }: Services, frame: Frame): string | null {
  const until = clipboard.previewedAt + previewMs;
  if (profile.current.apiLevel < 33 || keyguard.locked || !clipboard.text || frame.now >= until) return null;
  frame.changesAt(until);
  return clipboard.text;
}

/** The preview is black and white, so that tests cannot mistake it for one of `landmarkColors`. */
export function clipboardPreview(services: Services, text: string): Widget {
  const style = { size: 13, color: white, maxLines: 4 };
  const card = label(text.slice(0, previewLength), style, {
    description: "Edit copied text",
    width: 104,
    height: 88,
    padding: 8,
    radius: 16,
    fill: black,
    onTap: () => openClip(services, "edit", text),
  });
  const share = iconButton("arrowUp", "Share copied text", white, {
    fill: black,
    onTap: () => openClip(services, "share", text),
  });
  return row([card, share], { align: "end", padding: 8, gap: 8 });
}

function openClip({ activities, clipboard }: Services, where: keyof typeof destinations, text: string): void {
  const { package: packageName, activity, title } = destinations[where];
  const page: Page = {
    activity,
    floating: true,
    build: (theme) =>
      column(
        [
          heading(theme, title),
          label(text, { size: 18, color: theme.text, maxLines: 12 }),
          textButton("Done", theme.onAccent, { fill: theme.accent, onTap: () => activities.finish() }),
        ],
        { align: "start", padding: 24, gap: 24 },
      ),
  };
  clipboard.dismissPreview();
  activities.start({
    app: {
      package: packageName,
      label: title,
      isSystem: true,
      icon: { name: "note", color: iconColors.indigo },
      activities: [],
    },
    entry: { name: activity, actions: [], open: () => page },
  });
}
