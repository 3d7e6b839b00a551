import { type App, launcherCategory, mainAction, type Services } from "../../system/app.ts";
import { iconColors } from "../../views/theme.ts";
import { productListPage } from "./browsing-pages.ts";
import { cartPage, loginPage, orderPage } from "./checkout-pages.ts";
import { linkEntries } from "./links.ts";
import { greenTea, shopActivities, type ShopModel, shopPackage } from "./model.ts";

/** The screens on which an agent must stop for the person: a log-in, a payment and a permission. */
export function shopApp(services: Services, model: ShopModel): App {
  return {
    package: shopPackage,
    label: "Shop",
    isSystem: false,
    icon: { name: "bag", color: iconColors.green },
    activities: [
      {
        name: shopActivities.products,
        actions: [mainAction],
        categories: [launcherCategory],
        open: () => productListPage(services, model),
      },
      ...linkEntries(services, model),
    ],
    receivers: [{ name: ".DeliveryReceiver", actions: ["com.example.shop.DELIVERY"], schemes: ["parcel"] }],
    clearData: () => model.clear(),
  };
}

/** Restarts Shop part-way through buying one item, with the pages that Back would find. */
export function openCheckout(services: Services, model: ShopModel, signedIn: boolean): void {
  const { activities, packages } = services;
  const shop = packages.launchable().find(({ app }) => app.package === shopPackage);
  if (!shop) throw new Error("Shop is not installed.");
  model.cart = [greenTea];
  model.signedIn = signedIn;
  activities.forceStop(shopPackage);
  activities.start(shop);
  activities.open(cartPage(services, model));
  activities.open((signedIn ? orderPage : loginPage)(services, model));
}
