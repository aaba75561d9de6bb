import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import type { Request } from '../../src/practice/stand-in/rest.ts';
import { ROOT } from '../../src/root.ts';

type Sent = Pick<Request, 'method' | 'path' | 'query' | 'body'>;
type Parameter = { name: string; in: string; required?: boolean };

const spec = JSON.parse(readFileSync(join(ROOT, '../shared/discord/openapi.json'), 'utf8'));

function validator(coerceTypes: boolean) {
  const ajv = new Ajv2020({ strict: false, coerceTypes, inlineRefs: false, formats: { snowflake: true, nonce: true } });
  formats.default(ajv);
  ajv.addSchema(spec, 'spec', undefined, false);
  return (pointer: (string | number)[], value: unknown, name: string): string[] => {
    const escaped = pointer.map((part) => encodeURIComponent(`${part}`.replaceAll('/', '~1')));
    const validate = ajv.getSchema(`spec#/paths/${escaped.join('/')}/schema`);
    if (!validate) return [`${name} is not expected`];
    return validate(value) ? [] : [ajv.errorsText(validate.errors, { dataVar: name })];
  };
}

const checkJson = validator(false);
const checkText = validator(true);

/** Those with the fewest parameters come first, so that `@original` is not read as a message id. */
const TEMPLATES = Object.keys(spec.paths)
  .sort((one, other) => one.split('{').length - other.split('{').length)
  .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`) }));

/** The spec has this as an integer, where Discord's documentation and discord.js have a string. */
function withNumericPermissions(key: string, value: unknown): unknown {
  return key === 'default_member_permissions' && typeof value === 'string' ? Number(value) : value;
}

/** How a request departs from Discord's OpenAPI description. A multipart body is judged by its `payload_json`. */
export function departures({ method, path, query, body }: Sent): string[] {
  const verb = method.toLowerCase();
  const match = TEMPLATES.find(({ template, pattern }) => pattern.test(path) && spec.paths[template][verb]);
  if (!match) return ['there is no such operation'];
  const { template, pattern } = match;
  const operation = spec.paths[template][verb];

  const values = { path: pattern.exec(path)?.groups ?? {}, query };
  const declared = (owner: { parameters?: Parameter[] }, ...pointer: string[]) =>
    (owner.parameters ?? []).map((each, index) => ({ ...each, pointer: [...pointer, 'parameters', index] }));
  const parameters = [...declared(spec.paths[template], template), ...declared(operation, template, verb)];
  const inParameters = parameters.flatMap(({ name, in: place, required, pointer }) => {
    const value = values[place as keyof typeof values]?.[name];
    if (value === undefined) return required ? [`${name} is missing`] : [];
    return checkText(pointer, value, name);
  });
  const undeclared = Object.keys(query)
    .filter((key) => !parameters.some((each) => each.in === 'query' && each.name === key))
    .map((key) => `${key} is not expected`);

  const json = body === undefined ? undefined : JSON.parse(JSON.stringify(body, withNumericPermissions));
  const hasBody = json !== undefined || operation.requestBody?.required;
  const inBody = hasBody ? checkJson([template, verb, 'requestBody', 'content', 'application/json'], json, 'body') : [];
  return [...inParameters, ...undeclared, ...inBody];
}
