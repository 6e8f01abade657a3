import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBatch } from '../read-batch';
import { recognise } from '../sources/recognise';
import { cutOn } from './cut-on';
import { cutSent } from './sent-text';

const each = (write) => [10, 11, 12, 13].map(write).join('');
const at = (second) => `2024-05-06T08:00:${second}Z`;
const syslog = each((s) => `${at(s)} web1 app[7]: Grüße 😀 ${s}\n  and more\n`);

const FILES = {
  syslog,
  'UTF-16': Buffer.from(`\ufeff${syslog}`, 'utf16le'),
  'JSON lines': each((s) => `{"time":"${at(s)}","user":{"name":"a}\\n{"}}\r\n`),
  'indented JSON': `[${each((s) => `\n  {\n    "time": "${at(s)}",\n    "in": {}\n  },`).slice(0, -1)}\n]\n`,
  CSV: `time,note\n${each((s) => `${at(s)},"two\nlines"\n`)}`,
  Zeek: `#separator \\x09\n#path\tconn\n#fields\tts\tuid\n${each((s) => `17149824${s}.0\tC${s}\n`)}`,
  auditd: each((s) =>
    ['SYSCALL', 'CWD']
      .map((type) => `type=${type} msg=audit(17149824${s}.000:${s}): a=1\n`)
      .join(''),
  ),
  XML: each(
    (s) =>
      `<Event xmlns="http://schemas.microsoft.com/win/2004/08/events/event"><System><EventID>1</EventID><TimeCreated SystemTime="${at(s)}"/><EventRecordID>${s}</EventRecordID></System></Event>\n`,
  ),
};

/** Reads on each time that the file has reached one of these sizes, and once it is at rest. */
async function follow(file, sizes) {
  const { format, encoding } = recognise(file, true, Date.UTC(2024, 5));
  let mark = { offset: 0, position: { line: 1, column: 1 }, format, encoding };
  const read = [];
  for (const [size, unripe] of [...sizes.map((one) => [one, one]), [file.length, 0]]) {
    const blocks = ReadableStream.from([file.subarray(mark.offset, size)]);
    for await (const { batch, next } of cutOn(blocks, mark, { unripe })) {
      if (!next) continue;
      const { events, problems } = readBatch(batch);
      read.push(...problems, ...events.map(({ record, raw }) => [record, raw()]));
      mark = next;
    }
  }
  return read;
}

test.each(Object.entries(FILES))(
  '%s gives the same events however it is written',
  async (_, text) => {
    const file = Buffer.from(text);
    const whole = await follow(file, []);
    expect(whole).toHaveLength(4);
    const sizes = fc.uniqueArray(fc.integer({ min: 1, max: file.length }), { maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(sizes, async (some) => {
        expect(
          await follow(
            file,
            some.toSorted((a, b) => a - b),
          ),
        ).toEqual(whole);
      }),
      { seed: 18, numRuns: 40 },
    );
  },
);

test("syslog-ng's JSON is syslog, in the year of its arrival if it names none", async () => {
  const record = { HOST: 'web1', PROGRAM: 'sshd', MESSAGE: 'Hello', DATE: 'Dec 31 23:59:58' };
  const { batches } = await cutSent(Buffer.from(JSON.stringify(record)), Date.UTC(2025, 0, 1));
  expect(readBatch(batches[0]).events).toMatchObject([
    {
      product: 'syslog',
      time: expect.stringMatching(/^2024-12-31T23:59:58/),
      fields: { program: 'sshd' },
    },
  ]);
});
