export const white = "#ffffff";

export const lightTheme = {
  background: "#f1f1f9",
  card: "#ffffff",
  text: "#1b1b21",
  secondaryText: "#4d4b55",
  hint: "#85838f",
  accent: "#4347b0",
  onAccent: "#ffffff",
  track: "#e3e1ec",
  selection: "#c3c4fa",
  keyboard: "#e6e6f2",
  key: "#ffffff",
  functionKey: "#cfd0ea",
};

export type Theme = typeof lightTheme;

export const darkTheme: Theme = {
  background: "#131318",
  card: "#24242c",
  text: "#e5e1ea",
  secondaryText: "#c2bfcb",
  hint: "#928f9c",
  accent: "#bfc2ff",
  onAccent: "#1c1f72",
  track: "#3a3942",
  selection: "#484ca3",
  keyboard: "#1c1c23",
  key: "#35353f",
  functionKey: "#45465e",
};

/**
 * Tests find the way to the Wi-Fi switch by these colours in a JPEG. Nothing else on the same
 * screen may come near one of them.
 */
export const landmarkColors = {
  settingsApp: "#546e7a",
  messagesApp: "#1a73e8",
  notesApp: "#f9ab00",
  networkRow: "#00897b",
  internetRow: "#8e24aa",
  wifiRow: "#e8710a",
};

/** All other icons use these colours, which are far from every one of `landmarkColors`. */
export const iconColors = {
  indigo: "#3f45b0",
  navy: "#1f2a78",
  sky: "#35b8f0",
  green: "#62a82f",
  pink: "#e0336e",
  red: "#b9202c",
  brown: "#7a4a32",
};
