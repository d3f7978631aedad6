// Writes the published JSON Schemas of the settings file and of the checks.
import { writeFileSync } from "node:fs";
import { checksJsonSchema } from "../src/checks/file.js";
import { settingsJsonSchema } from "../src/settings/schema.js";
import { DEFAULT_SOURCES, SOURCE_NAMES } from "../src/sources/lookup.js";

writeFileSync(
  new URL("../schema/settings.json", import.meta.url),
  `${JSON.stringify(settingsJsonSchema(SOURCE_NAMES, DEFAULT_SOURCES), null, 2)}\n`,
);
writeFileSync(new URL("../schema/checks.json", import.meta.url), `${JSON.stringify(checksJsonSchema(), null, 2)}\n`);
