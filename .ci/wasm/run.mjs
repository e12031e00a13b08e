// Runs lib.rs, compiled to the file that the argument names. It imports nothing from its host.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const game = instance.exports;

assert.equal(game.steps_of_a_text(), 6);
assert.equal(game.steps_of_a_generated_maze(301, 5000), 5000);
for (const side of [1, 5, 16, 64, 200]) assert.equal(game.marks_in_an_open_buffer(side), 2 * side - 1);
assert.ok(game.a_seed_gives_its_maze());
assert.equal(game.steps_round_a_swamp(), 4);
assert.equal(game.edits_of_a_repair(), 1);
assert.ok(game.a_time_limit_is_refused());
