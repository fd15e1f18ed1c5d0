format: 1
id: oauth-panics-auditing-challenge
title: The OAuth server panics while it answers a login with a challenge
severity: error
explanation: >-
  It writes the outcome into an audit event that has no response status yet. The request fails, although the server keeps
  running.
remedy: |
  Update to a release that has the fix.
match:
  panic:
    contains: [handlers.(*unionAuthenticationHandler).AuthenticationNeeded, nil pointer dereference]
    regex: '(?:running\]:|(?:panic|signal_unix)\.go:\d+(?: \+0x\w+)?)\s+\S*handlers\.\(\*unionAuthenticationHandler\)\.AuthenticationNeeded'
defects: [{ id: OCPBUGS-33695 }]
source: openshift/oauth-server pkg/oauth/handlers/default_auth_handler.go
examples:
  - name: the panic
    expect: match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/oauth-server/pkg/oauth/handlers.(*unionAuthenticationHandler).AuthenticationNeeded(0xc000a4e000)
      	/go/src/github.com/openshift/oauth-server/pkg/oauth/handlers/default_auth_handler.go:212 +0x1c8
  - name: the same panic in another function
    expect: no-match
    paste: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1f4c2a8]

      goroutine 214 [running]:
      github.com/openshift/oauth-server/pkg/oauth/handlers.(*AuthorizeAuthenticator).HandleAuthorize(0xc000a4e000)
      	/go/src/github.com/openshift/oauth-server/pkg/oauth/handlers/default_auth_handler.go:212 +0x1c8
