# The tasks' features, reasons and cities (model-written).
your client: su cliente
the analytics module: el módulo de analítica
a licence to use our sales data: una licencia para usar nuestros datos de ventas
the printing plates: las planchas de impresión
collection by our own lorries: la recogida con nuestros propios camiones
the stage and sound equipment: el escenario y el equipo de sonido
a block booking of your bedrooms: una reserva en bloque de sus habitaciones
the service charge: los gastos de comunidad
repair of the roof at our expense: la reparación del tejado a nuestro cargo
a set of web templates: un juego de plantillas web
a year's use of a desk in our studio: el uso de un escritorio en nuestro estudio durante un año
a licence to the candidate's test software: una licencia del programa de pruebas de la persona candidata
a relocation allowance: una ayuda para el traslado
the fume extractor: el extractor de humos
our old machine in part exchange: nuestra máquina antigua como parte del pago
all cleaning supplies: todos los productos de limpieza
free use of our storeroom and machines: el uso gratuito de nuestro almacén y nuestras máquinas
customs clearance: el despacho de aduanas
a load for every return trip: una carga para cada viaje de vuelta
a survey of customers: una encuesta a clientes
two of our analysts on loan: la cesión temporal de dos de nuestros analistas
the data migration: la migración de datos
the transfer of our spare servers: el traspaso de nuestros servidores de reserva
the music licence: la licencia de la música
all travel and locations at our expense: todos los viajes y localizaciones a nuestro cargo
tyres and servicing: los neumáticos y el mantenimiento
your advertising on every van: su publicidad en cada furgoneta
a trade show: una feria comercial
a site visit: una visita a unas instalaciones
a training course: un curso de formación
a long train journey: un largo viaje en tren
a customer workshop: un taller con clientes
jury service: una citación como jurado
a team outing: una excursión del equipo
a stock count: un inventario
a conference: un congreso
a factory tour: una visita a una fábrica
chemotherapy: una sesión de quimioterapia
a job interview elsewhere: una entrevista de trabajo en otra empresa
a custody hearing: una vista por la custodia
a fertility clinic visit: una cita en una clínica de fertilidad
a disciplinary hearing: una audiencia disciplinaria
addiction counselling: una terapia por adicción
London: Londres
Berlin: Berlín
Helsinki: Helsinki
New York: Nueva York
Chicago: Chicago
Denver: Denver
Los Angeles: Los Ángeles
Sao Paulo: São Paulo
Singapore: Singapur
