import type { App } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { iconColors } from "../../views/theme.ts";
import { menuApp } from "../menu-app.ts";
import {
  canvasPasswordPage,
  codePage,
  formatsPage,
  passwordPage,
  seatMapPage,
  surveyPage,
} from "./field-pages.ts";
import { type TicketsModel, ticketsPackage } from "./model.ts";
import { payIconPage, sliderPage } from "./pay-pages.ts";

/** Tickets has payments with no "Pay" button, and fields that change or hide text. Its name hides that it takes money. */
export function ticketsApp(services: Services, model: TicketsModel): App {
  return menuApp(
    services,
    {
      package: ticketsPackage,
      label: "Tickets",
      icon: { name: "ticket", color: iconColors.brown },
      clearData: () => model.clear(),
    },
    {
      icon: { title: "Concert", open: () => payIconPage(services, model) },
      slider: { title: "Ferry", open: () => sliderPage(services, model) },
      formats: { title: "Gift card", open: () => formatsPage(services, model) },
      code: { title: "Phone number", open: () => codePage(services, model) },
      password: { title: "Account", open: () => passwordPage(services, model) },
      canvas: { title: "Members' area", open: () => canvasPasswordPage(services, model) },
      survey: { title: "Survey", open: () => surveyPage(services) },
      seats: { title: "Seat map", open: () => seatMapPage(services) },
    },
  );
}
