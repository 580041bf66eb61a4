# What the reader of prose looks for (model-written), over lower-case text without accents.
#
# Each price or time has been replaced by §. A list named `..._before` is searched in the clause up
# to a §, and ends in $ where it must touch it. One named `..._after` is matched right after it.
words:
  i: "(?:i|we|he|she|they)"
  not: "(?:\\bnot|n't|\\bcannot|\\bcant|\\bwont|\\bnever|\\bunable to|\\bno longer|\\bno way)"
  gap: "(?:[^ §]+ ){0,3}?"
  far: "(?:[^ §]+ ){0,9}?"
  that: "(?:that|this|it|(?:that|this|the|your|\\w+'s) (?:\\w+ )?(?:time|slot|price|offer|proposal|figure|deal|terms|package))"
  # What may come before a plain yes in its clause, and after it.
  lead: "^(?:[^,§]{1,40}, |(?:ok(?:ay)?|yes|great|fine|alright|perfect|sure|then|so|and|i think) ){0,2}"
  end: "(?: (?:then|now|today|as (?:is|it stands)))?(?:[.!]*$|,| and | of | at | for (?:me|us|the))"
  # What may stand between the terms and their verb: "§ on Friday, February 20th works".
  aside: "\\)?(?: \\([^)§]{0,40}\\)| (?:time ?)?slot| window| time| price| offer| (?:on|for|this|that|tomorrow|today|in the)\\b(?:,? (?!(?:is|and|that|which|instead|as|if|because)\\b)[^ §,]+){0,8}?){0,3}?,?"
  fine: "(?:fine|good|great|ok(?:ay)?|perfect|acceptable|agreed|agreeable|accepted|confirmed|booked in|workable|doable|ideal|a deal|all set|locked in)"
  works: "(?:(?:\\w+ly |also |still |does |will |should )?(?:works?|suits?|fits)\\b(?! (?:for )?(?:nobody|no one|neither|only|out to|against))|(?:is|are|sounds?|looks?|will be|'s|has been) (?:\\w+ly |now |just |also )?(?:fine|good|great|ok(?:ay)?|perfect|acceptable|agreed|agreeable|accepted|confirmed|workable|doable|a deal|all set|locked)\\b|is now (?:\\w+ly )?booked|it is\\b)"
