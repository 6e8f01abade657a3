import { expect, test } from 'vitest';
import { reactionTo } from './failures';

test.each([
  [401, undefined, '/ui/ext/v1/search', 'sign-in'],
  [401, 4011403, '/ui/ext/v1/search', 'sso-sign-out'],
  [406, undefined, '/ui/uic/v3/menu', 'sign-out'],
  [403, undefined, '/public/uic/v3/notifications/supportForm', 'denied'],
  [403, undefined, '/public/sjg/api/v1/simulation/aad/signIns', 'denied'],
  [403, undefined, '/public/svp/v2/object/file/query', undefined],
  [401, undefined, '/public/svp/v2/object/file/query', 'sign-in'],
  [403, undefined, '/ui/bc/company/api/v3.0/auth/internal', 'denied'],
  [403, undefined, '/ui/ext/v1/search', undefined],
  [404, undefined, '/public/svp/v2/object/file/query', undefined],
  [500, undefined, '/ui/uic/v3/session', undefined],
  [0, undefined, '/ui/uic/v3/auth', undefined],
])('%i (%s) on %s leads to %s', (status, code, path, reaction) => {
  expect(reactionTo({ status, code, path })).toBe(reaction);
});

test.each([
  [500, '/ui/uic/v3/auth', 'info-page'],
  [503, '/ui/uic/v3/menu', 'info-page'],
  [599, '/ui/uic/v3/session', 'info-page'],
  [499, '/ui/uic/v3/session', undefined],
  [500, '/ui/uic/v3/notification', undefined],
])('at start-up, %i on %s leads to %s', (status, path, reaction) => {
  expect(reactionTo({ status, path }, { startUp: true })).toBe(reaction);
});

test("a 403 on one of the drawer's calls denies a page that made it", () => {
  const refusal = { status: 403, path: '/public/svp/v2/object/riskOverview/query/7/8' };
  expect(reactionTo(refusal)).toBeUndefined();
  expect(reactionTo(refusal, { forPage: true })).toBe('denied');
});
