import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identifyProcesses } from './identify';

const span = (ms, more = {}) => ({
  ...{ role: 'process', path: 'C:\\Windows\\cmd.exe', key: ms },
  ...{ firstSeen: ms, lastSeen: ms, eventCount: 1 },
  ...more,
});
const launch = (ms, guid = undefined) => span(ms, { mark: 'launch', guid });
const times = (spans) =>
  identifyProcesses(spans)
    .map((life) => life.spans.map(({ firstSeen }) => firstSeen).sort((a, b) => a - b))
    .sort((a, b) => a[0] - b[0]);

test('two quick launches of one program keep their own records', () => {
  const spans = [launch(0), launch(4, 'a'), launch(300), launch(305, 'b')];
  expect(times(spans)).toEqual([
    [0, 4],
    [300, 305],
  ]);
});

test('an event with no GUID goes by the time and the program', () => {
  const device = span(20_000, { path: '\\device\\harddiskvolume2\\windows\\CMD.exe' });
  const other = span(30_000, { path: 'C:\\other.exe' });
  expect(times([launch(10_000), span(0), device, other])).toEqual([
    [0],
    [10_000, 20_000],
    [30_000],
  ]);
});

test('nothing joins a process long after its exit', () => {
  expect(times([launch(0), span(9, { mark: 'exit' }), span(60_000)])).toEqual([[0, 9], [60_000]]);
});

test('two GUIDs are two processes, even with no launch', () => {
  expect(times([launch(0), span(1, { guid: 'a' }), span(2, { guid: 'b' })])).toEqual([[0, 1], [2]]);
});

test('each span has one process and each GUID one, in any order', () => {
  const spans = fc.uniqueArray(
    fc.record({
      ms: fc.nat(30_000),
      guid: fc.constantFrom(undefined, 'a', 'b', 'c'),
      mark: fc.constantFrom(undefined, 'launch', 'exit'),
      path: fc.constantFrom(undefined, 'a.exe', 'b.exe'),
    }),
    { selector: ({ ms }) => ms },
  );
  const holds = (drawn) => {
    const all = drawn.map(({ ms, ...more }) => span(ms, more));
    const guids = identifyProcesses(all).flatMap((life) =>
      [...new Set(life.spans.flatMap(({ guid }) => guid ?? []))].map((guid) => [guid, life.guid]),
    );
    expect(times(all).flat()).toHaveLength(all.length);
    expect(guids.filter(([guid, own]) => guid !== own)).toEqual([]);
    expect(new Map(guids).size).toBe(guids.length);
    expect(times(all.toReversed())).toEqual(times(all));
  };
  fc.assert(fc.property(spans, holds), { seed: 12 });
});
