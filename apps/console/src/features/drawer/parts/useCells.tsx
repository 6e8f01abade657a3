import { useFormat } from '#services/time/useFormat';
import type { ObjectKind } from '@parapet/domain/objects/trail';
import { Badge } from '@parapet/ui/content/Badge';
import { Inline } from '@parapet/ui/layout/Inline';
import { Mono } from '@parapet/ui/content/Mono';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import prettyBytes from 'pretty-bytes';
import { Items } from './Items';
import { shown, type Row } from './Rows';
import { Status } from './Status';
import { Value } from './Value';

/** A size from Bytes up to YB. */
const formatBytes = (bytes: number, locale: string): string =>
  prettyBytes(bytes, { locale }).replace(/ B$/, ' Bytes');

type Maybe<Field> = Field | null | undefined;

/** The ways a row presents a field. Each keeps an absent field absent and a null one null. */
export function useCells() {
  const { t } = useTranslation();
  const format = useFormat();
  return {
    seconds: (time: Maybe<number>) => shown(time, (unix) => format.dateTime(unix * 1000)),
    millis: (time: Maybe<number>) => shown(time, format.dateTime),
    number: (value: Maybe<number>) => shown(value, format.number),
    bytes: (size: Maybe<number>) => shown(size, (bytes) => formatBytes(bytes, format.locale)),
    yesNo: (flag: Maybe<boolean>) => shown(flag, (isSet) => t(isSet ? 'yes' : 'no')),
    status: (state: Maybe<string>) =>
      shown(state, (name) => (name === 'unknown' ? null : <Status name={name} />)),
    mono: (text: Maybe<string>) => shown(text, (value) => <Mono>{value}</Mono>),
    value: (text: Maybe<string>, kind?: ObjectKind, id?: string) =>
      shown(text, (value) => <Value text={value} kind={kind} id={id} />),
    /** A name that opens its object when the platform gave the object's id. */
    named: (name: Maybe<string>, kind: ObjectKind, id: Maybe<string>) =>
      shown(name, (text) => <Value text={text} kind={id ? kind : undefined} id={id ?? text} />),
    chips: (names: Maybe<readonly string[]>) =>
      shown(names, (all) => (
        <Inline gap={4} wrap>
          {all.map((name, index) => (
            <Badge key={index} tone="neutral">
              {name}
            </Badge>
          ))}
        </Inline>
      )),
    /** A whole row, since a list needs its label too. */
    list: <Item,>(
      label: string,
      items: Maybe<readonly Item[]>,
      present: (item: Item) => ReactNode,
    ): Row => ({
      label,
      value: shown(items, (all) => (
        <Items label={label} items={all}>
          {present}
        </Items>
      )),
    }),
  };
}
