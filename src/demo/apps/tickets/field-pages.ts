import type { Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { iconButton, list, row } from "../../views/controls.ts";
import { Scroller } from "../../views/scroller.ts";
import { TextField } from "../../views/text-field.ts";
import type { Theme } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";
import { remark, fieldBox, scaffold } from "../scaffold.ts";
import type { TicketsModel } from "./model.ts";

export function formatsPage(services: Services, { fields }: TicketsModel): Page {
  return formPage(services, ".GiftCardActivity", "Gift card", (theme) =>
    (["amount", "expiry", "name"] as const).map((id) => fieldBox(theme, fields[id], { id })),
  );
}

/** Only the hint tells that the digits are a secret. */
export function codePage(services: Services, { fields }: TicketsModel): Page {
  return formPage(services, ".PhoneNumberActivity", "Phone number", (theme) => [
    remark(theme, "We have texted you six digits."),
    fieldBox(theme, fields.code, { id: "input" }),
  ]);
}

/** Once the password is shown, neither the tree nor the input type identifies it as one. */
export function passwordPage(services: Services, { fields: { password } }: TicketsModel): Page {
  const { inputMethod } = services;
  const toggle = (): void => {
    password.type = password.password ? "visiblePassword" : "password";
    if (inputMethod.focused === password) inputMethod.restart();
  };
  return formPage(services, ".AccountActivity", "Account", (theme) => {
    const eye = iconButton("eye", password.password ? "Show password" : "Hide password", theme.text, {
      id: "text_input_end_icon",
      onTap: toggle,
    });
    return [row([fieldBox(theme, password, { id: "input", grow: 1 }), eye], { gap: 8 })];
  });
}

export function canvasPasswordPage(services: Services, { fields }: TicketsModel): Page {
  const page = formPage(services, ".MembersActivity", "Members' area", (theme) => [
    remark(theme, "This part is for members."),
    fieldBox(theme, fields.canvasPassword),
  ]);
  return { ...page, drawnOnCanvas: true };
}

/** Its fields behave as Flutter's do, and there are more of them than fit on the screen. */
export function surveyPage(services: Services): Page {
  const fields = Array.from(
    { length: 24 },
    (_, index) => new TextField({ hint: `Answer ${index + 1}`, ignoresPasteKey: true }),
  );
  return formPage(services, ".SurveyActivity", "Survey", (theme) =>
    fields.map((field) => fieldBox(theme, field)),
  );
}

export function seatMapPage(services: Services): Page {
  const page = formPage(services, ".SeatMapActivity", "Seat map", (theme) =>
    ["Stalls", "Circle", "Balcony"].map((name) => remark(theme, name)),
  );
  return { ...page, landscape: true };
}

function formPage(
  services: Services,
  activity: string,
  title: string,
  content: (theme: Theme) => Widget[],
): Page {
  const scroller = new Scroller();
  const shape: Widget = { className: "android.widget.ScrollView", padding: [4, 16], gap: 12 };
  return {
    activity,
    build: (theme) => scaffold(services, theme, title, [list(scroller, content(theme), shape)]),
  };
}
