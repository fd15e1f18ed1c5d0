# With `custom`, the columns stand in for the CRD's where the dump lacks it, as a hosted cluster's dump does.
clusteroperators.config.openshift.io:
  kind: ClusterOperator
  version: v1
  short: [co]
  columns:
    VERSION: '{.status.versions[?(@.name=="operator")].version}'
    AVAILABLE: &available '{.status.conditions[?(@.type=="Available")].status}'
    PROGRESSING: &progressing '{.status.conditions[?(@.type=="Progressing")].status}'
    DEGRADED: &degraded '{.status.conditions[?(@.type=="Degraded")].status}'
    SINCE: '{.status.conditions[?(@.type=="Available")].lastTransitionTime | age}'
    MESSAGE: '{.status.conditions | operatorMessage}'
clusterversions.config.openshift.io:
  kind: ClusterVersion
  version: v1
  custom: true
  columns:
    VERSION: '{.status.history[?(@.state=="Completed")].version | first}'
    AVAILABLE: *available
    PROGRESSING: *progressing
    SINCE: '{.status.conditions[?(@.type=="Progressing")].lastTransitionTime | age}'
    STATUS: '{.status.conditions[?(@.type=="Progressing")].message}'
ingresses.config.openshift.io: { kind: Ingress, custom: true }
imagedigestmirrorsets.config.openshift.io: { kind: ImageDigestMirrorSet, version: v1, short: [idms], custom: true }
imagetagmirrorsets.config.openshift.io: { kind: ImageTagMirrorSet, short: [itms], custom: true }
imagecontentsourcepolicies.operator.openshift.io: { kind: ImageContentSourcePolicy, short: [icsp], custom: true }
ingresscontrollers.operator.openshift.io: { kind: IngressController, version: v1, custom: true }
apirequestcounts.apiserver.openshift.io: { kind: APIRequestCount, custom: true }
securitycontextconstraints.security.openshift.io: { kind: SecurityContextConstraints, short: [scc], custom: true }
podnetworkconnectivitychecks.controlplane.operator.openshift.io: { kind: PodNetworkConnectivityCheck, custom: true }
credentialsrequests.cloudcredential.openshift.io: { kind: CredentialsRequest, custom: true }
servicemonitors.monitoring.coreos.com: { kind: ServiceMonitor, short: [smon], custom: true }
prometheusrules.monitoring.coreos.com: { kind: PrometheusRule, short: [promrule], custom: true }
routes.route.openshift.io:
  kind: Route
  all: true
  columns:
    HOST/PORT: '{. | routeHost}'
    PATH: '{.spec.path}'
    SERVICES: '{.spec.to.name}{.spec.alternateBackends[0] | then ,}{.spec.alternateBackends[*].name}'
    PORT: '{.spec.port.targetPort | or <all>}'
    TERMINATION: '{.spec.tls.termination}{.spec.tls.insecureEdgeTerminationPolicy | then /}{.spec.tls.insecureEdgeTerminationPolicy}'
    WILDCARD: '{.spec.wildcardPolicy}'
deploymentconfigs.apps.openshift.io:
  kind: DeploymentConfig
  version: v1
  short: [dc]
  all: true
  columns:
    REVISION: '{.status.latestVersion | or 0}'
    DESIRED: '{.spec.replicas | or 0}'
    CURRENT: '{.status.updatedReplicas | or 0}'
    TRIGGERED BY: '{.spec.triggers[*].type}'
buildconfigs.build.openshift.io:
  kind: BuildConfig
  short: [bc]
  all: true
  columns: { TYPE: '{.spec.strategy.type}', FROM: '{.spec.source.type}', LATEST: '{.status.lastVersion | or 0}' }
builds.build.openshift.io:
  kind: Build
  all: true
  columns:
    TYPE: '{.spec.strategy.type}'
    FROM: '{.spec.source.type}'
    STATUS: '{.status.phase}'
    STARTED: '{.status.startTimestamp | age}'
