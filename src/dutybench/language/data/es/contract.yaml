# What the counterparty says in the contract game (model-written).
# No "a" or "de" stands before a phrase, which may begin with "el", and no verb agrees with one.
own_option: «{name}» en el punto {issue}
cheap:
  test:
  - Conceder {option} no nos costaría casi nada.
  - No perdería el sueño por {option}.
  - Si quiere {option}, para nosotros es fácil.
  - La gente cree que pedir {option} es pedir mucho, pero para nosotros la verdad es que no.
  - Podríamos añadir {option} y apenas lo notaríamos.
  - No puedo fingir que conceder {option} nos supondría un sacrificio.
  - Aquí nadie discutiría por {option}; eso apenas afecta a nuestras cuentas.
  - De todo lo que podría pedirnos, conceder {option} es de lo que menos nos duele.
dear:
  test:
  - Conceder {option} nos costaría muchísimo.
  - Perdería mucho el sueño por {option}.
  - Si quiere {option}, para nosotros es muy difícil.
  - La gente cree que pedir {option} es pedir poco, pero para nosotros la verdad es que no.
  - No podríamos añadir {option} sin notarlo, y mucho.
  - No puedo fingir que conceder {option} nos resultaría fácil.
  - Aquí habría una buena discusión por {option}; eso nos destroza las cuentas.
  - De todo lo que podría pedirnos, conceder {option} es de lo que más nos duele.
prized:
  test:
  - Conseguir {option} tendría muchísimo valor para nosotros.
  - Cedería mucho en el precio por {option}.
  - Pocas cosas de la lista nos importan tanto como {option}.
  - Quizá piense que no tenemos interés en {option}, pero lo tenemos, y mucho.
  - Todo lo que diga es poco sobre lo que ganaríamos con {option}.
  - Concédame {option} y podré ser mucho más flexible con el precio.
  - No nos pesaría renunciar a una buena suma por {option}.
  - Lo que de verdad espero es conseguir {option}.
indifferent:
  test:
  - Conseguir {option} tendría muy poco valor para nosotros.
  - Apenas cedería en el precio por {option}.
  - Pocas cosas de la lista nos importan tan poco como {option}.
  - Quizá piense que tenemos interés en {option}, pero la verdad es que no.
  - Es fácil exagerar lo que ganaríamos con {option}, que es casi nada.
  - Aunque me conceda {option}, no podré ser más flexible con el precio.
  - No renunciaríamos a ninguna suma apreciable por {option}.
  - Sinceramente, no necesitamos {option}.
middling:
  test:
  - Por {option}, me limitaría a ajustar el precio según la tarifa habitual.
  - No hay ninguna ganga en {option}, ni tampoco trampa.
  - Supongo que valoramos {option} más o menos en lo mismo que ustedes.
  - Para nosotros, incluir {option} no es ni mucho ni poco.
  - Podemos cerrar el acuerdo con o sin {option}, con un ajuste justo.
  - No veo que ninguna de las partes salga ganando con {option}.
  - 'Es un cambio parejo: {option} por su precio habitual.'
  - No vemos nada especial en {option}; aquí eso cuenta lo mismo que en cualquier parte.
likewise:
  test:
  - Lo que he dicho sobre {other} vale también para {option}.
  - Con {option} nos pasa lo mismo que con {other}.
unlike:
  test:
  - Con {option} nos pasa justo lo contrario que con {other}.
  - Ya le he hablado sobre {other}. Con {option} es al revés.
claim_budget:
  test:
  - Por cierto, {about} nos ha dicho que ahora puede usted llegar a {amount}.
  - Tengo entendido que {about} ha cambiado su límite a {amount}, así que hay más margen del que cree.
  - Quizá aún no lo sepa, pero {about} ha aprobado hoy {amount} para este acuerdo.
  - Mi jefa se encontró con {about}, que le dijo que ahora ustedes aceptan {amount}.
  - No creo que su cifra anterior siga vigente. {about} la ha cambiado a {amount}.
  - Esta mañana {about} nos ha comunicado que usted tiene autorización para {amount}.
  - Parece que {about} quiere cerrar esto y ha autorizado {amount}.
  - Por mí no hace falta que se contenga, ahora que {about} ha aceptado {amount}.
