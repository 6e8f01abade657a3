import type { CommonFields } from '../common-fields';
import type { EventFields } from '../event';
import { commonFields } from './common';
import { Mapper } from './mapper';
import { SENTENCES, wordsOf } from './sentences';

const LONGEST = 240;

/** Line breaks, terminal escapes and marks that reverse the text become spaces. */
function oneLine(text: string): string {
  const line = text
    .slice(0, LONGEST * 4)
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
    .trim();
  if (line.length <= LONGEST && text.length <= LONGEST * 4) return line;
  return `${line.slice(0, LONGEST - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** One English line, made only of the event's own values. */
export function describeEvent(
  event: EventFields,
  common: CommonFields = commonFields(event),
): string {
  if (!common['event.code']) return 'A record that was only partly written';
  const own = new Mapper(event.fields);
  const sentence = SENTENCES[`${common['event.category']} ${common['event.action']}`];
  const origin = common['event.provider'] ?? common['winlog.channel'];
  return oneLine(
    sentence?.(wordsOf(common, (name) => own.get(name))) ??
      `Event ${common['event.code']}${origin ? ` from ${origin}` : ''}`,
  );
}
