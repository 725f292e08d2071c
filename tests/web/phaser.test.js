import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { chromium } from "playwright-core";
import { readJson, root, scratch, triptych } from "./program.js";

/** Flat grass, with a hill of four steps at 4 to 7 across and 3 to 5 down. Its stairs come down toward +y. */
function hillLevel() {
  const level = readJson(root, "resources/iso/samples/open-field.json");
  const grid = (value) => Array.from({ length: 16 }, (_, y) => Array.from({ length: 16 }, (_, x) => value(x, y)));
  const start = level.objectTypes.find((type) => type.role === "start").id;
  return {
    ...level,
    tiles: [{ tileset: "meadow", place: [0, 0] }],
    ground: grid(() => 1),
    elevation: grid((x, y) => (x >= 4 && x <= 7 && y >= 3 && y <= 8 ? Math.min(4, 9 - y) : 0)),
    objects: [{ id: "start", type: start, position: [0.5, 2.5] }],
  };
}

test("the hero of the Phaser example walks behind a hill and up it", async (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "hill.json"), JSON.stringify(hillLevel()));
  triptych("export", join(folder, "hill.json"), join(folder, "export"));

  const browser = await chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  // Every request is answered from disk, so nothing reaches a network.
  await page.route("**/*", (route) => {
    const path = decodeURIComponent(new URL(route.request().url()).pathname);
    return route.fulfill({ path: join(path.startsWith("/export/") ? folder : join(root, "docs/phaser"), path) });
  });
  await page.goto("http://localhost/index.html?level=hill");
  await page.waitForFunction(() => window.game?.scene.scenes[0]?.hero);
  // From here on the test makes the frames, so a slow machine walks no further than a quick one.
  await page.evaluate(() => {
    window.game.loop.stop();
    window.scene = window.game.scene.scenes[0];
    window.frame = () => window.game.step(performance.now(), 50);
  });

  const walk = async (keys, cells) => {
    for (const key of keys) await page.keyboard.down(`Arrow${key}`);
    await page.evaluate((frames) => Array.from({ length: frames }, window.frame), cells * 5);
    for (const key of keys) await page.keyboard.up(`Arrow${key}`);
    return page.evaluate(() => [window.scene.place.x, window.scene.place.y].map(Math.floor));
  };
  const heroPixels = () =>
    page.evaluate(() => {
      const [shown, hidden] = [true, false].map((visible) => {
        window.scene.hero.setVisible(visible);
        window.frame();
        const copy = new OffscreenCanvas(960, 540).getContext("2d");
        copy.drawImage(window.game.canvas, 0, 0);
        return new Uint32Array(copy.getImageData(0, 0, 960, 540).data.buffer);
      });
      window.scene.hero.setVisible(true);
      return shown.filter((pixel, index) => pixel !== hidden[index]).length;
    });

  const whole = await heroPixels();
  assert.ok(whole > 200, `the hero has ${whole} pixels`);
  assert.deepEqual(await walk(["Right", "Down"], 5), [5, 2]);
  assert.equal(await heroPixels(), 0, "the hill hides the hero");
  assert.deepEqual(await walk(["Left", "Down"], 2), [5, 2], "the cliff is too high");
  await walk(["Right", "Down"], 4);
  await walk(["Left", "Down"], 7);
  assert.deepEqual(await walk(["Left", "Up"], 4), [5, 9]);
  assert.deepEqual(await walk(["Right", "Up"], 5), [5, 4]);
  const lift = await page.evaluate(() => (window.scene.place.x + window.scene.place.y) * 16 - window.scene.hero.y);
  assert.equal(Math.round(lift), 4 * 16);
  assert.ok(Math.abs((await heroPixels()) - whole) < whole / 20, "on top, nothing covers the hero");
  assert.deepEqual(errors, []);
});
