import type { DefectData, WrittenDefect } from './schema.ts';

const JIRA_KEY = /^[A-Z][A-Z\d]+-\d+$/;

/** Fills in what a signature leaves out of a defect. The address is '' where the id does not give one. */
export function completeDefect(written: WrittenDefect): DefectData {
  return {
    ...written,
    url: written.url ?? (JIRA_KEY.test(written.id) ? `https://redhat.atlassian.net/browse/${written.id}` : ''),
    component: written.component ?? 'OpenShift',
    axis: written.axis ?? 'release',
  };
}
