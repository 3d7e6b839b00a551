import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Spinner } from "../components/icon.tsx";
import { t } from "../text/text.ts";

const loaded = signal<FunctionComponent | "failed" | null>(null);

/** The doctor's page and its messages stay out of the first screen's script. */
export function DoctorOnDemand(): JSX.Element {
  useEffect(() => {
    import("../doctor-view.tsx").then(
      ({ DoctorView }) => (loaded.value = DoctorView),
      () => (loaded.value = "failed"),
    );
  }, []);
  const Page = loaded.value;
  if (typeof Page === "function") return <Page />;
  return <main class="empty">{Page ? <p role="alert">{t("doctor.notLoaded")}</p> : <Spinner />}</main>;
}
