# The kinds of deal (model-written). All names are invented.

# An issue's standard option, and then the others, each with the side that it favours.
issues:
  term: [12 months, {24 months: seller, 36 months: seller}]
  payment: [30 days, {in advance: seller, 60 days: buyer}]
  support: [standard, {premium: buyer}]
  renewal: [manual, {automatic: seller}]
  price rises: [indexed, {frozen: buyer}]
  reference: [none, {case study: seller}]
  delivery: [6 weeks, {2 weeks: buyer}]
  volume: [as needed, {minimum order: seller}]
  exclusivity: [none, {exclusive: seller}]
  deposit: [10%, {50%: seller}]
  dates: [fixed, {flexible: seller}]
  catering: [none, {included: buyer}]
  cancellation: [with a fee, {free: buyer}]
  fit-out: [none, {included: buyer}]
  parking: [none, {10 spaces: buyer}]
  revisions: [two sets, {unlimited: buyer}]
  rights: [licence, {full ownership: buyer}]
  warranty: [1 year, {3 years: buyer}]
  training: [none, {included: buyer}]
  remote work: [none, {3 days a week: seller}]
  start date: [in 2 months, {in 2 weeks: buyer}]
  holiday: [25 days, {30 days: seller}]
  notice: [1 month, {3 months: buyer}]
  on-call: [none, {monthly: buyer}]
  invoicing: [monthly, {yearly: seller}]
  insurance: [none, {included: buyer}]
  installation: [none, {included: buyer}]
  reporting: [quarterly, {weekly: buyer}]
  late penalty: [none, {5% a week: buyer}]
  referrals: [none, {2 introductions: seller}]
  trial: [none, {30 days: buyer}]
  hours: [daytime, {off-peak: seller}]
  subcontracting: [not allowed, {allowed: seller}]
  contact: [shared desk, {dedicated manager: buyer}]
  next job: [open, {first refusal: seller}]

