import type { JsonLayout } from '../batch';
import { dayOrderIn } from '../generic/times';
import { objectEnd, skipFiller, skipWrapping } from './boundaries';
import { parseObject } from './values';
import { hasTime, shapeOf } from './shapes';

/** Records tried at the head of a file before it is taken for some other JSON. */
const TRIES = 200;

export const mentionsEvents = (text: string) =>
  /"(?:EventRecordID|winlog|RecordNumber|computer_name|ProviderName)"\s*:/.test(text);

/** How the first event among these bytes is set apart. Undefined if there is none. */
export function findLayout(head: Buffer, { anyWithTime = false } = {}): JsonLayout | undefined {
  const inWrapping = skipWrapping(head, 0);
  const wrapped = inWrapping > skipFiller(head, 0);
  const generic = anyWithTime ? { order: dayOrderIn(head.toString('latin1')) } : undefined;
  let start = head.indexOf('{', inWrapping);
  const layoutAt = (at: number) => ({
    indent: /\n([ \t]*)$/.exec(head.toString('latin1', Math.max(0, at - 32), at))?.[1] ?? '',
    opening: /^\{\s*"[^"]*"/.exec(head.toString('utf8', at, at + 200))?.[0] ?? '{"',
    wrapped,
    generic,
  });
  if (start < 0) return undefined;
  const first = layoutAt(start);

  for (let tries = 0; start >= 0 && tries < TRIES; tries++) {
    const end = objectEnd(head, start);
    const record = end > 0 ? parseObject(head.toString('utf8', start, end)) : undefined;
    if (record && (generic ? hasTime(record) : shapeOf(record))) return layoutAt(start);
    if (record) start = head.indexOf('{', end);
    else {
      const starts = ['\n{', `\n${first.indent}{`, first.opening].map((text) =>
        head.indexOf(text, start + 1),
      );
      const next = Math.min(...starts.filter((at) => at >= 0));
      start = next === Infinity ? -1 : head.indexOf('{', next);
    }
  }
  // The first record may be longer than the head, or the only one and damaged.
  const text = head.toString('latin1', 0, 2048);
  if (wrapped && text.includes('"eventVersion"')) return first;
  return /^[^{]*\{\s*"(?:Event|@timestamp|EventTime|winlog)"/.test(text) && mentionsEvents(text)
    ? first
    : undefined;
}
