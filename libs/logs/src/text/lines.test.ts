import { expect, test } from 'vitest';
import { OTHER_LOGS } from '../../test/other-logs';
import { read } from '../../test/support';

test.each(['Zeek TSV', 'auditd', 'syslog'])(
  'a line of spaces in %s is passed over',
  async (name) => {
    expect(await read(`${OTHER_LOGS[name].join('\n')}\n  \n`)).toMatchObject({ problems: [] });
  },
);

test.each(['Zeek TSV', 'auditd', 'syslog', 'CSV'])(
  '%s with only carriage returns is refused with the mend',
  async (name) => {
    expect(await read(OTHER_LOGS[name].join('\n').replaceAll('\n', '\r'))).toMatchObject({
      unreadable: true,
      problem: expect.stringContaining('line endings'),
    });
  },
);
