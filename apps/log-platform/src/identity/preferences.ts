import type { Schemas } from '@parapet/api-contract';
import { defineSetting } from '../workspace/settings';
import type { User } from './user';

export const timeZoneSetting = defineSetting<string>('timeZone');

export const languageSetting = ({ id }: User) =>
  defineSetting<Schemas['Language']>(`language:${id}`);

/** A saved choice without an `id` is the choice to have none. */
export const landingPageSetting = ({ id }: User) =>
  defineSetting<{ id?: number }>(`landingPage:${id}`);
export const DEFAULT_TIME_ZONE = 'UTC';
