import { useHotkeys } from 'react-hotkeys-hook';
import { create } from 'zustand';
import { onStoredElsewhere, readStored, writeStored } from '#services/storage/storage';

/** Speech input types letters by accident, so the shortcuts of one key can be turned off. */
export const useSingleKeys = create(() => ({ isOn: readStored('singleKeys') !== 'off' }));

onStoredElsewhere('singleKeys', (value) => useSingleKeys.setState({ isOn: value !== 'off' }));

export function setSingleKeys(isOn: boolean): void {
  writeStored('singleKeys', isOn ? undefined : 'off');
  useSingleKeys.setState({ isOn });
}

export const isModalOpen = () => document.querySelector('[aria-modal="true"]') !== null;

/** A shortcut by the character typed, whichever keys make it on this layout. */
export function useSingleKey(character: string, action: (event: KeyboardEvent) => void): void {
  useHotkeys(character, action, {
    enabled: useSingleKeys().isOn,
    useKey: true,
    ignoreModifiers: true,
    preventDefault: true,
    ignoreEventWhen: (event) =>
      event.key !== character ||
      // AltGr arrives as Ctrl and Alt together.
      event.ctrlKey !== event.altKey ||
      event.metaKey ||
      isModalOpen() ||
      (event.target instanceof Element && event.target.closest('[data-popup]') !== null),
  });
}
