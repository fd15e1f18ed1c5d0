import { sumBy } from 'es-toolkit';
import { compareText, groupBy, type NonEmpty } from '../../collections.ts';
import { workloadOf } from '../../dump/generated-names.ts';
import { templateOfRecord } from '../../dump/records.ts';
import { maskCredentials } from '../../mask/credentials.ts';
import type { DumpRecord } from '../../dump/model.ts';
import { templateOf } from '../../dump/template.ts';
import type { ErrorTemplate } from '../finding.ts';
import { ofRecord } from './evidence.ts';
import { periodOf } from './parts.ts';

const TOP_ERRORS = 3;

export interface TemplateGroup {
  component: string;
  count: number;
  records: NonEmpty<DumpRecord>;
}

function componentOf({ writer, about, source }: DumpRecord): string {
  if (source !== 'log') return `${about?.kind ?? 'other'} events`;
  return writer.container ?? writer.unit ?? (writer.pod ? workloadOf(writer.pod) : 'text');
}

/** Records by component and template, the most frequent first. */
export function groupByTemplate(records: Iterable<DumpRecord>): TemplateGroup[] {
  return [...groupBy(records, (record) => `${componentOf(record)}\n${templateOfRecord(record)}`)]
    .map(([key, group]) => ({
      key,
      component: componentOf(group[0]),
      count: sumBy(group, ({ count }) => count),
      records: group,
    }))
    .sort((a, b) => b.count - a.count || compareText(a.key, b.key));
}

/** The template to show. The one that groups records is made before masking, and so may hold a secret's letters. */
export function shownTemplate({ records: [record] }: TemplateGroup): string {
  return templateOf(maskCredentials(record.message)).replace(/\s+/g, ' ');
}

export function describeTemplate(group: TemplateGroup): ErrorTemplate {
  const { component, count, records } = group;
  return {
    template: shownTemplate(group),
    component,
    count,
    ...periodOf(records),
    example: ofRecord(
      records.reduce((newest, record) => ((record.lastSeen ?? 0) > (newest.lastSeen ?? 0) ? record : newest)),
    ),
  };
}

export function topErrors(records: Iterable<DumpRecord>): ErrorTemplate[] {
  return groupByTemplate(records).slice(0, TOP_ERRORS).map(describeTemplate);
}
