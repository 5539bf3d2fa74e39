// The installed Chromium, drawing in software, so that every machine sees the same picture.
import { chromium } from "@playwright/test";
import { findChromium } from "../../../scripts/setup.mjs";

export const BACKENDS = ["webgpu", "webgl2"];

/** A name for loopback that browsers do not trust, as they would not trust a school's plain HTTP. */
export const PLAIN_HOST = "school.test";

const FLAGS = {
  // With any of these missing, a WebGPU canvas stays white.
  webgpu: ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-vulkan=swiftshader"],
  // Without them there is no adapter, as on many school machines, so the page falls back by itself.
  webgl2: ["--enable-unsafe-swiftshader"],
};

export function launch(backend, { args = [], ...options } = {}) {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--use-angle=swiftshader",
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
      ...FLAGS[backend],
      ...args,
    ],
    ...options,
  });
}
