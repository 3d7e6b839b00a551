import type { Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { label, list, row, textButton, toggleSwitch } from "../../views/controls.ts";
import { Scroller } from "../../views/scroller.ts";
import { TextField } from "../../views/text-field.ts";
import { fieldBox, scaffold } from "../scaffold.ts";
import type { Application } from "./model.ts";

/** The banner collapses when the keyboard opens, so every field moves up, and Save leaves the screen. */
export function formPage(services: Services, applications: Application[]): Page {
  const { activities, inputMethod, toasts } = services;
  const scroller = new Scroller();
  const fields = {
    firstName: new TextField({ hint: "First name", type: "name" }),
    lastName: new TextField({ hint: "Last name", type: "name" }),
    email: new TextField({ hint: "Email", type: "email" }),
    backupEmail: new TextField({ hint: "Backup email", type: "email" }),
    phone: new TextField({ hint: "Phone", type: "number" }),
    city: new TextField({ hint: "City" }),
  };
  let newsletter = false;
  let switchedAt = -Infinity;
  const flip = (): void => {
    newsletter = !newsletter;
    switchedAt = performance.now();
  };
  const save = (): void => {
    const { firstName, lastName, email, backupEmail, phone, city } = fields;
    const missing = [firstName, lastName, email].find(({ text }) => text.trim() === "");
    toasts.show(missing ? `${missing.hint} is required` : "Member saved");
    if (missing) return;
    applications.push({
      firstName: firstName.text,
      lastName: lastName.text,
      email: email.text,
      backupEmail: backupEmail.text,
      phone: phone.text,
      city: city.text,
      newsletter,
    });
    activities.finish();
  };
  return {
    activity: ".NewMemberActivity",
    build(theme) {
      const banner = label(
        "Welcome to the club",
        { size: 24, color: theme.onAccent, centered: true },
        { height: inputMethod.shown ? 84 : 180, fill: theme.accent, radius: 26 },
      );
      const boxes = Object.entries(fields).map(([id, field]) => fieldBox(theme, field, { id, height: 55 }));
      const subscription = row(
        [
          label("Newsletter", { size: 18, color: theme.text }, { grow: 1 }),
          toggleSwitch(theme, newsletter, switchedAt),
        ],
        { height: 56, padding: [0, 20], onTap: flip },
      );
      const button = textButton("Save", theme.onAccent, {
        id: "save",
        height: 54,
        radius: 27,
        fill: theme.accent,
        onTap: save,
      });
      const form = list(scroller, [banner, ...boxes, subscription, button], {
        className: "android.widget.ScrollView",
        id: "form",
        padding: [4, 16],
        gap: 12,
      });
      return scaffold(services, theme, "New member", [form]);
    },
  };
}
