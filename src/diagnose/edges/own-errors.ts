// Gives each unhealthy object the error that explains it best, unless what it depends on says as much.
import { uniqBy } from 'es-toolkit';
import { append } from '../../collections.ts';
import { CLASSES } from '../../signature/classes.ts';
import { isDirect, isSureDefect, isSymptom, objectOf, repeats, signatureOf, type Judged } from '../candidate.ts';
import { statesNamed } from './declared.ts';
import type { Graph } from './graph.ts';

/** For each unhealthy object, the best few of the causes at or beneath it. */
export type Reasons = ReadonlyMap<Judged, Judged[]>;

interface Offer {
  error: Judged;
  inferred: boolean;
}

const MOST_REASONS = 6;
const MOST_HEARD = 20;
/** An error whose score is below this is too doubtful to blame. */
const LEAST_SCORE = 2;

/** `spare` holds the unverified errors whose logs end well. */
export function linkOwnErrors(graph: Graph, spare: ReadonlySet<Judged>): Reasons {
  const offers = offersOf(graph);
  const reasons = new Map<Judged, Judged[]>();
  const heard = new Map<Judged, Judged[]>();
  const explain = (state: Judged): Judged[] => {
    const known = reasons.get(state);
    if (known) return known;
    const parts = graph.causesOf(state).filter(({ origin }) => origin === 'state');
    const beneath = [...new Set(parts.flatMap(explain))];
    // What one of its parts says too is that part's affair, whether or not it was blamed there.
    const relayed = [...new Set(parts.flatMap((part) => heard.get(part) ?? []))].slice(0, MOST_HEARD);
    const own = offers.get(state) ?? [];
    heard.set(state, [...own.slice(0, 2).map(({ error }) => error), ...relayed]);
    const fresh = own.filter(({ error }) => error.origin !== 'error' || !relayed.some((one) => repeats(error, one)));
    const chosen = choose(graph, state, fresh, beneath, spare);
    const linked = chosen.filter(({ error, inferred }) => graph.link(error, state, 'its error', inferred));
    const all = [...linked.flatMap(({ error }) => (isSymptom(error) ? graph.causesOf(error) : error)), ...beneath];
    const best = all.length > 0 ? graph.bestFirst([...new Set(all)]).slice(0, MOST_REASONS) : [state];
    reasons.set(state, best);
    return best;
  };
  for (const one of graph.candidates) if (one.origin === 'state') explain(one);

  const stateOfError = new Map([...offers].flatMap(([state, own]) => own.map(({ error }) => [error, state] as const)));
  for (const [error, state] of stateOfError) {
    // Such a signature is a fault whatever its subject's state.
    const standsAlone = (signatureOf(error)?.mode ?? 'state') !== 'state' && !error.sightings[0].match?.suspected;
    if (error.status !== 'active' || isSymptom(error) || standsAlone) continue;
    const isUsed = [...graph.consequencesOf(error)].some(({ origin }) => origin === 'state');
    if (!isUsed) graph.lost.set(error, { why: 'it says less than', to: reasons.get(state)?.[0] });
  }
  return reasons;
}

/** For each unhealthy object, the errors that concern it or whose signatures say that they break it; the best first. */
function offersOf(graph: Graph): Map<Judged, Offer[]> {
  const offers = new Map<Judged, Offer[]>();
  const isInRunning = (one: Judged): boolean =>
    one.origin !== 'state' && (!graph.lost.has(one) || graph.causesOf(one).some((cause) => !graph.lost.has(cause)));
  for (const error of graph.bestFirst(graph.candidates.filter(isInRunning))) {
    const tied = error.sightings.map(({ subject }) => ({
      state: graph.stateOf(subject.object),
      inferred: subject.tie === 'nearby',
    }));
    const named = statesNamed(graph, signatureOf(error)?.explains, error).map((state) => ({ state, inferred: true }));
    const all = [...tied, ...named].sort((a, b) => Number(a.inferred) - Number(b.inferred));
    for (const { state, inferred } of uniqBy(all, (one) => one.state))
      if (state) append(offers, state, { error, inferred });
  }
  return offers;
}

function choose(graph: Graph, state: Judged, offers: Offer[], beneath: Judged[], spare: ReadonlySet<Judged>): Offer[] {
  const kind = objectOf(state)?.kind;
  // A symptom that a signature explains passes that explanation on.
  const passedOn = offers.filter(
    ({ error }) => isSymptom(error) && graph.causesOf(error).some((cause) => !isSymptom(cause)),
  );
  const isCutOff =
    kind === 'Alert' || (kind === 'Pod' && graph.causesOf(state).some((cause) => objectOf(cause)?.kind === 'Node'));
  const explainers = [...beneath, ...passedOn.flatMap(({ error }) => graph.causesOf(error))];
  const isFirm = ({ error }: Offer): boolean => isKnownCause(error) && !spare.has(error);
  // Of what a signature says that it breaks, only a refusal is news.
  const isSpokenFor = offers.some((offer) => offer.inferred && isFirm(offer) && !isSymptom(offer.error));
  const isNews = (offer: Offer): boolean =>
    !isCutOff &&
    (!isSpokenFor || graph.weightOf(offer.error) >= CLASSES.refusal.weight) &&
    saysMore(graph, offer, state, explainers);
  const fit = offers.filter((offer) => !isSymptom(offer.error) && (isFirm(offer) || isNews(offer)));
  const [best] = fit;
  // A pod fails for one reason. What sums up many parts can have several, but only known ones are told apart.
  const isSingle = kind === 'Pod' || best?.error.origin === 'mismatch';
  const others = fit
    .slice(1)
    .filter(
      (offer) => isFirm(offer) && (!isSingle || isSureDefect(offer.error) || graph.causesOf(offer.error).length > 0),
    );
  return [...passedOn, ...(best ? [best] : []), ...others];
}

/** A signature or a comparison names it as a cause, on more than circumstance. */
function isKnownCause(error: Judged): boolean {
  const { match, mismatch } = error.sightings[0];
  if (!match) return mismatch !== undefined && mismatch.confidence !== 'possible';
  return !match.suspected && (isDirect(error) || isSureDefect(error) || match.signature.mode !== 'state');
}

function saysMore(graph: Graph, { error, inferred }: Offer, state: Judged, explainers: readonly Judged[]): boolean {
  const weight = graph.weightOf(error);
  const known = Math.max(state.errorClass.weight, ...explainers.map((one) => graph.weightOf(one)));
  if (explainers.includes(error)) return !inferred;
  if (explainers.some((one) => repeats(error, one))) return false;
  if (inferred) return weight >= CLASSES.absence.weight && weight > known && graph.scoreOf(error) > 0;
  if (graph.scoreOf(error) < LEAST_SCORE) return false;
  // What depends on something that fails will describe that in words of its own.
  const least = explainers.length > 0 ? CLASSES.absence : CLASSES.unreachable;
  return weight >= CLASSES.refusal.weight || (weight >= least.weight && weight > known);
}
