import { evidenceHandlers } from './evidence';
import { hostHandlers } from './hosts';
import { profileHandlers } from './profiles';
import { searchHandlers } from './search';

export const objectHandlers = {
  ...searchHandlers,
  ...hostHandlers,
  ...profileHandlers,
  ...evidenceHandlers,
};
