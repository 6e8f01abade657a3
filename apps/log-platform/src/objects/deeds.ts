import { isLaunch, type Cast, type Player } from './cast';

type Deed = [actor: Player | undefined, verb: string, object: Player | undefined];

/** By event code: Sysmon's, then Security's. */
const FILE_VERBS = new Map([
  ['2', 'backdated'],
  ['6', 'loaded'],
  ['7', 'loaded'],
  ['11', 'created'],
  ['15', 'wrote to'],
  ['23', 'deleted'],
  ['26', 'deleted'],
  ['29', 'created'],
  ['4663', 'accessed'],
]);

const LOGON_VERBS = new Map([
  ['4624', 'logged on to'],
  ['4625', 'failed to log on to'],
  ['4634', 'logged off from'],
]);

const ACCOUNT_VERBS = new Map([
  ['4648', 'logged on as'],
  ['4720', 'created'],
  ['4722', 'enabled'],
  ['4724', 'reset'],
  ['4725', 'disabled'],
  ['4726', 'deleted'],
  ['4738', 'changed'],
]);

/** What hangs the event's actor on its host. */
function presence(cast: Cast): Deed[] {
  const { host, user, targetUser, parent, process, common } = cast;
  const code = common['event.code'] ?? '';
  const logon = LOGON_VERBS.get(code);
  if (logon) return [[user, logon, host]];
  if (!process) {
    return [
      [user, 'acted on', host],
      targetUser && user
        ? [user, ACCOUNT_VERBS.get(code) ?? 'acted on', targetUser]
        : [host, 'logged', targetUser],
    ];
  }
  const change = ACCOUNT_VERBS.get(code);
  return [
    [host, 'ran', parent ?? process],
    [parent, 'started', process],
    [user?.ref.kind === 'user' ? user : undefined, 'ran', process],
    [process, change ?? '', change ? targetUser : undefined],
  ];
}

function traffic(cast: Cast, actor?: Player): Deed[] {
  const { common, host, source, destination, domain, answers, urls } = cast;
  const isIncoming = source && common['network.direction'] !== 'egress';
  const isOfUrl = !common['dns.question.name'] && !common['destination.domain'];
  return [
    isIncoming
      ? [source, 'connected to', destination ? actor : host]
      : [actor, 'connected to', destination],
    ...urls.map((url): Deed => [actor, 'named', url]),
    isOfUrl
      ? [urls[0], 'is on', domain]
      : [
          actor,
          common['dns.question.name'] ? 'looked up' : 'connected to',
          isIncoming ? undefined : domain,
        ],
    ...answers.slice(0, 2).map((answer): Deed => [domain, 'resolved to', answer]),
  ];
}

/** A sensor or a cloud service sees an address act, and no host or process behind it. */
function seenFromOutside({
  common,
  source,
  destination,
  domain,
  answers,
  urls,
  user,
  file,
}: Cast): Deed[] {
  const isLookup = common['dns.question.name'] !== undefined;
  return [
    [source, 'connected to', destination],
    [user, 'acted from', source],
    [source, 'requested', urls[0]],
    [urls[0] ?? source, urls[0] ? 'is on' : isLookup ? 'looked up' : 'named', domain],
    [source, 'named', file],
    ...answers.slice(0, 2).map((answer): Deed => [domain, 'resolved to', answer]),
  ];
}

/** What an event shows its objects doing. A deed may lack one of its two objects. */
export function deedsOf(cast: Cast): Deed[] {
  const { common, host, user, process, targetProcess, image, file } = cast;
  if (!host && !process && cast.source) return seenFromOutside(cast);
  const code = common['event.code'] ?? '';
  const actor = process ?? user ?? host;
  // Without a hash, the file would say nothing that its process does not.
  const showsImage = !process || (isLaunch(cast) && !image?.ref.id.startsWith('path:'));
  return [
    ...presence(cast),
    [actor, process ? 'ran from' : 'named', showsImage ? image : undefined],
    [actor, code === '8' ? 'started a thread in' : 'opened', targetProcess],
    [actor, FILE_VERBS.get(code) ?? 'named', file],
    ...traffic(cast, actor),
  ];
}
