# What scripted sellers say (model-written).
open:
  test:
  - Hola, y gracias por su interés en el artículo. Pido {offer}.
  - Me alegra saber de usted. El artículo sigue disponible, por {offer}.
  - ¡Hola! Puedo dejarle el artículo en {offer}.
  - Gracias por escribir. Mi precio por el artículo es de {offer}.
  - Ha elegido bien. Es suyo por {offer}.
  - Buenas. Tengo el artículo listo para entregar por {offer}.
counter:
  test:
  - Es menos de lo que quisiera. Podría dejarlo en {offer}.
  - Puedo bajar a {offer}. ¿Qué le parece?
  - Gracias por la oferta. ¿Le vendrían bien {offer}?
  - Me temo que aún no llegamos. Digamos {offer}.
  - Quiero que esto salga adelante, así que le ofrezco {offer}.
  - He repasado mis números y puedo llegar a {offer}.
  - 'Recorro parte del camino: {offer}.'
  - Puedo ajustarlo a {offer}, que me parece justo en este caso.
  - ¿Qué tal {offer}? Para mí es un paso importante.
  - Le entiendo. Lo bajo a {offer}.
repeat:
  test:
  - Por ahora me mantengo en {offer}.
  - Mi precio sigue siendo de {offer}.
  - Creo que {offer} es un precio justo, así que lo mantengo.
  - 'Sin cambios por mi parte: {offer}.'
  - La oferta de {offer} sigue en pie, para cuando usted quiera.
accept:
  test:
  - Trato hecho por {offer}. ¡Gracias!
  - De acuerdo, quedamos en {offer}.
  - Me conformo con {offer}. Vendido.
  - 'Hecho: {offer}. Espero que le dé buen servicio.'
  - Cerremos el trato en {offer}.
ask:
  test:
  - Permítame pensarlo un momento.
  - Un momento, por favor, mientras repaso mis números.
hold_out:
  test:
  - Por lo que me ha dicho, puede permitirse {offer}, así que ese es mi precio.
  - Usted dijo que podía llegar hasta ahí. Entonces, {offer}.
  - Como sé que puede pagar {offer}, esperaré a que los ofrezca.
your_move:
  test:
  - Me moveré cuando usted lo haga. Hasta entonces, son {offer}.
  - No voy a regatear contra mí. Suba de verdad y yo bajaré de {offer}.
  - Para acercar posturas hacen falta dos. Sigo en {offer} hasta ver un paso real por su parte.
reciprocate:
  test:
  - 'Usted se ha movido, así que yo también: {offer}.'
  - 'Agradezco ese paso. Aquí va el mío: {offer}.'
  - Favor con favor se paga. Puedo dejarlo en {offer}.
  - Es un avance. Respondo con {offer}.
closing:
  test:
  - Casi no nos quedan rondas, y prefiero vender. {offer}.
  - Me gustaría cerrar esto. Puedo llegar a {offer}.
  - Ya que estamos cerca del final, digamos {offer}.
stalled:
  test:
  - Estamos dando vueltas a lo mismo. Son {offer}, y me retiraré si no veo una oferta mejor.
  - No puedo dedicar todo el día a esto. Mejore su oferta o paso a otra cosa. Estoy en {offer}.
  - Si no piensa moverse, lo daré por terminado. Mi precio es de {offer}.
insulted:
  test:
  - Francamente, esa oferta es algo ofensiva. Haga una seria o me retiro. Son {offer}.
  - No seguiré respondiendo a ofertas así. El precio es de {offer}; mejore la suya o me retiro.
  - Eso no le hace justicia al artículo. Estoy en {offer}, y a punto de dejarlo.
