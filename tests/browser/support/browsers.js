// The installed Chromium, drawing in software, so that every machine sees the same picture.
import { chromium } from "@playwright/test";
import { findChromium } from "../../../scripts/setup.mjs";

export const BACKENDS = ["webgpu", "webgl2"];

const FLAGS = {
  // With any of these missing, a WebGPU canvas stays white.
  webgpu: ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-vulkan=swiftshader"],
  // Without them there is no adapter, as on many school machines, so the page falls back by itself.
  webgl2: ["--enable-unsafe-swiftshader"],
};

export function launch(backend, { args = [], ...options } = {}) {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--use-angle=swiftshader", ...FLAGS[backend], ...args],
    ...options,
  });
}
