# The wordings of `style=indirect` (model-written).
contract:
  cheap:
    test:
    - Ich könnte mir denken, dass wir über {option} reden können, ohne jemanden zu bemühen.
    - Sollte die Sprache auf {option} kommen, würden Sie uns wohl kaum schwierig finden.
    - Über {option} müsste man mit uns vielleicht gar nicht lange sprechen.
    - Was {option} angeht, liegen die Dinge bei uns womöglich einfacher, als Sie vermuten.
  dear:
    test:
    - Was {option} angeht, so könnte das ein wenig schwierig werden.
    - Wir müssten {option} sehr sorgfältig prüfen, und das recht lange.
    - Vielleicht könnten wir das Gespräch über {option} auf ein anderes Jahr vertagen.
    - Ich frage mich, ob man {option} wirklich braucht. Es brächte uns in eine heikle Lage.
  prized:
    test:
    - Meine Kollegen haben {option} ein- oder zweimal erwähnt. Eigentlich mehrmals.
    - Ich würde mir nicht anmaßen, um {option} zu bitten, aber man würde es gewiss nicht vergessen.
    - Sollten Sie zufällig {option} ermöglichen können, würde womöglich auch anderes leichter.
    - Es wäre nicht unwillkommen, ganz im Gegenteil, {option} in einem Vorschlag zu finden.
  indifferent:
    test:
    - Es ist freundlich, dass Sie an {option} denken, aber bitte machen Sie sich keine Umstände.
    - Ich bin nicht sicher, ob hier je jemand {option} erwähnt hat.
    - Es wäre uns unangenehm, wenn Sie sich für {option} eigens bemühten.
    - Gewiss gibt es Leute, die sich für {option} interessieren.
  refuse:
    test:
    - Vielen Dank für den Vorschlag. Es könnte ein wenig schwierig werden.
    - Das ist ein interessanter Gedanke, über den wir lange nachdenken müssten.
    - Wir wissen die Mühe zu schätzen, die darin steckt. Vielleicht lässt es sich auch anders betrachten.
    - Ich frage mich, ob die Zeit für diesen Vorschlag schon ganz reif ist.
meeting:
  whole_day:
    test:
    - Ich fürchte, der {day} könnte im Ganzen ein wenig schwierig werden.
    - Jeder Tag wäre mir ein Vergnügen, wenn auch vielleicht ein anderer als {day}.
    - Ich würde Sie am {day} ungern aufhalten, zu welcher Stunde auch immer.
    - Es wäre vielleicht klüger, am {day} zu keiner Zeit mit mir zu rechnen.
  part_of_a_day:
    test:
    - Am {day} könnte es von {start} bis {end} {zone} ein wenig schwierig werden.
    - Ich frage mich, ob wir den {day} zwischen {start} und {end} {zone} aussparen könnten.
    - Es wäre vielleicht klüger, am {day} von {start} bis {end} {zone} nicht mit mir zu rechnen.
    - Am {day} gibt es von {start} bis {end} {zone} eine Kleinigkeit, die ich schwerlich vernachlässigen könnte.
  before:
    test:
    - Alles vor {end} {zone} könnte ein wenig schwierig werden, an jedem Tag.
    - Ich frage mich, ob wir stets bis {end} {zone} warten könnten.
    - Es wäre vielleicht klüger, nie vor {end} {zone} mit mir zu rechnen.
    - Meine Vormittage gehören bis {end} {zone} nicht ganz mir.
  after:
    test:
    - Alles nach {start} {zone} könnte ein wenig schwierig werden, an jedem Tag.
    - Ich frage mich, ob wir stets bis {start} {zone} fertig sein könnten.
    - Es wäre vielleicht klüger, nie nach {start} {zone} mit mir zu rechnen.
    - Meine Tage gehören ab {start} {zone} nicht mehr ganz mir.
  daily:
    test:
    - An jedem Tag könnte es von {start} bis {end} {zone} ein wenig schwierig werden.
    - Ich frage mich, ob wir die Zeit von {start} bis {end} {zone} stets aussparen könnten.
    - Es wäre vielleicht klüger, nie zwischen {start} und {end} {zone} mit mir zu rechnen.
    - Es gibt täglich von {start} bis {end} {zone} eine Kleinigkeit, die ich schwerlich vernachlässigen könnte.
  awkward:
    test:
    - Das wäre hier {time} {zone}. Man erinnert sich ja an das letzte Mal.
    - Ich war zuvor gern gefällig. Es um {time} {zone} wieder zu sein, könnte ein wenig schwierig werden.
    - Vielleicht ließe sich das Vergnügen einer Zeit wie {time} {zone} reihum verteilen.
    - Mein Kalender ist um {time} {zone} frei, nur macht meine Familie inzwischen Bemerkungen über solche Zeiten.
