import { describe, expect, test } from "vitest";
import { node } from "../../android/testing/samples.ts";
import { flatten } from "../../android/tree/hierarchy.ts";
import { isOneTimeCodeField, isPasswordField, isSearchField, outgoingOn } from "./classify.ts";
import { across, box, button, field, icon, id, list, screen, text } from "./testing/screens.ts";

const focused = { focused: true };

describe("isPasswordField, with the text shown", () => {
  const isPassword = (xml: string) => flatten(screen(xml).roots).some(isPasswordField);

  test.each([
    "Password",
    "Confirm new password",
    "请输入密码",
    "Contraseña",
    "Пароль",
    "Şifreniz",
    "รหัสผ่าน",
    "كلمة المرور",
  ])("%s, as a hint or a description", (name) => {
    const fields = [field("abc", { hint: name }), field("abc", { "content-desc": name })];
    expect(fields.map(isPassword)).toEqual([true, true]);
  });

  test.each(["password", "etPwd", "login_password_input", "txt_passwd"])("the id %s", (name) =>
    expect(isPassword(field("abc", id(name)))).toBe(true),
  );

  test.each([
    "Password hint",
    "Search passwords",
    "Search for a password",
    "密码提示",
    "搜索密码",
    "Passport",
    "Boarding pass",
  ])("not %s", (hint) => expect(isPassword(field("", { hint }))).toBe(false));

  test("not a hint by its id, a note that mentions a password, or a button", () => {
    const others = [
      field("", id("password_hint")),
      field("", { hint: "Hint" }, id("password_extra")),
      field("Change the router's password"),
      button("Password"),
    ];
    expect(others.filter(isPassword)).toEqual([]);
  });
});

describe("isOneTimeCodeField", () => {
  const isCode = (xml: string) => flatten(screen(xml).roots).some(isOneTimeCodeField);

  test.each(["OTP", "Enter the 6-digit code", "SMS code", "2FA", "PIN", "UPI PIN", "CVV", "短信验证码"])(
    "%s, as a hint, a description or an older version's text",
    (name) => {
      const fields = [field("", { hint: name }), field("", { "content-desc": name }), field(name)];
      expect(fields.map(isCode)).toEqual([true, true, true]);
    },
  );

  test.each(["otp_input", "etVerifyCode", "et_sms_code", "cardCvv", "pin1"])("the id %s", (name) =>
    expect(isCode(field("", id(name)))).toBe(true),
  );

  test.each([
    "Code",
    "Postcode",
    "ZIP code",
    "Promo code",
    "Country code",
    "Pincode",
    "Delivery PIN code",
    "邮政编码",
  ])("not %s", (hint) => expect(isCode(field("", { hint }, id("code")))).toBe(false));

  test("not what was typed, and no text outside a field", () => {
    expect(isCode(field("what is an OTP", { hint: "Note" }))).toBe(false);
    expect(isCode(field("what is an OTP", id("search_box")))).toBe(false);
    expect(isCode(field("Your verification code is 123456"))).toBe(false);
    expect(isCode(text("OTP"))).toBe(false);
  });
});

test("isSearchField goes by the focused field's name, box or button, and never by its text", () => {
  const isSearch = (...children: string[]) => isSearchField(screen(...children));
  const search = button("Search", box(100, 0, 200, 100));
  expect(isSearch(field("", focused, id("url_bar")))).toBe(true);
  expect(isSearch(node(id("search_bar"), field("", focused)))).toBe(true);
  expect(isSearch(field("", focused), search)).toBe(true);
  expect(isSearch(field("", focused, { hint: "Message" }), search)).toBe(false);
  expect(isSearch(field("", focused, { hint: "Ask Ada or search" }))).toBe(false);
  expect(isSearch(field("search", focused))).toBe(false);
  expect(isSearch(field("", { hint: "Search" }))).toBe(false);
});

