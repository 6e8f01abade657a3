import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesAt } from '../../build/files';

interface Dump {
  Event: {
    System: Record<string, unknown>;
    EventData?: Record<string, unknown> | null;
  };
}

const HOSTS = 40;
const START = Date.parse('2026-01-05T00:00:00Z');
const LINES_PER_WRITE = 10_000;

/** Park and Miller's generator. */
export function seeded(seed: number) {
  let state = seed;
  return (below: number) => (state = (state * 48_271) % 2_147_483_647) % below;
}

/** Each file holds indented objects, one after another. */
const regressionEvents = (corpus: string) =>
  filesAt(join(corpus, 'sigma/regression_data'))
    .filter((file) => file.endsWith('.json'))
    .sort()
    .flatMap((file) =>
      readFileSync(file, 'utf8')
        .trim()
        .split(/(?<=^\})\s*(?=\{)/m),
    )
    .map((text) => JSON.parse(text) as Dump);

/**
 * Writes events drawn from the regression cases. Each has its own number and time, a new folder in
 * each of its paths and a new argument in each command line, so no two are alike.
 */
export function writeJsonEvents(corpus: string, file: string, count: number) {
  const cases = regressionEvents(corpus);
  const random = seeded(12);
  const word = () => random(2 ** 30).toString(36);

  function vary(name: string, value: unknown) {
    if (typeof value !== 'string') return value;
    if (name.endsWith('CommandLine')) return value.replace(/( |$)/, ` ${word()}$1`);
    // Mostly below the well-known folders, as on real machines.
    return value.replace(/^([a-z]:\\(?:[^\\]+\\){0,3})/i, (start) => `${start}${word()}\\`);
  }

  function line(index: number) {
    const { System, EventData, ...rest } = (cases[random(cases.length)] as Dump).Event;
    const SystemTime = new Date(START + index * 500 + random(500)).toISOString();
    const Event = {
      ...rest,
      System: {
        ...System,
        TimeCreated: { '#attributes': { SystemTime } },
        EventRecordID: index + 1,
        Computer: `pc${random(HOSTS)}.corp.example`,
      },
      EventData:
        EventData &&
        Object.fromEntries(
          Object.entries(EventData).map(([name, value]) => [name, vary(name, value)]),
        ),
    };
    return `${JSON.stringify({ Event })}\n`;
  }

  writeFileSync(file, '');
  for (let from = 0; from < count; from += LINES_PER_WRITE) {
    const length = Math.min(LINES_PER_WRITE, count - from);
    appendFileSync(file, Array.from({ length }, (_, index) => line(from + index)).join(''));
  }
  return file;
}
