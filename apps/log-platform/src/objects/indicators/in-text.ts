import type { Schemas } from '@parapet/api-contract';
import { fold } from '@parapet/detection/values/fold';
import { SEPARATOR } from '../../hunt/words';
import { anyOf, q, type Query } from '../query';
import { distinct } from '../subject';
import { readerOf } from './readers';

/** Text to look for indicators in: a quick form that holds all their needles, and an exact one. */
interface Text {
  rough: Query;
  plain: Query;
  /** Puts a spelling in the text's case. */
  spell: (spelling: string) => string;
}

/** All of an event's values. Their separator is a letter, which would join the words beside it. */
export const WHOLE_EVENT: Text = {
  rough: q`words`,
  plain: q`replace(words, ${SEPARATOR}, ' ')`,
  spell: fold,
};

const commandLine = q`lower("process.command_line")`;
export const COMMAND_LINE: Text = {
  rough: commandLine,
  plain: commandLine,
  spell: (lower) => lower,
};

/** True of the events in whose text the whole indicator stands. */
export function standsIn({ rough, plain, spell }: Text, indicator: Schemas['Indicator']) {
  const reader = readerOf(indicator);
  const spellings = reader.spellings(indicator.value).map(spell);
  const needles = distinct(spellings.map(reader.needle));
  const matches = anyOf(spellings.map((each) => reader.matches(q`found`, q`${each}`, plain)));
  // CASE, so that only the few texts that hold a needle are taken apart.
  return q`CASE WHEN ${anyOf(needles.map((needle) => q`contains(${rough}, ${needle})`))}
    THEN list_bool_or(list_transform(${reader.words(plain)}, lambda found: ${matches})) END`;
}
