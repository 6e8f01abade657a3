import { Choice, type ChoiceProps } from '../internal/Choice';

export function Checkbox(props: ChoiceProps) {
  return <Choice type="checkbox" {...props} />;
}
