import {
  JIRA_KEY,
  knownDefect,
  ticketUrl,
  UNKNOWN_COMPONENT,
  withAdvisory,
  type DefectData,
  type Fix,
} from '../defects/known-defects.ts';
import { knownReleases } from '../defects/releases.ts';
import { minorOf } from '../dump/version.ts';
import type { WrittenDefect } from './schema.ts';

/** The day on which a pull request merged to a branch of OpenShift tells its release, give or take one. */
function withRelease(fix: Fix): Fix {
  const { branch, since, date, release, pr } = fix;
  if (release || !date || !pr?.startsWith('https://github.com/openshift/')) return withAdvisory(fix);
  const shipment = knownReleases().shipmentOf(since ?? branch, `${date}T00:00Z`, `${date}T23:59Z`);
  return withAdvisory({ ...fix, ...shipment, ...(shipment.earliest === shipment.release && { earliest: '' }) });
}

/** Fills in what a signature leaves out of a defect. The address is '' where the id does not give one. */
export function completeDefect(written: WrittenDefect): DefectData {
  const known = knownDefect(written.id, written.axis);
  const axis = written.axis ?? known?.axis ?? 'release';
  const own = written.fixes.map((fix) => {
    // The table knows the same merge to the minute.
    const same = known?.fixes.find(({ pr }) => pr !== undefined && pr === fix.pr);
    if (same && !fix.release) return { ...same, ...fix };
    return axis === 'release' ? withRelease(fix) : fix;
  });
  const others = (known?.fixes ?? []).filter(({ branch }) => !own.some((fix) => fix.branch === branch));
  const rankOf = ({ branch }: Fix): number => minorOf(branch) || Number.MAX_SAFE_INTEGER;
  return {
    ...known,
    ...written,
    url: written.url ?? known?.url ?? (JIRA_KEY.test(written.id) ? ticketUrl(written.id) : ''),
    aliases: [...new Set([...(known?.aliases ?? []), ...(written.aliases ?? [])])],
    component: written.component ?? known?.component ?? UNKNOWN_COMPONENT,
    axis,
    fixes: [...own, ...others].sort((a, b) => rankOf(b) - rankOf(a)),
  };
}
