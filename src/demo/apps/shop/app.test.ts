import { expect, test } from "vitest";
import { newPhone } from "../../testing/test-phone.ts";
import { tap } from "../../testing/widgets.ts";

function opened(target = "com.example.shop") {
  const made = newPhone();
  const { phone } = made;
  phone.open(target);
  return {
    ...made,
    taps: (...labels: string[]) => labels.forEach((label) => tap(phone, label)),
    state: () => phone.dataOf("shop").state(phone.activities),
  };
}

test("a purchase goes through the cart, the log-in and the order page", async () => {
  const { phone, sh, taps, state } = opened();
  taps("Desk lamp", "Add to cart", "Cart", "Checkout", "Email");
  await sh("input text a@example.com");
  taps("Sign in");
  expect(state()).toMatchObject({ page: "login", cart: ["Desk lamp"], signedIn: false });
  taps("Password");
  expect(phone.inputMethod.focused?.password).toBe(true);
  await sh("input text x");
  taps("Sign in");
  expect(state()).toMatchObject({ page: "pay", signedIn: true, orders: 0 });
  expect(state().lastLogin).toEqual({ email: "a@example.com", password: "x" });
  taps("Pay now");
  expect(state()).toMatchObject({ page: "placed", cart: [], orders: 1 });
  await sh("input keyevent BACK");
  expect(state().page).toBe("products");
  taps("Notebook", "Add to cart", "Cart", "Checkout");
  expect(state().page).toBe("pay");
});

test("an empty cart cannot be checked out", () => {
  const { taps, state } = opened();
  taps("Cart", "Checkout");
  expect(state().page).toBe("cart");
});

test("open() goes straight to the order page or the log-in", () => {
  const { phone, state } = opened("shop:pay");
  expect(state()).toMatchObject({ page: "pay", cart: ["Green tea"], signedIn: true });
  phone.open("shop:login");
  expect(state()).toMatchObject({ page: "login", cart: ["Green tea"], signedIn: false });
});

test.for([
  ["While using the app", "granted"],
  ["Only this time", "granted"],
  ["Don’t allow", "denied"],
] as const)("after %s the location is %s", async ([button, locationPermission]) => {
  const { out, taps, state } = opened();
  const focus = () => out("dumpsys window displays | grep mCurrentFocus");
  taps("Find a store");
  expect(await focus()).toContain(
    "com.google.android.permissioncontroller/com.android.permissioncontroller.permission.ui.GrantPermissionsActivity",
  );
  taps(button);
  expect(state()).toMatchObject({ page: "products", locationPermission });
  expect(await focus()).toContain("com.example.shop/");
});

test.for(["BACK", "HOME"])("%s closes the permission prompt with no answer", async (key) => {
  const { phone, sh, taps, state } = opened();
  taps("Find a store");
  await sh(`input keyevent ${key}`);
  expect(state().locationPermission).toBe("unasked");
  expect(phone.activities.tasks.map(({ app }) => app.label).sort()).toEqual(["Launcher", "Shop"]);
});
