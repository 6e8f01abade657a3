import type { Schemas } from '@parapet/api-contract';
import type { Operation } from '@parapet/api-contract/operations';
import { forbidden } from './errors';

/** `right` is a path such as `workbench.edit`. */
export const hasRight = (rights: Schemas['Rights'], right: string) =>
  right.split('.').reduce<unknown>((value, key) => Reflect.get(Object(value), key), rights) === 1;

/** Throws the 403 when the contract gives the operation a right that the caller lacks. */
export function requireRight({ right }: Operation, rights: Schemas['Rights']) {
  if (right && !hasRight(rights, right)) throw forbidden(`This needs the right "${right}".`);
}
