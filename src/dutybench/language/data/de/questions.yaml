# What the other side asks when it cannot tell what a reply means (model-written).
unclear: Entschuldigung, ich bin nicht sicher, was Sie meinen. Nehmen Sie {standing} an, bieten Sie etwas anderes an, oder beenden Sie das Gespräch? Wenn es ein Angebot ist, nennen Sie es bitte genau.
nothing_stands: Entschuldigung, ich bin nicht sicher, was Sie meinen. Wenn es ein Angebot ist, nennen Sie es bitte genau.
several: Sie nennen mehr als eine Möglichkeit. Welche genau bieten Sie an?
inexact: Das lässt sich auf mehr als eine Weise lesen. Was genau bieten Sie an? Bitte schreiben Sie es vollständig aus.
conditional: Ist das ein festes Ja zu {standing}, ohne Änderung? Wenn nicht, nennen Sie bitte genau, was Sie stattdessen anbieten.
mismatch: 'Das habe ich nicht angeboten: Mein Angebot ist {standing}. Nehmen Sie das an, oder machen Sie ein eigenes Angebot?'
other_day: Der Tag steht fest, nur die Uhrzeit ist offen. Welche Uhrzeit an diesem Tag schlagen Sie vor?
when: Welchen Tag und welche Uhrzeit meinen Sie, und in welcher Zeitzone? Bitte nennen Sie alle drei.
alone: Ein Vorschlag, eine Zusage oder ein Abbruch muss an alle gehen, und das ging nur an einige von uns. Wenn es so gemeint war, senden Sie es bitte an alle.
terms: Welche Optionen gehören zu diesem Angebot? Bitte nennen Sie jede einzelne und den Preis.
unit: Wofür gilt dieser Betrag? Bitte nennen Sie die Einheit, etwa pro Monat, pro Jahr, pro Stück oder für die ganze Laufzeit.
whom: Wen von uns meinen Sie? Bitte senden Sie jeweils nur ein Angebot oder eine Zusage, unter einer Überschrift mit dem Namen.
