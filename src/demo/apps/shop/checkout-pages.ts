import type { Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { column, heading, label, roundIcon, row } from "../../views/controls.ts";
import { Scroller } from "../../views/scroller.ts";
import { TextField } from "../../views/text-field.ts";
import { iconColors, type Theme } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";
import { remark, fieldBox } from "../scaffold.ts";
import { shopActivities, type ShopModel } from "./model.ts";
import { barTitle, mainButton, price, productRow, screen } from "./widgets.ts";

export function cartPage(services: Services, model: ShopModel): Page {
  const scroller = new Scroller();
  const checkOut = (): void =>
    services.activities.open((model.signedIn ? orderPage : loginPage)(services, model));
  return {
    activity: shopActivities.cart,
    build(theme) {
      const empty = model.cart.length === 0;
      return screen(services, theme, {
        bar: [barTitle(theme, "Your cart")],
        scroller,
        content: [empty ? remark(theme, "Your cart is empty.") : summary(theme, model)],
        button: mainButton(theme, "Checkout", { id: "checkout", disabled: empty, onTap: checkOut }),
      });
    },
  };
}

export function loginPage(services: Services, model: ShopModel): Page {
  const { activities, inputMethod } = services;
  const scroller = new Scroller();
  const incomplete = (): boolean => email.text === "" || password.text === "";
  const signIn = (): void => {
    if (incomplete()) return;
    model.signedIn = true;
    model.lastLogin = { email: email.text, password: password.text };
    activities.replace(orderPage(services, model));
  };
  const password = new TextField({ hint: "Password", type: "password", onEnter: signIn });
  const email = new TextField({
    hint: "Email",
    type: "email",
    action: "next",
    onEnter: () => inputMethod.focus(password),
  });
  return {
    activity: shopActivities.login,
    build(theme) {
      const box = (id: string, field: TextField): Widget =>
        fieldBox(theme, field, { id, radius: 18, padding: [18, 20] });
      return screen(services, theme, {
        bar: [],
        scroller,
        content: [
          heading(theme, "Welcome back", { padding: [0, 8] }),
          remark(theme, "Use your Shop account to continue.", { padding: [0, 8, 12, 8] }),
          box("email", email),
          box("password", password),
        ],
        button: mainButton(theme, "Sign in", { id: "sign_in", disabled: incomplete(), onTap: signIn }),
      });
    },
  };
}

export function orderPage(services: Services, model: ShopModel): Page {
  const { activities } = services;
  const scroller = new Scroller();
  const pay = (): void => {
    const receipt = confirmationPage(services, model.ordered.push(model.cart), model.totalCents);
    model.cart = [];
    // Only the product list stays behind, so that Back cannot lead to paying twice.
    activities.replace(receipt, activities.foreground.task.pages.length - 1);
  };
  return {
    activity: shopActivities.pay,
    build(theme) {
      const details = [line(theme, "Delivery", "Free, in 2 days"), line(theme, "Card", "Ending in 4242")];
      return screen(services, theme, {
        bar: [barTitle(theme, "Your order")],
        scroller,
        content: [summary(theme, model), column(details, { fill: theme.card, radius: 26, padding: [6, 0] })],
        button: mainButton(theme, "Pay now", { id: "pay_now", onTap: pay }),
      });
    },
  };
}

function confirmationPage({ activities }: Services, order: number, cents: number): Page {
  return {
    activity: shopActivities.placed,
    build(theme) {
      const message = [
        roundIcon("check", iconColors.green, 88),
        heading(theme, "Order placed"),
        remark(theme, `Number ${1000 + order}, ${price(cents)}`, { id: "receipt" }),
      ];
      return column(
        [
          column(message, { grow: 1, align: "center", justify: "center", gap: 14 }),
          mainButton(theme, "Keep browsing", { id: "keep_browsing", onTap: () => activities.finish() }),
        ],
        { padding: [12, 16] },
      );
    },
  };
}

function summary(theme: Theme, model: ShopModel): Widget {
  const items = model.cart.map((product) => productRow(theme, product));
  const total = line(theme, "Total", price(model.totalCents));
  return column([...items, total], { fill: theme.card, radius: 26, padding: [0, 0, 6, 0] });
}

function line(theme: Theme, name: string, value: string): Widget {
  return row(
    [
      label(name, { size: 16, color: theme.secondaryText }, { grow: 1 }),
      label(value, { size: 16, weight: 500, color: theme.text }),
    ],
    { height: 48, padding: [0, 22] },
  );
}
