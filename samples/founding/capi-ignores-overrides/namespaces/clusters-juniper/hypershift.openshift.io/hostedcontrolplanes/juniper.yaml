---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  annotations:
    hypershift.openshift.io/cluster: clusters/juniper
  creationTimestamp: "2026-01-14T07:00:24Z"
  name: juniper
  namespace: clusters-juniper
  uid: d9758d4e-ec62-4e90-a4aa-cb4d7853f245
spec:
  infraID: juniper
  platform:
    type: AWS
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.21.0-rc.1-x86_64
status:
  conditions:
  - lastTransitionTime: "2026-01-14T07:04:12Z"
    message: The hosted control plane is available
    reason: AsExpected
    status: "True"
    type: Available
  - lastTransitionTime: "2026-01-14T07:04:12Z"
    message: The hosted cluster is not degraded
    reason: AsExpected
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-01-14T07:04:12Z"
    message: ""
    reason: QuorumAvailable
    status: "True"
    type: EtcdAvailable
  - lastTransitionTime: "2026-01-14T07:04:12Z"
    message: Kube APIServer deployment is available
    reason: AsExpected
    status: "True"
    type: KubeAPIServerAvailable
  - lastTransitionTime: "2026-01-14T07:04:12Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-01-14T07:04:12Z"
    message: External DNS is not configured
    reason: StatusUnknown
    status: Unknown
    type: ExternalDNSReachable
  - lastTransitionTime: "2026-01-14T07:28:12Z"
    message: Done applying 4.21.0-rc.1
    reason: FromClusterVersion
    status: "True"
    type: ClusterVersionAvailable
  - lastTransitionTime: "2026-01-14T07:28:12Z"
    message: Cluster version is 4.21.0-rc.1
    reason: FromClusterVersion
    status: "False"
    type: ClusterVersionProgressing
  ready: true
  versionStatus:
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.21.0-rc.1-x86_64
      version: 4.21.0-rc.1
    history:
    - completionTime: "2026-01-14T07:28:12Z"
      image: quay.io/openshift-release-dev/ocp-release:4.21.0-rc.1-x86_64
      startedTime: "2026-01-14T07:03:12Z"
      state: Completed
      verified: false
      version: 4.21.0-rc.1
