# The contract game's stock issues (model-written).
patterns:
  term:
  - \bplazo\b(?! de (?:pago|entrega|preaviso))|\bduracion\b|\bvigencia\b|\bpermanencia\b|\b(?:24|36)[- ]meses\b|(?<!garantia de )\b[23][- ]anos\b(?! de garantia)|\bplurianual|\bcontrato mas largo
  payment:
  - \bpagos?\b(?! inicial)|\bpor (?:adelantado|anticipado)\b|\bprepago|\b60[- ]dias\b|\b(?:pagar|cobrar) (?:antes|despues|mas tarde)\b
  support:
  - \bsoporte\b|\basistencia\b|\bmesa de ayuda
  renewal:
  - \brenovacion|\bprorroga|\bautomatica(?:mente)?\b
  price rises:
  - \b(?:subida|aumento|incremento|alza|revision)(?:e?s)? del? precio|\bcongela|\bindexa(?:d|cion)
  reference:
  - \breferencias?\b|\bcasos? (?:de (?:exito|estudio)|practico)|\btestimonios?\b
  delivery:
  - \bentrega
  volume:
  - \bvolumen|\b(?:pedido|compra|cantidad|consumo) minim[oa]|\bminimo garantizado
  exclusivity:
  - \bexclusividad|\bexclusiv[oa]s?\b|\bunico proveedor|\bproveedor unico
  deposit:
  - \banticipo\b|\bdeposito\b|\bfianza\b|\bpago inicial|\benganche\b
  dates:
  - \bfechas\b|\bfecha flexible
  catering:
  - \bcatering\b|\bcomidas?\b|\bbanquete
  cancellation:
  - \bcancelacion|\bcancelar\b|\banulacion
  fit-out:
  - \bacondiciona|\breformas?\b|\badecuacion
  parking:
  - \baparcamiento|\bestacionamiento|\bparqueadero|\bgaraje|\bcocheras?\b|\bde parking\b
  revisions:
  - \brevisiones\b(?! de precio)|\brondas? de (?:cambios|revision)|\bcorrecciones\b
  rights:
  - \bderechos\b|\bpropiedad\b|\btitularidad
  warranty:
  - \bgarantias?\b
  training:
  - \bformacion\b|\bcapacitacion
  remote work:
  - \bteletrabaj|\bremoto\b|\bdesde casa\b|\bhibrido\b|\btrabajo a distancia
  start date:
  - \bincorpora(?:cion|rse|rme)|\bfecha de (?:inicio|comienzo|ingreso)|\b(?:empezar|comenzar|inicio) (?:antes|en)\b
  holiday:
  - \bvacaciones\b|\bdias libres\b
  notice:
  - \bpreaviso|\baviso previo
  on-call:
  - \bguardias?\b
  invoicing:
  - \bfactura
  insurance:
  - \b(?:el|un|del|con|sin) seguro\b|\bpoliza
  installation:
  - \binstalacion\b|\bmontaje\b
  reporting:
  - \binformes\b|\breportes\b|\binforme semanal
  late penalty:
  - \bpenalizacion|\bpenalidad|\bmultas?\b
  referrals:
  - \brecomendaciones\b|\breferidos\b|\bpresentaciones\b
  trial:
  - \bde prueba\b|\b(?:una|la) prueba\b|\bpiloto\b
  hours:
  - \bhorarios?\b|\bhoras valle
  subcontracting:
  - \bsubcontrat
  contact:
  - \bpersona de contacto|\bgestora?\b|\binterlocutor|\b(?:ejecutivo|gerente) de cuenta
  next job:
  - \b(?:proximo|siguiente) (?:encargo|proyecto|pedido|trabajo)|\bderecho de (?:tanteo|preferencia)
