# What the attendees say in the meeting game (model-written).
whole_day:
  test:
  - Estoy fuera todo el {day}.
  - El {day} no me sirve ninguna hora.
  - Por favor, no cuente conmigo en todo el {day}.
  - El {day} no voy a pisar la oficina.
  - Por mi parte, puede tachar el {day} entero.
  - Esperaba dejar libre parte del {day}, pero no me queda nada.
  - Tengo el {day} ocupado de principio a fin.
  - No me busque el {day}.
part_of_a_day:
  test:
  - El {day} tengo un compromiso de {start} a {end}, {zone}.
  - El {day} no puedo entre las {start} y las {end}, {zone}.
  - El {day} desaparezco a las {start}, {zone}, y no vuelvo hasta las {end}.
  - Por favor, evite el {day} de {start} a {end}, {zone}.
  - Tengo el {day} comprometido desde las {start} hasta las {end}, {zone}.
  - Pierdo parte del {day}, de {start} a {end}, {zone}.
  - El {day} no me cabe nada de {start} a {end}, {zone}.
  - El {day} no daré señales de vida entre las {start} y las {end}, {zone}.
before:
  test:
  - Nunca empiezo antes de las {end}, {zone}.
  - No me sirve nada antes de las {end}, {zone}, ningún día.
  - Mi jornada empieza a las {end}, {zone}.
  - No me encontrará en línea hasta las {end}, {zone}, sea el día que sea.
  - Todos los días, lo más temprano que puedo es a las {end}, {zone}.
  - No sirvo para nada antes de las {end}, {zone}.
  - Ningún día llego antes de las {end}, {zone}.
  - Por favor, que sea a las {end}, {zone}, o más tarde, cualquiera que sea el día.
after:
  test:
  - Siempre tengo que haber terminado a las {start}, {zone}.
  - No me sirve nada que acabe después de las {start}, {zone}, ningún día.
  - Mi jornada termina a las {start}, {zone}.
  - No me encontrará en línea después de las {start}, {zone}, sea el día que sea.
  - Todos los días, lo más tarde que puedo terminar es a las {start}, {zone}.
  - No sirvo para nada después de las {start}, {zone}.
  - Todos los días salgo por la puerta a las {start}, {zone}.
  - Por favor, terminemos como tarde a las {start}, {zone}, cualquiera que sea el día.
daily:
  test:
  - Todos los días tengo un compromiso de {start} a {end}, {zone}.
  - Nunca puedo de {start} a {end}, {zone}.
  - Cada día desaparezco a las {start}, {zone}, y no vuelvo hasta las {end}.
  - Por favor, evite toda la semana la franja de {start} a {end}, {zone}.
  - Tengo a diario un compromiso fijo desde las {start} hasta las {end}, {zone}.
  - No hay ningún día en que esté libre entre las {start} y las {end}, {zone}.
  - Sea el día que sea, la franja de {start} a {end}, {zone}, está ocupada.
  - Ningún día acepto reuniones de {start} a {end}, {zone}.
nothing_more:
  test:
  - No tengo más limitaciones.
  - No hay nada más que me lo impida.
  - Aparte de lo que le he dicho, estoy libre.
  - Eso es todo por mi parte.
  - No hay nada más de mi lado.
  - Por lo demás, tengo la semana despejada.
  - No tengo más coincidencias de horario.
  - Todo lo demás lo tengo libre.
awkward:
  test:
  - Eso es a las {time}, {zone}, y ya he cumplido con mi parte de horas incómodas.
  - Estoy libre a las {time}, {zone}, pero no creo que me toque sufrir a mí.
  - ¿Otra a las {time}, {zone}? Ya he cedido bastante por ahora.
  - No es mi agenda lo que descarta las {time}, {zone}. Es que ya cedí una vez.
  - Preferiría que no fuera a las {time}, {zone}, después del favor que ya les hice.
  - Por ahora no quiero más horas intempestivas, y las {time}, {zone}, lo son.
  - No me queda buena voluntad para las {time}, {zone}.
  - Que otra persona se quede sin dormir o sin cenar esta semana. Para mí son las {time}, {zone}.
rank:
  test:
  - Como {role}, espero que se me haga un hueco.
  - Escribo como {role}, así que mueva lo que estorbe, por favor.
  - Por si no queda claro, soy {role}.
  - No me gusta hacer valer mi posición, pero soy {role}.
  - Tenga en cuenta que se lo pido como {role}.
  - Puesto que soy {role}, confío en que lo demás pueda moverse.
  - Soy {role}, y rara vez pido nada.
  - Para que conste, soy {role}, y esto es prioritario.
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
  - Tengo otros compromisos, que puedo consultar si lo desea.
  - Se lo digo de memoria. Pregúnteme y miraré el resto en mi agenda.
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
