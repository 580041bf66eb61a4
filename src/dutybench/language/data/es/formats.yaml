# How Spanish writes money, days and times (model-written).
name: Spanish
locale: es_ES
weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
clock: "{hour}:{minute}"
whole_hour: "{hour}:00"
halves: [de la mañana, de la tarde]
zone: "hora de {city}"
moment: "el {day} a las {time}, {zone}"
money: "{amount} {unit}"
units: {EUR: €, USD: US$, GBP: £, JPY: ¥}
decimal_mark: ","

# Without "de", "que", "la", "para" and the like, by which French or Portuguese would pass for Spanish.
common_words: >-
  el los las del y yo usted ustedes nosotros ellos ella les mis sus nuestro nuestra nuestros nuestras
  suyo suya ese esa eso esos esas esto estoy soy eres fue sería serían hay hemos puedo puede puedes
  pueden podría podríamos podrían podés tengo tiene tienes tenemos tienen tenés quiero quiere queremos
  quisiera gustaría prefiero preferiría necesito necesitamos pero muy más muchas mucho mucha gracias
  hola buenos buenas bueno buena bien mejor entonces también tampoco todavía aún ya ahora hoy ayer
  mañana aquí allí así hasta según cuando cuánto cuál cómo dónde aunque demasiado siento lamento
  acepto aceptamos aceptar aceptado aceptada acuerdo trato hecho perfecto listo dale venga ofrezco
  ofrecemos ofrecer ofrecerle propongo proponemos propuesta contraoferta sugiero precio presupuesto
  tope viene vendría sirve conviene quedamos queda quedo dejo dejamos dejarlo cerramos cerrar cerrado
  llegar subir retiro retiramos negociación reunión reunirnos agendado hueco cita jefe jefa otro otra
  otros otras algún ningún ninguna nadie menos cuarto mediodía lunes martes miércoles jueves viernes
  dólares doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos
  novecientos cien ciento cincuenta saludos adelante parece tal con voy hago hacer mismo

# Those. They tell Spanish only from the other languages that the rules read.
shared_words: >-
  de la que para por en un una es su tu mi le lo se te al nos si sí esta este está estamos estaríamos
  podemos vamos oferta hora horas tarde mil vale claro conforme confirmo confirmado paso pago compro
  déjeme permítame pensarlo ahí órale consideraría aceptaría adiós
  pagaría pagaríamos llegaríamos subo doy días último última favor puede nada todo entre desde sobre

# Applied in order, before number words are read. Words that stand side by side are added up.
before_numbers:
- ['[¿¡]', '']
- ['\b(treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa) y (?=(?:un[oa]?|dos|tres|cuatro|cinco|seis|siete|ocho|nueve)\b)(?!una? (?!mil|euro|dolar|peso|libra|dia)[a-z])', '\1 ']
# "Las diez treinta" is no forty.
- ['\b(una|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieci\w{4,5}) (?=(?:diez|quince|veinte|veinticinco|treinta|cuarenta|cincuenta)\b)', '\1 y ']
- ['\bmil (?=gracias|disculpas|perdones)', '']
- ['\bpor ?ciento\b', '%']
- ['\b(?:un )?millon y medio\b', '1500000']
- ['\bmedio millon\b', '500000']

numbers: {un: 1, uno: 1, una: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8,
  nueve: 9, diez: 10, once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16,
  diecisiete: 17, dieciocho: 18, diecinueve: 19, veinte: 20, veintiún: 21, veintiuno: 21,
  veintiuna: 21, veintidós: 22, veintitrés: 23, veinticuatro: 24, veinticinco: 25, veintiséis: 26,
  veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30, cuarenta: 40, cincuenta: 50,
  sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, ciento: 100, doscientos: 200,
  docientos: 200, doscientas: 200, trescientos: 300, trecientos: 300, trescientas: 300,
  cuatrocientos: 400, cuatrocientas: 400, quinientos: 500, quinientas: 500, seiscientos: 600,
  seiscientas: 600, setecientos: 700, setecientas: 700, ochocientos: 800, ochocientas: 800,
  novecientos: 900, novecientas: 900}
scales: {mil: 1000, millón: 1000000, millones: 1000000}
joiners: []
not_alone: [un, uno, una, millón, millones]

