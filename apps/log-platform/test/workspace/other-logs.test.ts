import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { desk } from '../../../cli/test/log-desk';
import { parapet } from '../../../cli/test/parapet';

const ZEEK = '#separator \\x09\n#path\tdns\n#fields\tts\tid.orig_h\ttrans_id\tqtype_name\tquery\n';
const CALL = {
  ...{ eventVersion: '1.09', eventID: 'a', eventTime: '2024-03-05T10:00:02Z' },
  ...{ eventSource: 'cloudtrail.amazonaws.com', eventName: 'StopLogging' },
};

test('a folder of other logs gives each event once, at its instant, and raises alerts', () => {
  const at = desk();
  const write = (name, record) => at.write(`logs/${name}`, JSON.stringify(record));
  at.write(
    'logs/dns.10:00:00-11:00:00.log',
    gzipSync(`${ZEEK}1709632800.5\t10.0.0.5\t7\tAXFR\t-\n`),
  );
  write('dns.json', { ts: 1709632800.5, 'id.orig_h': '10.0.0.5', trans_id: 7, qtype_name: 'AXFR' });
  write('eve.json', {
    timestamp: '2024-03-05T04:00:01.000000-0600',
    flow_id: 1,
    event_type: 'flow',
  });
  write('s3/array.json', [CALL]);
  write('s3/digest.json', { digestStartTime: '2024-03-05T10:00:00Z' });
  write('s3/records.json', { Records: [CALL] });
  at.write('logs/vpn.csv', 'time,user\n2024-03-05 11:00:03,ana\n');

  const summary = at.import(join(at.folder, 'logs'), '--timezone', 'Europe/Berlin');
  expect(summary).toMatchObject({ status: 0, events: 4, duplicates: 2, rejected: 0, alerts: 2 });
  const files = Object.fromEntries(summary.files.map((file) => [basename(file.path), file]));
  expect(files['digest.json'].problem).toContain('digest');
  expect(files['vpn.csv'].notes).toEqual(['Times with no zone were read as Europe/Berlin: 1.']);

  const period = ['--from', '2024-03-05T10:00:00Z', '--to', '2024-03-05T10:00:04Z'];
  const found = parapet('query', '*', '--count', '--workspace', at.workspace, ...period);
  expect(found.stdout.trim()).toBe('4');
});
