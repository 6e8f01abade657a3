import { dataName } from '../windows/fields';
import { checkDepth, isObject, type JsonEvent, type JsonObject } from './values';

const BARE_GUID = /^[\dA-F]{8}(?:-[\dA-F]{4}){3}-[\dA-F]{12}$/;
/** With --separate-json-attributes, those of X are in X_attributes. */
const SEPARATE = '_attributes';

const eventOf = (record: JsonObject) => (isObject(record.Event) ? record.Event : record);

export const isEvtxDump = (record: JsonObject) => {
  const { System } = eventOf(record);
  return isObject(System) && 'EventID' in System;
};

/** evtx_dump writes a value of the GUID type in capitals, without the braces that Windows shows. */
const braced = (text: string) => (text.length === 36 && BARE_GUID.test(text) ? `{${text}}` : text);

/** Joining the same two names for each record would make a new key to look up each time. */
const SYSTEM_ATTRIBUTES = new Map(
  Object.entries({
    Provider: ['Name', 'Guid', 'EventSourceName'],
    EventID: ['Qualifiers'],
    TimeCreated: ['SystemTime'],
    Correlation: ['ActivityID', 'RelatedActivityID'],
    Execution: ['ProcessID', 'ThreadID'],
    Security: ['UserID'],
  }).map(([tag, names]) => [tag, new Map(names.map((name) => [name, `${tag}_${name}`]))]),
);

function readSystem(system: JsonObject, event: JsonEvent) {
  for (const key in system) {
    const value = system[key];
    if (!isObject(value)) {
      event.system(key, event.text(value));
      continue;
    }
    const inline = value['#attributes'];
    const tag = !inline && key.endsWith(SEPARATE) ? key.slice(0, -SEPARATE.length) : key;
    const attributes = isObject(inline) ? inline : value;
    const known = SYSTEM_ATTRIBUTES.get(tag);
    event.system(tag, event.text(value['#text']));
    for (const name in attributes) {
      if (name === '#text') continue;
      event.system(known?.get(name) ?? `${tag}_${name}`, braced(event.text(attributes[name])));
    }
  }
}

function readAttributes(tag: string, attributes: JsonObject, event: JsonEvent) {
  for (const name in attributes) {
    const text = braced(event.text(attributes[name]));
    if (text && !name.startsWith('xmlns')) event.data(dataName(`${tag}_${name}`), text);
  }
}

function readLeaf(name: string, value: unknown, event: JsonEvent) {
  const text = event.text(value);
  if (name === 'Data') event.unnamed(text);
  // Defender's rule ids are strings that look just like it.
  else event.data(dataName(name), name === 'ID' ? text : braced(text));
}

function readData(name: string, value: unknown, event: JsonEvent, depth: number) {
  if (typeof value !== 'object' || value === null) return readLeaf(name, value, event);
  checkDepth(depth);
  if (!isObject(value)) {
    for (const item of value as unknown[]) readData(name, item, event, depth + 1);
  } else if (name.endsWith(SEPARATE)) readAttributes(name.slice(0, -SEPARATE.length), value, event);
  else readChildren(name, value, event, depth);
}

function readChildren(tag: string, element: JsonObject, event: JsonEvent, depth: number) {
  const attributes = element['#attributes'];
  if (isObject(attributes)) {
    if ((tag === 'Data' || tag === 'ComplexData') && typeof attributes.Name === 'string') {
      return readData(attributes.Name, element['#text'], event, depth + 1);
    }
    readAttributes(tag, attributes, event);
  }
  for (const key in element) {
    if (key !== '#attributes')
      readData(key === '#text' ? tag : key, element[key], event, depth + 1);
  }
}

export function readEvtxDump(record: JsonObject, event: JsonEvent) {
  const root = eventOf(record);
  if (isObject(root.System)) readSystem(root.System, event);
  for (const key in root) {
    if (key === 'System' || key === '#attributes' || key.startsWith('RenderingInfo')) continue;
    const section = root[key];
    if (isObject(section)) readData(key, section, event, 0);
  }
}
