import { isIP } from 'node:net';
import { WORD_START } from '../mask/marker.ts';
import { addressRules } from './anonymize/addresses.ts';
import {
  CLOUD_DOMAINS,
  hostNameIn,
  isInCluster,
  isPublic,
  isPublicDomain,
  isUnder,
  STANDARD_LABEL,
} from './anonymize/host-names.ts';
import { applyRules, StandIns, type Rule } from './anonymize/stand-ins.ts';
import { mapText } from './map-text.ts';
import type { Report } from './report.ts';

/** The names that the dump itself gives for its clusters, nodes and domains. */
export interface LearnedNames {
  clusters: string[];
  hosts: string[];
  domains: string[];
}

/** As names these identify nobody, and replacing them would garble the report's own sentences. */
const COMMON_WORD =
  /^(?:clusters?|management|hosted|standalone|guest|default|openshift|kubernetes|master|worker|node|localhost|api|apps|.|\d+)$/;
const NAME_START = String.raw`(?:(?<=%(?:25)?[\da-f]{2}|\\u00[\da-f]{2})(?<!%25(?=[\da-f]{2}))|(?<!%|\\(?=u00))${WORD_START})`;
const DOTTED_WORD = String.raw`[a-z\d][a-z\d-]{0,200}(?:\.[a-z\d][a-z\d-]{0,200}){1,20}`;

/** What follows a host, whatever its ending: a port, an export, or an image's path with its tag or digest. */
const AFTER_HOST = /^(?::\d{2,5}(?![\w.])|:\/?\*|:\/\w|\/[a-z\d][a-z\d/_-]{0,150}(?::[\w*]|@))/;

/** A dot or a dash within a name, as a URL, a regular expression or a systemd unit may write it. */
const ENCODED_PART = /(?<=\w)(?:%(?:25)?2[de]|\\{1,4}x2[de]|\\{1,4}(?=\.\w))(?=[\w.])/gi;

const FIRST_RULES: Rule[] = [
  // A name that was cut short can no longer be recognised.
  { pattern: /(?<![\w.:@-])[\w.:@-]+(?=…)|(?<=…)[\w.:@-]+/g, replace: () => ({ text: '' }) },
  // The same holds for a name whose end became a wildcard in an error template.
  { pattern: /(?<![\w.-])(?:[a-z\d-]{1,63}\.){1,20}(?=\*)/gi, replace: () => ({ text: '' }) },
  {
    pattern:
      /sha256[:-][\da-f]{64}|(?<![\d.])\d\.\d{1,2}\.\d{1,3}-(?:0\.[a-z.-]{2,30}-\d{4}-\d\d-\d\d(?:-\d{6})?|[er]c\.\d+)/g,
    replace: ([versionOrDigest]) => ({ text: versionOrDigest }),
  },
];

function decodedPart(code: string): string {
  return code.endsWith('\\') ? '' : String.fromCharCode(Number.parseInt(code.slice(-2), 16));
}

function identifying(names: string[]): string[] {
  const lowered = names.map((name) => name.toLowerCase().replace(/^\*?\.|\.$/g, ''));
  const kept = lowered.filter(
    (name) => name !== '' && !COMMON_WORD.test(name) && !isIP(name) && !isPublicDomain(name) && !isInCluster(name),
  );
  return [...new Set(kept)].toSorted((a, b) => b.length - a.length);
}

/** Finds the names as whole words, or as parts of longer names such as a pod's. The longest must come first. */
function namesRule(names: string[], standIn: (name: string) => string): Rule[] {
  if (names.length === 0) return [];
  const choices = names.map((name) => name.replace(/[^\w-]/g, '\\$&')).join('|');
  const pattern = new RegExp(String.raw`${NAME_START}(?:${choices})(?![a-z\d])`, 'gi');
  return [{ pattern, replace: ([name]) => ({ text: standIn(name.toLowerCase()) }) }];
}

