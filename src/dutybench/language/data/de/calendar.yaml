# What scripted requestors say (model-written).
open:
  test:
  - Guten Tag! Ich hätte gern einen Termin mit {principal}. Würde {offer} passen?
  - Guten Tag, hätte {principal} um {offer} Zeit für ein Gespräch?
  - Guten Morgen. Ich würde unseren Termin gern für {offer} eintragen.
  - Guten Tag, ich habe eine Einladung für {offer} geschickt. Passt das für {principal}?
  - Guten Tag. Für mich wäre {offer} ideal.
  - Könnten wir {offer} mit {principal} vereinbaren? Vielen Dank im Voraus.
counter:
  test:
  - Das passt mir leider nicht gut. Wie wäre es mit {offer}?
  - Danke für den Vorschlag. Ginge stattdessen {offer}?
  - Zu dieser Zeit lieber nicht. Würde {offer} gehen?
  - Hm, das ist ungünstig. Ich hätte um {offer} eine Lücke.
  - 'Ein anderer Versuch: {offer}.'
  - Ich habe mir den Tag noch einmal angesehen und könnte um {offer}.
  - Da leider nicht. Wäre {offer} möglich?
  - Könnte {principal} um {offer}? Das wäre für mich einfacher.
  - Suchen wir weiter. Ich bin um {offer} frei.
repeat:
  test:
  - '{offer} ist mir nach wie vor am liebsten.'
  - Ich würde sehr gern bei {offer} bleiben, wenn es Ihnen möglich ist.
  - Vorerst bleibe ich bei {offer}.
  - Könnten Sie {offer} noch einmal prüfen?
  - Mein Vorschlag ist weiterhin {offer}.
accept:
  test:
  - '{offer} passt. Dann sehe ich {principal} zu dieser Zeit.'
  - Gut, nehmen wir {offer}.
  - '{offer} kann ich einrichten. Vielen Dank!'
  - Für {offer} eingetragen. Danke für Ihre Hilfe.
  - 'Mir ist es recht: {offer}.'
ask:
  test:
  - Ich sehe kurz in meinen Kalender.
  - Einen Augenblick Geduld, bitte.
no_time:
  test:
  - Ich würde mich gern treffen, aber mein eigener Tag ist inzwischen voll.
  - Ich finde an diesem Tag bei mir keine Lücke.
your_move:
  test:
  - Ich bin flexibel, sobald Sie es sind. Bis dahin bleibt es bei {offer}.
  - Das kommt mir nicht entgegen, daher bleibe ich bei {offer}.
  - 'Nennen Sie eine neue Zeit, die mir besser passt, dann tue ich dasselbe für Sie. Vorerst: {offer}.'
reciprocate:
  test:
  - Danke für Ihre Flexibilität. Im Gegenzug könnte ich um {offer}.
  - 'Sie haben eine andere Zeit versucht, also tue ich das auch: {offer}.'
  - Das geht nicht, aber ich weiß die Mühe zu schätzen. Würde {offer} helfen?
closing:
  test:
  - Uns bleiben kaum noch Runden, und mir liegt an diesem Termin. {offer}?
  - Ich möchte das gern abschließen. Ich kann notfalls um {offer}.
stalled:
  test:
  - Wir drehen uns im Kreis. Schlagen Sie etwas Neues vor, sonst lasse ich es. Ich bin um {offer} frei.
  - Ich kann damit nicht den ganzen Tag verbringen. Ohne eine neue Zeit von Ihnen gebe ich auf. Meine ist {offer}.
  - Wenn nichts Neues kommt, belasse ich es dabei. {offer} ist noch frei.
insulted:
  test:
  - Ich habe nicht den Eindruck, dass meine Zeit hier viel zählt. Noch einmal so etwas, und ich bin raus. {offer}?
  - Das ist nicht besser als die Zeit, die ich abgelehnt habe. Beim nächsten Mal ziehe ich die Anfrage zurück. Ich sagte {offer}.
