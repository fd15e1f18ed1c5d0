import type { Writer } from './model.ts';
import { kindOfResource } from './object/kinds.ts';

export type Content =
  /** `strict`: the collector writes only objects here, so anything else is damage. */
  | { is: 'objects'; kind?: string; namespace?: string; strict?: boolean }
  /** `podAndContainer` is "POD-CONTAINER", which only the Pods can split. */
  | { is: 'log'; writer: Writer; previous?: boolean; podAndContainer?: string }
  | { is: 'timestamp' }
  | { is: 'alerts' }
  | { is: 'etcd' }
  /** Named as a collector names its own log, which anyone else may call a file too. */
  | { is: 'gather-log' }
  | { is: 'skipped'; holds: string }
  | { is: 'unknown' };

export interface Location {
  content: Content;
  /** The folder in which the collector's layout starts. */
  root: string;
  /** The same for every copy of this file, wherever it was packed. */
  identity: string;
}

type Groups = Partial<Record<string, string>>;
type Rule = [pattern: RegExp, describe: (groups: Groups) => Content];

// People pack dumps under any number of folders, so only the end of a path counts. `%` stands for one name.
const rule = (pattern: string, describe: Rule[1]): Rule => [
  new RegExp(`/(?:${pattern.replaceAll('%', '[^/]+')})$`),
  describe,
];
const skip = (pattern: string, holds: string): Rule => rule(pattern, () => ({ is: 'skipped', holds }));
const log = (pattern: string): Rule =>
  rule(pattern, ({ namespace, pod, container, node, unit, previous, podAndContainer }) => ({
    is: 'log',
    writer: { namespace, pod, container, node, unit },
    previous: previous !== undefined,
    podAndContainer,
  }));
const objects = (pattern: string, strict = false): Rule =>
  rule(pattern, ({ resource = '', namespace }) => ({
    is: 'objects',
    kind: kindOfResource(resource),
    namespace,
    strict,
  }));

const POD = '(?<namespace>%)/pods/(?<pod>%)';
const GZ = String.raw`(?:\.gz)?`;
const YAML = String.raw`\.(?:ya?ml|json)${GZ}`;
export const NO_STATE = 'no state or logs';

