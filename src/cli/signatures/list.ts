import { amount } from '../../dump/quantities.ts';
import { asJson } from '../../report/render/json.ts';
import { byArea } from '../../signature/signature.ts';
import { UsageError } from '../failure.ts';
import type { CatalogueArgs } from '../options.ts';
import { closest } from '../suggest.ts';
import { catalogueOf } from './catalogue.ts';
import { bold, entryOf, summaryOf } from './entry.ts';

export async function list(args: CatalogueArgs & { area?: string; json?: boolean }): Promise<string> {
  const all = byArea(await catalogueOf(args));
  const areas = all.filter(([area]) => area === (args.area ?? area));
  if (args.area !== undefined && areas.length === 0) {
    const names = all.map(([area]) => area);
    const meant = closest(args.area, names);
    const hint = meant ? `did you mean ${meant}?` : `there are: ${names.join(', ') || 'none'}`;
    throw new UsageError(`there is no area ${args.area}; ${hint}`);
  }
  const entries = areas.flatMap(([, signatures]) => signatures.map(entryOf));
  if (args.json) return asJson(entries);
  const sections = areas.map(([area, signatures]) => {
    const width = Math.max(...signatures.map(({ id }) => id.length));
    const rows = signatures.map((signature) => `  ${signature.id.padEnd(width)}  ${summaryOf(entryOf(signature))}\n`);
    return `${bold(area)}\n${rows.join('')}\n`;
  });
  return `${sections.join('')}${amount(entries.length, 'signature')} in ${amount(areas.length, 'area')}\n`;
}
