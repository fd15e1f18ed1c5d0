format: 1
id: image-pull-secret-missing
title: The image pull secret {{ error.secret }} does not exist
severity: error
explanation: >-
  A pod or its service account names a pull secret that is not in its namespace, and the same pod is failing to pull.
  The kubelet then pulls without those credentials.
remedy: |
  Compare the name with what exists: `oc get secret -n {{ error.about.namespace }}`
  Correct the name, or create it: `oc create secret docker-registry {{ error.secret }} -n {{ error.about.namespace }} --from-file=.dockerconfigjson=AUTH.json`
match:
  error:
    contains: Unable to retrieve some image pull secrets
    excludes:
      - -dockercfg-
    regex: pull secrets \((?<secret>[^),]+)
  pull:
    oneOf:
      - Failed to pull image
      - Back-off pulling image
    regex: '[Uu]nauthorized|authentication required|access to the resource is denied|invalid username/password|pull access denied|no basic auth credentials|token: (?:unexpected status.{0,300}|invalid status code from registry |received unexpected HTTP status: )403 \(?Forbidden|: denied: '
    where: pull.name == error.name && pull.namespace == error.namespace
recovered:
  contains: Successfully pulled image
source: kubernetes/kubernetes pkg/kubelet/kubelet_pods.go
keywords: [FailedToRetrieveImagePullSecret, imagePullSecrets]
examples:
  - name: the pull is refused for want of the secret
    expect: match
    paste: |
      Unable to retrieve some image pull secrets (shop-pull); attempting to pull the image may not succeed.
      Failed to pull image "registry.example.com/shop/web:1.4": initializing source docker://registry.example.com/shop/web:1.4: reading manifest 1.4 in registry.example.com/shop/web: unauthorized: access to the requested resource is not authorized
    binds: { error.secret: shop-pull }
  - name: the image is public, so the pull works
    expect: no-match
    paste: |
      Unable to retrieve some image pull secrets (shop-pull); attempting to pull the image may not succeed.
      Successfully pulled image "registry.example.com/shop/web:1.4" in 1.2s
