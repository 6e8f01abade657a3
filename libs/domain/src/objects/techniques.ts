import type { Schemas } from '@parapet/api-contract';
import { mitreLink } from './object-status';

type Technique = Schemas['Technique'];

/** A technique whose name the platform does not know has its id for one. */
export const techniqueTitle = ({ id, name }: Technique): string =>
  name === id ? id : `${id} ${name}`;

/** One from a rule's tags may not exist in the version that the others link to. */
export const techniqueLink = ({ id, unversioned }: Technique): string =>
  unversioned ? mitreLink(id).replace(/\/versions\/v\d+/, '') : mitreLink(id);
