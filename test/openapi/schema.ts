import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import type { LoggedRequest } from "../support/github/proxy.js";
import { published } from "../support/published.js";

const { paths, components } = JSON.parse(readFileSync(published("rest"), "utf8"), (key, value) => {
  if (key === "example" || key === "examples") return undefined;
  // OpenAPI 3.0 says "nullable" where JSON Schema has a type. Under a type, ajv knows the word itself.
  if (typeof value?.nullable !== "boolean") return value;
  const { nullable, ...rest } = value;
  if (!nullable) return rest;
  return rest.type && !rest.enum && !rest.oneOf && !rest.anyOf && !rest.allOf
    ? value
    : { anyOf: [rest, { type: "null" }] };
});

const options = { strict: false, allErrors: true, validateSchema: false, validateFormats: false, inlineRefs: false };
const exact = new Ajv(options).addSchema({ components, paths }, "github");
/** Everything in a query is a string. */
const coercing = new Ajv({ ...options, coerceTypes: true });

const resolved = (item: any) =>
  item?.$ref
    ? item.$ref
        .split("/")
        .slice(2)
        .reduce((part, key) => part[key], components)
    : item;
const pointer = (...keys: string[]) => keys.map((key) => encodeURIComponent(key.replaceAll("/", "~1"))).join("/");

/** The templates with the most fixed text come first, so that /issues/comments is no issue number. */
const TEMPLATES = Object.keys(paths)
  .sort((a, b) => a.split("{").length - b.split("{").length || b.length - a.length)
  .map((template) => {
    const source = template.replace(/(?<=\/git\/(?:matching-)?refs?\/)\{ref\}$/, ".+").replace(/\{[^}]+\}/g, "[^/]+");
    return { template, pattern: new RegExp(`^${source}$`) };
  });

function operationOf({ method, path }: LoggedRequest) {
  const verb = method.toLowerCase();
  const template = TEMPLATES.find(({ template, pattern }) => paths[template][verb] && pattern.test(path))?.template;
  return template && { operation: paths[template][verb], at: pointer("paths", template, verb) };
}

function errorsAt(at: string, value: unknown): string[] {
  const validate = exact.getSchema(`github#/${at}/${pointer("content", "application/json", "schema")}`)!;
  if (validate(value)) return [];
  // Of a value that may be null, the errors of the other branch say enough.
  return validate
    .errors!.filter(({ keyword, params }) => keyword !== "anyOf" && params.type !== "null")
    .map(({ instancePath, message }) => `${instancePath.replace(/\/\d+/g, "")} ${message}`.trim());
}

export const operationId = (request: LoggedRequest): string | undefined =>
  (operationOf(request) || undefined)?.operation.operationId;

/** Where a request departs from the schema. Stricter than the schema: a name that it does not know is a fault. */
export function requestProblems(request: LoggedRequest): string[] {
  const found = operationOf(request);
  if (!found) return [`${request.route}: no such operation`];
  const { operation, at } = found;
  const problems: string[] = [];
  const parameters = (operation.parameters ?? []).map(resolved).filter((each) => each.in === "query");
  for (const [name, value] of Object.entries(request.query)) {
    const parameter = parameters.find((each) => each.name === name);
    if (!parameter || !coercing.validate(resolved(parameter.schema), value))
      problems.push(`bad query ${name}=${value}`);
  }
  for (const { name, required } of parameters) if (required && !(name in request.query)) problems.push(`lacks ${name}`);

  const schema = operation.requestBody?.content["application/json"].schema;
  if (schema && (request.body !== undefined || operation.requestBody.required))
    problems.push(...errorsAt(`${at}/requestBody`, request.body));
  const namesOf = (part: any): string[] =>
    part ? [...Object.keys(part.properties ?? {}), ...(part.oneOf ?? part.anyOf ?? []).flatMap(namesOf)] : [];
  for (const name of Object.keys(request.body ?? {}))
    if (!namesOf(schema).includes(name)) problems.push(`unknown field ${name}`);
  return problems.map((problem) => `${operation.operationId}: ${problem}`);
}

/** Where the reply to a request departs from the schema. */
export function replyProblems(request: LoggedRequest): string[] {
  const found = operationOf(request);
  if (!found) return [];
  const response = found.operation.responses[request.status!];
  const at = response?.$ref?.slice(2) ?? `${found.at}/responses/${request.status}`;
  const described = resolved(response)?.content?.["application/json"];
  const problems = !response
    ? [`status ${request.status} is not listed`]
    : described
      ? errorsAt(at, request.reply)
      : [];
  return problems.map((problem) => `${found.operation.operationId}: ${problem}`);
}
