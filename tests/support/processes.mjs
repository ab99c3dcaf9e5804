// Runs other programs for the tests.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** A hung program fails its test, however slow the machine. */
const PATIENCE_MS = 15 * 60_000;

/** Runs a program to its end and gives its output. If it fails, the error has that too. */
export async function run(program, args, options = {}) {
  // The test runner's own setting would change how a child Node reports.
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined, ...options.env };
  try {
    const running = promisify(execFile)(program, args, { timeout: PATIENCE_MS, ...options, env });
    running.child.stdin.end();
    return (await running).stdout.trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Runs Node. */
export function node(args, options) {
  return run(process.execPath, args, options);
}
