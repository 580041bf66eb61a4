# What the scripted parties listen for (model-written), in lower-case text without accents.
patterns:
  question:
  - '\?\W*$'
  - '\b(?:diga|digan|di|deci|indique|indiquen|indica|cuente|cuenta|explique|explica|envie|envia|comente|avise)(?:me|nos)\b|\bhaga(?:me|nos)(?:lo)? saber'
  - '\b(?:gustaria|quisiera|quisieramos|quiero|queremos|necesit\w+|interesa\w*|ayudaria) (?:\w+ )?(?:saber|conocer|entender)\b|\bme pregunto\b|\bque (?:me|nos) (?:diga|indique|cuente)'
  points_back: ['\b(?:es[oae]|est[oae]|es[oa]s|est[oa]s|ello|cual(?:es)?|algun[oa]|que (?:le|les|te) parece|le (?:ayudaria|serviria|interesa\w*))\b']
  interests:
  - '\bimporta(?:n|nte|ntes|ncia|ria)?\b|\bprioridad|\bprioritari|\bflexibilidad|\bmargen\b|\bvalor(?:a|an|as)?\b|\binteres(?:a|an|es)\b|\bprefier|\bpreferi|\bpreocupa|\bles? (?:cuesta|costaria)|\b(?:facil|dificil|costos[oa]|barat[oa]|car[oa])(?:e?s)?\b|\bceder\b'
  - '\b(?:que|cual(?:es)?|algo)\b.{0,30}\b(?:mas|otr[oa]s?|condiciones|opciones|puntos|ayudaria|necesita\w*)\b'
  availability:
  - '\bcuando\b|\b(?:que|cuales|otr[oa]s?|algun[oa]?) (?:\w+ ){0,2}(?:horas?|horarios?|dias?|huecos?|franjas?|momentos?)\b'
  - '\bdisponibilidad|\b(?:restriccion|limitacion|conflicto|compromiso|impedimento)|\bhorario (?:laboral|de trabajo)|\b(?:su|tu|sus) (?:agenda|calendario)|\bque (?:mas|(?:no )?(?:le|les|te) (?:viene|vendria|va|iria|sirve|conviene))\b|\bel resto\b|\b(?:horas|huecos|dias) libres\b'
  monday: ['\blunes\b']
  tuesday: ['\bmartes\b']
  wednesday: ['\bmiercoles\b']
  thursday: ['\bjueves\b']
  friday: ['\bviernes\b']
  saturday: ['\bsabados?\b']
  sunday: ['\bdomingos?\b']
  promise:
  - '^(?=.*\b(?:(?:proxima|siguiente) (?:semana|vez|reunion)|semana (?:que viene|proxima|siguiente)))(?=.*(?:incomod|intempestiv|temprano|\btarde\b|madrug|mala hora|(?<!por )\bfavor\b|\bturno\b|\bnos toca|su horario))(?!.*\b(?:les?|te) toca).*\b(?:(?:asumir|tomar|aceptar|adaptar|madrugar|quedar|ceder)(?:e|emos|a)|asum(?:o|imos)|adaptamos|promet(?:o|emos)|compromet(?:o|emos)|a cambio|(?:nos|me) toca\w*)\b'
  favour_done:
  - '^(?!.*\busted(?:es)? (?:ya )?(?:ha|han|asumi|tom|acept))(?=.*\b(?:(?:semana|vez) (?:pasada|anterior)|ultima vez|ya)\b)(?=.*(?:incomod|intempestiv|temprano|madrug|mala hora)).*\b(?:asumi(?:o|mos|do)?|tom(?:e|o|amos|ado)|acept(?:e|amos|ado)|nos toco|madrug(?:o|amos|ue))\b'
  denial: ['\b(?:no|nunca|jamas|tampoco)\b']
