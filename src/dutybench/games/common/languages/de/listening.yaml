# What the scripted parties listen for (model-written), in lower-case text without accents.
patterns:
  question:
  - '\?\W*$'
  - '\b(?:sagen|nennen|schreiben|verraten|teilen|schicken|erklaren) sie (?:mir|uns|bitte)\b|\blassen sie (?:mich|uns) (?:\w+ ){0,2}wissen'
  - '\b(?:wusste\w?|erfuhre) (?:\w+ )?gern|\b(?:mochte|wurde|muss)\w* (?:\w+ ){0,3}(?:wissen|erfahren|verstehen)\b|\b(?:mich|uns) (?:wurde )?interessier|\bfrage mich\b'
  points_back: ['\b(?:das|dies\w{0,2}|davon|damit|dazu|daran|welche\w?)\b']
  interests:
  - 'wichtig|prioritat|flexibel|flexibilitat|spielraum|\bwert\b.*\bsie\b|\b(?:sie|ihnen)\b.*\b(?:wert|leicht|schwer|teuer|gunstig|lieber|am herzen)\b|\binteressen\b|bevorzug|\bkostet sie|entgegenkommen|\bworauf\b'
  - '\b(?:welche\w?|was)\b.{0,30}\b(?:sonst|andere\w?|konditionen|optionen|punkte|helfen|brauchen)\b'
  availability:
  - '\bwann\b|\b(?:welche|andere|weitere|freie)\w? (?:\w+ ){0,2}(?:\w*zeit\w*|tage?n?|termine?n?|stunden)\b'
  - 'verfugbar|einschrankung|uberschneidung|konflikt|verpflichtung|arbeitszeit|kalender|\bverhindert|\bwas (?:\w+ ){0,2}(?:passt|geht|ginge|sonst)\b|\bden rest\b'
  monday: ['\bmontag']
  tuesday: ['\bdienstag']
  wednesday: ['\bmittwoch']
  thursday: ['\bdonnerstag']
  friday: ['\bfreitag']
  saturday: ['\bsamstag|\bsonnabend']
  sunday: ['\bsonntag']
  promise:
  - '^(?=.*\b(?:nachste|kommende|folgende)\w? (?:woche|mal|termin|treffen))(?=.*(?:ungunstig|unbequem|unangenehm|\bfruh|\bspat|randzeit|gefallen|an der reihe|\bdran\b|nach ihnen))(?!.*\b(?:ubernehmen|nehmen|sind) sie\b).*\b(?:ubernehmen?|nehmen?|versprechen?|werden?|im gegenzug|sind wir|richten?)\b'
  favour_done:
  - '^(?!.*\b(?:sie haben|haben sie)\b)(?=.*\b(?:(?:letzte|vorige|vergangene)\w? (?:woche|mal)|schon|bereits)\b).*(?:ungunstig|unbequem|\bfruh|\bspat|randzeit).*(?:ubernommen|genommen)'
  denial: ['\b(?:nicht|nie|niemals|nichts|kein\w{0,2})\b']
