import { textOf } from '../event';
import { Mapper } from '../mapping/mapper';
import { ip } from '../mapping/normalise';
import { inNameOrder, type Product } from '../mapping/product';

const CATEGORIES = new Map([
  ['signin', 'authentication'],
  ['iam', 'iam'],
]);

const serviceOf = (source = '') => source.replace(/\.amazonaws\.com$/, '');

/** A role's session is named after whoever took it, where that is known. */
function actorOf(map: Mapper) {
  if (map.get('userIdentity.type') === 'Root') return 'root';
  // A failed sign-in hides a name that is not known, since it may be a mistyped password.
  if (map.get('userIdentity.userName') === 'HIDDEN_DUE_TO_SECURITY_REASONS') return undefined;
  return (
    map.get('userIdentity.userName') ??
    /:assumed-role\/(.+)/.exec(map.get('userIdentity.arn') ?? '')?.[1] ??
    map.get('userIdentity.sessionContext.sessionIssuer.userName')
  );
}

export const cloudtrail: Product = {
  common(fields) {
    const map = new Mapper(fields);
    const failed =
      map.get('errorCode') ??
      map.get('errorMessage') ??
      map.get('responseElements.ConsoleLogin') === 'Failure';
    const category = CATEGORIES.get(serviceOf(map.get('eventSource'))) ?? 'api';
    map.kind(category, map.get('eventName') ?? 'insight', failed ? 'failure' : 'success');
    map.set('event.dataset', 'cloudtrail');
    map.copy('event.provider', 'eventSource');
    map.set('user.name', actorOf(map));
    if (map.common['user.name']) map.copy('user.domain', 'userIdentity.accountId');
    if (category === 'iam') map.copy('user.target.name', 'requestParameters.userName');
    if (map.common['user.target.name']) map.copy('user.target.domain', 'recipientAccountId');
    // A call that a service makes has the service's name here, or "AWS Internal".
    map.copy('source.ip', 'sourceIPAddress', ip);
    map.copy('user_agent.original', 'userAgent');
    map.set('cloud.account.id', map.get('recipientAccountId') ?? map.get('userIdentity.accountId'));
    map.copy('cloud.region', 'awsRegion');
    return map.common;
  },

  sentence(fields, common) {
    const own = new Mapper(fields);
    const unusual = own.get('insightDetails.eventName');
    if (unusual) return `CloudTrail saw an unusual rate of ${unusual} calls`;
    const { 'user.target.name': target, 'source.ip': from, 'event.outcome': outcome } = common;
    return [
      common['user.name'] ?? own.get('userIdentity.invokedBy') ?? 'Someone',
      `called ${common['event.action']}`,
      target && `for ${target}`,
      from && `from ${from}`,
      outcome === 'failure' &&
        `and failed: ${own.get('errorCode') ?? own.get('errorMessage') ?? 'refused'}`,
    ]
      .filter(Boolean)
      .join(' ');
  },

  log: ({ eventSource }) => `CloudTrail ${serviceOf(textOf(eventSource))}`.trim(),
  identity: ({ fields }) => textOf(fields.eventID),
  content: inNameOrder,
};
