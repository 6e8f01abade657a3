import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { contract } from '@parapet/api-contract/operations';
import { startMock } from '@parapet/mock-platform';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { inputsOf } from '@parapet/cli/verify/inputs';
import { control } from '../../apps/cli/test/control';
import { fullScenario } from '../../apps/cli/test/full-scenario';
import { checkShapes } from '@parapet/cli/verify/verify';
import { redocly } from './redocly';

const folder = mkdtempSync(join(tmpdir(), 'parapet-respect-'));
let mock;
let steps;

function stepFor({ operation, inputs }) {
  const fields = inputsOf(operation).filter((input) => input.in === 'body');
  const payload = Object.fromEntries(fields.map(({ name }) => [name, inputs[name]]));
  const parameters = inputsOf(operation)
    .filter((input) => input.in !== 'body' && input.name in inputs)
    .map(({ name, in: place }) => ({ name, in: place, value: inputs[name] }));
  return {
    stepId: operation.id,
    operationId: `$sourceDescriptions.platform.${operation.id}`,
    parameters: [...parameters, { name: 'x-session-token', in: 'header', value: '$inputs.token' }],
    ...(operation.body && { requestBody: { contentType: 'application/json', payload } }),
    successCriteria: [{ condition: '$statusCode == 200' }],
  };
}

// Our own code only finds inputs that exist. Redocly makes the calls and judges the answers.
beforeAll(async () => {
  mock = await startMock({ port: 0 });
  const { token } = await control(mock, 'worlds', { scenario: fullScenario() });
  const { results } = await checkShapes({ url: mock.url, token }, {});
  steps = results.filter(({ inputs }) => inputs).map(stepFor);
  writeFileSync(join(folder, 'openapi.json'), JSON.stringify(contract));
});

afterAll(async () => {
  await mock.close();
  rmSync(folder, { recursive: true });
});

async function respect(chosenSteps, rules = []) {
  const { id, token } = await control(mock, 'worlds', { scenario: fullScenario(...rules) });
  const inputs = { type: 'object', properties: { token: { type: 'string' } } };
  const arazzo = {
    arazzo: '1.0.1',
    info: { title: 'Safe operations', version: '1' },
    sourceDescriptions: [{ name: 'platform', type: 'openapi', url: 'openapi.json' }],
    workflows: [{ workflowId: 'safe-operations', inputs, steps: chosenSteps }],
  };
  writeFileSync(join(folder, 'safe.arazzo.yaml'), JSON.stringify(arazzo));
  const flags = ['-S', `platform=${mock.url}`, '-i', `token=${token}`, '-J', 'report.json'];
  const { passed, stdout, stderr } = await redocly(
    ['respect', 'safe.arazzo.yaml', ...flags],
    folder,
  );
  const report = () => JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  const { problems } = await control(mock, `worlds/${id}/journal`);
  return { passed, output: stdout + stderr, report, problems };
}

test('Redocly finds every safe operation of the mock true to the contract', async () => {
  const { passed, output, report, problems } = await respect(steps);
  expect(problems).toEqual([]);
  expect(passed, output).toBe(true);
  const [workflow] = Object.values(report().files)[0].executedWorkflows;
  const schemaChecked = workflow.executedSteps.filter(({ checks }) =>
    checks.some((check) => /schema/i.test(check.name) && check.passed),
  );
  const safe = JSON.stringify(contract.paths).match(/"x-safe":true/g);
  expect(schemaChecked).toHaveLength(safe.length);
});

test('Redocly notices a planted fault', async () => {
  const rule = { operation: 'getSession', offContract: true, patch: { isFoundation: 'yes' } };
  const session = steps.filter(({ stepId }) => stepId === 'getSession');
  const { passed, output } = await respect(session, [rule]);
  expect(passed).toBe(false);
  expect(output).toContain('isFoundation');
});
