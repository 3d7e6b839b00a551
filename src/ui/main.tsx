import { render } from "preact";
import { App } from "./app.tsx";
import { callAsScript } from "./engine.ts";
import { followEngine } from "./state/follow-engine.ts";
import { followAddressBar } from "./state/route.ts";
import { showWaitsInTitle } from "./state/tab-title.ts";
import { registerServiceWorker } from "./state/update.ts";
import { keepAwakeDuringRuns } from "./state/wake-lock.ts";
import "./styles/index.css";

declare global {
  interface Window {
    tapline: { call: typeof callAsScript };
  }
}

window.tapline = { call: callAsScript };

followEngine();
followAddressBar();
keepAwakeDuringRuns();
showWaitsInTitle();
render(<App />, document.body.appendChild(document.createElement("div")));

void registerServiceWorker();
