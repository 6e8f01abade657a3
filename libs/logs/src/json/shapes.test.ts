import { describe, expect, test } from 'vitest';
import { fieldsOf, read, SYSMON } from '../../test/support';

const time = '2024-03-05T10:20:30.123Z';

describe('evtx_dump', () => {
  const System = { EventID: 1, TimeCreated: { '#attributes': { SystemTime: time } } };

  test('long integers stay exact, and digits in strings are left alone', async () => {
    const json = JSON.stringify({
      Event: { System, EventData: { A: 0, B: ': 12345678901234567890,', C: true } },
    });
    const { events } = await read(json.replace('"A":0', '"A":18446744073709551615'));
    expect(events[0]!.fields).toMatchObject({
      A: '18446744073709551615',
      B: ': 12345678901234567890,',
      C: 'true',
    });
  });

  test('attributes may be inline or separate', async () => {
    const expected = {
      EventID: '7',
      EventID_Qualifiers: '9',
      Data: ['a', 'b'],
      Cert_ref: 'r',
      Name: 'n',
    };
    const inline = {
      System: { ...System, EventID: { '#attributes': { Qualifiers: 9 }, '#text': 7 } },
      EventData: { Data: { '#text': ['a', 'b'] }, Binary: null },
      UserData: { Cert: { '#attributes': { xmlns: 'urn:x', ref: 'r' }, Name: 'n' } },
    };
    const separate = {
      System: {
        EventID: 7,
        EventID_attributes: { Qualifiers: 9 },
        TimeCreated_attributes: { SystemTime: time },
      },
      EventData: { Data: ['a', 'b'] },
      UserData: { Cert_attributes: { ref: 'r' }, Cert: { Name: 'n' } },
    };
    expect(await fieldsOf({ Event: inline })).toEqual(expected);
    expect(await fieldsOf({ Event_attributes: { xmlns: 'urn:x' }, Event: separate })).toEqual(
      expected,
    );
  });
});

describe('Winlogbeat', () => {
  const expected = {
    EventID: '7036',
    Channel: 'System',
    Computer: 'PC7',
    EventRecordID: '5',
    A: 'b',
  };

  test('version 6, dotted keys and search hits', async () => {
    const old = {
      event_id: 7036,
      log_name: 'System',
      computer_name: 'PC7',
      record_number: '5',
      event_data: { A: 'b' },
    };
    const dotted = {
      'winlog.event_id': 7036,
      'winlog.channel': 'System',
      'winlog.computer_name': 'PC7',
      'winlog.record_id': 5,
      'winlog.event_data.A': 'b',
    };
    expect(await fieldsOf({ '@timestamp': time, ...old })).toEqual(expected);
    expect(await fieldsOf({ _source: { '@timestamp': time, ...dotted } })).toEqual(expected);
  });

  const user = { domain: 'CORP', name: 'ana' };
  const process = {
    executable: 'C:\\a.exe',
    pid: 255,
    command_line: 'a /b',
    hash: { md5: 'ab' },
    pe: { imphash: 'cd' },
  };
  test.each([
    [
      SYSMON.provider,
      1,
      { process, user },
      { Image: 'C:\\a.exe', CommandLine: 'a /b', User: 'CORP\\ana', Hashes: 'MD5=AB,IMPHASH=CD' },
    ],
    [
      SYSMON.provider,
      3,
      { destination: { port: 443 }, network: { direction: 'egress' } },
      { DestinationPort: '443', Initiated: 'true' },
    ],
    [SYSMON.provider, 10, { process }, { SourceImage: 'C:\\a.exe' }],
    [
      SYSMON.provider,
      13,
      { registry: { path: 'HKLM\\a', data: { type: 'SZ_DWORD', strings: ['16'] } } },
      { TargetObject: 'HKLM\\a', Details: 'DWORD (0x00000010)' },
    ],
    [
      'Microsoft-Windows-Security-Auditing',
      4688,
      { process },
      { NewProcessName: 'C:\\a.exe', NewProcessId: '0xff' },
    ],
    [
      'Microsoft-Windows-Security-Auditing',
      4624,
      { source: { ip: '192.0.2.7' } },
      { IpAddress: '192.0.2.7' },
    ],
    [
      'Microsoft-Windows-PowerShell',
      4104,
      { powershell: { file: { script_block_text: 'dir' } } },
      { ScriptBlockText: 'dir' },
    ],
  ])(
    'what the module for %s moved out of event %i is put back',
    async (provider_name, event_id, ecs, fields) => {
      expect(
        await fieldsOf({ '@timestamp': time, winlog: { provider_name, event_id }, ...ecs }),
      ).toMatchObject(fields);
    },
  );
});

describe('NXLog', () => {
  const line =
    '{"EventTime":"2024-07-05 12:00:00","Keywords":-9223372036854775808,"EventType":"INFO","EventID":13,' +
    `"SourceName":"${SYSMON.provider}","AccountName":"SYSTEM","AccountType":"User",` +
    '"Message":"Registry value set:\\r\\nEventType: SetValue\\r\\nProcessId: 44","TargetObject":"HKLM"}';

  test('its own fields are set aside, and those that they hid come from the message', async () => {
    expect((await read(line)).events[0]!.fields).toEqual({
      EventID: '13',
      Provider_Name: SYSMON.provider,
      Keywords: '0x8000000000000000',
      Level: '4',
      EventType: 'SetValue',
      ProcessId: '44',
      TargetObject: 'HKLM',
    });
  });

  test('a time with no zone is counted, and is UTC unless told', async () => {
    expect(await read(line)).toMatchObject({
      zoneless: 1,
      events: [{ time: '2024-07-05T12:00:00Z' }],
    });
    expect((await read(line, { timezone: 'Europe/Berlin' })).events[0]!.time).toBe(
      '2024-07-05T10:00:00Z',
    );
  });
});
