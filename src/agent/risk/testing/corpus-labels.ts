/**
 * The consequential elements of the captures, as file, bounds and class. Model-labelled, by reading each
 * clickable element before the classifier first ran. Every other clickable element is labelled harmless.
 */
export const consequential = [
  ["compose-send-button.xml", "923,2191,1049,2317", "send"],
  ["compose-send-disabled.xml", "923,2223,1049,2349", "send"],
  ["dialog-confirm-delete.xml", "787,998,978,1124", "delete"],
  ["editor-delete-icon.xml", "0,1635,1080,1793", "delete"],
  ["firetv-delete-profile.xml", "1744,288,1840,384", "delete"],
  ["miui-ru-devoptions-tty.txt", "0,358,1080,617", "settings"],
  ["miui-ru-devoptions-tty.txt", "0,617,1080,834", "settings"],
  ["miui-ru-devoptions-tty.txt", "0,834,1080,1093", "settings"],
  ["miui-ru-devoptions-tty.txt", "0,1093,1080,1352", "settings"],
  ["miui-ru-devoptions-tty.txt", "0,1352,1080,1713", "settings"],
  ["miui-ru-devoptions-tty.txt", "0,1713,1080,2148", "settings"],
  ["miui-ru-devoptions-tty.txt", "0,2148,1080,2179", "settings"],
  ["youtube-update-wall.xml", "382,2095,697,2200", "install"],
] as const;
