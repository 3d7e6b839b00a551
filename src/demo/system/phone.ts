import { launcherApp } from "../apps/launcher.ts";
import { recentsActivity, recentsPage } from "../apps/recents.ts";
import { settingsApp } from "../apps/settings.ts";
import { storeApp } from "../apps/store/app.ts";
import { StoreModel } from "../apps/store/model.ts";
import { LocalSockets } from "../io/socket.ts";
import { ProfileStore } from "../profile.ts";
import { FileSystem } from "../shell/file-system.ts";
import { ActivityManager } from "./activity-manager.ts";
import { AppErrors } from "./app-errors.ts";
import type { App } from "./app.ts";
import { Clipboard } from "./clipboard.ts";
import { Display } from "./display.ts";
import { InputDispatcher } from "../input/input-dispatcher.ts";
import { InputMethod } from "../input/input-method.ts";
import { Keyboards } from "../input/keyboards.ts";
import { Keyguard } from "./keyguard.ts";
import { LocationService } from "./location.ts";
import { MediaStore } from "./media-store.ts";
import { PackageManager } from "./package-manager.ts";
import { permissionController, Permissions } from "./permissions.ts";
import { ScreenTiming } from "./screen-timing.ts";
import type { Services } from "./services.ts";
import { androidIdOf, SettingsStore } from "./settings-store.ts";
import { Shade } from "./shade.ts";
import { SystemLog } from "./system-log.ts";
import { Toasts } from "./toasts.ts";
import { TouchPanel } from "../input/touch-panel.ts";
import { type AppName, type UserApps, Users } from "./users.ts";
import { type Rotation, WindowManager } from "./window-manager.ts";

/** Every phone has these packages, and none can be launched. */
const platformPackages = ["android", "com.android.shell", "com.android.systemui"];

/** Holds the state of Android and its apps, which outlives any connection. */
export class Phone implements Services {
  readonly serial: string;
  readonly profile = new ProfileStore();
  readonly files = new FileSystem();
  readonly localSockets = new LocalSockets();
  readonly settings = new SettingsStore();
  readonly clipboard = new Clipboard();
  readonly location = new LocationService();
  readonly media = new MediaStore(this.files);
  readonly packages = new PackageManager();
  readonly activities = new ActivityManager(this.packages);
  readonly keyguard = new Keyguard();
  readonly shade = new Shade();
  readonly toasts = new Toasts();
  readonly log = new SystemLog(this.activities);
  readonly appErrors = new AppErrors(this.activities, this.profile, this.log, () =>
    this.open("android.settings.APPLICATION_SETTINGS"),
  );
  readonly keyboards = new Keyboards(this.profile, this.settings);
  readonly inputMethod = new InputMethod(this.profile, this.keyboards, this.activities, this.clipboard);
  readonly touchPanel: TouchPanel = new TouchPanel(this);
  readonly input: InputDispatcher = new InputDispatcher(this);
  readonly windowManager: WindowManager = new WindowManager(this, (keyCode) => this.input.perform(keyCode));
  readonly display: Display = new Display(this, this.windowManager);
  readonly permissions: Permissions = new Permissions(this.activities, this.windowManager);
  readonly timing: ScreenTiming = new ScreenTiming(this, this.windowManager);
  readonly users: Users = new Users(this);
  readonly store = new StoreModel();
  /** Each running scrcpy server has an entry. Aborting the entry kills the server. */
  readonly scrcpyServers = new Set<AbortController>();
  /** Each resident tree reader that is running has an entry. Aborting it kills the reader. */
  readonly treeReaders = new Set<AbortController>();
  /** Each of Tapline's clipboard helpers has one likewise. */
  readonly clipboardHelpers = new Set<AbortController>();
  /** This counts the clients of the one UiAutomation connection, and what they did. */
  readonly automation = { dumps: 0, reads: 0, maxConcurrent: 0, killed: 0 };
  /** `pm install` added these packages. */
  readonly sideloaded = new Set<string>();
  shellMayMockLocation = false;

