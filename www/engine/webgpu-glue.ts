// What the page uses of the glue. Naming it lets the bundler drop the rest.
export { default as instantiate, Governor, Painter, Scene, settingMeant } from "../generated/webgpu.js";
export { openDevice } from "./device-webgpu.ts";