// The first rule that fits decides.
const RULES: Rule[] = [
  skip(String.raw`\.%\.sw[a-p]|%~|#%#|\.DS_Store|\.git/.*`, 'copies kept by editors and Git'),

  // oc adm inspect, must-gather and hypershift dump
  skip(String.raw`namespaces/%/(?:core/pods/logs/%-audit-logs(?:-previous)?\.log|pods/%/audit-logs/.*)`, 'audit logs'),
  log(String.raw`namespaces/${POD}/(?<container>%)/%/logs/(?:current|(?<previous>previous))(?:\.insecure)?\.log${GZ}`),
  log(String.raw`namespaces/${POD}/(?<container>%)/%/logs/rotated/%`),
  log(String.raw`namespaces/(?<namespace>%)/core/pods/logs/(?<podAndContainer>%?)(?<previous>-previous)?\.log${GZ}`),
  rule(String.raw`namespaces/${POD}/%\.yaml${GZ}`, ({ namespace }) => ({
    is: 'objects',
    kind: 'Pod',
    namespace,
    strict: true,
  })),
  objects(
    String.raw`namespaces/(?<namespace>%)/(?:core|apps|batch|policy|autoscaling|%\.%)/(?<resource>[^/.]+)(?:/%)?${YAML}`,
    true,
  ),
  objects(String.raw`cluster-scoped-resources/%/(?<resource>[^/.]+)(?:/%)?${YAML}`, true),
  objects(String.raw`namespaces/%/%\.yaml`),
  rule('timestamp', () => ({ is: 'timestamp' })),
  objects(String.raw`pod_network_connectivity_check/(?<resource>[^/.]+)${YAML}`),
  log(String.raw`worker\.nodes\.log|machine-journals/%`),
  log(String.raw`host_service_logs/%/(?<unit>%)_service\.log${GZ}`),
  log(String.raw`nodes/(?<node>%)/(?:%_logs_(?<unit>kubelet)|journal|dmesg)${GZ}`),
  log(String.raw`(?:machine-console-logs|serial)/(?<node>%)\.log${GZ}`),
  log(String.raw`static-pods/(?<container>%)/(?<node>%)-(?<previous>termination|startup)[^/]*`),
  rule(String.raw`monitoring/(?:prometheus/)?(?:rules|alerts)\.json|config/alerts\.json`, () => ({ is: 'alerts' })),
  rule(String.raw`etcd_info/(?:endpoint_health|endpoint_status|alarm_list)\.json`, () => ({ is: 'etcd' })),
  skip('audit_logs/.*|nodes/%/audit(?:\\.gz)?', 'audit logs'),
  skip(String.raw`\.git/.*`, NO_STATE),
  skip('insights-data/.*', 'earlier Insights archives'),
  skip('machine_config_ondisk/.*|rendered-assets/.*', 'key material'),
  rule(String.raw`(?:must-)?gather\.logs?|gather-mce\.log|dump\.log`, () => ({ is: 'gather-log' })),
  skip(String.raw`event-filter\.html|aggregated-discovery-apis?\.yaml`, NO_STATE),
  skip(String.raw`(?:etcd_info|network_logs|ingress_controllers|oc_cmds)/.*`, NO_STATE),
  skip(
    String.raw`monitoring/(?:prometheus|alertmanager)/.*|monitoring/%\.stderr|metrics/prometheus%|watermark\.txt`,
    NO_STATE,
  ),
  skip(
    String.raw`nodes/%/(?:heap|lscpu|lspci|proc_cmdline|sysinfo\.%|ethtool_%|(?:%_affinities|podresources|pods_info)\.json)|nodes/debug`,
    NO_STATE,
  ),

  // Installer log bundle
  log(String.raw`(?:(?<node>bootstrap)|control-plane/%)/journals/(?:journal|(?<unit>%))\.log${GZ}`),
  log(String.raw`(?:(?<node>bootstrap)|control-plane/%)/(?:containers|pods)/(?<container>%)-[0-9a-f]{12,}\.log`),
  skip(
    String.raw`(?:bootstrap|control-plane/%)/(?:(?:containers|pods)/%\.inspect|(?:services|network|rpm-ostree)/.*)`,
    NO_STATE,
  ),

  // Prow gather-extra
  log(String.raw`pods/(?<namespace>[^/_]+)_(?<pod>[^/_]+)_(?<container>[^/_]+)(?<previous>_previous)?\.log${GZ}`),

  // A node's /var/log, as sosreport and `kind export logs` copy it
  log(String.raw`(?:var/log/)?pods/(?<namespace>[^/_]+)_(?<pod>[^/_]+)_%/(?<container>%)/\d+\.log[^/]*`),
  log(String.raw`containers/(?<pod>[^/_]+)_(?<namespace>[^/_]+)_(?<container>[^/_]+)-[0-9a-f]{64}\.log`),

  // sosreport
  log(
    String.raw`sos_commands/(?:%/journalctl_%|kernel/dmesg|crio/containers/logs/%)|sos_strings/%/%\.tailed|var/log/messages`,
  ),
  rule(
    'sos_commands/%/(?:%/)*(?:kubectl|oc)_(?:%_)?(?:get|describe)_(?:%_)?(?:pods?|nodes?|events|deployments|services|pvc?|clusteroperators|clusterversion)(?:[_.]%)?',
    () => ({ is: 'unknown' }),
  ),
  skip(
    String.raw`sos_(?:commands|logs|reports|strings)/.*|sosreport-%/(?:etc|proc|sys|usr|var|run|boot|lib|dev|root)/.*`,
    NO_STATE,
  ),

  // Insights
  log(
    String.raw`config/pod/(?<namespace>%)/logs/(?<pod>%)/(?:(?<container>%)_(?:current|(?<previous>previous))|errors)\.log`,
  ),
  log(
    String.raw`(?:conditional/)?namespaces/${POD}/(?:containers/)?(?<container>%)/(?:logs/%|current|(?<previous>previous))\.log`,
  ),
  log(String.raw`config/node/logs/(?<node>%)\.log`),
  objects(String.raw`config/(?<resource>[^/.]+)(?:/%){0,2}\.json`),

  // troubleshoot.sh
  log(String.raw`cluster-resources/pods/logs/(?<namespace>%)/(?<pod>%)/(?<container>%?)(?<previous>-previous)?\.log`),
  skip(
    String.raw`cluster-resources/(?:%/)*%-errors\.json|support-bundle[^/]*/(?:analysis\.json|version\.yaml)`,
    NO_STATE,
  ),
  objects(String.raw`cluster-resources/(?<resource>[^/.]+)(?:/%){0,2}${YAML}`),
  objects(String.raw`(?<resource>events)/(?<namespace>%)\.json`),

  // kubectl cluster-info dump
  log(String.raw`(?<namespace>[a-z0-9-]+)/(?<pod>[a-z0-9.]+-[a-z0-9.-]+)/logs\.txt`),
];

let last: { path: string; location: Location } | undefined;

/** Tells from a file's path what it holds and who wrote it. Each entry is asked about several times in a row. */
export function locate(path: string): Location {
  if (last?.path !== path) last = { path, location: byRules(path) };
  return last.location;
}

function byRules(path: string): Location {
  const rooted = `/${path}`;
  for (const [pattern, describe] of RULES) {
    const found = pattern.exec(rooted);
    if (!found) continue;
    const identity = found[0].slice(1).replace(/(?:\.insecure)?(\.log)?(?:\.gz)?$/, '$1');
    return { content: describe(found.groups ?? {}), root: path.slice(0, found.index), identity };
  }
  const name = path.slice(path.lastIndexOf('/') + 1);
  return { content: { is: 'unknown' }, root: path.slice(0, -name.length), identity: name };
}
