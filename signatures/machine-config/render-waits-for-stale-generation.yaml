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
unless:
  - check: the object itself was refused
    match:
      refused:
        object: { kind: [KubeletConfig, ContainerRuntimeConfig], name: '{{ error.config }}' }
        where: refused.?status.?conditions.orValue([]).exists(c, c.type == 'Failure' && c == refused.status.conditions[refused.status.conditions.size() - 1])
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
  - name: the KubeletConfig is invalid
    expect: no-match
    objects:
      - kind: MachineConfigPool
        metadata: { name: worker }
        status:
          conditions:
            - type: RenderDegraded
              status: 'True'
              message: status for KubeletConfig max-pods is being reported for 0, expecting it for 1
      - kind: KubeletConfig
        metadata: { name: max-pods }
        status: { conditions: [{ type: Failure, status: 'False' }] }
  - name: the ControllerConfig is catching up
    expect: no-match
    paste: |
      Error syncing machineconfigpool worker: status for ControllerConfig machine-config-controller is being reported for 4, expecting it for 5
