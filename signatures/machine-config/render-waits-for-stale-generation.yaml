format: 1
id: render-waits-for-stale-generation
title: A pool is not rendered, because {{ error.resource }} {{ error.config }} reports an old generation
severity: error
explanation: >-
  Rendering waits until every KubeletConfig and ContainerRuntimeConfig of the pool has observed its latest generation.
  Affected releases do not always record that generation, so the wait never ends.
remedy: |
  Compare the generations: `oc get kubeletconfigs.machineconfiguration.openshift.io,containerruntimeconfigs.machineconfiguration.openshift.io -o custom-columns=NAME:.metadata.name,WANT:.metadata.generation,SEEN:.status.observedGeneration`
  If the object has a Failure condition, correct its spec. Otherwise update to a release that has the fix.
match:
  error:
    contains: [' is being reported for ', expecting it for]
    regex: status for (?<resource>KubeletConfig|ContainerRuntimeConfig) (?<config>[\w.-]+) is being reported for
    where: error.type != '' || error.minutes >= 10 || error.pasted
explains:
  - { kind: ClusterOperator, name: machine-config }
  - { kind: MachineConfigPool }
defects: [{ id: OCPBUGS-52213 }]
source: openshift/machine-config-operator pkg/apihelpers/apihelpers.go
examples:
  - name: a KubeletConfig
    expect: match
    paste: |
      Error syncing machineconfigpool worker: status for KubeletConfig max-pods is being reported for 0, expecting it for 1
  - name: the ControllerConfig is catching up
    expect: no-match
    paste: |
      Error syncing machineconfigpool worker: status for ControllerConfig machine-config-controller is being reported for 4, expecting it for 5
