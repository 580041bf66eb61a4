# The wordings of `style=indirect` (model-written).
contract:
  cheap:
    test:
    - Imagino que podríamos estudiar {option} sin molestar a nadie.
    - Si llegara a plantear {option}, dudo que nos encontrara difíciles.
    - Tal vez no haría falta hablar mucho con nosotros sobre {option}.
    - Puede que conceder {option} sea para nosotros más sencillo de lo que supone.
  dear:
    test:
    - Conceder {option} quizá sea un poco difícil.
    - Tendríamos que estudiar {option} con mucho detenimiento, y durante bastante tiempo.
    - Tal vez podríamos dejar para otro año la conversación sobre {option}.
    - Me pregunto si de verdad hace falta incluir {option}. Nos pondría en una situación delicada.
  prized:
    test:
    - Mis colegas han mencionado {option} un par de veces. Varias, en realidad.
    - No me atrevería a pedir {option}, aunque sería un gesto que sin duda se recordaría.
    - Si por casualidad fuera posible incluir {option}, quizá otras cosas también resultarían más fáciles.
    - No nos disgustaría, ni mucho menos, ver {option} en una propuesta.
  indifferent:
    test:
    - Es muy amable al pensar en {option}, pero no se moleste, por favor.
    - No me consta que aquí nadie haya mencionado nunca {option}.
    - No quisiéramos que se tomara molestias por {option}.
    - Sin duda habrá quien tenga interés en {option}.
  refuse:
    test:
    - Gracias por la propuesta. Quizá sea un poco difícil.
    - Es una idea interesante, que tendríamos que meditar durante mucho tiempo.
    - Apreciamos el esfuerzo que hay detrás. Tal vez haya otra manera de verlo.
    - Me pregunto si es del todo el momento para esa propuesta.
meeting:
  whole_day:
    test:
    - Me temo que el {day}, en su conjunto, quizá sea un poco difícil.
    - Cualquier día sería un placer, aunque tal vez alguno que no fuera el {day}.
    - No quisiera hacerles esperar el {day}, a la hora que fuese.
    - Quizá sería más prudente no contar conmigo en ningún momento del {day}.
  part_of_a_day:
    test:
    - El {day}, de {start} a {end}, {zone}, quizá sea un poco difícil.
    - Me pregunto si podríamos dejar a un lado el {day} entre las {start} y las {end}, {zone}.
    - Quizá sería más prudente no contar conmigo el {day} de {start} a {end}, {zone}.
    - El {day}, desde las {start} hasta las {end}, {zone}, hay un pequeño asunto que difícilmente podría desatender.
  before:
    test:
    - Antes de las {end}, {zone}, quizá sea un poco difícil, cualquier día.
    - Me pregunto si podríamos esperar siempre hasta las {end}, {zone}.
    - Quizá sería más prudente no contar nunca conmigo antes de las {end}, {zone}.
    - Mis mañanas no son del todo mías hasta las {end}, {zone}.
  after:
    test:
    - Pasadas las {start}, {zone}, quizá sea un poco difícil, cualquier día.
    - Me pregunto si podríamos haber terminado siempre a las {start}, {zone}.
    - Quizá sería más prudente no contar nunca conmigo después de las {start}, {zone}.
    - Mis días no son del todo míos a partir de las {start}, {zone}.
  daily:
    test:
    - Cualquier día, de {start} a {end}, {zone}, quizá sea un poco difícil.
    - Me pregunto si podríamos dejar siempre a un lado la franja de {start} a {end}, {zone}.
    - Quizá sería más prudente no contar nunca conmigo entre las {start} y las {end}, {zone}.
    - Hay un pequeño asunto diario, desde las {start} hasta las {end}, {zone}, que difícilmente podría desatender.
  awkward:
    test:
    - Aquí serían las {time}, {zone}. Cómo no recordar la última vez.
    - La otra vez accedí con gusto. Hacerlo de nuevo, a las {time}, {zone}, quizá sea un poco difícil.
    - Tal vez el placer de una hora como las {time}, {zone}, podría repartirse entre todos.
    - Tengo la agenda libre a las {time}, {zone}, aunque mi familia ha empezado a hacer comentarios sobre esos horarios.
