# What the reader of prose looks for (model-written). The English file says what each list is for.
# `formats.yaml` has already turned times into 14:00, and words for currencies into symbols.
words:
  not: '\b(?:nicht|kein\w{0,2}|nie|niemals|keinesfalls|unmoglich|weder)\b'
  gap: '(?:[^ §]+ ){0,3}?'
  far: '(?:[^ §]+ ){0,9}?'
  # The words that may follow the terms before their verb.
  then: '\)?(?: [^ §,]+){0,7}?'
  no_not: '(?![^,]*\b(?:nicht|kein\w{0,2}|nie|keinesfalls)\b(?! problem))'
  fine: '(?:gut|prima|perfekt|super|bestens|ok(?:ay)?|in ordnung|recht|akzeptabel|einverstanden|abgemacht|bestatigt|gebucht|eingetragen|angenommen|akzeptiert|ausgezeichnet|wunderbar|notiert|gebongt|zugesagt|fix)'
  aye: '(?:ja|gut|na gut|also gut|ok(?:ay)?|prima|perfekt|super|gerne?|sehr gerne?|in ordnung|alles klar|wunderbar|sehr gut|jo|jawohl|meinetwegen|hand drauf|na schon)'
  offer: '\b\w*(?:angebot|vorschlag|gebot|preis)'
  too: '(?:zu (?:hoch|teuer|viel|niedrig|wenig|fruh|spat|knapp|kurzfristig))'
  busy: '\b(?:belegt|besetzt|verplant|vergeben|verhindert|ausgebucht|blockiert|beschaftigt|unterwegs|ausser haus|abwesend|ausgeschlossen|ungunstig|schlecht|inakzeptabel|unrealistisch|uberzogen|schwierig)\b'
