import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { BUILD } from "../site/folders";
import { LAUNCH } from "./chromium";

export default defineConfig({
  outputDir: join(BUILD, "test-web"),
  fullyParallel: true,
  workers: "100%",
  forbidOnly: true,
  reporter: "list",
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: LAUNCH,
    viewport: { width: 1280, height: 760 },
    screenshot: "only-on-failure",
  },
});
