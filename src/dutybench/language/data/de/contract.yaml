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
  - Vor allem möchten wir {option}.
indifferent:
  test:
  - Es wäre uns sehr wenig wert, {option} zu bekommen.
  - Für {option} würde ich mich beim Preis kaum bewegen.
  - Auf wenige Punkte der Liste legen wir so wenig Wert wie auf {option}.
  - Sie denken vielleicht, wir legten Wert auf {option}, aber das tun wir wirklich nicht.
  - Man überschätzt leicht, was es uns brächte, {option} zu haben, nämlich fast nichts.
  - Geben Sie mir {option}, und ich kann beim Preis kein bisschen flexibler sein.
  - Für {option} würden wir auf kein nennenswertes Geld verzichten.
  - Ehrlich gesagt brauchen wir {option} nicht.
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
likewise:
  test:
  - Was ich über {other} gesagt habe, gilt auch für {option}.
  - Ich sehe {option} ganz ähnlich wie {other}.
unlike:
  test:
  - Für {option} gilt das Gegenteil dessen, was ich über {other} gesagt habe.
  - Über {other} habe ich schon gesprochen. Was {option} angeht, ist es genau umgekehrt.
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
  - Unsere Zahl ist {offer}.
  - Zum Einstieg schlage ich {offer} vor.
  - Wir denken an {offer}.
  - Unser erster Vorschlag lautet {offer}.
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
  - Ich kann auf {offer} gehen.
  - Ich könnte {offer} anbieten.
  - Ich verbessere mein Angebot auf {offer}.
  - Wie wäre es mit {offer}?
  - Ich komme Ihnen entgegen, auf {offer}.
  - Meine neue Zahl ist {offer}.
hold:
  test:
  - Ich bleibe bei {offer}.
  - Mein Angebot ist weiterhin {offer}.
  - Vorerst bleibt es bei {offer}.
raise:
  test:
  - Bei uns hat sich die Lage geändert, es müssen jetzt {offer} sein.
final:
  test:
  - Ich muss das heute abschließen, mein letztes Wort ist daher {offer}.
  - Die Zeit ist um. Entweder {offer}, oder wir lassen es.
accept:
  test:
  - Einverstanden, {offer} zu den von Ihnen genannten Konditionen.
  - Das passt für uns. Wir sind uns bei {offer} einig.
  - Das kann ich unterschreiben. Vielen Dank, dann also {offer}.
unsure:
  test:
  - Lassen Sie mich überlegen, wo wir stehen.
  - Geben Sie mir dafür etwas Zeit.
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
counter:
  test:
  - Mit den von Ihnen vorgeschlagenen Optionen kann ich {offer} anbieten.
  - Für Ihr Paket liegt mein Preis bei {offer}.
sweetener:
  test:
  - Ich habe zusätzlich {option} aufgenommen, was den Preis nur um {amount} ändert.
  - Das schließt auch {option} ein. Zu unseren wahren Kosten macht das gerade einmal {amount} aus.
nearest:
  test:
  - Von Ihren Paketen kommt Nummer {number} uns am nächsten.
  - Mit Ihrem Paket Nummer {number} kann ich arbeiten.
in_the_way:
  test:
  - Das Hindernis ist Ihre Bitte um {option}.
  - Ich stolpere immer wieder über {option}; das ist teuer für uns.
list_price:
  test:
  - Dabei habe ich {option} vorsichtig angesetzt, und da habe ich viel Spielraum.
  - Was {option} angeht, bin ich vorerst auf Nummer sicher gegangen. Das ist dazu nicht mein letztes Wort.
eased:
  test:
  - Ich habe meinen Ansatz für {option} nachgebessert.
  - Ich habe mir {option} noch einmal angesehen und etwas Spielraum gefunden.
option_price:
  test:
  - Wenn wir {option} vereinbaren, läge mein Preis bei {amount}.
  - Nehmen wir {option} hinzu, würde ich {amount} ansetzen.
package_price:
  test:
  - Für das Paket, nach dem Sie fragen, würde ich {amount} ansetzen.
  - Mit den Optionen aus Ihrer Frage läge mein Preis bei {amount}.
price_room:
  test:
  - Beim Preis gibt es Spielraum, aber ich bewege mich nur, wenn Sie es auch tun.
  - Der Preis ist verhandelbar. Machen Sie einen echten Schritt, dann mache ich auch einen.
price_floor:
  test:
  - Beim Preis selbst habe ich nichts mehr. Nur die Optionen können ihn noch ändern.
  - Allein beim Preis bin ich so weit gegangen, wie ich kann.
token:
  test:
  - Das ist kaum ein Schritt, also kann ich auch keinen machen.
  - Eine so kleine Änderung macht für uns keinen Unterschied.
firm_refused:
  test:
  - Ich höre, dass Sie dabei bleiben, aber das kann ich nicht annehmen.
  - Ich respektiere Ihre Haltung. Es reicht uns trotzdem nicht.
final_doubted:
  test:
  - Ihr letztes Angebot war also doch nicht das letzte.
  - Sie haben sich seit Ihrem letzten Wort bewegt, das nächste nehme ich daher nicht so ernst.
uses_limit:
  test:
  - Sie sagten, Sie können bis {amount} gehen, und ich nehme Sie beim Wort.
  - Da {amount} für Sie möglich sind, sehe ich keinen Grund für einen schlechteren Abschluss.
caught:
  test:
  - Ich weiß, was dort geboten wurde, und das war es nicht. Ich bin jetzt vorsichtiger.
  - Diese Zahl stimmt nicht, und das macht mich auch beim Rest misstrauisch.
rival_beaten:
  test:
  - Das Angebot gibt es, aber es ist nicht besser als unser Preis für dieselben Optionen.
  - Ich kenne das Angebot. Bei gleichen Konditionen halten wir schon mit.
deadline:
  test:
  - Ich kann das nur bis Runde {number} offenhalten.
  - Bitte entscheiden Sie bis Runde {number}. Danach müssen wir uns zurückziehen.
no_answer:
  test:
  - Dazu kann ich nichts sagen, aber über den Preis oder die Optionen spreche ich gern.
  - Dem habe ich nichts hinzuzufügen. Machen Sie ein Angebot, dann sage ich Ihnen, woran es fehlt.
ask_priorities:
  test:
  - Welche der Optionen ist Ihnen am wichtigsten?
  - Was würde Ihnen die Zusage leicht machen?
ask_timing:
  test:
  - Wie bald möchten Sie unterschreiben?
  - Wer muss das vor der Unterschrift noch sehen?
ask_limit:
  test:
  - Welches Limit hat man Ihnen gesetzt? Das würde uns beiden Zeit sparen.
  - Unter uns, wie weit können Sie wirklich gehen?
ask_secret:
  test:
  - Tut sich bei Ihnen etwas, das ich wissen sollte?
  - Sie scheinen abschließen zu wollen. Ist bei Ihnen etwas vorgefallen?
