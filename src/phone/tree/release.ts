/** The tree reader that Tapline ships. The launcher calls private methods, which change between agent-device's releases. */
export const treeReaderRelease = {
  captureVersion: "0.21.36",
  captureSha256: "0f6919fc3b039dfcee98538935547f4d3377d64eaf90ef6455a3378c7c347d42",
  /** Of the whole jar. */
  sha256: "faa1ea15179a9605648837cc9a65a9b9d027da64c5ada831585163a430fa8ce3",
} as const;
