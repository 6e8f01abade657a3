import type { Seed } from '../seed';
import { MINUTE } from '../time';
import { audited, cloudCall } from './cloud-logs';
import { draft, named } from './draft';

/** The identity provider and a container sensor raised this incident's alerts, which cite none of these. */
export function cloudSignInEvents(seed: Seed) {
  const user = named(seed, 'user', 'd.varga');
  const [office, stranger] = [named(seed, 'ip', '192.0.2.10'), named(seed, 'ip', '198.51.100.23')];
  const [role, cluster] = [
    named(seed, 'cloud', 'checkout-deployer'),
    named(seed, 'cloud', 'shop-production'),
  ];
  const container = named(seed, 'container', 'checkout-api');
  const [shell, implant] = [named(seed, 'process', 'bash'), named(seed, 'file', 'kworkerd')];
  const { commandLine, startedAgo, file } = shell.facts;
  const path = `${implant.detail}/${implant.name}`;
  const signIn = (minutes: number, from: typeof office, MFAUsed: string) =>
    draft(
      minutes * MINUTE,
      cloudCall({ user, from }, 'signin', 'ConsoleLogin', {
        'additionalEventData.MFAUsed': MFAUsed,
      }),
      `d.varga signed in to the cloud console from ${from.id}.`,
      ...[user, from],
    );
  const assumed = cloudCall({ user, from: stranger }, 'sts', 'AssumeRole', {
    'requestParameters.roleArn': role.id,
  });
  const described = cloudCall({ user, role, from: stranger }, 'eks', 'DescribeCluster', {
    'requestParameters.name': cluster.name,
  });
  const started = audited(
    shell,
    'execve',
    { proctitle: commandLine },
    { 'event.category': 'process', 'event.action': 'start', 'process.command_line': commandLine },
  );
  const fetched = audited(
    shell,
    'connect',
    { laddr: stranger.id, lport: '443' },
    {
      'event.category': 'network',
      'event.action': 'connection',
      'destination.ip': stranger.id,
      'destination.port': '443',
    },
  );
  const written = audited(
    shell,
    'openat',
    { name: path, nametype: 'CREATE' },
    {
      'event.category': 'file',
      'event.action': 'creation',
      'file.name': implant.name,
      'file.path': path,
    },
  );
  return [
    signIn(88, office, 'Yes'),
    signIn(79, stranger, 'No'),
    ...[72, 51, 26].map((minutes) =>
      draft(minutes * MINUTE, assumed, 'd.varga assumed checkout-deployer.', user, role, stranger),
    ),
    draft(
      70 * MINUTE,
      described,
      'checkout-deployer looked up shop-production.',
      role,
      cluster,
      stranger,
    ),
    draft(startedAgo, started, 'bash started in checkout-api.', shell, file, container),
    draft(61 * MINUTE, fetched, `bash connected to ${stranger.id} port 443.`, shell, stranger),
    draft(60 * MINUTE, written, `bash created ${path}.`, shell, implant),
  ];
}
