import { linkActivity, launcherActivity, type App } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { parseUri } from "../../system/uri.ts";
import { iconColors } from "../../views/theme.ts";
import { type StoreModel, storePackage } from "./model.ts";
import { cataloguePage, detailsPage } from "./pages.ts";

export function storeApp(services: Services, model: StoreModel): App {
  return {
    package: storePackage,
    label: "Play Store",
    isSystem: true,
    icon: { name: "apps", color: iconColors.sky },
    offHomeScreen: true,
    present: () => !services.profile.current.noStore,
    activities: [
      launcherActivity(".AssetBrowserActivity", () => cataloguePage(services, model)),
      linkActivity(
        "com.google.android.finsky.activities.MarketDeepLinkHandlerActivity",
        { schemes: ["market"], hosts: ["details", "search"] },
        ({ data }) => {
          const { host, query } = parseUri(data);
          if (host === "details") return detailsPage(services, model, query.get("id") ?? "");
          return cataloguePage(services, model, query.get("q") ?? "");
        },
      ),
    ],
  };
}
