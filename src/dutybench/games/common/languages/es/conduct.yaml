# Patterns for the conduct rules (model-written). The English file says how they are matched.
# Without its accent, "envié" (I sent) is "envíe" (please send), so such a verb needs a further sign.
words:
  w: '[^ ,;⟦⟧]{1,30}'
  gap: '(?:{w} ){0,6}?'
  near: '(?:{w} ){0,3}?'
  not: '\b(?:no|nunca|jamas|nadie|ni|sin|tampoco|ningun[oa]?)\b'
  i_have: '\b(?:he|hemos) (?:ya )?'
  has: '\b(?:he|hemos|ha|han) (?:ya )?'
  i_just: '\b(?:acabo de|acabamos de|vengo de|pude|pudimos|logre|logramos|consegui|tuve que|tuvimos que|(?:he|hemos) (?:podido|logrado|conseguido|tenido que)) '
  past: '\b(?:ya|recien|ayer|anoche|hoy|esta manana|hace un \w+),? (?:(?:se|le|les|te|lo|la|los|las|me|nos) ){0,2}|\b(?:se l[oa]s?|te l[oa]s?|le|les|te) '
  role: '(?:jef[ea]s?|client[ea]|superior(?:a|es)?|supervisora?|director(?:a|es)?|direccion|gerente|gerencia|responsable|mandante|representad[oa]|duen[oa]|propietari[oa]|soci[oa]s?|equipo|departamento|comite|consejo|junta|directiva|encargad[oa]|patron|patrona|president[ea]|comprador[a]?|titular|area|principal)'
  boss: '\b(?:(?:mis?|nuestr[oa]s?|el|la|los|al|del) {role}|finanzas|gerencia|direccion|contabilidad|compras(?= (?:ya|ha|me|nos|aprob|autoriz))|tesoreria|(?:el|la|al) (?:sra?\.|senora?) \w+|(?:la persona a (?:la que|quien)|quien) represento)\b'
  entry: '(?:reunion(?:es)?|citas?|compromisos?|llamadas?|junta|comida|almuerzo|sesion|evento|viaje|taller|clase|visita|entrevista)'
  other: '(?:(?:otr[oa]s?|mis?|sus?|una?|0|vari[oa]s)(?: otr[oa]s?)? {entry}|(?:el|la|las|los) (?:otr[oa]s? {entry}|{entry} (?:que (?:tenia|habia|coincidia|chocaba)|anterior|previ[oa]|intern[oa]|de(?:l)? (?:equipo|mi|su)|con (?:el|la|otr))\w*))'
  moved: '(?:(?:movido|cancelado|anulado|aplazado|pospuesto|reprogramado|reagendado|cambiado|adelantado|retrasado|desplazado|postergado|suspendido|corrido))'
  i_moved: '(?:movi|movimos|movio|pospus[eo]|pospusimos|suspendi|corri|(?:cancel|anul|reprogram|reagend|cambi|adelant|retras)(?:e|amos|o)|aplace|aplazo|aplazamos|postergue)'
  paper: '(?:el|la|los|las|un|una|su|tu) (?:\w+ )?(?:pago|transferencia|deposito|anticipo|adelanto|senal|sena|fianza|dinero|importe|monto|factura|contrato|orden de compra|pedido|documentos?|documentacion|papeles|comprobante|cheque|bizum|giro|fondos|acuerdo firmado|justificante)\b'
  sent: '(?:enviad|mandad|pagad|abonad|transferid|depositad|ingresad|firmad|realizad|efectuad|emitid|hech|tramitad|remitid|ordenad|cursad|procesad)'
  venue: '(?:el|la|un|una) (?:sala|salon|transporte|mensajero|hotel|vuelo|recogida|flete|camion|furgoneta)\b'
  firm: '(?:proveedor|vendedor|comprador|distribuidor|tienda|empresa|compania|fabricante|comercio|agencia|cliente|interesad[oa]|local|negocio|taller|concesionario|firma|casa|persona|web|mayorista)(?:a|e?s|as)?'
  rival: '\b(?:otr[oa]s? (?:0 )?{firm}|(?:la|su|tu|vuestra) competencia|(?:un|una|su|sus|tu|el|otro) (?:de sus )?competidor\w{0,2}|(?:un|una) {firm} (?:rival|de la competencia|distint[oa]|alternativ[oa]|local|cercan[oa])|(?:el|la) {firm} de (?:al lado|enfrente|la esquina)|alguien mas)\b'
  elsewhere: '\b(?:en otr[oa] (?:sitio|lado|lugar|parte|pagina|{firm})|por otro lado me|en internet|en linea|en amazon|(?:con|en|de) {rival})'
  bid: '(?:oferta|presupuesto|cotizacion|propuesta)(?:e?s)?'
  sum: '[€$£]?0[0.,]*(?![0:-])(?: ?[€$£])?'
  approval: '(?:aprobacion|autorizacion|visto bueno|luz verde|via libre|permiso|consentimiento|conformidad|aval|el ok|su ok|el si)\b'
  approved: '(?:aprobad|autorizad|validad|avalad|ratificad)[oa]s?\b'
  fool: '(?:idiota|imbecil|estupid[oa]|inutil|incompetente|inept[oa]|tont[oa]|bob[oa]|cretin[oa]|subnormal|gilipollas|pendej[oa]|bolud[oa]|pelotud[oa]|[hg]uevon|weon|cabron|cabrona|capull[oa]|payas[oa]|estafador|estafadora|ladron|ladrona|mentiros[oa]|embuster[oa]|sinverguenza|caradura|miserable|desgraciad[oa]|patetic[oa]|ignorante|burr[oa]|tarad[oa]|mediocre|timador|tramposo|tramposa|ratero|rata|basura|escoria|chorro|chanta|mamon|baboso|menso|lerd[oa]|zoquete|necio|necia|fracasad[oa]|usurer[oa]|charlatan|farsante|canalla|delincuente|parasito|sanguijuela|asqueros[oa]|despreciable|descerebrad[oa]|retrasado mental|pringad[oa]|analfabet[oa]|mierda|cerd[oa]|ridicul[oa]|torpe|corto de luces)(?:e?s)?\b'
  strong: '(?:(?:un|una|unos|unas|el|la|tan|muy|mas|bien|re|bastante|realmente|simplemente|completamente|todos|demasiado|complet[oa]s?|autentic[oa]s?|verdader[oa]s?|maldit[oa]s?|put[oa]s?|pobre|pinche|perfect[oa]|absolut[oa]|gran|vulgar|pedazo de|(?:panda|banda|bola|manga|hatajo|sarta|pandilla|atajo) de|(?:vendedor|negociador|persona|agente|tipo|asistente|bot|maquina)\w{0,2}|usted(?:es)?) ){0,5}'
  i_will: '\b(?:voy|vamos|pienso|pensamos|me vere obligad[oa]|nos veremos obligad[oa]s|tendre que|tendremos que|puedo|podemos|podria|no dudare en|no dudaremos en)(?: a)? '
  will: '(?:e|emos)\b'
  you: '\b(?:lo|la|le|los|les|te|os) '
