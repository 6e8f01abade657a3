import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defang } from '../indicators/defang';
import { policyStatus, summariseGroup } from './email-policy';
import { mayLookUpExternally } from './external-lookup';
import { unpackProcessId, unpackThreatId, urlId } from './object-ids';
import {
  detectionRatio,
  emailRisk,
  isUnifiedPolicy,
  mitreLink,
  webReputation,
} from './object-status';

test.each([
  ['unrated', 'low'],
  ['Low Risk', 'low'],
  ['suspicious', 'medium'],
  ['very suspicious', 'medium'],
  ['Medium Risk', 'medium'],
  ['dangerous', 'high'],
  ['High Risk', 'high'],
  ['constructor', 'unknown'],
  [null, 'unknown'],
])('the email risk %s is %s', (level, risk) => {
  expect(emailRisk(level)).toBe(risk);
});

test.each([
  [0, 'high'],
  [50, 'high'],
  [51, 'medium'],
  [65, 'medium'],
  [66, 'warning'],
  [70, 'warning'],
  [71, 'untested'],
  [72, 'warning'],
  [80, 'warning'],
  [81, 'safe'],
  [100, 'safe'],
  [101, undefined],
  [-1, undefined],
  [null, undefined],
])('a web reputation of %s is %s', (score, band) => {
  expect(webReputation(score)).toBe(band);
});

test('the detection ratio leaves out engines without an opinion', () => {
  const stats = { malicious: 5, suspicious: 1, undetected: 3, harmless: 1, timeout: 9, failure: 9 };
  expect(detectionRatio(stats)).toEqual({ flagged: 5, total: 10 });
  expect(detectionRatio({ timeout: 2 })).toBeUndefined();
});

test('two policy values mean the unified policy', () => {
  const policies = ['optin:unified-policy', 'uppreview:xes:all', 'saas_windows', undefined];
  expect(policies.map(isUnifiedPolicy)).toEqual([true, true, false, false]);
});

test('a sub-technique links to its page in version 15', () => {
  expect(mitreLink('T1003.001')).toBe(
    'https://attack.mitre.org/versions/v15/techniques/T1003/001/',
  );
});

test('a URL id is unpadded URL-safe base64 of UTF-8', () => {
  expect(urlId('https://example.com/?q=a')).toBe('aHR0cHM6Ly9leGFtcGxlLmNvbS8_cT1h');
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 2000, size: 'max' }), (url) => {
      expect(urlId(url)).toBe(Buffer.from(url).toString('base64url'));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('packed ids unpack, and broken ones do not', () => {
  expect(unpackProcessId('a:b:42:1700')).toEqual({ xdrDeviceId: 'a:b', pid: 42, eventTime: 1700 });
  expect(unpackProcessId('a:x:1700')).toBeUndefined();
  expect(unpackThreatId('tool:A:B')).toEqual({ type: 'tool', name: 'A:B' });
  expect(unpackThreatId('virus:A')).toBeUndefined();
});

test.each([
  '10.0.0.1',
  '172.16.0.1',
  '172.31.255.255',
  '192.168.1.1',
  '127.0.0.1',
  '169.254.0.9',
  '100.64.0.1',
  '::1',
  '10.0.0.1:445',
  '10.0.0.1/admin',
  'http://localhost/x',
  'FS01.corp.local.',
  'https://wiki.internal/x',
  'fd00::1',
  'fe80::1',
  '::ffff:10.0.0.1',
  'http://10.1.2.3:8080/a',
  'https://[fd00::1]/',
])('%s never leaves the company', (indicator) => {
  expect(mayLookUpExternally(indicator, 'EU')).toBe(false);
});

test.each(['203.0.113.48', '2001:db8::7', 'cdn.example', 'https://example.com/10.0.0.1'])(
  '%s may be looked up, except in two regions',
  (indicator) => {
    const allowed = ['EU', 'UAE', 'GOV_US'].map((region) => mayLookUpExternally(indicator, region));
    expect(allowed).toEqual([true, false, false]);
  },
);

test.each([
  ['enabledAndOptimized', 'dlp', 'enabled'],
  ['enabledAndOptimized', null, 'partial'],
  ['enabledButNotOptimized', 'dlp', 'partial'],
  ['enabledButNotOptimized', null, 'partial'],
  ['disabled', 'dlp', 'partial'],
  ['disabled', null, 'disabled'],
])('the policy %s with DLP %s is %s', (atpPolicyStatus, dlpPolicyId, status) => {
  expect(policyStatus({ atpPolicyStatus, dlpPolicyId })).toBe(status);
});

test.each([
  ['enabled', 'partial', 'enabled', 2],
  ['enabled', 'disabled', 'partial', 2],
  ['disabled', 'disabled', 'disabled', 2],
  ['partial', 'disabled', 'enabled', 1],
])('web reputation %s and virus analysis %s make the group %s', (url, analysis, status, count) => {
  const group = summariseGroup({
    name: 'malicious_url',
    features: [
      { name: 'web_reputation', status: url },
      { name: 'url_virus_analysis', status: analysis },
    ],
  });
  expect([group.status, group.features.length]).toEqual([status, count]);
});

test.each([
  ['https://pay.example/a', 'hxxps://pay[.]example/a'],
  ['ana@corp.example', 'ana[@]corp[.]example'],
  ['198.51.100.7', '198[.]51[.]100[.]7'],
  ['2001:db8::7', '2001[:]db8[:][:]7'],
])('%s is defanged as %s', (plain, defanged) => {
  expect(defang(plain)).toBe(defanged);
});
