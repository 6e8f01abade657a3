import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { redocly } from '../contract/redocly';

const FOLDER = 'libs/api-contract/src/generated';

async function bundle() {
  const { stdout, stderr, passed } = await redocly(['bundle', 'platform', '--ext', 'json'], '.');
  if (!passed) throw new Error(`The contract cannot be bundled:\n${stderr.trim()}`);
  return stdout;
}

/** The contract as one JSON document, and its TypeScript types. */
export async function contractFiles(): Promise<Record<string, string>> {
  const json = await bundle();
  const types = await openapiTS(JSON.parse(json) as OpenAPI3, { defaultNonNullable: false });
  return {
    [`${FOLDER}/openapi.json`]: json,
    [`${FOLDER}/schema.ts`]: `// Made by \`npm run generate\` from openapi/. Do not edit.\n${astToString(types)}`,
  };
}
