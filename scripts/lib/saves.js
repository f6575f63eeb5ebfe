// Necromancer's saves for the tests and the benchmarks, made from games that the lab's bot has played.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inProject, LAB } from "./browser.js";

/**
 * @typedef {{ x: number, y: number }} Pos
 * @typedef {{ id: number, at: Pos, behind: Pos, facing: string, activity: string, left: number, length: number }} Body
 * @typedef {{ body: Body, kind: string, health: number }} Unit
 * @typedef {{ move?: string, turn?: string, use?: [spell: string, aim: Pos | null], choose?: string, night?: number }} Command
 * @typedef {object} World The fields that are looked at here.
 * @property {string[]} map
 * @property {number} frame
 * @property {Body} player
 * @property {number} health
 * @property {number} mana
 * @property {Unit[]} zombies
 * @property {Unit[]} aliens
 * @property {string[]} offer
 * @property {string[]} upgrades
 * @property {{ night: number, clock: number, souls: number } | null} run
 * @property {{ phase: string } | null} saucer
 * @property {number} last_id
 * @typedef {object} Game
 * @property {{ source: string, seed: string, difficulty: string, mode: unknown }} setup
 * @property {World} opening
 * @property {[frame: number, command: Command][]} inputs
 * @property {World} world
 */

/** @template T @param {(file: string) => T} use */
function withFile(use) {
  const folder = mkdtempSync(join(tmpdir(), "kletka-save-"));
  try {
    return use(join(folder, "save.json"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A game as storage holds it. @param {Game} game */
export const asSave = (game) => JSON.stringify({ version: 5, data: game });

/** The world that a save's inputs lead to natively. @param {string} save @returns {World} */
export const replayed = (save) =>
  withFile((file) => {
    writeFileSync(file, save);
    return JSON.parse(execFileSync(LAB, ["replay", file], { encoding: "utf8" }));
  });

/** A stored run that the sensible bot has played, on the frame before the cast that wins it. @returns {Game} */
export const wonRun = () => JSON.parse(readFileSync(inProject("tests/fixtures/v3/fights/swarm.json"), "utf8")).data;

/** A stored run of the third ruleset, which the sensible bot has won. @param {string} region @returns {Game} */
export const runIn = (region) =>
  JSON.parse(readFileSync(inProject(`tests/fixtures/v5/fights/${region}.json`), "utf8")).data;

/** A won run on the frame before its last cast. @param {Game} game */
export const beforeTheWin = (game) => upTo(game, game.world.frame - 1);

/** A game at one of the times that it asks for an upgrade or a night. @param {Game} game @param {"choose" | "night"} answer */
export const atChoice = (game, answer, place = 0) =>
  upTo(game, game.inputs.filter(([, command]) => command[answer] !== undefined).at(place)?.[0] ?? 0);

/** A run in which the player does nothing, and falls in the first night. @returns {Game} */
export const lostRun = () =>
  withFile((file) => {
    execFileSync(LAB, [..."necro --run --bot idle --games 1 --seed 1 --save".split(" "), file]);
    return JSON.parse(readFileSync(file, "utf8")).data;
  });

/** A run of the current ruleset, after its first frame. @returns {Game} */
export const newRun = () => upTo(lostRun(), 1);

/** A game as it was after so many frames. @param {Game} game @param {number} frame @returns {Game} */
export function upTo(game, frame) {
  const cut = { ...game, inputs: game.inputs.filter(([at]) => at < frame), world: { ...game.opening, frame } };
  return { ...cut, world: replayed(asSave(cut)) };
}

/**
 * Fills the view with aliens and zombies of mixed kinds. All are too strong to fall soon, and so is the player.
 * A zombie loses its extra health with its first bite, so the horde has the upgrade that triples it.
 * @param {Game} game @param {number} count @returns {Game}
 */
export function crowded(game, count) {
  const { map, player } = game.world;
  const cells = map.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "0" ? [{ x, y }] : [])));
  const distance = (/** @type {Pos} */ { x, y }) => Math.hypot(x - player.at.x, y - player.at.y);
  const nearest = cells.toSorted((a, b) => distance(a) - distance(b)).slice(1, count + 1);
  const kinds = ["grunt", "skitter", "shooter", "warden", "grunt", "grunt", "warden"];
  const units = nearest.map((at, index) => ({
    body: { id: index + 1, at, behind: at, facing: "down", activity: "stand", left: 1 + (index % 20), length: 20 },
    kind: kinds[index % kinds.length] ?? "",
    health: 2000,
  }));
  const aliens = units
    .filter((_, index) => index % 2)
    .map((unit) => ({ ...unit, aim: player.at, squad: 0, awake: true }));
  const zombies = units.filter((_, index) => index % 2 === 0).map((unit) => ({ ...unit, kills: 0 }));
  return { ...game, world: { ...game.world, aliens, zombies, upgrades: ["chosen"], health: 2000, last_id: count } };
}
