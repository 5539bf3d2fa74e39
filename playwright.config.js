import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  // These need further programs, and `npm run test:hosts` runs them.
  testIgnore: process.env.KAWANAMI_HOSTS ? [] : ["hosts/**"],
  // `npm run test:long` runs these.
  grepInvert: process.env.KAWANAMI_LONG ? [] : /@long/,
  // Software rendering takes every core by itself.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  // A test that passes only the second time is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
});
