/** The tree reader that Tapline ships. The launcher calls private methods, which change between agent-device's releases. */
export const treeReaderRelease = {
  captureVersion: "0.21.36",
  captureSha256: "0f6919fc3b039dfcee98538935547f4d3377d64eaf90ef6455a3378c7c347d42",
  /** Of the whole jar. */
  sha256: "f8463f3f051a750badfb12296dc2bf61f4f88e1d86e679bc89cc49314ed18373",
} as const;
