import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/page",
  testMatch: "*.spec.js",
  globalSetup: "./tests/page/support/setup.js",
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    // The global setup sets both variables. This ends in a sub-path, so tests open "./", not "/".
    baseURL: process.env.SITE_URL,
    locale: "en-US",
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: process.env.QUICK_CHROMIUM_PATH },
  },
});
