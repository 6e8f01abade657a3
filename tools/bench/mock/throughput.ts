import { mkdirSync, writeFileSync } from 'node:fs';
import { answerTo, CALLS, MENU, newWorld, requestsFor, type Call, type Request } from './calls';
import { median, rounded, type Target } from './figures';
import { loadOn, type Run } from './load';
import { launchBareFastify, launchMock, launchPrism, type Server } from './servers';

const OBJECTS = 9000;
/** Enough for a server that answers 140,000 requests a second. */
const WORLDS = 100;
const WARM_UP_SECONDS = 2.5;
const SECONDS = 1.25;
const ROUNDS = 3;
const TIMES_PRISM = 12;
const ANSWERS_FILE = '.cache/bench/answers.json';

/** The servers take turns, so that a slow moment of the machine does not fall on one alone. */
async function compare(servers: Server[], call: Call, requests: Request[], tokens: string[]) {
  const loads = servers.map((server) => ({ server, run: loadOn(server, requests, tokens) }));
  for (const { run } of loads) await run(WARM_UP_SECONDS);
  const runs: (Run & { server: Server })[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { server, run } of loads) runs.push({ server, ...(await run(SECONDS)) });
  }
  return servers.map((server) => {
    const own = runs.filter((run) => run.server === server);
    return {
      operation: call.name,
      server: server.name,
      'bytes/answer': Math.round(median(own.map((run) => run.bytes))),
      'requests/s': Math.round(median(own.map((run) => run.perSecond))),
      'CPU µs/request': rounded(median(own.map((run) => run.cpuMicros))),
    };
  });
}

export async function measureThroughput() {
  const mock = await launchMock();
  const tokens = [];
  for (let made = 0; made < WORLDS; made++) tokens.push((await newWorld(mock, 'large')).token);
  // A world of its own, so that preparing asks nothing of the measured ones.
  const { token } = await newWorld(mock, 'large');

  const measured = [];
  const answers = [];
  for (const call of CALLS) {
    const requests = await requestsFor(mock, token, call, OBJECTS);
    const [first = MENU] = requests;
    measured.push({ call, requests });
    answers.push({ ...first, path: call.route, answer: await answerTo(mock, first, token) });
  }
  mkdirSync('.cache/bench', { recursive: true });
  writeFileSync(ANSWERS_FILE, JSON.stringify(answers));
  const servers = [mock, await launchPrism(), await launchBareFastify(ANSWERS_FILE)];

  const table = [];
  const targets: Target[] = [];
  for (const { call, requests } of measured) {
    const rows = await compare(servers, call, requests, tokens);
    const [ours = NaN, prism = NaN] = rows.map((row) => row['requests/s']);
    const name = `${call.name}, against Prism`;
    table.push(...rows);
    targets.push({
      name,
      measured: ours / prism,
      unit: 'x',
      bound: 'at least',
      limit: TIMES_PRISM,
    });
  }
  await Promise.all(servers.map((server) => server.stop()));
  console.table(table);
  return targets;
}
