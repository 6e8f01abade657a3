import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Commands } from './commands';
import { answer, remoteCommands } from './messages';

const SOCKET_NAME = 'parapet.sock';
const addressFile = (folder: string) => join(folder, 'owner');

/** In a private folder of its own, since a socket's path may be only about 100 bytes long. */
const newAddress = () =>
  process.platform === 'win32'
    ? `\\\\.\\pipe\\parapet-${randomUUID()}`
    : join(mkdtempSync(join(tmpdir(), 'parapet-')), SOCKET_NAME);

function addressIn(folder: string) {
  try {
    return readFileSync(addressFile(folder), 'utf8');
  } catch {
    return '';
  }
}

/** A workspace may come from another machine, so this removes only what is ours by name and empty. */
function removeSocket(address: string) {
  if (!address.endsWith(`/${SOCKET_NAME}`)) return;
  try {
    rmSync(address, { force: true });
    rmdirSync(dirname(address));
  } catch {
    // Gone already.
  }
}

/** Lets other commands reach the workspace's owner. Closing waits for those under way. */
export async function serveCommands(folder: string, commands: Commands) {
  const left = addressIn(folder);
  if (!(await answers(left))) removeSocket(left);
  const address = newAddress();
  const server = createServer((socket) => void answer(socket, commands));
  await once(server.listen(address), 'listening');
  try {
    writeFileSync(addressFile(folder), address);
  } catch {
    // On a full disk the workspace can still be read; other commands then find no owner.
  }
  return async () => {
    rmSync(addressFile(folder), { force: true });
    await once(server.close(), 'close');
    removeSocket(address);
  };
}

async function open(address: string) {
  const socket = connect(address);
  await once(socket, 'connect');
  return socket;
}

async function answers(address: string) {
  if (!address) return false;
  const socket = await open(address).catch(() => undefined);
  return socket?.destroy() !== undefined;
}

/** The commands of the process that owns the workspace, if one answers. */
export async function ownerOf(folder: string): Promise<Commands | undefined> {
  const address = addressIn(folder);
  if (!(await answers(address))) return undefined;
  return remoteCommands(() => open(address));
}
