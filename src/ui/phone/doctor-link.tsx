import type { JSX } from "preact";
import { choosePhones } from "../state/phones.ts";
import { doctorLink, page } from "../state/route.ts";

/** Opens the checklist, for the given phone if there is one. */
export function DoctorLink({ label, deviceId }: { label: string; deviceId?: string }): JSX.Element | null {
  if (page.value === "doctor") return null;
  return (
    <a class="doctor-link" href={doctorLink} onClick={() => deviceId !== undefined && choosePhones(deviceId)}>
      {label}
    </a>
  );
}
