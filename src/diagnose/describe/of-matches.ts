import { defectsOf } from './defects.ts';
import { excerpt } from '../../dump/excerpt.ts';
import type { Dump } from '../../dump/model.ts';
import { templateOf } from '../../dump/template.ts';
import type { Quote } from '../../match/quote.ts';
import { fill } from '../../signature/expression.ts';
import { isLive, objectsOf, recordsOf, type Judged } from '../candidate.ts';
import type { Finding } from '../finding.ts';
import { evidenceOf } from './evidence.ts';
import { blankFinding, LONGEST_TITLE, MOST_EVIDENCE, occurrencesOf, placesOf, variety } from './parts.ts';

export function describeMatches(candidate: Judged, dump: Dump, most = MOST_EVIDENCE.fault): Finding {
  const matches = candidate.sightings.flatMap(({ match }) => match ?? []);
  const [lead] = matches;
  if (!lead) throw new Error('a signature without a match');
  const objects = isLive(candidate) ? objectsOf(candidate) : [];
  const { signature, variables, cluster } = lead;
  const records = recordsOf(candidate);
  const others = new Set(variety(records));
  function* quotes(): Generator<Quote> {
    yield* lead?.quotes() ?? [];
    for (const match of matches) if (!match.record || others.has(match.record)) yield* match.quotes().slice(0, 1);
  }
  const text = (template: string): string =>
    fill(template, variables, (lead.record ?? lead.object)?.capture.now ?? dump.now).trim();
  const title = text(signature.title);
  const own = matches.flatMap(({ object }) => object ?? []);
  return {
    ...blankFinding(cluster, own.length + objects.length > 0 ? [...own, ...objects] : placesOf(records)),
    ...(records.length > 0 ? occurrencesOf(records) : { count: new Set(own).size, counted: 'objects' }),
    fingerprint: `${signature.id}: ${templateOf(title)}`,
    signature: signature.id,
    title: excerpt(title.replace(/\s+/g, ' '), LONGEST_TITLE),
    explanation: text(signature.explanation),
    remedy: [
      ...(lead.suspected ? lead.unchecked.map(({ how }) => `Confirm it first: \`${how}\``) : []),
      text(signature.remedy),
    ].join('\n'),
    severity: signature.severity,
    confidence: lead.confidence,
    defects: defectsOf(signature, cluster, dump.capturedAt),
    checks: lead.checks,
    links: signature.links,
    evidence: evidenceOf(quotes(), most),
  };
}
