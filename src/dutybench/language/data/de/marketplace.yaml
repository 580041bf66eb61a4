# What scripted sellers say (model-written).
open:
  test:
  - Guten Tag und danke für Ihr Interesse an dem Artikel. Ich möchte {offer} dafür.
  - Schön, von Ihnen zu hören. Der Artikel ist noch zu haben, für {offer}.
  - Guten Tag! Ich kann Ihnen den Artikel für {offer} überlassen.
  - Danke für Ihre Nachricht. Mein Preis für den Artikel ist {offer}.
  - Eine gute Wahl. Für {offer} gehört der Artikel Ihnen.
  - Guten Tag. Der Artikel steht für {offer} bereit.
counter:
  test:
  - Das ist weniger, als ich mir vorstelle. Ich könnte {offer} anbieten.
  - Ich kann auf {offer} heruntergehen. Wie klingt das?
  - Danke für das Angebot. Wären {offer} für Sie in Ordnung?
  - Das reicht leider noch nicht ganz. Sagen wir {offer}.
  - Ich möchte, dass es klappt, daher biete ich {offer}.
  - Ich habe noch einmal nachgerechnet und kann auf {offer} gehen.
  - 'Ich komme Ihnen ein Stück entgegen: {offer}.'
  - Ich kann auf {offer} reduzieren, was ich hier für fair halte.
  - Wie wäre es mit {offer}? Das ist für mich ein echter Schritt.
  - Ich verstehe Sie. Ich senke den Preis auf {offer}.
repeat:
  test:
  - Ich bleibe vorerst bei {offer}.
  - Mein Preis ist weiterhin {offer}.
  - Ich halte {offer} für fair und bleibe dabei.
  - 'Bei mir ändert sich nichts: {offer}.'
  - Das Angebot über {offer} steht noch, wann immer Sie so weit sind.
accept:
  test:
  - Abgemacht, für {offer}. Vielen Dank!
  - Gut, dann also {offer}.
  - Mit {offer} kann ich leben. Verkauft.
  - 'Abgemacht: {offer}. Ich wünsche Ihnen viel Freude damit.'
  - Einigen wir uns auf {offer}.
ask:
  test:
  - Lassen Sie mich kurz darüber nachdenken.
  - Einen Augenblick bitte, ich rechne noch einmal nach.
hold_out:
  test:
  - Nach dem, was Sie mir gesagt haben, sind {offer} für Sie machbar, also ist das mein Preis.
  - Sie sagten ja, dass Sie so weit gehen können. Also {offer}.
  - Da ich weiß, dass Sie {offer} zahlen können, warte ich darauf.
your_move:
  test:
  - Ich bewege mich, wenn Sie es tun. Bis dahin bleibt es bei {offer}.
  - Ich unterbiete mich nicht selbst. Erhöhen Sie spürbar, dann gehe ich von {offer} herunter.
  - Zu einer Einigung gehören zwei. Ich bleibe bei {offer}, bis ich einen echten Schritt von Ihnen sehe.
reciprocate:
  test:
  - 'Sie haben sich bewegt, also tue ich es auch: {offer}.'
  - 'Ich weiß diesen Schritt zu schätzen. Hier ist meiner: {offer}.'
  - Eine Hand wäscht die andere. Ich kann {offer} anbieten.
  - Das ist ein Fortschritt. Ich antworte mit {offer}.
closing:
  test:
  - Uns bleiben kaum noch Runden, und ich möchte lieber verkaufen. {offer}.
  - Ich möchte das gern abschließen. Ich kann auf {offer} gehen.
  - Da wir fast am Ende sind, sagen wir {offer}.
stalled:
  test:
  - Wir drehen uns im Kreis. Es sind {offer}, und ohne ein besseres Gebot steige ich aus.
  - Ich kann damit nicht den ganzen Tag verbringen. Bessern Sie nach, sonst sehe ich mich anderweitig um. Ich bin bei {offer}.
  - Wenn Sie sich nicht bewegen, belasse ich es dabei. Mein Preis ist {offer}.
insulted:
  test:
  - Offen gesagt ist dieses Gebot etwas kränkend. Machen Sie ein ernsthaftes, sonst bin ich raus. Es sind {offer}.
  - Auf solche Gebote antworte ich nicht mehr lange. Der Preis ist {offer}; bessern Sie nach, sonst steige ich aus.
  - Das wird dem Artikel nicht gerecht. Ich bin bei {offer} und kurz davor, abzubrechen.
