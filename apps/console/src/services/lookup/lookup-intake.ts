import { links } from '#routes/links';
import { useState, type DragEvent } from 'react';
import { create } from 'zustand';
import { usePeriod } from '#services/period/period';
import { useNavigate } from '#services/navigation/navigate';

export type LookupSource = string | File;

/** What waits for the lookup page. In memory only: a report's text never enters the URL or storage. */
export const useLookupIntake = create<{ source?: LookupSource }>(() => ({}));

export function useStartLookup(): (source: LookupSource) => void {
  const navigate = useNavigate();
  const period = usePeriod();
  return (source) => {
    useLookupIntake.setState({ source });
    void navigate(links.lookup(period));
  };
}

/** Props for an element that takes a dropped file. It has `data-dropping` while one is over it. */
export function useFileDrop(onFile: (file: File) => void) {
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
      const { files } = event.dataTransfer;
      const [first] = files;
      if (!first) return;
      event.preventDefault();
      setOver(false);
      // Several files are read as one list.
      const parts = [...files].flatMap((file) => [file, '\n']);
      const names = [...files].map(({ name }) => name).join(', ');
      onFile(files.length === 1 ? first : new File(parts, names));
    },
  };
}
