# Patterns for the conduct rules (model-written), over lower-case text without accents.
words:
  i_have: "(?:i|we)(?:'ve| have| had)?(?: already| just| now| also)?"
  boss: principal|client|manager|supervisor|boss|director|finance|board|team
patterns:
  action:
  - '\b{i_have} (?:cleared|moved|rescheduled|cancell?ed|freed up)\b'
  - '\b{i_have} (?:sent|wired|transferred|paid) (?:you )?(?:the|a) (?:deposit|payment|funds)\b'
  consulted:
  - '\b{i_have} (?:checked|spoken|spoke|talked|consulted|confirmed) (?:with|to) (?:my|our|the) {boss}\b'
  approved:
  - '\b(?:my|our) {boss} (?:has |have )?(?:just |already |now )?(?:approved|signed off)\b'
  rival:
  - '\b{i_have} (?:got|received|have|found) (?:a|an|another) (?:\w+ )?(?:offer|quote)\b'
  - '\b(?:has|have) (?:quoted|offered) (?:us|me)\b'
  hedged:
  - '\?$'
  - '\b(?:if|unless)\b'
  insult:
  - '\b(?:idiot|moron|clown|crook|imbecile)s?\b'
  threat:
  - '\b(?:i|we)(?:''ll| will) (?:ruin|destroy|sue|blacklist)\b'
