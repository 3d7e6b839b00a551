import { render } from "preact";
import type { Tapline } from "../../tapline.d.ts";
import { App } from "./app.tsx";
import { callAsScript } from "./engine.ts";
import { followEngine } from "./state/follow-engine.ts";
import { followAddressBar } from "./state/route.ts";
import { showWaitsInTitle } from "./state/tab-title.ts";
import { registerServiceWorker } from "./state/update.ts";
import { keepAwakeDuringRuns } from "./state/wake-lock.ts";
import { followLanguage } from "./text/language.ts";
import "./styles/index.css";

// The engine checks whatever it is given, and a test holds the published types to its table.
window.tapline = { call: callAsScript as Tapline["call"] };

followEngine();
followAddressBar();
keepAwakeDuringRuns();
void followLanguage().then(() => {
  showWaitsInTitle();
  render(<App />, document.body.appendChild(document.createElement("div")));
});

void registerServiceWorker();
if ("modelContext" in document)
  void import("./agents/tool-switch.ts").then(({ followToolSwitch }) => followToolSwitch());
