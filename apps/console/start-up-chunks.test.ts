import { expect, test } from 'vitest';
import { startUpChunks } from './start-up-chunks';

const { groups } = startUpChunks().outputOptions({}).codeSplitting;
const groupOf = (id) => groups.find((group) => group.test(id))?.name;

test.each([
  ['/src/app/start.ts', 'start'],
  ['/src/app/render.tsx', 'shell'],
  ['/src/features/workbench/WorkbenchPage.tsx', 'parts'],
  ['/src/Modal.tsx', 'layers'],
  ['/src/services/i18n/locales/common.de.json', 'messages.de'],
  ['/src/features/search/SearchPage.tsx', undefined],
])('%s goes to the group %s, on Windows too', (id, name) => {
  expect([groupOf(id), groupOf(`C:${id.replaceAll('/', '\\')}`)]).toEqual([name, name]);
});
