import Ajv from "ajv/dist/2020.js";
import validator from "gltf-validator";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import test from "node:test";
import { readJson, root, samples, scratch, triptych } from "./program.js";

const validate = new Ajv({ allowUnionTypes: true, strictTypes: false }).compile(readJson(root, "docs/triptych.schema.json"));

test("the schema accepts every sample and its export", (t) => {
  const folder = scratch(t);
  assert.ok(samples().length >= 3);
  for (const sample of samples()) {
    triptych("export", sample, folder);
    for (const file of [sample, join(folder, basename(sample))])
      assert.ok(validate(readJson(file)), `${file}: ${JSON.stringify(validate.errors)}`);
  }
});

test("the schema accepts a library, and refuses wrong values", () => {
  const level = readJson(samples("iso")[0]);
  const library = { format: "triptych-library", version: 1, mode: "iso", tilesets: level.tilesets };
  assert.ok(validate(library));
  for (const wrong of [{ ...level, width: 5000 }, { ...level, mode: "golf" }, { ...library, tilesets: [{ margin: "wide" }] }])
    assert.ok(!validate(wrong));
});

test("the Khronos validator accepts a race's land, with or without islands", async (t) => {
  const folder = scratch(t);
  const open = join(scratch(t), "open-sea.json");
  triptych("new", "race", open, "--set", "course.islands=0");
  for (const level of [...samples("race"), open]) {
    triptych("export", level, folder);
    const data = readJson(folder, basename(level, ".json") + ".data.json");
    const { issues, info } = await validator.validateBytes(new Uint8Array(readFileSync(join(folder, data.land))));
    assert.equal(issues.numErrors + issues.numWarnings, 0, JSON.stringify(issues.messages.slice(0, 3)));
    assert.equal(info.totalTriangleCount > 100, data.islands.length > 0);
  }
});
