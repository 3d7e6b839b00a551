import { durationMsOf, metresBetween, positionAfter } from "../../core/device-state.ts";
import { note, type Note } from "../../core/messages/notes.ts";
import type { DeviceAction } from "../../core/step-action.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import type { PreparedAction, PrepareContext } from "./prepared-action.ts";
import { alreadySo, prepareStateChange } from "./state-change.ts";

const samePlaceMetres = 1;

/** Prepares a change to the phone as a whole. A setting that already holds is not sent, and so is not asked about. */
export async function prepareDeviceState(
  action: DeviceAction,
  { phone: { controls } }: Snapshot,
  context: PrepareContext,
): Promise<PreparedAction> {
  const { signal, replay } = context;
  const input = { kind: "setting" } as const;
  const unless = (holds: boolean, missing: Note): Note | undefined => (holds ? undefined : missing);
  const notSet = note("verdict.settingMissing");
  switch (action.action) {
    case "set_orientation": {
      const check = async (live: AbortSignal): Promise<Note | undefined> =>
        unless((await controls.readOrientation(live)) === action.orientation, notSet);
      if (!(await check(signal))) return alreadySo;
      const change = controls.prepareOrientation(action.orientation);
      return prepareStateChange({ input, change, check }, context);
    }
    case "set_mode": {
      const check = async (live: AbortSignal): Promise<Note | undefined> =>
        unless((await controls.readMode(action.mode, live)) === action.enabled, notSet);
      if (!(await check(signal))) return alreadySo;
      const change = await controls.prepareMode(action.mode, action.enabled, signal);
      // Dark mode redraws the page. An app learns of the network in its own time, as it does of a place.
      return {
        ...prepareStateChange({ input, change, check }, context),
        showsNothing: action.mode === "airplane",
      };
    }
    case "set_location": {
      const end = positionAfter(action, Infinity);
      const check = async (live: AbortSignal): Promise<Note | undefined> => {
        const at = await controls.readMockLocation(live);
        return unless(
          at !== null && metresBetween(at, end) < samePlaceMetres,
          note("verdict.locationMissing"),
        );
      };
      const change = controls.prepareJourney(action);
      const moving = prepareStateChange({ input, change, check }, context);
      // An app takes a new place in its own time, so no page is awaited.
      return { ...moving, pauseMs: durationMsOf(action), showsNothing: true };
    }
    case "add_media": {
      if (!replay?.file) throw new Error("A flow gives the file that it adds");
      const check = async (live: AbortSignal): Promise<Note | undefined> =>
        unless(await controls.hasMedia(action.name, live), note("verdict.mediaMissing"));
      const change = await controls.prepareMedia(action.name, replay.file, signal);
      return { ...prepareStateChange({ input, change, check }, context), showsNothing: true };
    }
  }
}
