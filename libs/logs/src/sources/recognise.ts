import type { TextFormat } from '../batch';
import { isEvtx } from '../evtx/file-header';
import { encodingOf } from '../text/encoding';
import { recogniseText, skipped, unreadable, type NotRead } from './recognise-text';

export type Content =
  | { kind: 'evtx' | 'gzip' | 'zip' }
  | { kind: 'text'; format: TextFormat; encoding: string }
  | ({ kind: 'other' } & NotRead);

const UNPACK = 'Unpack it first: only zip and gzip are read.';

/** Logs and archives that are not read: passing over them in silence would hide events. */
const UNSUPPORTED: [offset: number, signature: string, problem: string][] = [
  [257, 'ustar', `It is a tar archive. ${UNPACK}`],
  [0, '7z\xbc\xaf', `It is a 7-Zip archive. ${UNPACK}`],
  [0, 'Rar!\x1a', `It is a RAR archive. ${UNPACK}`],
  [0, '\xfd7zXZ', `It is compressed with xz. ${UNPACK}`],
  [4, '1AY&SY', `It is compressed with bzip2. ${UNPACK}`],
  [0, '\x28\xb5\x2f\xfd', `It is compressed with Zstandard. ${UNPACK}`],
  [4, 'LfLe', 'It is a log in the old EVT format. Convert it with "wevtutil epl /lf".'],
  [0, 'LPKSHHRH', 'It is a systemd journal. Export it with "journalctl -o short-iso".'],
];

function textIn(head: Buffer, whole: boolean, writtenAt: number): Content {
  const encoding = encodingOf(head);
  const bytes = encoding === 'utf-8' ? head : Buffer.from(new TextDecoder(encoding).decode(head));
  const isEmpty = whole && bytes.toString().trim() === '';
  const found = isEmpty ? skipped('It is empty.') : recogniseText(bytes, writtenAt);
  if ('problem' in found) return { kind: 'other', ...found };
  const isByLines = found.format !== 'json' && found.format !== 'xml';
  if (isByLines && !bytes.includes('\n') && bytes.subarray(0, -1).includes('\r')) {
    const problem = 'Its lines end as on an old Mac. Save it with Unix or Windows line endings.';
    return { kind: 'other', ...unreadable(problem) };
  }
  return { kind: 'text', format: found, encoding };
}

/** What a file is, from its first bytes. `whole` says that there are no more. */
export function recognise(head: Buffer, whole: boolean, writtenAt: number): Content {
  const has = (offset: number, signature: string) =>
    head.toString('latin1', offset, offset + signature.length) === signature;
  if (has(0, '\x1f\x8b')) return { kind: 'gzip' };
  if (has(0, 'PK\x03\x04') || has(0, 'PK\x05\x06')) return { kind: 'zip' };
  const [, , problem] = UNSUPPORTED.find(([offset, signature]) => has(offset, signature)) ?? [];
  if (problem) return { kind: 'other', ...unreadable(problem) };
  return isEvtx(head) ? { kind: 'evtx' } : textIn(head, whole, writtenAt);
}
