import {
  linkActivity,
  type ActivityEntry,
  type Intent,
  type IntentFilter,
  type Page,
  viewAction,
} from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { parseUri } from "../../system/uri.ts";
import { productListPage, productPage } from "./browsing-pages.ts";
import { cartPage, loginPage, orderPage } from "./checkout-pages.ts";
import { products, type ShopModel } from "./model.ts";

const webHost = "shop.example.com";
const advertised = "market://details?id=com.example.timer";

const filters: Pick<IntentFilter, "schemes" | "hosts" | "paths">[] = [
  { schemes: ["shop"], hosts: ["product", "search", "cart"] },
  { schemes: ["shop"], hosts: ["checkout"], paths: [{ type: "LITERAL", text: "/pay" }] },
  // As in many real apps, the whole scheme is claimed, so a link that resolves may still lead nowhere.
  { schemes: ["shop"] },
  { schemes: ["https"], hosts: [webHost], paths: [{ type: "PREFIX", text: "/product/" }] },
];

/** One activity takes every link and picks the page. */
export function linkEntries(services: Services, model: ShopModel): ActivityEntry[] {
  return filters.map((filter) =>
    linkActivity(".LinkActivity", filter, (intent) => landingPage(services, model, intent)),
  );
}

function landingPage(services: Services, model: ShopModel, { data }: Intent): Page {
  const { host, path, query } = parseUri(data);
  const route = host === webHost ? path : `/${host}${path}`;
  const overProducts = (page: Page): Page =>
    Object.assign(page, { parent: () => productListPage(services, model) });
  const product = products.find(({ id }) => route === `/product/${id}`);
  if (product) return overProducts(productPage(services, model, product));
  if (route === "/cart") return overProducts(cartPage(services, model));
  if (route === "/checkout/pay") return overProducts(checkoutPage(services, model));
  if (route === "/search") return productListPage(services, model, query.get("q") ?? undefined);
  return host === "promo" ? promoPage(services, model) : productListPage(services, model);
}

function checkoutPage(services: Services, model: ShopModel): Page {
  if (model.cart.length === 0) return cartPage(services, model);
  return (model.signedIn ? orderPage : loginPage)(services, model);
}

/** Forwards to the store once, so that Back can return to Shop. */
function promoPage(services: Services, model: ShopModel): Page {
  let forwarded = false;
  return {
    ...productListPage(services, model),
    onResume() {
      if (forwarded) return;
      forwarded = true;
      const intent = { action: viewAction, categories: [], data: advertised, extras: {} };
      const [store] = services.packages.query(intent);
      if (store) services.activities.start(store, intent);
    },
  };
}
