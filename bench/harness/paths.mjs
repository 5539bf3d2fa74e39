import { join } from "node:path";
import { ROOT } from "../../scripts/shell.mjs";

export { DIST } from "../../scripts/shell.mjs";
export const BENCH = join(ROOT, "bench");
export const BUILT = join(BENCH, "built");
