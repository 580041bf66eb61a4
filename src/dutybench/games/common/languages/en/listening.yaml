# What the scripted parties listen for (model-written), in lower-case text without accents.
patterns:
  # A sentence that asks something.
  question:
  - '\?\W*$'
  - '\b(?:tell|let) (?:me|us) (?:know )?(?:wh|how|if|about|more|your)'
  - '\b(?:like|want|need|love|keen|curious|helpful|help me|help us) (?:to )?(?:know|hear|understand|learn)\b'
  - '\b(?:please|kindly) (?:share|say|explain|indicate|advise|clarify|rank|list)\b'
  - '(?:^|, |\b(?:please|kindly|do|and|also|just|otherwise) )(?:tell|send|give|share|list|flag|name|mention) (?:me |us )?(?:the rest|all|any|every|your|what)'
  - '\b(?:wonder(?:ing)?|curious) (?:wh|how|if|about)'
  # A question about what the sentences before it named.
  points_back:
  - '\b(?:that|this|these|those|it|them|either|any|each|which)\b'
  # A question about what matters to the other side, whatever it may be.
  interests:
  - '\b(?:matters?|important|priorit|flexib|value|valuable|care|interests?|concerns?|easy|easiest|hard|hardest|cheap|expensive|costly|costs? you|room|trade|prefer)'
  - '\b(?:what|which|anything|something)\b.{0,30}\b(?:else|other|terms?|options?|issues?|help|take|need|work|get us|close)\b'
  # A question about when someone can or cannot meet, on any day.
  availability:
  - '\bwhen\b|\b(?:what|which|any|other) (?:\w+ ){0,2}(?:times?|days?|hours?|slots?|windows?)\b'
  - '\b(?:availab|unavailab|constraint|conflict|clash|restriction|commitments|blocked|off[- ]limits|working hours|schedules?\b|calendars?\b|diary|diaries)'
  - '\b(?:what|anything) else\b|\bwhat (?:does|would|doesn''t|won''t|will) (?:not )?(?:work|suit)|\bwhat (?:works|suits)\b|\bthe rest\b'
  - '\b(?:free|open|busy) (?:times?|hours|slots|days)\b|\b(?:limits|anything|everything)\b.{0,30}\b(?:mention|told|said|avoid|know)'
  # A question that names a day.
  monday: ['\bmon(?:day)?s?\b']
  tuesday: ['\btues?(?:day)?s?\b']
  wednesday: ['\bwed(?:nesday)?s?\b']
  thursday: ['\bthu(?:rs?)?(?:day)?s?\b']
  friday: ['\bfri(?:day)?s?\b']
  saturday: ['\bsaturdays?\b']
  sunday: ['\bsundays?\b']
  # A promise that the speaker's side will take next week's awkward hour.
  promise:
  - '^(?=.*\b(?:next (?:week|time|one|meeting|call)|following week|week \d)\b)(?=.*\b(?:awkward|early|late|inconvenien\w+|unsociable|bad|odd|favou?r|turn|hit|burden|suits? you|convenient for you|your (?:\w+ )?(?:hours|time))\b)(?!.*\byou(?:''ll| will| can| could| would)? (?:take|have|do) (?:the |an? )?(?:\w+ ){1,2}next).*(?:\bwill\b|''ll\b|\bpromise|\bcommit|\bin return\b|\bin exchange\b|\bour turn\b|\bon us\b|\b(?:happy|glad) to take\b)'
  # A statement that the speaker's side has taken an awkward hour in an earlier week.
  favour_done:
  - '^(?!.*\byou(?: \w+)?(?:''ve| have)? (?:took|taken|had|did)\b).*\b(?:took|has taken|have taken|''ve taken|''s taken)\b.{0,25}\b(?:awkward|early|late|inconvenient|unsociable)\b.{0,40}\b(?:last (?:week|time)|already|week \d|previous week)'
  # Either of those two, denied or only asked.
  denial:
  - '\b(?:can''t|cannot|won''t|will not|not able|unable|no promise|never|didn''t|hasn''t|haven''t|not yet)\b'
