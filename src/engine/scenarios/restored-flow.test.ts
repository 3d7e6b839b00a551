import { expect, test } from "vitest";
import { loadDatabase } from "../../store/testing/database-dump.ts";
import { fixtureDatabase } from "../../store/testing/fixtures.ts";
import { createDemoEngine } from "../testing/demo-engine.ts";
import { buildEngine } from "../testing/test-engine.ts";

test("a released database's flow runs in a clean profile, after a backup without its session", async () => {
  const earlier = buildEngine();
  await loadDatabase(fixtureDatabase("database-2.json"));
  const { file } = await earlier.person("export_backup", { withHistory: false });

  const clean = buildEngine();
  const { previewId } = await clean.person("preview_backup", { file: new File([file], "backup.zip") });
  await clean.person("restore_backup", { previewId, isOwn: true });
  const [flow] = await clean.script("list_flows", {});

  const { script, connectDemo } = createDemoEngine({ store: clean.store });
  const { deviceId } = await connectDemo();
  expect(await script.call("run_flow", { deviceIds: [deviceId], flow: flow!.name })).toMatchObject({
    outcome: "completed",
  });
});
