import type { Phone } from "../../system/phone.ts";
import { type PhysicalDisplay, physicalDisplays } from "../../system/physical-displays.ts";

export function displayDump(phone: Phone): string[] {
  const viewports = physicalDisplays(phone).map((display, port) =>
    viewport(display, port, phone.display.awake),
  );
  return ["DISPLAY MANAGER (dumpsys display)", "  mSafeMode=false", `  mViewports=[${viewports.join(", ")}]`];
}

/** Before Android 10, `--display-id` is ignored and the ordinary dump comes instead. */
export function surfaceFlingerDump(phone: Phone, option: string | undefined): string[] {
  const displays = physicalDisplays(phone);
  if (option !== "--display-id" || phone.profile.current.apiLevel < 29) {
    return ["Build configuration: [sf] [libui] [libgui]", `Displays (${displays.length} entries)`];
  }
  return displays.map(
    ({ physicalId }, port) =>
      `Display ${physicalId} (HWC display ${port}): port=${port} pnpId=QCM displayName=""`,
  );
}

function viewport(display: PhysicalDisplay, port: number, awake: boolean): string {
  const { id, physicalId, panel, size, rotation } = display;
  const [width, height] = rotation % 2 === 0 ? [panel.width, panel.height] : [panel.height, panel.width];
  const fields = [
    "type=INTERNAL",
    "valid=true",
    `isActive=${String(awake)}`,
    `displayId=${id}`,
    `uniqueId='local:${physicalId}'`,
    `physicalPort=${port}`,
    `orientation=${rotation}`,
    `logicalFrame=Rect(0, 0 - ${size.width}, ${size.height})`,
    `physicalFrame=Rect(0, 0 - ${width}, ${height})`,
    `deviceWidth=${width}`,
    `deviceHeight=${height}`,
  ];
  return `DisplayViewport{${fields.join(", ")}}`;
}
