format: 1
id: image-has-tag-and-digest
title: oc-mirror cannot copy an image that is named by both tag and digest
severity: error
explanation: >-
  The copying library accepts one or the other. Affected builds pass such names on as they are, for Helm charts until later
  than for other images.
remedy: |
  Use an oc-mirror that has the fix, or list the image under additionalImages by its digest alone.
match:
  error:
    contains: Docker references with both a tag and digest are currently not supported
    regex: '\[(?:ERROR|WARN)\]|error mirroring image'
defects: [{ id: OCPBUGS-54891 }, { id: OCPBUGS-37867 }]
source: [containers/image docker/docker_transport.go, openshift/oc-mirror v2/internal/pkg/helm/local_stored_collector.go]
examples:
  - name: a chart's image
    expect: match
    paste: |
      2025/03/04 10:00:00  [ERROR]  : [Worker] error mirroring image registry.example.com/web:1.2@sha256:0a1b error: Docker references with both a tag and digest are currently not supported
  - name: skopeo
    expect: no-match
    paste: |
      FATA[0000] Invalid source name docker://registry.example.com/web:1.2@sha256:0a1b: Docker references with both a tag and digest are currently not supported
