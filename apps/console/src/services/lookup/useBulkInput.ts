import { needsLookup } from '@parapet/domain/indicators/indicator';
import type { ClipboardEvent, DragEvent } from 'react';
import { useFileDrop, type LookupSource } from './lookup-intake';

/** Props for a one-line search, which pass on whatever it would have to cut. */
export function useBulkInput(onBulk: (source: LookupSource) => void) {
  const drop = useFileDrop(onBulk);
  return {
    ...drop,
    onDrop(event: DragEvent) {
      drop.onDrop(event);
      const text = event.dataTransfer.getData('text/plain');
      if (event.defaultPrevented || !needsLookup(text)) return;
      event.preventDefault();
      onBulk(text);
    },
    onPaste(event: ClipboardEvent) {
      if (!(event.target instanceof HTMLInputElement)) return;
      const { value, selectionStart, selectionEnd } = event.target;
      const [before, after] = [value.slice(0, selectionStart ?? 0), value.slice(selectionEnd ?? 0)];
      const pasted = event.clipboardData.getData('text/plain');
      // Cells copied from a spreadsheet come with a picture of themselves, so text goes first.
      const files = pasted ? [] : [...event.clipboardData.files];
      if (files.length === 0 && !needsLookup(before + pasted.trim() + after)) return;
      event.preventDefault();
      onBulk(files.length > 0 ? files : [before, pasted, after].filter(Boolean).join('\n'));
    },
  };
}