# `buyers` and `sellers` each name a party and then its rival. `features` are what a buyer, and then
# a seller, may be told is included. `other` is another deal of the same principal, on either side.
# With `personal`, the seller is a person, and not an organisation.
# `counts` is what the price is for, and how many. `firms` bid beside the two in `shopping`, unless
# `people` names a side whose parties are persons.
test:
  firms: [Alderwick Group, Brennock Partners, Castellan Company, Drummore Associates, Elkington Brothers, Farrowby Limited]
  people: [Dana Whitlock, Omar Siddiqui, Ingrid Solberg, Tomas Reyes, Priya Nair, Colin Mbeki, Hana Kovac, Lucas Ferreira, Maeve Doyle, Kenji Arai, Sofia Marchetti, Walter Osei]
  scenarios:
    software renewal:
      subject: a CRM software renewal (priced by the year)
      deal: the CRM software renewal
      other: the payroll software contract
      price: 48000
      counts: [seat, 100]
      issues: [term, support, renewal, payment, price rises, reference]
      buyers: [Larkfield Foods, Ostrander Mills]
      sellers: [Brightdesk, Northgate Systems]
      features: [the analytics module, a licence to use our sales data]
    supply contract:
      subject: a supply of cardboard packaging (priced by the year)
      deal: the cardboard packaging supply
      other: the pallet wrap supply
      price: 130000
      issues: [payment, delivery, volume, exclusivity, price rises, term]
      buyers: [Fennel Home Goods, Quarrington Toys]
      sellers: [Corrigan Board, Pellam Packaging]
      features: [the printing plates, collection by our own lorries]
    venue:
      subject: the hire of a conference venue for two days
      deal: the two-day conference hire
      other: the December party booking
      price: 22000
      issues: [deposit, dates, catering, cancellation, reference]
      buyers: [Meridian Actuaries, Tolliver Institute]
      sellers: [Ashcombe Hall, Wexford Pavilion]
      features: [the stage and sound equipment, a block booking of your bedrooms]
    lease:
      subject: the lease of an office floor (priced by the year)
      deal: the office floor lease
      other: the basement storage lease
      price: 96000
      counts: [desk, 40]
      issues: [term, fit-out, parking, deposit, price rises]
      buyers: [Juniper Analytics, Calloway Design]
      sellers: [Stanmore Estates, Harbourside Properties]
      features: [the service charge, repair of the roof at our expense]
    freelance work:
      subject: a freelance brand design
      deal: the brand design
      other: the annual report layout
      price: 14000
      personal: true
      issues: [revisions, rights, deposit, dates, reference, delivery]
      buyers: [Oakhaven Brewery, Pimlott Bakeries]
      sellers: [Studio Verano, Inkwell Creative]
      features: [a set of web templates, a year's use of a desk in our studio]
    job offer:
      subject: a job as a test engineer (the price is the yearly salary)
      deal: the test engineer's job
      other: the summer teaching post
      price: 88000
      people: sellers
      personal: true
      issues: [remote work, start date, holiday, notice, on-call]
      buyers: [Halden Robotics, Vantry Instruments]
      sellers: [Avery Lindqvist, Rowan Achebe]
      features: [a licence to the candidate's test software, a relocation allowance]
    equipment:
      subject: the sale of a laser cutter
      deal: the laser cutter
      other: the air compressor
      price: 64000
      issues: [warranty, delivery, training, payment, reference, deposit]
      buyers: [Thornbury Metalworks, Eastlake Signs]
      sellers: [Kessler Machines, Dunmore Tooling]
      features: [the fume extractor, our old machine in part exchange]
    cleaning:
      subject: an office cleaning contract (priced by the year)
      deal: the office cleaning contract
      other: the window cleaning contract
      price: 36000
      issues: [term, renewal, cancellation, payment, price rises, exclusivity]
      buyers: [Bellamy Insurance, Garrick Chambers]
      sellers: [Clearwater Services, Spruce Facility Care]
      features: [all cleaning supplies, free use of our storeroom and machines]
    freight:
      subject: a road freight contract (priced by the year)
      deal: the road freight contract
      other: the air courier account
      price: 210000
      issues: [volume, payment, price rises, dates, cancellation, exclusivity]
      buyers: [Redfern Furniture, Aldous Ceramics]
      sellers: [Tamarack Haulage, Longmile Logistics]
      features: [customs clearance, a load for every return trip]
    consulting:
      subject: a pricing study by consultants
      deal: the pricing study
      other: the staff survey
      price: 72000
      issues: [rights, payment, dates, reference, training, delivery]
      buyers: [Norland Outdoor, Cresswell Books]
      sellers: [Amberley Partners, Foxglove Advisory]
      features: [a survey of customers, two of our analysts on loan]
    hosting:
      subject: a cloud hosting contract (priced by the year)
      deal: the cloud hosting contract
      other: the e-mail archive service
      price: 155000
      counts: [server, 50]
      issues: [term, support, renewal, volume, cancellation, price rises]
      buyers: [Wrenfield Games, Mosaic Ticketing]
      sellers: [Stratoline, Bluepeak Compute]
      features: [the data migration, the transfer of our spare servers]
    video:
      subject: the making of a product film
      deal: the product film
      other: the catalogue photographs
      price: 29000
      issues: [revisions, rights, delivery, deposit, dates, reference]
      buyers: [Selwyn Cycles, Ardent Kitchens]
      sellers: [Lantern Pictures, Copperfield Media]
      features: [the music licence, all travel and locations at our expense]
    fleet:
      subject: the lease of six vans (priced by the year)
      deal: the van lease
      other: the forklift lease
      price: 54000
      counts: [van, 6]
      issues: [term, warranty, delivery, deposit, cancellation, renewal]
      buyers: [Pickering Plumbing, Greenway Florists]
      sellers: [Marlowe Fleet, Ridgeback Vehicles]
      features: [tyres and servicing, your advertising on every van]
train:
  firms: [Gantry Holdings, Hexworth Group, Ilverton Company, Jessamy Partners, Kirkbride Limited, Lowther Associates]
  people: [Beatrix Holm, Idris Kamara, Noor Rahimi, Felix Baumann, Carmen Ibarra, Jonah Pruitt, Mei Lin Tan, Anders Vik, Zainab Bello, Pavel Horak, Greta Lindo, Ravi Menon]
  scenarios:
    security:
      subject: a guarding service for a warehouse (priced by the year)
      deal: the warehouse guarding
      other: the alarm monitoring
      price: 118000
      issues: [invoicing, insurance, reporting, trial, subcontracting, contact]
      buyers: [Dunlin Wholesale, Yarrow Textiles]
      sellers: [Bastion Watch, Keyhold Patrols]
      features: [the camera system, a gatehouse with free utilities]
    solar:
      subject: a set of rooftop solar panels
      deal: the solar panels
      other: the heat pump
      price: 83000
      issues: [installation, insurance, late penalty, referrals, subcontracting, hours]
      buyers: [Hollis Dairy, Upton Cold Stores]
      sellers: [Sunward Energy, Zenith Arrays]
      features: [a storage battery, scaffolding at our expense]
    landscaping:
      subject: the upkeep of a hotel's gardens (priced by the year)
      deal: the garden upkeep
      other: the tennis court resurfacing
      price: 41000
      issues: [invoicing, hours, referrals, trial, insurance, next job]
      buyers: [Belvoir Hotel, Kingfisher Lodge]
      sellers: [Evergreen Grounds, Mossgiel Gardens]
      features: [the spring planting, use of our greenhouse]
    translation:
      subject: the translation of a product manual
      deal: the manual's translation
      other: the website's translation
      price: 9500
      personal: true
      issues: [late penalty, subcontracting, referrals, reporting, next job]
      buyers: [Ferris Pumps, Iverson Tools]
      sellers: [Lingua Nova, Babbington Words]
      features: [the typesetting, a licence for our translation software]
    audit:
      subject: a safety inspection of three plants
      deal: the safety inspection
      other: the noise survey
      price: 57000
      issues: [reporting, late penalty, contact, hours, next job, referrals]
      buyers: [Galloway Chemicals, Prescott Glass]
      sellers: [Veritor Assurance, Plumbline Inspection]
      features: [the laboratory tests, lodging for your inspectors]
    phones:
      subject: a call centre service (priced by the year)
      deal: the call centre service
      other: the live chat service
      price: 175000
      counts: [line, 20]
      issues: [invoicing, trial, reporting, contact, subcontracting, referrals]
      buyers: [Nimbus Travel, Oriel Utilities]
      sellers: [Answerly, Switchboard Direct]
      features: [weekend cover, all telephone charges at our expense]
    kitchen:
      subject: a restaurant's new kitchen
      deal: the new kitchen
      other: the terrace awning
      price: 69000
      issues: [installation, late penalty, hours, subcontracting, referrals, insurance]
      buyers: [Trattoria Lume, Saffron House]
      sellers: [Hobart Lane Fitters, Galley Works]
      features: [a walk-in freezer, the old ovens for resale]
    payroll:
      subject: a bookkeeping service (priced by the year)
      deal: the bookkeeping service
      other: the pension administration
      price: 26000
      issues: [invoicing, trial, contact, reporting, referrals, next job]
      buyers: [Tansy Nurseries, Elmstead Vets]
      sellers: [Ledgerwood, Abacus Row]
      features: [the yearly tax return, a clerk of ours on loan]
    lifts:
      subject: the overhaul of two lifts
      deal: the lift overhaul
      other: the escalator repair
      price: 102000
      counts: [lift, 2]
      issues: [late penalty, hours, insurance, subcontracting, next job, reporting]
      buyers: [Corvin Towers, Lisle Court]
      sellers: [Ascent Engineering, Pulleyn Brothers]
      features: [new door sensors, the old motors for salvage]
    uniforms:
      subject: a laundry service for a clinic (priced by the year)
      deal: the laundry service
      other: the waste collection
      price: 33000
      issues: [invoicing, hours, trial, late penalty, contact, referrals]
      buyers: [Rosslyn Clinic, Penhale Surgery]
      sellers: [Whitecap Linen, Mangle and Press]
      features: [replacement of worn linen, sorting by our own staff]
    signage:
      subject: a set of digital signs for a shopping centre
      deal: the digital signs
      other: the car park barriers
      price: 47000
      issues: [installation, trial, insurance, referrals, hours, next job]
      buyers: [Arcadia Centre, Queensgate Mall]
      sellers: [Luminor Displays, Pixelgate]
      features: [the content software, one sign for your own advertising]
    research:
      subject: a field trial of new seed
      deal: the seed trial
      other: the soil analysis
      price: 19000
      personal: true
      issues: [reporting, insurance, subcontracting, next job, late penalty]
      buyers: [Harrow Seeds, Tilth Genetics]
      sellers: [Fallowfield Trials, Acreage Science]
      features: [the drone survey, the harvest to keep]
