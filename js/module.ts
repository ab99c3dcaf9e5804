// Compiles an inlined wasm, once, and says why if it cannot.

const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

const IS_WORKERD = globalThis.navigator?.userAgent === "Cloudflare-Workers";

/** A function that gives the compiled module, and compiles it when it is first called. */
export function compiler(base64: string): () => WebAssembly.Module {
  let module: WebAssembly.Module | undefined;
  function compiled(): WebAssembly.Module {
    try {
      module ??= new WebAssembly.Module(decoded(base64));
      return module;
    } catch (cause) {
      throw new Error(`slidewise cannot run its WebAssembly: ${obstacle()}`, { cause });
    }
  }
  try {
    // Cloudflare's workerd compiles only while a program starts.
    if (IS_WORKERD) compiled();
  } catch {
    // The first call says why.
  }
  return compiled;
}

function decoded(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Why compiling failed. Only a rule of the host refuses even an empty module. */
function obstacle(): string {
  if (typeof WebAssembly === "undefined") return "WebAssembly is missing or switched off here";
  try {
    new WebAssembly.Module(new Uint8Array(EMPTY_MODULE));
    return "this engine is too old, or out of memory";
  } catch {
    if (IS_WORKERD) {
      return "workerd needs it imported at the top level, with the flag allow_eval_during_startup";
    }
    return "document" in globalThis || "WorkerGlobalScope" in globalThis
      ? "the content security policy needs 'wasm-unsafe-eval' in script-src"
      : "this host does not let programs compile it";
  }
}
