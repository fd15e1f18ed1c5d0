import { once } from 'es-toolkit';
import { resources } from '../object/resources.ts';

const CLUSTER_WIDE_KINDS = [
  'Node',
  'ClusterOperator',
  'ClusterVersion',
  'MachineConfigPool',
  'CertificateSigningRequest',
];

const pastedResources = once(() => resources().filter(({ version }) => version));

const kindByName = once(
  () =>
    new Map(
      pastedResources().flatMap(({ kind, plural, short = [] }) =>
        [kind.toLowerCase(), plural, ...short].map((name) => [name, kind]),
      ),
    ),
);

/** The kind that a resource name such as `po`, `pods` or `deployment.apps` stands for. */
export function kindOf(resource: string): string | undefined {
  return kindByName().get(resource.toLowerCase().split('.', 1)[0] ?? '');
}

export function apiVersionOf(kind: string): string | undefined {
  const resource = pastedResources().find((known) => known.kind === kind);
  return resource?.group ? `${resource.group}/${resource.version}` : resource?.version;
}

export function isClusterScoped(kind: string): boolean {
  return CLUSTER_WIDE_KINDS.includes(kind);
}
