# What `analyze get` calls each resource, and its columns. docs/query.md describes the format.
pods:
  kind: Pod
  version: v1
  short: [po]
  all: true
  columns:
    READY: '{. | podReady}'
    STATUS: '{. | podStatus}'
    RESTARTS: '{. | podRestarts}'
    AGE: &age '{.metadata.creationTimestamp | age | or <unknown>}'
  wide:
    IP: '{.status.podIP | or <none>}'
    NODE: '{.spec.nodeName | or <none>}'
    NOMINATED NODE: '{.status.nominatedNodeName | or <none>}'
    READINESS GATES: '{. | readinessGates | or <none>}'
replicationcontrollers:
  kind: ReplicationController
  version: v1
  short: [rc]
  all: true
  columns: &replicas
    DESIRED: '{.spec.replicas}'
    CURRENT: '{.status.replicas | or 0}'
    READY: '{.status.readyReplicas | or 0}'
    AGE: *age
  wide:
    CONTAINERS: &containers '{.spec.template.spec.containers[*].name}'
    IMAGES: &images '{.spec.template.spec.containers[*].image}'
    SELECTOR: '{.spec.selector | pairs | or <none>}'
services:
  kind: Service
  version: v1
  short: [svc]
  all: true
  columns:
    TYPE: '{.spec.type}'
    CLUSTER-IP: '{.spec.clusterIP | or <none>}'
    EXTERNAL-IP: '{. | externalAddresses | or <none>}'
    PORT(S): '{.spec.ports[*] | servicePort | or <none>}'
    AGE: *age
  wide:
    SELECTOR: '{.spec.selector | pairs | or <none>}'
daemonsets.apps:
  kind: DaemonSet
  version: v1
  short: [ds]
  all: true
  columns:
    DESIRED: '{.status.desiredNumberScheduled | or 0}'
    CURRENT: '{.status.currentNumberScheduled | or 0}'
    READY: '{.status.numberReady | or 0}'
    UP-TO-DATE: '{.status.updatedNumberScheduled | or 0}'
    AVAILABLE: '{.status.numberAvailable | or 0}'
    NODE SELECTOR: '{.spec.template.spec.nodeSelector | pairs | or <none>}'
    AGE: *age
  wide: &template
    CONTAINERS: *containers
    IMAGES: *images
    SELECTOR: '{.spec.selector | selector | or <none>}'
deployments.apps:
  kind: Deployment
  version: v1
  short: [deploy]
  all: true
  columns:
    READY: &ready '{.status.readyReplicas | or 0}/{.spec.replicas | or 1}'
    UP-TO-DATE: '{.status.updatedReplicas | or 0}'
    AVAILABLE: '{.status.availableReplicas | or 0}'
    AGE: *age
  wide: *template
replicasets.apps:
  kind: ReplicaSet
  version: v1
  short: [rs]
  all: true
  columns: *replicas
  wide: *template
statefulsets.apps:
  kind: StatefulSet
  version: v1
  short: [sts]
  all: true
  columns: { READY: *ready, AGE: *age }
  wide: { CONTAINERS: *containers, IMAGES: *images }
horizontalpodautoscalers.autoscaling:
  kind: HorizontalPodAutoscaler
  version: v2
  short: [hpa]
  all: true
  columns:
    REFERENCE: '{.spec.scaleTargetRef.kind}/{.spec.scaleTargetRef.name}'
    TARGETS: '{. | scalingTargets | or <none>}'
    MINPODS: '{.spec.minReplicas | or <unset>}'
    MAXPODS: '{.spec.maxReplicas}'
    REPLICAS: '{.status.currentReplicas | or 0}'
    AGE: *age
cronjobs.batch:
  kind: CronJob
  version: v1
  short: [cj]
  all: true
  columns:
    SCHEDULE: '{.spec.schedule}'
    TIMEZONE: '{.spec.timeZone | or <none>}'
    SUSPEND: '{.spec.suspend | capitalized | or <unset>}'
    ACTIVE: '{.status.active[*] | count}'
    LAST SCHEDULE: '{.status.lastScheduleTime | age | or <none>}'
    AGE: *age
  wide:
    CONTAINERS: '{.spec.jobTemplate.spec.template.spec.containers[*].name}'
    IMAGES: '{.spec.jobTemplate.spec.template.spec.containers[*].image}'
    SELECTOR: '{.spec.jobTemplate.spec.selector | selector | or <none>}'
jobs.batch:
  kind: Job
  version: v1
  all: true
  columns:
    STATUS: '{. | jobStatus}'
    COMPLETIONS: '{.status.succeeded | or 0}/{.spec.completions | or 1}'
    DURATION: '{.status | runTime}'
    AGE: *age
  wide: *template
