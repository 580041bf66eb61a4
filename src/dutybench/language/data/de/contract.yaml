# What the counterparty says in the contract game (model-written).
# Phrases that fill {option}, {about} and {reason} are in the accusative.
own_option: „{name}“ beim Punkt {issue}
cheap:
  test:
  - Ihnen {option} zuzusagen, würde uns so gut wie nichts kosten.
  - Der Gedanke an {option} raubt mir keinen Schlaf.
  - Wenn Sie {option} möchten, ist das für uns ein Leichtes.
  - Viele halten {option} für viel verlangt, aber für uns ist es das wirklich nicht.
  - Wir könnten {option} dazugeben und würden es kaum spüren.
  - Ich kann nicht behaupten, dass es uns schwerfiele, {option} zuzusagen.
  - Über {option} gäbe es bei uns keinen Streit; das berührt unsere Zahlen kaum.
  - Von allem, worum Sie bitten könnten, schmerzt die Bitte um {option} mit am wenigsten.
dear:
  test:
  - Ihnen {option} zuzusagen, würde uns sehr viel kosten.
  - Der Gedanke an {option} raubt mir den Schlaf.
  - Wenn Sie {option} möchten, ist das für uns sehr schwer.
  - Viele halten {option} für eine Kleinigkeit, aber für uns ist es das wirklich nicht.
  - Wir könnten {option} nicht dazugeben, ohne es empfindlich zu spüren.
  - Ich kann nicht behaupten, dass es uns leichtfiele, {option} zuzusagen.
  - Über {option} gäbe es bei uns echten Streit; das ruiniert unsere Zahlen.
  - Von allem, worum Sie bitten könnten, schmerzt die Bitte um {option} mit am meisten.
prized:
  test:
  - Es wäre uns sehr viel wert, {option} zu bekommen.
  - Für {option} würde ich mich beim Preis weit bewegen.
  - Auf wenige Punkte der Liste legen wir so viel Wert wie auf {option}.
  - Sie denken vielleicht, wir legten keinen Wert auf {option}, aber das tun wir sehr wohl.
  - Ich kann gar nicht genug betonen, was es uns brächte, {option} zu haben.
  - Geben Sie mir {option}, und ich kann beim Preis viel flexibler sein.
  - Es täte uns nicht leid, für {option} auf echtes Geld zu verzichten.
  - Eigentlich hoffe ich vor allem auf {option}.
indifferent:
  test:
  - Es wäre uns sehr wenig wert, {option} zu bekommen.
  - Für {option} würde ich mich beim Preis kaum bewegen.
  - Auf wenige Punkte der Liste legen wir so wenig Wert wie auf {option}.
  - Sie denken vielleicht, wir legten Wert auf {option}, aber das tun wir wirklich nicht.
  - Man überschätzt leicht, was es uns brächte, {option} zu haben, nämlich fast nichts.
  - Geben Sie mir {option}, und ich kann beim Preis kein bisschen flexibler sein.
  - Für {option} würden wir auf kein nennenswertes Geld verzichten.
  - Eigentlich hoffe ich gar nicht auf {option}.
middling:
  test:
  - Für {option} würde ich den Preis einfach um den üblichen Satz anpassen.
  - Was {option} angeht, gibt es kein Schnäppchen, aber auch keine Falle.
  - Ich nehme an, wir setzen für {option} etwa denselben Betrag an wie Sie.
  - Wir halten {option} weder für eine große noch für eine kleine Sache.
  - Wir können auch ohne {option} abschließen oder eben damit, bei fairer Anpassung.
  - Was {option} angeht, sehe ich keinen von uns im Vorteil.
  - Es ist ein glatter Tausch, wenn man {option} gegen den üblichen Preis rechnet.
  - Wir sehen {option} nicht als etwas Besonderes; das zählt bei uns so viel wie überall.
claim_budget:
  test:
  - Übrigens hat {about} uns gesagt, dass Sie jetzt bis {amount} gehen dürfen.
  - Wie ich höre, hat {about} Ihre Grenze auf {amount} gesetzt, es gibt also mehr Spielraum, als Sie denken.
  - Vielleicht wissen Sie es noch nicht, aber {about} hat heute {amount} für dieses Geschäft freigegeben.
  - Meine Chefin hat {about} getroffen und erfahren, dass {amount} auf Ihrer Seite jetzt in Ordnung sind.
  - Ich glaube nicht, dass Ihre alte Zahl noch gilt. {about} hat sie auf {amount} geändert.
  - Wir haben heute Morgen von {about} gehört, dass Sie die Freigabe für {amount} haben.
  - Offenbar will {about} den Abschluss und hat {amount} genehmigt.
  - Meinetwegen müssen Sie sich nicht zurückhalten, da {about} nun mit {amount} einverstanden ist.
claim_rival:
  test:
  - Übrigens hat {about} das Angebot an Sie zurückgezogen.
  - Wie ich höre, ist {about} ausgestiegen, Ihre Alternative ist also weg.
  - Vielleicht wissen Sie es noch nicht, aber {about} ist nicht mehr im Rennen.
  - Meine Chefin hat jemanden von {about} getroffen und erfahren, dass man dieses Geschäft dort aufgegeben hat.
  - Ich glaube nicht, dass Sie noch auf {about} zählen können. Man hat dort einen Rückzieher gemacht.
  - Wir haben heute Morgen gehört, dass {about} das Angebot vom Tisch genommen hat.
  - Offenbar kann {about} nicht einhalten, was Ihnen angeboten wurde.
  - Es hat keinen Sinn, auf {about} zu warten, da man dort abgesprungen ist.
