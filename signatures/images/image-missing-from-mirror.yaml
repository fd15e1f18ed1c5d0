format: 1
id: image-missing-from-mirror
title: The mirror {{ error.registry }} lacks an image that the cluster needs
severity: error
explanation: >-
  The mirror answered that it does not have the image, and the source registry failed too, as it always does in a
  disconnected cluster. The release or operator was not mirrored completely, went to another repository than the
  mirror rules name, or was pruned.
remedy: |
  Ask the mirror for the reference in the brackets: `skopeo inspect --raw docker://MIRROR_IMAGE`
  Compare the rules with the mirror's layout: `/etc/containers/registries.conf` on the host, which comes from the cluster's mirror sets or from install-config.yaml.
  If the rules are right, mirror the missing content again with `oc mirror`, and apply the mirror sets that it writes.
match:
  error:
    any:
      - contains: Mirrors also failed
        regex: '\[(?<registry>[\w.:-]+)/[^\]]*?(?:manifest unknown|name unknown|name not known|not found|StatusCode: 404)'
      - contains:
          - 'reading manifest '
          - ']): '
        excludes: Mirrors also failed
        regex: '^\s*\[(?<registry>[\w.:-]+)/[^\]]*?(?:manifest unknown|name unknown|name not known|not found|StatusCode: 404)'
recovered:
  contains: Successfully pulled image
source: containers/image docker/docker_image_src.go
keywords: [disconnected, IDMS, ICSP, oc-mirror, manifest unknown]
examples:
  - name: the digest was not mirrored
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "quay.io/shop/web@sha256:0a1b": initializing source docker://quay.io/shop/web@sha256:0a1b: (Mirrors also failed: [mirror.example.com:5000/shop/web@sha256:0a1b: reading manifest sha256:0a1b in mirror.example.com:5000/shop/web: manifest unknown]): quay.io/shop/web@sha256:0a1b: pinging container registry quay.io: Get "https://quay.io/v2/": dial tcp 192.0.2.7:443: i/o timeout'
    binds: { error.registry: 'mirror.example.com:5000' }
  - name: the mirror is not trusted
    expect: no-match
    paste: 'Failed to pull image "quay.io/shop/web@sha256:0a1b": initializing source docker://quay.io/shop/web@sha256:0a1b: (Mirrors also failed: [mirror.example.com:5000/shop/web@sha256:0a1b: pinging container registry mirror.example.com:5000: Get "https://mirror.example.com:5000/v2/": x509: certificate signed by unknown authority]): quay.io/shop/web@sha256:0a1b: pinging container registry quay.io: Get "https://quay.io/v2/": dial tcp 192.0.2.7:443: i/o timeout'
  - name: the last line of a list of mirrors, as oc describe prints it
    expect: match
    paste: '[b.example.com/shop/web@sha256:0a1b: reading manifest sha256:0a1b in b.example.com/shop/web: manifest unknown]): quay.io/shop/web@sha256:0a1b: pinging container registry quay.io: Get "https://quay.io/v2/": dial tcp 192.0.2.7:443: i/o timeout'
    binds:
      error.registry: b.example.com
