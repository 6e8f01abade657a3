import { expect, test } from 'vitest';
import { pickSystemDialog, SYSTEM_DIALOGS } from './system-dialogs';

test('dialogs that are all wanted show one at a time, most pressing first', () => {
  const wanted = Object.fromEntries(SYSTEM_DIALOGS.toSorted().map((name) => [name, true]));
  const shown = [];
  for (let next = pickSystemDialog(wanted); next; next = pickSystemDialog(wanted)) {
    shown.push(next);
    wanted[next] = false;
  }
  expect(shown.join(' ')).toBe(
    'timed-out remote-logout rights-changed session-warning terms mfa ' +
      'licence-block credit-alert migration companion pre-release',
  );
});
