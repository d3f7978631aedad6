// Writes the published JSON Schema of the settings file.
import { writeFileSync } from "node:fs";
import { settingsJsonSchema } from "../src/settings/schema.js";

writeFileSync(
  new URL("../schema/settings.json", import.meta.url),
  `${JSON.stringify(settingsJsonSchema(), null, 2)}\n`,
);
