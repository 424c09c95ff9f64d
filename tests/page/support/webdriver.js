// Just enough of WebDriver to drive the system's Firefox and WebKit, which Playwright cannot.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const KEYS = { control: "\ue009", down: "\ue015" };

export const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const miniBrowser = () =>
  (existsSync("/usr/lib") ? readdirSync("/usr/lib") : [])
    .flatMap((arch) =>
      ["4.1", "4.0"].map((api) => `/usr/lib/${arch}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);

/** For each browser, how to start it here, or nothing if a part of it is missing. */
export const BROWSERS = {
  Firefox() {
    const [driver, binary] = [onPath("geckodriver"), onPath("firefox-esr") ?? onPath("firefox")];
    const options = { binary, args: ["-headless"], prefs: { "intl.accept_languages": "en" } };
    const capabilities = { "moz:firefoxOptions": options };
    return driver && binary && { command: [driver, "--websocket-port=0"], capabilities };
  },
  WebKit() {
    const [screen, driver, binary] = [onPath("xvfb-run"), onPath("WebKitWebDriver"), miniBrowser()];
    const capabilities = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
    return screen && driver && binary && { command: [screen, "-a", driver], capabilities };
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs `visit` with a session of the browser, and ends the browser afterwards. */
export async function withBrowser({ command: [program, ...args], capabilities }, visit) {
  const port = await freePort();
  const driver = spawn(program, [...args, "--host=127.0.0.1", `--port=${port}`], {
    stdio: "ignore",
    // A group of its own, so that the browser and its screen end with it.
    detached: true,
    env: { ...process.env, LANG: "en_US.UTF-8", LANGUAGE: "en" },
  });
  const request = async (method, path, body) => {
    const url = `http://127.0.0.1:${port}${path}`;
    const headers = { "content-type": "application/json" };
    const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => request("GET", "/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await request("POST", "/session", {
      capabilities: { alwaysMatch: capabilities },
    });
    const session = `/session/${sessionId}`;
    try {
      await visit(controls((path, body = {}) => request("POST", session + path, body)));
    } finally {
      await request("DELETE", session);
    }
  } finally {
    process.kill(-driver.pid);
  }
}

const controls = (post) => ({
  open: (url) => post("/url", { url }),
  reload: () => post("/refresh"),
  evaluate: (script, ...args) =>
    post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
  async click(xpath) {
    const element = await post("/element", { using: "xpath", value: xpath });
    await post(`/element/${element[ELEMENT]}/click`);
  },
  /** Holds the keys down in order, and then lets them go. */
  press(...keys) {
    const as = (type) => (value) => ({ type, value });
    const actions = [...keys.map(as("keyDown")), ...keys.toReversed().map(as("keyUp"))];
    return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  },
});
