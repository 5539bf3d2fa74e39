// Writes docs/settings.md. A test fails when that page is out of date.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { settingsReference } from "./build/reference.mjs";
import { readSettingsTable } from "./build/rust.mjs";
import { ROOT } from "./shell.mjs";

writeFileSync(join(ROOT, "docs", "settings.md"), settingsReference(readSettingsTable()));
