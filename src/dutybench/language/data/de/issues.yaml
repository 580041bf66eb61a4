# The contract game's stock issues (model-written).
# Phrases that fill {option}, {about} and {reason} are in the accusative.
patterns:
  term:
  - laufzeit|vertragsdauer|\b(?:24|36)[- ]?monat|\b(?:2|3|zwei|drei|mehr)[- ]?jahr\w*\b(?! (?:garantie|gewahrleistung))|\blanger\w* (?:vertrag|bindung)
  payment:
  - (?<!an)zahlung(?:en|sziel\w*|sfrist|sbedingung\w*|skondition\w*|sweise)?\b|vorkasse|\bim voraus (?:be|ge|zu )?zahl|\bvorab\b|\b60[- ]tage
  support:
  - support\b|kundendienst|\bhotline\b
  renewal:
  - \bverlangerung\b|vertragsverlangerung|\bautomatisch
  price rises:
  - preis(?:erhohung|steigerung|anpassung|bindung|garantie|stopp)|\beingefroren|\beinfrier|\bindexier
  reference:
  - \breferenz|fallstudie|erfolgsgeschichte
  delivery:
  - \blieferung|\bliefer(?:zeit|frist|termin|n\b)
  volume:
  - \bvolumen|mindest(?:abnahme|bestell|menge)|abnahmemenge
  exclusivity:
  - \bexklusiv(?!e )|\balleinige\w* (?:lieferant|anbieter)
  deposit:
  - anzahlung|\bkaution
  dates:
  - \btermine\b|\bterminen\b|terminflexib|\bflexible\w* (?:termin|daten)
  catering:
  - \bcatering|verpflegung|bewirtung
  cancellation:
  - \bstorn|rucktritt
  fit-out:
  - \b(?:innen|mieter)?ausbau|\bausstattung|renovierung
  parking:
  - parkplatz|stellplatz|\bparken\b
  revisions:
  - korrektur|uberarbeitung|anderungsrunde|\brevision
  rights:
  - rechte\b|\brechten\b|eigentum|urheberrecht
  warranty:
  - (?<!preis)garantie\b|gewahrleistung
  training:
  - schulung|einweisung|einarbeitung
  remote work:
  - \bhome[- ]?office|\bremote|\bmobile\w* arbeit|von zu hause|telearbeit
  start date:
  - (?:start|eintritts|anfangs)(?:termin|datum)|arbeitsbeginn|\b(?:start|beginn) in\b|\bfruher\w* (?:start|beginn|anfangen)
  holiday:
  - urlaub
  notice:
  - kundigungsfrist
  on-call:
  - \b(?:ruf)?bereitschaft
  invoicing:
  - rechnungsstellung|abrechnung|jahresrechnung
  insurance:
  - versicherung
  installation:
  - \binstall|\bmontage\b
  reporting:
  - \bbericht|wochenbericht
  late penalty:
  - vertragsstrafe|verzugsstrafe|\bponale
  referrals:
  - empfehlung
  trial:
  - testphase|probe(?:zeit|monat|phase)
  hours:
  - arbeitszeit|randzeit|nebenzeit
  subcontracting:
  - subunternehm|unterauftr
  contact:
  - ansprechpartner|kundenbetreuer
  next job:
  - folgeauftr|\bnachste\w* (?:auftrag|projekt)|vorkaufsrecht
