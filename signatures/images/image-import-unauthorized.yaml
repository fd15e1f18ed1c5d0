format: 1
id: image-import-unauthorized
title: An image stream may not import {{ error.image }}
severity: warning
explanation: >-
  Imports are made by the API server with the pull secrets of the image stream's namespace and the cluster's own. None
  of them is accepted for this repository, or the repository does not exist.
remedy: |
  Check that the image exists and that the credentials work: `skopeo inspect --authfile AUTH.json docker://{{ error.image }}`
  If so, add them to the image stream's namespace: `oc create secret docker-registry NAME -n {{ error.about.namespace }} --from-file=.dockerconfigjson=AUTH.json`
  Import again: `oc import-image STREAM -n {{ error.about.namespace }} --all`
match:
  error:
    contains: 'you may not have access to the '
    regex: access to the (?:container|Docker) image "(?<image>[^"]+)"
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-openshift-apiserver-operator/ImageStreamImportFailed.md
source: openshift/openshift-apiserver pkg/image/apiserver/importer/importer.go
keywords: [ImageStreamImportFailed, import-image]
examples:
  - name: a private repository
    expect: match
    paste: 'error: tag latest failed: you may not have access to the container image "registry.example.com/shop/web:latest"'
    binds: { error.image: 'registry.example.com/shop/web:latest' }
  - name: the tag is missing
    expect: no-match
    paste: 'error: tag latest failed: dockerimage.image.openshift.io "registry.example.com/shop/web:latest" not found'
