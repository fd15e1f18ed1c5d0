import { excerpt } from '../../dump/excerpt.ts';
import { nameOf } from '../../dump/place.ts';
import { signatureOf, type Judged } from '../candidate.ts';
import type { Considered } from '../finding.ts';
import { scoreOf, termsOf, type Term } from '../score.ts';
import { shortQuote } from './of-error.ts';
import type { Outcome } from './outcome.ts';
import { LONGEST_TITLE } from './parts.ts';

const MOST_CAUSES = 10;
const MOST_OTHERS = 15;

/** The causes with their scores, and then the best of the other candidates, each with why it is none. */
export function explain({ state, candidates, faults, lost }: Outcome): Considered[] {
  const labelOf = (candidate: Judged): string => {
    const [{ record, mismatch, subject }] = candidate.sightings;
    const ofState = subject.object && `${nameOf(subject.object)} ${state.healthOf(subject.object).summary}`;
    return excerpt(
      mismatch?.title ?? signatureOf(candidate)?.id ?? (record ? shortQuote(record) : ofState) ?? '',
      LONGEST_TITLE,
    );
  };
  const consider = (candidate: Judged, terms: Term[], why: string): Considered => {
    const [{ subject, record }] = candidate.sightings;
    const named = subject.object ?? record?.about;
    const rounded = (value: number): number => Math.round(value * 10) / 10;
    return {
      candidate: labelOf(candidate),
      errorClass: candidate.errorClass.name,
      subject: named ? nameOf(named) : null,
      health: subject.health,
      tie: subject.tie,
      status: candidate.status,
      score: rounded(scoreOf(terms)),
      terms: terms.map(({ name, value }) => ({ name, value: rounded(value) })),
      why,
    };
  };
  const faultOf = new Map(faults.map((fault) => [fault.candidate.sightings[0], fault]));
  const whyNot = (candidate: Judged): string | undefined => {
    const { status, sightings } = candidate;
    const role = signatureOf(candidate)?.role;
    const [edge] = faultOf.get(sightings[0])?.causes ?? [];
    const loss = lost.get(candidate);
    if (edge) return `follows from "${labelOf(edge.cause.candidate)}" (${edge.rule})`;
    if (loss) return loss.to ? `${loss.why} "${labelOf(loss.to)}"` : loss.why;
    if (role === 'noise' || role === 'note') return undefined;
    if (status === 'recovered')
      return sightings[0].subject.health === 'healthy' ? 'its subject is healthy' : 'a later line or event ends it';
    return status === 'stale' ? 'it is too old or too rare to account for anything now' : undefined;
  };

  const causes = faults.filter((fault) => fault.causes.length === 0).slice(0, MOST_CAUSES);
  const others = candidates
    .flatMap((candidate) => {
      const why = whyNot(candidate);
      const terms = why ? termsOf(candidate.sightings[0], state) : [];
      return why
        ? [{ candidate, why, terms, isLive: candidate.status === 'active' || candidate.status === 'unverified' }]
        : [];
    })
    .sort((a, b) => Number(b.isLive) - Number(a.isLive) || scoreOf(b.terms) - scoreOf(a.terms));
  return [
    ...causes.map(({ candidate, terms }, index) =>
      consider(candidate, terms, index === 0 ? 'the first cause' : 'a further cause'),
    ),
    ...others.slice(0, MOST_OTHERS).map(({ candidate, terms, why }) => consider(candidate, terms, why)),
  ];
}