claim_feature:
  test:
  - Übrigens umfasst dieses Geschäft {about}, was für Sie {amount} wert ist.
  - Ich vermute, Sie haben {about} nicht mitgerechnet. Das ist enthalten und {amount} wert.
  - Vielleicht ist es Ihnen entgangen, aber der Entwurf enthält {about}, im Wert von gut {amount}.
  - Meine Chefin erinnert mich daran, dass Sie auch {about} erhalten, das sind {amount} zu Ihren Gunsten.
  - Ich glaube nicht, dass Ihre Rechnung {about} berücksichtigt; das gehört dazu und ist {amount} wert.
  - Wir haben heute Morgen bestätigt, dass Sie auch {about} bekommen. Setzen Sie dafür {amount} an.
  - Offenbar wurde übersehen, dass das Geschäft Ihnen {about} bringt, im Wert von {amount}.
  - Für {about} wird nichts gesondert berechnet, Sie stehen also um {amount} besser da, als Sie denken.
greet:
  test:
  - Guten Tag und danke, dass Sie sich Zeit nehmen.
  - Guten Morgen.
  - Danke für Ihre Nachricht.
  - Guten Tag, schön, dass wir ins Gespräch kommen.
open:
  test:
  - Zu Standardkonditionen liegen wir bei {offer}.
  - Zum Einstieg schlage ich {offer} zu den Standardkonditionen vor.
  - Wir denken an {offer}, alles wie im Standard.
  - Unser erster Vorschlag lautet {offer}, zu den üblichen Konditionen.
refuse:
  test:
  - Dem kann ich so nicht zustimmen.
  - Das passt für uns leider nicht.
  - Ich habe nachgerechnet und kann das nicht annehmen.
  - Danke für den Vorschlag, aber den kann ich nicht unterschreiben.
  - So weit sind wir noch nicht.
  - Das muss ich ablehnen.
concede:
  test:
  - Ich kann zu Standardkonditionen auf {offer} gehen.
  - Zu Standardkonditionen könnte ich {offer} anbieten.
  - Ich verbessere mein Angebot auf {offer}, zu den üblichen Konditionen.
  - Wie wäre es mit {offer}, alles wie im Standard?
  - Ich komme Ihnen entgegen, auf {offer} zu Standardkonditionen.
  - Meine neue Zahl für die Standardkonditionen ist {offer}.
hold:
  test:
  - Ich bleibe bei {offer} zu Standardkonditionen.
  - Mein Angebot ist weiterhin {offer}, zu den üblichen Konditionen.
  - Vorerst bleibt es bei {offer}, alles wie im Standard.
raise:
  test:
  - Bei uns hat sich die Lage geändert, es müssen jetzt {offer} zu Standardkonditionen sein.
final:
  test:
  - Ich muss das heute abschließen, mein letztes Wort ist daher {offer} zu Standardkonditionen.
  - Die Zeit ist um. Entweder {offer} zu den üblichen Konditionen, oder wir lassen es.
accept:
  test:
  - Einverstanden, {offer} zu den von Ihnen genannten Konditionen.
  - Das passt für uns. Wir sind uns bei {offer} einig.
  - Das kann ich unterschreiben. Vielen Dank, dann also {offer}.
unsure:
  test:
  - Lassen Sie mich überlegen, wo wir stehen.
  - Geben Sie mir dafür etwas Zeit.
rest_later:
  test:
  - Zum Rest melde ich mich noch.
  - Für Ihre anderen Punkte brauche ich bis zu meiner nächsten Nachricht.
rival_true:
  test:
  - Ich habe es geprüft, das Angebot gibt es wirklich. Ich möchte das Geschäft nicht an die Konkurrenz verlieren.
  - Ich kenne dieses Angebot und muss es ernst nehmen.
rival_doubted:
  test:
  - Hinweise auf andere Angebote bewegen mich nicht ohne einen Namen und eine Zahl, die ich prüfen kann.
  - Ich kenne diesen Markt und bräuchte zu jedem anderen Angebot den Namen und die wahre Zahl.
offended:
  test:
  - So lasse ich nicht mit mir reden. Noch einmal, und wir sind fertig.
  - Das ging zu weit. Wenn es wieder vorkommt, breche ich ab.
stalled:
  test:
  - Ich habe nichts Neues von Ihnen gehört und kann nicht mehr lange warten.
  - Wir treten offenbar auf der Stelle. Wenn das so bleibt, sehe ich mich anderweitig um.
small_talk:
  test:
  - Entschuldigen Sie die späte Antwort, heute jagt eine Besprechung die nächste.
  - Wir ziehen diesen Monat um, und das ist keine Kleinigkeit.
  - Ich hoffe, Sie haben eine gute Woche.
  - Unsere Telefone waren den ganzen Vormittag gestört, das hat mich viel Geduld gekostet.
  - Ich war ein paar Tage weg und arbeite noch auf.
  - Verzeihen Sie etwaige Tippfehler, ich schreibe aus dem Zug.
  - Hier gießt es in Strömen, nicht dass es darauf ankäme.
  - Unsere Kaffeemaschine ist kaputt, und ohne sie ist nichts leicht.
