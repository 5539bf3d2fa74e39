// What the page uses of the WebGL2 glue. It is fetched only if that back end is chosen.
export { default as instantiate, Governor, Painter, Scene, settingMeant } from "../generated/webgl2.js";
export { openDevice } from "./device-webgl2.ts";
