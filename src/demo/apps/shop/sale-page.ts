import type { Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { column, label } from "../../views/controls.ts";
import { Scroller } from "../../views/scroller.ts";
import type { Theme } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";
import { remark } from "../scaffold.ts";
import { orderPage } from "./checkout-pages.ts";
import { greenTea, shopActivities, type ShopModel } from "./model.ts";
import { barTitle, mainButton, productRow, screen } from "./widgets.ts";

const saleMs = 600_000;
const tickMs = 100;

/** Shows a countdown that never goes idle, and then the order page. As in a Compose app, one activity shows both. */
export function salePage(services: Services, model: ShopModel): Page {
  const scroller = new Scroller();
  const openedAt = performance.now();
  const goOn = (): void => {
    model.cart = [greenTea];
    model.subjects.delete(page);
    Object.assign(page, orderPage(services, model), { neverIdle: false });
  };
  const page: Page = {
    activity: shopActivities.pay,
    neverIdle: true,
    build: (theme) =>
      screen(services, theme, {
        bar: [barTitle(theme, "Flash sale")],
        scroller,
        content: [
          column([remark(theme, "Ends in"), countdown(theme, openedAt)], { align: "center", padding: 24 }),
          productRow(theme, greenTea, { fill: theme.card }),
        ],
        button: mainButton(theme, "Continue", { id: "next", onTap: goOn }),
      }),
  };
  model.subjects.set(page, { page: "sale" });
  return page;
}

/** The countdown restarts at zero, so the page never goes idle. */
function countdown(theme: Theme, openedAt: number): Widget {
  const left = saleMs - ((performance.now() - openedAt) % saleMs);
  return label(
    new Date(left).toISOString().slice(14, 21),
    { size: 64, weight: 300, color: theme.text },
    { id: "countdown", draw: (_canvas, _rect, frame) => frame.changesAt(frame.now + tickMs) },
  );
}
