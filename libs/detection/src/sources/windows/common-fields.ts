import type { FieldValue } from '../../event';
import { converted, fieldMap, firstOf, gathered, own, type Field, type FieldMap } from '../field';
import { isSystemField } from './system-fields';

const LEVEL_NAMES = ['Information', 'Critical', 'Error', 'Warning', 'Information', 'Verbose'];

export const joinedLines = (value: FieldValue): string =>
  typeof value === 'string' ? value : value.join('\n');

/** Rules give some codes as Event Viewer words them, so such a field holds both forms. */
export const worded = (field: Field, word: (code: string) => string | undefined): Field =>
  converted(field, (value) => {
    const codes = typeof value === 'string' ? [value] : value;
    return codes.concat(codes.map(word).filter((words) => words !== undefined));
  });

/** Sigma writes "New Value" as `NewValue`, and some rules as `New_Value`. */
function spaced(name: string): Field {
  const squeezed = name.replaceAll('_', '');
  const isSpelling = (key: string) => key.includes(' ') && key.replaceAll(' ', '') === squeezed;
  return firstOf(
    own(name),
    converted(
      gathered((fields) => Object.keys(fields).filter(isSpelling)),
      (values) => (values.length === 1 ? values[0] : values),
    ),
  );
}

/** An event that one version of Windows writes with names, another writes without. */
export const unnamed = (name: string, index: number): Field =>
  firstOf(
    own(name),
    converted(own('Data'), (data) => [data].flat()[index]),
  );

/** The header keeps its names; data of the same name is found beside it. */
const headerOrData = (name: string): Field => {
  const [header, data] = [own(name), own(`EventData_${name}`)];
  return {
    read(fields) {
      const [first, second] = [header.read(fields), data.read(fields)];
      return first === undefined || second === undefined
        ? (first ?? second)
        : [first, second].flat();
    },
    origins: (fields) => [...header.origins(fields), ...data.origins(fields)],
    supply: 'regular',
  };
};

const allData = gathered((fields) => Object.keys(fields).filter((name) => !isSystemField(name)));

const BRIDGES = new Map<string, Field>([
  ['EventLog', firstOf(own('EventLog'), own('Channel'))],
  ['ComputerName', firstOf(own('ComputerName'), own('Computer'))],
  ['Level', worded(headerOrData('Level'), (level) => LEVEL_NAMES[parseInt(level)])],
  ...['Version', 'Task', 'Opcode', 'Keywords'].map((name) => [name, headerOrData(name)] as const),
  ['Data', firstOf(own('Data'), allData)],
  // A log file holds no message, only the values that go into it.
  ['Message', firstOf(own('Message'), converted(allData, joinedLines))],
]);

/** What holds for every channel. */
function commonField(name: string, dataField: (name: string) => Field): Field {
  const parameter = /^param([1-9]\d?)$/.exec(name)?.[1];
  if (parameter) return unnamed(name, Number(parameter) - 1);
  return BRIDGES.get(name) ?? (isSystemField(name) ? own(name) : dataField(name));
}

export const COMMON_FIELDS = fieldMap((name) => commonField(name, spaced));

/** Quicker, for the busy channels, which have no spaces in their names. */
export const UNSPACED_FIELDS = fieldMap((name) => commonField(name, own));

export function commonFieldsWith(bridges: Record<string, Field>, others = COMMON_FIELDS): FieldMap {
  const byName = new Map(Object.entries(bridges));
  return fieldMap((name) => byName.get(name) ?? others(name));
}
