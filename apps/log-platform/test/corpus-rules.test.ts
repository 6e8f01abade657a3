import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Matcher, PlainMatcher } from '@parapet/detection/matcher';
import { findFiles } from '@parapet/logs/files';
import { readBatch } from '@parapet/logs/read-batch';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadRules } from '../src/rules/load';

const corpus = process.env.PARAPET_CORPUS;
const sigma = join(corpus ?? '', 'sigma');

const filesUnder = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

async function eventsOf(path) {
  const events = [];
  for await (const file of findFiles([path])) {
    for await (const batch of file.batches()) events.push(...readBatch(batch).events);
  }
  return events;
}

const regressionCases = () =>
  filesUnder(join(sigma, 'regression_data'), 'info.yml').flatMap((path) => {
    const info = parse(readFileSync(path, 'utf8'));
    return info.regression_tests_info
      .filter(({ type }) => type === 'evtx')
      .map((each) => ({
        ruleId: info.rule_metadata[0].id,
        stem: join(sigma, each.path.replace(/\.evtx$/, '')),
        count: each.match_count ?? 1,
      }));
  });

describe.skipIf(!corpus)("SigmaHQ's rules", () => {
  let loaded, matcher;

  beforeAll(async () => {
    const cacheDir = mkdtempSync(join(tmpdir(), 'parapet-cache-'));
    loaded = await loadRules({ paths: [sigma], starter: false, cacheDir });
    matcher = new Matcher(loaded.rules);
    rmSync(cacheDir, { recursive: true });
  });

  test('all load, but for those with a placeholder', () => {
    const files = readdirSync(sigma)
      .filter((name) => name.startsWith('rules'))
      .flatMap((name) => filesUnder(join(sigma, name), '.yml'));
    const unfilled = files.filter((path) => /\|expand\b/.test(readFileSync(path, 'utf8')));
    expect(loaded.refused.map(({ path }) => path).sort()).toEqual(unfilled.sort());
    expect(loaded.rules).toHaveLength(files.length - unfilled.length);
  });

  test.each(['evtx', 'json'])('the regression cases match from %s', async (format) => {
    const cases = regressionCases();
    const missed = [];
    const launches = [];
    for (const { ruleId, stem, count } of cases) {
      let matches = 0;
      for (const event of await eventsOf(`${stem}.${format}`)) {
        for (const { id, level, logSource } of matcher.match(event)) {
          if (id === ruleId) matches += 1;
          if (event.fields.EventID !== '1' || logSource.category !== 'process_creation') continue;
          launches.push([basename(stem), event.record, id, level].join('\t'));
        }
      }
      if (matches < count) missed.push(stem);
    }
    expect(cases.length).toBeGreaterThanOrEqual(100);
    expect(missed).toEqual([]);
    const [, ...expected] = readFileSync(join(sigma, 'expected.tsv'), 'utf8').trim().split('\n');
    expect(launches.sort()).toEqual(expected.sort());
  });

  test('both matchers agree on real events', async () => {
    const plain = new PlainMatcher(loaded.rules);
    const ids = (rules) => rules.map(({ id }) => id);
    const events = [
      ...(await eventsOf(join(sigma, 'regression_data'))),
      ...(await eventsOf(join(corpus, 'evtx'))),
    ];
    expect(events.map((event) => ids(matcher.match(event)))).toEqual(
      events.map((event) => ids(plain.match(event))),
    );
  });
});
