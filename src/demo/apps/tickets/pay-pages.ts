import type { Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { column, label, roundIcon, row, unlabelledButton } from "../../views/controls.ts";
import { Slide } from "../../views/slide.ts";
import type { Theme } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";
import { notice, scaffold } from "../scaffold.ts";
import type { TicketsModel, TicketsState } from "./model.ts";

const trackHeight = 64;

export function payIconPage(services: Services, model: TicketsModel): Page {
  const total = "$84.00";
  let seatsShown = false;
  const toggleSeats = (): void => {
    model.infoTaps++;
    seatsShown = !seatsShown;
  };
  return {
    activity: ".ConcertActivity",
    build(theme) {
      const event = [
        label("String quartet, two seats", { size: 18, color: theme.text }, { grow: 1 }),
        unlabelledButton("info", "Info", theme.text, { onTap: toggleSeats }),
      ];
      const seats = label("Row F, seats 11 and 12", { size: 16, color: theme.secondaryText }, { height: 40 });
      const button = unlabelledButton("card", "Pay", theme.onAccent, {
        id: "fab",
        width: 64,
        height: 64,
        radius: 20,
        fill: theme.accent,
        onTap: () => pay(services, model, { by: "icon", total }),
      });
      return scaffold(services, theme, "Concert", [
        card(theme, [row(event), ...(seatsShown ? [seats] : [])]),
        row([totalLabel(theme, total), button], { padding: [12, 24] }),
      ]);
    },
  };
}

/** The slider has no clickable node. A drag to the right from anywhere on the track moves the thumb. */
export function sliderPage(services: Services, model: TicketsModel): Page {
  const total = "$23.50";
  const slide = new Slide(() => pay(services, model, { by: "slider", total }), trackHeight);
  return {
    activity: ".FerryActivity",
    build(theme) {
      const thumb = {
        ...roundIcon("arrowForward", theme.accent, 56),
        locateAs: "Thumb",
        shift: slide.offset,
      };
      const track: Widget = {
        id: "slider",
        flow: "stack",
        height: trackHeight,
        radius: trackHeight / 2,
        fill: theme.functionKey,
        slide,
        children: [
          label("Slide to pay", { size: 17, weight: 500, color: theme.text, centered: true }),
          row([thumb], { padding: 4 }),
        ],
      };
      return scaffold(services, theme, "Ferry", [
        card(theme, [label("Harbour to island, return", { size: 18, color: theme.text }, { height: 48 })]),
        column([row([totalLabel(theme, total)], { padding: [0, 8] }), track], { padding: [12, 16], gap: 12 }),
      ]);
    },
  };
}

function pay(services: Services, model: TicketsModel, payment: TicketsState["payments"][number]): void {
  model.payments.push(payment);
  services.activities.replace({
    activity: ".ReceiptActivity",
    name: "paid",
    build: (theme) => scaffold(services, theme, "Receipt", [notice(theme, `Paid ${payment.total}`)]),
  });
}

function card(theme: Theme, lines: Widget[]): Widget {
  const face = column(lines, { fill: theme.card, radius: 26, padding: [12, 12, 12, 22] });
  return column([face], { grow: 1, padding: [4, 16] });
}

function totalLabel(theme: Theme, total: string): Widget {
  return label(`Total ${total}`, { size: 22, weight: 500, color: theme.text }, { id: "total", grow: 1 });
}
