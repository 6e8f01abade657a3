import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import supertest from 'supertest';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listScenarios, startMock } from '../src/index';
import { openLibrary, shippedScenariosDir } from '../src/shipped-scenarios';
import { readScenarioFile } from '../src/data/scenarios/file';
import { folderWith } from './support/folder';
import { usePlatform } from './support/platform';

const platform = usePlatform();
const shipped = readdirSync(shippedScenariosDir).filter((name) => name.endsWith('.yaml'));

test.each(shipped)('%s is valid and described, and its world starts', async (file) => {
  expect(readScenarioFile(join(shippedScenariosDir, file), false).source.description).toBeTruthy();
  const world = await platform.world(file.replace('.yaml', ''));
  await world.control('delete', '/rules');
  for (const id of ['getAuth', 'getMenu', 'getSession', 'getBanners']) await world.ok(id);
});

test('the published schema stands alone, and takes the shipped files but no misspelling', async () => {
  const { body: schema } = await platform.http.get('/__mock/scenario.schema.json');
  const fits = new Ajv2020({ strict: false, validateFormats: false }).compile(schema);
  const read = (file) => readScenarioFile(join(shippedScenariosDir, file), true).source;
  expect(shipped.filter((file) => !fits(read(file)))).toEqual([]);
  expect(fits({ account: { rights: { consol: 1 } } })).toBe(false);
});

test.each([
  ['a.yaml', '\uFEFF# ノート\r\nversion: 1\r\naccount:\r\n  companyName: 株式会社 Müller # x\r\n'],
  ['a.yaml', 'rules:\r  # - operation: getMenu\raccount:\r  companyName: 株式会社 Müller\r'],
  ['a.json', '// Mine\n{ "account": { /* ours */ "companyName": "株式会社 Müller", } }'],
  ['a.YML', '---\naccount: { companyName: "株式会社 Müller" }'],
  ['a.json', '\uFEFF{\r\n\t"account": {\r\n\t\t"companyName": "株式会社 M\\u00fcller"\r\n\t}\r\n}'],
])('%s is read as people save it', (name, text) => {
  const library = openLibrary(folderWith({ [name]: text }));
  expect(library.get('a').account.companyName).toBe('株式会社 Müller');
});

test.each([
  [
    'account:\n  view: ents\n  regoin: UAE',
    /a\.yaml:3:3: account\.regoin .* Did you mean "region"\?/,
  ],
  ['account:\n  region: uae', /Did you mean "UAE"\?/],
  ['account:\n  userType: sam', /a\.yaml:2:3: account\.userType .* Did you mean "saml"\?/],
  ['account:\n  timeZone: Europe/Berln', /a\.yaml:2:3: .* Did you mean "Europe\/Berlin"\?/],
  [
    'rules:\n  - times: 1\n    operation: getMneu',
    /a\.yaml:3:5: rules\[0\]\.operation .*"getMenu"/,
  ],
  ['rules:\n  - times: 1', /a\.yaml:2:5: rules\[0\]\.operation is missing/],
  [
    'timeline:\n  - afterMs: 1\n    live: { type: remote-logoff }',
    /a\.yaml:3:13: .*"remote-logout"/,
  ],
  ['version: 1\nextends: emtpy', /a\.yaml:2:1: extends: .* Did you mean "empty"\?/],
  ['version: 1\nversion: 1', /a\.yaml:2:1: Map keys must be unique/],
  ['extends: b', /cycle: a -> b -> a/],
  ['rules: &loop [*loop]', /a\.yaml: /],
  ['# nothing yet', /a\.yaml: The file is empty/],
  [Buffer.from('description: Müller', 'latin1'), /a\.yaml: .*UTF-8/],
  ['#'.repeat(10 * 1024 * 1024 + 1), /a\.yaml: The file is over 10 MB/],
])('mistake %# is reported with its place', (text, report) => {
  const list = listScenarios(folderWith({ 'a.yaml': text, 'b.yaml': 'extends: a' }));
  expect(list.find(({ name }) => name === 'a')?.error).toMatch(report);
});

test('an anchor may be used hundreds of times, but anchors may not multiply without end', () => {
  const uses = (name, count) => `[${Array(count).fill(`*${name}`).join()}]`;
  const library = openLibrary(
    folderWith({
      'a.yaml': `description: &a text\nsimulations: { clusters: ${uses('a', 500)} }`,
      'b.yaml': `a: &a [x]\nb: &b ${uses('a', 99)}\nc: &c ${uses('b', 99)}\nd: ${uses('c', 99)}`,
    }),
  );
  expect(library.get('a').simulations.clusters).toHaveLength(500);
  expect(() => library.get('b')).toThrow('Excessive alias count');
});

test("a user's scenario may hide a shipped one and extend it", () => {
  const library = openLibrary(
    folderWith({ 'demo.yaml': 'extends: demo\naccount: { region: UAE }' }),
  );
  expect(library.get('demo').account).toMatchObject({ region: 'UAE', displayName: 'Demo Visitor' });
});

test("a journal's HAR replays, but for the answers that it cut short", async () => {
  const world = await platform.world();
  await world.ok('getLandingPage');
  await world.ok('search', { query: { limit: 1000 } });
  await platform.http
    .get('/public/ves/v1/bigtable-endpoints/5%')
    .set('x-session-token', world.token);
  world.expectsProblems = true;
  const { text } = await world.control('get', '/journal?format=har');
  const library = openLibrary(folderWith({ 'a.yaml': 'replay: a.har', 'a.har': text }));
  expect(library.get('a').rules).toMatchObject([
    { operation: 'getHost', when: { path: { id: '5%' } }, status: 400 },
    { operation: 'getLandingPage', body: { id: 5 } },
  ]);
});

test('a saved file restarts its worlds, and a broken one leaves the last good version', async () => {
  const file = join(folderWith({ 'mine.yaml': 'account: { region: JP }' }), 'mine.yaml');
  const printed = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const mock = await startMock({ scenario: file });
  onTestFinished(() => mock.close().finally(() => printed.mockRestore()));
  const http = supertest(mock.url);
  const create = async () => (await http.post('/__mock/worlds').send({ scenario: 'mine' })).body;
  const regionOf = async ({ token }) =>
    (await http.get('/ui/uic/v3/auth').set('x-session-token', token)).body.region;
  const running = await create();

  writeFileSync(file, 'account: { region: UAE }');
  await expect.poll(() => regionOf(running), { timeout: 10_000 }).toBe('UAE');
  writeFileSync(file, 'account: { region: UEA }');
  await expect
    .poll(() => printed.mock.calls.join(), { timeout: 10_000 })
    .toContain('mine.yaml:1:12');
  expect([await regionOf(running), await regionOf(await create())]).toEqual(['UAE', 'UAE']);
});
