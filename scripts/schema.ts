// Writes the published JSON Schema of the settings file.
import { writeFileSync } from "node:fs";
import { settingsJsonSchema } from "../src/settings/schema.js";
import { DEFAULT_SOURCES, SOURCE_NAMES } from "../src/sources/lookup.js";

writeFileSync(
  new URL("../schema/settings.json", import.meta.url),
  `${JSON.stringify(settingsJsonSchema(SOURCE_NAMES, DEFAULT_SOURCES), null, 2)}\n`,
);