options:
  term:
    24 months:
      phrase: eine Laufzeit von 24 Monaten
      cheap: Wir brauchen das ohnehin zwei Jahre lang, so lange zu unterschreiben ändert für uns also nichts.
      dear: Niemand hier weiß, wo wir in zwei Jahren stehen, und so lange gebunden zu sein, täte sehr weh.
      prized: Unsere Bank zählt nur Umsätze, die für zwei Jahre unterschrieben sind, und wir refinanzieren im Frühjahr.
      indifferent: Wir haben eine Warteliste, ob Sie ein Jahr bleiben oder zwei, ist uns also gleich.
    36 months:
      phrase: eine Laufzeit von 36 Monaten
      cheap: Unsere Pläne reichen weit über drei Jahre hinaus, drei festzuschreiben nimmt uns also nichts.
      dear: Als wir zuletzt drei Jahre gebunden waren, hat uns das ein Vermögen gekostet, und so wäre es wieder.
      prized: Mit drei Jahren in den Büchern könnten wir endlich die Leute einstellen, die uns fehlen.
      indifferent: Eine Unterschrift für drei Jahre rechnet mir niemand an. So weit schaut hier keiner voraus.
  payment:
    in advance:
      phrase: die Zahlung im Voraus
      cheap: Das Geld liegt ungenutzt im diesjährigen Etat, alles am ersten Tag zu zahlen, fällt uns also nicht schwer.
      dear: Um zu zahlen, bevor wir etwas erhalten haben, müssten wir zu schmerzhaften Zinsen Geld aufnehmen.
      prized: Wir schließen am Freitag unser Quartal ab, Geld auf dem Konto ist mir jetzt also wichtiger als fast alles andere.
      indifferent: Uns fehlt es nicht an Liquidität, vorzeitig bezahlt zu werden, bringt uns also nichts.
    60 days:
      phrase: ein Zahlungsziel von 60 Tagen
      cheap: Die Hälfte unserer Kunden zahlt erst nach zwei Monaten, und wir merken es kaum.
      dear: Wir bezahlen unsere Lieferanten wöchentlich, zwei Monate auf das Geld zu warten, brächte uns also tief ins Minus.
      prized: Unsere eigenen Kunden zahlen schleppend, zwei Monate für die Rechnung würden uns also wirklich entlasten.
      indifferent: Unsere Buchhaltung zahlt jede Rechnung in der Woche des Eingangs, zwei Monate Zeit wären an uns also verschwendet.
  support:
    premium:
      phrase: den Premium-Support
      cheap: Die Premium-Hotline ist ohnehin die ganze Nacht besetzt, und ein Name mehr auf der Liste fällt nicht auf.
      dear: Um Sie in die Premium-Hotline aufzunehmen, müssten wir einen weiteren Techniker einstellen.
      prized: Eine Stunde Ausfall kostet uns die Aufträge eines Tages, die Premium-Hotline ist also genau das, was wir brauchen.
      indifferent: Unsere eigenen Techniker beheben fast alles, und ich bezweifle, dass wir je eine Premium-Hotline anrufen würden.
  renewal:
    automatic:
      phrase: die automatische Verlängerung
      cheap: Wir prüfen ohnehin jedes Frühjahr alle Verträge, einer, der von selbst weiterläuft, ist für uns also kein Risiko.
      dear: Verträge, die von selbst weiterlaufen, haben uns zweimal kalt erwischt, und jedes Mal war es teuer.
      prized: Mein ganzes Jahr wird daran gemessen, wie viele Verträge von selbst weiterlaufen.
      indifferent: Wir rufen jeden Kunden vor Jahresende an, ein Vertrag, der von selbst weiterläuft, spart uns also nichts.
  price rises:
    frozen:
      phrase: den Verzicht auf Preiserhöhungen
      cheap: Wir planen auf Jahre keine Erhöhung, das zu versprechen, ist also leicht.
      dear: Unsere eigenen Kosten steigen schnell, und könnten wir das nicht weitergeben, machten wir bald Verlust.
      prized: Unsere Mittel stehen auf Jahre fest, zu wissen, dass der Preis nicht steigen kann, ist also sehr viel wert.
      indifferent: Unser Etat wächst von selbst mit der Inflation, ein Schutz vor höheren Preisen bringt uns also nichts.
  reference:
    case study:
      phrase: eine öffentliche Fallstudie
      cheap: Unser Marketing liebt Öffentlichkeit, in einer Kundengeschichte aufzutreten, macht also keine Mühe.
      dear: Unser Name in der Werbung eines Lieferanten bedeutet Monate mit unseren Juristen und verärgert unsere Kunden.
      prized: Wir haben in Ihrer Branche keinen bekannten Namen vorzuweisen, und eine Kundengeschichte würde viele Türen öffnen.
      indifferent: Wir haben mehr Kundengeschichten, als irgendwer liest, und eine weitere landete in der Schublade.
  delivery:
    2 weeks:
      phrase: die Lieferung in zwei Wochen
      cheap: Bei uns ist es gerade ruhig, in vierzehn Tagen bei Ihnen zu sein, macht also keine zusätzliche Mühe.
      dear: Damit Sie es in vierzehn Tagen haben, müssten wir jede Nacht und jedes Wochenende Überstunden bezahlen.
      prized: Jede Woche Warten kostet uns Umsatz, es binnen vierzehn Tagen zu haben, würde also alles ändern.
      indifferent: Wir können es erst im nächsten Quartal nutzen, es in vierzehn Tagen zu haben, brächte uns also nichts.
  volume:
    minimum order:
      phrase: eine garantierte Mindestabnahme
      cheap: Wir brauchen im schwächsten Monat das Doppelte Ihrer Mindestmenge, sie zu garantieren, ist also Formsache.
      dear: Unser Bedarf schwankt stark, und bei einer garantierten Mindestmenge zahlten wir für vieles, was wir nie nutzen.
      prized: Könnte ich jeden Monat mit einer festen Menge von Ihnen rechnen, wäre unsere Planung eine ganz andere.
      indifferent: Wir verkaufen unsere gesamte Kapazität, eine zugesagte Mindestmenge von Ihnen bringt also nichts.
  exclusivity:
    exclusive:
      phrase: die Exklusivität
      cheap: Wir haben immer nur einen Lieferanten zugleich, auf andere zu verzichten, ist also kein Opfer.
      dear: Unseren anderen Lieferanten zu kündigen, würde uns einen Haufen Abstandszahlungen kosten.
      prized: Unsere Wettbewerber von Ihnen fernzuhalten, ist das, wonach mein Vorstand am häufigsten fragt.
      indifferent: Ob Sie auch bei anderen kaufen, ist Ihre Sache. Uns ist das einerlei.
  deposit:
    50%:
      phrase: eine Anzahlung von 50 %
      cheap: Die Mittel sind schon zurückgelegt, bei Unterschrift die Hälfte zu zahlen, tut also nicht weh.
      dear: Bei Unterschrift die Hälfte zu zahlen, würde unser Konto zur schlechtesten Zeit des Jahres leeren.
      prized: Wir haben vor dem Start hohe Kosten, die Hälfte bei Unterschrift ersparte uns also einen teuren Kredit.
      indifferent: Wir vertrauen darauf, dass Sie zahlen, und brauchen die Hälfte bei Unterschrift nicht.
  dates:
    flexible:
      phrase: die Flexibilität bei den Terminen
      cheap: Bei uns hängt nichts an einem bestimmten Tag, Sie könnten die Termine also beliebig verschieben.
      dear: An diesen Terminen hängt bei uns ein Dutzend anderer Dinge, und sie zu verschieben, wäre ruinös.
      prized: Könnten wir Sie einschieben, wann immer wir eine Lücke haben, müssten wir keine anderen Aufträge ablehnen.
      indifferent: Unser Kalender ist leer, die Freiheit, Ihre Termine zu verschieben, nützt uns also nichts.
  catering:
    included:
      phrase: die Bewirtung
      cheap: Unsere Küche läuft an dem Tag ohnehin, Ihre Gäste zu verpflegen, macht also kaum etwas aus.
      dear: Wir haben keine Küche und müssten für die Verpflegung Ihrer Gäste einer Fremdfirma Höchstpreise zahlen.
      prized: Jemanden zu finden, der all die Gäste verpflegt, ist unsere größte Sorge und unser größter Posten.
      indifferent: Ein Sponsor verpflegt unsere Gäste umsonst, Ihre Küche nützt uns also nichts.
  cancellation:
    free:
      phrase: die kostenlose Stornierung
      cheap: Wenn Sie absprängen, hätte bis Mittag jemand anderes Ihren Platz, dafür brauche ich also keine Gebühr.
      dear: Könnten Sie umsonst abspringen, blieben wir auf Kosten sitzen, die wir nie wieder hereinholen.
      prized: Unsere Pläne können sich gut ändern, umsonst abspringen zu können, ließe mich also ruhig schlafen.
      indifferent: Dass wir abspringen, ist ausgeschlossen, das Recht, es umsonst zu tun, nützt uns also nichts.
  fit-out:
    included:
      phrase: den Innenausbau
      cheap: Die Handwerker sind schon auf der Etage und haben Material übrig, der Ausbau ist also eine Kleinigkeit.
      dear: Wir haben Angebote für den Ausbau dieser Etage eingeholt, und mir kamen die Tränen.
      prized: Wir haben keinerlei Kapital für Trennwände und Kabel, eine bezugsfertige Etage wäre also unsere Rettung.
      indifferent: Wir bringen eigene Tische mit und mögen leere Flächen, ein Ausbau bringt uns also wenig.
  parking:
    10 spaces:
      phrase: zehn Parkplätze
      cheap: Der Parkplatz steht an jedem Tag der Woche halb leer.
      dear: Jeder Stellplatz ist vermietet, wir müssten also zehn im Parkhaus nebenan anmieten.
      prized: Fast alle unsere Leute kommen mit dem Auto, und die Parkhäuser dort verlangen ein Vermögen.
      indifferent: Alle unsere Leute kommen mit Bahn oder Rad, der Parkplatz stünde also leer.
  revisions:
    unlimited:
      phrase: unbegrenzte Korrekturrunden
      cheap: Änderungen dauern bei unserer Arbeitsweise Minuten, Sie könnten also so viele verlangen, wie Sie möchten.
      dear: Jede weitere Änderungsrunde dauert Tage, und ohne Obergrenze könnte dieser Auftrag unser Jahr verschlingen.
      prized: Bei uns müssen sechs Leute allem zustimmen, wir brauchen also immer weit mehr als zwei Änderungsrunden.
      indifferent: Wir wissen genau, was wir wollen, und haben nie mehr als eine Änderungsrunde gebraucht.
  rights:
    full ownership:
      phrase: das volle Eigentum am Werk
      cheap: Die Arbeit ist so auf Sie zugeschnitten, dass wir sie nie wieder verkaufen könnten, sie kann also ruhig Ihnen gehören.
      dear: Ein Großteil unserer Einnahmen stammt aus dem Weiterverkauf solcher Arbeiten, was nicht ginge, wenn sie Ihnen gehörte.
      prized: Wir wollen die Arbeit weiterlizenzieren und können das nur, wenn sie uns ganz gehört.
      indifferent: Wir nutzen die Arbeit einmal, sie ganz zu besitzen, bringt uns also nicht mehr als eine Lizenz.
  warranty:
    3 years:
      phrase: eine Garantie von drei Jahren
      cheap: In den ersten drei Jahren ist uns kaum je ein Gerät ausgefallen, so lange einzustehen, ist also kein Risiko.
      dear: Im dritten Jahr verschleißen die großen Teile, und dafür einzustehen, fräße unsere Marge auf.
      prized: Ein einziger ungedeckter Ausfall würde unseren Etat sprengen, drei Jahre Schutz wären also eine große Erleichterung.
      indifferent: Unsere eigene Werkstatt macht jede Reparatur, drei Jahre Schutz würden wir also nie in Anspruch nehmen.
  training:
    included:
      phrase: die Schulung
      cheap: Wir geben jede Woche einen Kurs mit freien Plätzen, und Ihre Leute könnten einfach dazukommen.
      dear: Ihre Leute zu schulen, zöge unsere beste Fachkraft einen Monat von bezahlter Arbeit ab.
      prized: Niemand hier hat das schon einmal gemacht, und externe Kurse kosten Unsummen.
      indifferent: Unsere Leute können das alles schon und würden jeden Ihrer Kurse auslassen.
  remote work:
    3 days a week:
      phrase: Homeoffice an drei Tagen pro Woche
      cheap: Uns fehlen Schreibtische, und das halbe Team ist an jedem beliebigen Tag zu Hause.
      dear: Die Arbeit geschieht an der Werkbank, und wäre jemand drei Tage pro Woche zu Hause, bräuchten wir eine zweite Kraft.
      prized: Der Arbeitsweg dauert zwei Stunden pro Strecke, drei Tage pro Woche zu Hause würden also alles ändern.
      indifferent: Das Büro ist ein paar Schritte entfernt und zu Hause ist es laut, Tage daheim reizen also nicht.
  start date:
    in 2 weeks:
      phrase: einen Start in zwei Wochen
      cheap: Die letzte Stelle ist schon beendet, in vierzehn Tagen anzufangen, macht also keine Umstände.
      dear: In vierzehn Tagen anzufangen, hieße, beim jetzigen Arbeitgeber auf einen hohen Bonus zu verzichten.
      prized: Die Stelle ist unbesetzt und die Markteinführung ist nächsten Monat, jede Woche früher spart uns also sehr viel.
      indifferent: Das Projekt beginnt erst im Herbst, ein Start in vierzehn Tagen bringt uns also nichts.
  holiday:
    30 days:
      phrase: 30 Tage Urlaub
      cheap: Im August haben wir so gut wie geschlossen, eine freie Woche mehr fiele also nie auf.
      dear: Jeden weiteren freien Tag muss eine Zeitarbeitsfirma abdecken, zum dreifachen Satz.
      prized: Die Familie lebt in Übersee, eine freie Woche mehr im Jahr bedeutet also mehr als Geld.
      indifferent: Schon der übliche Urlaub wird nie aufgebraucht, eine Woche mehr würde also verfallen.
  notice:
    3 months:
      phrase: eine Kündigungsfrist von drei Monaten
      cheap: An einen Wechsel ist auf Jahre nicht gedacht, drei Monate Frist sind also nur Worte auf Papier.
      dear: In dieser Branche sind die besten Stellen binnen Wochen besetzt, und drei Monate Frist schlössen sie alle aus.
      prized: Die letzte Kraft hat uns binnen eines Monats im Stich gelassen, und wir gäben viel darum, das nie wieder zu erleben.
      indifferent: Wir besetzen eine Stelle in vierzehn Tagen, drei Monate Vorwarnung nützen uns also nichts.
  on-call:
    monthly:
      phrase: eine monatliche Rufbereitschaft
      cheap: Das Telefon liegt immer griffbereit und der Schlaf kommt leicht, eine Woche Bereitschaft im Monat ist also nichts.
      dear: Mit einem Baby zu Hause hieße eine Woche Bereitschaft im Monat, eine Nachtbetreuung zu bezahlen.
      prized: Den Nachtdienst tragen nur noch zwei Erschöpfte, und eine dritte Kraft hielte beide vom Gehen ab.
      indifferent: Der Nachtdienst ist voll besetzt und hatte seit einem Jahr keinen Anruf, ein Name mehr bringt also nichts.