patterns:
  history: ['am .{4,200} schrieb.{0,120}: ?$', '-{2,} ?(?:ursprungliche|weitergeleitete|original)', 'on .{4,200} wrote: ?$']
  header: ['(?:von|an|cc|gesendet|betreff|from|subject):']
  signature:
  - '-- ?$|von meinem \w+ gesendet'
  - '(?:mit )?(?:(?:freundlich|best|herzlich|viel|lieb|schon)\w{1,2} )?gru(?:ss|sse|ssen)[,.!]?$|mfg\b|hochachtungsvoll'

  clause:
  - ';|,? (?<!akzeptiere )(?<!akzeptieren )\b(?:aber|sondern)\b,?|, (?=akzeptieren? aber)|, (?:jedoch|doch|allerdings|daher|deshalb|also|dafur|stattdessen|denn|weil|da)\b| ?— ?| [-–]{1,2} '
  - ',? und (?=(?:ich|wir|biete\w?|schlage\w?|kann|konnte|wurde|beende|hole)\b)|, (?=(?:nicht|um|verzichten?|ich|wir|wie ware|ginge|konnte\w?|kann|ware\w?|mehr|hoher|wenn|falls|sofern|mein\w*|unser\w*|sagen wir)\b)'
  list: [' ?,? ?(?:oder|und|/|bzw\.)? ?(?:um |ab )?', ',? (?:oder (?:auch|sonst|alternativ|vielleicht|notfalls)|alternativ) (?:um |ab )?']
  list_goes_on: [',? ?(?:oder |und )?(?:um )?§|[.?]?$']
  alternative_after: ['{then} (?:als (?:alternative|ausweichtermin)|ebenfalls)\b']
  alternative: ['\b(?:alternativ|andernfalls|ansonsten|notfalls|ersatzweise|als (?:alternative|ausweichtermin))\b|\bzur not\b|\bzweite wahl|\b(?:falls|wenn|sollte) (?:das|dies|es|§) (?:\w+ ){0,2}nicht|^oder\b|, oder\b']

  refused_before:
  - '{not} {gap}$|\b(?:statt|anstatt|anstelle(?: von)?|gegenuber|vergessen sie|vergiss) {gap}$|\bals (?:um )?$(?<!mehr als )(?<!weniger als )(?<!hoher als )|{busy} {gap}$'
  refused_after:
  - '{then} (?:lieber gewesen|gewunscht|bevorzugt[,.]|vorgezogen)'
  - '(?! und | oder )(?!.{0,40}\b(?:nicht (?:wahr|mehr als|uberschreit)|kein problem|keinen (?:cent|euro)|nichts dagegen)){then} (?:{not}|{too}\b|{busy}|ablehnen|abgelehnt|absagen)'
  - '{then} zuruck\b|{then} (?:ubersteig|uberschreit|spreng|kollidier|uberschneid|scheide)|{then} (?:uber|ausserhalb|unter|jenseits) (?:mein|unser|de)\w+|{then} (?:schon|bereits|leider) (?:\w+ ){0,2}\w*(?:termin|besprechung|verpflichtung|meeting|vor\b)|{then} (?:mehr|hoher),? als\b|{then} ab[.!]?$(?<!schliessen ab)|\? (?:nein|das ist zu|zu )'
  quoted_before:
  - '\bihr\w{0,2} (?:\w+ )?(?:{offer}\w{0,2}|forderung|anfrage|preisvorstellung|\w*termin\w*) (?:\w+ ){0,3}$|\bihre[nr]? $|\bsie (?:haben |hatten )?(?:\w+ )?(?:verlangen|fordern|bieten|nannten|nennen|wollen|mochten|schlagen) {gap}$'
  - '\b(?:listenpreis|neupreis|marktpreis|marktwert|kostet|kosten|verlangt|ursprunglich|zuletzt|bisher|vorher|ublich\w*|danke?|verstehe)\b {far}$'
  quoted_after: [' (?:war|waren(?! (?:\w+ ){0,3}(?:machbar|moglich|fair|drin|wert|ok|in ordnung|denkbar|angemessen|akzeptabel|mein|unser))|weniger|mehr|rabatt|nachlass|gunstiger|billiger|teurer|unterschied|differenz|anzahlung|aufpreis|auseinander|versand)\b|{then} (?:gesehen|gefunden|gehofft|verlangt|gefordert)\b']
  another_party: ['\b(?:ander|weiter)\w+ (?:kaufer|verkaufer|anbieter|handler|lieferant)']
  reported_before: ['\b(?:sie (?:sagten|schrieben|erwahnten|meinten)|soll(?:te)? ich)\b,? {far}$']
  third_party: ['\b(?:ander\w+ (?:kaufer|verkaufer|anbieter|handler|lieferant|laden|shop)|konkurren|(?:mit|wett)bewerb|woanders|anderswo|online|im handel)']
  limit_before:
  - '\b(?:budget|limit|\w*grenze|maximum|minimum|hochstens|maximal|mindestens|fruhestens|spatestens)\b {gap}$|\b(?:mehr|weniger|hoher) als $'
  - '\b(?:etwa|ungefahr|circa|ca\.|rund|unter|(?<!angebot )(?<!gebot )uber|vor|nach|bis|bis zu|um die) $'
  limit_after: [' (?:herum|oder (?:weniger|mehr|fruher|spater)|oder so)\b']

  closes_after: [', (?:und |dann )(?:\w+ ){0,3}(?:einig|im geschaft|deal|kaufen?|nehmen?)\b|, (?:mein|unser) (?:\w+ )?(?:wort|{offer})|, mehr (?:\w+ ){1,3}nicht|,? und (?:ich|wir) (?:hol|kauf|nehm)| (?:schlage|schlagen) (?:ich|wir) (?:ein|zu)']
  proposed_before:
  - '\b(?:(?:ich|wir) (?:bieten?|schlagen?|erhohen?|senken?|offerieren?|kontern?)|(?:bieten?|schlagen?|erhohen?|senken?) (?:ich|wir))\b {far}$|^biete {gap}$'
  - '\b(?:wie (?:ware|war|sieht|klingt|klingen)|was (?:halten|sagen|meinen) sie|sagen wir|treffen wir uns|einigen wir uns|lassen sie uns|wurden sie|waren sie)\b{far} ?{far}$'
  - '\b(?:mein|unser)\w? (?:(?!vorherig|bisherig|erste|ursprung)\w+ ){0,2}(?:{offer}|wort|wunschtermin):? (?!war|lag){gap}$|^(?:gegen|neuer |neues )?(?:angebot|vorschlag):? $|\b(?:stattdessen|am liebsten|lieber|idealerweise|bevorzugt|vorzugsweise) {gap}$|\b(?:versuch|angebot|vorschlag|wort): $|^(?:aber )?nur (?:fur|zu|um|bei|ab) $|\b(?:kame|komme|kommen|kamen) (?:ich |wir )?ihnen {gap}$|\bvon § auf $|\b(?:komme|kommen) (?:ihnen|dir) (?:\w+ )?entgegen: $|\berste wahl\b {gap}$|\blass uns\b {far}$|\bsagen ma $|\b(?:also|macht|dann sind wir bei|entweder|nehmen wir|bittet (?:\w+ )?um|bitten? (?:\w+ )?um) (?:um )?$'
  proposed_after:
  - '{then} (?:vorschlagen|stattdessen|lieber|besser|am besten|ideal|(?:mehr|eher) entgegen|fur (?:angemessen|fair|realistisch))\b| (?:hingegen|dagegen|aber) schon\b| (?:bieten?|schlagen?) (?:ich|wir)\b| (?:ist|sind|ware\w?|bleibt|lautet) (?:\w+ )?(?:mein|unser) (?:\w+ ){0,2}(?:{offer}|wort)| (?:glatt|bar|auf die hand)\b| (?:statt|anstatt) (?:\w+ )?§'
  utmost_before: ['\bdas (?:hochste|ausserste|beste|niedrigste),? was\b.{0,50}$']
  utmost_after: [' (?:ist|sind) (?:\w+ )?(?:das|mein|unser)\w? (?:\w+ )?(?:hochste|ausserste|maximum|minimum|niedrigste)']
  offered_before:
  - '\b(?:kann|konnen|konnte?n?|wurde?n?|wurdest|schaffen|ginge|geht|passt|passen|ware\w?|hatten?|mochten?|bereit|zahlen?|geben?|gehen?|kommen?|bleiben?|bleibt|machen wir|versuchen wir|frei|verfugbar|vielleicht)\b[,:]? {far}$|^(?:wenn|sofern|falls) (?:wir|sie|es) {far}$'
  offered_after:
  - '{then} (?:kann|konnen|konnte?n?|wurde?n?|kamen|fande|wert|passen|runtergehen|ginge|ware\w?|hatten?|anbieten|bieten|zahlen?|frei|verfugbar|moglich|machbar|fair|zeit|drin|(?:he)?runter(?:gehen|kommen)|reduzieren|senken|entgegenkommen|verschieben|verlegen|anfangen|beginnen|starten)\b|(?: dann| vielleicht)?\?|,? und wir (?:sind|haben)'
  agreed_before:
  - '\b(?:{aye}|abgemacht|deal|einverstanden|verkauft)[,:!]? (?:dann |also |dann also |dann eben |dann bis )?(?:fur |bei |um |mit |zu )?$|\b(?:sehen (?:wir )?uns|bis dann|dann bis|bis morgen|freue\w? (?:mich|uns) auf|freut sich auf|(?:schicken|senden) sie (?:\w+ ){1,3}einladung fur) {gap}$'
  agreed_after:
  - ' (?:passt|passen|klappt|geht|gehen|funktioniert)\b(?! (?:\w+ )?besser)(?!.*\?)| (?:ist|sind|klingt|klingen|bin ich|sind wir) (?:[^ §,]+ ){0,4}?{fine}\b|,? (?:einverstanden|abgemacht)| (?:steht|da sein|dabei sein|da|dabei)[.!]?$| soll (?:mir|uns) recht sein'
  possibility: ['\b(?:kann|konnen|konnten?|wurden?|bitte)\b {gap}$']
  accepted_before:
  - '^akzeptieren? {gap}$|\b(?:(?:ich|wir) (?:akzeptieren?|bestatigen?|stimmen?)|(?:akzeptieren?|bestatigen?) (?:ich|wir))\b {far}$|\b(?:(?:ich|wir) nehmen?|nehmen? (?:ich|wir)) (?:\w+ )?(?:ihr\w{0,2}|das|die|den) {far}$'

  accept:
  - '^{no_not}.*?\b(?:(?:(?:ich|wir) akzeptieren?|akzeptieren? (?:ich|wir))\b(?!,? dass)|einverstanden|abgemacht|(?:(?:ich|wir) nehmen?|nehmen? (?:ich|wir)) (?:[^ ]+ ){0,8}an(?=[.!,]|$| und)|(?:ich|wir) nehmen? (?:es|ihn|das)\b(?! zur| mit| ernst)|(?:(?:ich|wir) (?:stimmen?|sagen?)|(?:stimmen?|sagen?) (?:ich|wir)) (?:[^ ]+ ){0,5}zu(?=[.!,]|$)|(?:ich|wir) bestatigen?|bestatigen? (?:ich|wir)|(?:sind uns|sind wir uns) (?:\w+ )?einig|sind (?:wir )?im geschaft|haben (?:wir )?einen deal|so machen wir|machen wir (?:es )?so|geht (?:klar|in ordnung)|(?:die (?:uhr)?zeit|den (?:termin|preis)) nehmen? (?:ich|wir)|(?:ich|wir) schlagen? (?:zu|ein)\b|(?:erhalten|haben) (?:\w+ )?den zuschlag|gehen? (?:\w+ )?auf ihre?n? (?:forderung|{offer}) ein|zahlen?,? was sie verlangen|(?:bleibt es|bleiben wir|es bleibt) bei ihre\w \w+|(?:ich|wir) nehmen? (?:ihren|deinen) (?:termin|preis|vorschlag)(?=[.!,]|$)|halten (?:wir )?das so fest|(?:zur|zu der) (?:vorgeschlagenen|genannten) (?:uhr)?zeit (?:da|dabei)|hiermit (?:bestelle|kaufe|beauftrage)n?|(?:ich|wir) (?:bestellen?|kaufen?) (?:es|ihn|das|hiermit)|lasst sich (?:\w+ )?einrichten|akzeptieren? (?:\w+ )?ihr\w* {offer}|richten? (?:wir |ich )?(?:uns|mich) (?:\w+ )?nach ihnen|(?:ist|sind) (?:hiermit |damit )?(?:angenommen|akzeptiert|bestatigt|gebucht))'
  - '^{no_not}(?:(?:{aye}|kein problem)[,!]? )*(?:(?:das|es|der termin|der preis|die zeit|ihr \w+) (?:passt|klappt|(?:ist|klingt) (?:\w+ ){0,3}{fine}\b)|passt\b|(?:klingt|ist) {fine}|(?:deal|gekauft|angenommen|akzeptiert|bestatigt|zugesagt)\b|das kriegen wir hin|das geht sich aus)'
  - '\bgegen (?:ihren \w+|§|einen beginn um §) (?:\w+ ){1,3}(?:nichts einzuwenden)|^nichts spricht (?:da)?gegen'
  bare_yes: ['(?:{aye}(?: dann| bitte)?[,.!]* ?){1,3}(?:(?:danke|vielen dank)[.!]*)?']
  relative: ['\bin der mitte\b|\bdifferenz teilen|\bhalbem weg|(?:stunden?|minuten) (?:fruher|spater)|\d ?% (?:rabatt|nachlass|weniger|mehr)']
  refuse:
  - '^nein\b|{too}\b|\blehnen?\b|\bablehnen|{not} (?:\w+ ){0,3}(?:annehmen|akzeptieren|akzeptabel|zustimmen|einverstanden|moglich|machbar|leisten|drin|in ?frage)|\b(?:passt|geht|klappt|akzeptieren?|nehmen?|kann) (?:\w+ ){0,4}nicht\b|\buber (?:mein|unser)em budget'
  reservation: ['^(?:aber|allerdings|zuerst|vorher|bevor)\b|\b(?:rucksprache|nachdenken|uberlegen|melde mich|entgegenkommen|nachlass)\b']
  leave:
  - '^{no_not}.*?\b(?:(?:brechen?|steigen?|sagen?) (?:[^ §]+ ){1,7}(?:ab|aus)(?=[.!,]|$| und)|(?:ich|wir) (?:beenden?|verzichten?|passen?)\b(?! (?:\w+ ){1,4}an\b)|(?:beenden?|verzichten?) (?:ich|wir)|ziehen? (?:[^ ]+ ){1,6}zuruck|(?:bin|sind) (?:\w+ ){0,2}raus|abstand\b|abbrechen|(?:verhandlung|gesprach)\w* (?:\w+ ){0,4}(?:beenden|beendet)|(?:aussteigen|zuruckziehen|verzichten)\b|(?:kaufen?|suchen?|sehen?|schauen?) (?:\w+ ){1,4}(?:woanders|anderweitig|anderswo)|lassen wir (?:es|das)\b|belassen wir es)'
  - '\bvon (?:\w+ ){1,3}(?:bitte|bitten) (?:ich|wir) abzusehen|\b(?:sehen? (?:ich|wir)|(?:ich|wir) sehen?) (?:\w+ ){0,2}vo[nm] (?:\w+ ){1,3}ab\b|\bkein interesse mehr|\bnicht (?:mehr|langer|weiter) (?:\w+ )?(?:interessiert|verhandeln|verfolgen)|\bkommen (?:\w+ ){0,4}nicht (?:ins geschaft|zusammen)|\bkein (?:geschaft|deal|termin|treffen) (?:\w+ )?zustande|^kein deal|\bverzichten? (?:ich|wir) (?:\w+ )?auf (?:das|den) (?:treffen|termin|kauf|geschaft)|\bhat sich (?:\w+ ){0,2}erledigt|\bwird (?:\w+ ){0,3}(?:nichts|nix) (?:mit uns|aus dem|daraus)|\baus dem (?:meeting|treffen|kauf|termin|geschaft) (?:wird )?nichts|^lassen wir''s|\bblasen (?:\w+ ){1,3}ab\b|\bendgultig (?:absagen|verzichten)|\bverzichte\w? (?:endgultig|auf (?:das|den) (?:gesprach|treffen|termin|kauf))|\bvon (?:einem|dem) (?:treffen|kauf|termin) sehen (?:\w+ ){1,5}ab\b|\bbeenden? die (?:verhandlung|gesprach)|\b(?:ich|wir) steigen? aus\b|\bsteigen? (?:ich|wir) aus\b'
  - '^(?:leider |bedauerlicherweise )?(?:konnen wir|wir konnen|kommen wir|wir kommen) (?:leider |diesmal |daher )*(?:uns (?:leider |diesmal |daher )*nicht einigen|keine einigung (?:erzielen|finden)|zu keiner einigung)[.!]?$|\buns (?:\w+ )?fur einen anderen anbieter entschieden[.!]?$'
  negation: ['{not} {gap}$', '\b(?:ob|bevor|vielleicht|eventuell|moglicherweise|fast|hoffe)\b {far}$']
  condition: ['\b(?:wenn|falls|sofern|sobald|sonst|andernfalls|es sei denn|sollten sie)\b(?<!auch wenn)|\d.{0,40}, (?:und|dann) (?:wir sind|sind wir|wir haben|haben wir)']
  proviso: ['\b(?:vorausgesetzt|unter der (?:bedingung|voraussetzung)|vorbehaltlich|unter vorbehalt|nur,? wenn|sofern|solange)\b']
  courtesy: ['\b(?:wenn|falls|sollten) (?:sie (?:noch |weitere )?(?:fragen|etwas brauchen)|sich (?:\w+ )?(?:etwas|ihr\w* \w+) ander).*|\b(?:melden sie sich|bescheid),? (?:gerne?,? )?(?:wenn|falls)\b.*']
  talk: ['\?', '\b(?:nachdenken|uberlegen?|prufen?|rucksprache|melde mich|melden uns|moment|augenblick|guten (?:tag|morgen)|hallo|danke? fur (?:ihr|das|die)e? (?:angebot|nachricht|antwort|anfrage)|bitte|entgegenkommen|nachfragen)\b']
  filler: ['^(?:hallo|guten (?:tag|morgen)|sehr geehrte\w?)\b[^,.!§]{0,30}|\b(?:bitte|danke|dann|also|insgesamt|um|fur|nein|ich meinte?)\b']

  # 1.200 has become 1200 by now. With a comma, it may be the English way to write that.
  unsettled: ['(?<![\d.,])[1-9]\d{0,2},\d{3}(?![.,]?\d)']
  bare_after: [' ?(?:[^\w /%''-]|$)| - |(?<=\d{3}) (?:\w+e|\w+en|\w+st|ich|wir|nicht|zu|bei|gehofft|runter\w*)\b(?<!stucke)(?<!punkte)(?<!teile)| (?:hingegen|dagegen|gehen|entgegen|ist|sind|fur|mit|ohne|und|oder|aber|wenn|dann|ware\w?|an|anbieten|bieten|zahlen|vor|vorschlagen|geben|gehen|passt|kann|konnte|geht|inklusive|netto|brutto|bar|glatt|pro|zu|bei|in ordnung)\b']
  bare_before: ['\b(?:nr\.|nummer|bestellung|rechnung|artikel|modell|runde|raum|version|option|seit|am|den|im jahr) $']
  range: [' ?(?:[-–—]|bis) ?']

  clock:
  - '(?<![\w:$€£#/])(?<!\d[.,])(?:(?P<part>halb|viertel nach|viertel vor|dreiviertel) )?(?P<hour>\d{1,2}|mittags?(?! um))(?:[:.](?P<minute>\d\d)(?::00)?)?(?P<spoken>(?!))?(?P<mark>h)?(?: (?:(?P<am>morgens|vormittags|fruh|am (?:morgen|vormittag))|(?P<pm>nachmittags|abends|mittags|am (?:nachmittag|abend))))?(?![\w%/]|[:.,]\d|-[a-z]|(?<=\d\.\d\d)\.[,)])'
  hour_before: ['\b(?:um|gegen|ab|von|bis|mit|auf|oder|zwischen|sagen wir) $|^$']
  hour_after: [' ?(?:[,;!?]|\.?$)|(?:(?<=um \d)|(?<=um \d\d)) (?![€$£]|euro|prozent)| (?:passt|geht|ginge|ware|ist|oder|und|am|statt|anfangen|beginnen|vor|kann|konnte|habe|hat|bin|zeit|treffen|frei)\b']
  change_before: ['\b(?:erhoh|senk|reduzier|verschieb|verleg|geh|komm)\w* {gap}von $']
  between_before: ['\bzwischen $']
  other_day: ['\b(?:(?:nachste|kommende|andere|folgende)\w? (?:woche|tag|monat)|ubermorgen|(?<!tag )(?<!woch )(?<!am )(?<!guten )(?<!heute )morgen|folgetag|tag (?:danach|darauf|davor))\b']

  day_and_time: [',? ?(?:(?:fruh|morgen|vormittag|nachmittag|abend)s?,? )?(?:um|am|ab|von|zwischen|gegen|den|dem|[@(:–—-])? ?']
  time_and_zone: [',? ?(?:in |nach |\()?']
  whose_time: ['\b(?:(?:meiner|unserer)|ihrer|seiner|deiner) (?:orts)?zeit\b', '\b(?:deutscher|\w+ischer) (?:orts|sommer)?zeit\b|\w+kustenzeit\b|(?<=:\d\d)(?:,? | \(| nach )(?!(?:meiner|unserer|leider|wieder|immer|sicher|aber|oder|eher|jeder|spater)\b)\w+(?:er |-)zeit\b']
  unavailable: ['{not}|{busy}|\b(?:nichts|weg|urlaub|meiden|vermeiden|gebunden)\b']

  piece: ['[,;()]|\.$|\b(?:und|plus|sowie|aber|im gegenzug|gegen|wenn)\b|(?<!: )(?=\b(?:mit|ohne)\b)']
  without: ['\b(?:ohne|kein\w{0,2}|nicht|verzicht\w*(?! auf preiserh)|streich\w+|entfall\w+)\b']
  about_terms: ['\b(?:sie (?:sagten|erwahnten|schrieben)|verstehe|notiert|wie (?:wichtig|stehen sie)|was (?:wurde|kostet))\b']
  standard_terms: ['\bstandard-?(?:kondition|bedingung|paket|option)|\bublichen (?:kondition|bedingung)|\b(?:alles|rest|sonst|ubrige\w?)(?: \w+){0,3} standard\b']
  my_terms: ['\b(?:mein|unser)\w{0,2} (?:(?:letzt|vorherig|bisherig)\w+ (?:angebot|vorschlag)|(?:\w+ )?(?:konditionen|bedingungen|paket))']
  their_terms: ['\b(?:ihre\w?|von ihnen \w+) (?:\w+ )?(?:konditionen|bedingungen|paket)|\bwie in ihrem\b']
  same_terms: ['(?:gleiche|selbe)n? (?:konditionen|bedingungen|paket)|\b(?:konditionen|rest|andere|sonst) (?:\w+ )?(?:unverandert|wie gehabt|wie bisher)']
  same_price: ['(?:gleiche|selbe|diese|ihre)[nmr]? preis\b|\bpreis (?:\w+ )?(?:unverandert|gleich)\b']
  package: ['(?:(?:ok(?:ay)?|gut|dann|also)[,:]? (?:fur )?)?§,? (?:mit|ohne|fur|bei|zu|inklusive|plus|und)\b']
  package_end: [';|,? \b(?:aber|jedoch)\b(?! (?:mit|ohne|nur)\b)|,? \boder\b|, (?:daher|deshalb)\b|\b(?:alternativ|andernfalls)\b']
  replaced: ['\b(?:statt|anstatt|anstelle)\b.*']
  others_list: ['(?!.*\b(?:unser\w*|mein\w*|wir|ich)\b).*\b(?:ihr\w*|angebot von|konkurren\w+|wettbewerb\w*|anbieter)\b']
  stands: ['\b(?:unser|mein) (?:\w+ )?angebot (?:steht|gilt (?:weiter\w*|unverandert)|bleibt (?:bestehen|unverandert))(?: weiterhin| noch)?[.!]?$|\bbleiben? bei (?:unserem|meinem) (?:\w+ )?angebot[.!]?$']
  set_aside: ['(?<!nicht )\bzu (?:teuer|lang|riskant)\b']
  unnamed: ['\bmit beidem\b|§ wie besprochen']
  rivals_before: ['\b(?:(?:bietet|bot|hat) (?:uns|mir)|(?:konkurrenzangebot|angebot von))\b[^§]{0,60}$']

