import { posix } from 'node:path';
import { textOf, type Fields } from '../event';
import { ip } from '../mapping/normalise';

// What the records of one event say together. Rules and common fields both read these.

/** The calls that open a connection, by the number that each kind of processor gives them. */
const SOCKET_CALLS = new Map([
  ['c000003e', { 42: 'connect', 43: 'accept', 288: 'accept4' }],
  ['c00000b7', { 203: 'connect', 202: 'accept', 242: 'accept4' }],
] as [string, Record<string, string>][]);

/** A socket's address is in hexadecimal: family, port, and then the address. */
function addPeer(fields: Fields) {
  const bytes = Buffer.from(textOf(fields.saddr) ?? '', 'hex');
  const family = bytes.length >= 8 ? bytes.readUInt16LE(0) : 0;
  const groups = bytes.toString('hex', 8, 24).match(/.{4}/g)?.join(':');
  const address =
    family === 2 ? bytes.subarray(4, 8).join('.') : family === 10 && groups && ip(groups);
  if (!address) return;
  fields._address = address;
  fields._port = String(bytes.readUInt16BE(2));
  const call =
    fields.SYSCALL ?? SOCKET_CALLS.get(String(fields.arch))?.[String(fields.syscall)] ?? '';
  if (call === 'connect') fields._direction = 'outbound';
  else if (/^accept4?$/.test(String(call))) fields._direction = 'inbound';
}

/** The file that was made, or else the last that is named: its folder comes before it. */
function addFile(fields: Fields) {
  const names = [fields.name ?? []].flat();
  // Older kernels have another name for it.
  if (fields.objtype) fields.nametype ??= fields.objtype;
  const created = names[[fields.nametype].flat().indexOf('CREATE')];
  const name = [...names, created].findLast((each) => each && each !== '(null)');
  const folder = textOf(fields.cwd);
  // A call such as openat may start from another folder, which the log does not name.
  const startsElsewhere = /^[\da-f]{1,4}$/.test(String(fields.a0));
  if (name) {
    fields._file =
      folder && !name.startsWith('/') && !startsElsewhere ? posix.join(folder, name) : name;
  }
}

export function withMeaning(fields: Fields) {
  const types = [fields.type].flat();
  if (types.includes('SOCKADDR')) addPeer(fields);
  if (types.includes('PATH') && !types.includes('EXECVE')) addFile(fields);
  return fields;
}