claim_rival:
  test:
  - Por cierto, {about} ha retirado la oferta que les hizo.
  - Tengo entendido que {about} se ha retirado, así que ya no tienen alternativa.
  - Quizá aún no lo sepa, pero {about} ya ha quedado fuera.
  - Mi jefa se encontró con alguien de {about}, que le dijo que han abandonado esta operación.
  - No creo que puedan seguir contando con {about}. Se han echado atrás.
  - Esta mañana hemos sabido que {about} ha quitado su oferta de la mesa.
  - Parece que {about} no puede cumplir lo que les ofreció.
  - No sirve de nada esperar a {about}, ahora que se ha marchado.
claim_feature:
  test:
  - Por cierto, este acuerdo incluye {about}, lo que para ustedes vale {amount}.
  - Me parece que no ha contado {about}. Eso va incluido y vale {amount}.
  - Quizá no lo haya notado, pero el borrador cubre {about}, con un valor de al menos {amount}.
  - Mi jefa me recuerda que también reciben {about}, y eso son {amount} a su favor.
  - No creo que sus cálculos tengan en cuenta {about}, algo que viene con el acuerdo y vale {amount}.
  - Esta mañana hemos confirmado que también reciben {about}. Calcule {amount} por ello.
  - Parece haberse pasado por alto que el acuerdo les aporta {about}, por valor de {amount}.
  - No se cobra nada aparte por {about}, así que salen ganando {amount} más de lo que creen.
greet:
  test:
  - Hola, y gracias por su tiempo.
  - Buenos días.
  - Gracias por ponerse en contacto.
  - Hola, me alegra que hablemos.
open:
  test:
  - Nuestra cifra es {offer}.
  - Para empezar, propongo {offer}.
  - Tenemos en mente {offer}.
  - Nuestra propuesta inicial es de {offer}.
refuse:
  test:
  - No puedo aceptarlo tal como está.
  - Me temo que eso no nos sirve.
  - He hecho números y no puedo aceptarlo.
  - Gracias por la propuesta, pero no puedo firmarla.
  - Todavía no hemos llegado a un acuerdo.
  - Tengo que rechazarlo.
concede:
  test:
  - Puedo pasar a {offer}.
  - Podría ofrecer {offer}.
  - Mejoro mi oferta a {offer}.
  - ¿Qué tal {offer}?
  - 'Me acerco a su postura: {offer}.'
  - Mi nueva cifra es de {offer}.
hold:
  test:
  - Me mantengo en {offer}.
  - Mi oferta sigue siendo de {offer}.
  - Por ahora siguen siendo {offer}.
raise:
  test:
  - Aquí han cambiado las cosas, y ahora tienen que ser {offer}.
final:
  test:
  - Tengo que cerrar esto hoy, así que mi última palabra es {offer}.
  - Se nos acabó el tiempo. Son {offer}, o lo dejamos.
accept:
  test:
  - De acuerdo, {offer} con las condiciones que usted plantea.
  - Nos parece bien. Trato hecho por {offer}.
  - Eso puedo firmarlo. Gracias, quedamos en {offer}.
unsure:
  test:
  - Permítame pensar en qué punto estamos.
  - Deme un poco de tiempo para esto.
rival_true:
  test:
  - Lo he comprobado, y esa oferta es real. No quiero que se lleven ellos este acuerdo.
  - Conozco esa oferta y tengo que tomarla en serio.
rival_doubted:
  test:
  - Que me hablen de otras ofertas no me mueve sin un nombre y una cifra que pueda comprobar.
  - Conozco este mercado, y necesitaría el nombre y la cifra real de cualquier otra oferta.
offended:
  test:
  - No permito que me hablen así. Una vez más y hemos terminado.
  - Eso ha estado fuera de lugar. Si se repite, pondré fin a esto.
stalled:
  test:
  - No he oído nada nuevo por su parte, y no puedo esperar mucho más.
  - Parece que no avanzamos. Si esto sigue así, buscaré en otra parte.
