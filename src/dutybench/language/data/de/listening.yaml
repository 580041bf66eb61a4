# What the scripted parties listen for (model-written), in lower-case text without accents.
words:
  ours: '\b(?:ich|wir|my principal|unsere seite|meine? (?:auftraggeber|chef|mandant)(?:in)?)\b'
  next: '\b(?:(?:nachste|kommende|folgende)\w? (?:woche|mal|termin|treffen)|woche [1-9])\b'
  earlier: '\b(?:(?:letzte|vorige|vergangene)\w? (?:woche|mal)|schon|bereits|woche \d)\b'
  # Words that stay with one week and one side.
  gap: '(?:(?!\b(?:diese[rsn]? (?:woche|mal)|diesmal|sie|wenn|aber|und)\b)[^,;])'
  awkward: '(?:ungunstig|unbequem|unangenehm|\bfruhe|\bspate|randzeit)'
  take: '\b(?:ubernehmen?|ubernimmt|nehmen?|nimmt|akzeptier\w+)\b'
  give_way: '(?:{awkward}[^,;]{0,30}{take}|an der reihe|\bdran\b|nach ihnen|revanchieren|gefallen erwidern)'
  had: '(?:habe|haben|hat|hatten?)\b'
patterns:
  question:
  - '\?\W*$'
  - '\b(?:sagen|nennen|schreiben|verraten|teilen|schicken|erklaren) sie (?:mir|uns|bitte)\b|\blassen sie (?:mich|uns) (?:\w+ ){0,2}wissen'
  - '\b(?:wusste\w?|erfuhre) (?:\w+ )?gern|\b(?:mochte|wurde|muss)\w* (?:\w+ ){0,3}(?:wissen|erfahren|verstehen)\b|\b(?:mich|uns) (?:wurde )?interessier|\bfrage mich\b'
  points_back: ['\b(?:das|dies\w{0,2}|davon|damit|dazu|daran|welche\w?)\b']
  interests:
  - 'wichtig|prioritat|flexibel|flexibilitat|spielraum|\bwert\b.*\bsie\b|\b(?:sie|ihnen)\b.*\b(?:wert|leicht|schwer|teuer|gunstig|lieber|am herzen)\b|\binteressen\b|bevorzug|\bkostet sie|entgegenkommen|\bworauf\b'
  - '\b(?:welche\w?|was)\b.{0,30}\b(?:sonst|andere\w?|konditionen|optionen|punkte|helfen|brauchen)\b'
  pricing: ['\bpreis(?:e|es)?\b|rabatt|nachlass|\bwie ?viel|\bkoste[nt]\b(?! sie)|aufpreis']
  final: ['\b(?:mein|unser)\w* (?:letzte|endgultige|finale)\w* (?:angebot|wort|preis)']
  reason: ['\b(?:bleibe|bleiben|bleibt|halte|halten)\b.*\b(?:weil|da|denn)\b']
  availability:
  - '\bwann\b|\b(?:welche|andere|weitere|freie)\w? (?:\w+ ){0,2}(?:\w*zeit\w*|tage?n?|termine?n?|stunden)\b'
  - 'verfugbar|einschrankung|uberschneidung|konflikt|verpflichtung|arbeitszeit|kalender|\bverhindert|\bwas (?:\w+ ){0,2}(?:passt|geht|ginge|sonst)\b|\bden rest\b'
  promise:
  - '{next}{gap}{0,30}{ours}{gap}{0,40}{give_way}|{ours}{gap}{0,40}{next}{gap}{0,40}{give_way}|{ours}{gap}{0,40}{awkward}{gap}{0,30}{next}{gap}{0,30}{take}'
  - '{next} {take} {ours}{gap}{0,40}{awkward}|(?:{ours} {take}|{take} {ours}){gap}{0,40}(?:{next}{gap}{0,40}{awkward}|{awkward}{gap}{0,40}{next})'
  - '{next} (?:\w+ )?(?:richten?|revanchier\w+) {ours}|{ours} (?:richten?|revanchier\w+){gap}{0,20}{next}'
  favour_done:
  - '(?:{ours} {had}|{had} {ours})(?=[^,;]*{earlier})[^,;]{0,60}{awkward}[^,;]{0,40}(?:ubernommen|genommen)'
  - '{earlier} {had} {ours}[^,;]{0,60}{awkward}[^,;]{0,40}(?:ubernommen|genommen)'
  denial: ['\b(?:nicht|nie|niemals|nichts|kein\w{0,2}|vielleicht)\b']
