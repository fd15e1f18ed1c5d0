format: 1
id: upgrade-paused-pools
role: check
check:
  topic: upgrade
  name: Paused MachineConfigPools
  passed: No MachineConfigPool is paused
  collect: oc adm inspect machineconfigpools
  clusters: standalone
title: MachineConfigPool {{ pool.metadata.name }} is paused
severity: warning
explanation: Its nodes get no update or configuration until it is resumed. That is intended only within a canary or control-plane-only update.
remedy: |
  Find out why it was paused: resuming applies all that is pending, and may drain and reboot its nodes.
  Then resume it: `oc patch machineconfigpool {{ pool.metadata.name }} --type=merge -p '{"spec":{"paused":false}}'`
match:
  pool:
    object: { kind: MachineConfigPool }
    where: pool.?spec.?paused.orValue(false)
    quote: pool.spec.paused
examples:
  - name: the workers are held back
    expect: match
    objects:
      - { apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: { name: worker }, spec: { paused: true } }
  - name: it was resumed
    expect: no-match
    objects:
      - { apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: { name: worker }, spec: { paused: false } }
