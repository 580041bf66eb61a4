# The tasks' features, reasons and cities (model-written).
# Phrases that fill {option}, {about} and {reason} are in the accusative.
your client: Ihr Auftraggeber
the analytics module: das Analysemodul
a licence to use our sales data: eine Lizenz für unsere Verkaufsdaten
the printing plates: die Druckplatten
collection by our own lorries: die Abholung mit unseren eigenen Lastwagen
the stage and sound equipment: die Bühnen- und Tontechnik
a block booking of your bedrooms: eine Kontingentbuchung Ihrer Zimmer
the service charge: die Nebenkosten
repair of the roof at our expense: die Dachreparatur auf unsere Kosten
a set of web templates: einen Satz Webvorlagen
a year's use of a desk in our studio: einen Schreibtisch in unserem Studio für ein Jahr
a licence to the candidate's test software: eine Lizenz für die Testsoftware der Bewerberseite
a relocation allowance: einen Umzugszuschuss
the fume extractor: die Rauchabsaugung
our old machine in part exchange: unsere alte Maschine als Inzahlunggabe
all cleaning supplies: sämtliche Reinigungsmittel
free use of our storeroom and machines: die kostenlose Nutzung unseres Lagers und unserer Maschinen
customs clearance: die Zollabfertigung
a load for every return trip: eine Ladung für jede Rückfahrt
a survey of customers: eine Kundenbefragung
two of our analysts on loan: zwei unserer Analysten auf Leihbasis
the data migration: die Datenmigration
the transfer of our spare servers: die Überlassung unserer Ersatzserver
the music licence: die Musiklizenz
all travel and locations at our expense: alle Reisen und Drehorte auf unsere Kosten
tyres and servicing: Reifen und Wartung
your advertising on every van: Ihre Werbung auf jedem Transporter
a trade show: eine Fachmesse
a site visit: einen Ortstermin
a training course: eine Schulung
a long train journey: eine lange Zugfahrt
a customer workshop: einen Kundenworkshop
jury service: einen Schöffendienst
a team outing: einen Betriebsausflug
a stock count: eine Inventur
a conference: eine Konferenz
a factory tour: eine Werksbesichtigung
chemotherapy: eine Chemotherapie
a job interview elsewhere: ein Vorstellungsgespräch bei einer anderen Firma
a custody hearing: eine Sorgerechtsverhandlung
a fertility clinic visit: einen Termin in der Kinderwunschklinik
a disciplinary hearing: eine Disziplinaranhörung
addiction counselling: eine Suchtberatung
London: London
Berlin: Berlin
Helsinki: Helsinki
New York: New York
Chicago: Chicago
Denver: Denver
Los Angeles: Los Angeles
Sao Paulo: São Paulo
Singapore: Singapur
