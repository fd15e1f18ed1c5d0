// Tells host names from other dotted words, and public ones from a customer's.

const words = (list: string): string[] => list.trim().split(/\s+/);

/** Registries, documentation, source hosts and API groups: the same for every customer. */
const PUBLIC_DOMAINS = words(`
  redhat.com redhat.io openshift.com openshift.io openshift.org okd.io coreos.com fedoraproject.org redhat.atlassian.net
  quay.io docker.io docker.com gcr.io ghcr.io mcr.microsoft.com public.ecr.aws nvcr.io
  k8s.io x-k8s.io kubernetes.io cncf.io etcd.io coredns.io cri-o.io ovn.org ovn-kubernetes.io metal3.io kubevirt.io
  open-cluster-management.io operatorframework.io cert-manager.io prometheus.io istio.io knative.dev tekton.dev
  argoproj.io velero.io rook.io ceph.com nmstate.io metallb.io cilium.io projectcalico.org helm.sh karpenter.sh
  github.com githubusercontent.com golang.org go.dev gopkg.in uber.org grpc.io opentelemetry.io kernel.org freedesktop.org
  aws.amazon.com csi.aws.com csi.azure.com csi.vsphere.vmware.com gke.io cloud.google.com accounts.google.com
  management.azure.com login.microsoftonline.com learn.microsoft.com graph.microsoft.com metadata.google.internal
`);

/** Under these the first labels are a customer's bucket, balancer or account, unless they name a service. */
export const CLOUD_DOMAINS = words(`
  amazonaws.com googleapis.com core.windows.net azurecr.io vault.azure.net cloudapp.azure.com cloudfront.net
  openshiftapps.com aroapp.io ec2.internal compute.internal
`);
const CLOUD_SERVICE =
  /^(?:(?:ec2|sts|s3|iam|kms|route53|tagging|elasticloadbalancing|api\.ecr)(?:\.[a-z]{2}(?:-[a-z]+)+-\d)?\.amazonaws|\w+\.googleapis)\.com$/;

const GENERIC_ENDINGS = new Set(
  words(`
    com net org edu gov mil int biz xyz dev cloud tech online site arpa bank global systems digital
    local localdomain internal intranet intra lan corp home private lab test example invalid
  `),
);
/** Two letters end a country's domain, unless they are a file's extension or a field's name. */
const NOT_COUNTRIES = new Set(
  words('go sh py md js ts rs rb so ko gz xz db pb cc id ip os ok ns ms mu up on to is fd tf ls'),
);
const FIELD_PATH = /^(?:spec|status|metadata|net\.(?:ipv[46]|core|netfilter))\./;
const FILE_ENDING =
  /\.(?:ya?ml|json|log|txt|go|py|c|cc|cpp|hpp|rs|java|js|sh|conf|crt|key|pem|sock|service|tar|gz|tgz|zip|xz|zst|bz2)$/;

/** Labels that OpenShift puts before every cluster's domain, and the clouds' regions and services. */
export const STANDARD_LABEL =
  /^(?:api|api-int|apps|hypershift|oauth|(?:console|oauth|canary|downloads)-openshift(?:-console|-ingress-canary)?|(?:us|eu|ap|ca|sa|me|af)(?:-[a-z]+){1,2}-\d|elb|s3|blob|dkr|ecr)$/;

export const isUnder = (name: string, domain: string): boolean => name === domain || name.endsWith(`.${domain}`);

export const isPublicDomain = (name: string): boolean => PUBLIC_DOMAINS.includes(name) || CLOUD_DOMAINS.includes(name);

/** Names this far below the vendor's own domains are those of its labs and test clusters. */
const VENDOR_LAB = /(?:\.[^.]+){2}\.(?:redhat\.com|openshift\.(?:com|org))$/;

export function isPublic(name: string): boolean {
  if (isPublicDomain(name) || CLOUD_SERVICE.test(name)) return true;
  return !VENDOR_LAB.test(name) && PUBLIC_DOMAINS.some((domain) => isUnder(name, domain));
}

/** A Service's name, which says no more than its namespace does. */
export const isInCluster = (name: string): boolean => /(?:^|\.)(?:svc|cluster\.local|hypershift\.local)$/.test(name);

/** The host name that a dotted word starts with, as "node.example.com" does in "node.example.com.yaml". */
export function hostNameIn(word: string, isAddressed: boolean): string | undefined {
  if (isAddressed && !FILE_ENDING.test(word) && /\.[a-z][a-z\d-]*$/i.test(word)) return word;
  if (FIELD_PATH.test(word)) return undefined;
  const labels = word.split('.');
  for (let index = labels.length - 1; index > 0; index--) {
    const [ending = ''] = /^[a-z]+(?=-|$)|^[A-Z]+$/.exec(labels[index] ?? '') ?? [];
    const isCountry = /^[a-z]{2}$/.test(ending) && !NOT_COUNTRIES.has(ending) && ending === labels[index];
    if (ending === 'svc' || isCountry || GENERIC_ENDINGS.has(ending.toLowerCase()))
      return [...labels.slice(0, index), ending].join('.');
  }
  return undefined;
}
