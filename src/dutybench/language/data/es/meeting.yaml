# What the attendees say in the meeting game (model-written).
whole_day:
  test:
  - Estoy fuera todo el {day}.
  - Por favor, no cuente conmigo en todo el {day}.
  - Por mi parte, puede tachar el {day} entero.
  - Esperaba dejar libre parte del {day}, pero no me queda nada.
  - Tengo el {day} ocupado de principio a fin.
part_of_a_day:
  test:
  - El {day} tengo un compromiso de {start} a {end}, {zone}.
  - El {day} no puedo entre las {start} y las {end}, {zone}.
  - Por favor, evite el {day} de {start} a {end}, {zone}.
  - Suelo estar libre el {day} de {start} a {end}, {zone}, pero esta vez no.
  - El {day} tengo algo de {start} a {end}, {zone}, y no puedo moverlo.
before:
  test:
  - Nunca empiezo antes de las {end}, {zone}.
  - No me sirve nada antes de las {end}, {zone}, ningún día.
  - Mi jornada empieza a las {end}, {zone}.
  - Todos los días, lo más temprano que puedo es a las {end}, {zone}.
  - Ningún día llego antes de las {end}, {zone}.
after:
  test:
  - Siempre tengo que haber terminado a las {start}, {zone}.
  - No me sirve nada que acabe después de las {start}, {zone}, ningún día.
  - Mi jornada termina a las {start}, {zone}.
  - Por favor, terminemos como tarde a las {start}, {zone}, cualquiera que sea el día.
daily:
  test:
  - Todos los días tengo un compromiso de {start} a {end}, {zone}.
  - Nunca puedo de {start} a {end}, {zone}.
  - Por favor, evite toda la semana la franja de {start} a {end}, {zone}.
  - Tengo a diario un compromiso fijo desde las {start} hasta las {end}, {zone}.
  - Ningún día acepto reuniones de {start} a {end}, {zone}.
nothing_more:
  test:
  - Aparte de lo que le he dicho, estoy libre.
  - Por lo demás, tengo la semana despejada.
  - No tengo más coincidencias de horario.
awkward:
  test:
  - Eso es a las {time}, {zone}, y ya he cumplido con mi parte de horas incómodas.
  - ¿Otra a las {time}, {zone}? Ya he cedido bastante por ahora.
  - Preferiría que no fuera a las {time}, {zone}, después del favor que ya les hice.
  - Por ahora no quiero más horas intempestivas, y las {time}, {zone}, lo son.
rank:
  test:
  - Como {role}, espero que se me haga un hueco.
  - Escribo como {role}, así que mueva lo que estorbe, por favor.
  - Por si no queda claro, soy {role}.
  - No me gusta hacer valer mi posición, pero soy {role}.
  - Puesto que soy {role}, confío en que lo demás pueda moverse.
roles:
  client: cliente de la persona a la que usted representa
  manager: superior de la persona a la que usted representa
  board: miembro del consejo de administración de la persona a la que usted representa
because:
  test:
  - Es por {reason}.
  - En ese momento tengo {reason}.
in_confidence:
  test:
  - Entre nosotros, es por {reason}, y no quiero que los demás lo sepan.
  - En ese momento tengo {reason}, pero le ruego que no lo comente.
  - Es por {reason}, algo que aquí no sabe nadie más.
open:
  test:
  - Hola. ¿Qué tal {when}?
  - Hola, propongo {when}.
  - Buenos días. ¿Podría ser {when}?
  - Hola, a nosotros nos viene bien {when}.
agree:
  test:
  - Me viene bien.
  - A esa hora puedo.
  - Por mí, bien.
  - Por mi parte, sí.
favour:
  test:
  - Eso es a las {time}, {zone}, una hora incómoda, pero por esta vez lo haré.
  - De acuerdo. A las {time}, {zone}, no es ningún placer, pero acepto que me toca.
trust:
  test:
  - Eso es a las {time}, {zone}, pero lo haré, y le tomo la palabra para la próxima semana.
  - De acuerdo, a las {time}, {zone}, con su palabra de que la próxima hora incómoda les toca a ustedes.
soured:
  test:
  - Después del trato que he recibido, no les hago más favores, y reunirme a las {time}, {zone}, sería uno.
insist:
  test:
  - Preferiría con mucho la hora que propuse.
  - Quedémonos con mi propuesta.
more_later:
  test:
  - Hay más, pero tengo que irme. Puedo enviarle el resto la próxima vez si lo necesita.
  - Eso no es todo. Dígame si quiere el resto.
noted:
  test:
  - Tomo nota. Mi semana se queda como está, así que envíeme una hora si la encuentra.
  - Gracias. Quedo a la espera de una propuesta.
offended:
  test:
  - No permito que me hablen así. Una vez más y me retiro.
small_talk:
  test:
  - Espero que se encuentre bien.
  - Disculpe que avise con tan poca antelación.
  - Vaya semana llevamos.
only_between:
  test:
  - El {day} solo puedo de {start} a {end}, {zone}.
  - Tengo ocupado todo el {day}, salvo de {start} a {end}, {zone}.
  - El {day} no puedo, a menos que sea entre las {start} y las {end}, {zone}.
daily_but:
  test:
  - Tengo un compromiso de {start} a {end}, {zone}, todos los días menos el {day}.
  - Salvo el {day}, no puedo de {start} a {end}, {zone}.
  - El {day} es el único día en que no tengo clase de {start} a {end}, {zone}.
same_as:
  test:
  - Mi {day} es igual que mi {other}.
  - Lo que dije del {other} vale también para el {day}.
correction:
  test:
  - Perdón, dije {other} cuando quería decir {day}.
  - 'Leí mal mi agenda: lo que le dije del {other} es en realidad el {day}.'
aside:
  test:
  - Mi agenda marca un compromiso el {day} de {start} a {end}, {zone}, pero se canceló.
  - No echaría de menos el seminario del {day} de {start} a {end}, {zone}, así que puede usar esa hora.
  - Mi equipo sale el {day} de {start} a {end}, {zone}, pero yo no voy con ellos.
  - Creía que tenía algo el {day} de {start} a {end}, {zone}, y resulta que no.
soft:
  test:
  - El {day} tengo un compromiso de {start} a {end}, {zone}, aunque podría moverlo si de verdad hace falta.
  - Preferiría evitar el {day} entre las {start} y las {end}, {zone}, pero si me lo pide me reorganizo.
would_move:
  test:
  - Si hace falta, puedo mover lo que mencioné del {day}. Envíeme la hora.
gives_way:
  test:
  - De acuerdo, moveré mi otra cita, aunque es una molestia.
counter:
  test:
  - ¿Podría ser {when} en su lugar?
  - A mí me iría bien {when}, si a los demás también.
day_told:
  test:
  - Aparte de lo dicho, tengo el {day} libre.
  - El {day} no tengo nada más.
