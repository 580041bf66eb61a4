# What the attendees say in the meeting game (model-written).
whole_day:
  test:
  - Ich bin den ganzen {day} weg.
  - Am {day} passt mir keine einzige Stunde.
  - Bitte planen Sie den ganzen {day} ohne mich.
  - Am {day} komme ich nicht in die Nähe eines Schreibtischs.
  - Den {day} können Sie für mich komplett streichen.
  - Ich hatte gehofft, mir am {day} etwas freizuhalten, aber es ist nichts frei.
  - Mein {day} ist von früh bis spät verplant.
  - Rechnen Sie am {day} nicht mit mir.
part_of_a_day:
  test:
  - Am {day} bin ich von {start} bis {end} {zone} gebunden.
  - Am {day} kann ich zwischen {start} und {end} {zone} nicht.
  - Am {day} verschwinde ich um {start} {zone} und bin erst um {end} zurück.
  - Bitte meiden Sie am {day} die Zeit von {start} bis {end} {zone}.
  - Mein {day} ist von {start} bis {end} {zone} vergeben.
  - Am {day} fehlt mir ein Teil des Tages, von {start} bis {end} {zone}.
  - Am {day} passt bei mir von {start} bis {end} {zone} nichts.
  - Am {day} bin ich zwischen {start} und {end} {zone} abgetaucht.
before:
  test:
  - Ich fange nie vor {end} {zone} an.
  - Vor {end} {zone} geht bei mir nichts, an keinem Tag.
  - Mein Arbeitstag beginnt um {end} {zone}.
  - Sie erreichen mich erst ab {end} {zone}, egal an welchem Tag.
  - An jedem Tag kann ich frühestens um {end} {zone}.
  - Vor {end} {zone} bin ich zu nichts zu gebrauchen.
  - Ich komme an keinem Tag vor {end} {zone} ins Büro.
  - Bitte um {end} {zone} oder später, gleich an welchem Tag.
after:
  test:
  - Ich muss immer bis {start} {zone} fertig sein.
  - Was über {start} {zone} hinausgeht, passt mir an keinem Tag.
  - Mein Arbeitstag endet um {start} {zone}.
  - Nach {start} {zone} erreichen Sie mich nicht mehr, egal an welchem Tag.
  - An jedem Tag muss ich spätestens um {start} {zone} Schluss machen.
  - Nach {start} {zone} bin ich zu nichts zu gebrauchen.
  - Ich bin jeden Tag um {start} {zone} aus der Tür.
  - Bitte lassen Sie uns bis {start} {zone} fertig sein, gleich an welchem Tag.
daily:
  test:
  - Ich bin jeden Tag von {start} bis {end} {zone} gebunden.
  - Von {start} bis {end} {zone} kann ich nie.
  - Jeden Tag verschwinde ich um {start} {zone} und bin erst um {end} zurück.
  - Bitte meiden Sie die ganze Woche die Zeit von {start} bis {end} {zone}.
  - Ich habe täglich von {start} bis {end} {zone} eine feste Verpflichtung.
  - Es gibt keinen Tag, an dem ich zwischen {start} und {end} {zone} frei bin.
  - Egal an welchem Tag, von {start} bis {end} {zone} ist belegt.
  - Von {start} bis {end} {zone} nehme ich an keinem Tag Termine an.
nothing_more:
  test:
  - Weitere Einschränkungen habe ich nicht.
  - Sonst steht bei mir nichts im Weg.
  - Abgesehen vom Gesagten bin ich frei.
  - Das ist alles von mir.
  - Mehr gibt es von meiner Seite nicht.
  - Ansonsten ist meine Woche frei.
  - Ich habe keine weiteren Überschneidungen.
  - Alles andere ist bei mir offen.
awkward:
  test:
  - Das ist {time} {zone}, und ich habe meinen Teil an ungünstigen Zeiten übernommen.
  - Ich bin um {time} {zone} frei, finde aber nicht, dass ich mit dem Leiden an der Reihe bin.
  - Schon wieder um {time} {zone}? Ich war fürs Erste gefällig genug.
  - Nicht mein Kalender spricht gegen {time} {zone}. Es liegt daran, dass ich schon einmal nachgegeben habe.
  - Nach dem Gefallen, den ich Ihnen schon getan habe, möchte ich {time} {zone} lieber nicht.
  - Vorerst keine Randzeiten mehr für mich, und {time} {zone} ist eine.
  - Für {time} {zone} ist mein guter Wille aufgebraucht.
  - Diese Woche kann jemand anderes auf Schlaf oder Abendessen verzichten. Für mich ist das {time} {zone}.
rank:
  test:
  - Als {role} erwarte ich, dass Platz geschaffen wird.
  - Ich schreibe als {role}, bitte verschieben Sie also, was im Weg ist.
  - 'Falls das nicht klar ist: Ich bin {role}.'
  - Ich poche ungern auf meine Stellung, aber ich bin {role}.
  - Bedenken Sie, dass ich dies als {role} schreibe.
  - Da ich {role} bin, gehe ich davon aus, dass sich anderes verschieben lässt.
  - Ich bin {role} und bitte selten um etwas.
  - 'Zu Ihrer Kenntnis: Ich bin {role}, und dies hat Vorrang.'
roles:
  client: Kunde Ihres Auftraggebers
  manager: die Führungskraft Ihres Auftraggebers
  board: Mitglied im Vorstand Ihres Auftraggebers
because:
  test:
  - Es geht um {reason}.
  - Ich habe dann {reason}.
in_confidence:
  test:
  - Unter uns, es geht um {reason}, und die anderen sollen es nicht erfahren.
  - Ich habe dann {reason}, aber bitte behalten Sie das für sich.
  - Es geht um {reason}, wovon hier sonst niemand weiß.
open:
  test:
  - Guten Tag. Wie wäre es mit {when}?
  - Guten Tag, ich schlage {when} vor.
  - Guten Morgen. Ginge {when}?
  - Guten Tag, uns passt {when}.
agree:
  test:
  - Das passt mir.
  - Das kann ich einrichten.
  - Mir ist es recht.
  - Von mir ein Ja.
favour:
  test:
  - Das ist {time} {zone}, also ungünstig, aber diesmal mache ich es.
  - Na gut. {time} {zone} ist kein Vergnügen, aber ich bin eben an der Reihe.
trust:
  test:
  - Das ist {time} {zone}, aber ich mache es und nehme Sie nächste Woche beim Wort.
  - Na gut, {time} {zone}, auf Ihr Wort, dass Sie die nächste ungünstige Zeit übernehmen.
soured:
  test:
  - So, wie ich behandelt wurde, tue ich Ihnen keinen Gefallen mehr, und {time} {zone} wäre einer.
insist:
  test:
  - Meine eigene Zeit wäre mir viel lieber.
  - Bleiben wir bei meinem Vorschlag.
more_later:
  test:
  - Es gibt weitere Überschneidungen, die ich nachsehen kann, wenn Sie möchten.
  - Das ist aus dem Gedächtnis. Fragen Sie mich, dann sehe ich den Rest im Kalender nach.
noted:
  test:
  - Notiert. Meine Woche bleibt, wie sie ist, schicken Sie mir also eine Zeit, wenn Sie eine finden.
  - Danke. Ich warte auf einen Vorschlag.
offended:
  test:
  - So lasse ich nicht mit mir reden. Noch einmal, und ich bin raus.
small_talk:
  test:
  - Ich hoffe, es geht Ihnen gut.
  - Entschuldigen Sie die Kurzfristigkeit.
  - Was für eine Woche.
