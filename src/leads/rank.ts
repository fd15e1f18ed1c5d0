// Ranks the history's fixes for one error. docs/defects.md has the method, and what it scores.
import { sumBy } from 'es-toolkit';
import { compareText } from '../collections.ts';
import { componentsSeenIn, knownComponents } from '../defects/components.ts';
import { resemblances, type Resemblance } from '../defects/fix-index.ts';
import { stemsOf } from '../defects/index-terms.ts';
import { familyOf, knownDefect, ticketUrl, type DefectData, type KnownDefect } from '../defects/known-defects.ts';
import { judgeDefect, mayHold, type DefectVerdict } from '../defects/status.ts';
import { listIn } from '../defects/tables.ts';
import type { Clue } from './clue.ts';
import { framesOf, sourceFilesOf } from './stack.ts';

export interface Ranked {
  defect: KnownDefect;
  verdict: DefectVerdict;
  score: number;
  resemblance: Resemblance;
  /** The source file that wrote the line, if the fix changed it. */
  file: string | undefined;
}

/** A fix that scores less is no lead. */
export const CLOSE = 22;

const WEIGHTS = { quoted: 0.5, emitted: 1.5, function: 3, file: 6 };
const PHRASES_COUNTED = 2;
/** Score factors: the fix's component wrote the error, one of the two mentions the other, or neither. */
const NEARNESS = { wrote: 1, named: 0.8, elsewhere: 0.55 };
/** Score factor for a fix that changed no function in the panic's stack. */
const OTHER_CRASH = 0.6;
/** Ignored in a clue, since all images of a release share one name. */
const IMAGE_BY_DIGEST = /(?<![\w./:-])[\w./:-]+@sha256:\w+/g;

/** As Infrastructure names them, each with the term that a text about it has. */
const PLATFORMS = ['AWS', 'Azure', 'GCP', 'VSphere', 'OpenStack', 'Nutanix', 'PowerVS'].map((name) => ({
  name,
  term: stemsOf(name.toLowerCase())[0]!,
}));

const platformsIn = (terms: readonly string[]): string[] =>
  PLATFORMS.filter(({ term }) => terms.includes(term)).map(({ name }) => name);

/** The fixes that the cluster may lack, the closest first. `reviewed` know better what holds a defect, and since when. */
export function* rankFixes(
  { errors, lines, place, cluster, capturedAt }: Clue,
  reviewed: readonly DefectData[] = [],
): Generator<Ranked> {
  const frames = framesOf(lines);
  const files = sourceFilesOf(lines);
  const writers = componentsSeenIn(frames.length > 0 ? `${place} ${lines}` : place);
  const named = componentsSeenIn(lines);
  const platforms = platformsIn(stemsOf(`${cluster?.platform ?? ''} ${place} ${lines}`.toLowerCase()));
  const platformOf = new Map(knownComponents().map(({ name, platform }) => [name, platform]));

  function nearnessOf(component: string, mentions: string): keyof typeof NEARNESS {
    // Cloud providers share their workload names, so a provider's fix counts only on its own platform.
    const platform = platformOf.get(component);
    if (platform && !platforms.includes(platform)) return 'elsewhere';
    if (writers.has(component)) return 'wrote';
    return named.has(component) || mentions.split(',').some((name) => writers.has(name)) ? 'named' : 'elsewhere';
  }

  const scored = resemblances(errors.join('\n').replace(IMAGE_BY_DIGEST, '0'), frames).flatMap((resemblance) => {
    const { terms, wordScore, phrases, functions } = resemblance;
    const component = familyOf(terms.id)?.component ?? '';
    const own = [platformOf.get(component) ?? platformsIn(listIn(terms.subject))].flat();
    const isKnown = platforms.length > 0 || Boolean(cluster?.platform);
    if (isKnown && own.length > 0 && !own.some((name) => platforms.includes(name))) return [];

    const nearness = nearnessOf(component, terms.mentions);
    const file = nearness === 'wrote' ? files.find((name) => listIn(terms.files).includes(name)) : undefined;
    const shared =
      wordScore +
      sumBy(phrases.slice(0, PHRASES_COUNTED), ({ field, weight }) => WEIGHTS[field] * weight) +
      sumBy(functions, ({ weight }) => WEIGHTS.function * weight) +
      (file ? WEIGHTS.file : 0);
    const isOtherCrash = frames.length > 0 && terms.functions !== '' && functions.length === 0;
    return { resemblance, file, score: shared * NEARNESS[nearness] * (isOtherCrash ? OTHER_CRASH : 1) };
  });
  scored.sort((a, b) => b.score - a.score || compareText(a.resemblance.terms.id, b.resemblance.terms.id));

  for (const one of scored) {
    const { id } = one.resemblance.terms;
    const defect = {
      ...(reviewed.find((known) => familyOf(known.id)?.id === id) ?? knownDefect(id)!),
      id,
      url: ticketUrl(id),
    };
    const verdict = judgeDefect(defect, cluster, capturedAt);
    if (mayHold(verdict)) yield { ...one, defect, verdict };
  }
}
