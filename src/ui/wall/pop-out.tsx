import { render, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DeviceInfo } from "../../core/device.ts";
import { theme } from "../appearance/theme.ts";
import { LiveCanvas } from "../phone/live-canvas.tsx";
import { phoneById } from "../state/phones.ts";
import { navigate } from "../state/route.ts";
import "./wall.css";
import { t } from "../i18n/text.ts";
import { PhoneStates } from "./phone-states.tsx";

const maxSide = 1280;

/** The window has a tree of its own, so that it outlives the page and the task that it was opened from. */
export function showIn(host: typeof window, phone: DeviceInfo): void {
  const { body, documentElement } = host.document;
  if (!body.hasChildNodes()) {
    documentElement.lang = document.documentElement.lang;
    documentElement.dataset.theme = theme.value;
    host.document.adoptedStyleSheets = [...document.styleSheets]
      // A sheet that an extension added cannot be read.
      .filter(({ href }) => href === null || href.startsWith(`${location.origin}/`))
      .map((sheet) => copyFor(host, sheet));
    host.addEventListener("pagehide", () => render(null, body));
  }
  render(<PopOut key={phone.deviceId} host={host} opened={phone} />, body);
}

/** The window starts blank. Rules that are copied need no request, so they are there at once, and offline too. */
function copyFor(host: typeof window, { cssRules }: CSSStyleSheet): CSSStyleSheet {
  const copy = new host.CSSStyleSheet();
  copy.replaceSync(Array.from(cssRules, ({ cssText }) => cssText).join("\n"));
  return copy;
}

function PopOut({ host, opened }: { host: typeof window; opened: DeviceInfo }): JSX.Element {
  const { deviceId } = opened;
  const phone = phoneById(deviceId);
  // The phone leaves the list when it is disconnected, or when the engine is replaced.
  const lastName = useRef(opened.name);
  const name = (lastName.current = phone?.name ?? lastName.current);
  useLayoutEffect(() => void (host.document.title = t("popOut.title", { name })), [name]);

  function open(link: string): void {
    navigate(link);
    window.focus();
  }

  return (
    <main class="pop-out">
      <h1 class="one-line">{name}</h1>
      <div class="pop-out-screen">
        <LiveCanvas
          deviceId={deviceId}
          online={phone?.state === "online"}
          maxSide={maxSide}
          label={t("phone.screenOf", { name })}
          host={host}
        />
      </div>
      <PhoneStates deviceId={deviceId} onOpen={open} />
    </main>
  );
}
