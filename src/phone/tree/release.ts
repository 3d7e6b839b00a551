/** The tree reader that Tapline ships. The launcher calls private methods, which change between agent-device's releases. */
export const treeReaderRelease = {
  captureVersion: "0.21.36",
  captureSha256: "0f6919fc3b039dfcee98538935547f4d3377d64eaf90ef6455a3378c7c347d42",
  /** Of the whole jar. */
  sha256: "cd56a939ff0c3ccb9c641d4b830d48110b84e14b1f733cb44af31c378ec51d48",
} as const;
