import { links } from '#routes/links';
import { useState, type DragEvent } from 'react';
import type { NavigateOptions } from 'react-router';
import { create } from 'zustand';
import { usePeriod } from '#services/period/period';
import { useNavigate } from '#services/navigation/navigate';

export type LookupSource = string | File[];

/** What waits for the lookup page. In memory only: a report's text never enters the URL or storage. */
export const useLookupIntake = create<{ source?: LookupSource }>(() => ({}));

export function useStartLookup() {
  const navigate = useNavigate();
  const period = usePeriod();
  return (source: LookupSource, options?: NavigateOptions) => {
    useLookupIntake.setState({ source });
    // Nothing is left to type, and the result is walked with single keys.
    document.querySelector('main')?.focus();
    void navigate(links.lookup(period), options);
  };
}

/** Props for an element that takes dropped files. It has `data-dropping` while one is over it. */
export function useFileDrop(onFiles: (files: File[]) => void) {
  const [isOver, setOver] = useState(false);
  return {
    'data-dropping': isOver || undefined,
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      const files = [...event.dataTransfer.files];
      if (files.length === 0) return;
      event.preventDefault();
      setOver(false);
      onFiles(files);
    },
  };
}
