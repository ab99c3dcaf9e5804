// The solver's wasm.

import { __wbg_reset_state, initSync } from "#solver";
import base64 from "#wasm/solver.wasm";
import { Engine } from "./engine.js";
import { compiler } from "./module.js";

/** The compiled module, which this thread and its workers share. */
export const compiled = compiler(base64);

/** This thread's instance. */
export const engine = new Engine({ initSync, __wbg_reset_state }, compiled);
