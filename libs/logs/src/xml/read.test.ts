import { expect, test } from 'vitest';
import { read, record } from '../../test/support';
import { toXml } from '../write/text';

const withData = (xml: string) =>
  toXml(record({ data: {} })).replace('<EventData></EventData>', xml);

test.each([
  ["<EventData><Data Name='A'>a & b &amp; c</Data></EventData>", 'a & b & c'],
  ['<EventData><Data Name="A">a\u000fb</Data></EventData>', 'a\u000fb'],
  ['<EventData>\r\n<Data\r\nName="A"><![CDATA[<a> & b]]></Data></EventData>', '<a> & b'],
  ['<UserData><Event xmlns="urn:x"><A>inner</A></Event></UserData>', 'inner'],
  ['- <EventData>\n <Data Name="A">pasted</Data>\n </EventData>', 'pasted'],
])('%j is read', async (xml, value) => {
  expect(await read(withData(xml))).toMatchObject({
    problems: [],
    events: [{ fields: { A: value } }],
  });
});

test('RenderingInfo stays in the text and out of the fields', async () => {
  const xml = withData('<RenderingInfo Culture="en"><Level>Information</Level></RenderingInfo>');
  const [event] = (await read(xml)).events;
  expect(event!.raw()).toBe(xml);
  expect(event!.fields).toEqual((await read(withData(''))).events[0]!.fields);
});

test('entities that a file declares are never expanded', async () => {
  const xml = `<!DOCTYPE Events [<!ENTITY e "boom">]>${withData('<UserData><A>&e;</A></UserData>')}`;
  expect((await read(xml)).events[0]!.fields.A).toBe('&e;');
});

test('a record whose start is damaged is counted', async () => {
  const whole = toXml(record());
  expect(await read(whole + whole.slice(3) + whole)).toMatchObject({ ids: [7, 7], rejected: 1 });
});
