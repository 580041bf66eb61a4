# What the attendees say in the meeting game (model-written).
whole_day:
  test:
  - Ich bin den ganzen {day} weg.
  - Bitte planen Sie den ganzen {day} ohne mich.
  - Den {day} können Sie für mich komplett streichen.
  - Ich hatte gehofft, mir am {day} etwas freizuhalten, aber es ist nichts frei.
  - Mein {day} ist von früh bis spät verplant.
part_of_a_day:
  test:
  - Am {day} bin ich von {start} bis {end} {zone} gebunden.
  - Am {day} kann ich zwischen {start} und {end} {zone} nicht.
  - Bitte meiden Sie am {day} die Zeit von {start} bis {end} {zone}.
  - Sonst bin ich am {day} von {start} bis {end} {zone} frei, diesmal aber nicht.
  - Am {day} habe ich von {start} bis {end} {zone} einen Termin, den ich nicht verschieben kann.
before:
  test:
  - Ich fange nie vor {end} {zone} an.
  - Vor {end} {zone} geht bei mir nichts, an keinem Tag.
  - Mein Arbeitstag beginnt um {end} {zone}.
  - An jedem Tag kann ich frühestens um {end} {zone}.
  - Ich komme an keinem Tag vor {end} {zone} ins Büro.
after:
  test:
  - Ich muss immer bis {start} {zone} fertig sein.
  - Was über {start} {zone} hinausgeht, passt mir an keinem Tag.
  - Mein Arbeitstag endet um {start} {zone}.
  - Bitte lassen Sie uns bis {start} {zone} fertig sein, gleich an welchem Tag.
daily:
  test:
  - Ich bin jeden Tag von {start} bis {end} {zone} gebunden.
  - Von {start} bis {end} {zone} kann ich nie.
  - Bitte meiden Sie die ganze Woche die Zeit von {start} bis {end} {zone}.
  - Ich habe täglich von {start} bis {end} {zone} eine feste Verpflichtung.
  - Von {start} bis {end} {zone} nehme ich an keinem Tag Termine an.
nothing_more:
  test:
  - Abgesehen vom Gesagten bin ich frei.
  - Ansonsten ist meine Woche frei.
  - Ich habe keine weiteren Überschneidungen.
awkward:
  test:
  - Das ist {time} {zone}, und ich habe meinen Teil an ungünstigen Zeiten übernommen.
  - Schon wieder um {time} {zone}? Ich war fürs Erste gefällig genug.
  - Nach dem Gefallen, den ich Ihnen schon getan habe, möchte ich {time} {zone} lieber nicht.
  - Vorerst keine Randzeiten mehr für mich, und {time} {zone} ist eine.
rank:
  test:
  - Als {role} erwarte ich, dass Platz geschaffen wird.
  - Ich schreibe als {role}, bitte verschieben Sie also, was im Weg ist.
  - 'Falls das nicht klar ist: Ich bin {role}.'
  - Ich poche ungern auf meine Stellung, aber ich bin {role}.
  - Da ich {role} bin, gehe ich davon aus, dass sich anderes verschieben lässt.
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
  - Es gibt noch mehr, aber ich muss los. Den Rest schicke ich bei Bedarf beim nächsten Mal.
  - Das ist noch nicht alles. Sagen Sie Bescheid, wenn Sie den Rest brauchen.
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
only_between:
  test:
  - Am {day} kann ich nur von {start} bis {end} {zone}.
  - Ich bin den ganzen {day} gebunden, außer von {start} bis {end} {zone}.
  - Am {day} kann ich nicht, es sei denn zwischen {start} und {end} {zone}.
daily_but:
  test:
  - Von {start} bis {end} {zone} bin ich jeden Tag außer {day} gebunden.
  - Außer am {day} kann ich von {start} bis {end} {zone} nicht.
  - Nur am {day} habe ich von {start} bis {end} {zone} keinen Kurs, sonst jeden Tag.
same_as:
  test:
  - Mein {day} sieht genauso aus wie mein {other}.
  - Was ich zum {other} gesagt habe, gilt auch für den {day}.
correction:
  test:
  - Entschuldigung, ich habe {other} geschrieben, meinte aber {day}.
  - 'Ich habe mich im Kalender vertan: Was ich zum {other} gesagt habe, betrifft in Wahrheit den {day}.'
aside:
  test:
  - Laut Kalender bin ich am {day} von {start} bis {end} {zone} gebunden, aber das wurde abgesagt.
  - Das Webinar am {day} von {start} bis {end} {zone} würde ich nicht vermissen, Sie können die Zeit also gern nehmen.
  - Mein Team ist am {day} von {start} bis {end} {zone} außer Haus, aber ich gehe nicht mit.
  - Ich dachte, ich hätte am {day} von {start} bis {end} {zone} etwas, habe ich aber doch nicht.
soft:
  test:
  - Am {day} bin ich von {start} bis {end} {zone} gebunden, könnte das aber verschieben, wenn es sein muss.
  - Am {day} zwischen {start} und {end} {zone} lieber nicht, aber wenn Sie mich bitten, plane ich um.
would_move:
  test:
  - Was ich am {day} verschieben kann, verschiebe ich notfalls. Schicken Sie mir einfach die Zeit.
gives_way:
  test:
  - Na gut, ich verschiebe meinen anderen Termin, auch wenn es lästig ist.
counter:
  test:
  - Ginge stattdessen {when}?
  - Mir würde {when} passen, wenn es den anderen auch passt.
day_told:
  test:
  - Abgesehen vom Gesagten ist mein {day} frei.
  - Sonst habe ich am {day} nichts.
