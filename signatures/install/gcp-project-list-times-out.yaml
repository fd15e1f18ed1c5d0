format: 1
id: gcp-project-list-times-out
title: The installer times out on listing the GCP projects that its service account can see
severity: error
confidence: possible
explanation: >-
  To validate one project, affected installers list all of them, which outlasts their timeout when there are thousands. A
  blocked path to Google's APIs gives the same error.
remedy: |
  Count the projects with the same service account: `gcloud projects list | wc -l`
  If there are very many, use a service account that sees only this project, or a newer installer. If the command hangs too, check the proxy and firewall.
match:
  error:
    oneOf:
      - 'platform.gcp.project: Internal error: context deadline exceeded'
      - 'failed to get projects: context deadline exceeded'
defects: [{ id: OCPBUGS-15238 }]
links: ['https://github.com/openshift/installer/pull/7267', 'https://github.com/openshift/installer/pull/7290']
source:
  - openshift/installer pkg/asset/installconfig/gcp/validation.go
  - openshift/installer pkg/asset/installconfig/gcp/gcp.go
examples:
  - name: the survey
    expect: match
    paste: |
      level=fatal msg=failed to fetch Install Config: failed to generate asset "Platform": failed to get projects: context deadline exceeded
  - name: the project is unknown
    expect: no-match
    paste: |
      platform.gcp.project: Invalid value: "demo": invalid project ID
