// Drives WebKitGTK, the nearest thing to Safari on Linux. Puppeteer cannot, so this speaks WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { PATIENCE_MS } from "../visitor.mjs";

const PROGRAMS = ["/usr/bin/xvfb-run", "/usr/bin/WebKitWebDriver"];

const POLL_MS = 50;

/** Whether Debian's webkit2gtk-driver, xvfb and xauth are installed. */
export const hasWebKit = [...PROGRAMS, "/usr/bin/xauth"].every(existsSync);

/** Starts the browser on a screen of its own. */
export async function launchWebKit() {
  const port = await freePort();
  const [screen, program] = PROGRAMS;
  const driver = spawn(screen, ["-a", program, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const end = () => process.kill(-driver.pid);
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until(() => send("GET", "/status").catch(() => false), "the driver");
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    const post = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
    const run = (action, ...args) =>
      post("execute/sync", { script: `return (${action})(...arguments)`, args });
    return {
      post,
      run,
      waitFor: (test, ...args) => until(() => run(test, ...args), `${test} with ${args}`),
      close: () => send("DELETE", `/session/${sessionId}`).finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}

async function until(test, what) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(POLL_MS)) {
    const result = await test();
    if (result) return result;
  }
  throw new Error(`waited in vain for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
