# What the reader of prose looks for (model-written). The English file says what each list is for.
# `formats.yaml` has already turned times into 14:00, and words for currencies into symbols.
# A time's § takes in its article: "a las 14:00" is "a §". Without its accent, "sí" (yes) is "si" (if).
words:
  not: '\b(?:no|nunca|jamas|tampoco|imposible|ni)\b'
  gap: '(?:[^ §]+ ){0,3}?'
  far: '(?:[^ §]+ ){0,9}?'
  # The words that may follow the terms before their verb.
  then: '\)?(?: (?!y\b|que\b|si\b|o\b|para que\b)[^ §,]+){0,5}?'
  no_not: '(?![^,]{0,200}\b(?:no|nunca|jamas|tampoco)\b(?! hay (?:ningun )?(?:problema|inconveniente)| se hable mas| regateo mas))'
  me: '(?:me|nos|le)'
  fine: '(?:bien|perfect[oa]s?|perfectamente|genial|estupend[oa]|fenomenal|de acuerdo|aceptable|correct[oa]|confirmad[oa]s?|aceptad[oa]s?|agendad[oa]|reservad[oa]|anotad[oa]|cerrado|excelente|de maravilla|de perlas|de lujo|barbaro|razonable)'
  aye: '(?:si|vale|bueno|bien|muy bien|esta bien|ok(?:ay|ey)?|perfecto|genial|estupendo|claro|dale|listo|venga|va|sale|excelente|por supuesto|adelante|orale|sin problema|de una|ya esta|chevere|no se hable mas)'
  offer: '(?:(?:contra)?(?:oferta|propuesta)|precio|cifra)'
  too: '(?:(?:demasiado|muy|algo|un poco|bastante) (?:alt|car|baj|elevad|tempran|tard|pront|just)\w{1,2}|demasiado|excesiv[oa]s?|mucho(?! mejor)|inaceptable|inviable|inasumible|car[oa]s?)\b'
  busy: '\b(?:ocupad[oa]s?|comprometid[oa]|bloquead[oa]|descartad[oa]|complicad[oa]|complica|dificil|fatal|mal|de viaje|liad[oa])\b'
  works: '(?:(?:si )?(?:{me} )?(?:viene|vienen|va|van|parece|parecen|queda|esta|estan|es|suena) (?:\w+ )?{fine}|(?:si )?(?:{me} )?(?:sirve|funciona|encaja|cuadra|conviene|acomoda)n?|{me} vale)\b'
  if: '\bsi\b(?![,.!:;]|$| (?:puedo|podemos|podria|acepto|aceptamos|que|senora?|tengo|estoy|(?:me|nos) (?:viene|va|sirve|funciona|encaja))\b)(?<!eso si)'
