// Runs a Rust test program that was built for bare WebAssembly. Such a program cannot print: a
// failed test is a trap, whose stack names it.
import assert from "node:assert";
import { readFileSync } from "node:fs";

Error.stackTraceLimit = 50;
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
assert.equal(instance.exports.main(0, 0), 0);
console.log("passed");
