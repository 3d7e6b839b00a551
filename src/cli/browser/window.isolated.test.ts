import { beforeEach, expect, test, vi } from "vitest";
import { tell } from "../terminal.ts";
import { launchBrowser } from "./launch.ts";
import { PageLink } from "./page-link.ts";
import { removeAbandonedProfiles, temporaryProfile } from "./profile.ts";
import { withWindow } from "./window.ts";

vi.mock("../terminal.ts");
vi.mock("./launch.ts", () => ({ hasDisplay: true, launchBrowser: vi.fn() }));
vi.mock("./page-link.ts", () => ({ PageLink: { open: vi.fn() } }));
vi.mock("./profile.ts", () => ({
  claimProfile: vi.fn(),
  removeAbandonedProfiles: vi.fn(),
  temporaryProfile: vi.fn(),
}));

const answers: Record<string, unknown> = {
  unrestored_phones: ["usb:changed"],
  plugged_phones: [{ serial: "changed" }, { serial: "other" }],
};
let happened: string[];

beforeEach(() => {
  happened = [];
  vi.mocked(tell).mockClear();
  vi.mocked(temporaryProfile).mockResolvedValue({
    folder: "profile",
    release: () => happened.push("release"),
  });
  vi.mocked(launchBrowser).mockImplementation(({ profileFolder, isVisible }) => {
    happened.push(`${isVisible ? "visible" : "headless"} in ${profileFolder}`);
    return Promise.resolve({ context: { pages: () => [{}] }, close: () => happened.push("close") } as never);
  });
  vi.spyOn(PageLink, "open").mockImplementation(() => {
    const call = (name: string, { serial = "" }) => {
      if (!(name in answers)) happened.push(`${name} ${serial}`.trim());
      return Promise.resolve(answers[name] ?? {});
    };
    return Promise.resolve({ call, onEvent: { on: () => () => undefined } } as never);
  });
});

function use({ hasHadPhones = true, isClosed = true }, meanwhile?: () => void) {
  return withWindow({ server: { bridge: { hasHadPhones } } as never }, ({ link }) => {
    if (isClosed) vi.spyOn(link, "call").mockRejectedValue(new Error("The window was closed."));
    meanwhile?.();
    return Promise.resolve();
  });
}

test("a page that is still there hands its phones back itself", async () => {
  await use({ isClosed: false });
  expect(happened).toEqual(["visible in profile", "hand_back_phones", "close", "release"]);
});

test("after the window was closed, a new page puts the settings back before the profile goes", async () => {
  await use({});
  expect(happened).toEqual([
    ...["visible in profile", "close"],
    ...["headless in profile", "connect_once changed", "hand_back_phones", "close", "release"],
  ]);
});

test("a closed window that had no phone is not opened again", async () => {
  await use({ hasHadPhones: false });
  expect(happened).toEqual(["visible in profile", "close", "release"]);
});

test("the person is told if the settings cannot be put back", async () => {
  await use({}, () => void vi.mocked(launchBrowser).mockRejectedValue(new Error("No browser.")));
  expect(tell).toHaveBeenCalledWith(expect.stringMatching(/may keep the settings.*No browser\./), "warning");
  expect(happened.at(-1)).toBe("release");
});

test("a window first removes the profiles that killed commands have left", async () => {
  vi.mocked(removeAbandonedProfiles).mockImplementationOnce(() =>
    Promise.resolve(void happened.push("sweep")),
  );
  await use({});
  expect(happened.slice(0, 2)).toEqual(["sweep", "visible in profile"]);
});
