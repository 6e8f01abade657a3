import { COMMON_FIELDS, COMMON_LISTS } from '@parapet/logs/common-fields';
import { startMock } from '@parapet/mock-platform';
import { expect, onTestFinished, test } from 'vitest';
import { control } from '../../test/control';

// The mock may not import the list, and keeps a copy.
test('a query on the mock may name the common fields of real logs', async () => {
  const mock = await startMock({ port: 0 });
  onTestFinished(() => mock.close());
  const { token } = await control(mock, 'worlds', { scenario: 'empty' });
  const headers = { 'x-session-token': token };
  const { fields } = await (await fetch(`${mock.url}/ui/ext/v1/hunt/fields`, { headers })).json();
  const expected = ['@timestamp', ...COMMON_FIELDS, ...COMMON_LISTS].sort();
  expect(fields.map(({ name }) => name)).toEqual(expected);
});
