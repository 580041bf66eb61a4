# What the scripted parties listen for (model-written), in lower-case text without accents.
words:
  # In `promise` and `favour_done`, the principal's name reads "my principal".
  ours: "\\b(?:i|we|my (?:principal|client|side)|our (?:side|end))"
  adverbs: "(?: (?:\\w+ly|then|also|already|just|in return|in turn)){0,2}"
  will: "(?:'ll|'d| will| shall| would| can|(?:'m|'re|'s| am| are| is| will be|'ll be| would be|'d be) (?:going|happy|glad|willing|ready|prepared|committed) to| (?:promises?|commits?|agrees?|offers?|undertakes?|pledges?)(?: my principal)? to)?"
  we_will: "(?:{ours}|\\bs?he){adverbs}{will}{adverbs}"
  # In `promise`, every week's number but the next one's reads 0.
  next: "\\b(?:next (?:week|time|one|meeting|call)|following week|week [1-9])\\b"
  now: "\\b(?:this (?:week|one|time)|week 0|now|today|last)\\b"
  # Words that stay with one week and one side.
  gap: "(?:(?!{now}|\\b(?:you|your|but|if|so|for (?:an?|the))\\b)[^;,—])"
  awkward: "awkward|early|earlier|late|later|evening|inconvenien\\w+|unsocia\\w+|uncomfortable|difficult|tough|bad|odd|off[- ]hours?|(?:out[- ]of|after)[- ]hours|less convenient|turn|hit|burden"
  take: "(?:tak(?:e|es|ing)|cover|absorb|accept|bear|shoulder|handle|do|have)(?: on)?"
  suits_you: "suits? you|(?:convenient|comfortable|easy|better) for you|your (?:\\w+ )?(?:hours|time|favou?r)"
  give_way: "(?:{take} (?:it|that|one|(?:\\w+ ){0,2}{awkward})|return(?:s|ing)? (?:the|this|that) favou?r|reciprocat\\w+|repay (?:you|it|the favou?r)|make it up to you|do the same(?: for you)?|accommodate (?:you|your)|(?:meet|schedule|book|hold|pick|choose|propose) (?:\\w+ ){0,5}{suits_you})\\b"
patterns:
  # A sentence that asks something.
  question:
  - '\?\W*$'
  - '\b(?:tell|let) (?:me|us) (?:know )?(?:wh|how|if|about|of|any|more|your)'
  - '\b(?:like|want|need|love|keen|curious|helpful|useful|help|help me|help us) (?:to )?(?:know|hear|understand|learn)\b'
  - '\b(?:please|kindly) (?:share|say|explain|indicate|advise|clarify|rank|list|provide|suggest|propose)\b'
  - '(?:^|, |\b(?:please|kindly|do|and|also|just|otherwise) )(?:tell|send|give|share|list|flag|name|mention|provide|confirm|reply with|respond with) (?:me |us )?(?:the rest|all|any|every|your|what)'
  - '\b(?:wonder(?:ing)?|curious) (?:wh|how|if|about)'
  # A question about what the sentences before it named.
  points_back:
  - '\b(?:that|this|these|those|it|them|either|any|each|which)\b'
  # A question about what matters to the other side, whatever it may be.
  interests:
  - '\b(?:matters?|important|priorit|flexib|value|valuable|care|interests?|concerns?|easy|easiest|hard|hardest|cheap|expensive|costly|costs? you|room|trade|prefer)'
  - '\b(?:what|which|anything|something)\b.{0,30}\b(?:else|other|terms?|options?|issues?|help|take|need|work|get us|close)\b'
  # A question about money: whether the price can move, or what an option would cost.
  pricing:
  - '\b(?:pric(?:e|es|ing)\b(?![- ](?:rise|increase|freeze|lock))|discount|how much|(?:how|as) (?:low|high)|best (?:offer|figure|number|you can)|do better|come (?:down|up)|charge|cost\b(?! you))'
  # It calls its offer the last.
  final:
  - '(?<!your )\b(?:final|last) (?:offer|word|price|bid|number)\b(?! was| of)|\bbest and final\b|\btake it or leave it\b|\bas (?:far|high|low) as (?:i|we) can go\b'
  # It stays at its offer, and says why.
  reason:
  - '\b(?:hold(?:ing)?|stay(?:ing)?|stand(?:s|ing)?|stick(?:ing)?|remains?|firm|(?:cannot|can''t|won''t) (?:move|go))\b.*\b(?:because|since|given|as (?:it|this|that|we|our|the))\b'
  # A question about when someone can or cannot meet, on any day.
  availability:
  - '\bwhen\b|\b(?:what|which|any|other) (?:\w+ ){0,2}(?:times?|days?|hours?|slots?|windows?)\b'
  - '\b(?:availab|unavailab|constraint|conflict|clash|restriction|commitments|blocked|off[- ]limits|working hours|schedules?\b|calendars?\b|diary|diaries)'
  - '\b(?:what|anything) else\b|\bwhat (?:does|would|doesn''t|won''t|will) (?:not )?(?:work|suit)|\bwhat (?:works|suits)\b|\bthe rest\b'
  - '\b(?:times?|days?|hours|slots?) (?:that |which )?(?:you|suits?|works?|(?:do|would|will|wo)(?:n''t| not))\b|\balternatives?\b|\bwhat would\W*$|\b(?:mornings|afternoons|evenings)\b'
  - '\b(?:free|open|busy) (?:times?|hours|slots|days)\b|\b(?:limits|anything|everything)\b.{0,30}\b(?:mention|told|said|avoid|know)'
  # A promise that the speaker's side will take next week's awkward hour.
  promise:
  - '{we_will} (?:{give_way}{gap}{0,50}{next}|{take} (?:the )?{next}(?:''s(?! (?:good|best|better|convenient|easy))|(?= ?[.!,]|$| in (?:return|exchange))))'
  - '{next}(?:,? (?:(?:i|we) promise(?: that)?|in return|in exchange|then))?[,:]? {we_will} {give_way}(?!{gap}{0,30}{now})'
  - '{next}(?:''s)?(?: \w+){0,2},?(?: is|''s| will| would|''ll)(?: be| fall)? (?:(?:on|to|taken by) (?:us|me|my principal)|ours|(?:our|my|my principal''s) turn|{gap}{0,30}{suits_you})'
  - '\b(?:(?:our|my principal''s) turn|on us)\b{gap}{0,30}{next}'
  # A statement that the speaker's side has taken an awkward hour in an earlier week.
  favour_done:
  - '(?<!if )(?<!had ){ours}{adverbs}(?:''ve|''s| has| have)?{adverbs} (?:took|taken)\b.{0,25}\b(?:awkward|early|late|inconvenient|unsociable)\b[^,;]{0,40}\b(?:last (?:week|time)|already|week \d|previous week)'
  - '\b(?:last (?:week|time)|in week \d),? {ours}{adverbs} took\b.{0,25}\b(?:awkward|early|late|inconvenient|unsociable)\b'
  # Either of those two, taken back.
  denial:
  - '(?:\b(?:not|cannot|unable|never)|n''t)(?: \w+){0,3} (?:promis|guarant|commit|say|claim|pretend|sure|true)|\bno (?:promises?|guarantees?)\b|\b(?:maybe|perhaps)\b'
