import type { BrowserState } from "./apps/browser.ts";
import type { ChatState } from "./apps/chat/model.ts";
import { clubApp } from "./apps/club/app.ts";
import type { Application, Member, Paging } from "./apps/club/model.ts";
import type { Conversation } from "./apps/messages.ts";
import type { Note } from "./apps/notes.ts";
import { products, type ShopState } from "./apps/shop/model.ts";
import type { LabState } from "./apps/lab/model.ts";
import type { TicketsState } from "./apps/tickets/model.ts";
import { press } from "./press.ts";
import type { Profile } from "./profile.ts";
import type { Phone } from "./system/phone.ts";
import type { Toggle } from "./system/settings-store.ts";

/** Describes the phone at the start of a task. Anything left out stays as on a new phone. */
export interface PhoneSetup {
  profile?: Partial<Profile>;
  settings?: Partial<Record<Toggle, boolean>>;
  notes?: Note[];
  conversations?: Conversation[];
  /** The cart is given as product names. */
  cart?: string[];
  counter?: number;
  /** Installs Club, with these members. */
  members?: Member[];
  paging?: Partial<Paging>;
}

/** These are the settings and the apps' data, which tests and the task suite both read. */
export interface UserData {
  settings: Record<Toggle, boolean>;
  notes: Note[];
  conversations: Conversation[];
  /** This lists every package name. */
  installed: string[];
  shop: ShopState;
  lab: LabState;
  chat: ChatState;
  tickets: TicketsState;
  browser: BrowserState;
}

/** This holds everything that using the phone can change permanently, and the foreground app. */
export interface Contents extends UserData {
  /** This lists the product names of each order. */
  orders: string[][];
  sketches: string[];
  /** These are the forms that were saved in Club. */
  applications: Application[];
  /** This is the foreground app's package. */
  foreground: string;
  /** This lists every package that has been in the foreground, as Android's usage statistics would. */
  usedApps: string[];
}

/** The user presses the control with this label, and then types. */
export interface UserStep {
  press: string;
  type?: string;
}

/** Lets the task suite set up the phone, act as its user and read its contents, without ADB. */
export class SuiteControl {
  readonly #phone: Phone;
  readonly #usedApps = new Set<string>();
  readonly #applications: Application[] = [];

  constructor(phone: Phone) {
    this.#phone = phone;
    const { activities } = phone;
    activities.changed.listen(() => this.#usedApps.add(activities.foreground.task.app.package));
  }

  applySetup({
    profile = {},
    settings = {},
    notes,
    conversations,
    cart = [],
    counter = 0,
    members,
    paging = {},
  }: PhoneSetup): void {
    const phone = this.#phone;
    phone.profile.update(profile);
    for (const [name, isOn] of Object.entries(settings)) phone.settings.set(name as Toggle, isOn);
    if (notes) phone.dataOf("notes").splice(0, Infinity, ...structuredClone(notes));
    if (conversations) phone.dataOf("messages").splice(0, Infinity, ...structuredClone(conversations));
    phone.dataOf("shop").cart = cart.flatMap((name) => products.filter((product) => product.name === name));
    phone.dataOf("lab").counter = counter;
    if (members) phone.packages.install(clubApp(phone, members, this.#applications, paging));
  }

  perform(steps: readonly UserStep[]): void {
    const phone = this.#phone;
    for (const step of steps) {
      press(phone, step.press);
      if (step.type === undefined) continue;
      phone.inputMethod.focused?.selectAll();
      phone.inputMethod.focused?.insert(step.type);
    }
    phone.display.changed.notify();
  }

  contents(): Contents {
    const phone = this.#phone;
    return structuredClone({
      ...readUserData(phone),
      orders: phone.dataOf("shop").ordered.map((order) => order.map(({ name }) => name)),
      sketches: phone.dataOf("sketch").sent,
      applications: this.#applications,
      foreground: phone.activities.foreground.task.app.package,
      usedApps: [...this.#usedApps],
    });
  }
}

export function readUserData(phone: Phone): UserData {
  return {
    settings: phone.settings.allToggles(),
    notes: phone.dataOf("notes"),
    conversations: phone.dataOf("messages"),
    installed: phone.installedPackages().map((installed) => installed.package),
    shop: phone.dataOf("shop").state(phone.activities),
    lab: phone.dataOf("lab").state(phone.activities),
    chat: phone.dataOf("chat").state(phone.activities),
    tickets: phone.dataOf("tickets").state(phone.activities),
    browser: phone.dataOf("browser").state(phone.activities),
  };
}