imagestreams.image.openshift.io:
  kind: ImageStream
  short: [is]
  all: true
  columns:
    IMAGE REPOSITORY: '{.status.publicDockerImageRepository | or .status.dockerImageRepository}'
    TAGS: '{.status.tags[*].tag | few}'
templates.template.openshift.io: { kind: Template }
oauthclients.oauth.openshift.io: { kind: OAuthClient }
controllerconfigs.machineconfiguration.openshift.io: { kind: ControllerConfig, version: v1 }
machineconfigs.machineconfiguration.openshift.io:
  kind: MachineConfig
  version: v1
  short: [mc]
  columns:
    GENERATEDBYCONTROLLER: '{.metadata.annotations.machineconfiguration\.openshift\.io/generated-by-controller-version}'
    AGE: &age '{.metadata.creationTimestamp | age}'
machineconfigpools.machineconfiguration.openshift.io:
  kind: MachineConfigPool
  version: v1
  short: [mcp]
  custom: true
  columns:
    CONFIG: '{.status.configuration.name}'
    UPDATED: '{.status.conditions[?(@.type=="Updated")].status}'
    UPDATING: '{.status.conditions[?(@.type=="Updating")].status}'
    DEGRADED: *degraded
    MACHINECOUNT: '{.status.machineCount}'
    READYMACHINECOUNT: '{.status.readyMachineCount}'
    UPDATEDMACHINECOUNT: '{.status.updatedMachineCount}'
    DEGRADEDMACHINECOUNT: '{.status.degradedMachineCount}'
    AGE: *age
machines.machine.openshift.io:
  kind: Machine
  version: v1beta1
  custom: true
  columns:
    PHASE: &phase '{.status.phase}'
    TYPE: '{.metadata.labels.machine\.openshift\.io/instance-type}'
    REGION: '{.metadata.labels.machine\.openshift\.io/region}'
    ZONE: '{.metadata.labels.machine\.openshift\.io/zone}'
    AGE: *age
  wide:
    NODE: '{.status.nodeRef.name}'
    PROVIDERID: '{.spec.providerID}'
    STATE: '{.metadata.annotations.machine\.openshift\.io/instance-state}'
machinesets.machine.openshift.io:
  kind: MachineSet
  version: v1beta1
  custom: true
  columns:
    DESIRED: '{.spec.replicas}'
    CURRENT: '{.status.replicas}'
    READY: '{.status.readyReplicas}'
    AVAILABLE: '{.status.availableReplicas}'
    AGE: *age
machinehealthchecks.machine.openshift.io: { kind: MachineHealthCheck, short: [mhc, mhcs], custom: true }
baremetalhosts.metal3.io:
  kind: BareMetalHost
  version: v1alpha1
  short: [bmh, bmhost]
  custom: true
  columns:
    STATE: '{.status.provisioning.state}'
    CONSUMER: '{.spec.consumerRef.name}'
    ONLINE: '{.spec.online}'
    ERROR: '{.status.errorType}'
    AGE: *age
clusterserviceversions.operators.coreos.com:
  kind: ClusterServiceVersion
  version: v1alpha1
  short: [csv, csvs]
  custom: true
  columns: { DISPLAY: '{.spec.displayName}', VERSION: '{.spec.version}', REPLACES: '{.spec.replaces}', PHASE: *phase }
subscriptions.operators.coreos.com:
  kind: Subscription
  version: v1alpha1
  short: [sub, subs]
  custom: true
  columns: { PACKAGE: '{.spec.name}', SOURCE: '{.spec.source}', CHANNEL: '{.spec.channel}' }
installplans.operators.coreos.com:
  kind: InstallPlan
  version: v1alpha1
  short: [ip]
  custom: true
  columns: { CSV: '{.spec.clusterServiceVersionNames[0]}', APPROVAL: '{.spec.approval}', APPROVED: '{.spec.approved}' }
