import { browserApp, BrowserModel } from "../apps/browser.ts";
import { chatApp } from "../apps/chat/app.ts";
import { ChatModel } from "../apps/chat/model.ts";
import { labApp } from "../apps/lab/app.ts";
import { LabModel } from "../apps/lab/model.ts";
import { initialConversations, messagesApp } from "../apps/messages.ts";
import { initialNotes, notesApp } from "../apps/notes.ts";
import { shopApp } from "../apps/shop/app.ts";
import { ShopModel } from "../apps/shop/model.ts";
import { sketchApp, SketchModel } from "../apps/sketch.ts";
import { ticketsApp } from "../apps/tickets/app.ts";
import { TicketsModel } from "../apps/tickets/model.ts";
import type { App } from "./app.ts";
import { allFilesPermission } from "./permission-names.ts";
import type { Services } from "./services.ts";

/** A work profile's user id is its owner's plus this. */
const workProfileOffset = 10;

export type AppName = Exclude<keyof UserApps, "apps">;

/** Holds one user's copy of every app that keeps data. */
export class UserApps {
  readonly notes = initialNotes();
  readonly messages = initialConversations();
  readonly lab = new LabModel();
  readonly shop = new ShopModel();
  readonly sketch = new SketchModel();
  readonly chat = new ChatModel();
  readonly tickets = new TicketsModel();
  readonly browser = new BrowserModel();
  readonly apps: Record<AppName, App>;

  constructor(services: Services) {
    this.apps = {
      messages: messagesApp(services, this.messages),
      notes: notesApp(services, this.notes),
      lab: labApp(services, this.lab),
      shop: shopApp(services, this.shop),
      sketch: sketchApp(this.sketch),
      chat: chatApp(services, this.chat),
      tickets: ticketsApp(services, this.tickets),
      browser: browserApp(services, this.browser),
    };
  }
}

/** Tracks Android's users, and which of them each app runs as. */
export class Users {
  /** This lists each `pm clear` that succeeded. */
  readonly cleared: { package: string; user: number }[] = [];
  readonly #services: Services;
  readonly #byNumber = new Map<number, UserApps>();

  constructor(services: Services) {
    this.#services = services;
  }

  get current(): number {
    return this.#services.profile.current.currentUser;
  }

  userOf(packageName: string): number {
    const atWork = this.#services.profile.current.workProfileApps.includes(packageName);
    return this.current + (atWork ? workProfileOffset : 0);
  }

  exists(user: number): boolean {
    return user === this.current || this.#byNumber.has(user);
  }

  appsOf(user: number): UserApps {
    const apps = this.#byNumber.get(user) ?? new UserApps(this.#services);
    this.#byNumber.set(user, apps);
    return apps;
  }

  /** An app that keeps no data for each user has one copy for all. */
  appOf(packageName: string, user: number): App | undefined {
    const apps = [...Object.values(this.appsOf(user).apps), ...this.#services.packages.apps];
    return apps.find((app) => app.package === packageName);
  }

  /** Gives the apps of the user that the named app runs as. */
  copyFor(name: AppName): UserApps {
    return this.appsOf(this.userOf(this.appsOf(0).apps[name].package));
  }

  /** Stops each app that now belongs to another user, and puts that user's copy in its place. */
  switchApps(): void {
    const { packages, activities } = this.#services;
    for (const name of Object.keys(this.appsOf(0).apps) as AppName[]) {
      const app = this.copyFor(name).apps[name];
      if (packages.has(app)) continue;
      activities.kill(app.package);
      packages.replace(app);
    }
  }

  clearData(packageName: string, user: number): void {
    if (user === this.userOf(packageName)) this.#services.activities.kill(packageName);
    const app = this.appOf(packageName, user);
    app?.clearData?.();
    // Access to all files is an app operation, which is not part of the app's data.
    for (const name of app?.permissions?.granted ?? [])
      if (name !== allFilesPermission) app?.permissions?.granted.delete(name);
    this.cleared.push({ package: packageName, user });
  }
}