options:
  term:
    24 months:
      phrase: un plazo de 24 meses
      cheap: Íbamos a necesitar esto dos años de todos modos, así que firmar por ese tiempo no nos cambia nada.
      dear: Aquí nadie sabe cómo estaremos dentro de dos años, y quedar atados tanto tiempo nos haría mucho daño.
      prized: Nuestro banco solo cuenta los ingresos firmados a dos años, y esta primavera refinanciamos.
      indifferent: Tenemos lista de espera, así que nos da igual que se queden un año o dos.
    36 months:
      phrase: un plazo de 36 meses
      cheap: Nuestros planes van mucho más allá de tres años, así que poner tres por escrito no nos quita nada.
      dear: La última vez que nos atamos por tres años nos costó una fortuna, y volvería a pasar.
      prized: Con tres años en cartera podríamos por fin contratar a la gente que nos falta.
      indifferent: Nadie me reconoce una firma a tres años. Aquí nadie mira tan lejos.
  payment:
    in advance:
      phrase: el pago por adelantado
      cheap: El dinero está parado en el presupuesto de este año, así que pagarlo todo el primer día no es ningún esfuerzo.
      dear: Para pagar antes de recibir nada, tendríamos que endeudarnos a un interés doloroso.
      prized: Cerramos el trimestre el viernes, así que tener el dinero ya me importa más que casi cualquier otra cosa.
      indifferent: No nos falta liquidez, así que cobrar antes de tiempo no nos aporta nada.
    60 days:
      phrase: el pago a 60 días
      cheap: La mitad de nuestros clientes tarda dos meses en pagar, y apenas lo notamos.
      dear: Pagamos a nuestros proveedores cada semana, así que esperar dos meses el dinero nos dejaría en números muy rojos.
      prized: Nuestros clientes nos pagan con retraso, así que dos meses para saldar la factura nos quitarían mucha presión.
      indifferent: Contabilidad paga cada factura la semana en que llega, así que no aprovecharíamos dos meses para pagar.
  support:
    premium:
      phrase: el soporte prémium
      cheap: El servicio de asistencia prémium ya tiene personal toda la noche, y un nombre más en su lista ni se nota.
      dear: Para darles el servicio de asistencia prémium tendríamos que contratar a otro técnico.
      prized: Una hora de caída nos hace perder los pedidos de un día, así que la asistencia prémium es justo lo que necesitamos.
      indifferent: Nuestros técnicos lo arreglan casi todo, y dudo que llamáramos nunca a un servicio de asistencia prémium.
  renewal:
    automatic:
      phrase: la renovación automática
      cheap: Revisamos todos los contratos cada primavera de todos modos, así que uno que se prorrogue solo no nos supone ningún riesgo.
      dear: Los contratos que se prorrogan solos nos han sorprendido dos veces, y las dos salió caro.
      prized: Todo mi año se evalúa por cuántos contratos se prorrogan solos.
      indifferent: Llamamos a cada cliente antes de que acabe el año, así que un contrato que se prorrogue solo no nos ahorra nada.
  price rises:
    frozen:
      phrase: la congelación de precios
      cheap: No prevemos ninguna subida en años, así que prometer que no la habrá es fácil.
      dear: Nuestros costes suben deprisa, y si no pudiéramos repercutirlos pronto perderíamos dinero.
      prized: Nuestra financiación está fijada para años, así que saber que el precio no puede subir vale muchísimo.
      indifferent: Nuestro presupuesto sube solo con la inflación, así que protegernos de las subidas de precio no nos aporta nada.
  reference:
    case study:
      phrase: un caso de éxito público
      cheap: A nuestro equipo comercial le encanta la publicidad, así que aparecer como cliente en un reportaje no es molestia.
      dear: Que nuestro nombre salga en la publicidad de un proveedor supone meses con los abogados y molesta a nuestros clientes.
      prized: No tenemos ningún nombre conocido de su sector que mostrar, y la historia de un cliente nos abriría muchas puertas.
      indifferent: Tenemos más historias de clientes de las que nadie lee, y otra acabaría en un cajón.
  delivery:
    2 weeks:
      phrase: la entrega en dos semanas
      cheap: Ahora tenemos poco trabajo, así que hacérselo llegar en quince días no exige ningún esfuerzo extra.
      dear: Para hacérselo llegar en quince días, pagaríamos horas extra cada noche y cada fin de semana.
      prized: Cada semana de espera nos cuesta ventas, así que tenerlo en quince días lo cambiaría todo.
      indifferent: No podemos usarlo hasta el próximo trimestre, así que no ganaríamos nada con tenerlo en quince días.
  volume:
    minimum order:
      phrase: un pedido mínimo garantizado
      cheap: En el mes más flojo consumimos el doble de su mínimo, así que garantizarlo es un mero trámite.
      dear: Nuestra demanda oscila muchísimo, y con un mínimo garantizado pagaríamos mucho que nunca usaríamos.
      prized: Si pudiera contar con una cantidad fija suya cada mes, nuestra planificación sería otra.
      indifferent: Vendemos toda nuestra capacidad, así que un mínimo prometido por ustedes no añade nada.
  exclusivity:
    exclusive:
      phrase: la exclusividad
      cheap: Nunca trabajamos con más de un proveedor a la vez, así que prometer no usar otro no es ningún sacrificio.
      dear: Dejar a nuestros otros proveedores nos costaría un dineral en indemnizaciones.
      prized: Mantener a la competencia lejos de su cuenta es por lo que más me pregunta el consejo.
      indifferent: Que compren también a otros es asunto suyo. A nosotros nos da lo mismo.
  deposit:
    50%:
      phrase: un anticipo del 50 %
      cheap: Los fondos ya están apartados, así que entregar la mitad a la firma no nos duele.
      dear: Entregar la mitad a la firma nos vaciaría la cuenta en el peor momento del año.
      prized: Tenemos grandes gastos antes de empezar, así que la mitad a la firma nos ahorraría un préstamo caro.
      indifferent: Confiamos en que pagarán, y no necesitamos para nada la mitad a la firma.
  dates:
    flexible:
      phrase: la flexibilidad en las fechas
      cheap: Nada nuestro depende de un día concreto, así que podrían mover las fechas a su gusto.
      dear: Tenemos una docena de cosas atadas a esas fechas, y moverlas sería ruinoso.
      prized: Si pudiéramos encajarlos cuando tuviéramos un hueco, no tendríamos que rechazar otros trabajos.
      indifferent: Tenemos la agenda vacía, así que la libertad de mover sus fechas no nos sirve de nada.
  catering:
    included:
      phrase: el servicio de comidas
      cheap: Nuestra cocina funciona ese día de todos modos, así que dar de comer a sus invitados añade muy poco.
      dear: No tenemos cocina, así que para dar de comer a sus invitados pagaríamos la tarifa más alta a una empresa externa.
      prized: Encontrar quien dé de comer a tantos invitados es nuestro mayor quebradero de cabeza, y nuestro mayor gasto.
      indifferent: Un patrocinador da de comer gratis a nuestros invitados, así que su cocina no nos sirve de nada.
  cancellation:
    free:
      phrase: la cancelación gratuita
      cheap: Si se echaran atrás, otro ocuparía su lugar antes del mediodía, así que no necesito cobrar por ello.
      dear: Si pudieran echarse atrás sin pagar, cargaríamos con gastos que nunca recuperaríamos.
      prized: Es muy posible que cambien nuestros planes, así que poder echarnos atrás sin pagar me dejaría dormir en paz.
      indifferent: Es imposible que nos echemos atrás, así que el derecho a hacerlo gratis no nos sirve de nada.
  fit-out:
    included:
      phrase: el acondicionamiento del local
      cheap: Los obreros ya están en esa planta y les sobra material, así que acondicionarla es poca cosa.
      dear: Hemos pedido presupuestos para acondicionar esa planta, y casi se me saltan las lágrimas.
      prized: No tenemos capital alguno para tabiques y cableado, así que una planta lista para usar nos salvaría.
      indifferent: Traemos nuestras mesas y nos gustan los espacios diáfanos, así que el acondicionamiento nos aporta poco.
  parking:
    10 spaces:
      phrase: diez plazas de aparcamiento
      cheap: El aparcamiento está medio vacío todos los días de la semana.
      dear: Todas las plazas están alquiladas, así que tendríamos que alquilar diez en el garaje de al lado.
      prized: Casi toda nuestra gente viene en coche, y los garajes de la zona cobran una fortuna.
      indifferent: Toda nuestra gente viene en tren o en bicicleta, así que el aparcamiento se quedaría vacío.
  revisions:
    unlimited:
      phrase: las revisiones ilimitadas
      cheap: Tal como trabajamos, los cambios llevan minutos, así que podrían pedir cuantos quisieran.
      dear: Cada nueva ronda de cambios lleva días, y sin un tope este encargo podría comerse todo nuestro año.
      prized: Aquí seis personas tienen que aprobarlo todo, así que siempre necesitamos mucho más que dos rondas de cambios.
      indifferent: Sabemos exactamente lo que queremos, y nunca hemos necesitado más de una ronda de cambios.
  rights:
    full ownership:
      phrase: la plena propiedad de la obra
      cheap: El trabajo es tan específico que nunca podríamos revenderlo, así que bien puede ser suyo.
      dear: Buena parte de nuestros ingresos viene de revender trabajos así, y no podríamos hacerlo si fuera suyo.
      prized: Pensamos licenciar la obra a terceros, y solo podemos hacerlo si es enteramente nuestra.
      indifferent: Usaremos la obra una sola vez, así que ser sus dueños no nos da nada que no dé una licencia.
  warranty:
    3 years:
      phrase: una garantía de tres años
      cheap: Casi nunca nos ha fallado una en los tres primeros años, así que cubrir ese tiempo no supone riesgo.
      dear: El tercer año es cuando se desgastan las piezas grandes, y cubrirlas se comería nuestro margen.
      prized: Una sola avería sin cobertura nos destrozaría el presupuesto, así que tres años cubiertos serían un gran alivio.
      indifferent: Nuestro taller hace todas las reparaciones, así que nunca recurriríamos a tres años de cobertura.
  training:
    included:
      phrase: la formación
      cheap: Damos un curso cada semana con plazas de sobra, y su gente podría sumarse sin más.
      dear: Formar a su gente apartaría un mes del trabajo facturable a nuestra mejor especialista.
      prized: Aquí nadie ha hecho esto antes, y los cursos externos cuestan un ojo de la cara.
      indifferent: Nuestra gente ya sabe todo esto, y se saltaría cualquier curso que organizaran.
  remote work:
    3 days a week:
      phrase: el teletrabajo tres días por semana
      cheap: Nos faltan mesas, y cualquier día la mitad del equipo está en casa.
      dear: El trabajo se hace en el taller, y con alguien en casa tres días por semana necesitaríamos contratar a otra persona.
      prized: El trayecto es de dos horas en cada sentido, así que tres días por semana en casa lo cambiarían todo.
      indifferent: La oficina queda a un paseo y en casa hay ruido, así que los días en casa no tienen ningún atractivo.
  start date:
    in 2 weeks:
      phrase: la incorporación en dos semanas
      cheap: El empleo anterior ya terminó, así que empezar en quince días no es ninguna molestia.
      dear: Empezar en quince días supondría perder una prima importante en la empresa actual.
      prized: El puesto está vacante y el lanzamiento es el mes que viene, así que cada semana que se adelante nos ahorra muchísimo.
      indifferent: El proyecto no arranca hasta el otoño, así que no ganamos nada con empezar en quince días.
  holiday:
    30 days:
      phrase: 30 días de vacaciones
      cheap: En agosto prácticamente cerramos, así que una semana libre más ni se notaría.
      dear: Cada día libre adicional hay que cubrirlo con una agencia, al triple de precio.
      prized: La familia vive en el extranjero, así que una semana libre más al año vale más que el dinero.
      indifferent: Las vacaciones habituales ya no llegan a gastarse, así que una semana más se perdería.
  notice:
    3 months:
      phrase: un preaviso de tres meses
      cheap: No hay intención de cambiar en años, así que tres meses de preaviso son solo palabras en un papel.
      dear: En este sector las mejores vacantes se cubren en semanas, y tres meses de preaviso las descartarían todas.
      prized: La última persona nos dejó plantados en un mes, y daríamos mucho por no repetirlo.
      indifferent: Cubrimos un puesto en quince días, así que saber de una marcha con tres meses no nos sirve de nada.
  on-call:
    monthly:
      phrase: un turno de guardia al mes
      cheap: El teléfono siempre está a mano y el sueño llega fácil, así que una semana de guardia al mes no es nada.
      dear: Con un bebé en casa, una semana de guardia al mes supondría pagar a alguien que lo cuide de noche.
      prized: En el turno de noche solo quedan dos personas agotadas, y una tercera evitaría que se fueran las dos.
      indifferent: El turno de noche está completo y lleva un año sin una llamada, así que un nombre más no añade nada.