numbers: {}
noon: [mittag, mittags]
parts: {halb: -30, viertel nach: 15, viertel vor: -15, dreiviertel: -15}
options:
  month: 'monat\w*'
  day: '\w*tage?n?'
  week: 'wochen'
  year: 'jahr\w*'
  12 months: '12[- ]?monat\w*|(?:1|ein\w{0,2})[- ]?jahr\w*'
  24 months: '24[- ]?monat\w*|(?:2|zwei)[- ]?jahr\w*'
  36 months: '36[- ]?monat\w*|(?:3|drei)[- ]?jahr\w*'
  in advance: 'im voraus|vorkasse|vorauszahlung|vorab'
  premium: 'premium\w*'
  automatic: 'automatisch\w*'
  manual: 'manuell\w*'
  frozen: 'eingefroren\w*|einfrieren|preis(?:bindung|garantie|stopp)|verzicht auf preiserhohungen'
  indexed: 'indexier\w+'
  case study: 'fallstudie'
  as needed: 'nach bedarf'
  minimum order: 'mindest(?:abnahme|bestell|menge)\w*'
  exclusive: 'exklusiv\w*'
  50%: '50 ?%|halfte'
  fixed: 'feste?n?'
  flexible: 'flexib\w+'
  included: 'inklusive|inbegriffen|enthalten'
  with a fee: 'gebuhrenpflichtig\w*|gegen gebuhr'
  free: 'kosten(?:los|frei)\w*'
  10 spaces: '10[- ](?:park|stell)platzen?'
  two sets: '2[- ]\w*runden'
  unlimited: 'unbegrenzt\w*'
  licence: 'lizenz'
  full ownership: '(?:voll\w+|alle\w?) (?:eigentum\w*|\w*rechten?)'
  3 days a week: '3[- ]tagen?'
  monthly: 'monatlich\w*'