patterns:
  history: ['el .{4,200} escribio: ?$', '-{2,} ?(?:mensaje (?:original|reenviado)|original)', 'on .{4,200} wrote: ?$']
  header: ['(?:de|cc|enviado|asunto|from|subject):|para: [^\n]{0,80}@']
  signature:
  - '-- ?$|enviado desde mi\b'
  - '(?:(?:un|reciba un) (?:cordial )?(?:saludo|abrazo)(?: cordial)?|saludos(?: cordiales)?|(?:muy )?atentamente|cordialmente|atte)[,.!]?$'

  clause:
  - ';|,? \b(?:pero|sino|asi que|sin embargo|no obstante|porque|ya que|por lo que|por eso|de modo que|en cambio)\b,?|, (?:aunque|pues)\b| ?— ?| [-–]{1,2} '
  - ',? y (?=(?:yo|le|les|te|mi|no|ofrezco|propongo|puedo|podria)\b)|[,:] (?=(?:yo|le|les|te|mi|nuestr[oa]|no|que (?:tal|le|te)|ofrezco|propongo|puedo|podemos|podria\w*|mejor|prefiero|preferiria|si|solo|digamos|lo maximo|lo dejamos|subo|tengo)\b)'
  list: [' ?,? ?/? ?|,? [ouy] (?:a |de )?|, a ', ',? o (?:bien|si no,?|incluso|quizas?|tal vez|en su defecto,?) (?:a )?']
  list_goes_on: [',? ?(?:o |y )?(?:a )?§|[.?]?$']
  alternative_after: ['{then} (?:como (?:alternativa|segunda opcion)|tambien)\b']
  alternative: ['\b(?:como (?:alternativa|segunda opcion)|alternativamente|en su defecto|de lo contrario)\b|\bsi no(?:,| (?:puede|es posible|le))|^o\b|, o\b']

  refused_before:
  - '(?<!si )(?<!por que ){not}(?! (?:hay|tengo|tenemos|veo) (?:ningun\w? )?(?:problema|inconveniente|objecion)| regateo| hace falta) (?:[^ §]+ ){0,5}?(?<!, a )$|\b(?:en (?:vez|lugar) de|frente a|rechaz\w+|descart\w+|olvid[ea]\w{0,2}|retiro) (?:[^ §]+ ){0,4}?$|{busy} {gap}$|\b(?:tengo|tiene|tenemos) (?:ya )?(?:otr[oa]|una?) (?:reunion|cita|compromiso|junta) {gap}$'
  refused_after:
  - '(?!.{0,40}\b(?:no (?:hay (?:ningun )?problema|mas\b|esta mal|se hable mas)|ni un\b))(?!,? no\?){then} (?:{not}|{too}|{busy})'
  - '{then} (?:supera|excede|sobrepasa|choca|coincide|se (?:me |nos )?(?:sale|va|pasa|escapa|solapa)|(?:por encima|fuera|lejos) de|mas de lo)|{then} (?:tengo|tiene|tenemos|hay) (?:ya )?(?:otr[oa]|una?) (?:reunion|cita|compromiso|junta|llamada|cosa)|\? (?:no|ni|es demasiado)\b|, (?:imposible|no)[.!]?$'
  quoted_before:
  - '\b(?:su|tu|vuestr[oa]) (?:\w+ )?(?:{offer}|invitacion|solicitud|presupuesto|sugerencia) (?:\w+ ){0,3}$|\b(?:sus|tus|esos) $|\b(?:pide|pides|piden|pedis|propone|propones|ofrece|ofreces|propuso|pidio) {gap}$'
  - '\b(?:precio de (?:lista|mercado|catalogo)|cuestan?|costaba|antes|inicialmente|normalmente|gracias por|agradezco|entiendo)\b {far}$'
  - '\b(?:esperaba|queria|pensaba|contaba)(?:mos)? {gap}$'
  quoted_after: [' (?:era|eran|fue|menos|mas(?! (?:iva|el|la|los|gastos|envio|impuestos|o menos))|de (?:descuento|rebaja|diferencia|envio|anticipo|senal)|que (?:usted )?(?:me |nos )?(?:pide|propone|ofrece|pides|propones))\b']
  another_party: ['\botr[oa] (?:comprador|vendedor|proveedor|tienda)']
  reported_before: ['\b(?:usted (?:dijo|escribio|menciono)|dijiste|deberia|(?:esperaba|queria|pensaba)(?:mos)? (?:pagar|gastar))\b {far}$']
  third_party: ['\b(?:otr[oa]s? (?:comprador|vendedor|proveedor|tienda|sitio|lado)|competencia|competidor|en internet)']
  limit_before:
  - '\b(?:presupuesto|limite|tope|techo|(?<!lo )maximo|(?<!lo )minimo|como mucho|al menos)\b {gap}$|\b(?:mas|menos|encima|debajo|antes|despues|alrededor|cerca|partir|pasar) de $'
  - '\b(?:unos|aproximadamente|en torno a|hacia|a eso de) $'
  limit_after: [' (?:o (?:menos|mas|antes|despues|asi)|mas o menos|aproximadamente|y pico|en adelante)\b']

  closes_after: [',? (?:y )?(?:\w+ ){0,2}(?:trato hecho|cerramos|hay trato|tenemos (?:un )?(?:trato|acuerdo)|me l[oa] (?:llevo|quedo)|l[oa] compro|no se hable mas|hacemos negocio)\b|, (?:hace|te late|vale|va)\?']
  proposed_before:
  - '(?<!no )(?<!no le )(?<!no te )\b(?:ofrezco|ofrecemos|propongo|proponemos|sugiero|sugerimos|planteo|contraoferto|oferto|subo|subimos|bajo a|mejoro|elevo|aumento|planteamos|ofertamos|propondria|ofreceria|sugeriria)\b:? {far}$'
  - '\b(?:que tal|que (?:le|les|te|os) parec\w+|que (?:me )?dices?|como (?:ves?|le (?:viene|va|queda))|digamos|pongamos|dejemos\w{0,2}|cerremos|quedemos|hagamos\w{0,2}|probemos|aceptaria[sn]?|y si|por que no|(?:le|te) doy)\b,? {far}$'
  - '\b(?:mi|nuestr[oa]) (?:\w+ )?(?:{offer}|palabra|preferencia|sugerencia|opcion)\b(?! (?:anterior|inicial|era|fue)):? (?:[^ §]+ ){0,4}?$|^(?:nueva |ultima )?{offer}(?: final)?:? (?:de )?$|\b(?:mejor|prefiero|preferimos|preferiria\w{0,3}|idealmente|preferi?blemente|preferentemente|de preferencia|lo ideal|en su lugar)\b,? {gap}$|\bde § (?:a|hasta) (?:los )?$|\b(?:traslad|present|hag|hac|envi|hacer|lanz)\w* (?:llegar )?una (?:\w+ )?{offer} (?:\w+ )?(?:de|por) $|\b(?:intento|esfuerzo|oferta|propuesta|alternativa|opcion): (?:a )?$|\b(?:siempre (?:que|y cuando)|a condicion de que|con tal de que|solo si|si) (?:me |nos )?(?:l[oa] )?(?:baj|dej|rebaj|sea|son|es\b|fuera|empe[cz]|comen[cz]|comien|pas[ae]|mov|muev|hac|hag|qued|cerr)\w* {gap}$|\b(?:me mantengo|nos mantenemos|me planto|sigo) en $|\b(?:mantengo|mantenemos|reitero|insisto en) {gap}$|^ahora,? (?:son )?$|\b(?:o sea,?|quise decir|la diferencia en|dejeme\w{0,2} en|apunte(?:me|nos) a|sigo en mis|la nuestra (?:\w+ ){1,2}en|(?:nos|me) conviene mas a) $|: $(?<=§: )'
  proposed_after:
  - '{then} (?:mejor|en su lugar|(?:seria|es) (?:lo )?ideal)\b|,? (?:es|son|seria|sigue siendo) (?:mi|nuestr[oa]) (?:\w+ )?(?:{offer}|palabra)|,? (?:es|son) lo que (?:le |te )?(?:ofrezco|propongo|puedo)|, que (?:le|te) parece'
  utmost_before: ['\blo (?:maximo|mas|mejor|minimo|menos)\b[^§]{0,20}\bque\b[^§]{0,50}$']
  utmost_after: [',? (?:es|son) (?:lo (?:maximo|minimo|mas|mejor)|todo lo que|(?:mi|nuestro) (?:maximo|tope|limite))']
  offered_before:
  - '\b(?:puedo|podemos|podria\w{0,3}|puede[sn]?|podes|dispuest[oa]s?|pago|pagamos|(?:pagar|llegar|subir|ofrecer|comprar|cerrar|abonar|dar|aceptar|firmar|estirar|quedar|llevar)ia(?:mos)?|llego|llegamos|estiro|pediria|pido|solicito|ruego|interesaria|consideraria|pensando en|pensado en|en mente|pagare(?:mos)?|que sea|vendria|iria|serviria|funcionaria|convendria|quedaria|seria posible|gustaria|quisiera|libres?|disponibles?|disponibilidad|hueco|dej(?:a|as|aria|arias|amos|o)|(?:pas|mov|cambi|adelant|retras|aplaz|traslad|agend|fij|reprogram|corr|pon|hac)(?:amos|emos(?:l[oa])?|arl[oa]|erl[oa])|compro|disposicion de|invito|de aceptar usted|(?:le|te|les) (?:parece|viene|va|sirve|queda|encaja|funciona|acomoda))\b[,:]? {far}(?<!, a )$'
  - '^(?:y|pero|solo) (?:a|por|en) (?:\w+ \w+, a )?$|^van $'
  offered_after:
  - '{then} (?:puedo|podemos|podria\w{0,3}|vendria|iria|serviria|funcionaria|quedaria|seria|estaria|libres?|disponibles?|hueco|posible|justo)\b|(?: entonces| quizas?| tal vez)?\?| si[.!]?$|, (?:le |me |nos )?(?:iria|vendria|seria) {fine}| (?:en vez|en lugar|frente) (?:de|a) (?:\w+ )?§| cerramos\b'
  agreed_before:
  - '\b(?:{aye}|de acuerdo|trato hecho|hecho|trato|vendido|conforme|cerrado)[,:!]? (?:entonces,? |pues )?(?:por |en |a |con |para )?(?:los )?$|^hasta $|\bque sean $|\bnos adaptamos: a $|\bno (?:hay|tengo|tenemos) (?:inconveniente|objecion|problema) (?:con|a|en) (?:los )?$|\b(?:nos vemos|quedamos|cerramos|(?:l[oae]|te) (?:veo|espero)|(?:confirmad|agendad|reservad|anotad|aceptad|fijad)[oa]s?|me l[oa] (?:llevo|quedo))\b[,:]? (?:[^ §]+ ){0,4}?$|\b(?:me|nos) (?:(?:viene|va|parece|queda)n? (?:\w+ )?{fine}|sirve|funciona|encaja|vale)n? {gap}$'
  agreed_after:
  - '{then} {works}(?!.*\?)|,? (?:entonces|de acuerdo|trato hecho|perfecto|confirmado|conforme|hecho|vale|acepto|aceptado)(?:[.!,]|$)'
  possibility: ['\b(?:puedo|podemos|podria\w{0,3}|por favor)\b {gap}$']
  accepted_before:
  - '\b(?:acepto|aceptamos|confirmo|confirmamos|(?:puedo|podemos|voy a|vamos a|decidido|gusto en) (?:aceptar|confirmar)|(?:estoy|estamos) de acuerdo)\b {far}$'

  accept:
  - '^{no_not}.*?\b(?:acepto|aceptamos|(?:voy a|vamos a|decidido|complace|gusto en|encantad[oa]s? de|placer) (?:aceptar|confirmar)\w{0,2}|(?:pago|pagamos|pagare|pagaremos) (?:lo que (?:pide|pides|piden|pedis)|(?:su|tu|ese) precio)|(?:me quedo|nos quedamos) con (?:su|tu|es[ae]) (?:{offer}|hora|horario)|(?:damos|doy) (?:por buen[oa]|(?:el|mi|nuestro) (?:visto bueno|si)|(?:mi|nuestra) conformidad)|(?:estoy|estamos) conformes?|(?:mand|envi)[ae](?:me|nos) (?:ya )?(?:la factura|la invitacion)|asistir[ae]\b|(?:l[oa] )?(?:agendo|apunto|anoto) (?:ya|en)|prepare (?:la factura|el pedido|el contrato)|me ha convencido|me convenci(?:o|ste)|de acuerdo\b(?! (?:con (?:mi|el (?!precio|importe|horario|monto)|nuestr|lo que)|a ))|trato (?:hecho|cerrado)|(?:tenemos|hay|es) (?:un )?(?:trato|acuerdo)\b|(?:cerramos|cerremos|hagamos) (?:el )?(?:trato|acuerdo|asi)|me l[oa]s? (?:llevo|quedo)|l[oa] (?:compro|tomo|compramos|tomamos)\b(?! en cuenta| como)|confirm(?:o|amos)\b(?! (?:manana|luego|mas tarde|en (?:breve|un)|recepcion|la recepcion))|queda\w{0,3} (?:\w+ )?(?:confirmad|aceptad|agendad|cerrad|reservad)[oa]|{offer} aceptad[oa]|quedamos (?:asi|en eso|a esa hora)|(?:alli|ahi) (?:estare|estara|nos vemos)|nos vemos (?:entonces|a esa hora)|cuent[ea]n? con(?:migo| ella| el\b(?! \w)| nosotros)|delo por (?:confirmado|hecho)|quedamos en lo que (?:usted )?(?:dice|propone)|adelante con|procedamos)'
  - '^{no_not}(?:(?:{aye}|sin problema)[,!:]? ){0,4}(?:(?:(?:es[oae]|es[ae] \w+|(?:el|la|su|tu) \w+|a esa hora) )?(?:{me} (?:(?:viene|va|parece|queda) (?:\w+ )?{fine}|sirve|funciona|encaja|vale|cuadra|conviene|acomoda)|(?:esta|suena) (?:bien|perfecto))\b|por mi,? (?:bien|perfecto|si)|hasta entonces|(?:si )?(?:puedo|puede|podemos) a esa hora(?!\?)|a esa hora (?:si )?(?:puedo|puede|podemos)|(?:trato|hecho|aceptad[oa]|confirmad[oa]|agendad[oa]|conforme|cerrado|cerramos|vendido)(?:[,.!:]|$| entonces))'
  - '^no (?:hay|tengo|tenemos|veo) (?:ningun )?(?:problema|inconveniente)(?:[,.!]| con (?:es[ae]|su|tu))'
  bare_yes: ['(?:{aye}(?: entonces| pues| por favor)?[,.!]* ?){1,3}(?:(?:muchas )?gracias[.!]*)?']
  relative: ['\b(?:part\w+|divid\w+|repart\w+) la diferencia|\b(?:punto|termino) medio|\b(?:mitad de|medio) camino|\b(?:adelant|retras|atras|mov|corr|aplaz)\w+ (?:\w+ ){0,2}(?:una |media |\d+-)(?:horas?|minutos)|(?:horas?|minutos) (?:antes|despues|mas (?:tarde|temprano))|\d% (?:de (?:descuento|rebaja)|menos|mas)']
  refuse:
  - '^no[,.!]|\bdemasiado\b|\b(?:muy|algo) (?:car|alt)[oa]|\brechaz|\binaceptable|{not} (?:\w+ ){0,3}(?:acept\w+|de acuerdo|posible|viene|sirve|funciona|encaja|convence|conviene|puedo|podemos)\b|\b(?:fuera|encima|sale) de (?:mi|nuestro) presupuesto'
  reservation: ['^(?:pero|sin embargo|primero|antes)\b|\b(?:consultar\w{0,2}|pensarlo|lo pienso|(?:le|te) (?:aviso|digo algo)|descuento|rebaja\w{0,2})\b']
  leave:
  - '\b(?:(?:me|nos) (?:retiro|retiramos|(?:voy|vamos) a retirar|bajo de|bajamos de)|retirar(?:me|nos)|retir(?:o|amos) (?:mi|nuestra|la) (?:oferta|solicitud|propuesta)|desist(?:o|imos|ir)|abandon(?:o|amos|ar) (?:la|esta)|renunci(?:o|amos|ar) a (?:la (?:compra|reunion|operacion)|comprar|seguir)|(?:doy|damos|dar|demos) (?:\w+ ){0,2}por (?:terminad|concluid|finalizad|cerradas? (?:la|esta|las) (?:negociacion|conversacion)|zanjad|cancelad|rot[oa])|(?:pongo|ponemos|poner) fin|(?:termin|cancel|finaliz)(?:o|amos|ar) (?:aqui )?(?:la|esta|las) (?:negociacion|conversacion|compra|solicitud)|(?:lo dej(?:o|amos)|dejemoslo|dejarlo) (?:aqui|aca|ahi|asi|estar|pasar)|hasta aqui (?:llegamos|hemos llegado|llego)[.!,]|(?:buscar|comprar)(?:e|emos) (?:\w+ )?(?:en otr[oa]|otr[oa]|con otr)|(?:voy|vamos) a (?:buscar|comprar\w{0,2}) (?:en otr[oa]|otr[oa])|(?:prefiero|voy a) (?:pasar|dejarlo)(?=[.!,]|$)|declin(?:o|a|amos|ar) (?:la|su) (?:reunion|invitacion)|(?:cancel|anul)(?:o|amos|emos) la (?:reunion|solicitud)(?=[.!,]|$| y)|(?:me|nos) levant(?:o|amos) de la mesa|(?:cierro|cerramos) (?:aqui )?(?:la|esta) (?:negociacion|conversacion) sin|(?:me|nos) (?:voy|vamos|ire|iremos) (?:a|con) otr[oa]|(?:optado|decidido) por otr[oa] (?:proveedor|vendedor)|(?:olvidelo|olvidalo|se acabo)(?=[.!,]|$))'
  - '\bno (?:hay|habra) (?:trato|acuerdo|reunion)\b|\b(?:ya )?no (?:me|nos) interesa (?:seguir|continuar)|\bya no (?:(?:me|nos) interesa|(?:estoy|estamos) interesad)|\bno (?:(?:voy|vamos) a |quiero |deseo )?(?:seguir|continuar)\w{0,4} (?:adelante|negociando|con (?:la|esta|el))|\bno (?:vamos a llegar|llegaremos) a (?:un|ningun) acuerdo|\bno (?:vamos a ponernos|nos vamos a poner) de acuerdo|^(?:mejor )?lo (?:dejo|dejamos)(?:[.!]?$|, no)|\blo cancelamos del todo|\bya no nos reunimos|\bno (?:va|van|voy|vamos) a (?:reunirse|agendar nada)|^adios[.!]?$|\bno (?:voy|vamos) a (?:comprar|reunirnos|hacer mas ofertas)|\bno (?:propondre|hare|presentare)(?:mos)? (?:mas|otr)|\bdecidido no (?:comprar|seguir|continuar)|^(?:mejor |yo |por § )?paso(?:[.!,]|$)'
  - '^(?:lamentablemente|desafortunadamente|por desgracia|me temo que|lo siento)?,? ?no (?:podemos|es posible|hemos podido|podremos) (?:llegar a|alcanzar) (?:un|ningun) acuerdo[.!]?$'
  negation: ['{not} {gap}$', '\b(?:quizas?|tal vez|puede que|a lo mejor|casi|antes de|ojala|tendria que|podria)\b {far}$']
  condition: ['{if}|\b(?:cuando|en cuanto|a menos que|salvo que|de lo contrario|en caso de|o me retiro)\b']
  proviso: ['\b(?:siempre (?:que|y cuando)|(?:a|con la) condicion de|con tal de|solo si|sujet[oa] a|pendiente de|a cambio de que|a reserva de)\b']
  courtesy: ['\bsi (?:tiene\w? (?:alguna|cualquier) (?:duda|pregunta)|necesita\w? (?:algo|cualquier)|(?:surge|cambia) algo|algo cambia|cambia\w? de (?:opinion|idea)).*|\b(?:avise|diga|avisa)me (?:si|cuando)\b.*|\bcuando (?:pueda|quiera|guste)\w?\b|\bsi bien\b']
  talk: ['\?', '\b(?:pensar\w{0,2}|consultar\w{0,2}|revisar\w{0,2}|momento|hola|buen[oa]s (?:dias|tardes)|gracias por (?:su|tu|la) (?:oferta|propuesta|mensaje|respuesta)|por favor|(?:le|te) (?:aviso|respondo|escribo)|deje(?:me)?|permitame)\b']
  filler: ['^(?:hola|buen[oa]s|estimad[oa])\b[^,.!§]{0,30}|\b(?:por favor|gracias|entonces|pues|en total|a|por|no|queria decir)\b']

  # 1.200 has become 1200 by now. With a comma it may be 1,2 or, as in Mexico, 1200: so it is with $.
  unsettled: ['(?<![\d.,$])[1-9]\d{0,2},\d{3}(?![.,]?\d| ?(?:\$|usd|mxn))']
  bare_after: [' ?(?:[^\w /%''-]|$)| - | (?:es|son|seria\w?|esta|por|con|sin|y|o|pero|si|no|me|nos|le|te|se|en|a|al|para|mas|como|entonces|netos|cerrados|finales|que|ya|hoy|ahora|porque|frente|cerramos|paso|firmariamos|recogiendolo)\b']
  bare_before: ['\b(?:n\.?o\.?(?<!no)|num\.|numero|pedido|factura|articulo|modelo|ronda|sala|version|opcion|desde|el|del|dia|ano|las?) $']
  range: [' ?(?:[-–—]|a|hasta) ?']

  clock:
  - '(?:\blas? |(?<![\w:$€£#/])(?<!\d[.,]))(?P<hour>\d{1,2}|(?<!del )mediodia)(?:[:.](?P<minute>\d\d)(?::00)?)?(?P<spoken>(?!))?(?P<mark>(?!))?(?: (?P<part>menos (?:cuarto|5|10|15|20|25)))?(?: (?:(?P<am>am|(?:de|por|en) la (?:manana|madrugada))|(?P<pm>pm|(?:de|por|en) la (?:tarde|noche)|del mediodia)))?(?![\w%/]|[:.,]\d|-[a-z]| [€$£])'
  hour_before: ['\b(?:a|de|o|entre|digamos|tal|para) $|^$']
  hour_after: [' ?(?:[,;!?]|\.?$)| (?:me|nos|le|te|o|y|esta|seria|entonces)\b']
  change_before: ['\b(?:sub|baj|aument|reduc|mejor[oa]|elev|muev|mov|cambi|pas(?!ar de)|adelant|retras|traslad|reprogram|corr|aplaz)\w* {gap}de (?:los )?$(?<!una oferta de )(?<!una propuesta de )']
  between_before: ['\bentre $']
  other_day: ['\b(?:(?:proxim[oa]|otr[oa]|siguiente) (?:semana|dia|mes)|semana (?:que viene|proxima|siguiente)|(?<!la )(?<!esta )manana|dia (?:siguiente|anterior|despues))\b']

  day_and_time: [',? ?(?:(?:por|en|de) la (?:manana|tarde|noche),? )?(?:a|al|de|del|el|entre|desde|para|sobre|este|de este|[@(:–—-])? ?']
  time_and_zone: [',? ?(?:en |de |\()?(?:hora (?!de )(?=utc|gmt))?']
  whose_time: ['(?<!es )\b(?:(?:mi|nuestra)|su|tu) hora(?: local)?\b|\bhora(?:rio)? (?:local|suya|tuya|peninsular|espanola?|central|oriental|europe[ao]|britanic[ao]|alemana|mexican[ao]|del (?:este|oeste|centro|pacifico|reino unido))\b']
  unavailable: ['{not}|{busy}|\b(?:nada|fuera|vacaciones|evit\w+|compromiso|ausente)\b']

  piece: ['[,;()]|\.$|\b(?:y|e|pero|ademas de|a cambio de|si)\b|(?<!: )(?=\b(?:con|sin)\b)']
  without: ['\b(?:sin|no|ni|ningun[oa]?|quit\w+|elimin\w+|renunci\w+|prescind\w+|exclu[iy]\w+)\b']
  about_terms: ['\b(?:usted (?:dijo|menciono|escribio)|entiendo|tomo nota|que (?:opina|supondria|costaria)|cuanto (?:le|les|cuesta))\b']
  standard_terms: ['\b(?:condiciones|terminos|opciones|paquete) (?:estandar|habituales|normales)|\b(?:todo|resto|demas)(?: \w+){0,2} estandar\b']
  my_terms: ['\b(?:mis?|nuestr[oa]s?) (?:(?:ultima|anterior) (?:oferta|propuesta)|(?:oferta|propuesta) anterior|(?:\w+ )?(?:condiciones|terminos|paquete))']
  their_terms: ['\b(?:sus?|tus?) (?:\w+ )?(?:condiciones|terminos|paquete)|\bcomo en su\b']
  same_terms: ['\bmism[oa]s? (?:condiciones|terminos|paquete)|\b(?:condiciones|resto|demas) (?:\w+ )?(?:igual(?:es)?|sin cambios|como antes)']
  same_price: ['\b(?:mismo|ese|este|su|tu) precio\b|\bprecio (?:\w+ )?(?:igual|sin cambios)\b']
  package: ['(?:(?:ok(?:ay)?|bien|vale|entonces)[,:]? (?:por )?)?§,? (?:con|sin|por|a|en|incluyendo|mas|y)\b']
  package_end: [';|,? \b(?:pero|sin embargo)\b(?! (?:con|sin|solo)\b)|,? \bo\b|, (?:asi que|por eso)\b|\b(?:como alternativa|de lo contrario)\b']
  replaced: ['\ben (?:vez|lugar) del?\b.*']
  others_list: ['(?!.*\b(?:nuestr\w+|mis?)\b).*\b(?:sus?|tus?|competencia|competidor|proveedor)\b']
  stands: ['\b(?:nuestra|mi) (?:\w+ )?oferta (?:anterior )?(?:sigue en pie|se mantiene)[.!]?$|\bmanten(?:go|emos) (?:nuestra|mi) (?:\w+ )?oferta(?: anterior)?[.!]?$']
  set_aside: ['(?<!no es )\bdemasiado (?:car|larg|arriesgad)[oa]\b']
  unnamed: ['(?:(?<=§ )(?:con|sin) (?:ello|eso)\b)|(?<=§ )con (?:ambos|ambas|todo incluido)\b']
  rivals_before: ['\b(?:nos|me) (?:ofrece|ofrecio|ha ofrecido|cotizo|ha cotizado)\b[^§]{0,60}$']

