import { textOf } from '../event';
import { Mapper } from '../mapping/mapper';
import type { Product } from '../mapping/product';
import { windowsCommon } from './common';
import { SENTENCES, wordsOf } from './sentences';

/** `Microsoft-Windows-Sysmon/Operational` is `Sysmon` to an analyst. */
export const logName = (channel: string) =>
  channel.replace(/^Microsoft-Windows-|\/Operational$/gi, '');

export const windows: Product = {
  common: windowsCommon,

  sentence(fields, common) {
    if (!common['event.code']) return 'A record that was only partly written';
    const own = new Mapper(fields);
    const sentence = SENTENCES[`${common['event.category']} ${common['event.action']}`];
    const origin = common['event.provider'] ?? common['winlog.channel'];
    return (
      sentence?.(wordsOf(common, (name) => own.get(name))) ??
      `Event ${common['event.code']}${origin ? ` from ${origin}` : ''}`
    );
  },

  log: ({ Channel, EventID }) =>
    `${logName(textOf(Channel) ?? '')} ${textOf(EventID) ?? ''}`.trim(),

  identity({ fields: { Computer, Channel, EventRecordID }, timeMs }) {
    const id = textOf(EventRecordID);
    if (!id || id === '0') return undefined;
    return JSON.stringify([
      textOf(Computer) ?? '',
      textOf(Channel) ?? '',
      id,
      timeMs,
    ]).toLowerCase();
  },
};
