import { createRequire } from "node:module";
import { join } from "node:path";
import { findChromium } from "../../scripts/setup.mjs";
import { BUILT } from "./paths.mjs";

const HARDWARE_FLAGS = [
  "--enable-unsafe-webgpu",
  "--enable-gpu",
  "--disable-dawn-features=timestamp_quantization",
  ...(process.platform === "linux" ? ["--enable-features=Vulkan"] : []),
];

const SOFTWARE_FLAGS = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-angle=swiftshader",
  "--use-vulkan=swiftshader",
];

/** For collecting garbage before memory is tallied, and for the adapter's full name. */
const PROBE_FLAGS = ["--js-flags=--expose-gc", "--enable-webgpu-developer-features"];

/** A first frame is timed as on a first visit, when the driver has seen none of the shaders. */
const NO_SHADER_CACHE = { __GL_SHADER_DISK_CACHE: "0", MESA_SHADER_CACHE_DISABLE: "true" };

/** @param {string[]} flags */
function launch(flags) {
  /** @type {typeof import("playwright-core")} */
  const { chromium } = createRequire(import.meta.url)(join(BUILT, "playwright-core"));
  return chromium.launch({
    executablePath: findChromium(),
    args: [...flags, ...PROBE_FLAGS],
    env: { ...process.env, ...NO_SHADER_CACHE },
  });
}

/**
 * Also starts the GPU process, which no contestant should pay for.
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 */
async function findAdapter(browser, address) {
  const page = await browser.newPage();
  await page.goto(address);
  const found = await page.evaluate(async () => {
    const adapter = await navigator.gpu?.requestAdapter();
    if (!adapter) return undefined;
    (await adapter.requestDevice()).destroy();
    const { vendor, description, isFallbackAdapter } = adapter.info;
    return { name: description || vendor, isSoftware: isFallbackAdapter };
  });
  await page.close();
  return found;
}

/**
 * Chromium with $CHROMIUM_FLAGS if that is set; else on the GPU; else rendering in software.
 * @param {string} blankAddress Any page in a secure context.
 */
export async function startBrowser(blankAddress) {
  const givenFlags = process.env.CHROMIUM_FLAGS?.trim().split(/\s+/);
  for (const flags of givenFlags ? [givenFlags] : [HARDWARE_FLAGS, SOFTWARE_FLAGS]) {
    const browser = await launch(flags);
    const adapter = await findAdapter(browser, blankAddress);
    if (adapter && (flags !== HARDWARE_FLAGS || !adapter.isSoftware)) return { browser, adapter };
    await browser.close();
  }
  throw new Error(
    "Chromium offers no WebGPU adapter. Set CHROMIUM_FLAGS to the flags that this machine needs.",
  );
}