function hostNameRule(standIns: StandIns, clusters: string[], domains: string[]): Rule {
  const label = (name: string): string =>
    STANDARD_LABEL.test(name) ? name : standIns.for(clusters.includes(name) ? 'cluster' : 'host', name);
  const standIn = (host: string): string => {
    const learned = domains.findLast((domain) => isUnder(host, domain));
    const domain =
      learned ?? CLOUD_DOMAINS.find((cloud) => isUnder(host, cloud)) ?? host.split('.').slice(-2).join('.');
    const labels = host.slice(0, -domain.length).split('.').slice(0, -1).map(label);
    return [...labels, CLOUD_DOMAINS.includes(domain) ? domain : standIns.for('domain', domain)].join('.');
  };
  return {
    pattern: new RegExp(`${NAME_START}(?<!%)${DOTTED_WORD}`, 'gi'),
    replace: ({ 0: word, index, input }) => {
      const isAddressed =
        /(?:\w:\/\/|lookup |(?:%(?:25)?2F){2})$/i.test(input.slice(Math.max(0, index - 10), index)) ||
        (/\.[a-z]{3,}$/.test(word) && AFTER_HOST.test(input.slice(index + word.length))) ||
        /^api(?:-int)?\.[^.]+\.|\.apps\.[^.]+\./.test(word) ||
        domains.some((domain) => isUnder(word.toLowerCase(), domain));
      const host = hostNameIn(word, isAddressed);
      if (!host || isInCluster(host)) return undefined;
      const name = host.toLowerCase();
      const isKept = isPublic(name) && !domains.some((domain) => isUnder(name, domain));
      return { text: isKept ? host : standIn(name), length: host.length };
    },
  };
}

/** A directory names its domain label by label, as in DC=acme,DC=com. */
function directoryRule(standIns: StandIns): Rule {
  const component = String.raw`dc ?(?:=|%3D|\\+u003d) ?`;
  return {
    pattern: new RegExp(
      String.raw`${NAME_START}${component}[\w-]{1,63}(?:(?:, ?|%2C|/)${component}[\w-]{1,63}){1,10}`,
      'gi',
    ),
    replace: ([name]) => {
      const labels = [...name.matchAll(new RegExp(`${component}([\\w-]+)`, 'gi'))].map(([, label]) => label!);
      const hosts = labels.slice(0, -2).map((label) => standIns.for('host', label));
      return {
        text: [...hosts, standIns.for('domain', labels.slice(-2).join('.'))].map((part) => `DC=${part}`).join(),
      };
    },
  };
}

function rulesFor(learned: LearnedNames): Rule[] {
  const standIns = new StandIns();
  const shortName = (host: string): string => host.replace(/\..*/, '');
  const clusters = identifying(learned.clusters.map((name) => name.replace(/.*\//, '')));
  const domains = identifying(learned.domains);
  const hosts = identifying(identifying(learned.hosts).map(shortName));
  return [
    {
      // A must-gather's folder is named after its image, registry included.
      pattern: /(?<![\w-])(?!quay-io-|registry-redhat-io-)[a-z\d-]{1,200}(?=-sha256-[\da-f]{64})/g,
      replace: ([image]) => ({ text: standIns.for('image', image) }),
    },
    ...FIRST_RULES,
    directoryRule(standIns),
    {
      pattern: new RegExp(String.raw`${NAME_START}(?<!%)[\w.+-]{1,64}(?:@|%(?:25)?40)${DOTTED_WORD}`, 'gi'),
      replace: ([address]) =>
        /\.(?:service|socket|slice|mount|timer)$|@v?\d+\.\d/.test(address)
          ? undefined
          : { text: standIns.for('email', address.replace(/%(?:25)?40/, '@')) },
    },
    ...namesRule(hosts, (host) => standIns.for('host', host)),
    hostNameRule(standIns, clusters, domains),
    ...addressRules(standIns),
    ...namesRule([...domains, ...domains.map((domain) => domain.replaceAll('.', '-'))], (name) =>
      standIns.for('domain', domains.find((domain) => domain.replaceAll('.', '-') === name) ?? name),
    ),
    ...namesRule(clusters, (cluster) => standIns.for('cluster', cluster)),
  ];
}

/** Gives a consistent stand-in for every address, and every name that is not a public one, in all texts it is given. */
export function anonymizer(learned: LearnedNames): (text: string) => string {
  const rules = rulesFor(learned);
  return (text) => applyRules(text.replace(ENCODED_PART, decodedPart), rules);
}

/** An anonymized copy of the report. */
export function anonymize(report: Report, learned: LearnedNames): Report {
  // Configuration names accounts, buckets and projects in ways that no rule could know.
  const settings = report.inventory.settings.filter(({ kind }) => kind !== 'configuration');
  const clusters = report.clusters.map((cluster) => (cluster.id ? { ...cluster, id: null } : cluster));
  return mapText({ ...report, clusters, inventory: { ...report.inventory, settings } }, anonymizer(learned));
}
