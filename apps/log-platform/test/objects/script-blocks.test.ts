import { expect, test } from 'vitest';
import { desk, launch } from '../../../cli/test/log-desk';

const part = (recordId, MessageNumber, ScriptBlockText, ScriptBlockId = 'a-1') => ({
  ...launch(0, { recordId }),
  ...{ eventId: 4104, provider: 'Microsoft-Windows-PowerShell' },
  channel: 'Microsoft-Windows-PowerShell/Operational',
  data: { MessageNumber, MessageTotal: '4', ScriptBlockText, ScriptBlockId },
});

test('a split script is joined across files, with its spaces, and without a part that is lost', async () => {
  const files = desk();
  const server = await files.open(
    files.log('a.evtx', [part(2, '2', '<b>\n'), part(9, '3', 'other', 'b-2')]),
    files.log('b.json', [part(4, '4', 'end'), part(1, '1', 'Get-Item ')]),
  );
  const { items } = await server.get('hunt/events?q=ScriptBlockText:end');
  const { script } = await server.get(`events/${items[0].eventId}`);
  expect(script.total).toBe(4);
  expect(script.parts.map(({ number, text }) => [number, text])).toEqual([
    [1, 'Get-Item '],
    [2, '<b>\n'],
    [4, 'end'],
  ]);
});
