// scripts/phone-programs.ts points these names at the verified files.
declare module "scrcpy-server.bin?url&no-inline" {
  const url: string;
  export default url;
}

declare module "tree-reader.bin?url&no-inline" {
  const url: string;
  export default url;
}
