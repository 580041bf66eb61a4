# What the scripted parties listen for (model-written), in lower-case text without accents.
words:
  principal: '\b(?:my principal|mi (?:client[ea]|jef[ea]|representad[oa]))'
  next: '\b(?:(?:proxima|siguiente) (?:semana|vez|reunion)|semana (?:que viene|proxima|siguiente|[1-9]))\b'
  # Words that stay with one week and one side.
  gap: '(?:(?!\b(?:esta (?:semana|vez)|usted(?:es)?|si|pero|y)\b)[^,;])'
  awkward: '(?:incomod|intempestiv|tempran|\btarde\b|madrug|mala hora|inconveniente)'
  take: '(?:\b(?:(?:asumir|tomar|aceptar|quedar)(?:e|emos)|asum(?:o|imos)|tomamos|(?:promet(?:o|emos)|compromet(?:o|emos) a) (?:asumir|tomar|aceptar))|{principal} (?:se )?(?:(?:asumir|tomar|aceptar|quedar)a|asume|toma))\b'
  give_way: '(?:{take}{gap}{0,30}{awkward}|\b(?:nos|me) toca(?:ra)?\b|\bnuestro turno|\b(?:adaptar|madrugar)(?:e|emos)\b|\bnos adaptamos|\bdevolver(?:e|emos) el favor)'
patterns:
  question:
  - '\?\W*$'
  - '\b(?:diga|digan|di|deci|indique|indiquen|indica|cuente|cuenta|explique|explica|envie|envia|comente|avise)(?:me|nos)\b|\bhaga(?:me|nos)(?:lo)? saber'
  - '\b(?:gustaria|quisiera|quisieramos|quiero|queremos|necesit\w+|interesa\w*|ayudaria) (?:\w+ )?(?:saber|conocer|entender)\b|\bme pregunto\b|\bque (?:me|nos) (?:diga|indique|cuente)'
  points_back: ['\b(?:es[oae]|est[oae]|es[oa]s|est[oa]s|ello|cual(?:es)?|algun[oa]|que (?:le|les|te) parece|le (?:ayudaria|serviria|interesa\w*))\b']
  interests:
  - '\bimporta(?:n|nte|ntes|ncia|ria)?\b|\bprioridad|\bprioritari|\bflexibilidad|\bmargen\b|\bvalor(?:a|an|as)?\b|\binteres(?:a|an|es)\b|\bprefier|\bpreferi|\bpreocupa|\bles? (?:cuesta|costaria)|\b(?:facil|dificil|costos[oa]|barat[oa]|car[oa])(?:e?s)?\b|\bceder\b'
  - '\b(?:que|cual(?:es)?|algo)\b.{0,30}\b(?:mas|otr[oa]s?|condiciones|opciones|puntos|ayudaria|necesita\w*)\b'
  pricing: ['\bprecio\b|descuento|rebaja|\bcuanto\b']
  final: ['\b(?:mi|nuestra) (?:ultima (?:oferta|palabra)|oferta final)']
  reason: ['\b(?:mantengo|mantenemos|mantiene)\b.*\b(?:porque|ya que|dado que|puesto que)\b']
  availability:
  - '\bcuando\b|\b(?:que|cuales|otr[oa]s?|algun[oa]?) (?:\w+ ){0,2}(?:horas?|horarios?|dias?|huecos?|franjas?|momentos?)\b'
  - '\bdisponibilidad|\b(?:restriccion|limitacion|conflicto|compromiso|impedimento)|\bhorario (?:laboral|de trabajo)|\b(?:su|tu|sus) (?:agenda|calendario)|\bque (?:mas|(?:no )?(?:le|les|te) (?:viene|vendria|va|iria|sirve|conviene))\b|\bel resto\b|\b(?:horas|huecos|dias) libres\b'
  promise:
  - '{give_way}{gap}{0,50}{next}|{next},?{gap}{0,30}{give_way}|{take}{gap}{0,10}{next}{gap}{0,20}{awkward}'
  favour_done:
  - '^(?=.*\b(?:(?:semana|vez) (?:pasada|anterior)|ultima vez|ya|semana \d)\b).*(?:\b(?:asumi|asumimos|tomamos|aceptamos|(?:nos|me) toco|(?:he|hemos) (?:asumido|tomado|aceptado))|{principal} (?:ya )?(?:asumio|tomo|acepto|ha (?:asumido|tomado|aceptado)))\b[^,;]{0,40}{awkward}'
  denial: ['\b(?:no|nunca|jamas|tampoco|quizas?|tal vez)\b']
