import { correlateMatches } from '../correlations/correlate';
import type { Workspace } from '../workspace/workspace';
import { foldArrivals } from './folding/fold-arrivals';
import { refold } from './folding/refold';
import { renameSubjects } from './folding/rename-subjects';

export interface Folded {
  /** The ids of alerts that gained live matches. */
  grown: string[];
  /** Whole rules were folded again, so any alert may have changed. */
  refolded: boolean;
}

/**
 * Brings the alerts up to date with the matches: live ones are in `arrivals`, and any other change
 * names its rule in `unfolded`. Call it in the importer's turn. Cut off, it can be run again.
 * `onlyArrivals` leaves the rest to an import that is under way.
 */
export async function foldMatches(
  workspace: Workspace,
  { onlyArrivals = false } = {},
): Promise<Folded> {
  await renameSubjects(workspace);
  await correlateMatches(workspace, { onlyArrivals });
  const grown = await foldArrivals(workspace);
  return { grown, refolded: !onlyArrivals && (await refold(workspace)) };
}
