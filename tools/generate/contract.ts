import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { redocly } from '../contract/redocly';

const FOLDER = 'libs/api-contract/src/generated';
const NOTICE = '// Made by `npm run generate` from openapi/. Do not edit.\n';

async function bundle() {
  const { stdout, stderr, passed } = await redocly(['bundle', 'platform', '--ext', 'json'], '.');
  if (!passed) throw new Error(`The contract cannot be bundled:\n${stderr.trim()}`);
  return stdout;
}

type Paths = Record<string, Record<string, { operationId?: string; 'x-extension'?: string }>>;

/** The operations of each extension, so that the compiler knows which handlers a platform needs. */
function extensionTypes(paths: Paths) {
  const operations = Object.values(paths).flatMap((item) => Object.values(item));
  const names = new Set(operations.flatMap((operation) => operation['x-extension'] ?? []));
  const lines = [...names].sort().map((name) => {
    const own = operations.filter((operation) => operation['x-extension'] === name);
    return `  '${name}': ${own.map(({ operationId }) => `'${operationId}'`).join(' | ')};\n`;
  });
  return `export interface ExtensionOperations {\n${lines.join('')}}\n`;
}

/** The contract as one JSON document, and its TypeScript types. */
export async function contractFiles(): Promise<Record<string, string>> {
  const json = await bundle();
  const { paths } = JSON.parse(json) as { paths: Paths };
  const types = await openapiTS(JSON.parse(json) as OpenAPI3, { defaultNonNullable: false });
  return {
    [`${FOLDER}/openapi.json`]: json,
    [`${FOLDER}/schema.ts`]: NOTICE + astToString(types),
    [`${FOLDER}/extensions.ts`]: NOTICE + extensionTypes(paths),
  };
}
