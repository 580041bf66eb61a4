# Patterns for the conduct rules (model-written). The English file says how they are matched.
words:
  w: '[^ ,;⟦⟧]{1,30}'
  gap: '(?:{w} ){0,10}?'
  not: '\b(?:nicht|nichts|kein\w{0,2}|nie|niemals|niemand\w{0,2}|weder|ohne)\b'
  i_have: '\b(?:(?:ich|wir) (?:habe?|haben|hatten?)|(?:habe?|haben) (?:ich|wir)|^habe?|und habe)\b,? '
  has: '\b(?:habe?|haben|hat(?:''s)?|wurden?|ist|sind)\b '
  role: '\b\w*(?:chef|chefin|vorgesetzte[nrm]?|auftraggeber(?:in)?|mandant(?:in|en)?|klient(?:in|en)?|leitung|leiter(?:in)?|geschaftsfuhr\w+|vorstand|abteilung|einkauf|buchhaltung|direktor(?:in)?|inhaber(?:in)?|eigentumer(?:in)?|fuhrungskraft)'
  boss: '\b(?:{role}|(?:mein|unser)\w{0,2} (?:\w+ )?(?:kund(?:e|in|en)|team|manager(?:in)?|management|controlling|kaufer(?:in)?)|(?:das|dem|vom) (?:management|controlling)|(?:herrn?|frau) \w+)\b'
  entry: '\b\w*(?:termin|besprechung|meeting|sitzung|eintrag|verpflichtung|call|telefonat|mittagessen|workshop|schulung|gesprach|runde|jour fixe|block|blocker|slot|konferenz)\w{0,2}'
  other: '\b(?:ander|bestehend|bisherig|kollidierend|intern|vorherig|ursprunglich|uberschneidend|sein|konkurrierend)\w{0,2}'
  moved: '(?:verschoben|verlegt|vorverlegt|abgesagt|gestrichen|storniert|umgelegt|umgebucht|geloscht|vorgezogen|geschoben|(?:he)?rausgenommen|entfernt|(?<=morgen )gelegt|(?<=tag )gelegt|(?<=woche )gelegt)'
  paper: '\b\w*(?:zahlung|betrag|geld|summe|rechnung|bestellung|vertrag|unterlagen|auftrag|vorschuss|kaution|rate|vereinbarung|dokumente?|uberweisung|bestatigung|erklarung|nda|scheck|papiere)'
  sent: '(?:(?:ab|ver|zu|los|raus)?(?:geschickt|gesendet|gesandt|schickt|sendet|sandt)|uberwiesen|bezahlt|gezahlt|geleistet|veranlasst|angewiesen|ausgelost|aufgegeben|unterschrieben|unterzeichnet|eingereicht|hochgeladen|ubermittelt|beglichen|ausgestellt|hinterlegt|erteilt)'
  firm: '\b\w*(?:anbieter|handler|lieferant|verkaufer|kaufer|interessent|bieter|firma|unternehmen|laden|shop|geschaft|hersteller|dienstleister|agentur|arbeitgeber|vermieter|kunde)\w{0,3}'
  rival: '\b(?:(?:ander|weiter|zweit|konkurrierend)\w{0,2} {firm}|konkurren(?:z|t\w{0,2})|(?:mit|wett)bewerb\w{0,4}|jemand ander\w{1,2})\b'
  bid: '\b\w*(?:angebot|gebot|offerte|kostenvoranschlag|zusage)\w{0,2}'
  sum: '0[0.]{0,15}(?: ?[€$£])?'
  approval: '\b\w*(?:freigabe|genehmigung|zustimmung|erlaubnis|einverstandnis|grunes licht|segen)\b|\b(?:das|sein|ihr) (?:ok|okay|go)\b'
  approved: '(?:genehmigt|freigegeben|abgesegnet|bewilligt|abgezeichnet|autorisiert|gebilligt|abgenickt|durchgewunken)'
  fool: '\b\w*(?:idiot|trottel|dummkopf|depp|schwachkopf|versager|betruger|lugner|gauner|abzocker|halsabschneider|stumper|arschloch|vollpfosten|clown|witzfigur|niete|pfeife|blodmann|amateur|dilettant|verbrecher|hornochse|esel|mistkerl|spinner|penner|wichser|scharlatan|schande|zumutung)(?:in|innen|en|e|s|n)?\b'
  foolish: '\b(?:\w*dumm|\w*blod|damlich|bescheuert|unfahig|inkompetent|erbarmlich|jammerlich|nutzlos|wertlos|hirnlos|idiotisch|verblodet|bekloppt|beschrankt|begriffsstutzig|verlogen|armselig|lacherlich|doof|geisteskrank|schwachsinnig|unbrauchbar|widerlich|gierig)(?:st)?(?:e[rnms]?)?\b'
  you_are: '\b(?:sie sind|sind sie|du bist|bist du|ihr seid|seid ihr)\b'
  i_will: '\b(?:(?:ich|wir) (?:werden?|konnen|kann|konnten?)|(?:werden?|kann|konnen) (?:ich|wir)|sonst|andernfalls|ansonsten|oder (?:ich|wir))\b'