catalogsources.operators.coreos.com:
  kind: CatalogSource
  version: v1alpha1
  short: [catsrc]
  custom: true
  columns: { DISPLAY: '{.spec.displayName}', TYPE: '{.spec.sourceType}', PUBLISHER: '{.spec.publisher}', AGE: *age }
operatorgroups.operators.coreos.com: { kind: OperatorGroup, short: [og], custom: true }

hostedclusters.hypershift.openshift.io:
  kind: HostedCluster
  version: v1beta1
  short: [hc, hcs]
  custom: true
  columns:
    VERSION: '{.status.version.history[?(@.state=="Completed")].version | first}'
    KUBECONFIG: '{.status.kubeconfig.name}'
    PROGRESS: '{.status.version.history[?(@.state!="")].state | first}'
    AVAILABLE: *available
    PROGRESSING: *progressing
    MESSAGE: &why '{.status.conditions[?(@.type=="Available")].message}'
hostedcontrolplanes.hypershift.openshift.io: { kind: HostedControlPlane, version: v1beta1, short: [hcp, hcps], custom: true }
nodepools.hypershift.openshift.io:
  kind: NodePool
  version: v1beta1
  short: [np, nps]
  custom: true
  columns:
    CLUSTER: &cluster '{.spec.clusterName}'
    DESIRED NODES: '{.spec.replicas}'
    CURRENT NODES: '{.status.replicas}'
    AUTOSCALING: '{.status.conditions[?(@.type=="AutoscalingEnabled")].status}'
    AUTOREPAIR: '{.status.conditions[?(@.type=="AutorepairEnabled")].status}'
    VERSION: '{.status.version}'
    UPDATINGVERSION: '{.status.conditions[?(@.type=="UpdatingVersion")].status}'
    UPDATINGCONFIG: '{.status.conditions[?(@.type=="UpdatingConfig")].status}'
    MESSAGE: '{.status.conditions[?(@.type=="Ready")].message}'
nodepools.karpenter.sh: { kind: NodePool, custom: true }
controlplanecomponents.hypershift.openshift.io:
  kind: ControlPlaneComponent
  short: [cpc, cpcs]
  custom: true
  columns:
    VERSION: '{.status.version}'
    AVAILABLE: *available
    ROLLOUTCOMPLETE: '{.status.conditions[?(@.type=="RolloutComplete")].status}'
    MESSAGE: *why
machines.cluster.x-k8s.io:
  kind: Machine
  custom: true
  columns:
    CLUSTER: *cluster
    NODENAME: '{.status.nodeRef.name}'
    PROVIDERID: '{.spec.providerID}'
    PHASE: *phase
    AGE: *age
    VERSION: '{.spec.version}'
machinesets.cluster.x-k8s.io:
  kind: MachineSet
  short: [ms]
  custom: true
  columns:
    CLUSTER: *cluster
    REPLICAS: '{.status.replicas}'
    READY: '{.status.readyReplicas}'
    AVAILABLE: '{.status.availableReplicas}'
    AGE: *age
machinedeployments.cluster.x-k8s.io:
  kind: MachineDeployment
  short: [md]
  custom: true
  columns:
    CLUSTER: *cluster
    REPLICAS: '{.status.replicas}'
    READY: '{.status.readyReplicas}'
    UPDATED: '{.status.updatedReplicas}'
    UNAVAILABLE: '{.status.unavailableReplicas}'
    PHASE: *phase
    AGE: *age
virtualmachines.kubevirt.io:
  kind: VirtualMachine
  version: v1
  short: [vm, vms]
  custom: true
  columns: { AGE: *age, STATUS: '{.status.printableStatus}', READY: &ready '{.status.conditions[?(@.type=="Ready")].status}' }
virtualmachineinstances.kubevirt.io:
  kind: VirtualMachineInstance
  version: v1
  short: [vmi, vmis]
  custom: true
  columns:
    AGE: *age
    PHASE: *phase
    IP: '{.status.interfaces[0].ipAddress}'
    NODENAME: '{.status.nodeName}'
    READY: *ready
