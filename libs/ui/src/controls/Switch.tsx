import { Choice, type ChoiceProps } from '../internal/Choice';

export function Switch(props: ChoiceProps) {
  return <Choice type="checkbox" role="switch" {...props} />;
}
