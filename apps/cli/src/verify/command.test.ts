import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMock } from '@parapet/mock-platform';
import { JSDOM } from 'jsdom';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readSamplesFile } from './samples-file';
import { control } from '../../test/control';
import { fullScenario } from '../../test/full-scenario';

const folder = mkdtempSync(join(tmpdir(), 'parapet-verify-'));
let mock;
beforeAll(async () => {
  mock = await startMock({ consoleDir: 'dist/console' });
});
afterAll(async () => {
  await mock.close();
  rmSync(folder, { recursive: true });
});

const parapetVerify = (...args) =>
  new Promise((resolve) => {
    const command = ['--import', 'tsx', 'apps/cli/src/main.ts', 'verify', '--rows=2', ...args];
    const env = { ...process.env, PARAPET_TOKEN: '' };
    execFile(process.execPath, command, { env }, (error, stdout, stderr) =>
      resolve({ exit: error?.code ?? 0, output: stdout + stderr }),
    );
  });

function saved(text) {
  const file = join(folder, 'samples.yaml');
  writeFileSync(file, text);
  return file;
}

test('exits 0 for a platform that conforms, and sends the given headers', async () => {
  const { token } = await control(mock, 'worlds', { scenario: fullScenario() });
  const header = `X-Session-Token:  ${token} `;
  const run = await parapetVerify(`${mock.url}/`, '--header', header, '--only=getAuth,getAlert');
  expect(run.output).toMatch(/\d+ passed, \d+ skipped, 0 not exercised, 0 failed/);
  expect(run.exit).toBe(0);
});

test('exits 1 and names the field, in text and in JUnit', async () => {
  const rules = [
    { operation: 'getSession', offContract: true, patch: { isFoundation: '<b>&\uFFFF' } },
    { operation: 'getHexSample', status: 404 },
  ];
  const { token } = await control(mock, 'worlds', { scenario: fullScenario(...rules) });
  const file = join(folder, 'reports/verify.xml');
  const only = '--only=getSession,getHexSample,getMenu,listAuditLog';
  const run = await parapetVerify(mock.url, '--token', token, '--junit', file, only);
  expect(run.exit).toBe(1);
  expect(run.output).toMatch(/FAILED +getSession.*\n +body\.isFoundation must be boolean/);
  expect(run.output).toMatch(/not exercised +getHexSample/);

  const xml = new JSDOM(readFileSync(file), { contentType: 'text/xml' }).window.document;
  const inCase = (name, part) => xml.querySelector(`testcase[name=${name}] > ${part}`);
  expect(xml.querySelector('testsuite').getAttribute('failures')).toBe('1');
  expect(inCase('getSession', 'failure').getAttribute('message')).toMatch(/isFoundation.*<b>&/);
  expect(inCase('getHexSample', 'skipped')).not.toBeNull();
  expect(inCase('getMenu', ':is(failure, skipped)')).toBeNull();
  expect(inCase('listAuditLog', 'system-out').textContent).toMatch(/Not judged.*list is empty/);
});

test('--strict fails on what could not be exercised', async () => {
  const { token } = await control(mock, 'worlds', { scenario: 'core-only' });
  expect((await parapetVerify(mock.url, '--token', token, '--strict')).exit).toBe(1);
});

test('exits 2 when it cannot run', async () => {
  const stopped = await startMock({ port: 0 });
  await stopped.close();
  const runs = await Promise.all([
    parapetVerify(stopped.url),
    parapetVerify(mock.url, '--token', 'stale'),
    parapetVerify(mock.url, '--header', 'no colon'),
    parapetVerify(`${mock.url}/workbench`),
    parapetVerify(mock.url, '--rows', '0'),
  ]);
  expect(runs).toEqual([
    { exit: 2, output: expect.stringContaining('Cannot reach') },
    { exit: 2, output: expect.stringContaining('The token was refused') },
    { exit: 2, output: expect.stringContaining('Name: value') },
    { exit: 2, output: expect.stringContaining('/workbench/ui/uic/v3/auth is a web page') },
    { exit: 2, output: expect.stringContaining('from 2 to 1000') },
  ]);
});

test('a samples file may have a BOM, CRLF, comments, and one id or several', async () => {
  const file = saved('\uFEFF# ids\r\nobjects:\r\n  host: " h1 "\r\n  user: [山田, b]\r\n');
  expect(await readSamplesFile(file)).toEqual({ objects: { host: ['h1'], user: ['山田', 'b'] } });
});

test.each([
  ['objects: { hosts: a }', 'The nearest is "host"'],
  ['objects: { host: 0012 }', 'put a number in quotes'],
  ['operations: { getFil: {} }', 'The nearest is "getFile"'],
  ['operations: { getFile: { sha: a } }', 'The nearest is "sha1"'],
  ['host: a', 'objects, fields and operations'],
  ['objects: [', 'line 1'],
])('a samples file with %s is refused', async (text, message) => {
  await expect(readSamplesFile(saved(text))).rejects.toThrow(message);
});
