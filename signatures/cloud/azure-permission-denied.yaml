format: 1
id: azure-permission-denied
title: Azure denies the action {{ error.action }}
severity: error
explanation: The cluster's identity has no role that allows this action on the resource. A virtual network or disk encryption set in another resource group is the usual gap.
remedy: |
  List its roles: `az role assignment list --all --assignee OBJECT_ID`
  Assign one that includes {{ error.action }} on the scope that the message names.
match:
  error:
    oneOf:
      - does not have authorization to perform action
      - does not have permission to perform action
    regex: does not have (?:authorization|permission) to perform action(?:\(s\))? '(?<action>[^']+)'
links:
  - https://github.com/kubernetes/kubernetes/issues/90255
  - https://github.com/Azure/AKS/issues/2625
keywords: [AuthorizationFailed]
examples:
  - name: a linked scope is refused
    expect: match
    paste: "LinkedAuthorizationFailed: The client 'example' has permission to perform action 'Microsoft.Network/networkInterfaces/write' on scope '/subscriptions/example'; however, it does not have permission to perform action 'Microsoft.Network/virtualNetworks/subnets/join/action' on the linked scope(s)"
    binds: { error.action: Microsoft.Network/virtualNetworks/subnets/join/action }
  - name: the sign-in fails
    expect: no-match
    paste: 'AADSTS7000215: Invalid client secret provided.'
