import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@parapet/api-contract';
import { expect, test } from 'vitest';
import { control } from '../../test/control';
import { behind, openLiveChannel } from '../../test/front';
import { parapet, startParapet, temporaryFolder } from '../../test/parapet';

async function visit(client) {
  const outcome = (call) =>
    call
      .then(({ data }) => data)
      .catch((e) => [e.failure, e.status, e.code, e.headers?.get('retry-after')]);
  const ip = (ip) => outcome(client.POST('/public/svp/v2/object/ip/query', { body: { ip } }));
  return [
    await outcome(client.GET('/ui/uic/v3/auth', { params: { query: { lang: 'en' } } })),
    await outcome(client.GET('/ui/uic/v3/menu')),
    await outcome(client.GET('/ui/uic/v3/menu')),
    await outcome(client.GET('/ui/uic/v3/menu')),
    await outcome(client.GET('/ui/uic/v3/session')),
    await outcome(client.GET('/ui/uic/v3/notification')),
    await ip('192.0.2.1'),
    await ip('192.0.2.2'),
    await ip('192.0.2.3'),
  ];
}

test('a recorded fault happens again on a mock that replays the recording', async () => {
  const folder = join(temporaryFolder(), 'not made yet');
  const recording = join(folder, 'bug.har');
  const forIp = (ip, code) => ({ operation: 'getIp', when: { body: { ip } }, status: 500, code });
  const production = await behind(
    (upstream) => startParapet('serve', '--upstream', upstream, '--record', recording),
    {
      account: { companyName: 'Only In Production' },
      rules: [
        { operation: 'GET /ui/uic/v3/menu', status: 503, times: 2, headers: { 'Retry-After': 9 } },
        { operation: 'GET /ui/uic/v3/session', patch: { isFoundation: 'yes' }, offContract: true },
        { operation: 'GET /ui/uic/v3/notification', fault: 'malformed' },
        forIp('192.0.2.1', 1),
        forIp('192.0.2.2', 2),
        { ...forIp('192.0.2.3', 3), status: 401 },
      ],
    },
  );
  // As a browser's first visit does. The replay starts after sign-in.
  const signedOut = createClient({ baseUrl: production.front.url });
  await expect(signedOut.GET('/ui/uic/v3/menu')).rejects.toMatchObject({ status: 401 });
  const seen = await visit(production.client);
  expect(JSON.stringify(seen)).toContain('Only In Production');
  expect(seen[1]).toContain('9');
  (await openLiveChannel(production)).socket.close();
  await production.front.stop();

  writeFileSync(join(folder, 'bug.yaml'), 'replay: bug.har\n');
  for (const scenario of [join(folder, 'bug.yaml'), recording]) {
    const front = await startParapet('--scenario', scenario, '--quiet');
    const { token } = await control(front, 'worlds', { scenario: 'bug' });
    const client = createClient({ baseUrl: front.url, token });
    expect(await visit(client)).toEqual(seen);
    // The recording has no channel token, so this works only with the mock's own.
    (await openLiveChannel({ front, client })).socket.close();

    const inline = control(front, 'worlds', { scenario: { replay: recording } });
    await expect(inline).rejects.toThrow('only in a scenario file');
  }
});

test.each([
  ['{"log":{}}', 'It is not a HAR file.'],
  ['{"log":{"entries":[]}}', 'It holds no answer to a call of the contract.'],
])('the recording %s is refused', (content, problem) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'bug.har'), content);
  writeFileSync(join(folder, 'bug.yaml'), 'version: 1\nreplay: bug.har\n');
  const { stderr } = parapet('--scenario', join(folder, 'bug.yaml'), '--port', '0');
  expect(stderr).toContain(`bug.yaml:2:1: cannot replay bug.har: ${problem}`);
});
