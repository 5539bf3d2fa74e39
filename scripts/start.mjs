// Builds, then serves dist/. It takes the build's options, and PORT from the environment.
import { DIST, run } from "./shell.mjs";

run(process.execPath, ["scripts/build.mjs", ...process.argv.slice(2)]);

// Imported only now, since it needs the packages that the build installs.
const { filesOf, listen } = await import("./serve.mjs");
const files = filesOf(DIST);
const { origin } = await listen(files, Number(process.env.PORT ?? 8080)).catch(() => listen(files));
console.log(`\nKawanami is running at ${origin}/ (Ctrl+C stops it)`);
