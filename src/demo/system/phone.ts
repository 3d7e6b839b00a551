import { launcherApp } from "../apps/launcher.ts";
import { initialConversations, messagesApp } from "../apps/messages.ts";
import { initialNotes, notesApp } from "../apps/notes.ts";
import { recentsActivity, recentsPage } from "../apps/recents.ts";
import { settingsApp } from "../apps/settings.ts";
import { LocalSockets } from "../io/socket.ts";
import { ProfileStore } from "../profile.ts";
import { FileSystem } from "../shell/file-system.ts";
import { ActivityManager } from "./activity-manager.ts";
import type { Services } from "./app.ts";
import { Clipboard } from "./clipboard.ts";
import { Display } from "./display.ts";
import { InputDispatcher } from "./input-dispatcher.ts";
import { InputMethod } from "./input-method.ts";
import { PackageManager } from "./package-manager.ts";
import { SettingsStore } from "./settings-store.ts";
import { WindowManager } from "./window-manager.ts";

/** Android and its apps: everything that outlives a connection. */
export class Phone implements Services {
  readonly serial: string;
  readonly profile = new ProfileStore();
  readonly files = new FileSystem();
  readonly localSockets = new LocalSockets();
  readonly settings = new SettingsStore();
  readonly clipboard = new Clipboard();
  readonly packages = new PackageManager();
  readonly activities = new ActivityManager(this.packages);
  readonly inputMethod = new InputMethod();
  readonly input: InputDispatcher = new InputDispatcher(this);
  readonly windowManager: WindowManager = new WindowManager(this, (keyCode) => this.input.perform(keyCode));
  readonly display: Display = new Display(this, this.windowManager);
  readonly notes = initialNotes();
  readonly conversations = initialConversations();
  /** One entry for each scrcpy server that is running. */
  readonly scrcpyServers = new Set<object>();

  constructor(serial: string) {
    this.serial = serial;
    this.packages.install(
      launcherApp(this),
      messagesApp(this, this.conversations),
      notesApp(this, this.notes),
      settingsApp(this),
    );
    this.activities.changed.listen(() => {
      this.inputMethod.blur();
      this.input.cancelTouch();
    });
    for (const { changed } of [this.profile, this.settings, this.activities]) {
      changed.listen(() => this.display.changed.notify());
    }
    this.activities.goHome();
  }

  toggleRecents(): void {
    const wasOpen = this.activities.foreground.page.activity === recentsActivity;
    this.activities.goHome();
    if (!wasOpen) this.activities.open(recentsPage(this, this.windowManager));
  }
}