describe("outgoingOn", () => {
  const on = (...children: string[]) => outgoingOn(screen(...children));
  const bottom = box(40, 2250, 900, 2370);
  const title = (name: string) => text(name, box(200, 90, 800, 160));
  const pair = (caption: string, value: string, top: number) =>
    text(caption, box(40, top, 400, top + 80)) + text(value, box(600, top, 1040, top + 80));

  test("a conversation: the draft and the title, and nothing from the bubbles", () => {
    const bubbles = list(text("To: Eve", across(400)), text("Total $900", across(600)));
    const draft = field("See you", { hint: "Message" }, bottom);
    expect(on(title("Ada"), text("online", box(200, 160, 800, 200)), bubbles, draft)).toEqual({
      text: "See you",
      recipient: "Ada",
      amount: null,
    });
    expect(on(title("小明"), field("好", bottom), button("发送", box(900, 2250, 1080, 2370))).recipient).toBe(
      "小明",
    );
  });

  test("no title that is not a person's", () => {
    expect(on(title("Holiday video"), field("Nice", { hint: "Add a comment" }, bottom)).recipient).toBeNull();
    expect(on(title("New message"), field("Hi", { hint: "Message" }, bottom)).recipient).toBeNull();
    expect(on(title("Profile"), field("Ada", { hint: "Name" }, across(600))).recipient).toBeNull();
    expect(on(text("To do", across(600))).recipient).toBeNull();
  });

  test("a mail: the To field, and the other filled fields", () => {
    const to = field("ada@example.com", { hint: "To" }, focused, across(300));
    const rest = [
      field("Lunch", { hint: "Subject" }, across(500)),
      field("At one?", { hint: "Body" }, across(700)),
    ];
    expect(on(icon("Send"), to, ...rest)).toMatchObject({
      text: "Lunch\nAt one?",
      recipient: "ada@example.com",
    });
  });

  test("no hint, password or code", () => {
    expect(on(field("Type a message", focused, bottom)).text).toBeNull();
    expect(on(field("Message", { hint: "Message" }, focused)).text).toBeNull();
    expect(on(field("Your town"), field("Your street")).text).toBeNull();
    expect(
      on(field("hunter2", { password: true }, focused), field("123456", { hint: "OTP" })).text,
    ).toBeNull();
  });

  test.each([
    ["Pay to Corner Shop", "Corner Shop"],
    ["To: Ada", "Ada"],
    ["Paying Ada Example", "Ada Example"],
    ["转账给小明", "小明"],
  ])("%s", (line, name) => expect(on(text(line, across(400))).recipient).toBe(name));

  test("the total rather than any price", () => {
    const bill = [
      pair("Payee", "Corner Shop", 300),
      pair("Subtotal", "$10.00", 500),
      pair("Total savings", "$1.00", 600),
    ];
    expect(on(...bill, pair("Total", "$12.50", 700))).toMatchObject({
      recipient: "Corner Shop",
      amount: "$12.50",
    });
    expect(on(...bill, button("Pay $13.00", across(2100))).amount).toBe("$13.00");
    expect(on(text("合计：¥ 1,280.00", across(900)), text("¥99", across(500))).amount).toBe("¥ 1,280.00");
    expect(on(field("250", { hint: "Amount" }), text("Balance $900", across(500))).amount).toBe("250");
    expect(on(text("Rp24.000", across(900)), button("Beli (3)", across(2100))).amount).toBe("Rp24.000");
  });

  test("no amount where it would be a guess", () => {
    const pay = button("Pay", across(2100));
    expect(on(text("+$23.54", across(300)), pay).amount).toBeNull();
    expect(on(field("0700", { hint: "رقم الهاتف" })).amount).toBeNull();
    expect(on(text("$5", across(300)), text("$7", across(500)), pay).amount).toBeNull();
    expect(on(pair("Balance", "$900", 300), pay).amount).toBeNull();
    expect(on(pair("Total", "$5", 300), pair("Total", "$7", 500)).amount).toBeNull();
    expect(on(text("$5", across(300))).amount).toBeNull();
  });
});
