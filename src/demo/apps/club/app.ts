import type { App } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { iconColors } from "../../views/theme.ts";
import { menuApp } from "../menu-app.ts";
import { formPage } from "./form-page.ts";
import { membersPage } from "./members-page.ts";
import type { Application, Member, Paging } from "./model.ts";

/** Club has a long list to read and a form to fill. Only the task suite and tests install it. */
export function clubApp(
  services: Services,
  members: readonly Member[],
  applications: Application[],
  paging: Partial<Paging>,
): App {
  const app = menuApp(
    services,
    { package: "com.example.club", label: "Club", icon: { name: "person", color: iconColors.brown } },
    {
      members: { title: "Members", open: () => membersPage(services, members, paging) },
      form: { title: "New member", open: () => formPage(services, applications) },
    },
  );
  return { ...app, inUpperRow: false };
}
