// What the page uses of the glue. Naming it lets the bundler drop the rest.
export { Governor, Gpu, instantiate, Painter, River, settingName } from "../generated/webgpu.js";
export { compilerFor } from "./compile-webgpu.ts";
