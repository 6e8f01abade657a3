import { auditd } from './auditd/product';
import { cloudtrail } from './cloudtrail/product';
import type { CommonFields } from './common-fields';
import type { EventFields, LogEvent } from './event';
import { generic } from './generic/product';
import type { Product } from './mapping/product';
import { suricata } from './suricata/product';
import { syslog } from './syslog/product';
import { windows } from './windows/product';
import { zeek } from './zeek/product';

const PRODUCTS: Record<EventFields['product'], Product> = {
  windows,
  zeek,
  suricata,
  cloudtrail,
  auditd,
  syslog,
  generic,
};

const LONGEST_LINE = 240;

/** Line breaks, terminal escapes and marks that reverse the text become spaces. */
function oneLine(text: string): string {
  const line = text
    .slice(0, LONGEST_LINE * 4)
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
    .trim();
  if (line.length <= LONGEST_LINE && text.length <= LONGEST_LINE * 4) return line;
  return `${line.slice(0, LONGEST_LINE - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export const commonFields = ({ product, fields }: EventFields) => PRODUCTS[product].common(fields);

/** One English line, made only of the event's own values. */
export const describeEvent = (event: EventFields, common: CommonFields = commonFields(event)) =>
  oneLine(PRODUCTS[event.product].sentence(event.fields, common)) || 'A record with no text';

export const logOf = ({ product, fields }: EventFields) => PRODUCTS[product].log(fields);

/** The same for one event in any format. Undefined if the record has no id of its own. */
export const identityOf = (event: EventFields & Pick<LogEvent, 'timeMs'>) =>
  PRODUCTS[event.product].identity?.(event);

/** What tells a record with no id from others. */
export const contentOf = (event: LogEvent) =>
  PRODUCTS[event.product].content?.(event.fields) ?? event.raw();
