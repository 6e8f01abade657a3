import { useStartLookup } from '#services/lookup/lookup-intake';
import { useBulkInput } from '#services/lookup/useBulkInput';
import { SEARCH_LENGTH_LIMIT } from '@parapet/domain/indicators/indicator';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Modal } from '@parapet/ui/layers/Modal';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { Search } from 'lucide-react';
import { useId, useState, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Command, Overlay } from './commands';
import styles from './keyboard.module.css';
import { useCommands } from './useCommands';

const reveal = (option: HTMLElement | null) => void option?.scrollIntoView({ block: 'nearest' });

export function Palette({ show }: { show: (overlay: Overlay | undefined) => void }) {
  const { t } = useTranslation(['keyboard', 'common']);
  const listId = useId();
  const [{ typed, position }, setState] = useState({ typed: '', position: 0 });
  const startLookup = useStartLookup();
  const bulkInput = useBulkInput((source) => {
    show(undefined);
    startLookup(source);
  });
  const groups = useCommands(typed, show);
  const commands = groups.flatMap((group) => group.commands);
  const active = commands[position];
  const idOf = (command: Command) => `${listId}-${commands.indexOf(command)}`;

  function run(command: Command) {
    show(undefined);
    command.run();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || !active) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setState({ typed, position: (position + step + commands.length) % commands.length });
    else if (event.key === 'Enter') run(active);
    else return;
    event.preventDefault();
  }

  return (
    <Modal
      title={t('palette.title')}
      width={600}
      height={520}
      flush
      closeLabel={t('common:close')}
      onClose={() => show(undefined)}
    >
      <div className={styles.palette}>
        <div className={styles.input} {...bulkInput}>
          <TextInput
            data-autofocus
            role="combobox"
            icon={Search}
            width="100%"
            value={typed}
            maxLength={SEARCH_LENGTH_LIMIT}
            placeholder={t('palette.input')}
            autoComplete="off"
            spellCheck={false}
            aria-label={t('palette.input')}
            aria-autocomplete="list"
            aria-controls={listId}
            aria-expanded={commands.length > 0}
            aria-activedescendant={active && idOf(active)}
            onChange={({ target }) => setState({ typed: target.value, position: 0 })}
            onKeyDown={onKeyDown}
          />
        </div>
        {groups.length === 0 && (
          <EmptyState title={t('palette.none')}>{t('palette.noneHint')}</EmptyState>
        )}
        <div
          id={listId}
          role="listbox"
          aria-label={t('palette.title')}
          className={styles.list}
          hidden={groups.length === 0}
        >
          {groups.map(({ name, commands: own }) => (
            <div key={name} role="group" aria-label={name}>
              <div className={styles.heading} aria-hidden>
                {name}
              </div>
              {own.map((command) => (
                <div
                  key={idOf(command)}
                  id={idOf(command)}
                  ref={command === active ? reveal : undefined}
                  role="option"
                  tabIndex={-1}
                  aria-selected={command === active}
                  onClick={() => run(command)}
                  onKeyDown={onKeyDown}
                >
                  <command.icon size={15} aria-hidden />
                  <bdi>{command.label}</bdi>
                  <small>{command.detail}</small>
                </div>
              ))}
            </div>
          ))}
        </div>
      </div>
    </Modal>
  );
}
