import type { TextBatch } from '../batch';
import type { Tally } from '../tally';
import { TextRecords } from '../text/records';
import { EventBuilder } from '../windows/fields';
import { nextXmlRecord } from './boundaries';
import { flatten } from './flatten';
import { parseXml } from './parse';

const RECORD_END = /<\/Event\s*>(?!\s*<\/UserData>)/;
const PIECE_OF_RECORD = /<\/?(?:Event(?!s)|System\b|Data\b)/;

function buildEvent(xml: string): EventBuilder {
  const event = new EventBuilder();
  flatten(parseXml(xml), event);
  return event;
}

export function readXml(bytes: Buffer, batch: TextBatch, tally: Tally) {
  const records = new TextRecords(bytes, batch, tally);
  const checkBetween = (text: string, at: number) => {
    const piece = text.search(PIECE_OF_RECORD);
    if (piece >= 0) records.reject(at + piece, 'its start is damaged or cut short');
  };

  let start = nextXmlRecord(bytes, 0);
  checkBetween(bytes.toString('latin1', 0, start < 0 ? undefined : start), 0);
  while (start >= 0) {
    const next = nextXmlRecord(bytes, start + 1);
    const text = bytes.toString('latin1', start, next < 0 ? undefined : next);
    const end = RECORD_END.exec(text);
    if (end) {
      const length = end.index + end[0].length;
      records.add(start, start + length, buildEvent);
      checkBetween(text.slice(length), start + length);
    } else records.reject(start, 'it is cut short, with no </Event>');
    start = next;
  }
}
