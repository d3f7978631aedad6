export type Environment = Readonly<Record<string, string | undefined>>;

/** An empty variable is an unset one: that is how a workflow passes an input or a secret that was not given. */
export const given = (value: string | undefined): string | undefined => (value?.trim() ? value.trim() : undefined);
