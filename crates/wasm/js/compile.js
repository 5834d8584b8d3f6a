// The module is inlined, so that no runtime or bundler needs a way to find a file.
import base64 from "./module.js";

const EMPTY_MODULE = "\0asm\x01\0\0\0";

/** @param {string} binary */
function moduleOf(binary) {
  return new WebAssembly.Module(Uint8Array.from(binary, (c) => c.charCodeAt(0)));
}

/** Whether any module at all can be compiled here. */
function mayCompile() {
  try {
    return Boolean(moduleOf(EMPTY_MODULE));
  } catch {
    return false;
  }
}

export function compile() {
  try {
    return moduleOf(atob(base64));
  } catch (cause) {
    const need = mayCompile()
      ? "WebAssembly with SIMD, compiled on the main thread"
      : "WebAssembly. A Content Security Policy must have 'wasm-unsafe-eval' in its script-src";
    throw Object.assign(new WebAssembly.CompileError(`valid-plan needs ${need}`), { cause });
  }
}
