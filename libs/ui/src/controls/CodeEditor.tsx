import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Text } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useEffectEvent, useImperativeHandle, useRef, type Ref } from 'react';
import styles from './CodeEditor.module.css';

/** Lines and columns count from 1. */
export interface CodeFault {
  message: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface CodeEditorHandle {
  /** Selects the fault, and takes the focus. */
  show(fault: CodeFault): void;
}

interface CodeEditorProps {
  label: string;
  value: string;
  onChange(value: string): void;
  /** Of the text as it is now. Without them, the last ones move with the text. */
  faults?: readonly CodeFault[];
  readOnly?: boolean;
  /** For Ctrl or ⌘ with Enter. */
  onRun?: () => void;
  ref?: Ref<CodeEditorHandle>;
}

const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--low)' },
  { tag: [tags.comment, tags.meta], color: 'var(--muted)', fontStyle: 'italic' },
]);

function rangeIn(text: Text, fault: CodeFault) {
  const offset = (line: number, column: number) => {
    const { from, to } = text.line(Math.min(line, text.lines));
    return Math.min(from + column - 1, to);
  };
  return { from: offset(fault.line, fault.column), to: offset(fault.endLine, fault.endColumn) };
}

/** YAML, with its faults marked. Tab moves the focus on, as it does everywhere else. */
export function CodeEditor({
  label,
  value,
  faults,
  readOnly = false,
  ref,
  ...on
}: CodeEditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const currentValue = useEffectEvent(() => value);
  const onChange = useEffectEvent((text: string) => text !== value && on.onChange(text));
  const onRun = useEffectEvent(() => (on.onRun?.(), true));

  useEffect(() => {
    const editor = new EditorView({
      parent: host.current ?? undefined,
      doc: currentValue(),
      extensions: [
        [lineNumbers(), lintGutter(), history(), EditorView.lineWrapping],
        [yaml(), indentUnit.of('    '), syntaxHighlighting(HIGHLIGHTS)],
        keymap.of([{ key: 'Mod-Enter', run: () => onRun() }, ...defaultKeymap, ...historyKeymap]),
        EditorState.readOnly.of(readOnly),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) onChange(update.state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label, readOnly]);

  // As a change like any other, so that Undo brings back what a discard took.
  useEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === value) return;
    view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: value } });
  }, [value]);

  useEffect(() => {
    const state = view.current?.state;
    if (!state || !faults) return;
    const marks = faults.map((fault) => ({ ...rangeIn(state.doc, fault), message: fault.message }));
    view.current?.dispatch(
      setDiagnostics(
        state,
        marks.map((mark) => ({ ...mark, severity: 'error' })),
      ),
    );
  }, [faults]);

  useImperativeHandle(ref, () => ({
    show(fault) {
      if (!view.current) return;
      const { from, to } = rangeIn(view.current.state.doc, fault);
      view.current.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.current.focus();
    },
  }));

  return <div ref={host} className={styles.editor} />;
}
