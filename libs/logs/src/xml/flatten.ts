import { dataName, type EventBuilder } from '../windows/fields';
import { fill, isDocument, isElement, isFixed, isPart } from './document';
import type { Document, Element, Part, Value } from './document';

/** Where in an event an element stands. */
type Scope = 'top' | 'event' | 'system' | 'data';

/** One field, or one place for an inner document. */
interface Step {
  kind: 'system' | 'data' | 'attribute' | 'unnamed' | 'named-by-value' | 'inner';
  name: string;
  nameParts: Part[];
  parts: Part[];
  /** Nearly always the parts are one value, whose index this is, or else fixed text. */
  index: number;
  fixed: string | undefined;
  /** The scope of an inner document found here. */
  inner: Scope;
}

const NO_PARTS: Part[] = [];

function innerScope(name: string, scope: Scope): Scope | undefined {
  if (scope === 'top') return name === 'Event' ? 'event' : undefined;
  if (scope !== 'event') return scope;
  if (name === 'System') return 'system';
  // Only some exports have the rendered message, and it repeats the data.
  return name === 'RenderingInfo' ? undefined : 'data';
}

function plan(element: Element, scope: Scope, steps: Step[]): Step[] {
  const tag = element.name.slice(element.name.indexOf(':') + 1);
  const inner = innerScope(tag, scope);
  if (!inner) return steps;
  const add = (kind: Step['kind'], label: string, parts: Part[], nameParts = NO_PARTS) => {
    const name = kind === 'system' ? label : dataName(label);
    const [first] = parts;
    const index = parts.length === 1 && typeof first === 'number' ? first : -1;
    const fixed = isFixed(parts) ? fill(parts, []) : undefined;
    steps.push({ kind, name, nameParts, parts, index, fixed, inner });
  };

  const isData = scope === 'data' && (tag === 'Data' || tag === 'ComplexData');
  const label = isData ? element.attributes.find(({ name }) => name === 'Name') : undefined;
  for (const attribute of inner === 'event' ? [] : element.attributes) {
    if (attribute === label || attribute.name.startsWith('xmlns')) continue;
    add(inner === 'system' ? 'system' : 'attribute', `${tag}_${attribute.name}`, attribute.parts);
  }

  const { content } = element;
  if (scope === 'top' || scope === 'event' || content.some(isElement)) {
    for (const node of content) {
      if (isElement(node)) plan(node, inner, steps);
      else if (typeof node === 'number') add('inner', tag, [node]);
    }
    return steps;
  }
  const parts = content.filter(isPart);
  if (scope === 'system') add('system', tag, parts);
  else if (label && !isFixed(label.parts)) {
    add('named-by-value', tag, parts, label.parts);
  } else if (label) add('data', fill(label.parts, []), parts);
  else if (tag === 'Data') add('unnamed', tag, parts);
  else if (parts.length > 0 || element.attributes.length === 0) add('data', tag, parts);
  return steps;
}

const plans = new WeakMap<Element, Partial<Record<Scope, Step[]>>>();

function stepsOf(root: Element, scope: Scope): Step[] {
  let byScope = plans.get(root);
  if (!byScope) plans.set(root, (byScope = {}));
  return (byScope[scope] ??= plan(root, scope, []));
}

function put(step: Step, text: string, values: Value[], event: EventBuilder) {
  if (step.kind === 'data' || (step.kind === 'attribute' && text)) event.data(step.name, text);
  else if (step.kind === 'system') event.system(step.name, text);
  else if (step.kind === 'unnamed') event.unnamed(text);
  else if (step.kind === 'named-by-value') {
    const name = fill(step.nameParts, values);
    if (name) event.data(dataName(name), text);
    else event.unnamed(text);
  }
}

/** Adds a document's values to an event. A root is walked once, however many documents share it. */
export function flatten({ root, values }: Document, event: EventBuilder, scope: Scope = 'top') {
  for (const step of stepsOf(root, scope)) {
    const value = step.index >= 0 ? values[step.index] : (step.fixed ?? fill(step.parts, values));
    if (typeof value === 'string') put(step, value, values, event);
    else if (isDocument(value)) flatten(value, event, step.inner);
    else if (value?.length) for (const item of value) put(step, item, values, event);
    else put(step, '', values, event);
  }
}