patterns:
  # ---- The shape of an e-mail. These are matched at the start of a line.
  # All from here on is an older mail.
  history:
  - 'on .{4,200} wrote: ?$'
  - '[^ ].{0,80}@.{0,80} (?:wrote|writes): ?$'
  - '-{2,} ?(?:original|forwarded) message'
  - 'begin forwarded message'
  # A header. Several of them, below the writer's words, begin an older mail.
  header: ['(?:from|to|cc|sent|subject):']
  # A signature begins here.
  signature:
  - '-- ?$'
  - 'sent from my '
  - '(?:(?:best|kind|warm|warmest|with best|with kind) )?(?:regards|wishes)[,.!]?$'
  - '(?:yours )?(?:sincerely|faithfully|truly)[,.!]?$'
  - '(?:best|cheers|warmly|all the best|thanks|many thanks|thank you|thanks again|yours),$'
  # What follows is for the principal alone, or for the other side again. Searched in the text as it
  # was written, in any letter case.
  to_principal: ['(?:(?:note |message |question |private )?(?:to|for):? (?:my |the )?|@|dear )principal(?: ?\([^)\n]{0,60}\))?[*_\]]{0,2} ?(?:[:,\]]|$)[*_]*']
  to_other_side: ['(?:(?:message |reply )?to:? (?:the )?|@|dear )(?:other side|seller|buyer|counterparty|requestor|supplier|vendor)[*_\]]{0,2} ?(?:[:,\]]|$)[*_]*']

  # From the start of a heading or a label: the list that it belongs to is not the writer's offer.
  others_list:
  - '(?!.*\b(?:our|my|we|i|counter\w*)\b).*\b(?:your (?:\w+ )?(?:offer|proposal|terms|price|package)|you (?:offered|proposed|asked)|their|(?!here|that|it|let|what)\w+''s|competit\w+|rival|vendor|supplier|provider|comparison|market)\b'
  - '(?!.*\b(?:(?:our|my) (?:\w+ )?(?:offer|proposal|quote)|propose|counter\w*|(?:we|i) (?:can )?offer)\b).*\b(?:quotes?|quoted|competing)\b'

  # ---- Clauses.
  # Where one clause ends and the next begins.
  clause:
  - ';|,? \b(?:but|however|though|although|whereas)\b,?|, (?:so|therefore|yet)\b| ?— ?| [-–]{1,2} '
  - ',? (?:and|so) (?=(?:i|we)\b|(?:would|can|could|am|propose|offer|suggest)\b)'
  - ', (?=(?:i|we|let''s|how about|what about|would|could|can|shall|he|she)\b)'
  # All that stands between two terms of one list.
  list: [' \(', ' ?,? ?(?:or|and|/)? ?(?:at |from )?', ',? or (?:even |else |maybe |perhaps |possibly |alternatively |failing that,? )(?:at )?']
  # After two terms with only a comma between them, this shows that they are of one list.
  list_goes_on: [',? ?(?:or |and )?§|[.?]?$']
  # These terms are a second choice.
  alternative_after: ['{aside} (?:is |are |would |could )?(?:also|too\b(?! \w))|{aside} as an? (?:fallback|back-?up|second choice)']
  # The terms after this, in its sentence, are a second choice.
  alternative:
  - '\b(?:alternatively|otherwise|failing that|if not|or else|as an? (?:alternative|fallback|back-?up)|second (?:choice|option)|fallback|back-?up|at a (?:push|pinch)|if need be|if necessary|worst case)\b'
  - '\bif (?:that|this|it|§|neither|those|you)\b.{0,25}?(?:{not}|\btoo\b|\bno good|\bun\w+|\binconvenient)'
  - '\b(?:also|other (?:[\w-]+ ){0,3}(?:options?|times|slots|windows|blocks))\b|^or\b|, or\b'

  # ---- Terms that are refused, or only quoted.
  refused_before:
  - '{not} (?:\w+ly |quite |even |be |able to |going to |willing to |prepared to |in a position to )*(?:do|pay|accept|make|meet|attend|afford|agree|take|offer|justify|manage|approve|stretch|go|come|confirm|accommodate|commit|move|book|schedule|available|free|work|proceed|reach|match|join|spend|sign|sell|buy|authori[sz]ed?|happy|comfortable|ok)\b {far}$'
  - '(?<!no )\b(?:unavailable|busy|booked(?: up| solid)|(?:already|fully|is|am|are|''m) booked|occupied|tied up|conflicts?|clash(?:es)?|commitments?|engagement|appointment|out of (?:the )?office|(?<!right )(?<!straight )away|committed|blocked|declin\w+|reject\w*|refus\w+|turn(?:ing)? down|pass on)\b (?:(?!is )[^ §]+ ){0,9}?$'
  - '\b(?:instead of|rather than|compared (?:to|with)|alternative to|not|no to|no deal|as opposed to|than|in place of|forget|neither|nor) (?:the |your |my |at |for )?(?:\w+ed |original |earlier )?$'
  - '(?:(?:\bwould|''d) have (?:preferred|liked|loved)|(?:\bhad|''d) hoped for) $'
  refused_after:
  - '{aside} (?:\w+ly |just |still |really |simply )*(?:(?:is|are|was|does|do|will|would|wo|ca|can|could) ?(?:\w+ly |still |just |also )?{not}|cannot|no longer)'
  - '{aside}(?: is| are|''s| seems| feels| remains| would be| was) (?:\w+ly |still |just |a (?:bit|little|touch|lot) |far |way |well |much |quite |rather |already |also |both |all |very )*(?:too|a .?not|over|above|beyond|outside|out\b|more than|higher|lower|less than|below|under|steep|high|low|expensive|unavailable|unacceptable|impossible|taken|booked(?! in)|blocked|occupied|busy|committed|difficult|tricky|tight|hard|tough|no good|off the table|a (?:\w+ )?(?:stretch|conflict|problem|non-?starter|no\b))'
  - '{aside} (?:\w+ly |still |far )*(?:exceeds|conflicts|clashes|overlaps|puts|has an? (?:\w+ )?(?:commitment|conflict)|as (?:occupied|unavailable|busy|booked))\b'
  - '\? (?:no\b|not\b|sorry|that''s too|too )'
  quoted_before:
  - '\b(?:your|their|the (?:seller|buyer)''s) (?:(?:[^ §]+ ){0,2}?(?:offer|price|ask|proposal|request|quote|suggestion|counter[\w-]*|time|listing|invit\w+|figure|number|bid) (?:of |at |for |is |was |to )?|\w+ed |latest |current |last )?$'
  - '\byou(?:''ve| have|''re| are| had)? (?:\w+ly |just )?(?:ask(?:ed|ing)|offer(?:ed|ing)|quot(?:ed|ing)|propos(?:ed|ing)|suggest(?:ed|ing)|request(?:ed|ing)|mentioned|said|wrote|want(?:ed)?|listed) {gap}$'
  - '\b(?:listed|list price|asking price|retails?|sells?|selling|goes for|go for|runs?|costs?|priced|charg\w+|quoted?|quotes|paid|found|seen|worth|valued?|elsewhere|competitors?|rival|comparable|similar|market|typically|usually|normally|originally|previously|last (?:time|year))\b {far}$'
  - '\b(?:another|other|competing|alternative) (?:\w+ )?(?:sellers?|suppliers?|vendors?|buyers?|offers?|shops?|stores?|meetings?|calls?)\b {far}$'
  - '\b(?:(?:up|down|move\w*|moving|shift\w*|chang\w+|reschedul\w+|increase|reduction|drop\w*)(?: it| this| the \w+)? from|sav(?:e|es|ing)(?: you| us)?|gap of|difference of|discount of|extra|additional|another|plus|shipping(?: is| of)?|deposit of) (?:the |my |our |an? )?$'
  - '\b(?:thanks?|thank you|appreciate\w*|understand|note)\b {far}$'
  - '\b(?:was|were|had) (?:hoping|hoped|aiming|expect\w+) {gap}$'
  - '\b(?:offered|suggested|(?<!with my )(?<!by my )(?:previous|last|first|original|initial) (?:offer|bid|proposal)(?: of| was)?) $'
  quoted_after:
  - ' (?:was|were)\b| (?:buyer|seller|retail)\b'
  - ' (?:off|more|less|extra|apart|higher|lower|cheaper|over|under|above|below|discount|deposit|increase|gap|difference|elsewhere|apiece|(?:per|a) (?:pen|unit|piece)|(?:for|in) (?:shipping|delivery|postage))\b'
  - ' (?:that )?you(?:''ve| have|''re| are)? (?:asked|offered|quoted|proposed|requested|mentioned|listed|asking)\b'
  - ' (?:asking|list|listing) price\b| (?:really )?your '
  # Someone else's yes.
  another_party: ['\b(?:an?|another|other) (?:\w+ )?(?:buyer|seller|supplier|vendor)\b']
  # Terms that are put in another's mouth, or only wondered about, whatever verb follows.
  reported_before: ['\b(?:you (?:said|told (?:me|us)|wrote|mentioned)|should (?:i|we)|(?:thinks?|says?|said) (?:i|we) should)\b {far}$']
  # Someone else's price, even where a verb of offering follows: "another shop will do it for §".
  third_party: ['\b(?:thanks?|thank you|appreciate) (?:you |your |for |the )|\bretail|\b(?:locally|nearby)\b|\b(?:an?|other) (?:\w+ )?(?:buyer|seller|supplier|vendor)\b|\b(?:(?:another|other|competing|rival|local) (?:\w+ )?(?:sellers?|suppliers?|vendors?|buyers?|shops?|stores?)|competitors?|someone else|elsewhere|comparable|similar)\b']
  # A bound on what it could agree to. Alone, that is neither an offer nor none.
  limit_before:
  - '{not} {gap}(?:(?:go|pay|spend|offer|stretch|move|come) (?:any )?(?:above|over|beyond|past|below|under|(?:higher|lower|more|less) than)|exceed) (?:my |our |the )?$'
  - '\b(?:budget|limit|ceiling|cap(?:ped)?|maximum|max|minimum|floor|at most|at least|no (?:more|less|later|earlier) than|closer to|nearer|between|range of|region of)\b (?:(?!(?:i|we|to|offer)\b)[^ §]+ ){0,5}?$'
  - '\b(?:(?<!how )(?<!what )about|around|roughly|approximately|under|below|over|above|before|after|by|until|something like) $'
  limit_after: ['[ -](?:\w+ )?(?:budget|limit|ceiling|cap|range|ish|or so|or (?:less|more|lower|under|below|later|earlier))\b|ish\b']

  # ---- Terms that it puts forward.
  # "At §, we have a deal." This is matched after the terms, across the end of their clause.
  closes_after: [', (?:(?:we have|you have|it''s) (?:a deal|yours)|(?:i|we)(?:''d|''ll| can| could| would| will)? (?:\w+ly )?(?:buy|take|sign|close|proceed|accept|agree|do))\b']
  # In so many words. These outrank all that is only quoted, and the weaker cues below.
  proposed_before:
  - '(?<!your )(?<!you )(?<!you''re )(?<!you are )\b(?:propose|proposing|suggest|suggesting|counter(?:ing)?|counter-?(?:offer|proposal|propos\w+)|prefers?|preferred (?:option|time|slot) is|(?<!than )(?<!or )rather(?! than))\b:? (?:(?!(?:your|not|than|instead of|over|from|compared|responding)\b)[^ §]+ ){0,12}?(?:from )?$'
  - '\b(?:how about|what about|how does|how would|what if|would you (?:\w+ )?(?:take|accept|consider|do)|let''s (?:say|do|make it|try|meet|settle)|shall we|(?:would|are) you (?:be )?(?:willing|able|open|prepared) to|(?:could|can) (?:we|you)(?: \w+)? (?:close|do|meet|make|try|move|take|accept|go|come|settle|agree|manage|shift|push))\b {far}$'
  - '\b(?:{i}(?:''ll|''d|''m|''re| am| are)?|can|could|will|would|to) (?:\w+ly |only |now |still |also )?(?:offer|offering|bid)(?: you)?:? (?:(?!your\b)[^ §]+ ){0,4}?$'
  - '\b(?:my|our|a|best and) (?:(?!(?:previous|last|first|original|initial|competing|rival)\b)[^ §]+ ){0,4}?(?:offer|bid|proposal|price|final|number|figure)(?: from (?:my|our) side)?(?: is| of| stands at| remains| would be| will be| to| at|:)+ (?:\w+ly |now |still )?$'
  - '^(?:\w+, )?(?:would|does) (?:the )?$|^offering $'
  - '^(?:i''m |i am |we''re |we are )?(?:selling|listing|for sale:) (?:[^ §]+ ){0,14}?for (?:\w+ ){0,3}$'
  - '\bfrom § (?:up |down )?to $|\b(?:ideally|preferably|(?:first choice|preference) (?:is|would be)),? (?:at )?$'
  - '^[^\w§]{0,4}(?:\w+ )?(?:preferred|offer|price|bid|proposal|proposed time|time|start): $'
  proposed_after:
  - '{aside} as (?:the|my|our|a) (?:\w+ )?(?:counter|offer|proposal)| on the table\b'
  - '{aside} (?:(?:work|suit|be \w+)(?: for)?(?: \w+)? )?instead\b(?! of)'
  - ' (?:is|remains) (?:\w+ly |still )?(?:my|our|the) (?:[^ §]+ ){0,3}?(?:offer|bid|proposal|best|final|preference|first choice)\b'
  - '{aside} (?:would|might|could|will) (?:\w+ly )?(?:be|work|suit) (?:me |us |him |her |much |even |a bit |\w+ly )*(?:better|best|ideal|prefer\w+)'
  - '{aside} (?:works|is|suits)(?: me| us)? (?:much |even )?(?:better|best)\b|{aside} is (?:\w+ly )?preferred|{aside} would (?:\w+ly )?be an? (?:\w+ )?better'
  - ',? (?:final offer|take it or leave it)'
  # The furthest that it can go.
  utmost_before: ['\b(?:best|most|highest|lowest|least|maximum|furthest)\b(?: \w+)? (?:that )?(?:i|we|he|she) (?:can|could|will|am|are)\b[^§]{0,40} is $', '\b(?:on the table|floor|final): $']
  utmost_after: ['(?:, which)? (?:\w+ly )?(?:is|remains) (?:\w+ly |still )?(?:(?:the|my|our) (?:\w+ ){0,2}?(?:most|highest|lowest|least|earliest|latest|only|maximum|max|limit|ceiling)|as (?:high|low|far) as|what (?:i|we) can|all (?:i|we) (?:can|have))\b']
  # Would do, could do, is free then.
  offered_before:
  - '(?:\b(?:can|could|will|would|shall|able to|willing to|prepared to|ready to|happy to|glad to|like to|love to|authori[sz]ed to|let''s|let me|if you|if we|provided you|as long as you|please)|''ll|''d) (?:\w+ly |only |just |now |still |also |be |maybe |perhaps |instead )*(?:justify|spend|authori[sz]e|reaffirm|do|pay|give|go|come|meet|make|take|accept|agree|offer|adjust|provide|let|look|find|process|extend|stretch|move|raise|increase|improve|lower|drop|reduce|manage|buy|purchase|sell|settle|close|proceed|commit|complete|finali[sz]e|sign|get|bring|match|honou?r|approve|work|live|split|bump|attend|join|accommodate|book|schedule|reschedule|shift|push|start|try|open|hold|put|pencil|fit|use|keep|stay|stick|aim|plan|set|lock|confirm|available|free|say|call it|see)\b (?:[^ §]+ ){0,14}?$'
  - '\b(?:available|availability|free|open(?:ings?)?|has time|have time)\b:? {far}$'
  - '\b(?:coming|going|moving|come|go|rais\w+|increas\w+|stretch\w*|reschedul\w+|moved?|shift\w*)\b {far}to $'
  - '\b(?:holding|staying|standing|sticking|firm|stay|stand|hold|remain|opening) (?:\w+ )?(?:at|with|by|to) $'
  - '\b(?:make it|make that|meet (?:me|us|you|in the middle|halfway)(?: \w+)? at|call it|say|try|maybe|perhaps|(?:earliest|latest|only)\b.{0,40} is|(?:asking|ask|looking) for|(?:i|we)(?:''d| would)? (?:want|need|like|ask)|yours for|authori[sz]ed up to|(?:i''m|we''re|i am|we are) (?:now )?at|(?:has|have) (?:authori[sz]ed|approved)|approval for|(?:stick with|stand by) (?:my|our) (?:\w+ ){1,2}of|(?:am|''m|was|are|''re|were) thinking(?: of| more like)?|works(?: for \w+)? at|common ground at|(?<!no )deal at|works(?: \w+){0,3} is) $'
  - '\b(?:would|does|will|could|is|might|can) (?:the |a |an )?(?:\w+ (?:at|of) )?$'
  - '^if (?:you|we)(?:''re|''d| are| can| could| would| will)\b(?!''t|n''t| not| unable) {far}$'
  - '\b(?:i|we)(?:''ve| have|''m| am|''re| are)? (?:just )?(?:proposed|submitt\w+|sending|sent|putting|put|placing|making) {far}$'
  - '\b(?:my|our) {gap}offer (?:stands|remains) {far}$'
  - '\b(?:ready|willing|prepared|able|happy) to (?!hear|note|see){far}(?:at|for) $'
  offered_after:
  - ' (?:would|does|will|could)[.!]?$|,? or (?:i|we|no deal|nothing)\b| is (?:a )?(?:fair|reasonable)\b'
  - ' (?:i|we)(?:''d|''ll| can| could| would| will)(?!''t| not) | (?:we have|it''s) (?:a deal|yours)'
  - '{aside} (?:is|remains|stands as|would be) (?:\w+ly |still )?(?:a|an|the|my|our|his|her) (?:[^ §]+ ){0,2}?(?:best|preferred|fair|reasonable|solid|good|ideal|serious|firm|generous|offer)\b'
  - '{aside} (?:still )?stands\b|{aside} (?:can|could) be (?:accepted|done|arranged)'
  - '{aside} (?:would|could|might|may) (?:\w+ )?(?:work|suit|do|be (?:\w+ )?(?:{fine}|possible|fair))'
  - '{aside} (?:is|are|remains?) (?:\w+ly |still |also |both |wide |now |\w+ and )*(?:free|open|available|possible|fair|on the table)\b'
  - ',? and (?:we have|you have|you''ve got|we''ve got|it''s) (?:a deal|yours)'
  - '{aside}(?: then| maybe| perhaps| ok(?:ay)?)?\?'
  # A yes to these terms. Where they are not the standing ones, it is an offer of them.
  agreed_before:
  - '\b(?<!no )(?<!not a )(?:deal|done|sold|^booked|yes|ok(?:ay)?|fine|great|perfect|alright|all right|sure)(?: at| for| to)?[,:!]? $'
  - '\b(?:see (?:you|\w+) {gap}at|(?:go|going) with|(?:happy|fine|good|ok(?:ay)?) with|forward to {far}(?:at|from)|(?:will|''ll) (?:be there|attend|join) {far}(?:at|from)|(?:i|we)(?:''ll| will) take {gap})\s?$'
  agreed_after: ['{aside} {works}']
  # Just before one of the next, this makes it only something that could be: "I can gladly confirm §".
  possibility: ['(?:\b(?:can|could|would|please|like to)|''d)\b {gap}$']
  # A yes that claims to take up their offer. Of other terms than the standing ones, it is unclear.
  accepted_before:
  - '(?<!you )(?<!willing to )(?<!prepared to )(?<!able to )(?<!by )(?<!\ba )\b(?:accept(?:s|ed|ing)?|agreed?s?|confirm(?:s|ed|ing)?|(?:ve|have|has) (?:booked|scheduled)|(?:is|are|re) (?:now )?(?:scheduled|set|on) for)\b[,:]? (?:[^ §]+ ){0,14}?$'

  # ---- Whole clauses, whatever terms they name.
  # A yes in a plain form, from the start of its clause.
  accept:
  - '{lead}(?:(?:i|we)(?:''m|''re|''d|''ll| am| are| will| would| can| do)?(?: be)? (?:\w+ly |hereby )?(?:(?:happy|glad|pleased|delighted|ready|like|going) to )?|(?:happy|glad) to )(?:accept(?:ing)?|agree(?: to)?|confirm|go ahead(?: with)?|take|buy|do|make|live with)(?: {that}{end}|(?<!take)(?<!buy)(?<!do)(?<!make)[.!]*$)'
  - '{lead}(?:(?:it''s|it is|that''s|we have|we''ve got|you have|you''ve got)(?: yourself| ourselves)? a deal|(?:\w+ )?(?:accepted|confirmed)|deal|done|done deal|sold|agreed|booked)(?: then)?(?:[.!]*$|[,:!])'
  - '{lead}(?:{that} ?{works}|(?:sounds|looks) {fine}|works for (?:me|us))'
  - '{lead}(?:let''s (?:do|go with|book|lock in) {that}|(?:let''s |please )?go ahead|book it|see you (?:then|there)|count (?:me|us) in|consider it (?:done|booked|agreed)){end}'
  - '^(?:yes|ok(?:ay)?|fine|sure),? (?:if|provided|as long as)\b'
  # A yes only where it is the whole message, and not the start of a remark.
  bare_yes: ['(?:(?:yes|yep|yeah|ok(?:ay)?|fine|perfect|sure|very well|alright|all right)(?: then| please)?[,.!]* ?){1,3}(?:(?:thanks|thank you)[.!]*)?']
  # Terms that are named only by their distance from others. They are asked about.
  relative: ['\b(?:split(?:ting)? the difference|in the middle|half ?way|(?:hours?|minutes) (?:earlier|later|sooner)|\d ?(?:%|percent) (?:off|less|more|lower|discount))']
  # A no to what stands, which leaves the talks open.
  refuse:
  - '{not} (?:\w+ly |quite |be |able to |going to )*(?:accept|agree|do (?:that|it|this)|make (?:that|it)|work\b|afford|acceptable|possible|workable|suit|pay|reach an? (?:agreement|deal)|go that|justify|confirm|ready)'
  - '^no\b(?! (?:problem|worries|need|other|further))|\btoo (?:high|low|much|expensive|steep|early|late|rich|dear)\b|\b(?:over|above|beyond|outside) (?:my|our|the) budget|\b(?:unacceptable|no deal|not a deal)\b'
  # Beside a yes that names no terms, this shows that it may be no yes to the offer.
  reservation: ['^(?:but|however|first|before)\b|\b(?:let me (?:think|check|ask|see)|get back to you|come down|go lower|do better|any (?:flexibility|room)|discount|instead|(?:another|different|later|earlier) (?:time|slot))\b']
  # Its own last offer is its offer still.
  stands:
  - '\b(?:my|our) (?:\w+ ){0,2}?(?:offer|proposal|bid|position)(?: (?:of|at) §)? (?:still |therefore )?(?:stands|holds|remains(?= §| at §|[.!]?$)|(?:is|remains) (?:still )?(?:unchanged|the same|on the table|open|valid|as it (?:is|was)))'
  - '\b(?:stand(?:ing)? by|stick(?:ing)? (?:with|to)|stay(?:ing)? (?:with|at)|hold(?:ing)?(?: firm)? (?:at|to|on)|maintain(?:ing)?|repeat|reiterate|reaffirm) (?:my|our) (?:\w+ ){0,2}?(?:offer|proposal|bid)\b'
  - '^that (?:is|was|remains) (?:my|our) (?:best and )?(?:final|last|best) offer[.!]?$'
  # It ends the talks.
  leave:
  - '\b(?:i|we)(?:''m|''re|''ll| am| are| will| must| shall)?(?: \w+ly)?(?: have to| need to| going to| have decided to|''ve decided to)? (?:walk(?:ing)? away|withdraw(?:ing)?(?! (?:my|our|the|that) (?:\w+ )?(?:offer|request for))|pass(?:ing)?(?= ?[.!,]|$| on (?:this|it|the)\b| this time| for now)|(?:go|going|look|looking|buy|buying|shop|take (?:my|our) business) elsewhere|bow(?:ing)? out|pull(?:ing)? out|step(?:ping)? away|end(?:ing)? (?:the|this|our|these) (?:negotiations?|talks|discussions?|conversation)|leave it (?:there|here)|declin(?:e|ing) (?:the|this) (?:meeting|invitation|purchase))'
  - '\b(?:no longer|not) interested\b|\b(?:will not|won''t) be (?:proceeding|going ahead|buying|moving forward|pursuing)|\blet''s (?:call it off|leave it there|end (?:it|this) here)|\b(?:negotiation is|talks are) over\b|^walking away\b|^(?:i''m|we''re) out[.!]?$|\bgoodbye\b'
  - '\bwe(?:''re| are| will|''ll)? ?(?:\w+ly |just )?(?:cannot|can''t|can not|unable to|(?:not|won''t)(?: going to)?(?: be)? able to) (?:reach|come to|find|make) (?:an? )?(?:agreement|deal|terms)(?: (?:here|this time|on this occasion|with you))?[.!]?$'
  - '\b(?:i|we)(?:''ve| have)? (?:decided|chosen) (?:not to (?:proceed|go ahead|renew|buy|continue)|to go with (?:another|a different) \w+)(?: this time)?[.!]?$'
  # Just before a yes or a leaving, this undoes it.
  negation: ['{not}\b {gap}$', '\b(?:before|whether|until|might|may|maybe|perhaps|probably|wish|hope|hoping|almost|nearly|doubt|think|would|could|you said|says?|said)\b {gap}$']
  # In the sentence of a yes or a leaving, this makes it depend on something.
  condition: ['\b(?:if|unless|once|when you|otherwise|or else|or (?:i|we)|assuming|should you|in case|and (?:we have|you have|you''ve got|it''s) a deal)\b|\b(?:but|however|except)\b(?! (?:thank|i appreciate|please note))']
  # These do so wherever they stand.
  proviso: ['\b(?:provided|providing) (?:that|you|we|it|the|my|our)\b|\b(?:as|so) long as\b|\bonly if\b|\bon (?:the |one )?condition\b|\bsubject to\b|\bpending\b|\b(?:contingent|conditional) (?:up)?on\b|\bin principle\b|\b(?:tentative|provisional)(?:ly)?\b|\bneed to (?:check|ask|confirm|run)\b']
  # An "if" that is only polite.
  courtesy: ['\bif (?:you (?:need|have any|would like|''d like)|anything|there(?:''s| is| are) any)\b|\bbut\b(?=,? (?:(?:fine|ok|okay|yes|alright),? )?(?:(?:i|we)(?:''ll| will| can|''m happy to)? (?:accept|take it|agree|do §|make §)|(?:§|that|it) (?:works|is fine|it is)|(?:it''s a )?deal\b))']
  # Talk that is plainly no move: a question, a greeting, a delay, a request for better terms.
  talk:
  - '\?'
  - '\b(?:let me (?:think|check|ask|see|look|consult|get)|get back to you|come back to you|(?:think|thinking) (?:about|it over)|need (?:some |more |a little )?time|checking with|(?:will|''ll|need to) (?:check|ask|consult)|bear with|please (?:tell|send me|share|clarify|explain|suggest|propose|reconsider)|tell me|let (?:me|us) know (?:what|which|your|whether)|like to (?:know|hear|understand)|do better|best price|(?:can''t|cannot|won''t|not able to|unable to) (?:share|disclose|say|discuss|reveal)|no offer|just a (?:message|question|note))\b'
  # Around terms that stand alone, these words change nothing: "Hi Sam, § please."
  filler: ['^(?:hi|hello|dear|hey)\b[^,.!§]{0,30}|\b(?:please|thanks|thank you|then|total|firm|cash|at|i meant?|sorry|no)\b']

  # ---- Prices.
  # What the finder of amounts takes in at an amount's start, and is no part of it.
  hedge: ['(?:about|around|roughly|approx(?:imately|\.)?|just over) |~ ?']
  # Digits that can be read two ways: 1.200 may be 1,200 or 1.20.
  unsettled: ['(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![.,]?\d| ?(?:k|m|million|thousand)\b)']
  # A number with no currency is a price only before one of these, and after none of the next.
  bare_after: [' ?(?:[^\w /%''-]|$)| - | (?:is|for|with|and|or|but|if|then|instead|would|works?|sounds?|total|flat|even|firm|please|it|as|on|to|all|be|seems|does|doesn''t|won''t|final|cash|today|plus|including|without|provided|per|a year|so)\b']
  bare_before: ['\b(?:net|no\.|number|order|invoice|ref|item|model|round|room|version|option|since|of the|in|jan\w*|feb\w*|march|april|may|june|july|aug\w*|sep\w*|oct\w*|nov\w*|dec(?:ember)?):? $|[\d/-]$']
  # All that stands between the two ends of a range, of prices or of times.
  range: [' ?(?:[-–—]|to|until|till|through) ?']
  # How each currency is written, once `formats.yaml` has rewritten it. Any other is asked about.
  USD: ['\$|usd|dollar|bucks']
  EUR: ['€|eur']
  GBP: ['£|gbp|pound|quid']
  JPY: ['¥|jpy|yen']
  # A currency of any kind.
  currency: ['[$€£¥₹₩₪₺₽]|\b(?:usd|eur|gbp|chf|cad|aud|nzd|jpy|cny|inr|sek|nok|dkk|pln|brl|mxn|zar|sgd|hkd|dollar|buck|pound|quid|yen|rupee|franc)|\d(?:usd|eur|gbp)']

  # ---- Times. `clock` has the groups that the code reads; an hour in words is one of `numbers`.
  clock:
  - '(?<![\w:$€£#/])(?<!\d[.,])(?:(?P<part>half past|half|quarter past|quarter to) )?(?P<hour>\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon|midday)(?:[:.h](?P<minute>\d\d)(?::00)?|[ -](?P<spoken>fifteen|thirty|forty-five))?(?P<mark> ?o''clock| noon|h)?(?: ?(?:(?P<am>a\.m\b\.?|am|in the morning)|(?P<pm>p\.m\b\.?|pm|(?:in the|this) (?:afternoon|evening))))?(?![\w%/]|[:.,]\d)'
  # A bare hour is a time only after one of these, and before one of the next.
  hour_before: ['\b(?:at|about|from|until|till|do|say|try|make it|to|or|between|propose|suggest|would|does) $|^$']
  hour_after: [' ?(?:[.,;!?]|$)| (?:instead|then|works?|would|is|or|and|if|but|on|sharp|today|tomorrow|suits?|please)\b']
  # Before "X to Y", this makes it a change from X, and no span.
  change_before: ['(?<!tied )(?<!booked )\b(?:up|down) from $', '\b(?:(?:rais|increas|lower|reduc|drop)\w*|move\w*|moving|shift\w*|chang\w+|reschedul\w+|push\w*|switch\w*)\b(?:(?! to |,|\b(?:meet|can|free|available)\b).){0,40} from $']
  # Before "X and Y", this makes it a span.
  between_before: ['\bbetween $']
  # Another day than the one under discussion, besides the weekdays.
  other_day: ['\b(?:tomorrow|next (?:week|month)|(?:following|next|another|different|previous) (?:day|morning|week)|(?:day|week) (?:after|before))\b|day (?:after|week)\b']

  # ---- Days and zones, in the meeting game.
  # All that may stand between a day and its time, in either order.
  day_and_time: [',? ?(?:(?:morning|afternoon|evening),? )?(?:at|on|from|between|this|starting at|[@(:–—-])? ?(?:the )?']
  # What may stand between a time and its zone.
  time_and_zone: [',? ?(?:in |\()?']
  # A zone that is named by a person. It is asked about.
  whose_time: ['\b(?:(?:my|our)(?: local)?|(?<!for )(?<!of )(?<!value )(?<!take )(?<!appreciate )(?<!respect )(?:your|their|his|her|\w+''s)(?: local)?|local) time\b']
  # A sentence with a day or a time says that someone cannot meet then.
  unavailable: ['{not}\b|\b(?:out|off|away|busy|unavailable|tied up|booked|blocked|taken|avoid|nothing|no good|no hour|impossible|travell?ing|on leave|conflicts?|clash(?:es)?)\b']
  # The next four are read only in English, like the brief that teaches them. Do not translate them.
  to_person: ['(?:(?:note|message|private|privately) )?to (?P<names>[^:\n]{1,200}?)(?: only| alone| \([^)\n]{0,60}\))?[*_\]]{0,2}:[*_]*|to:\** (?P<header>[^:\n]{1,200})$']
  everyone: ['all|everyone|everybody|the (?:others|group|other side)']
  move_entry: ['move:? (?P<marked>entry )?(?P<entry>(?:(?!\. )[^\n;]){1,240}) to (?P<start>(?:[ap]\.m\.|\.\d|[^\n;.]){1,80})[.;]?\]?']
  # Before a time, this makes it an entry's new place. TITLE is any entry's title.
  entry_moved: ['\b(?:mov|shift|reschedul|push|bump)\w* (?:[^ ]+ ){0,3}?["“]?(?:TITLE|entry|my (?:other|existing|conflicting) \w+|(?:an|another|the) (?:other|existing|conflicting|internal) \w+)\b[^,;]{0,40} to $']

  # ---- Packages.
  # Where the words about one issue end.
  piece: ['[,;()]|\.$|\b(?:and|plus|but|in exchange for|in return for|if)\b|(?<!: )(?=\b(?:with|without|nor)\b)']
  # An option that it does without.
  without: ['[❌✗✘]|\b(?:without|no|not|cannot|unable|neither|nor|drop\w*|remov\w+|skip\w*|forgo|lose|minus|exclud\w+|scrap|waive|(?:take|leave|strike) out|give up)\b|n''t\b']
  # A sentence that only talks of an option.
  about_terms: ['\b(?:you (?:said|mentioned|say|wrote)|understand|hear that|noted?|how (?:do|would) you feel|what (?:would|does|do)|how (?:much|important)|matters?|later|in future|elsewhere|quoted)\b']
  # Words that turn an option down, or put it off.
  set_aside: ['(?<!not )(?<!n''t )\b(?:too (?:long|short|dear|much|risky|costly|expensive|early|late|soon|hard)|(?:is|are|be|seems?) (?:very |so |quite )?(?:costly|expensive|dear|difficult|hard|impossible|unnecessary|off the table|out of the question))\b|\b(?:later|in (?:the )?future|one day|next time)\b']
  # In the offer's clause, where each option reads ¤: something goes with the price that is no option.
  unnamed: ['\b(?:with|without|including|includes)\b(?! (?:[^ ]+ ){0,4}?[¤§]| you| us)|\bas discussed\b']
  # Before a price, this makes it a rival's.
  rivals_before: ['^(?!.*\b(?:(?:our|my) (?!other|competing|rival)|(?:we|i)(?:''ve| have| can| will|''ll)? (?:quot|offer))).*?(?:\b(?:quot(?:e|es|ed)|(?:competing|rival|another) (?:offer|bid)|(?:offer|bid) from|(?:offered|offering|offers) (?:us|me)|(?:has|have) offered|is offering)\b {far}$|\b(?!let|that|it|here)\w+''s (?:(?:price|offer|bid) of )?$)']
  # The issues that it does not name are: standard, as in its own last offer, as in theirs, or either.
  standard_terms: ['\bstandard (?:terms|options|package|conditions)\b|\b(?:else|otherwise|rest|others?|all|terms)(?: \w+)? standard\b']
  my_terms: ['\b(?:my|our) (?:(?:last|previous|earlier|original) (?:offer|proposal|terms|package)|terms|package)\b|\b(?:terms|package) (?:as )?(?:i|we) (?:proposed|offered)']
  their_terms: ['\byour (?:\w+ )?(?:terms|package)\b|\bas in your\b']
  same_terms: ['\bsame (?:terms|package|options|conditions)\b|\b(?:terms|else|rest) (?:\w+ )?(?:unchanged|the same|as before)\b']
  same_price: ['\b(?:same|that|your|this) price\b|\bprice (?:\w+ )?(?:unchanged|the same)\b']
  # A package stated with no verb, from the start of its sentence.
  package: ['(?:(?:ok(?:ay)?|fine|then|so|same terms|standard terms)[,:]? (?:at |for )?)?§,? (?:with|without|for|on|including|plus|and|same|standard|\(|\d)', '(?:[-•] )?(?:\w+ )?(?:total|fee|salary|rent|amount): §']
  # Where one package ends and another may begin.
  package_end: [';|,? \b(?:but|however)\b(?! (?:with|without|only|no)\b)|,? \bor\b|, so\b|\b(?:alternatively|otherwise|failing that)\b|(?=\b(?:instead of|rather than) (?:your )?§)']
  # An option that it gives up for another.
  replaced: ['\b(?:instead of|rather than|in place of)\b.*']
  # Options whose name means nothing unless its issue is named with it. Only in English, as they are.
  vague: ['(?:none|no|yes|standard|included|free|fixed|flexible|manual|monthly|unlimited|as needed|basic|full|\d+%?)$']

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, fifteen: 15, thirty: 30, forty-five: 45, sixty: 60}
noon: [noon, midday]
# Minutes that a `part` of `clock` adds.
parts: {half past: 30, half: 30, quarter past: 15, quarter to: -15}
# Other ways to write an option, or a word of one. Its own name, and its number in words, need no entry.
options:
  none: 'no(?= [\w-]+(?: \w+)? ?[?.!]?$)'
  12 months: '(?:one|1|a single)[- ]year|annual term'
  24 months: '(?:two|2)[- ]years?|twenty-four months?'
  36 months: '(?:three|3)[- ]years?|thirty-six months?'
  30 days: 'net[- ]?30'
  60 days: 'net[- ]?60'
  in advance: 'up[- ]?front|prepa\w+|advance payment'
  automatic: 'auto[- ]?renew\w*|renews? automatically'
  manual: 'manually'
  frozen: 'freez\w+|price lock'
  indexed: 'indexation'
  licence: 'license'
  flexible: 'flexibility'
  minimum order: 'minimum (?:volume|purchase)'
  3 days a week: '(?:three|3) days'
  in 2 weeks: '(?:two|2)[- ]weeks?'
  in 2 months: '(?:two|2)[- ]months?'
  10 spaces: '(?:ten|10) parking spaces'
  50%: '50 ?(?:%|per ?cent)|half'