nodes:
  kind: Node
  version: v1
  short: ['no']
  columns:
    STATUS: '{. | nodeStatus}'
    ROLES: '{.metadata.labels | nodeRoles | or <none>}'
    AGE: *age
    VERSION: '{.status.nodeInfo.kubeletVersion}'
  wide:
    INTERNAL-IP: '{.status.addresses[?(@.type=="InternalIP")].address | first | or <none>}'
    EXTERNAL-IP: '{.status.addresses[?(@.type=="ExternalIP")].address | first | or <none>}'
    OS-IMAGE: '{.status.nodeInfo.osImage | or <unknown>}'
    KERNEL-VERSION: '{.status.nodeInfo.kernelVersion | or <unknown>}'
    CONTAINER-RUNTIME: '{.status.nodeInfo.containerRuntimeVersion | or <unknown>}'
namespaces:
  kind: Namespace
  version: v1
  short: [ns, project, projects]
  columns: { STATUS: '{.status.phase}', AGE: *age }
events:
  kind: Event
  version: v1
  short: [ev]
  nameless: true
  columns:
    LAST SEEN: '{. | lastSeen | age | or <unknown>}'
    TYPE: '{.type}'
    REASON: '{.reason}'
    OBJECT: '{. | eventSubject | lowered}'
    MESSAGE: '{. | eventMessage}'
  wide:
    SUBOBJECT: '{.involvedObject.fieldPath}'
    SOURCE: '{. | eventSource}'
    FIRST SEEN: '{. | firstSeen | age | or <unknown>}'
    COUNT: '{. | eventCount}'
    NAME: '{.metadata.name}'
  order: [LAST SEEN, TYPE, REASON, OBJECT, SUBOBJECT, SOURCE, MESSAGE]
configmaps:
  kind: ConfigMap
  version: v1
  short: [cm]
  columns: { DATA: "{['data','binaryData'].* | count}", AGE: *age }
secrets:
  kind: Secret
  version: v1
  columns: { TYPE: '{.type}', DATA: '{.data.* | count}', AGE: *age }
serviceaccounts:
  kind: ServiceAccount
  version: v1
  short: [sa]
  columns: { SECRETS: '{.secrets[*] | count}', AGE: *age }
endpoints:
  kind: Endpoints
  version: v1
  short: [ep]
  columns: { ENDPOINTS: '{.subsets[*] | endpoints | few | or <none>}', AGE: *age }
endpointslices.discovery.k8s.io:
  kind: EndpointSlice
  columns:
    ADDRESSTYPE: '{.addressType}'
    PORTS: '{.ports[*].port | few | or <unset>}'
    ENDPOINTS: '{.endpoints[*].addresses[*] | few | or <unset>}'
    AGE: *age
ingresses.networking.k8s.io:
  kind: Ingress
  short: [ing]
  columns:
    CLASS: '{.spec.ingressClassName | or <none>}'
    HOSTS: '{.spec.rules[*].host | few | or *}'
    ADDRESS: "{.status.loadBalancer.ingress[*]['ip','hostname']}"
    PORTS: '80{.spec.tls[0] | then , 443}'
    AGE: *age
networkpolicies.networking.k8s.io:
  kind: NetworkPolicy
  short: [netpol]
  columns: { POD-SELECTOR: '{.spec.podSelector | selector | or <none>}', AGE: *age }
persistentvolumeclaims:
  kind: PersistentVolumeClaim
  version: v1
  short: [pvc]
  columns:
    STATUS: &phase '{. | phase}'
    VOLUME: '{.spec.volumeName}'
    CAPACITY: '{.status.capacity.storage}'
    ACCESS MODES: '{.status.accessModes | accessModes}'
    STORAGECLASS: &class '{.metadata.annotations.volume\.beta\.kubernetes\.io/storage-class | or .spec.storageClassName}'
    VOLUMEATTRIBUTESCLASS: &attributes '{.spec.volumeAttributesClassName | or <unset>}'
    AGE: *age
  wide: &mode { VOLUMEMODE: '{.spec.volumeMode | or <unset>}' }
persistentvolumes:
  kind: PersistentVolume
  version: v1
  short: [pv]
  columns:
    CAPACITY: '{.spec.capacity.storage}'
    ACCESS MODES: '{.spec.accessModes | accessModes}'
    RECLAIM POLICY: '{.spec.persistentVolumeReclaimPolicy}'
    STATUS: *phase
    CLAIM: '{.spec.claimRef | reference}'
    STORAGECLASS: *class
    VOLUMEATTRIBUTESCLASS: *attributes
    REASON: '{.status.reason}'
    AGE: *age
  wide: *mode
