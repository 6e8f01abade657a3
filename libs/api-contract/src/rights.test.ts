import { expect, test } from 'vitest';
import { contract, operations } from './operations';

const OWN_SESSION_OR_PREFERENCES = [
  'reportActivity',
  'listNotifications',
  'dismissBanner',
  'hideBanner',
  'hideUpgradeBanner',
  'saveLanguage',
  'saveLandingPage',
  'acceptTerms',
  'changeOwnPassword',
  'recordExport',
];
/** These take no session token, so the right is asked of whoever fetches the ticket. */
const TICKET_FROM = {
  getSsoUrl: ['createSsoToken'],
  downloadDemoArchive: ['getDownloadUrls'],
  reportSimulationRun: ['getDownloadUrls', 'getSensorTestUrl'],
};

test('every unsafe operation has a right, unless it touches only the caller', () => {
  const open = operations.filter(({ safe, right }) => !safe && !right).map(({ id }) => id);
  const allowed = [...OWN_SESSION_OR_PREFERENCES, ...Object.keys(TICKET_FROM)];
  expect(open.toSorted()).toEqual(allowed.toSorted());
  for (const issuer of Object.values(TICKET_FROM).flat()) {
    expect(operations.find(({ id }) => id === issuer)?.right, issuer).toBeDefined();
  }
});

test('every right is a switch of the auth response', () => {
  const { schemas } = contract.components;
  const child = (schema, key) =>
    (schemas[schema?.$ref?.split('/').at(-1)] ?? schema)?.properties?.[key];
  for (const { id, right } of operations.filter(({ right }) => right)) {
    expect(right.split('.').reduce(child, schemas.Rights)?.$ref, id).toMatch(/\/Switch$/);
  }
});
