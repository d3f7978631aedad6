import { z } from "zod";
declare const source: z.ZodObject<{
    path: z.ZodString;
    format: z.ZodOptional<z.ZodLiteral<"github-reviews">>;
    role: z.ZodOptional<z.ZodString>;
    fields: z.ZodOptional<z.ZodObject<{
        worked: z.ZodOptional<z.ZodArray<z.ZodString>>;
        improve: z.ZodOptional<z.ZodArray<z.ZodString>>;
        lesson: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>>;
}, z.core.$strict>;
declare const limits: z.ZodObject<{
    fileBytes: z.ZodDefault<z.ZodInt>;
    entryLength: z.ZodDefault<z.ZodInt>;
    nesting: z.ZodDefault<z.ZodInt>;
    yamlAliases: z.ZodDefault<z.ZodInt>;
    historyRevisions: z.ZodDefault<z.ZodInt>;
}, z.core.$strict>;
export declare const settingsSchema: z.ZodObject<{
    maxPending: z.ZodDefault<z.ZodInt>;
    maxPerRetro: z.ZodDefault<z.ZodInt>;
    minConfidence: z.ZodDefault<z.ZodNumber>;
    cooldownCycles: z.ZodDefault<z.ZodInt>;
    cooldownDays: z.ZodDefault<z.ZodInt>;
    remindCycles: z.ZodDefault<z.ZodInt>;
    remindDays: z.ZodDefault<z.ZodInt>;
    expireCycles: z.ZodDefault<z.ZodInt>;
    expireDays: z.ZodDefault<z.ZodInt>;
    budgetBytes: z.ZodDefault<z.ZodInt>;
    everyCycles: z.ZodOptional<z.ZodInt>;
    afterReflections: z.ZodOptional<z.ZodInt>;
    delivery: z.ZodDefault<z.ZodEnum<{
        pr: "pr";
        issue: "issue";
    }>>;
    draft: z.ZodDefault<z.ZodBoolean>;
    dashboard: z.ZodDefault<z.ZodBoolean>;
    reviewers: z.ZodDefault<z.ZodArray<z.ZodString>>;
    bank: z.ZodDefault<z.ZodBoolean>;
    playbooks: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodString>>;
    rulesFile: z.ZodOptional<z.ZodString>;
    learnFrom: z.ZodDefault<z.ZodArray<z.ZodEnum<{
        logs: "logs";
        reviews: "reviews";
        ci: "ci";
    }>>>;
    reviews: z.ZodPrefault<z.ZodObject<{
        only: z.ZodDefault<z.ZodArray<z.ZodString>>;
        also: z.ZodDefault<z.ZodArray<z.ZodString>>;
        ignore: z.ZodDefault<z.ZodArray<z.ZodString>>;
        bots: z.ZodDefault<z.ZodBoolean>;
    }, z.core.$strict>>;
    pullRequests: z.ZodPrefault<z.ZodObject<{
        newest: z.ZodDefault<z.ZodInt>;
        authors: z.ZodDefault<z.ZodArray<z.ZodString>>;
        branches: z.ZodDefault<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>>;
    sources: z.ZodDefault<z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        format: z.ZodOptional<z.ZodLiteral<"github-reviews">>;
        role: z.ZodOptional<z.ZodString>;
        fields: z.ZodOptional<z.ZodObject<{
            worked: z.ZodOptional<z.ZodArray<z.ZodString>>;
            improve: z.ZodOptional<z.ZodArray<z.ZodString>>;
            lesson: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strict>>;
    }, z.core.$strict>>>;
    exclude: z.ZodDefault<z.ZodArray<z.ZodString>>;
    history: z.ZodDefault<z.ZodBoolean>;
    failOnBlocking: z.ZodDefault<z.ZodBoolean>;
    engine: z.ZodDefault<z.ZodEnum<{
        auto: "auto";
        lexical: "lexical";
    }>>;
    embeddings: z.ZodPrefault<z.ZodObject<{
        model: z.ZodOptional<z.ZodString>;
        folder: z.ZodOptional<z.ZodString>;
        sha256: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        remoteModel: z.ZodOptional<z.ZodString>;
        remoteBaseUrl: z.ZodOptional<z.ZodURL>;
    }, z.core.$strict>>;
    model: z.ZodDefault<z.ZodString>;
    maxModelCalls: z.ZodDefault<z.ZodInt>;
    modelTimeoutSeconds: z.ZodDefault<z.ZodNumber>;
    modelContextTokens: z.ZodOptional<z.ZodInt>;
    limits: z.ZodPrefault<z.ZodObject<{
        fileBytes: z.ZodDefault<z.ZodInt>;
        entryLength: z.ZodDefault<z.ZodInt>;
        nesting: z.ZodDefault<z.ZodInt>;
        yamlAliases: z.ZodDefault<z.ZodInt>;
        historyRevisions: z.ZodDefault<z.ZodInt>;
    }, z.core.$strict>>;
}, z.core.$strict>;
export type Settings = z.infer<typeof settingsSchema>;
export type SettingsInput = z.input<typeof settingsSchema>;
export type NamedLog = z.infer<typeof source>;
export type Limits = z.infer<typeof limits>;
/** The `config` block of `amendments.json`. Other tools keep keys there too, so unknown ones pass. */
export declare const STATE_CONFIG_KEYS: readonly ["maxPending", "cooldownCycles", "maxPerRetro", "minConfidence"];
export declare const settingsJsonSchema: () => unknown;
export {};
