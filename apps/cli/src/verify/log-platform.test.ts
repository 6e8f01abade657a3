import { join } from 'node:path';
import { startMock } from '@parapet/mock-platform';
import { expect, onTestFinished, test } from 'vitest';
import { control } from '../../test/control';
import { openWorkspace, TOKEN } from '../../test/open-workspace';
import { parapet, temporaryFolder } from '../../test/parapet';

async function verified(...args) {
  const server = await openWorkspace(join(temporaryFolder(), 'workspace'), args);
  onTestFinished(() => server.stop());
  if (args.length > 0) {
    const alertIds = (await server.get('alerts?limit=3')).items.map(({ id }) => id);
    await server.call('POST', 'cases', { name: 'A case to read', alertIds });
    const selection = 'selection: {Image|endswith: whoami.exe}, condition: not selection';
    const sigma = `title: Programs\nlogsource: {product: windows}\nfilter: {rules: any, ${selection}}`;
    await server.call('POST', 'sigma-filters', { sigma });
  }
  return { server, ...parapet('verify', server.url, '--token', TOKEN, '--rows', '2') };
}

test('the log platform passes every safe operation that it offers', async () => {
  const { status, stdout } = await verified('--sample');
  expect(stdout).toContain('0 not exercised, 0 failed');
  expect(stdout).toContain('getEmail (email is not offered)');
  expect(status).toBe(0);
});

test('an empty workspace conforms, and the logs-only scenario offers the same', async () => {
  const { server, status, stdout } = await verified();
  expect(stdout).toContain(' 0 failed');
  expect(status).toBe(0);

  const mock = await startMock();
  onTestFinished(mock.close);
  const { token } = await control(mock, 'worlds', { scenario: 'logs-only' });
  const fromMock = async (path) =>
    (await fetch(mock.url + path, { headers: { 'x-session-token': token } })).json();
  const { extensions, offers } = await server.get('/ui/uic/v3/auth');
  expect(await fromMock('/ui/uic/v3/auth')).toMatchObject({ extensions, offers });
  expect((await fromMock('/ui/uic/v3/menu')).data).toEqual(
    (await server.get('/ui/uic/v3/menu')).data,
  );
});
