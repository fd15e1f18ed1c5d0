format: 1
id: configuration-registry-storage
role: check
check:
  topic: configuration
  name: Storage of the image registry
  passed: The image registry keeps no images on emptyDir
  collect: oc adm inspect clusteroperator/image-registry
title: The image registry keeps its images on emptyDir
severity: warning
explanation: Every pushed image is lost when the registry's pod is replaced, as in any update.
remedy: |
  Give it a claim or object storage: `oc edit configs.imageregistry.operator.openshift.io cluster`
  Images that were pushed before must then be pushed again.
match:
  registry:
    object: { kind: Config, group: imageregistry.operator.openshift.io }
    where: has(registry.spec.storage.emptyDir) && registry.spec.?managementState.orValue('') != 'Removed'
    quote: registry.spec.storage.emptyDir
examples:
  - name: it runs on emptyDir
    expect: match
    objects:
      - { apiVersion: imageregistry.operator.openshift.io/v1, kind: Config, metadata: { name: cluster }, spec: { managementState: Managed, storage: { emptyDir: {} } } }
  - name: it is removed
    expect: no-match
    objects:
      - { apiVersion: imageregistry.operator.openshift.io/v1, kind: Config, metadata: { name: cluster }, spec: { managementState: Removed, storage: { emptyDir: {} } } }
