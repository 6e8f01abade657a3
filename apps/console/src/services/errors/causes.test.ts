import { ApiError } from '@parapet/api-contract';
import i18next from 'i18next';
import { beforeAll, expect, test } from 'vitest';
import de from '#services/i18n/locales/common.de.json';
import en from '#services/i18n/locales/common.en.json';
import { describeError } from './describe-error';

const failed = (status, causes?) =>
  new ApiError('The words of the platform.', {
    failure: 'http',
    status,
    causes,
    traceId: '1',
    method: 'PUT',
    path: '/',
  });

beforeAll(() =>
  i18next.init({
    lng: 'en',
    defaultNS: 'common',
    resources: { en: { common: en }, de: { common: de } },
    interpolation: { escapeValue: false },
  }),
);

test.each([
  [{ reason: 'notEmail', field: 'email' }, 'Enter an email address such as name@example.com.'],
  [{ reason: 'tooMany', limit: 50 }, 'There can be at most 50 entries. Remove some.'],
  [{ reason: 'locked', limit: 42 }, 'This has run recently. It can run again in 42 s.'],
  [{ reason: 'taken', value: '{{limit}} $t(ok)' }, '"{{limit}} $t(ok)" already exists.'],
  [{ reason: 'newToThisConsole' }, 'The words of the platform.'],
])('%j is named', (cause, text) => {
  expect(describeError(failed(400, [cause, cause]))).toBe(text);
});

test('a status that tells the cause is not "Something went wrong"', () => {
  const vague = [403, 404, 413, 429, 500].filter(
    (status) => describeError(failed(status)) === en.error.common,
  );
  expect(vague).toEqual([500]);
});

test("a cause is in the user's language", async () => {
  await i18next.changeLanguage('de');
  expect(describeError(failed(429, [{ reason: 'quota', limit: 1000 }]))).toMatch(
    /^Die Grenze von 1\.000 ist erreicht/,
  );
});
