import type { Considered } from '../../../diagnose/finding.ts';
import type { Report } from '../../report.ts';
import { list, paragraph, plain, quiet, section, strong, type Item, type Section } from './document.ts';

function itemOf({ candidate, errorClass, subject, health, tie, status, score, terms, why }: Considered): Item {
  const sum = terms.map(({ name, value }) => `${name} ${value > 0 ? '+' : ''}${value}`).join(', ');
  return {
    line: [strong(candidate), plain(`: ${why}.`)],
    blocks: [
      ...paragraph(
        quiet(`Subject: ${subject ?? 'none'} (${health}, ${tie}). Status: ${status}. Class: ${errorClass}.`),
      ),
      ...paragraph(quiet(`Score ${score}${sum ? `: ${sum}` : ''}.`)),
    ],
  };
}

/** What `--explain` adds. */
export function consideredSection({ considered }: Report): Section[] {
  if (considered?.length === 0) return section('Scores', paragraph(plain('Nothing was a candidate for a cause.')));
  return section('Scores', list('bullet', (considered ?? []).map(itemOf)));
}
