import type { JsonLayout, TextFormat } from '../batch';
import { dayOrderIn } from '../generic/times';
import { findLayout } from '../json/layout';
import { recognise } from '../sources/recognise';
import { BLOCK_BYTES } from '../sources/source';
import { cutText } from '../text/cut';
import { encodingOf, toUtf8 } from '../text/encoding';

const ANY_LINES: JsonLayout = { indent: '', opening: '{"' };
const STARTS_AS_JSON = /^\s*(?:[[{]|$)/;

function formatOf(head: Buffer, receivedAt: number): TextFormat | string {
  if (STARTS_AS_JSON.test(head.toString())) {
    // Unlike a file, a request may mix known kinds with any other records that have a time.
    const layout = findLayout(head, { anyWithTime: true }) ?? findLayout(head) ?? ANY_LINES;
    const generic = { order: dayOrderIn(head.toString('latin1')) };
    return { format: 'json', layout: { ...layout, generic, receivedAt } };
  }
  const content = recognise(head, true, receivedAt);
  if (content.kind !== 'text')
    return content.kind === 'other' ? content.problem : 'It is not text.';
  const { format } = content;
  return format.format === 'json' ? formatOf(head.subarray(head.indexOf('{')), receivedAt) : format;
}

/** The batches of a request's body, or why it is no log. */
export async function cutSent(body: Buffer, receivedAt: number, timezone?: string) {
  const text = () => toUtf8([body], encodingOf(body));
  const { value: head = body } = await text().next();
  const format = formatOf(head.subarray(0, BLOCK_BYTES), receivedAt);
  if (typeof format === 'string') return { problem: format };

  async function* inBlocks() {
    for await (const whole of text())
      for (let at = 0; at < whole.length; at += BLOCK_BYTES)
        yield whole.subarray(at, at + BLOCK_BYTES);
  }
  const batches = [];
  for await (const batch of cutText(inBlocks(), format, timezone)) batches.push(batch);
  return { batches };
}
