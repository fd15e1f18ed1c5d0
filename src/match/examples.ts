import type { Dump } from '../dump/model.ts';
import { evaluate, fill, textOfValue } from '../signature/expression.ts';
import type { Clause, Example } from '../signature/schema.ts';
import { alternativesOf, isTextClause, type Signature } from '../signature/signature.ts';
import { judgeDefect } from '../defects/status.ts';
import { readExample } from './example-dump.ts';
import { findHits } from './hits.ts';
import type { Match } from './match.ts';
import { Matcher, type SignatureResult } from './matcher.ts';
import { Prefilter } from './prefilter.ts';
import { fitRecord } from './scope.ts';
import { testText } from './text-test.ts';

/** What is wrong with each of a signature's examples; undefined where it passes. */
export function runExamples(signature: Signature): (string | undefined)[] {
  const prefilter = new Prefilter([signature]);
  return signature.examples.map((example) => {
    const dump = readExample(example, prefilter);
    const [damage] = dump.damage;
    if (damage) return `its dump cannot be read: ${damage.message}`;
    const result = new Matcher(dump, findHits(dump, prefilter)).match(signature);
    const [match] = result.matches;
    if (example.expect !== 'match') {
      if (match) return `it matches, as "${fill(signature.title, match.variables, dump.now)}"`;
      return example.expect === 'unchecked' && !result.unchecked
        ? `it could be checked: ${whyNot(result, dump)}`
        : undefined;
    }
    if (!match) return `it does not match: ${whyNot(result, dump)}`;
    const faults = result.matches.map((candidate) => faultOfMatch(candidate, example, dump));
    return faults.includes(undefined) ? undefined : faults[0];
  });
}

function faultOfMatch(match: Match, example: Example, dump: Dump): string | undefined {
  if (match.quotes().length === 0)
    return 'the match has no evidence; give an object clause a `quote` that names a field';
  for (const [expression, wanted] of Object.entries(example.binds ?? {})) {
    const value = evaluate(expression, match.variables, dump.now);
    if (value instanceof Error) return `${expression} has no value: ${value.message.split('\n')[0]}`;
    if (textOfValue(value) !== String(wanted)) return `${expression} is "${textOfValue(value)}", not "${wanted}"`;
  }
  if (example.confidence && match.confidence !== example.confidence) {
    const open = match.checks
      .filter(({ outcome }) => outcome !== 'passed')
      .map(({ text, outcome }) => `; "${text}" is ${outcome}`);
    return `the confidence is ${match.confidence}, not ${example.confidence}${open.join('')}`;
  }
  const [defect] = match.signature.defects;
  const verdict = defect && judgeDefect(defect, match.cluster, dump.capturedAt);
  if (example.status && verdict?.status !== example.status) {
    return `the defect's status is ${verdict?.status}, not ${example.status}: ${verdict?.reason}`;
  }
  return undefined;
}

function whyNot({ failure, rejectedBy }: SignatureResult, dump: Dump): string {
  if (!failure) return `the check "${rejectedBy}" rejects it`;
  const reasons = failure.reason
    ? [failure.reason]
    : alternativesOf(failure.clause).map((clause) => whyNothingFits(clause, dump));
  return `clause ${failure.name}: ${reasons.join('; ')}`;
}

function whyNothingFits(clause: Clause, dump: Dump): string {
  if (!isTextClause(clause)) return clause.each ? 'the list is empty' : 'no object fits';
  const results = dump.records.map((record) => ({
    fits: fitRecord(clause, record) !== 'no',
    text: testText(clause, record.text),
  }));
  if (results.some(({ fits, text }) => !fits && typeof text !== 'string'))
    return 'the text is there, but outside the scope';
  const reasons = results.flatMap(({ fits, text }) => (fits && typeof text === 'string' ? text : []));
  return reasons.find((reason) => !reason.includes('lacks')) ?? reasons[0] ?? 'no log line, event or condition fits';
}
