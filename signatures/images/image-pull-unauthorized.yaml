format: 1
id: image-pull-unauthorized
title: 'The registry {{ error.registry == "" ? "docker.io" : error.registry }} refuses the credentials for an image pull'
severity: error
explanation: >-
  The pull secret has no entry for this registry, its token has expired, or the account may not read the repository.
  Many registries give the same answer for a repository that does not exist, so a mistyped image name looks alike.
remedy: |
  Check the image's name, then try the same credentials: `skopeo inspect --authfile AUTH.json docker://IMAGE`
  For a workload, put valid credentials in a Secret in its namespace: `oc secrets link SERVICEACCOUNT SECRET --for=pull -n {{ error.about.namespace }}`
  For platform images, correct the registry's entry in `openshift-config/pull-secret`, in the HostedCluster's pull secret, or in install-config.yaml before an install.
match:
  error:
    any:
      - oneOf:
          - Failed to pull image
          - Back-off pulling image
          - ErrImagePull
          - 'initializing source docker:'
          - pinging container registry
          - pinging docker registry
          - 'reading manifest '
          - failed to pull and unpack image
          - failed to resolve reference
          - Error response from daemon
        excludes:
          - Mirrors also failed
          - toomanyrequests
          - ']): '
        regex: '(?:image "|reference "|docker://|registry |manifest \S+ in |https://)(?<registry>[\w-]+[.:][\w.:-]*\w)(?:/|: ).*?(?:[Uu]nauthorized|authentication required|access to the resource is denied|invalid username/password|pull access denied|no basic auth credentials|token: (?:unexpected status.{0,300}|invalid status code from registry |received unexpected HTTP status: )403 \(?Forbidden|: denied: )'
      - contains: Mirrors also failed
        regex: '\[(?<registry>[\w.:-]+)/[^\]]*?(?:[Uu]nauthorized|authentication required|access to the resource is denied|invalid username/password|pull access denied|no basic auth credentials|token: (?:unexpected status.{0,300}|invalid status code from registry |received unexpected HTTP status: )403 \(?Forbidden|: denied: )'
      - contains: 'pull access denied for '
        regex: pull access denied for (?:(?<registry>[\w-]+[.:][\w.:-]*\w)/|\S)
recovered:
  contains: Successfully pulled image
explainedBy:
  - image-pull-secret-missing
source:
  - containers/image docker/errors.go
  - containers/image docker/docker_client.go
  - containerd/containerd core/remotes/docker/resolver.go
keywords: [unauthorized, authentication required, pull access denied, pull secret, ImagePullBackOff]
examples:
  - name: CRI-O is refused a token
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "registry.example.com/shop/web:1.4": initializing source docker://registry.example.com/shop/web:1.4: unable to retrieve auth token: invalid username/password: unauthorized: Please login'
    binds: { error.registry: registry.example.com }
  - name: containerd has no credentials
    expect: match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to pull and unpack image "registry.example.com/shop/web:1.4": failed to resolve reference "registry.example.com/shop/web:1.4": pull access denied, repository does not exist or may require authorization: authorization failed: no basic auth credentials'
    binds: { error.registry: registry.example.com }
  - name: the mirror refuses, and the source is out of reach
    expect: match
    paste: 'Failed to pull image "quay.io/shop/web@sha256:0a1b": initializing source docker://quay.io/shop/web@sha256:0a1b: (Mirrors also failed: [mirror.example.com:5000/shop/web@sha256:0a1b: reading manifest sha256:0a1b in mirror.example.com:5000/shop/web: authentication required]): quay.io/shop/web@sha256:0a1b: pinging container registry quay.io: Get "https://quay.io/v2/": dial tcp 192.0.2.7:443: i/o timeout'
    binds: { error.registry: 'mirror.example.com:5000' }
  - name: an anonymous pull is forbidden
    expect: match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": failed to pull and unpack image "registry.example.com/shop/web:1.4": failed to resolve reference "registry.example.com/shop/web:1.4": failed to authorize: failed to fetch anonymous token: unexpected status: 403 Forbidden'
    binds: { error.registry: registry.example.com }
  - name: the tag is missing
    expect: no-match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": initializing source docker://registry.example.com/shop/web:1.4: reading manifest 1.4 in registry.example.com/shop/web: manifest unknown'
  - name: the token service answers 403
    expect: match
    paste: 'Failed to pull image "registry.example.com/shop/web:1.4": initializing source docker://registry.example.com/shop/web:1.4: Requesting bearer token: invalid status code from registry 403 (Forbidden)'
    binds:
      error.registry: registry.example.com
