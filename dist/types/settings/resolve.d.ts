import { type Settings, type SettingsInput } from "./schema.js";
export declare const SETTINGS_FILES: string[];
export interface SettingsLayers {
    stateConfig?: {
        path: string;
        value: unknown;
    };
    file?: {
        path: string;
        text: string;
    };
    overrides?: SettingsInput;
}
/** Flags and inputs, over the settings file, over the `config` block of the state, over the defaults. */
export declare function resolveSettings({ stateConfig, file, overrides }: SettingsLayers): Settings;
