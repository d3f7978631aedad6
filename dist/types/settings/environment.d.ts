export type Environment = Readonly<Record<string, string | undefined>>;
/** An empty variable is an unset one: that is how a workflow passes an input or a secret that was not given. */
export declare const given: (value: string | undefined) => string | undefined;
