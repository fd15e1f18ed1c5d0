import type { Versions } from '../../defects/status.ts';
import { parseVersion } from '../../dump/version.ts';
import { readExports } from '../../leads/tracker/read.ts';
import type { Ticket } from '../../leads/tracker/ticket.ts';
import type { Signature } from '../../signature/signature.ts';
import { UsageError } from '../failure.ts';
import { exportsOf, type CatalogueArgs } from '../options.ts';
import { catalogueOf } from '../signatures/catalogue.ts';

export interface DefectArgs extends CatalogueArgs {
  defects?: string[];
  release?: string;
  format?: 'text' | 'json';
}

export interface DefectSources {
  catalogue: Signature[];
  tickets: Ticket[];
  /** A stand-in cluster that runs the release the user asked about. */
  cluster: Versions | undefined;
}

export async function sourcesFor(args: DefectArgs): Promise<DefectSources> {
  const { release } = args;
  if (release !== undefined && !parseVersion(release))
    throw new UsageError(`--release takes an OpenShift release such as 4.17.20, not "${release}"`);
  return {
    catalogue: await catalogueOf(args),
    tickets: await readExports(exportsOf(args)),
    cluster: release ? { version: release.replace(/^v/, ''), versionIsEstimate: false } : undefined,
  };
}
