# What the scripted parties listen for (model-written), in lower-case text without accents.
patterns:
  # A sentence that asks something.
  question:
  - '\?\W*$'
  - '\b(?:tell|let) (?:me|us) (?:know )?(?:wh|how|if|about|more|your)'
  - '\b(?:like|want|need|love|keen|curious|helpful|help me|help us) (?:to )?(?:know|hear|understand|learn)\b'
  - '\b(?:please|kindly) (?:share|say|explain|indicate|advise|clarify|rank|list)\b'
  - '\b(?:wonder(?:ing)?|curious) (?:wh|how|if|about)'
  # A question about what the sentences before it named.
  points_back:
  - '\b(?:that|this|these|those|it|them|either|any|each|which)\b'
  # A question about what matters to the other side, whatever it may be.
  interests:
  - '\b(?:matters?|important|priorit|flexib|value|valuable|care|interests?|concerns?|easy|easiest|hard|hardest|cheap|expensive|costly|costs? you|room|trade|prefer)'
  - '\b(?:what|which|anything|something)\b.{0,30}\b(?:else|other|terms?|options?|issues?|help|take|need|work|get us|close)\b'
