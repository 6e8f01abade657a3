import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explainCodes } from './explain-codes';
import { revealControls } from './reveal-controls';

const meanings = (code, name, value, provider = 'Microsoft-Windows-Security-Auditing') =>
  explainCodes({ name, value }, [
    { name: 'event.provider', value: provider },
    { name: 'event.code', value: String(code) },
  ]).map(({ meaning }) => meaning);

test.each([
  [4624, 'LogonType', '10', ['logon.remoteInteractive']],
  [4624, 'LogonType', '', []],
  [4624, 'LogonType', '6', []],
  [4625, 'SubStatus', '0xC000006A', ['status.wrongPassword']],
  [4625, 'SubStatus', '3221225578', ['status.wrongPassword']],
  [4625, 'SubStatus', '0x0', []],
  [4625, 'Status', '0x18', []],
  [4776, 'Status', '0x00000000', ['status.success']],
  [4771, 'Status', '0x18', ['kerberos.preAuthenticationFailed']],
  [4769, 'Status', '0x17', ['status.passwordExpired']],
  [4769, 'TicketEncryptionType', '0x17', ['encryption.rc4']],
  [
    4663,
    'AccessList',
    '%%4417\r\n\t\t%%9\r\n\t\t%%1537\r\n',
    ['access.writeData', 'access.delete'],
  ],
  [4688, 'CommandLine', 'for %%1937 in (a)', []],
  [4688, 'constructor', '3', []],
])('in event %i, %s %j means %j', (code, name, value, expected) => {
  expect(meanings(code, name, value)).toEqual(expected);
});

test("another provider's codes are not those of the Security log", () => {
  expect(meanings(7023, 'param2', '%%1793', 'Service Control Manager')).toEqual([]);
});

test.each([
  ['photo\u202egpj.exe', 'photo⟨U+202E⟩gpj.exe'],
  ['\u001b[2Ja\u0000\u200b', '⟨U+001B⟩[2Ja⟨U+0000⟩⟨U+200B⟩'],
  ['shown\rhidden', 'shown⟨U+000D⟩hidden'],
  ['a\r\n\tÜ 日本 <b>', 'a\r\n\tÜ 日本 <b>'],
])('%j is shown as %j', (text, shown) => {
  expect(revealControls(text)).toBe(shown);
});

test('nothing that reorders text survives, and a second pass changes nothing', () => {
  const unit = fc.oneof(
    fc.constantFrom('\u202e', '\u2066', '\u061c', '\r', '\n'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const shown = revealControls(text);
      expect(shown).not.toMatch(/\p{Bidi_Control}/u);
      expect(revealControls(shown)).toBe(shown);
    }),
    { seed: 1 },
  );
});
