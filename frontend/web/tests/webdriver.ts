// Firefox and WebKit as Debian ships them, which Playwright cannot drive. They speak WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const BROWSERS = {
  Firefox: { driver: ["geckodriver"], capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { driver: ["xvfb-run", "-a", "WebKitWebDriver"], capabilities: {} },
};

export type Send = (path: string, body?: object) => Promise<unknown>;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Gives the first truthy answer. */
export async function until<T>(ask: () => Promise<T>): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; ) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(100);
  }
  assert.fail(`never came true: ${String(ask)}`);
}

/** `send` takes a path within the session, and posts if it is given a body. */
export async function inSession(name: keyof typeof BROWSERS, use: (send: Send) => Promise<void>): Promise<void> {
  const { driver: [program = "", ...words], capabilities } = BROWSERS[name];
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(program, [...words, `--port=${port}`], { env, stdio: "ignore", detached: true });
  const request = async (path: string, body?: object, method = body ? "POST" : "GET"): Promise<unknown> => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, headers, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: unknown };
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    await until(() => request("status").catch(() => false));
    const { sessionId } = (await request("session", { capabilities: { alwaysMatch: capabilities } })) as { sessionId: string };
    await use((path, body) => request(`session/${sessionId}/${path}`, body)).finally(() => request(`session/${sessionId}`, undefined, "DELETE"));
  } finally {
    if (driver.pid) process.kill(-driver.pid);
  }
}
