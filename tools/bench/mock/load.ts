import autocannon from 'autocannon';
import { headersFor, type Request } from './calls';
import type { Server } from './servers';

const CONNECTIONS = 10;

export interface Run {
  perSecond: number;
  cpuMicros: number;
  /** Of one answer, with its headers. */
  bytes: number;
}

/** Sends each request to each world in turn, so that no pair of the two comes twice. */
export function loadOn(server: Server, requests: Request[], tokens: string[]) {
  let sent = 0;
  function setupRequest(base: autocannon.Request) {
    const request = requests[sent % requests.length];
    const token = tokens[Math.floor(sent / requests.length)];
    if (!request || !token) throw new Error(`${server.name} has used up the distinct requests.`);
    return { ...base, ...request, headers: headersFor(request, token, `benchmark-${sent++}`) };
  }

  return async (seconds: number): Promise<Run> => {
    const before = await server.usage();
    const result = await autocannon({
      url: server.url,
      requests: [{ setupRequest }],
      connections: CONNECTIONS,
      duration: seconds,
      sampleInt: 50,
    });
    if (result.errors + result.non2xx > 0) throw new Error(`${server.name} failed a request.`);
    const answered = result['2xx'];
    return {
      perSecond: answered / result.duration,
      cpuMicros: ((await server.usage()).cpuMicros - before.cpuMicros) / answered,
      bytes: result.throughput.total / answered,
    };
  };
}
