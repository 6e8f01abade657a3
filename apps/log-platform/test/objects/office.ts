import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { openWorkspace } from '../../../cli/test/open-workspace';
import { ruleText } from '../../../cli/test/log-desk';
import { jsonLines } from '../../../cli/test/log-files';
import { RECORDS } from '../../../cli/test/office-records';

/** The platform on `RECORDS` and any records of a sensor, for all the tests of a file. */
export function office(sensor = []) {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
  const [log, rule] = [join(folder, 'office.json'), join(folder, 'probe.yml')];
  const start = (...args) => openWorkspace(join(folder, 'workspace'), args);
  let server;

  beforeAll(async () => {
    writeFileSync(log, jsonLines(RECORDS));
    writeFileSync(rule, ruleText());
    const sensed = sensor.length > 0 ? [join(folder, 'sensor.json')] : [];
    for (const file of sensed)
      writeFileSync(file, sensor.map((each) => JSON.stringify(each)).join('\n'));
    server = await start(log, ...sensed, '--rules', rule, '--no-starter-rules');
  });
  afterAll(async () => {
    await server.stop();
    rmSync(folder, { recursive: true });
  });

  async function post(path, sent) {
    const { status, body } = await server.call('POST', path, sent);
    expect(status, JSON.stringify([sent, body])).toBe(200);
    return body;
  }
  const evidence = (kind, id) => post('objects/evidence', { kind, id });
  return {
    post,
    evidence,
    call: (...args) => server.call(...args),
    get: (path) => server.get(path),
    search: (query) => server.get(`search?${new URLSearchParams(query)}`),
    tied: async (kind, id, wanted) =>
      (await evidence(kind, id)).ties.find(({ relation }) => relation === wanted)?.items ?? [],
    async restart() {
      await server.stop();
      server = await start();
    },
  };
}