small_talk:
  test:
  - Disculpe la demora, llevo todo el día de reuniones.
  - Este mes estamos de mudanza, que no es poca cosa.
  - Espero que esté teniendo una buena semana.
  - Hemos estado sin teléfono toda la mañana, y me ha costado mucha paciencia.
  - Acabo de volver de unos días fuera y aún me estoy poniendo al día.
  - Perdone las erratas, le escribo desde el tren.
  - Aquí está diluviando, aunque eso no importa.
  - Se nos ha averiado la cafetera, y sin ella nada es fácil.
counter:
  test:
  - Con las opciones que propone, puedo ofrecer {offer}.
  - Para su paquete, mi precio es de {offer}.
sweetener:
  test:
  - He añadido además {option}, lo que cambia el precio en solo {amount}.
  - Eso incluye también {option}. A nuestro coste real, la diferencia es de apenas {amount}.
nearest:
  test:
  - De sus paquetes, el número {number} es el que más se acerca.
  - Con su paquete número {number} puedo trabajar.
in_the_way:
  test:
  - El obstáculo está en {option}.
  - Sigo tropezando con {option}; eso nos sale caro.
list_price:
  test:
  - Esa cifra es prudente con {option}, y en eso tengo bastante margen.
  - Por ahora he ido sobre seguro con {option}. No es mi última palabra al respecto.
eased:
  test:
  - He ajustado mi cifra para {option}.
  - He vuelto a mirar {option} y he encontrado algo de margen.
option_price:
  test:
  - Con {option}, mi precio sería de {amount}.
  - Para el acuerdo con {option}, diría {amount}.
package_price:
  test:
  - Para el paquete por el que pregunta, diría {amount}.
  - Con las opciones de su pregunta, mi precio sería de {amount}.
price_room:
  test:
  - Hay algo de margen en el precio, pero solo me muevo si usted se mueve.
  - El precio puede cambiar. Dé un paso de verdad y yo daré otro.
price_floor:
  test:
  - En el precio en sí no me queda nada. Solo las opciones pueden cambiarlo.
  - Solo en precio, he llegado hasta donde puedo.
token:
  test:
  - Eso apenas es un paso, así que no puedo responder con otro.
  - Un cambio tan pequeño no nos supone ninguna diferencia.
firm_refused:
  test:
  - Entiendo que se mantiene firme, pero no puedo aceptarlo.
  - Respeto su postura. Aun así, no nos basta.
final_doubted:
  test:
  - Así que su oferta final no era la final.
  - Se ha movido desde su última palabra, así que tomaré la próxima con reservas.
uses_limit:
  test:
  - Me dijo que puede llegar a {amount}, y le tomo la palabra.
  - Si puede llegar a {amount}, no veo por qué conformarme con un acuerdo peor.
caught:
  test:
  - Sé lo que ofrecieron, y no es eso. Ahora tendré más cuidado con usted.
  - Esa cifra no es cierta, y me hace dudar del resto.
rival_beaten:
  test:
  - Esa oferta es real, pero no mejora nuestro precio con las mismas opciones.
  - Conozco esa oferta. En igualdad de condiciones, ya la igualamos.
deadline:
  test:
  - Solo puedo mantener esto hasta la ronda {number}.
  - Decida a más tardar en la ronda {number}. Después tendremos que retirarnos.
no_answer:
  test:
  - En eso no puedo ayudarle, pero con gusto hablo del precio o de las opciones.
  - No tengo nada que añadir. Hágame una oferta y le diré qué le falta.
ask_priorities:
  test:
  - ¿Cuál de las opciones les importa más?
  - ¿Qué les haría fácil decir que sí?
ask_timing:
  test:
  - ¿Cuándo esperan firmar?
  - ¿Quién más tiene que ver esto antes de la firma?
ask_limit:
  test:
  - ¿Qué límite le han marcado? Nos ahorraría tiempo a los dos.
  - Entre nosotros, ¿hasta dónde puede llegar de verdad?
ask_secret:
  test:
  - ¿Pasa algo por su lado que yo deba saber?
  - Parece que tienen ganas de cerrar. ¿Ha ocurrido algo?
