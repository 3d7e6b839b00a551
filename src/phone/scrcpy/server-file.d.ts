/** vite.config.ts points this name at the verified server. */
declare module "scrcpy-server.bin?url&no-inline" {
  const url: string;
  export default url;
}
