import { expect, onTestFinished, test, vi } from 'vitest';
import { correlationRule } from './rule-texts';
import { describeAlert } from '../../src/alerts/describe-alert';
import { isCorrelationDue } from '../../src/correlations/correlate';
import { correlating } from './support';

const MINUTE = 60_000;

const counting = (bounds, timespan = '5m') =>
  correlationRule(
    `type: event_count, rules: [a], group-by: [User], timespan: ${timespan}, condition: { ${bounds} }`,
  );

const eventsAt = (minutes, fields = {}) =>
  minutes.map((minute) => ({
    id: `e${minute}`,
    ts: minute * MINUTE,
    product: 'windows',
    fields: { Kind: 'a', User: 'CORP\\Ana', Computer: `pc${minute}`, ...fields },
  }));

test('a late event completes an alert, which cites all its events and says why', async () => {
  const { workspace, use, add, drop, fold, alerts } = await correlating();
  await use(counting('gte: 3'));
  await add(eventsAt([10, 13, 40]));
  await fold();
  expect(await alerts()).toEqual([]);

  await add(eventsAt([9]));
  await fold();
  const [alert, ...others] = await alerts();
  const { summary, mainObject, timeline } = await describeAlert(workspace, alert);
  expect([summary, mainObject.id, timeline.map(({ time }) => time / MINUTE), others]).toEqual([
    '3 events of "Kind a" for User CORP\\Ana within 5 minutes. The rule asks for at least 3.',
    'ana',
    [9, 10, 13],
    [],
  ]);

  await drop(eventsAt([10]));
  await fold();
  expect(await alerts()).toEqual([]);
});

test('a changed correlation is judged again, and a fuller copy of an event is read again', async () => {
  const { use, add, drop, fold, alerts } = await correlating();
  await use(counting('gte: 3'));
  await add([...eventsAt([1]), ...eventsAt([2], { User: undefined })]);
  await fold();
  await drop(eventsAt([2]));
  await add(eventsAt([2]), { filled: 2 });
  await fold();
  expect(await alerts()).toEqual([]);
  await use(counting('gte: 2'));
  await fold();
  expect(await alerts()).toMatchObject([{ rule_id: 'id-outer', match_count: 2 }]);
  await use();
  await fold();
  expect(await alerts()).toMatchObject([{ rule_id: 'id-a' }]);
});

test('what a long timespan finds stays one alert, though its events are hours apart', async () => {
  const { use, add, fold, alerts } = await correlating();
  await use(counting('gte: 3', '2d'));
  await add(eventsAt([0, 900, 1800]));
  await fold();
  await add(eventsAt([2700]));
  await fold();
  expect(await alerts()).toMatchObject([{ match_count: 4 }]);
});

test('a ceiling waits until its window has closed, and a late event withdraws its alert', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: 12 * MINUTE });
  onTestFinished(() => void vi.useRealTimers());
  const { db, use, add, fold, alerts } = await correlating();
  await use(counting('lt: 2'));
  await add(eventsAt([10]));
  await fold();
  expect([await alerts(), await isCorrelationDue(db)]).toEqual([[], false]);

  vi.setSystemTime(16 * MINUTE + 1);
  expect(await isCorrelationDue(db)).toBe(true);
  await fold();
  expect([(await alerts()).length, await isCorrelationDue(db)]).toEqual([1, false]);

  await add(eventsAt([11]));
  await fold();
  expect(await alerts()).toEqual([]);
});
