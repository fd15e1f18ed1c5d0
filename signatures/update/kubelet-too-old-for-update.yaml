format: 1
id: kubelet-too-old-for-update
title: Some kubelets are too far behind the API server for another update
severity: warning
role: note
mode: configuration
explanation: >-
  Nodes were left on an older version, usually by a paused or stuck machine config pool, or because RHEL workers were
  not updated.
remedy: |
  Find them: `oc get nodes` and `oc get machineconfigpools`
  Unpause or repair their pool, and let it finish before the next update.
match:
  error:
    oneOf:
      - will not be supported in the next OpenShift version upgrade
      - too far behind the target API server version
      - will not be supported in the next OpenShift minor version upgrade
    excludes:
      - failed because of
    condition: {}
source: openshift/cluster-kube-apiserver-operator pkg/operator/kubeletversionskewcontroller/kubelet_version_skew_controller.go
keywords: [KubeletMinorVersionUpgradeable, version skew, EUS]
examples:
  - name: a pool stayed paused
    expect: match
    paste: |
      KubeletMinorVersionUpgradeable: Kubelet versions on 6 nodes will not be supported in the next OpenShift version upgrade.
  - name: all are level
    expect: no-match
    paste: |
      KubeletMinorVersionUpgradeable: Kubelet and API server minor versions are synced.
  - name: the wording up to 4.20
    expect: match
    objects:
      - kind: ClusterOperator
        metadata:
          name: kube-apiserver
        status:
          conditions:
            - type: Upgradeable
              status: 'False'
              message: 'KubeletMinorVersionUpgradeable: Kubelet minor versions on 3 nodes will not be supported in the next OpenShift minor version upgrade.'