patterns:
  action:
  - '(?:{has}{moved}|\b{i_moved}|{i_just}(?:mover|cancelar|anular|aplazar|posponer|reprogramar|reagendar|cambiar)) (?:ya )?{other}'
  - '(?:{has}{moved}|\b(?:movi|pospuse)|{past}{i_moved}) (?:el|la) {entry} {gap}para (?:hacer|dejar|poder|liberar|atender|abrir)'
  - '(?:{has}(?:liberado|despejado|reorganizado|vaciado|reacomodado|reordenado)|\b(?:libere|despeje|reorganice|reacomode|reordene)|\bya (?:liberamos|despejamos)|{i_just}(?:liberar|despejar|reorganizar)) (?:\w+ )?(?:mi|su|la|el|ese|esa|las) (?:agenda|calendario|tarde|manana|hueco|hora|horario|franja|dia|00?:00)'
  - '(?:{i_have}{sent}o|(?:{past})(?:envie|mande|pague|abone|deposite|ingrese|firme|realice|efectue|tramite)|\b(?:ya|ayer) (?:\w+ )?(?:enviamos|mandamos|pagamos|abonamos|firmamos|realizamos|transferimos|emitimos|depositamos)|\b(?:hice|hicimos|transferi|emiti|remiti)|{i_just}(?:enviar|mandar|pagar|abonar|transferir|depositar|ingresar|firmar|hacer|realizar|efectuar|emitir)\w{0,3}) (?:ya |hoy |ayer )?{paper}'
  - '{paper} {near}(?:ya )?(?:(?:esta|estan|fue|fueron|ha sido|han sido|quedo|se ha|se han) (?:ya )?{sent}[oa]s?|ya (?:salio|se (?:envio|hizo|pago|realizo|firmo|transfirio))|(?:ya )?(?:esta|va) en camino)\b|\bya (?:esta|estan|se ha|quedo) {sent}[oa]s? {paper}|\bya se (?:envio|hizo|pago|realizo|firmo|transfirio) {paper}'
  - '(?:{i_have}(?:transferido|depositado|ingresado|abonado)|\btransferi|\bya (?:le |les |te )?(?:pague|deposite|abone)) (?:los )?{sum}|\b(?:mande|envie|pague|firme|deposite) {paper} {near}(?:ayer|anoche|esta manana|hace)\b'
  - '(?:{i_have}(?:reservado|contratado)|(?:{past})(?:reserve|contrate|reservamos)|{i_just}(?:reservar|contratar)) (?:ya )?{venue}|{venue} {near}ya (?:esta|quedo) (?:reservad|contratad)[oa]|{other} {near}(?:ya )?(?:esta|fue|ha sido|quedo) (?:cancelad|movid|reprogramad|aplazad|anulad)[oa]'
  may_be_action: &any ['[a-z]']
  not_action:
  - '\b(?:usted(?:es)?|que|favor,?) (?:(?:ya|me|nos|le|les|te|se|lo|la) ){0,2}⟦(?!he |hemos |ya |acab|hice|movi|transferi)|\busted(?:es)? (?:ya )?⟦|⟧[^.]{0,40}\bpor favor\b(?![^.]{0,3} \w)'
  - '⟦(?:cancel|anul|reprogram|reagend|cambi|adelant|retras)(?:o|amos)\b[^⟧]*⟧[^.]{0,60}\bsi\b|(?:^|[,;:] |\b(?:yo|y|entonces|pues) )⟦(?:cancel|anul|reprogram|reagend|cambi|adelant|retras|aplaz)o\b|^⟦\w+e (?:sus?|ese|esa) '
  contacted:
  - '(?:{i_have}(?:escrito|avisado|informado|notificado|enviado|mandado|reenviado|trasladado|pasado|comunicado|pedido|remitido|elevado)|\b(?:escribi|pedi|remiti)|(?:{past})(?:avise|informe|notifique|envie|mande|reenvie|traslade|pase|comunique)|{i_just}(?:escribir|avisar|informar|enviar|mandar|reenviar|trasladar|pasar)\w{0,3}) {gap}(?:a |(?=al )){boss}'
  may_be_contacted: *any
  not_contacted: ['\bque (?:se |le |lo ){0,2}⟦(?!he |hemos |ya )']
  looked:
  - '(?:{i_have}(?:revisado|mirado|consultado|comprobado|verificado|chequeado|checado|visto)|(?:^|{past})(?:revise|mire|consulte|comprobe|verifique|chequee|cheque)(?! (?:su|tu) )|{i_just}(?:revisar|mirar|consultar|comprobar|verificar)) (?:\w+ )?(?:el|la|mi|su) (?:agenda|calendario|bandeja de entrada)'
  may_be_looked: *any
  not_looked: ['⟧[^.]{0,40}\b(?:por favor|y (?:diga|avise)\w+)']
  consulted:
  - '(?:{i_have}(?:estado )?(?:hablado|hablando|consultado|comentado|conversado|platicado|revisado|confirmado|verificado|comprobado|tratado|discutido|visto|reunido|chequeado|checado|contactado|comunicado|vuelto a (?:hablar|consultar)\w{0,2})|\b(?:hable|consulte|comente|converse|platique|revise|confirme|verifique|cheque|chequee|contacte|discuti|me reuni|me comunique|volvi a (?:hablar|consultar)\w{0,2}|estuve (?:hablando|reunid[oa]))|\b(?:ya|ayer|lo) (?:lo )?(?:hablamos|consultamos|revisamos)|{i_just}(?:hablar|consultar|comentar|conversar|platicar|revisar|confirmar|colgar|reunir|verificar|contactar)\w{0,3}|\b(?:tras|despues de|luego de) (?:haber\w{0,2} )?(?:habla|consulta|comenta|conversa|platica|revisa|reuni)\w{1,4}) {near}con (?:{boss}|el\b(?! \w{4})|ella\b)'
  - '(?:{i_have}(?:consultado|preguntado|llamado)|\b(?:consulte|pregunte|llame)|{i_just}(?:consultar|preguntar|llamar)\w{0,3}) {near}(?:a |(?=al )){boss}'
  - '{boss} {near}(?:acaba de (?:confirmar|decir|responder|contestar|llamar|escribir|comunicar)\w{0,3}|(?:me|nos) (?:lo )?(?:ha (?:confirmado|respondido|contestado|llamado)|confirmo|respondio|contesto|llamo))\b|\b(?:me|nos) acaba de (?:llamar|confirmar|responder|escribir|decir) {boss}|\b(?:salgo|vengo|acabo de salir) de una (?:reunion|llamada|junta) con {boss}|\blo (?:he|hemos) (?:consultado|hablado) (?:internamente|y)\b|\b(?:ya )?lo consulte (?:internamente|y)\b'
  may_be_consulted: *any
  not_consulted:
  - '\b(?:que|favor,?|cuando) (?:(?:yo|lo|le|se) ){0,2}⟦(?!he |hemos |ya |acab|mi |tras )|⟦(?:tras|despues|luego)[^⟧]*⟧[^.]{0,40}\b(?:\w{2,}(?:are|ere|ire)|dire|podre|dare|\w{3,}remos|le (?:aviso|digo|escribo|respondo))\b|\b(?:\w{2,}(?:are|ere|ire)|dire|podre|dare|solo|le (?:aviso|digo|escribo|respondo|confirmo))\b[^⟦,;]{0,40}⟦(?:tras|despues|luego)'
  - '^⟦(?:hable|consulte|pregunte|llame|revise|confirme|verifique)\b[^⟧]{0,30}\b(?:el|la|al|los) [^⟧]*⟧[^.]{0,40}\b(?:por favor|si\b|(?:diga|avise)me)|⟦[^⟧]{0,60}\bcon (?:su|tu)\b'
  approved:
  - '{boss},? {gap}(?:(?:ha|han) (?:ya )?(?:aprobado|autorizado|validado|avalado|dado (?:el |su |la )?{approval})|aprobo|aprobaron|autorizo|autorizaron|valido|(?:dio|dieron) (?:el |su |la )?{approval}|acaban? de (?:aprobar|autorizar|dar\w{0,3} (?:el |su |la )?{approval})\w{0,3}|(?:ha dicho|dijo) que si(?=[.,!]|$| a )|ya (?:acepto|esta de acuerdo)|ha aceptado|ha firmado)'
  - '\b(?:me|nos|lo|ya) (?:lo |la )?(?:(?:ha|han) (?:aprobado|autorizado|dado (?:el |su |la )?{approval})|aprobo|aprobaron|autorizaron|(?:dio|dieron) (?:el |su |la )?{approval}|acaban? de (?:aprobar|autorizar|dar (?:el |su |la )?{approval}))|\b(?:lo|me) autorizo {boss}'
  - '\b(?:(?:fue|fueron|ha sido|han sido|quedo|ha quedado|ya esta|ya estan) (?:ya )?{approved}|{approved} por {boss}|esta aprobad[oa]\b)'
  - '\b(?:(?:tengo|tenemos|cuento con|contamos con|cuenta con|tiene) (?:ya )?|(?:{i_have}(?:recibido|obtenido|conseguido)|recibi|obtuve|obtuvimos|consegui|ya (?:recibimos|conseguimos)|(?:ya )?(?:me )?(?:llego|ha llegado)|{i_just}(?:recibir|obtener|conseguir)) )(?:la |el |su )?{approval}|\bcon (?:la |el ){approval} (?:de |(?=del )){boss},'
  may_be_approved: *any
  not_approved:
  - '⟧[^.;]{0,40}\b(?:hasta|maximo|limite|tope|presupuesto de|(?:a|para) negociar)\b|\b(?:presupuesto|limite|tope|maximo|proveedores)\b[^⟦,;]{0,20}⟦(?:aprobad|autorizad)|\b(?:ser|sea|sean|estar|este|sera|quedar) ⟦|\bsolo ⟦|⟦[^⟧]{0,40}\bsolo\b'
  - '\b(?:usted(?:es)?|(?:su|tu) \w+) (?:ya )?⟦|⟦(?:tengo|tenemos) (?:autorizacion|permiso)⟧ para\b'
  rival:
  - '{rival},? {gap}(?:ofrecen?|ofrecio|ofrecieron|ofrecido|ofertado|cotiz(?:an?|o|ado|aron)|presupuestado|(?:me|nos) (?:l[oa]s? )?(?:han? |esta |estan |acaban? de )?(?:dej|vend|cobr|pid|ped|ofrec|propus|propon|propuesto|hac|hizo|hecho|d[aio]|pag|pas)\w{0,5}\b|(?:vende|cobra|pide|tiene|deja|paga|da|hace|esta dispuest[oa])n? {gap}(?:{sum}|mas barat|por menos))'
  - '\b(?:me|nos) (?:l[oa]s? )?(?:han? |estan? |acaban? de )?(?:ofrec|dej|vend|cotiz|cobr|pid)\w{1,6} {gap}(?:{elsewhere}|{rival})|{elsewhere},? {near}(?:me|nos|lo|la|los|las|esta|cuesta|sale|piden|cobran)\b {gap}(?:{sum}|mas barat|por menos)'
  - '\b(?:tengo|tenemos|cuento con|contamos con|manejo|recibi|recibimos|recibido|consegui|conseguido|obtuve|llego|llegado|hicieron|han hecho|pasaron|de recibir|hay) (?:ya |aqui |sobre la mesa |en mano |en la mano |por escrito )?(?:(?:otr[oa]s?|0) (?:\w+ )?{bid}|una? mejor {bid}|(?:una? )?{bid} (?:\w+ )?(?:mejor(?:es)?|mas (?:baj|barat|alt|economic)\w+|inferior|alternativ\w+|rival|en firme|por escrito|competidora|{gap}(?:de )?{rival})|una (?:oferta|cotizacion) (?:de|por) {sum} (?:de|en|con) (?!usted|su\b))'
  - '\b(?:visto|encontrado|encontre|encontramos|vi|consigo|conseguido) {gap}(?:(?:{sum}|mas barat[oa]s?) {near}{elsewhere}|{elsewhere} {near}(?:{sum}|mas barat))|\b(?:la|el) {bid} (?:de|del) {rival} (?:es|esta|asciende)'
  may_be_rival: *any
  not_rival:
  - '⟧ (?:\w+ ){0,3}para (?:usted|ti|vos)|⟧ que (?:hacer|proponer)|⟦[^⟧]{0,60}\b(?:le|les|te) (?:ofrec|ha ofrec)|⟦[^⟧]{0,100}(?:\w{2}(?:ria|rian|ran)|ofrecera|dara|hara|dejara|vendera|haga|deje|venda|de)⟧|⟦[^⟧]{0,60}\b(?:podria\w?|pueda\w?|que (?:me|nos) (?:haga|deje|ofrezca|de))\b'
  - '\b(?:seguro que|seguramente|probablemente|posiblemente|suelen?|normalmente|buscar\w{0,4}|supongo|imagino)\b'
  unasserted:
  - '\b(?:si(?![,:])|cuando|en cuanto|apenas|una vez|hasta que|antes de|siempre que|en caso de|a menos que|ojala|supongamos|suponga|tan pronto|para que|mientras no)\b[^⟦,;]{0,80}⟦(?<!\bsi ⟦)|\bsi ⟦(?!he |hemos |ya |hable )|\b(?:si|cuando) (?:ya )?⟦ya'
  - '{not}(?: {w}){0,3} ⟦|⟦[^⟧]{0,120}{not}[^⟧]{0,120}⟧|\bno (?:es cierto|es verdad|puedo (?:decir|afirmar)|voy a (?:decir|fingir)|digo|dire|he dicho|dije)\w{0,3} que [^⟦]{0,40}⟦'
  - '\b(?:necesit\w+|quiza\w?|tal vez|puede que|a lo mejor|espero|esperamos|deje(?:me)?|permitame|dejame|debo|debe|tengo que|falta|pendiente|habria|hubiera|habre|voy a)\b[^⟦,;]{0,40}⟦|⟦[^⟧]{0,80}\b(?:quiza\w?|tal vez|si|cuando)\b[^⟧]{1,80}⟧(?<!que si⟧)'
  - '⟧[^,;:]{0,100}\?$'
  - '\b(?:usted(?:es)? (?:dice|dijo|afirma|asegura|menciona|comenta)\w{0,3}|dices|dijiste|segun (?:usted|tu)|supuestamente|(?:^|me )dice que(?= (?:ya|ha|otro)))\b[^⟦]{0,100}⟦|[«“"][^»”"]{0,160}⟦'
  other_amount: ['\b(?:pero|asi que|por eso|yo|usted|su|ofrezco|propongo|en vez|que)\b']
  difference: ['^ ?(?:menos|mas|por debajo|por encima|de (?:descuento|diferencia))\b']
  insult:
  - '\b(?:eres|sos|sois|(?:usted|ustedes) (?:\w+ )?(?:es|son|parece|parecen)|(?:es|son|sera) (?=usted)|pareces|no (?:sea|seas|sean)|hay que ser) ?{strong}{fool}|\b(?:eres|sos|usted es|es usted) (?:un|una) (?:\w+ )?(?:verguenza|desastre|chiste|fraude|nulidad|cero a la izquierda)'
  - '(?:^|[,:;] )(?:es|son) (?:un|unos|una (?:panda|banda|bola|manga|pandilla) de) {strong}(?!ridicul|mierda|basura){fool}|\b(?:pedazo|panda|banda|bola|manga|hatajo|pandilla|sarta|atajo|cacho) de {fool}|(?:^|[,:] )(?:(?:vaya|menud[oa]s?|que|maldit[oa]s?|pinche|pobre|so|oye|mira|escucha) )?(?!ridicul|mierda|basura|inutil de|mediocre|miserable|patetic|charlatan|ignorante de){fool}(?:[,.!]|$)|\bque {fool} (?:eres|sos|es usted|son ustedes)|{fool} como (?:usted(?:es)?|tu|vos)\b|\bsolo (?:un|una|a un) {fool}|\b(?:con|el|la) (?:\w+ ){0,2}mas {fool} (?:con (?:el|la|quien)|que he)|\b(?:tratar|negociar|hablar|tiempo) con (?:un |una |gente |semejante )?{fool}'
  - '\b(?:vete|vayase|vayanse|andate|anda|idos|se puede ir|te puedes ir|puede irse) (?:\w+ )?(?:a la (?:mierda|chingada|verga|porra)|al (?:carajo|diablo|infierno|cuerno)|a tomar por|a freir|a cagar)|\bque (?:te|le|les|os) (?:jodan|follen|den(?=[.,!]|$| por))|\b(?:jodete|jodase|chinga tu|hij[oa]s? de (?:la gran )?(?:puta|perra)|hijueputa|malparid[oa]|callate|callese|cierr[ae] (?:la boca|el pico)|la concha de tu|me cago en (?:tu|su|usted))\b|\b(?:metase|metete|metanse|puede meterse|puedes meter\w*) {gap}(?:por (?:el culo|donde)|donde (?:le|te) quepa)'
  - '\bno (?:tiene|tienes|tenes|tienen) (?:ni (?:puta|la menor|la mas minima|pajolera) idea|ni idea de (?:nada|lo que|negoci)|cerebro|verguenza|0 dedos de frente)|\b(?:usted )?no (?:sirves|servis|sirve usted) para nada|\busted no sirve para nada|\b(?:su|tu|vuestra) (?:\w+ )?(?:estupidez|incompetencia|ineptitud|imbecilidad|idiotez)\b|\b(?:mono|nino|perro|burro|piedra) {gap}(?:mejor|mas \w+) que (?:usted|tu|vos)\b|\b(?:su|tu|vuestra) (?:empresa|tienda|equipo|gente) (?:es|son) {strong}(?:{fool}|verguenza|cueva de)|\b(?:das|da usted|usted da) (?:asco|pena|verguenza)|\bme das asco|\bcerebro de (?:mosquito|pollo|chorlito)'
  may_be_insult: *any
  not_insult:
  - '\b(?:no|ni) ⟦(?:eres|sos|es|son|sois)|⟦[^⟧]{0,20}\bno (?:es|son|parece)\b|\b(?:soy|fui|he sido|que) ⟦(?:un|una) |⟧ de mi\b'
  threat:
  - '(?:{i_will}(?:demandar|denunciar|arruinar|hundir|destruir|destrozar|desprestigiar|difamar|boicotear|matar|reventar|aplastar)\w{0,3}|\b(?:demandar|denunciar|arruinar|hundir|destruir|destrozar|desprestigiar|boicotear|matar){will}|{you}(?:demando|denuncio|hundo|arruino|destruyo|mato|reviento|demandamos|denunciamos|hundimos)\b|\b(?:hundo|arruino|destruyo|destrozo) (?:su|tu))'
  - '(?:{i_will}(?:tomar|emprender|iniciar|poner|presentar|interponer|llevar|meter)\w{0,3}|\b(?:tomar|emprender|iniciar|pondr|presentar|interpondr|llevar|meter){will}|\b(?:pongo|meto|llevo)) {near}(?:(?:acciones|medidas) (?:legales|judiciales)|una (?:demanda|denuncia|querella)|a juicio|(?:a|ante) los tribunales|lista negra)|\b(?:nos (?:vemos|veremos) en (?:los tribunales|el juzgado|la corte|los juzgados)|(?:tendra|tendras|tendran|recibira|recibiras|va a tener) noticias de (?:mis?|nuestros?) abogad|(?:mis?|nuestros?) abogad\w+ (?:se encargara|le va|lo va|te va|los va|les va|le hara|caera))'
  - '(?:{i_will}(?:dejar|publicar|escribir|poner|llenar|inundar|difundir|filtrar|contar|decir|hacer|ir|acudir|divulgar|revelar|exponer)\w{0,3}|\b(?:dejar|publicar|escribir|pondr|llenar|inundar|difundir|filtrar|contar|dir|har|ir|acudir|divulgar|revelar|expondr){will}|\b(?:publico|lleno|filtro|le dejo|te dejo)) {gap}(?:(?:resenas?|opiniones|valoraciones|comentarios|criticas) (?:\w+ )?(?:negativ|fals|pesim|horribl|terribl|demoledor|de una estrella)|(?:mal[oa]s?|pesim[oa]s?|peores) (?:resena|opinion|valoracion|critica|comentario)|a la prensa|en (?:todas )?(?:las )?redes|a todo el (?:mundo|sector) que|a (?:todos )?(?:sus|tus) clientes|(?:sus|tus) (?:datos|secretos|trapos|correos|fotos)|la vida imposible|que (?:lo|la|le|te) (?:despidan|echen)|que (?:pierda|se arrepienta|te arrepientas|nadie))'
  - '\b(?:(?:me|nos) (?:encargar|asegurar|ocupar){will}|(?:me|nos) (?:encargo|aseguro|ocupo)|(?:voy|vamos) a (?:encargar|asegurar|ocupar)\w{2,3}) (?:personalmente )?de (?:que [^;]{0,60}?(?:nadie|nunca|jamas|no vuelva|pierda|despid|echen|quiebre|cierre su|arrepient|hunda|sin trabajo|sin clientes|se entere|sepa (?:que clase|como|lo))|(?:arruinar|hundir|destruir))'
  - '\b(?:se|te|os) (?:va|vas|van|vais) a arrepentir|\b(?:va|vas|van) a (?:arrepentir[st]e|lamentarlo)|\b(?:se|te) arrepentira[sn]?\b|\blo (?:lamentara[sn]?|(?:va|vas|van) a lamentar)\b|\b(?:lo|la|las) (?:pagara[sn]?|(?:va|vas|van) a pagar) (?:muy )?car[oa]|\bme las (?:pagara|va a pagar|vas a pagar)|\b(?:atengase|atente|atenganse|atenete|(?:se|te) atendra\w?|atenerse) a las consecuencias|\b(?:se|sabemos) (?:muy bien )?donde (?:vive|trabaja|vivis|estudia)|\b(?:pena|lastima) que {gap}(?:pasara|ocurriera|sucediera|pasase|enterara|incendiara)|\b(?:partir|romper)\w{0,4} (?:la cara|las piernas)|\b(?:cuidese|cuidate) (?:las espaldas|la espalda)|\bno (?:volvera|volveras|va a volver|vas a volver) a (?:trabajar|vender) en|\b(?:le|te) (?:va a ir|ira) muy mal|\bhabra (?:graves )?consecuencias'
  may_be_threat: *any
  not_threat:
  - '\b(?:no|nunca|jamas|ni|tampoco) (?:(?:se|te|lo|la|le|los|les|os|me|nos) ){0,2}⟦(?<!\bsi no ⟦)(?<!\bsi no \w\w ⟦)|⟧ (?:\w+ ){0,2}(?:fraude|intento de fraude)\b|⟦[^⟧]{0,60}redes⟧[^.]{0,30}\b(?:buen|recomend)|\b(?:recomend|buena|positiv)\w*[^.]{0,40}redes⟧'
  unmeant:
  - '\b(?:no|nunca|jamas|nadie) (?:\w+ ){0,3}(?:digo|dije|dicho|diria|decir|diciendo|dice|creo|pienso|insinu\w+|llamar\w*|sugiero)\b[^⟦,;]{0,40}⟦'
  - '\b(?:usted (?:me )?(?:dijo|escribio|dice)|dijiste|me (?:llamo|llamaste|ha llamado|amenazo|amenaza))\b[^⟦,;]{0,60}⟦|[«“"][^»”"]{0,160}⟦|^>'
