import { mapSchemas, type NamedSchemas } from '@parapet/api-contract/json-schema';
import { contract, extensionNames, operations } from '@parapet/api-contract/operations';
import { SCHEMA_OF_KIND } from '../details/describe';
import { LIMITS } from '../limits';
import { liveLogsFields } from './live-logs';
import {
  about,
  anyObject,
  byField,
  closed,
  fieldsOf,
  flag,
  list,
  object,
  oneOfThese,
  ref,
  removable,
  text,
  whole,
} from './schema-parts';
import { simulationsSchema } from './simulation-settings';

const delay = whole(0, 600_000);

export const ruleSchema = object(
  {
    operation: about('An operation id, "METHOD /path" as in the contract, or "*".', {
      ...text,
      examples: operations.map(({ id }) => id),
    }),
    when: about(
      'The call must hold these values.',
      object({ path: anyObject, query: anyObject, headers: anyObject, body: {} }),
    ),
    times: about('How many calls it applies to. Absent means all.', whole(1)),
    first: about('Go ahead of the rules that are already there.', flag),
    delayMs: about('Real time to wait before answering, or a range to draw it from.', {
      ...object({ min: delay, max: delay }, 'min', 'max'),
      ...delay,
      type: ['integer', 'object'],
    }),
    failureRate: about('The share of its calls that get its answer. The others get the real one.', {
      type: 'number',
      minimum: 0,
      maximum: 1,
    }),
    headers: about('Send these headers with the answer.', {
      type: 'object',
      additionalProperties: { type: ['string', 'number'], maxLength: 4096 },
      maxProperties: 50,
    }),
    passThrough: about('Give the real answer, ahead of later rules.', flag),
    status: about('Answer with this status.', whole(200, 599)),
    code: about('The error number that goes with the status.', whole(0)),
    body: about('Answer with this body.', {}),
    patch: about('A JSON merge patch on the real answer.', anyObject),
    fault: about('Break the answer.', oneOfThese('drop', 'hang', 'malformed', 'lost')),
    offContract: about('Allow an answer that breaks the contract.', flag),
  },
  'operation',
);

const notification = closed(
  {
    ...fieldsOf('Notification'),
    ageMs: about('How long ago it came.', whole(0)),
    translations: closed({ en: text, de: text, ja: text }),
  },
  'description',
);

const message = (fields: NamedSchemas = {}, ...required: string[]) =>
  closed({ type: text, serverTime: ref('UnixMillis'), ...fields }, ...required);

export const livePushSchema = byField('type', {
  'remote-logout': message({ token: text }),
  'access-rights-updated': message(fieldsOf('LiveAccessRightsUpdated'), 'flag'),
  notification: message({ notification }, 'notification'),
  relay: message({ event: ref('LiveEvent') }, 'event'),
  clock: message(),
});

export const socketActionSchema = oneOfThese('drop', 'refuse', 'accept');

const account = object({
  ...fieldsOf('AdvancedInfo'),
  userName: text,
  displayName: text,
  email: text,
  role: text,
  companyName: text,
  companyId: text,
  partner: removable(object({ id: text, logo: text, ...fieldsOf('Partner') }, 'id')),
  customers: list(ref('Customer')),
  region: ref('Region'),
  language: ref('Language'),
  timeZone: ref('TimeZone'),
  opensOnLogs: about('The first period is "All logs".', flag),
  landingPage: about('A menu id, or null for none.', removable(whole(0))),
  advancedFunction: flag,
  showUpgradeToFoundationBanner: flag,
  rights: ref('Rights'),
  featureFlags: ref('FeatureFlags'),
  brand: ref('Brand'),
  prompts: ref('Prompts'),
  links: object(mapSchemas(fieldsOf('OutsideLinks'), () => removable(text))),
  aidialog: removable(text),
  caseLogApp: removable(text),
  helpKitApp: removable(text),
  allowedOrigins: list(text),
  extensions: about('The extensions on offer.', list(oneOfThese(...extensionNames))),
  offers: about(
    'The parts of the core on offer. Absent means all.',
    removable(object(fieldsOf('Offers'))),
  ),
});

