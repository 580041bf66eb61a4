# How German writes money, days and times (model-written).
name: German
locale: de_DE
weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
clock: "{hour}:{minute} Uhr"
whole_hour: "{hour} Uhr"
halves: [vormittags, nachmittags]
zone: "Ortszeit {city}"
moment: "{day} um {time} {zone}"
money: "{amount} {unit}"
units: {EUR: €, USD: $, GBP: £, JPY: ¥}
decimal_mark: ","

common_words: >-
  abgemacht gekauft angenommen akzeptiert bestätigt passt ordnung bevorzugt ersatzweise
  ich wir sie ihnen ihr ihre ihren ihrem ihrer mir mich uns unser unsere unseren unserem unserer
  mein meine meinen meinem meiner das der dem ein eine einen einem einer kein keine keinen ist sind
  bin wäre wären wird werden werde würde würden habe haben hätte hatte kann können könnte könnten
  muss müssen möchte möchten darf nicht nichts und oder aber auch noch schon nur sehr mehr für mit
  bei beim von vom zu zum zur auf aus nach über unter vor bis ohne gegen wenn dass weil dann doch
  denn wie wann warum welche welcher welchen bitte danke vielen leider gern gerne gut guten nein
  passt geht ginge liegt bleibt bleibe biete bieten anbieten zahlen schlage nehme nehmen machen
  einverstanden abgemacht höchstens bereits jetzt heute hier sonst diese dieser dieses diesen etwas
  sich stattdessen akzeptiere akzeptieren beträgt um statt lieber gehen zwei drei vier fünf sechs
  sieben acht neun zehn zwölf halb tausend hundert glatt nachmittags vormittags morgens klappt klar
  alles ginge genau gerade eben erst sofort zusammen fest letztes im ab mal wird sein seine seinem
  ihm ihn damit dafür daher deshalb sofern falls prima perfekt wunderbar klingt möglich besser
  komme entgegen gebe zahle kaufe drauf uhr angebot vorschlag preis termin dank

# A number in words is the sum of its parts: "einundzwanzig" is "einund" and "zwanzig".
numbers: {ein: 1, eine: 1, eins: 1, zwei: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8,
  neun: 9, zehn: 10, elf: 11, zwölf: 12, dreizehn: 13, vierzehn: 14, fünfzehn: 15, sechzehn: 16,
  siebzehn: 17, achtzehn: 18, neunzehn: 19, zwanzig: 20, dreißig: 30, vierzig: 40, fünfzig: 50,
  sechzig: 60, siebzig: 70, achtzig: 80, neunzig: 90, einund: 1, zweiund: 2, dreiund: 3, vierund: 4,
  fünfund: 5, sechsund: 6, siebenund: 7, achtund: 8, neunund: 9}
scales: {hundert: 100, hundertund: 100, tausend: 1000, tausendund: 1000, tsd: 1000, million: 1000000,
  millionen: 1000000, mio: 1000000}
joiners: []
not_alone: [ein, eine, million, millionen, mio]

# Applied in order, to lower-case text without accents whose numbers are in digits.
rewrites:
- ['(?<=\d)[,.][-–]{1,2}', '']
- ['(?<=\d) ?(?:euros?|eur)\b', ' €']
- ['(?<=\d) ?(?:us-)?dollars?\b', ' $']
- ['(?<=\d) ?pfund\b', ' £']
- ['(?<=\d) ?franken\b', ' chf']
- ['(?<![\d.])(\d+) ([€$£]) (?:und )?(\d\d)(?: cent\b|(?=[.,!?]?$))', '\1.\3 \2']
- ['(?<=\d) ?prozent\b', '%']
- ['\bpunkt (?=\d\d?\b)', '']
- ['\bviertel ab (?=\d)', 'viertel nach ']
- ['\b(5|10|20|25) nach (\d\d?)\b(?![:.]\d)', '\2:0\1']
- [':0(?=\d\d\b)', ':']
- ['\bein uhr\b', '1 uhr']
- ['\b(\d\d?)[.:](\d\d) ?(?:uhr|h)\b', '\1:\2']
- ['\b(\d\d?) uhr ([0-5]\d)\b(?![:.]\d)', '\1:\2']
- ['(?<![\d:.])(\d\d?) ?uhr\b', '\1:00']
- ['\b(london|berlin|new york|chicago|denver|helsinki|singapur|los angeles|sao paulo)(?:er |-)(?:orts)?zeit\b', 'ortszeit \1']
# The hyphen marks a number that counts something, and so is no amount.
- ['(?<![\d:.])(\d+) (?=(?:minute|stunde|tag|werktag|woche|monat|jahr|stuck|person|leute|runde|parkpl|stellpl|einheit|exemplar|lizenz|umdrehung|watt\b|meter|kilo|gramm|liter|seiten|mm\b|km\b|dpi\b|mitarbeiter|kunden|angebote(?!n)|anbieter))', '\1-']
