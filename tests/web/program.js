import { execFileSync } from "node:child_process";
import { globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const root = join(import.meta.dirname, "../..");
export const samples = (mode = "*") => globSync(join(root, "resources", mode, "samples/*.json"));
export const readJson = (...parts) => JSON.parse(readFileSync(join(...parts), "utf8"));
export const triptych = (...words) => execFileSync(process.env.TRIPTYCH_PROGRAM, words, { encoding: "utf8" });

/** A folder that lasts as long as the test. */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "triptych-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
