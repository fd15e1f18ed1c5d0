format: 1
id: volume-storage-class-missing
title: The storage class {{ error.class }} does not exist
severity: error
explanation: A claim names a storage class that the cluster does not have, so no volume is ever provisioned for it.
remedy: |
  List the classes that exist: `oc get storageclass`
  Create {{ error.class }}, or recreate the claim with one of those.
match:
  error:
    contains: storageclass.storage.k8s.io
    regex: storageclass\.storage\.k8s\.io "(?<class>[^"]+)" not found
recovered:
  contains: Successfully provisioned volume
explains: [pod-waits-for-unbound-claim]
source: kubernetes/kubernetes pkg/controller/volume/persistentvolume/pv_controller.go
keywords: [PVC, Pending]
examples:
  - name: the provisioner finds no such class
    expect: match
    events:
      - kind: PersistentVolumeClaim
        namespace: shop
        name: data
        reason: ProvisioningFailed
        message: storageclass.storage.k8s.io "fast" not found
    binds: { error.class: fast }
  - name: the class exists but may not be read
    expect: no-match
    paste: 'storageclass.storage.k8s.io "fast" is forbidden: User "dev" cannot get resource'
