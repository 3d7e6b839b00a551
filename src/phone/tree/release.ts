/** The tree reader that Tapline ships. The launcher calls private methods, which change between agent-device's releases. */
export const treeReaderRelease = {
  captureVersion: "0.21.36",
  captureSha256: "0f6919fc3b039dfcee98538935547f4d3377d64eaf90ef6455a3378c7c347d42",
  /** Of the whole jar. */
  sha256: "0c42968c46bcbf3d0bc8aeac4841f6144444081bdb81f7cbd42dd347c7f28925",
} as const;
