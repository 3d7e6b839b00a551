import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { icons, manifest } from "./scripts/icons.ts";
import { thirdPartyNotices } from "./scripts/notices.ts";
import { publishedFiles } from "./scripts/published-files.ts";
import { phoneProgramAliases } from "./scripts/phone-programs.ts";

/** The development server writes its styles into the page, and reports changes over a WebSocket. */
const developmentPolicy: Plugin = {
  name: "tapline:development-policy",
  apply: "serve",
  transformIndexHtml: (html) =>
    html
      .replace("style-src 'self'", "$& 'unsafe-inline'")
      .replace("worker-src 'self'", "$& blob:")
      .replace("connect-src 'self'", "$& ws:"),
};

export default defineConfig(async () => {
  const notices = thirdPartyNotices();
  return {
    base: "./",
    resolve: { alias: await phoneProgramAliases() },
    // The development server does not follow `new Worker`, and would reload the page for each library found late.
    optimizeDeps: {
      entries: ["index.html", "workers/engine.ts", "workers/demo-phone.ts", "workers/script.ts"],
      // Bundling it in advance would part QuickJS from the WebAssembly file beside it.
      exclude: ["@jitl/quickjs-wasmfile-release-sync"],
    },
    worker: {
      format: "es" as const,
      plugins: () => [notices.collect()],
      // Workers keep their hints for a later bundler by default. The licences are in the notices.
      rolldownOptions: { output: { comments: false } },
    },
    // The service worker holds every file, so the page needs no list of what each import() will fetch.
    build: { target: "es2023", modulePreload: false as const },
    plugins: [
      developmentPolicy,
      icons(),
      publishedFiles(),
      notices.collect(),
      VitePWA({
        strategies: "injectManifest",
        srcDir: "workers",
        filename: "service-worker.ts",
        injectRegister: false,
        includeManifestIcons: false,
        manifest,
        // The service worker's build ignores --logLevel, and would print among a command's data.
        integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = "warn") },
        injectManifest: {
          rollupFormat: "iife",
          globPatterns: ["**/*.{html,js,css,svg,png,txt,bin,wasm,md,ts}"],
          // The service worker is bundled last, just before the files to precache are listed.
          buildPlugins: { vite: [notices.collect(), notices.write()] },
        },
      }),
    ],
  };
});
