import { clsx } from 'clsx';
import { useId, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import layer from '../internal/layer.module.css';
import styles from './Completer.module.css';
import list from './options.module.css';
import { TextInput } from './TextInput';

export interface Completion {
  id: string;
  label: ReactNode;
  aside?: ReactNode;
  onChoose: () => void;
}

interface CompleterProps extends ComponentProps<typeof TextInput> {
  completions: readonly Completion[];
  listLabel: string;
}

/**
 * A text input that offers ways to go on. PrimeReact's AutoComplete can only replace the whole
 * text, where this leaves what a choice means to its owner. Enter with none marked submits.
 */
export function Completer({ completions, listLabel, onChange, ...input }: CompleterProps) {
  const listId = useId();
  const [isWanted, setWanted] = useState(false);
  const [markedId, setMarkedId] = useState<string>();
  const isOpen = isWanted && completions.length > 0;
  const marked = isOpen ? completions.findIndex(({ id }) => id === markedId) : -1;

  function show(wanted: boolean) {
    setWanted(wanted);
    setMarkedId(undefined);
  }

  function choose(completion: Completion) {
    setMarkedId(undefined);
    completion.onChoose();
  }

  function onKeyDown(event: KeyboardEvent) {
    const [{ key }, completion] = [event, completions[marked]];
    if (event.nativeEvent.isComposing) return;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      setWanted(true);
      const next = key === 'ArrowDown' ? marked + 1 : Math.max(marked, 0) - 1;
      setMarkedId(completions.at(next % completions.length)?.id);
    } else if (completion && (key === 'Enter' || key === 'Tab')) choose(completion);
    else if (key === 'Escape' && isOpen) show(false);
    else return void (key === 'Enter' && show(false));
    event.preventDefault();
  }

  return (
    <div className={styles.root}>
      <TextInput
        {...input}
        role="combobox"
        autoComplete="off"
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={isOpen ? listId : undefined}
        aria-activedescendant={marked < 0 ? undefined : `${listId}-${marked}`}
        onChange={(event) => {
          show(true);
          onChange?.(event);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => show(false)}
      />
      {isOpen && (
        <div
          id={listId}
          role="listbox"
          aria-label={listLabel}
          className={clsx(layer.panel, styles.list)}
        >
          {completions.map((completion, index) => (
            <div
              key={completion.id}
              id={`${listId}-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === marked}
              data-p-focused={index === marked}
              className={list.option}
              // Not a click, which would first take the focus from the input.
              onMouseDown={(event) => {
                event.preventDefault();
                choose(completion);
              }}
            >
              <span className={styles.label}>{completion.label}</span>{' '}
              <span className={styles.aside}>{completion.aside}</span>
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
