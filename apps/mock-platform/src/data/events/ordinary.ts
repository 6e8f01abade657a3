import type { Entry, Seeded } from '../entries';
import { createRandom, times, type Random } from '../random';
import type { Seed } from '../seed';
import { DAY, HOUR, MINUTE, SECOND } from '../time';
import { SOFTWARE, type Program } from '../vocabulary/software';
import { ruleFactsOf } from './rules';
import { cloudCall } from './cloud-logs';
import { allOf, draft, EXPLORER, named, passing, type Draft } from './draft';
import { signedIn } from './security';
import { connected, nameResolved, processStarted } from './sysmon';

/** Enough for a busy week, whatever the company's size. */
const DESKS = 150;
const CLOUD_CALLS = 150;
const DESK_PROGRAMS: Program[] = ['OUTLOOK.EXE', 'chrome.exe', 'EXCEL.EXE', 'cmd.exe', 'net.exe'];
const CLOUD_READS = [
  ['ec2', 'DescribeInstances'],
  ['s3', 'ListBuckets'],
  ['logs', 'DescribeLogGroups'],
  ['sts', 'GetCallerIdentity'],
] as const;
const INVENTORY = `-NoProfile -EncodedCommand ${Buffer.from('Get-HotFix', 'utf16le').toString('base64')}`;

const isWindowsHost = (entry: Entry): entry is Seeded<'host'> =>
  entry.kind === 'host' && (entry as Seeded<'host'>).facts.platform.os.platform === 'windows';
const programFile = (name: Program) => ({ name, detail: SOFTWARE[name][0] });

/** The start of each process that no rule's alert and no incident tells of. */
const processStarts = (seed: Seed) =>
  allOf(seed, 'process')
    .filter(({ facts }) => isWindowsHost(facts.host) && facts.file.name !== 'rclone.exe')
    .filter(({ alerts = [] }) => !alerts.some(ruleFactsOf))
    .map((process) => {
      const { startedAgo, file, user } = process.facts;
      return draft(
        startedAgo,
        processStarted(process),
        `${file.name} started.`,
        process,
        file,
        user,
      );
    });

/** The last visit to each domain, by a host that its drawer names. */
const browsing = (seed: Seed, random: Random) =>
  allOf(seed, 'domain').flatMap((domain) => {
    const [host, [address]] = [domain.related.find(isWindowsHost), domain.facts.addresses];
    if (!host?.facts.user || !address || domain.verdict === 'high') return [];
    const browser = passing(host, programFile('chrome.exe'), random.int(50, 150) * 4);
    const objects = [domain, host.facts.user];
    return [
      draft(
        domain.ago + 40,
        nameResolved(browser, domain),
        `chrome.exe looked up ${domain.id}.`,
        ...objects,
      ),
      draft(
        domain.ago,
        connected(browser, address.id, 443, domain.id),
        `chrome.exe connected to ${address.id} port 443.`,
        address,
        ...objects,
      ),
    ];
  });

/** Sign-ins and the programs that follow. Some hosts ran IT's encoded inventory, though not today. */
function deskWork(seed: Seed, random: Random) {
  const files = new Map<Program, Seeded<'file'> | undefined>();
  function run(host: Seeded<'host'>, ago: number, name: Program, args: string, by = EXPLORER) {
    if (!files.has(name))
      files.set(
        name,
        allOf(seed, 'file').find((file) => file.name === name),
      );
    const file = files.get(name);
    if (!file) return [];
    const { facts } = passing(host, file, random.int(50, 150) * 4);
    const parent = passing(host, by, by === EXPLORER ? 612 : 604);
    const record = processStarted({
      facts: { ...facts, file, parent, commandLine: `${name} ${args}` },
    });
    return draft(ago, record, `${by.name} started ${name}.`, file, facts.user);
  }
  const desks = allOf(seed, 'host').filter(
    (host) => isWindowsHost(host) && host.facts.platform.type !== 'server',
  );
  return desks.slice(0, DESKS).flatMap((host, place) => {
    const { user } = host.facts;
    if (!user) return [];
    const sessions = [DAY - HOUR, 3 * DAY, 5 * DAY].flatMap((within) => {
      const ago = random.int(20 * MINUTE, within);
      const programs = random.some(DESK_PROGRAMS, 0.6);
      return [
        draft(ago, signedIn(user, host), `${user.name} signed in to ${host.name}.`, user),
        ...programs.flatMap((name) =>
          run(host, ago - random.int(5 * SECOND, 15 * MINUTE), name, SOFTWARE[name][2]),
        ),
      ];
    });
    if (place % 10 !== 9) return sessions;
    return sessions.concat(
      run(
        host,
        random.int(2 * DAY, 5 * DAY),
        'powershell.exe',
        INVENTORY,
        programFile('svchost.exe'),
      ),
    );
  });
}

function cloudWork(seed: Seed, random: Random) {
  const from = named(seed, 'ip', '192.0.2.10');
  const engineers = allOf(seed, 'user').filter(({ facts }) => facts.department === 'eng');
  return times(CLOUD_CALLS, () => {
    const [user, [service, action]] = [random.pick(engineers), random.pick(CLOUD_READS)];
    const ago = 10 * MINUTE + random.skewed(7 * DAY, 2);
    return draft(
      ago,
      cloudCall({ user, from }, service, action),
      `${user.name} called ${action}.`,
      user,
      from,
    );
  });
}

const isBeforeLastSeen = ({ ago, record, step }: Draft) =>
  [...step.objects, record.host].every((entry) => !entry || entry.ago <= ago);

/** The everyday activity that the incidents hide in. */
export function ordinaryEvents(seed: Seed) {
  const random = createRandom(`ordinary ${seed.objects.host.at(-1)?.id}`);
  return [
    ...processStarts(seed),
    ...browsing(seed, random),
    ...deskWork(seed, random),
    ...cloudWork(seed, random),
  ].filter(isBeforeLastSeen);
}
