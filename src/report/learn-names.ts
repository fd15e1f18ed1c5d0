// The names that say whose cluster this is, as the dump's own objects give them.
import { compact, uniq } from 'es-toolkit';
import { withoutSuffix } from '../dump/generated-names.ts';
import { at, listAt, textAt, type Json } from '../dump/json.ts';
import type { Dump } from '../dump/model.ts';
import type { LearnedNames } from './anonymize.ts';
import { CLOUD_DOMAINS, isUnder } from './anonymize/host-names.ts';

/** Dotted fields of each kind; "*" stands for every item of a list. */
type Fields = Record<string, string[]>;

const HOSTED_DOMAINS = [
  'spec.dns.baseDomain',
  'spec.configuration.ingress.domain',
  'spec.configuration.ingress.appsDomain',
];
const HOSTED_NAMES = ['metadata.name', 'spec.infraID', 'spec.dns.baseDomainPrefix'];

const CLUSTER_FIELDS: Fields = {
  Infrastructure: ['status.infrastructureName'],
  HostedCluster: HOSTED_NAMES,
  HostedControlPlane: HOSTED_NAMES,
  NodePool: ['spec.clusterName'],
  ManagedCluster: ['metadata.name'],
  ClusterDeployment: ['spec.clusterName', 'spec.clusterMetadata.infraID'],
};
const HOST_FIELDS: Fields = {
  Node: ['metadata.name', 'status.addresses.*.address'],
  Machine: ['status.nodeRef.name', 'status.addresses.*.address'],
  BareMetalHost: ['metadata.name', 'status.hardware.hostname'],
  Agent: ['spec.hostname', 'status.inventory.hostname'],
  Pod: ['spec.nodeName'],
};
const DOMAIN_FIELDS: Fields = {
  HostedCluster: HOSTED_DOMAINS,
  HostedControlPlane: HOSTED_DOMAINS,
  ClusterDeployment: ['spec.baseDomain'],
};
/** These hold CLUSTER.DOMAIN, perhaps after "api." or "apps." and in a URL. */
const CLUSTER_DOMAIN_FIELDS: Fields = {
  DNS: ['spec.baseDomain'],
  Infrastructure: ['status.apiServerURL', 'status.apiServerInternalURI', 'status.etcdDiscoveryDomain'],
  Ingress: ['spec.domain', 'spec.appsDomain'],
  IngressController: ['status.domain'],
};

function textsAt(value: Json | undefined, [step, ...rest]: string[]): string[] {
  if (step === undefined) return [textAt(value)];
  if (step === '*') return listAt(value).flatMap((item) => textsAt(item, rest));
  return textsAt(at(value, step), rest);
}

function splitClusterDomain(text: string): { cluster?: string; domain: string } {
  const host = text.replace(/^\w+:\/\/|[:/].*$/g, '');
  const [cluster = '', ...labels] = host.replace(/^(?:api|api-int|apps)\./, '').split('.');
  return labels.length > 1 ? { cluster, domain: labels.join('.') } : { domain: [cluster, ...labels].join('.') };
}

/** `known` are names from another dump that the same report quotes. */
export function learnNames({ clusters, objects, records, logs }: Dump, known?: LearnedNames): LearnedNames {
  const valuesOf = (fields: Fields): string[] =>
    objects
      .filter(({ kind }) => Object.hasOwn(fields, kind))
      .flatMap(({ kind, value }) => fields[kind]!.flatMap((field) => textsAt(value, field.split('.'))));
  const distinct = (names: (string | undefined)[]): string[] => compact(uniq(names));

  const clusterDomains = distinct(valuesOf(CLUSTER_DOMAIN_FIELDS)).map(splitClusterDomain);
  const hosts = distinct([
    ...(known?.hosts ?? []),
    ...valuesOf(HOST_FIELDS),
    ...logs.map(({ writer }) => writer.node),
    ...records.flatMap(({ writer, about }) => [writer.node, about?.kind === 'Node' ? about.name : undefined]),
  ]);
  const names = distinct([...clusters.map(({ name }) => name), ...valuesOf(CLUSTER_FIELDS)]);
  // The installer adds five random characters to the name that the owner chose.
  const chosen = distinct(valuesOf({ Infrastructure: CLUSTER_FIELDS.Infrastructure! })).map(withoutSuffix);
  return {
    clusters: distinct([
      ...(known?.clusters ?? []),
      ...names,
      ...chosen,
      ...clusters.map(({ id }) => id),
      ...clusterDomains.map(({ cluster }) => cluster),
    ]),
    hosts,
    domains: distinct([
      ...(known?.domains ?? []),
      ...valuesOf(DOMAIN_FIELDS),
      ...clusterDomains.map(({ domain }) => domain),
      ...hosts.map((host) => /^[^.]+\.(.+\.[a-z]+)$/i.exec(host)?.[1]),
    ]).filter((domain) => domain.includes('.') && !CLOUD_DOMAINS.some((cloud) => isUnder(domain, cloud))),
  };
}
