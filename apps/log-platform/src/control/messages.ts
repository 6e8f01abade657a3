import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { StoreSummary } from '../cluster/store';
import type { Manifest } from '../backup/manifest';
import type { QueryCommand, QueryPart } from '../hunt/answer-query';
import type { ImportSummary } from '../imports/summary';
import type { Commands, ImportCommand, StoreCommand } from './commands';
import type { PeopleCommands } from './people-commands';

// A connection carries one request and its replies, each a line of JSON.
type Request =
  | { type: 'link'; account?: string }
  | { type: 'people'; name: keyof PeopleCommands; details: unknown }
  | { type: 'backup'; target: string }
  | { type: 'import'; command: ImportCommand }
  | { type: 'store'; command: StoreCommand }
  | { type: 'query'; command: QueryCommand };
type Reply = { progress: unknown } | { result?: unknown } | { error: string };

/** Resolves when the socket has taken it, or has closed. */
const send = (socket: Socket, message: Request | Reply) =>
  new Promise((taken) => socket.write(`${JSON.stringify(message)}\n`, taken));

async function carryOut(request: Request, socket: Socket, commands: Commands) {
  if (request.type === 'link') return commands.link(request.account);
  if (request.type === 'people') return commands.people(request.name, request.details as never);
  if (request.type === 'backup') return commands.backup(request.target);
  // A command that is cut off leaves its import running, but not its query.
  if (request.type === 'import') {
    return commands.import(request.command, (progress) => void send(socket, { progress }));
  }
  if (request.type === 'store') {
    return commands.store(request.command, (progress) => void send(socket, { progress }));
  }
  const left = new AbortController();
  socket.once('close', () => left.abort());
  for await (const progress of commands.query(request.command, left.signal)) {
    await send(socket, { progress });
    left.signal.throwIfAborted();
  }
}

export async function answer(socket: Socket, commands: Commands) {
  socket.on('error', () => undefined);
  try {
    for await (const line of createInterface({ input: socket })) {
      const result = await carryOut(JSON.parse(line) as Request, socket, commands);
      await send(socket, { result });
      break;
    }
  } catch (error) {
    await send(socket, { error: (error as Error).message });
  }
  socket.end();
}

/** Lines as the reader asks for them. Readline would read on, and hold a whole export in memory. */
async function* linesOf(socket: Socket) {
  let rest = '';
  for await (const text of socket.setEncoding('utf8') as AsyncIterable<string>) {
    const [first = '', ...others] = text.split('\n');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

async function* replies<Progress, Result>(connect: () => Promise<Socket>, request: Request) {
  const socket = await connect();
  await send(socket, request);
  for await (const line of linesOf(socket)) {
    const reply = JSON.parse(line) as Reply;
    if ('progress' in reply) yield reply.progress as Progress;
    else if ('error' in reply) throw new Error(reply.error);
    else return reply.result as Result;
  }
  throw new Error("The workspace's process ended before it had finished. Run this again.");
}

export function remoteCommands(connect: () => Promise<Socket>): Commands {
  async function ask<Result>(request: Request, onProgress?: (progress: never) => void) {
    const answers = replies<never, Result>(connect, request);
    for (;;) {
      const next = await answers.next();
      if (next.done) return next.value;
      onProgress?.(next.value);
    }
  }
  return {
    link: (account) => ask<string>({ type: 'link', account }),
    people: (name, ...[details]) => ask({ type: 'people', name, details }) as never,
    backup: (target) => ask<Manifest>({ type: 'backup', target }),
    import: (command, onProgress) => ask<ImportSummary>({ type: 'import', command }, onProgress),
    store: (command, onProgress) => ask<StoreSummary>({ type: 'store', command }, onProgress),
    query: (command) => replies<QueryPart, undefined>(connect, { type: 'query', command }),
  };
}
