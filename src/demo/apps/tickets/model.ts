import type { ActivityManager } from "../../system/activity-manager.ts";
import { type FieldOptions, TextField } from "../../views/text-field.ts";

export const ticketsPackage = "com.example.tickets";

type FieldName = "amount" | "expiry" | "name" | "code" | "password" | "canvasPassword";

export interface TicketsState {
  /** This is the name that `open()` takes, or "menu". It is null when Tickets is not running. */
  page: string | null;
  payments: { by: "icon" | "slider"; total: string }[];
  /** This counts the taps on the icon that only shows or hides the seats. */
  infoTaps: number;
  /** Each text is given after the field has formatted it. */
  fields: Record<FieldName, string>;
  passwordShown: boolean;
  /** This records each press of Enter, with the field and its text at that time. */
  submitted: { field: FieldName; text: string }[];
}

function groupThousands(text: string): string {
  const [whole = "", ...rest] = text.replace(/[^\d.]/g, "").split(".");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (rest.length > 0 ? `.${rest.join("")}` : "");
}

function monthAndYear(text: string): string {
  return text
    .replace(/\D/g, "")
    .slice(0, 4)
    .replace(/^(\d\d)(?=\d)/, "$1/");
}

function capitalise(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** Records what has been done in Tickets. It outlives the app, so a test can read it at any time. */
export class TicketsModel {
  readonly payments: TicketsState["payments"] = [];
  readonly submitted: TicketsState["submitted"] = [];
  infoTaps = 0;
  readonly fields: Record<FieldName, TextField> = {
    amount: this.#field("amount", { hint: "Amount", type: "decimal", format: groupThousands }),
    expiry: this.#field("expiry", { hint: "Expiry", type: "number", format: monthAndYear }),
    name: this.#field("name", { hint: "Name", type: "name", format: capitalise }),
    code: this.#field("code", { hint: "Verification code", type: "number", maxLength: 6 }),
    password: this.#field("password", { hint: "Password", type: "password" }),
    canvasPassword: this.#field("canvasPassword", { hint: "Password", type: "password" }),
  };

  /** Payments stay, as they would on the seller's server. */
  clear(): void {
    this.infoTaps = this.submitted.length = 0;
    this.fields.password.type = "password";
    for (const field of Object.values(this.fields)) field.clear();
  }

  state(activities: ActivityManager): TicketsState {
    const texts = Object.entries(this.fields).map(([name, { text }]) => [name, text]);
    return {
      page: activities.topPageOf(ticketsPackage)?.name ?? null,
      payments: this.payments,
      infoTaps: this.infoTaps,
      fields: Object.fromEntries(texts) as TicketsState["fields"],
      passwordShown: !this.fields.password.password,
      submitted: this.submitted,
    };
  }

  #field(name: FieldName, options: FieldOptions): TextField {
    const onEnter = (): void => void this.submitted.push({ field: name, text: this.fields[name].text });
    return new TextField({ ...options, onEnter });
  }
}