  /** Some makers give every phone the same serial, so a phone also has a name of its own. */
  constructor(serial: string, name = serial) {
    this.serial = serial;
    this.settings.put("secure/android_id", androidIdOf(name));
    const { messages, notes, ...others } = this.users.appsOf(0).apps;
    this.packages.install(
      launcherApp(this, this.windowManager),
      messages,
      notes,
      settingsApp(this),
      ...Object.values(others),
      storeApp(this, this.store),
      permissionController,
    );
    this.profile.changed.listen(() => {
      for (const { app } of this.activities.tasks)
        if (app.present?.() === false) this.activities.kill(app.package);
      this.users.switchApps();
    });
    this.activities.changed.listen(() => {
      this.inputMethod.blur();
      this.input.cancelTouch();
    });
    this.keyguard.changed.listen(() => this.shade.setOpen(false));
    for (const { changed } of [this.keyguard, this.appErrors, this.shade]) {
      changed.listen(() => {
        if (!this.appCovered) return;
        this.inputMethod.hide();
        this.input.cancelTouch();
      });
    }
    const visible = [
      this.profile,
      this.settings,
      this.packages,
      this.activities,
      this.keyguard,
      this.appErrors,
      this.shade,
      this.clipboard,
      this.toasts,
      this.location,
      this.media,
    ];
    for (const { changed } of visible) {
      changed.listen(() => this.display.changed.notify());
    }
    this.activities.goHome();
  }

  /** Gives an app's data, in the copy of the user that the app runs as. */
  dataOf<Name extends AppName>(name: Name): UserApps[Name] {
    return this.users.copyFor(name)[name];
  }

  /** Tells whether a window of the system has taken the focus from the app. */
  get appCovered(): boolean {
    return this.keyguard.locked || this.shade.isOpen || this.appErrors.shown !== undefined;
  }

  installedPackages(): Pick<App, "package" | "isSystem">[] {
    return [
      ...platformPackages.map((name) => ({ package: name, isSystem: true })),
      ...this.keyboards.installed,
      ...this.packages.apps,
      ...Array.from(this.sideloaded, (name) => ({ package: name, isSystem: false })),
    ];
  }

  /** The owner turns the phone and, with auto-rotate off, taps the button that Android then offers. */
  rotate(rotation: Rotation): void {
    if (![0, 1, 2, 3].includes(rotation)) throw new Error(`A rotation is 0, 1, 2 or 3, not ${rotation}.`);
    this.windowManager.heldRotation = rotation;
    this.settings.put("system/user_rotation", String(rotation));
    this.input.cancelTouch();
    this.display.changed.notify();
  }

  open(packageOrAction: string): void {
    if (packageOrAction.includes(":")) {
      this.#openRoute(packageOrAction);
      return;
    }
    const intent = { action: packageOrAction, categories: [], extras: {} };
    const match =
      this.packages.launchable().find(({ app }) => app.package === packageOrAction) ??
      this.packages.query(intent)[0];
    if (!match) throw new Error(`The demo phone has no app or action "${packageOrAction}".`);
    this.activities.start(match);
  }

  /** Restarts an app on one of its pages. */
  #openRoute(target: string): void {
    const routes = this.packages.launchable().flatMap((match) =>
      Object.entries(match.app.routes ?? {}).map(([name, pages]) => ({
        name: `${match.app.label.toLowerCase()}:${name}`,
        match,
        pages,
      })),
    );
    const route = routes.find(({ name }) => name === target);
    if (!route)
      throw new Error(
        `The demo phone has no page "${target}". It has ${routes.map(({ name }) => name).join(", ")}.`,
      );
    this.activities.forceStop(route.match.app.package);
    this.activities.start(route.match);
    for (const page of route.pages()) this.activities.open(page);
  }

  toggleRecents(): void {
    const wasOpen = this.activities.foreground.page.activity === recentsActivity;
    this.activities.goHome();
    if (!wasOpen) this.activities.open(recentsPage(this, this.windowManager));
  }
}
