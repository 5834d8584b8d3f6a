// usage: node run.mjs MODULE. Runs main.c in WebAssembly.
import { readFileSync } from "node:fs";

function board_print(address) {
  const bytes = new Uint8Array(instance.exports.memory.buffer, address);
  process.stdout.write(bytes.slice(0, bytes.indexOf(0)));
}

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), {
  env: { board_print },
});
process.exitCode = instance.exports.main();