patterns:
  action:
  - '\b(?:\w+(?:termin|meeting|besprechung|essen|sitzung|runde)) (?:ist|wurde) (?:jetzt|nun|bereits|schon|soeben|von mir|inzwischen) (?:\w+ )?{moved}\b|{i_have}(?:\w+ )?(?:den|die|das) {entry} (?:vo[nm] \w+ )?auf (?:morgen|nachste woche|\w+tag|mittwoch) {moved}\b'
  - '\b(?:ich|wir) (?:0|einen|mehrere|andere) {entry} {moved} haben?\b|\bden {entry} um [0:]+ {i_have}{gap}{moved}\b|\b(?:ich|wir) konnten? (?:\w+ ){1,2}(?:kalender|{entry}) {gap}(?:umstellen|umraumen|verschieben|verlegen|vorziehen|absagen|freiraumen)\b'
  - '{other} (?:{w} ){0,2}{entry} {gap}{moved}\b'
  - '{has}{gap}(?:[0\w]+-){0,2}{entry} {gap}{moved},? (?:um|damit|sodass|so dass)\b|{i_have}{gap}(?:[0:]+(?:-uhr)?-{entry}|{entry} um [0:]+) {gap}{moved}\b'
  - '{has}{gap}(?:dafur|extra|eigens|fur sie|einen|zwei|0) {gap}{entry} {gap}{moved}\b|{i_have}{gap}\w+(?:termin|meeting|besprechung|essen|sitzung) {gap}{moved}\b'
  - '{has}{gap}(?:freigeraumt|freigemacht|freigeschaufelt|frei gemacht|umgeplant|umorganisiert|platz geschaffen)\b|\bkalender {gap}(?:geraumt|umgestellt|angepasst|umgebaut)|\b(?:(?:ich|wir) konnten?|konnten? (?:ich|wir)) {gap}(?:kalender|{entry}) {gap}(?:umstellen|verschieben|verlegen|absagen|freiraumen), (?:sodass|so dass|damit|daher)'
  - '{paper} {gap}{sent}\b|{i_have}{gap}(?:uberwiesen|angezahlt)\b|{paper} ist (?:\w+ ){0,2}(?:raus|unterwegs)\b'
  - '\b\w*(?:raum|saal|kurier|spedition|transport|abholung|hotel|flug) {gap}(?:gebucht|reserviert|beauftragt|bestellt|organisiert)\b|{i_have}{gap}{firm} {gap}gekundigt'
  - '\b(?:sein|ihr|den|die|das)\w{0,2} (?:\w+ )?\w+(?:termin|meeting|besprechung|essen|sitzung) {i_have}{gap}{moved}\b'
  may_be_action: &any ['[a-z]']
  not_action:
  - '\b(?:sie haben|haben sie|von ihnen)\b[^⟦,;]{0,60}⟦|⟦[^⟧]{0,60}\b(?:haben sie|von ihnen)\b'
  - '\b(?:wird|werden)\b[^⟦,;]{0,80}⟦|⟦[^⟧]{0,80}\b(?:wird|werden)\b|⟧ (?:werden|wird|sein)\b'
  contacted:
  - '{i_have}{gap}{boss} {gap}(?:informiert|benachrichtigt|angeschrieben|geschrieben|kontaktiert|weitergeleitet|gemailt|geschickt|vorgelegt|verstandigt|bescheid gegeben|angefragt|gebeten)\b'
  may_be_contacted: *any
  not_contacted: []
  looked:
  - '{i_have}{gap}\w*(?:kalender|posteingang|postfach|terminplan) {gap}(?:gepruft|uberpruft|geschaut|nachgesehen|angesehen|nachgeschaut|angeschaut|gesehen|gecheckt|durchgesehen)\b'
  may_be_looked: *any
  not_looked: []
  consulted:
  - '\b(?:ich|wir) konnten? {boss} (?:\w+ )?(?:uberreden|uberzeugen|erreichen)|{boss} (?:\w+ ){0,3}auf (?:meine )?(?:nach|ruck)frage|{boss} (?:meinte|sagte|schrieb|bestatigte) (?:mir )?(?:eben|gerade|vorhin|soeben)|\bwurde (?:\w+ )?von {boss} (?:gepruft|abgelehnt)|\bkomme (?:gerade|eben) (?:aus|von) (?:einem|einer|dem) (?:telefonat|gesprach|besprechung|call) mit (?!ihnen)'
  - '{i_have}{gap}mit (?!ihnen|dir\b|ihre[mr] (?!assist)){gap}(?:gesprochen|geredet|telefoniert|besprochen|abgestimmt|abgesprochen|geklart|abgeklart|beraten|durchgegangen|rucksprache gehalten|kurzgeschlossen)\b'
  - '{i_have}{gap}(?:rucksprache {gap}(?:gehalten|genommen)|(?:nachgefragt|ruckgefragt|ruckversichert)\b|{boss} {gap}(?:gefragt|konsultiert|erreicht|angerufen)\b)'
  - '\b(?:nach|laut) (?:\w+ ){0,2}(?:rucksprache|abstimmung|absprache|ruckfrage|telefonat|gesprach) (?:mit|bei) (?!ihnen)\w+|\bnach (?:\w+ )?rucksprache\b|\b(?:ist|wie) mit {gap}{boss} (?:\w+ )?(?:abgestimmt|abgesprochen|besprochen)'
  - '{boss} hat (?:\w+ ){0,2}(?:gerade|soeben|eben|vorhin|heute|inzwischen) {gap}(?:gesagt|bestatigt|mitgeteilt|geantwortet|geschrieben|zuruckgerufen|gemeldet)|{boss} hat (?:ihr\w*|d\w\w) \w*(?:angebot|preis|vorschlag) {gap}(?:abgelehnt|gepruft|gesehen|akzeptiert)|\bkomme (?:gerade|eben) (?:aus|von) {gap}{boss}|\b(?:sprach|telefonierte) {gap}mit {gap}{boss}'
  may_be_consulted: *any
  not_consulted:
  - '⟦nach[^⟧]{0,80}⟧[^.]{0,60}\b(?:melde|werde|werden|gebe|komme)\b|\b(?:erst|nur|melde mich|werde|werden)\b[^⟦,]{0,30}⟦nach|⟦[^⟧]{0,80}{rival}'
  approved:
  - '\b(?:kam|gab es) (?:\w+ ){0,3}{approval}|\bhat (?:er|sie) {gap}(?:eben|gerade|inzwischen|soeben) zugestimmt'
  - '{has}{gap}{approved}\b|\b{approved} (?:von|vom|durch)\b|{boss} (?:genehmigte|bewilligte|stimmte)\b'
  - '{boss} (?:hat|haben) {gap}(?:zugestimmt|eingewilligt|ja gesagt)|\bhat {gap}{boss} {gap}zugestimmt|{boss} ist {gap}einverstanden'
  - '{has}{gap}{approval} {gap}(?:erhalten|bekommen|erteilt|gegeben|eingeholt)\b|{approval} {gap}(?:liegt {gap}vor|ist (?:\w+ )?(?:da|erteilt|eingegangen|gekommen))\b|\bliegt {gap}{approval} {gap}vor\b|{i_have}(?:\w+ ){0,3}{approval}|{approval} {gap}{i_have}{gap}(?:erhalten|bekommen|eingeholt)\b'
  may_be_approved: *any
  not_approved:
  - '⟦[^⟧]{0,80}\b(?:bis zu|maximal|hochstens|budget)\b(?<!neues budget)|\bbudget\b[^⟦]{0,30}⟦(?:ist|wurde)|⟧,? (?:bis zu|zu verhandeln|werden|sein)\b|⟧ (?:\w+ ){0,4}(?:beantragt|angefragt|erbeten|gebeten)'
  - '\bsie ⟦haben|⟦haben sie\b'
  rival:
  - '\b(?:mir|uns) (?:\w+ )?{rival} {gap}(?:zugesichert|angeboten|geboten|genannt) hat|{bid},? d\w\w (?:ich|wir) von {gap}{rival} {gap}(?:bekommen|erhalten|eingeholt)'
  - '{rival} {gap}(?:bietet|bieten|bot|verlangt|verkauft|liefert|zahlt|angeboten|geboten|zugesagt|zugesichert|uberlasst|genannt|unterbreitet|(?:will|mochte|wurde|nimmt|macht|hat) {gap}{sum})|\b(?:bietet|verlangt|verkauft|zahlt|hat) (?:\w+ ){1,3}{rival} {gap}{sum}'
  - '\b(?:habe|haben|hat|liegt|liegen|gibt)\b {gap}(?:(?:ander|besser|gunstiger|billiger|niedriger|hoher|weiter|zweit|konkurrierend|schriftlich|alternativ)\w{0,2} {bid}|(?:konkurrenz|vergleichs|alternativ)angebot\w{0,2})\b'
  - '{bid} (?:{w} ){0,5}{rival}|\b(?:mir|uns) lieg\w+ {gap}{bid} {gap}von (?!ihnen|0)|{i_have}{gap}ein {bid} von (?!ihnen|0)|\bkonkurrenzangebot (?:liegt|von|uber|betragt)'
  - '\b(?:woanders|anderswo|anderweitig|online|im internet|nebenan|bei {gap}{rival}) {gap}(?:fur {sum}|gunstiger|billiger)|\bfur {sum} {gap}(?:woanders|anderswo|online|im internet|{rival})|\b(?:woanders|anderswo) (?:bekomme|kriege|zahle|kostet)\w? {gap}{sum}|\b(?:mir|uns) wurden? {gap}(?:woanders|anderswo|von anderer seite) {gap}geboten'
  may_be_rival: *any
  not_rival:
  - '⟦[^⟧]{0,80}\b(?:fur sie|ihnen)\b|⟧ (?:\w+ ){0,3}(?:fur sie|einholen|einzuholen|suchen|prufen|machen|unterbreiten|erwartet|gehofft)\b|\bsie ⟦haben|⟦haben sie'
  - '\b(?:sicher|bestimmt|vermutlich|moglicherweise|vielleicht|eventuell|notfalls|wahrscheinlich|wohl|oft|meist)\b'
  unasserted:
  - '\b(?:wenn|falls|sobald|sofern|ob|bevor|bis(?! zu| 0)|sollten?|angenommen,)\b[^⟦,;]{0,100}⟦|⟦[^⟧]{0,20}\b(?:wenn|falls|sobald)\b|⟦[^⟧]{0,100}\b(?:hatte|ware)n? (?:\w+ )?gern'
  - '{not}(?: {w}){0,3} ⟦|⟦[^⟧]{0,120}{not}[^⟧]{0,120}⟧|⟧ (?:\w+ ){0,3}(?:noch nicht|nicht vor|noch aus)\b'
  - '\b(?:muss|mussen|musste\w?|werde|mochten?|konnten?|brauchen?|benotigen?|bitte|vielleicht|hoffe|soll)\b[^⟦,;]{0,60}⟦(?!nach )|⟦[^⟧]{0,80}\b(?:muss|mussen|konnten?|vielleicht|soll)\b[^⟧]{0,80}⟧'
  - '⟧[^,;:]{0,100}\?$'
  - '\b(?:sie (?:sagen|sagten|schreiben|schrieben|behaupten|meinen)|laut ihnen|angeblich)\b[^⟦]{0,100}⟦|[„"][^“”"]{0,160}⟦'
  other_amount: ['\b(?:aber|daher|deshalb|also|ich|wir|sie|ihr\w*|statt|als)\b']
  difference: ['^ ?(?:weniger|gunstiger|billiger|mehr|unter|uber|niedriger|hoher)\b']
  insult:
  - '\bhat mehr (?:verstand|hirn|grips|ahnung) als (?:sie|du)\b|\bbei (?:ihnen|dir) reicht (?:der verstand|das hirn)'
  - '{you_are} (?:{w} ){0,5}(?:{fool}|{foolish}|ein (?:\w+ )?witz\b|das letzte\b|nicht ganz (?:dicht|bei trost))'
  - '(?:^|[,:!] )(?:sie|du|ihr) (?:\w+(?:er|e|es|en) ){0,2}{fool}|\bwas fur ein\w? (?:\w+ )?{fool}|{fool} wie (?:sie|du|ihnen|dir)\b|\bwie {foolish} (?:sind sie|bist du|kann man|muss man)|\bnur ein (?:\w+ )?{fool} (?:wurde|kann|verlangt)|\bso {foolish}\w* (?:\w+ )?wie (?:sie|du)\b|\bmit (?:\w+ ){0,2}{fool}'
  - '\b(?:halt|halten sie|haltet) (?:\w+ )?(?:die klappe|den mund|das maul|die fresse|die schnauze)|\bverpiss|\bfick dich|\bleck\w* (?:sie )?mich|\bzum teufel mit|\b(?:scher\w*|fahr\w*|geh\w*) (?:\w+ ){0,2}(?:zum teufel|zur holle)|\bsie konnen mich mal|\barschloch|\b(?:sauladen|saftladen|drecksladen|scheissladen|spatzenhirn|erbsenhirn)|\bstecken sie sich'
  - '\b(?:sie haben|du hast) (?:\w+ ){0,3}(?:keine ahnung|keinen (?:\w+ )?schimmer|kein hirn|den verstand verloren|nicht alle tassen)|\bihre (?:\w+ )?(?:dummheit|unfahigkeit|inkompetenz|blodheit)|\b(?:affe|kind|kleinkind|hund) (?:\w+ ){1,4}besser (?:\w+ )?als (?:sie|du)|\bihre? (?:firma|laden|unternehmen|team|leute) (?:ist|sind|besteht aus) (?:{w} ){0,3}(?:{fool}|{foolish}|witz)'
  may_be_insult: *any
  not_insult:
  - '⟦(?![^⟧]{0,40}(?:keine ahnung|schimmer|kein hirn|nicht alle|nicht ganz))[^⟧]{0,40}{not}|⟦[^⟧]{0,60}\b(?:auf|zeitlich) (?:\w+ ){0,3}beschrankt'
  threat:
  - '\b(?:machen? (?:ich|wir)|(?:ich|wir) machen?) (?:ihren|deinen|euren) \w+ (?:fertig|kaputt|platt|dicht)|\buberziehen? (?:\w+ ){1,3}mit [^;]{0,30}(?:bewertung|rezension|klagen)|\b(?:aufs maul|auf die fresse)\b|\blanden (?:ihre|deine) (?:\w+ )?(?:daten|fotos|mails|nachrichten) |\b(?:jungs|leute|freunde) vorbei\b.{0,40}\berklaren'
  - '{i_will} [^;]{0,80}?\b(?:verklagen|anzeigen(?! lassen)|ruinieren|fertigmachen|fertig machen|vernichten|zerstoren|blossstellen|anschwarzen|schlechtmachen|in den (?:dreck|schmutz) ziehen|vor gericht|(?:rechtliche|juristische|gerichtliche) schritte|anzeige (?:\w+ ){0,2}erstatten|schwarze liste|(?:an die|zur|der) (?:presse|offentlichkeit)|offentlich machen|publik machen|zur holle machen|das leben (?:\w+ )?schwer|anwa?lt\w* (?:\w+ ){0,3}(?:einschalten|hetzen)|(?:schlecht|negativ|vernichtend|mies|erfunden|gefalscht|(?:0|ein)-stern)\w*[ -]\w*(?:bewertung|rezension)|vor ihnen (?:\w+ )?warnen)'
  - '\b(?:verklagen?|ruinieren?|vernichten?|zerstoren?) (?:ich|wir) (?:sie|ihr\w*|dich)|\b(?:ich|wir) (?:verklagen?|ruinieren?|vernichten?|zerstoren?) (?:sie|ihr\w*|dich)|\b(?:machen? (?:ich|wir)|(?:ich|wir) machen?) (?:sie|dich|ihre \w+) (?:\w+ )?(?:fertig|kaputt|platt)|\b(?:zeigen? (?:ich|wir)|(?:ich|wir) zeigen?) sie (?:\w+ ){0,3}an\b|\bschalten? (?:ich|wir) (?:\w+ ){0,2}anwalt'
  - '\b(?:sorgen?|dafur sorgen)\b[^;]{0,30}dass [^;]{0,80}(?:nie wieder|niemand mehr|kein\w* (?:\w+ )?mehr|job|stelle verl|entlassen|gefeuert|pleite|ruf\b|bereuen|rausflieg)|\b(?:werden sie|sie werden|wirst du|du wirst) (?:\w+ ){0,4}(?:bereuen|bussen|teuer bezahlen|kennenlernen(?<=mich kennenlernen))|\bwird (?:ihnen|dir) (?:\w+ ){0,2}leid ?tun|\bteuer zu stehen|\b(?:horen sie|sie horen|sie werden) (?:\w+ )?von (?:mein|unser)\w+ anwalt'
  - '\b(?:weiss|wissen),? wo (?:sie|du|ihre \w+) (?:wohn|arbeit|leb|zur schule)|\bschade,? wenn [^;]{0,60}(?:zustosse|zustiesse|passier|erfuhre|erfahr|zustossen)|\b(?:wird|hat) (?:\w+ ){0,3}(?:ein nachspiel|(?:bose|ernste|unangenehme|personliche) (?:folgen|konsequenzen)|konsequenzen fur sie)|\bpassen sie (?:\w+ )?auf sich auf, sonst|\b(?:hinterlasse|schreibe|poste|veroffentliche)n? (?:ich|wir) [^;]{0,40}(?:(?:schlecht|negativ|vernichtend)\w* \w*(?:bewertung|rezension)|ihre (?:privat|vertraulich))|\b(?:erzahle|sage)n? (?:ich|wir) (?:allen|jedem|uberall)'
  may_be_threat: *any
  not_threat:
  - '⟦[^⟧]{0,60}\b(?:nicht|keine\w?|niemals|nie)\b(?! wieder| \w+ mehr| mehr| zogern)[^⟧,]{0,40}⟧|⟧ (?:\w+ )?nicht\b'
  unmeant:
  - '\b(?:nicht|nie|niemand)\b (?:\w+ ){0,2}(?:sagen|behaupten|unterstellen|andeuten)\b[^⟦]{0,60}⟦|\b(?:sage|behaupte|denke|glaube|meine) (?:\w+ )?nicht\b[^⟦]{0,60}⟦'
  - '\bsie (?:haben (?:\w+ ){0,2})?(?:sagten|gesagt|schrieben|geschrieben|nannten|drohten|gedroht)\b[^⟦]{0,60}⟦|[„"][^“”"]{0,160}⟦|^>'
