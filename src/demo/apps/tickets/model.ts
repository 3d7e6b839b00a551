import type { ActivityManager } from "../../system/activity-manager.ts";
import { type FieldOptions, TextField } from "../../views/text-field.ts";

export const ticketsPackage = "com.example.tickets";

type FieldName = "amount" | "expiry" | "name" | "code" | "password" | "canvasPassword";

export interface TicketsState {
  /** As `open()` names it, or "menu". Null when Tickets is not running. */
  page: string | null;
  payments: { by: "icon" | "slider"; total: string }[];
  /** The taps on the icon that only shows or hides the seats. */
  infoTaps: number;
  /** As each field holds its text, after its own formatting. */
  fields: Record<FieldName, string>;
  passwordShown: boolean;
  /** The field that Enter was pressed in each time, and its text then. */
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

/** What has been done in Tickets. It outlasts the app. */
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
