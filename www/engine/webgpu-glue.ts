// What the page uses of the glue. Naming it lets the bundler drop the rest.
export { Governor, Gpu, instantiate, Painter, River, settingMeant } from "../generated/webgpu.js";
export { openDevice } from "./device-webgpu.ts";