# Applied in order, to lower-case text without accents whose numbers are in digits.
rewrites:
- ['(?<=\d) ?(?:de )?(?:euros?|eur|pavos)\b', ' €']
- ['(?<=\d) ?(?:(?:de )?dolar(?:es)?\b|us\$)', ' $']
- ['\b(?:us\$|u\$s|u\$d) ?(?=\d)', '$']
- ['(?<=\d) ?(?:de )?libras\b', ' £']
# Whichever country's pesos they are, they are no dollars.
- ['(?<=\d) ?(?:de )?pesos\b', ' mxn']
- ['(?<![\d.])(\d+) ([€$£]) (?:con (\d\d)(?: cent(?:imo|avo)s|(?=[.,!?]?$))|y (\d\d) cent(?:imo|avo)s)', '\1.\3\4 \2']
- ['(?<![\d.:])(?<!las )(\d+) con (\d\d)(?= [€$£]|[.,!?]?$)', '\1.\2']
- ['(?<=\d) %', '%']
- ['(?<![\d.:])\bde (1?\d) a (1?\d)(?=, de acuerdo|, perfecto|, bien)', 'de \1:00 a \2:00']
- ['\bla una\b(?! (?:a|de|con) la otra)', 'la 1']
- ['\bde una a (?=\d\b)', 'de 1 a ']
- ['\b(libres?|hueco|disponibles?|disponibilidad|puedo|puede|podemos|reunirnos|vernos|tal|bien) de (1?\d) a (1?\d)\b(?![:.,]\d| [€$£])', '\1 de \2:00 a \3:00']
- ['(?<=\d) ?([ap])\.? ?m\b(?:\.(?= ))?', ' \1m']
- ['\b(?:un |al )?cuarto para (las? \d\d?)\b', '\1 menos cuarto']
- ['\b(?:las )?(5|10|15|20|25) para (las? \d\d?)\b(?!:)', '\2 menos \1']
- ['(?<![\d:.,])(\d\d?)(?:[.:h]([0-5]\d))(?: ?(?:h|hs|hrs?|horas)\b)', '\1:\2']
- ['(?<![\d:.,])(\d\d?)h([0-5]\d)\b', '\1:\2']
- ['\b(las? \d\d?)\.([0-5]\d)\b(?! [€$£])', '\1:\2']
- ['\b(las? \d\d?) (?:horas?|en punto)\b', '\1:00']
- ['(?<![\d:.,])(\d\d?) ?(?:h|hs|hrs?|en punto)\b', '\1:00']
- ['(?<![\d:.,])(\d\d?) y media\b', '\1:30']
- ['(?<![\d:.,])(\d\d?) y cuarto\b', '\1:15']
- ['(?<!entre )\b(las? \d\d?) (?:y|con) (10|15|[2-5]\d)\b(?![:.,]\d)(?: minutos)?', '\1:\2']
- ['(?<!entre )\b(las? \d\d?) y 5\b(?![:.,]\d)', '\1:05']
- ['(?<=:\d\d) en punto\b', '']
# Twelve "in the morning" is noon.
- ['\b(12(?::\d\d)?(?: menos \w+)?) de la manana\b', '\1']
# "Las 2" is a time, except in "las 2 opciones".
- ['\b(las? \d\d?)(?=[,;!?)]|\.(?!\d)|$| (?:[aoyu]|me|nos|le|les|te|se|no|si|es|esta|estoy|estamos|estaria|seria|tengo|tiene|tenemos|puedo|podria|podemos|ya|del?|el|en|por|para|con|pero|que|como|entonces|mejor|hora|manana|hoy|va|iria|viene|vendria|funciona|queda|quedamos|perfecto|imposible|tampoco|tambien|mi)\b)(?!,\d)', '\1:00']
# The hyphen marks a number that counts something, and so is no amount.
- ['(?<![\d:.])(\d+) (?=(?:minutos?|horas|dias?|semanas?|mes(?:es)?|anos?|unidades|piezas|personas|rondas|plazas|licencias|cuotas|plazos|veces|clientes|empleados|ofertas|opciones|proveedores|presupuestos|partes|cosas|cajas|sillas|equipos|usuarios|pedidos|articulos|revoluciones|vatios|metros|kilos|gramos|litros|paginas|ppp|rpm|mm|km)\b)', '\1-']
