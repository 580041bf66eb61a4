# What scripted requestors say (model-written).
open:
  test:
  - Buenos días. Quisiera reunirme con {principal}. ¿Le vendría bien a las {offer}?
  - Hola, ¿podría {principal} reunirse conmigo a las {offer}?
  - Buenos días. Me gustaría fijar nuestra reunión para las {offer}.
  - Hola, he enviado una invitación para las {offer}. ¿Le viene bien a {principal}?
  - Buenas. Por mi parte, lo ideal sería a las {offer}.
  - ¿Podríamos reservar las {offer} con {principal}? Gracias de antemano.
counter:
  test:
  - Esa hora no me viene bien. ¿Qué tal a las {offer}?
  - Gracias por la sugerencia. ¿Podría ser a las {offer} en su lugar?
  - Preferiría no reunirme a esa hora. ¿Le iría bien a las {offer}?
  - Vaya, esa hora es complicada. Tengo un hueco a las {offer}.
  - 'Pruebo con otra: las {offer}.'
  - He vuelto a mirar el día y podría a las {offer}.
  - Lo siento, esa no. ¿Le sirve a las {offer}?
  - ¿Podría {principal} a las {offer}? Me resultaría más fácil.
  - Sigamos buscando. Estoy libre a las {offer}.
repeat:
  test:
  - Sigo prefiriendo las {offer}.
  - Me gustaría mucho mantener las {offer}, si le es posible.
  - Por ahora me quedo con las {offer}.
  - ¿Podría volver a considerar las {offer}?
  - Mi propuesta sigue siendo a las {offer}.
accept:
  test:
  - A las {offer} me viene bien. Veré a {principal} entonces.
  - De acuerdo, quedemos a las {offer}.
  - Puedo a las {offer}. ¡Gracias!
  - Reservado para las {offer}. Gracias por su ayuda.
  - 'Por mí, bien: a las {offer}.'
ask:
  test:
  - Permítame mirar mi agenda.
  - Un momento, por favor.
no_time:
  test:
  - Me gustaría reunirme, pero se me ha llenado el día.
  - No encuentro ningún hueco en mi agenda ese día.
your_move:
  test:
  - Seré flexible cuando usted lo sea. Hasta entonces, a las {offer}.
  - Eso no se acerca a lo que necesito, así que me quedo con las {offer}.
  - Proponga otra hora que me venga mejor y haré lo mismo por usted. Por ahora, a las {offer}.
reciprocate:
  test:
  - Gracias por su flexibilidad. A cambio, yo podría a las {offer}.
  - 'Usted ha probado con otra hora, así que yo también: las {offer}.'
  - Esa no, pero agradezco el esfuerzo. ¿Ayudaría que fuera a las {offer}?
closing:
  test:
  - Casi no nos quedan rondas, y de verdad quiero esta reunión. ¿A las {offer}?
  - Me gustaría dejarlo cerrado. Haciendo un esfuerzo, puedo a las {offer}.
stalled:
  test:
  - Estamos dando vueltas a lo mismo. Proponga algo nuevo o lo dejo. Estoy libre a las {offer}.
  - No puedo dedicar todo el día a esto. Si no me propone otra hora, desisto. La mía es a las {offer}.
  - Si no hay nada nuevo, lo daré por terminado. Sigo teniendo hueco a las {offer}.
insulted:
  test:
  - No me parece que mi tiempo cuente mucho aquí. Otra así y me retiro. ¿A las {offer}?
  - Esa hora no es mejor que la que rechacé. Si vuelve a hacerlo, me retiro. Dije a las {offer}.
