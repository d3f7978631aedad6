import { parse } from "yaml";
import { isRecord } from "../domain/collections.js";
import { InputError, messageOf } from "../domain/errors.js";
import { essenceOf } from "../text/tokens.js";
import { describeIssues } from "../text/validation.js";
import { type Settings, type SettingsInput, settingsSchema, STATE_CONFIG_KEYS } from "./schema.js";

export const SETTINGS_FILES = [".github/playbook-refine.yml", ".github/playbook-refine.yaml"];

export interface SettingsLayers {
  stateConfig?: { path: string; value: unknown };
  file?: { path: string; text: string };
  overrides?: SettingsInput;
}

/** Flags and inputs, over the settings file, over the `config` block of the state, over the defaults. */
export function resolveSettings({ stateConfig, file, overrides = {} }: SettingsLayers): Settings {
  const layers = [
    stateConfig && checked(knownConfig(stateConfig.value), `the "config" block of ${stateConfig.path}`),
    file && checked(parseYaml(file.text, file.path), file.path),
    checked(overrides, "the flags or inputs"),
  ];
  return settingsSchema.parse(layers.reduce<unknown>(merge, {}));
}

function knownConfig(config: unknown): unknown {
  return isRecord(config) ? Object.fromEntries(STATE_CONFIG_KEYS.map((key) => [key, config[key]])) : {};
}

function parseYaml(text: string, path: string): unknown {
  try {
    // A key whose value is commented out parses as null, and means "not set".
    return parse(text, (_, value) => value ?? undefined, { logLevel: "error" }) ?? {};
  } catch (error) {
    const reason = messageOf(error).replace(/:?\n[^]*/, "");
    throw new InputError(`${path} is not valid YAML: ${reason}. Correct it; a setting looks like "maxPending: 3".`);
  }
}

function checked(layer: unknown, where: string): unknown {
  const { error } = settingsSchema.safeParse(layer);
  if (!error) return layer;
  const unknown = error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys" && !issue.path.length ? issue.keys : [],
  );
  const known = Object.keys(settingsSchema.shape);
  const meant = known.find((key) => unknown.some((other) => essenceOf(other) === essenceOf(key)));
  const hint = meant ? `Did you mean "${meant}"?` : unknown.length ? `The settings are: ${known.join(", ")}.` : "";
  throw new InputError(
    `Bad settings in ${where}: ${describeIssues(error)}. ${hint || "Correct the value, or remove it for the default."}`,
  );
}

function merge(base: unknown, layer: unknown): unknown {
  if (!isRecord(base) || !isRecord(layer)) return layer ?? base;
  const merged = Object.entries(layer).map(([key, value]) => [key, merge(base[key], value)] as const);
  return { ...base, ...Object.fromEntries(merged.filter(([, value]) => value !== undefined)) };
}
