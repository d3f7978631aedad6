import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { settingsJsonSchema } from "../../src/settings/schema.js";
import { DEFAULT_SOURCES, SOURCE_NAMES } from "../../src/sources/lookup.js";
import { PROJECT_ROOT } from "../support/process.js";

it("publishes the JSON Schema that `npm run schema` writes", () => {
  expect(JSON.parse(readFileSync(`${PROJECT_ROOT}/schema/settings.json`, "utf8"))).toEqual(
    settingsJsonSchema(SOURCE_NAMES, DEFAULT_SOURCES),
  );
});
