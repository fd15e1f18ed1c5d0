import { withoutCoded } from '../../checks/run.ts';
import { loadCatalogue } from '../../signature/load.ts';
import { SearchIndex } from '../../signature/search.ts';
import type { Signature } from '../../signature/signature.ts';
import { UsageError } from '../failure.ts';
import { sourcesOf, type CatalogueArgs } from '../options.ts';
import { closest } from '../suggest.ts';

export async function catalogueOf(args: CatalogueArgs): Promise<Signature[]> {
  const all = await loadCatalogue(sourcesOf(args));
  refuseUnknown(args.ignore ?? [], all);
  return all.filter(({ id }) => !args.ignore?.includes(id));
}

/** Unlike the library's own refusal, this suggests the id that was meant. */
export async function refuseUnknownIgnored(args: CatalogueArgs): Promise<void> {
  refuseUnknown(withoutCoded(args).ignore ?? [], await loadCatalogue(sourcesOf(args)));
}

export function refuseUnknown(ids: readonly string[], catalogue: readonly Signature[]): void {
  const known = catalogue.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown === undefined) return;
  const meant = closest(unknown, known) ?? new SearchIndex(catalogue).search(unknown)[0]?.signature.id;
  const hint = meant ? `did you mean ${meant}?` : '`analyze signatures list` shows the ids';
  throw new UsageError(`there is no signature ${unknown}; ${hint}`);
}

/** The signatures of a defect, by its id or an alias, in any case. */
export function withDefect(catalogue: readonly Signature[], name: string): Signature[] {
  return catalogue.filter(({ defects }) =>
    defects.some(({ id, aliases = [] }) => [id, ...aliases].some((one) => one.toUpperCase() === name.toUpperCase())),
  );
}
