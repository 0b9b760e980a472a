// WebKitGTK through plain WebDriver, which neither Playwright nor Puppeteer speaks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { PATIENCE, until } from "./phone.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts a browser, and returns a way to send it commands and a way to close it.
 * @param {Record<string, string>} variables
 */
export async function startWebKit(variables) {
  const port = await freePort();
  // Its sandbox needs namespaces that a container lacks, and it opens only the test's own site.
  const env = {
    ...process.env,
    ...variables,
    LANG: "en_US.UTF-8",
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
  };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore", detached: true });
  const close = () => void (driver.pid && process.kill(-driver.pid, "SIGKILL"));
  await once(driver, "spawn");

  /** @type {(path: string, body?: unknown) => Promise<unknown>} */
  const send = async (path, body) => {
    const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      ...request,
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until("the driver", () => send("status").catch(() => false));
    const { sessionId } = /** @type {{ sessionId: string }} */ (await send("session", { capabilities: {} }));
    /** @type {typeof send} */
    const command = (path, body) => send(`session/${sessionId}/${path}`, body);
    return { command, close };
  } catch (error) {
    close();
    throw error;
  }
}
