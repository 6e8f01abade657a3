import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { causesOf } from '#services/errors/causes';

const isTextField = (control: unknown) =>
  control instanceof HTMLTextAreaElement ||
  (control instanceof HTMLInputElement &&
    ['text', 'email', 'tel', 'password'].includes(control.type));

/** Shows a refusal's causes at the text fields that they name. True if that tells all of it. */
export function markFields<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  element: HTMLFormElement | null,
  error: unknown,
): boolean {
  const causes = causesOf(error);
  const placed = causes
    // A list is typed into one field, so `ranges[2]` belongs to `ranges`.
    .map(({ field = '', text }) => ({ name: field.replace(/\[.*/, '') as Path<Values>, text }))
    .filter(({ name }) => isTextField(element?.elements.namedItem(name)));
  // Backwards, so that the first keeps the focus and a field keeps its first cause.
  for (const { name, text } of placed.toReversed()) {
    form.setError(name, { type: 'platform', message: text }, { shouldFocus: true });
  }
  return causes.length > 0 && placed.length === causes.length;
}
