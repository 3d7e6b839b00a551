import { render } from "preact";
import { App } from "./app.tsx";
import { callAsScript, subscribe } from "./engine.ts";
import { loadProfiles } from "./models/profiles.ts";
import { approvals } from "./state/approvals.ts";
import { loadPhones, setPhones } from "./state/phones.ts";
import { followAddressBar } from "./state/route.ts";
import { loadSessions, onSessionEvent } from "./state/sessions.ts";
import { registerServiceWorker } from "./state/update.ts";
import { keepAwakeDuringRuns } from "./state/wake-lock.ts";
import "./styles/index.css";

declare global {
  interface Window {
    tapline: { call: typeof callAsScript };
  }
}

window.tapline = { call: callAsScript };

subscribe((event) => {
  if (event.type === "devices") setPhones(event.devices);
  else if (event.type === "approvals") approvals.value = event.approvals;
  else onSessionEvent(event);
});
followAddressBar();
keepAwakeDuringRuns();
render(<App />, document.body.appendChild(document.createElement("div")));

void loadPhones();
void loadSessions();
void loadProfiles();
void registerServiceWorker();
