import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { inProject } from "../../scripts/lib/browser.js";
import { sample } from "../support/test.ts";

const run = (words: string, ...paths: string[]) =>
  spawnSync("cargo", ["lab", ...words.split(" "), ...paths], { cwd: inProject(), encoding: "utf8" });
const lab = (words: string, ...paths: string[]) => JSON.parse(run(words, ...paths).stdout);

function file(name: string, content: string | Buffer): string {
  writeFileSync(test.info().outputPath(name), content);
  return test.info().outputPath(name);
}

const FLEET = "####.###............###.##.##...........##.#.#.#.#".padEnd(100, ".");
const figure = expect.any(Number);

test("the lab runs and converts a pattern", () => {
  const out = file("out.mc", "");
  const result = lab("life --generations 1103 --out", out, file("r.txt", "b2o$2o$bo!"));
  expect(result).toEqual({ generation: 1103, population: 116, rule: "B3/S23", seconds: figure });
  expect(lab("life --generations 0 --engine dense", out)).toMatchObject({ generation: 1103, population: 116 });
});

test("the lab identifies a pattern, with only the fields that apply", () => {
  const identity = (runs: string) => lab("identify", file("pattern.rle", runs));
  expect(identity("bo$2bo$3o!")).toEqual({ kind: "spaceship", period: 4, shift: [1, 1], apgcode: "xq4_153" });
  expect(identity("2o$2o!")).toEqual({ kind: "still", period: 1, apgcode: "xs4_33" });
  expect(identity("3o$bo!")).toEqual({ kind: "settles", lifespan: 9, census: { xp2_7: 4 } });
});

test("the lab measures opponents and bots, from files with any line ends", () => {
  const fleets = lab("sea --level captain --fleets", file("fleets.txt", `\ufeff${FLEET}\r${FLEET}\r\n\n`));
  expect(fleets).toEqual({ games: 2, mean_shots: figure, standard_error: figure, ms_per_shot: figure });
  const utf16 = file("utf16.txt", Buffer.from(`\ufeff${FLEET}\r\n${FLEET}`, "utf16le"));
  expect(lab("sea --level captain --fleets", utf16).mean_shots).toBe(fleets.mean_shots);
  expect(lab("sea --level cadet --against cadet --games 9")).toEqual({ games: 9, wins: expect.any(Number) });
  expect(lab("necro --list")).toHaveLength(8);
  const lesson = readFileSync(inProject("scenarios/first-night.txt"), "utf8").replaceAll("\n", "\r");
  const result = lab("necro --bot newcomer --games 3 --scenario", file("lesson.txt", lesson));
  expect(result).toEqual({ games: 3, wins: 3, median_seconds: figure });
});

test("the lab plays whole runs, and writes one that replays to its end", () => {
  const save = file("run.json", "");
  const report = lab("necro --run --bot newcomer --games 1 --save", save);
  expect(report).toMatchObject({
    games: 1,
    wins: 0,
    winning_seconds: null,
    horde_at_20_s: figure,
    empty_share: figure,
  });
  const { run: progress, frame, tally } = lab("replay", save);
  expect(report.nights).toEqual([1, 2, 3, 4, 5].map((night) => Number(night <= progress.night)));
  expect([report.median_seconds, report.peak_horde]).toEqual([expect.closeTo(frame / 60, 0), tally.largest_horde]);
  expect(lab("necro --run --bot sensible --games 1 --no-upgrades").upgrades).toBe(0);
});

test("the lab prints its fields in the order and to the places that release 1 did", () => {
  const lines = [
    [
      run("life --generations 4", file("glider.rle", "bo$2bo$3o!")),
      /^{"generation":4,"population":5,"rule":"B3\/S23","seconds":\d\.\d{6}}\n$/,
    ],
    [run("battle --games 1"), /^{"games":1,"wins":\d}\n$/],
    [
      run("sea --level cadet --family border --games 1"),
      /^{"games":1,"mean_shots":\d+\.000,"standard_error":0\.000,"ms_per_shot":\d+\.\d{4}}\n$/,
    ],
    [
      run("necro --bot newcomer --scenario ring --games 1 --timed"),
      /^{"games":1,"wins":\d,"median_seconds":\d+\.\d,"microseconds_per_step":\d+\.\d\d}\n$/,
    ],
  ] as const;
  for (const [{ stdout }, form] of lines) expect(stdout).toMatch(form);
  expect(run("replay", inProject("tests/fixtures/v1/kletka.necro.json")).stdout.trim()).toBe(sample("replayed.txt"));
});

test("bad input to the lab ends with status 1 and names the cause", () => {
  const cases = [
    [run("life --generations 1", file("bad.rle", "x = 3, y = 1\no?o!")), "line 2"],
    [run("life --generations many", "any.rle"), "many"],
    [run("sea --level cadet --fleets", file("short.txt", `${FLEET}\n##`)), "line 2: a fleet is 100 characters"],
    [run("necro --bot idle --games 1 --scenario moon"), "moon is neither a scenario nor a file"],
  ] as const;
  for (const [{ status, stdout, stderr }, cause] of cases) {
    expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining(cause)]);
  }
});
