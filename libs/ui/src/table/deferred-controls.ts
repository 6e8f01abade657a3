// DataTable and Paginator import these for filter menus and page pickers, which our tables do not
// draw. The console's build points those imports here, so that they load only if one is drawn.
import { lazy } from 'react';

export const Dropdown = lazy(async () => ({
  default: (await import('primereact/dropdown')).Dropdown,
}));

export const InputNumber = lazy(async () => ({
  default: (await import('primereact/inputnumber')).InputNumber,
}));
