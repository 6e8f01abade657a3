import { cpSync, writeFileSync } from 'node:fs';

/** The contract and the scenario format as files, for code generators and editors. */
export async function buildSchemas() {
  const { publishedScenarioSchema } = await import('@parapet/mock-platform');
  cpSync('libs/api-contract/src/generated/openapi.json', 'dist/openapi.json');
  writeFileSync('dist/scenario.schema.json', JSON.stringify(publishedScenarioSchema(), null, 2));
}
