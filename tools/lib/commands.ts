// Runs other programs for the tools, from the project's root.

import { spawnSync } from "node:child_process";

/** A failure that the user can act on, so it is shown without a stack. */
export class Failure extends Error {}

/** Runs the body of a tool, and ends the process with a plain message if it fails. */
export async function main(body: () => unknown): Promise<void> {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\nerror: ${error.message}`);
    process.exitCode = 1;
  }
}

/** Says what is being done. Standard output is left alone, for `npm pack --json` and the like. */
export function say(message: string): void {
  console.error(message);
}

/** Runs a program with its output shown, and fails if it does. */
export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  start(program, args, env, "inherit");
}

/** Runs a program for its standard output, and fails if it does. */
export function read(program: string, args: string[], env: NodeJS.ProcessEnv = {}): string {
  return start(program, args, env, "pipe");
}

/** Runs the command of an npm package by its script, which needs no shell on any system. */
export function runScript(path: string, args: string[]): void {
  run(process.execPath, [`node_modules/${path}`, ...args]);
}

function start(
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv,
  output: "inherit" | "pipe",
): string {
  const { error, status, stdout } = spawnSync(program, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", output, "inherit"],
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (error) throw new Failure(`cannot run ${program}: ${error.message}`);
  if (status !== 0) throw new Failure(`${[program, ...args].join(" ")} failed`);
  return stdout;
}
