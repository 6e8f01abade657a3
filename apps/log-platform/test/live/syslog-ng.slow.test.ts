import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { desk } from '../../../cli/test/log-desk';
import { openWorkspace, TOKEN } from '../../../cli/test/open-workspace';
import { alertsOf, eventCount, eventually, sourcesOf } from './support';

const PROGRAM = '/usr/sbin/syslog-ng';

const messages = (from, count) =>
  Array.from(
    { length: count },
    (_, index) =>
      `<38>2024-05-06T08:00:00+02:00 web1 sshd[7]: Failed password for Jürgen from 198.51.100.7 port ${1024 + from + index} ssh2\n`,
  ).join('');

/** The manual's own destination, with a file for a source, and this test's address and token. */
function configuration(at, input, url) {
  const [destination] = /^destination d_parapet \{.*?^\};/ms.exec(
    readFileSync('docs/live-logs.md', 'utf8'),
  );
  return `@version: 3.38
    options { keep-hostname(yes); use-dns(no); dns-cache(no); time-reopen(1); stats-freq(0); };
    source s_file { file("${input}" follow-freq(0.1) log-iw-size(2000)); };
    ${destination.replace('https://parapet.example', url).replace('TOKEN', TOKEN).replace('/var/lib/syslog-ng', at.folder)}
    log { source(s_file); destination(d_parapet); flags(flow-control); };`;
}

test.skipIf(!existsSync(PROGRAM))(
  "syslog-ng's messages raise alerts, and outlast a restart",
  async () => {
    const at = desk();
    const first = await at.open();
    const input = at.write('input.log', messages(0, 1500));
    const own = (name) => join(at.folder, `syslog-ng.${name}`);
    at.write('syslog-ng.conf', configuration(at, input, first.url));
    const files = ['-f', own('conf'), '-R', own('persist'), '-p', own('pid'), '-c', own('ctl')];
    const shipper = spawn(PROGRAM, ['--foreground', '--no-caps', ...files], { stdio: 'inherit' });
    const closed = once(shipper, 'close');
    onTestFinished(async () => void (shipper.kill('SIGKILL') && (await closed)));

    await eventually(() => eventCount(first)).toBe(1500);
    await eventually(async () => (await alertsOf(first)).length).toBeGreaterThan(0);
    await first.stop();
    appendFileSync(input, messages(1500, 700));

    const port = new URL(first.url).port;
    const second = await openWorkspace(at.workspace, [], { port });
    onTestFinished(() => second.stop());
    await eventually(() => eventCount(second)).toBe(2200);
    expect(await sourcesOf(second)).toMatchObject([
      { status: 'read', hosts: ['web1'], firstEvent: Date.parse('2024-05-06T06:00:00Z') },
    ]);
    const q = encodeURIComponent('user.name:Jürgen and source.ip:198.51.100.7');
    expect(await second.get(`hunt/events?q=${q}`)).toMatchObject({ total: 2200 });
  },
  180_000,
);
