import type { Dump, DumpObject, DumpRecord } from '../../dump/model.ts';
import { workloadOf } from '../../dump/place.ts';
import { templateOf } from '../../dump/template.ts';
import { earliest, isoTime } from '../../dump/time.ts';
import type { Quote } from '../../match/quote.ts';
import type { Finding } from '../finding.ts';
import type { Fault } from '../graph/graph.ts';
import type { Ailment } from '../health/health.ts';
import { WORKLOAD_KINDS } from '../relations.ts';
import { tellingLine } from '../statements.ts';
import { Strength } from '../wording/strength.ts';
import { evidenceOf } from './evidence.ts';
import { blankFinding, variety } from './parts.ts';
import { generalRemedy } from './remedy.ts';
import { nameOfAll, summaryOf } from './titles.ts';

/** Their names say what they do, and are the same in every cluster. */
const NAMED_BY_ROLE = ['ClusterOperator', ...WORKLOAD_KINDS, 'Pod', 'Alert'];

/** One finding for objects that are in the same state. `records` are quoted in their order. */
export function describeState(
  objects: readonly DumpObject[],
  ailments: readonly Ailment[],
  records: readonly DumpRecord[],
  most: number,
): Finding {
  const [object] = objects;
  const [ailment] = ailments;
  if (!object || !ailment) throw new Error('a state without an object');

  const quotes: Quote[] = variety(records).map((record) => ({ record }));
  if (quotes.length === 0) quotes.push({ object, field: ailment.field ?? ['metadata', 'name'] });
  const role = NAMED_BY_ROLE.includes(object.kind) ? templateOf(workloadOf(object.name)) : '';
  return {
    ...blankFinding(object.cluster, objects),
    fingerprint: `state: ${object.kind} ${role} ${templateOf(ailment.summary)}`,
    title: `${nameOfAll(objects)} ${summaryOf(ailment, objects.length)}`,
    count: objects.length,
    counted: 'objects',
    firstSeen: object.partial ? null : isoTime(earliest(ailments.map(({ since }) => since))),
    severity: ailment.severity,
    confidence: 'confirmed',
    evidence: evidenceOf(quotes, most),
  };
}

/** A state that nothing explains is itself the cause, as far as the dump goes. */
export function asCause(state: Finding, { objects, records, strength }: Fault, dump: Dump): Finding {
  const [record] = records;
  const explainsItself = strength >= Strength.reason;
  const remark = explainsItself
    ? 'Nothing else in the dump explains this.'
    : 'The dump shows this state, but not the reason for it.';
  const said = record && !explainsItself ? tellingLine(record) : '';
  return {
    ...state,
    explanation: `${remark} ${state.explanation}`.trim(),
    remedy: generalRemedy(said, objects[0], record, dump.logs.length === 0),
    confidence: explainsItself ? 'likely' : 'possible',
  };
}
