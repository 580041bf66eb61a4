# What the other side asks when it cannot tell what a reply means (model-written).
unclear: Disculpe, no sé bien qué quiere decir. ¿Acepta mi propuesta ({standing}), ofrece otra cosa o da por terminada la conversación? Si es una oferta, indíquela con exactitud, por favor.
nothing_stands: Disculpe, no sé bien qué quiere decir. Si es una oferta, indíquela con exactitud, por favor.
several: Menciona más de una posibilidad. ¿Cuál ofrece exactamente?
inexact: Eso se puede entender de más de una manera. ¿Qué ofrece exactamente? Escríbalo completo, por favor.
conditional: ¿Es un sí firme a mi propuesta ({standing}), tal como está? Si no, indique exactamente qué ofrece en su lugar, por favor.
mismatch: 'Eso no es lo que ofrecí. Mi propuesta es esta: {standing}. ¿La acepta o hace usted una propia?'
other_day: El día es fijo, y solo queda por decidir la hora. ¿Qué hora de ese día propone?
when: ¿A qué día y a qué hora se refiere, y en qué zona horaria? Indique las tres cosas, por favor.
alone: Una propuesta, un sí o una retirada deben llegar a todos, y eso solo nos llegó a algunos. Si esa era su intención, envíelo a todos, por favor.
terms: ¿Qué opciones acompañan a esa oferta? Indique cada una, junto con el precio, por favor.
unit: ¿A qué corresponde ese importe? Indique la unidad, por ejemplo al mes, al año, por unidad o por todo el plazo.
whom: ¿A cuál de nosotros se refiere? Envíe una sola oferta o aceptación cada vez, bajo un encabezado con el nombre.
