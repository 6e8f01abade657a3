import { createContext } from 'react';
import type { Alert } from './desk';

/** For the tick boxes, whose cells are not drawn again when other rows change. */
export const ShownRows = createContext<readonly Alert[]>([]);
