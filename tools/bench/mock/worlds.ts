import { answerTo, CALLS, newWorld, requestsFor } from './calls';
import { median, type Target } from './figures';
import { launchMock } from './servers';

const WORLDS = 1000;

/** Each world is used too, since one that builds its state on demand is free until then. */
export async function measureWorlds(): Promise<Target[]> {
  const mock = await launchMock();
  const first = await newWorld(mock);
  const calls = (
    await Promise.all(CALLS.map((call) => requestsFor(mock, first.token, call, 1)))
  ).flat();
  const times = [];
  for (let made = 1; made < WORLDS; made++) {
    const started = performance.now();
    const { token } = await newWorld(mock);
    times.push(performance.now() - started);
    for (const call of calls) await answerTo(mock, call, token);
  }
  // Fails if the oldest world was evicted to make room.
  for (const call of calls) await answerTo(mock, call, first.token);
  const megabytes = (await mock.usage()).rssBytes / 1e6;
  await mock.stop();
  const bound = 'at most';
  return [
    { name: 'a new world, over HTTP', measured: median(times), unit: 'ms', bound, limit: 5 },
    { name: 'the process with 1,000 worlds', measured: megabytes, unit: 'MB', bound, limit: 300 },
  ];
}
