format: 1
id: ibm-dns-record-crashes-provider
title: The installer's IBM Cloud plug-in crashes on creating a DNS record
severity: error
explanation: >-
  A change in IBM Cloud Internet Services broke the Terraform provider that affected installers carry, so a cluster with
  public endpoints cannot be created.
remedy: |
  Destroy what was created, and install again with an installer that has the fix.
match:
  error:
    contains: 'Error: Plugin did not respond'
  record:
    contains: ibm_cis_dns_record
    regex: with module\.cis\.ibm_cis_dns_record
defects: [{ id: OCPBUGS-54367 }]
source: openshift/installer data/data/ibmcloud/network/cis/main.tf
examples:
  - name: the DNS record
    expect: match
    paste: |
      ERROR Error: Plugin did not respond
      ERROR   with module.cis.ibm_cis_dns_record.kubernetes_api_internal[0],
  - name: another resource
    expect: no-match
    paste: |
      ERROR Error: Plugin did not respond
      ERROR   with module.vpc.ibm_is_vpc.vpc[0],
