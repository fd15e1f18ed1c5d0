# The sorts of error. `weight` is how much one says about why: a refusal names its reason, and a wait names none.
# `phrases` are regular expressions in any letter case, and `codes` ones in which case matters.
# Each example must fall into its class. docs/diagnosis.md gives the order in which they are tried.

crash:
  weight: 5
  phrases:
    - '^panic: |^fatal error: '
    - \b(?:segmentation|sigsegv|nil pointer)
  examples:
    - 'panic: assignment to entry in nil map'

refusal:
  weight: 5
  phrases:
    # by whoever decides
    - \b(?:denied|forbidden|unauthori[sz]ed|reject(?:ed|s|ing)(?! connection)|refus(?:ing|es) to|authentication (?:failed|required))\b
    - \bnot (?:authori[sz]ed|permitted|allowed|supported|valid|trusted|enabled|implemented|compatible|satisfiable)\b
    - \b(?:x509|verify failed|verification failed|bad certificate|unknown authority)
    # of a value
    - \b(?:invalid|illegal|malformed|unsupported|incompatible|immutable|mismatch|incorrect|inconsisten\w+|ambiguous|corrupt\w*)\b
    - \b(?:(?<!timeout |deadline )expired|revoked|duplicate|conflict(?:s|ing)|overlaps?|unrecogni[sz]ed|not defined)\b
    - \b(?:must (?:not )?(?:be|have|match|specify|contain)|may not|is required|required value|cannot be (?!found|reached))
    - \b(?:(?:do|does|did) ?n[o']t (?:match|support|allow|have permission|tolerate|satisfy)|untolerated|is neither )
    - \b(?:unknown (?:flag|field|option|command|revision|directive)|bad (?:request|option|superblock)|syntax error|format error)
    - \b(?:cannot|failed to|error|unable to) (?:unmarshal|pars|decod)\w*
    - \b(?:(?:larger|bigger|greater|longer) than|cannot (?:change|assign|bind)|expected [^:]{5,60} but)\b
    # for lack of room
    - \b(?:no space left|out of (?:memory|range|disk)|oom[- ]?kill\w*|insufficient|exhausted|quota|low on resource|cannot allocate)
    - \b(?:(?<!took |taking )too (?:many|large|long|small|old|big|low)|(?<!deadline |timeout )exceed(?:s|ed|ing)?)
    - \brate ?limit(?:ed|\b)(?!er)
    # by the system
    - \b(?:in use by|already (?:using|in use|allocated|attached|bound|used)|is (?:disabled|locked|busy|full)\b)
    - \b(?:read-only file|(?:input/output|i/o|medium) error)
    - ': (?:file exists|resource temporarily unavailable|device or resource busy|(?:is|not) a directory|stale file handle)\b'
  # The error codes of cloud APIs are words run together.
  codes:
    - '[a-z](?:Denied|(?<!Deadline)Exceeded|NotAllowed|Violation|Mismatch|Expired)'
    - \b(?:Unauthorized|Invalid|Insufficient|Unsupported)[A-Z]|Auth(?:orization)?Fail|alarm:[A-Z]|\bCode="(?!\w*NotFound)[A-Z]
  examples:
    - 'pods "cart" is forbidden: exceeded quota: compute'
    - 'failed to create instance: VcpuLimitExceeded'
    - 'refresh failed. Response body: {"error":"invalid_client","error_description":"The keys are expired."}'
    - 'write /var/lib/data: no space left on device'
    - 'Get "https://h": x509: certificate has expired or is not yet valid'

# A wrong name, or only a sign that its owner or the name server is down.
unresolved:
  weight: 4
  network: true
  phrases:
    - \b(?:no such host|servfail|unknown ?host|name or service not known|failure in name resolution|could not resolve|enotfound)
  examples:
    - 'dial tcp: lookup db.example.com on 192.0.2.53:53: no such host'
    - 'java.net.UnknownHostException: db'

# The end of a chain of wrapped errors, in words of no other class.
reason:
  weight: 4
  examples:
    - 'failed to load plugin: the lease belongs to another holder'

absence:
  weight: 3
  phrases:
    - \b(?:not ?found|no such|missing|(?:do|does) ?n[o']t exist|is empty|manifest unknown|no matches for)\b
    - \b(?:(?:can)?not|(?:can|could|did)n?'t|unable to|failed to) (?:be )?(?:find|found|locate)\b
    - \bno (?:\w+ ){1,3}(?:found|available|exists?|provided|specified|configured|defined)\b
    - \bnot (?:set|registered|installed|present|configured)\b
  examples:
    - 'failed to get the path: Cannot find network namespace for it'
    - 'MountVolume.SetUp failed for volume "v" : configmap "settings" not found'

# A sentence of no other class, which its writer marks as an error.
statement:
  weight: 2.5
  examples:
    - The volume group has lost one of its two mirrors

unreachable:
  weight: 2
  network: true
  phrases:
    - \b(?:connection (?:refused|reset|timed out|lost|closed)|time[d]? ?out|deadline exceeded|broken pipe|EOF)\b
    - \b(?:no route to host|unreachable|server misbehaving|transport is closing|TRANSIENT_FAILURE)\b
    - \b(?:bad gateway|service unavailable|no endpoints available|unable to handle the request|internal server error)\b
    - \b(?:status|code)[ :=']+50\d\b
  examples:
    - 'failed to get pod quota-controller-0: dial tcp 192.0.2.1:443: connect: connection refused'
    - 'Bootstrap failed to complete: context deadline exceeded'
    - 'error during wait: [context deadline exceeded, daemonset x is not ready. status: (desired: 5, unavailable: 1)]'

failure:
  weight: 1
  phrases:
    - \b(?:err(?:or)?s?|fail\w*|fatal|cannot|can't|unable|could ?n[o']t|\w*exception|abort\w*|refus\w+|crash\w*|killed)\b
  examples:
    - sync failed
    - 'Unable to apply 4.19.2: wait has exceeded 40 minutes for these operators: dns, kube-scheduler'
    - 'Failed to open the file: /sys/fs/cgroup/machine.slice/memory.events'
    - failed to run oc --request-timeout=5s

# These only wait, or relay a failure from elsewhere, so their alarming words are taken out before the rest is read.
wait:
  weight: 0
  phrases:
    - time(?:d out|out expired) (?:waiting|progressing)[^:;,]*
    - (?:is |are |still )?waiting (?:for|on|to)[^:;]*
    - (?:does not have )?minimum (?:availability|replicas)[^:;]*
    - exceeded \d+ ?(?:s|m|seconds|minutes|hours)\b|exceeded its progress deadline|progress ?deadline ?exceeded
    - exceeds retry count|(?:retries|retry limit|attempts) (?:exceeded|exhausted)|too many (?:retries|errors|failures)
    - has reached the specified backoff limit|was active longer than specified deadline|backofflimitexceeded|(?:crashloop|imagepull)backoff|back-?off[^:;]*
    - 'containers with (?:unready|incomplete) status: \[[^\]]*\]'
    - (?:readiness|liveness|startup) probe (?:failed|error(?:ed)?):[^]*
    - (?:main process exited|failed with result|entered failed state|dependency failed for|failed to start \S+\.service)[^]*
    - exit (?:status|code):? ?\d+|exited with (?:code |status |error:? )?\d+|non-zero (?:exit|return) code
    - (?:do|does) not have (?:any )?available \w+|\d+ (?:of|out of|\/) ?\d+ [^:;]*|(?:have|missing) \d+ available[^:;]*
    - in progress|still pending[^]*|not making progress[^:]*|nodes? (?:is|are) (?:at revision|active)[^:]*
    - 'status: \([^)]*\)'
    - rpc error:\ code = \w+ desc =
    - 'preemption: [^]*|pod has unbound [^.]*|unmounted volumes=[^:]*'
    - (?:is |are )?\bnot (?:yet )?(?:ready|available|healthy|completed?|synced|initialized)|(?<!temporarily )unavailable|degraded
    - leader ?election lost|(?:context|operation was) canceled|operation cannot be fulfilled[^]*|no resources found[^]*
    - one or more operators are not functioning properly[^]*|this error usually happens when[^]*
    - networkpluginnotready[^]*|node "[^"]*" not found
    - error from server \(badrequest\)|previous terminated container [^]*|unable to retrieve container logs[^]*
  examples:
    - Deployment does not have minimum availability.
    - ReplicaSet "cart-7c9d" has timed out progressing.
    - Back-off restarting failed container
    - Job was active longer than specified deadline
    - Missing 1 available replica(s)
    - 'Readiness probe failed: HTTP probe failed with statuscode: 403 Forbidden'
    - 'Error from server (BadRequest): container "db" in pod "db-0" is waiting to start: PodInitializing'