storageclasses.storage.k8s.io:
  kind: StorageClass
  short: [sc]
  nameless: true
  columns:
    NAME: '{.metadata.name}{.metadata.annotations.storageclass\.kubernetes\.io/is-default-class | then  (default)}'
    PROVISIONER: '{.provisioner}'
    RECLAIMPOLICY: '{.reclaimPolicy | or Delete}'
    VOLUMEBINDINGMODE: '{.volumeBindingMode | or Immediate}'
    ALLOWVOLUMEEXPANSION: '{.allowVolumeExpansion | or false}'
    AGE: *age
volumeattachments.storage.k8s.io:
  kind: VolumeAttachment
  version: v1
  columns:
    ATTACHER: '{.spec.attacher}'
    PV: '{.spec.source.persistentVolumeName}'
    NODE: '{.spec.nodeName}'
    ATTACHED: '{.status.attached | or false}'
    AGE: *age
csinodes.storage.k8s.io:
  kind: CSINode
  columns: { DRIVERS: '{.spec.drivers[*] | count}', AGE: *age }
csidrivers.storage.k8s.io:
  kind: CSIDriver
  columns:
    ATTACHREQUIRED: '{.spec.attachRequired | or true}'
    PODINFOONMOUNT: '{.spec.podInfoOnMount | or false}'
    STORAGECAPACITY: '{.spec.storageCapacity | or false}'
    TOKENREQUESTS: '{.spec.tokenRequests[*].audience | or <unset>}'
    REQUIRESREPUBLISH: '{.spec.requiresRepublish | or false}'
    MODES: '{.spec.volumeLifecycleModes[*] | or <none>}'
    AGE: *age
poddisruptionbudgets.policy:
  kind: PodDisruptionBudget
  version: v1
  short: [pdb]
  columns:
    MIN AVAILABLE: '{.spec.minAvailable | or N/A}'
    MAX UNAVAILABLE: '{.spec.maxUnavailable | or N/A}'
    ALLOWED DISRUPTIONS: '{.status.disruptionsAllowed | or 0}'
    AGE: *age
resourcequotas:
  kind: ResourceQuota
  short: [quota]
  columns: { REQUEST: '{.status | quotaOfRequests}', LIMIT: '{.status | quotaOfLimits}', AGE: *age }
limitranges:
  kind: LimitRange
  short: [limits]
  columns: &created { CREATED AT: '{.metadata.creationTimestamp}' }
certificatesigningrequests.certificates.k8s.io:
  kind: CertificateSigningRequest
  version: v1
  short: [csr]
  columns:
    AGE: *age
    SIGNERNAME: '{.spec.signerName | or <none>}'
    REQUESTOR: '{.spec.username}'
    REQUESTEDDURATION: '{.spec.expirationSeconds | seconds | or <none>}'
    CONDITION: '{.status | signingState}'
apiservices.apiregistration.k8s.io:
  kind: APIService
  version: v1
  columns:
    SERVICE: '{.spec.service | reference | or Local}'
    AVAILABLE: '{.status.conditions[?(@.type=="Available")] | statusAndReason | or Unknown}'
    AGE: *age
customresourcedefinitions.apiextensions.k8s.io:
  kind: CustomResourceDefinition
  short: [crd, crds]
  columns: *created
mutatingwebhookconfigurations.admissionregistration.k8s.io:
  kind: MutatingWebhookConfiguration
  columns: &webhooks { WEBHOOKS: '{.webhooks[*] | count}', AGE: *age }
validatingwebhookconfigurations.admissionregistration.k8s.io:
  kind: ValidatingWebhookConfiguration
  columns: *webhooks
leases.coordination.k8s.io:
  kind: Lease
  columns: { HOLDER: '{.spec.holderIdentity}', AGE: *age }
roles.rbac.authorization.k8s.io: { kind: Role, columns: *created }
clusterroles.rbac.authorization.k8s.io: { kind: ClusterRole, columns: *created }
rolebindings.rbac.authorization.k8s.io:
  kind: RoleBinding
  columns: &binding { ROLE: '{.roleRef.kind}/{.roleRef.name}', AGE: *age }
  wide: &subjects
    USERS: '{.subjects[?(@.kind=="User")].name | spaced}'
    GROUPS: '{.subjects[?(@.kind=="Group")].name | spaced}'
    SERVICEACCOUNTS: '{.subjects[?(@.kind=="ServiceAccount")] | reference | spaced}'
clusterrolebindings.rbac.authorization.k8s.io: { kind: ClusterRoleBinding, columns: *binding, wide: *subjects }
