import { InputError } from '../archive/entry.ts';
import type { Evidence } from '../diagnose/finding.ts';
import { Selection } from '../report/render/view/selection.ts';
import { USUAL_ROOM, viewOf } from '../report/render/view/view.ts';
import type { Report } from '../report/report.ts';

/** The evidence that the text report numbers so. */
export function citedAs(report: Report, number: number): Evidence {
  const selection = new Selection(USUAL_ROOM);
  viewOf(report, USUAL_ROOM, selection);
  const { citations } = selection;
  const cited = citations.find((citation) => citation.number === number);
  if (cited) return cited.evidence;
  const range = ['it cites nothing', 'it has only [1]'][citations.length] ?? `it has [1] to [${citations.length}]`;
  throw new InputError(`the report has no citation [${number}]; ${range}`);
}
