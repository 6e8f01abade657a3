import { expect, test } from 'vitest';
import { typingAt } from './completion';

test.each([
  ['proc|', { kind: 'field', start: 0, typed: 'proc' }],
  ['a:1 and (host|)', { kind: 'field', start: 9, typed: 'host' }],
  ['host.name:|', { kind: 'value', start: 10, typed: '', field: 'host.name' }],
  [
    'x file.path:"C:\\Program F|',
    { kind: 'value', start: 12, typed: 'C:\\Program F', field: 'file.path' },
  ],
  ["'Share Name':(a or b|)", { kind: 'value', start: 19, typed: 'b', field: 'Share Name' }],
  ['a:1 or|', undefined],
  ['a:1 |', undefined],
  ['"two word|', undefined],
  ['ho|st.name:a', undefined],
])('%s', (text, typing) => {
  expect(typingAt(text.replace('|', ''), text.indexOf('|'))).toEqual(typing);
});