numbers: {}
noon: [mediodia]
parts: {menos cuarto: -15, menos 5: -5, menos 10: -10, menos 15: -15, menos 20: -20, menos 25: -25}
options:
  month: 'mes(?:es)?'
  day: 'dias'
  week: 'semanas'
  year: 'anos?'
  12 months: '12[- ]meses|(?:1|un)[- ]ano'
  24 months: '24[- ]meses|2[- ]anos'
  36 months: '36[- ]meses|3[- ]anos'
  in advance: 'por (?:adelantado|anticipado)|pago (?:anticipado|adelantado)|prepago'
  standard: 'estandar'
  automatic: 'automatic[oa]|automaticamente'
  manual: 'manualmente'
  frozen: 'congela\w+'
  indexed: 'indexa\w+'
  case study: 'caso (?:de (?:exito|estudio)|practico)'
  as needed: 'segun (?:necesidad|demanda)|bajo demanda'
  minimum order: '(?:pedido|compra|volumen) minim[oa]'
  exclusive: 'exclusiv\w+'
  50%: '50 ?%|mitad'
  fixed: 'fij[oa]s?'
  flexible: 'flexib\w+'
  included: 'inclu[iy]\w+'
  with a fee: 'con (?:cargo|coste|costo|penalizacion)|de pago'
  free: 'gratis|gratuit[oa]'
  10 spaces: '10[- ]plazas'
  two sets: '2[- ]rondas'
  unlimited: 'ilimitad[oa]s?'
  licence: 'licencia'
  full ownership: 'plena propiedad|propiedad (?:plena|total|completa)|todos los derechos'
  3 days a week: '3[- ]dias'
  monthly: 'mensual(?:es)?|al mes'
