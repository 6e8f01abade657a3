import { explain } from '../explain';
import { printable } from '../terminal/printable';

/** Exit 1 says that some input was refused and the rest done, so a command that fails exits with 2. */
export const orExit2 =
  <Args extends unknown[]>(action: (...args: Args) => Promise<void>) =>
  async (...args: Args) => {
    try {
      await action(...args);
    } catch (error) {
      console.error(printable(explain(error)));
      process.exit(2);
    }
  };