export const personSchema = closed(
  {
    userName: { ...text, minLength: 1 },
    displayName: text,
    email: text,
    role: text,
    userType: fieldsOf('AdvancedInfo').userType ?? text,
    rights: { ...ref('Rights'), description: 'What differs from having every right.' },
    language: ref('Language'),
    landingPage: about('A menu id.', whole(0)),
  },
  'userName',
);

const timelineStep = object(
  {
    afterMs: about("On the world's clock, from the first sign-in.", whole(0)),
    live: about('Push this live message.', livePushSchema),
    rule: about('Add this rule.', ruleSchema),
    sockets: socketActionSchema,
    endSessions: about('End every session, so that the next call gets 401.', flag),
  },
  'afterMs',
);

const shapeOf = (name: string, extras: NamedSchemas = {}) =>
  closed(
    { kind: text, ...fieldsOf(name), ...extras },
    ...(contract.components.schemas[name]?.required ?? []),
  );

const ownObjectExtras = {
  verdict: ref('Verdict'),
  related: about(
    'The objects next to this one.',
    list(object({ kind: ref('ObjectKind'), id: text }, 'kind', 'id')),
  ),
};

const ownObject = byField('kind', {
  ...Object.fromEntries(
    Object.entries(SCHEMA_OF_KIND).map(([kind, name]) => [kind, shapeOf(name, ownObjectExtras)]),
  ),
  alert: { ...shapeOf('Alert'), required: ['id'] },
});

export const ownObjectsSchema = list(ownObject);

const { preReleaseKey, ...previewFields } = fieldsOf('PreRelease');
const previewTexts = object({
  feature: text,
  description: text,
  requiredCreditStr: text,
  html: text,
});

const { id, sha256, records, firstEvent, lastEvent, importedAt, ...sourceFields } =
  fieldsOf('Source');
const sourceFile = object(
  {
    ...sourceFields,
    firstAgoMs: about('The age of its first event.', whole(0)),
    lastAgoMs: about('The age of its last event.', whole(0)),
  },
  'path',
);

export const scenarioSchema = object({
  $schema: text,
  version: { type: 'integer', const: 1 },
  description: text,
  extends: about('The scenario to start from. Absent means "default".', text),
  account,
  people: about('Colleagues who can sign in too.', {
    ...list(personSchema),
    maxItems: LIMITS.people - 1,
  }),
  timeouts: about(
    'Limits of a foundation account’s session. null turns one off.',
    object({ idleMs: removable(whole(1)), sessionMs: removable(whole(1)) }),
  ),
  menu: {
    description: '"default", "full" for every route, or a menu of your own.',
    type: ['string', 'array'],
    items: ref('MenuItem'),
    if: { type: 'string' },
    then: { enum: ['default', 'full'] },
  },
  denyMenu: about('Menu ids to leave out.', list(whole(0))),
  modules: list(ref('HostedModule')),
  previews: {
    description: 'Pre-release features by key.',
    type: 'object',
    additionalProperties: removable(
      object({
        ...previewFields,
        html: text,
        translations: object({ en: previewTexts, de: previewTexts, ja: previewTexts }),
      }),
    ),
  },
  banners: object(fieldsOf('Banners')),
  promotion: removable(object({ credits: whole(0), days: whole(0, 3650) }, 'credits', 'days')),
  notifications: about('Replaces the entries of the bell.', list(notification)),
  notificationsReadAgoMs: about('Entries younger than this are unread.', whole(0)),
  size: about('How much sample data there is.', oneOfThese('empty', 'default', 'large')),
  objects: about("Your own objects, in the contract's shapes.", ownObjectsSchema),
  sources: object({
    files: about('Log files besides those of the sample data.', list(sourceFile)),
    failure: about('Why the last import stopped early.', removable(text)),
    ...liveLogsFields,
  }),
  simulations: simulationsSchema,
  rules: { ...list(ruleSchema), maxItems: LIMITS.rules },
  replay: about('A HAR file, relative to this one, whose answers are given again.', text),
  timeline: list(timelineStep),
});
