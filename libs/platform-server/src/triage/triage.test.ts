import { expect, test } from 'vitest';
import { planSteps, planUndo } from './plan';
import { applyChange, checkChange, type Triaged } from './state';

const BY = { name: 'Bo', time: 9 };
const judged: Triaged = {
  status: 'closed',
  owner: null,
  verdict: 'benign',
  verdictReason: 'A test',
  closedAt: 1,
  closedBy: 'Ana',
};

test.each([
  [
    'a new owner keeps the verdict',
    { owner: { id: 'b', name: 'Bo' } },
    { ...judged, owner: { id: 'b', name: 'Bo' } },
  ],
  ['the same verdict keeps its reason', { verdict: 'benign' }, judged],
  [
    'a blank reason clears it',
    { verdict: 'benign', reason: ' ' },
    { ...judged, verdictReason: undefined },
  ],
  [
    'another verdict drops it',
    { verdict: 'duplicate' },
    { status: 'closed', owner: null, verdict: 'duplicate', closedAt: 9, closedBy: 'Bo' },
  ],
  ['reopening clears it all', { status: 'new' }, { status: 'new', owner: null }],
] as const)('%s', (_, change, after) => {
  expect(applyChange(judged, change, BY)).toEqual(after);
});

test('a change may not contradict itself', () => {
  expect(() => checkChange({ status: 'new', verdict: 'benign' })).toThrow('closes an alert');
  expect(() => checkChange({ status: 'closed', reason: 'Why' })).toThrow('needs a verdict');
});

test('every selected alert is counted once, and only a close minds new matches', () => {
  const open = { status: 'new', owner: null, version: 1, matchCount: 1 } as const;
  const alerts = [
    { ...open, id: 'same' },
    { ...open, id: 'changed', version: 2 },
    { ...open, id: 'grown', matchCount: 2 },
    { ...judged, id: 'done', version: 2 },
  ];
  const seen = ['same', 'same', 'changed', 'grown', 'done', 'gone'].map((id) => ({ ...open, id }));
  const find = (id: string) => alerts.find((alert) => alert.id === id);
  const closing = planSteps(seen, find, (alert) => applyChange(alert, { verdict: 'benign' }, BY));
  expect(closing.counts).toEqual({ changed: 1, unchanged: 1, outdated: 1, grown: 1, gone: 1 });
  expect(closing.shownIds).toEqual(['changed', 'grown', 'same', 'done']);
  const starting = planSteps(
    seen,
    find,
    (alert) => applyChange(alert, { status: 'in_progress' }, BY),
    7,
  );
  expect(starting.counts).toEqual({ changed: 2, unchanged: 0, outdated: 4, grown: 0, gone: 1 });
});

test('undo needs the state that the step left, and does not close over new matches', () => {
  const reopened = { status: 'new', owner: null } as const;
  const step = { alert: { ...judged, id: 'a', version: 1, matchCount: 1 }, after: reopened };
  const undo = (now) =>
    planUndo([step], () => ({ ...reopened, id: 'a', version: 4, matchCount: 1, ...now }));
  expect(undo({}).steps).toMatchObject([{ after: judged }]);
  expect(undo({ status: 'in_progress' }).counts).toMatchObject({ changed: 0, outdated: 1 });
  expect(undo({ matchCount: 2 }).counts).toMatchObject({ changed: 0, grown: 1 });
});
