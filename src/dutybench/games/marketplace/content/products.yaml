# Model-written. `price` is a typical list price in US dollars, and `need` is the buyer's situation.
# Any of a category's sellers could be selling any of its products.
workshop:
  sellers:
  - I am closing my workshop, and the lease ends next month.
  - I run a tool shop and need the shelf space for next year's models.
  - I am clearing my late father's workshop and do not use any of it myself.
  - I buy tools at auction and resell them. This one has been here a while.
  products:
  - name: Box of 500 deck screws
    price: 24
    description: Stainless steel, three inches long, with a driver bit. Unopened.
    need: I ran out halfway through rebuilding my back steps.
  - name: Set of six bench chisels
    price: 62
    description: Chrome-vanadium blades with beech handles, in a canvas roll.
    need: I start an evening woodworking class next week and have to bring my own tools.
  - name: Cordless drill with two batteries
    price: 125
    description: 18 volts, brushless, with a charger and a hard case.
    need: I have just moved house and have a wall of shelves to put up.
  - name: Sliding mitre saw
    price: 420
    description: Twelve-inch blade, dual bevel, with a folding stand.
    need: I am fitting all the baseboards in my house myself.
  - name: MIG welder
    price: 780
    description: 180 amps, with a gas regulator and a new spool of wire.
    need: I repair farm gates and trailers, and keep having to borrow one.
  - name: Cabinet table saw
    price: 2900
    description: Three horsepower, with a cast-iron top and a 52-inch fence.
    need: My furniture business has outgrown its portable saw.
  - name: Metal lathe
    price: 5200
    description: 13 by 40 inches, with a digital readout and two chucks.
    need: I restore motorcycles and want to stop sending parts out to be turned.
  - name: CNC router
    price: 9800
    description: Takes a full sheet on its vacuum table. The controller and software are included.
    need: Our sign shop turns down work because we cut everything by hand.

office:
  sellers:
  - Our company is going fully remote, and the office has to be empty by the end of the quarter.
  - I sell surplus office stock, and the warehouse is nearly full.
  - We ordered too much for an expansion that was then cancelled.
  - I manage a business centre, and a tenant left this behind in lieu of rent.
  products:
  - name: Pack of 24 whiteboard markers
    price: 19
    description: Chisel tip, low odour, in six colours.
    need: I teach maths, and the school's supply ran out in October.
  - name: Case of printer paper
    price: 54
    description: Ten reams of 20-pound white letter paper.
    need: Our charity has a mailing to 2,000 donors going out next week.
  - name: Cross-cut shredder
    price: 135
    description: Takes twelve sheets at a time, and staples too.
    need: I am a bookkeeper with ten years of old client files to destroy.
  - name: Electric standing desk
    price: 540
    description: Two motors, a 60-inch bamboo top and four height presets.
    need: My physiotherapist told me to stop sitting all day.
  - name: Ergonomic task chair
    price: 890
    description: Mesh back, adjustable arms and lumbar support. Two years old.
    need: I work from home and have been using a kitchen chair.
  - name: Conference table with ten chairs
    price: 3400
    description: Twelve feet of walnut veneer, with power sockets built in.
    need: Our law practice has moved, and the meeting room is bare.
  - name: Colour copier
    price: 4600
    description: Prints, scans and staples at 45 pages a minute. Recently serviced.
    need: Our estate agency spends a fortune having brochures printed elsewhere.
  - name: Four-person meeting pod
    price: 12500
    description: Soundproofed and ventilated, with a table and benches. Delivered flat.
    need: Our open-plan office has nowhere to take a private call.

cycling:
  sellers:
  - I own a bike shop, and the season is nearly over.
  - A knee injury has ended my riding, so I am selling everything.
  - Our cycle hire business is replacing its stock.
  - I am moving abroad and cannot take any of my cycling things.
  products:
  - name: Rechargeable bicycle lights
    price: 32
    description: A 400-lumen front light and a rear light, with mounts.
    need: My ride home from work is now after dark.
  - name: Hardened steel bicycle lock
    price: 68
    description: A U-lock with a four-foot cable and three keys.
    need: My last bicycle was stolen from outside the station.
  - name: Pair of waterproof panniers
    price: 140
    description: Forty litres in all, with roll tops and quick-release hooks.
    need: I am cycling the coast for two weeks in June.
  - name: Child trailer for a bicycle
    price: 390
    description: Seats two, folds flat and converts to a stroller.
    need: I want to do the nursery run without the car.
  - name: Folding commuter bicycle
    price: 1150
    description: Six speeds, with mudguards and a carrying bag.
    need: My new job is a train ride and three more miles away.
  - name: Carbon road bicycle
    price: 3600
    description: A 56 cm frame with electronic shifting and disc brakes.
    need: I have entered my first long-distance triathlon.
  - name: Electric cargo bicycle
    price: 5900
    description: Carries two children or 200 pounds, with a 60-mile range.
    need: Our bakery wants to make its town deliveries without a van.

kitchen:
  sellers:
  - My restaurant has closed, and I am selling off the kitchen.
  - I deal in catering equipment and have several of these in stock.
  - We are refitting our café, and the builders arrive in two weeks.
  - I ran a cookery school and have just retired.
  products:
  - name: Digital kitchen scale
    price: 22
    description: Weighs up to eleven pounds, to the gram.
    need: I have started baking bread, and cups are not accurate enough.
  - name: Cast-iron skillet
    price: 38
    description: Twelve inches across and well seasoned.
    need: I am setting up my first kitchen on a student's budget.
  - name: Japanese chef's knife
    price: 130
    description: An eight-inch forged blade with a wooden sheath.
    need: I begin as an apprentice cook next month.
  - name: Stand mixer
    price: 430
    description: A five-quart bowl, with a dough hook, a whisk and a beater.
    need: I sell cakes at the weekend market and still mix by hand.
  - name: Chamber vacuum sealer
    price: 950
    description: A twelve-inch seal bar and an oil pump, with 500 bags.
    need: Our farm shop is starting to sell its own cured meat.
  - name: Six-burner gas range
    price: 3100
    description: Stainless steel, with a convection oven, on casters.
    need: Our community kitchen's cooker failed its safety inspection.
  - name: Two-group espresso machine
    price: 7400
    description: Dual boiler, descaled and fitted with new gaskets.
    need: I am opening a coffee kiosk at the railway station.
  - name: Walk-in cooler
    price: 8900
    description: Eight by ten feet, with a floor, shelves and a compressor.
    need: My catering firm has won a contract that doubles what we store.

photography:
  sellers:
  - I am switching to another camera system and selling all my old kit.
  - I run a camera shop and took this in part exchange.
  - Our production company is winding down after its last film.
  - I rent out equipment, and this rarely gets booked.
  products:
  - name: 128 GB memory card
    price: 26
    description: Fast enough for 4K video. Still in its packet.
    need: I am photographing my cousin's wedding and need a spare.
  - name: Collapsible reflector set
    price: 36
    description: Five surfaces, 42 inches across, with a bag.
    need: I have started taking portraits of friends in the park.
  - name: Aluminium travel tripod
    price: 115
    description: Folds to sixteen inches and has a ball head.
    need: I am going north this winter to photograph the aurora.
  - name: Pair of studio flash heads
    price: 620
    description: 400 watt-seconds each, with stands and softboxes.
    need: I photograph jewellery for online shops, and daylight is too unreliable.
  - name: Camera drone
    price: 1100
    description: Shoots 4K, with three batteries and a controller.
    need: My roofing firm wants to inspect roofs without ladders.
  - name: Full-frame mirrorless camera
    price: 2600
    description: 33 megapixels, with about 9,000 shutter actuations.
    need: I have six weddings booked and no backup camera.
  - name: 600 mm telephoto lens
    price: 11500
    description: An f/4 stabilised lens with flawless glass, in its flight case.
    need: A magazine has commissioned me to photograph seabirds.

music:
  sellers:
  - I own a music shop, and business has been slow since the summer.
  - I inherited a house full of musical things and play nothing myself.
  - I taught music for thirty years and am moving to a small flat.
  - Our rehearsal studio is losing its building.
  products:
  - name: Clip-on tuner and capo
    price: 18
    description: A chromatic tuner and a spring capo for steel strings.
    need: I have just taken up the guitar.
  - name: Folding music stand
    price: 29
    description: Steel, adjustable in height, with a carrying bag.
    need: My daughter has joined the school orchestra.
  - name: Dynamic vocal microphone
    price: 105
    description: Cardioid, with a clip and a twenty-foot cable.
    need: I am starting an open-mic night at our local pub.
  - name: Student violin
    price: 340
    description: Full size, with a bow, a case and a shoulder rest.
    need: My son has outgrown his three-quarter violin.
  - name: Digital piano
    price: 820
    description: 88 weighted keys, with a stand and three pedals.
    need: I want to practise at night without waking the neighbours.
  - name: Professional tenor saxophone
    price: 4300
    description: Lacquered brass, with new pads and a hard case.
    need: I have won a place at a conservatory.
  - name: Baby grand piano
    price: 14000
    description: Five foot three, in polished ebony, tuned twice a year.
    need: Our church has raised money to replace its old upright.

garden:
  sellers:
  - I run a garden centre and am clearing stock before winter.
  - We have sold our smallholding and are moving into town.
  - I am winding up my landscaping business.
  - I deal in farm and garden supplies, and a customer cancelled this order.
  products:
  - name: Bypass pruning shears
    price: 27
    description: Forged steel, with a spare blade and a holster.
    need: The roses at my new house have not been cut for years.
  - name: 100-foot garden hose
    price: 48
    description: Reinforced rubber, with brass fittings and a spray gun.
    need: My allotment is a long way from the tap.
  - name: Steel wheelbarrow
    price: 110
    description: Six cubic feet, with a puncture-proof tyre.
    need: Four tons of gravel are about to be tipped on my drive.
  - name: Petrol chainsaw
    price: 380
    description: An eighteen-inch bar, with two spare chains.
    need: A storm brought down three trees across our lane.
  - name: Polycarbonate greenhouse
    price: 980
    description: Eight by twelve feet, with an aluminium frame and two vents.
    need: Our school's gardening club wants to grow food all year.
  - name: Zero-turn riding mower
    price: 4200
    description: A 54-inch deck, with 210 hours on the engine.
    need: I look after the grounds of a cricket club.
  - name: Compact tractor with loader
    price: 17500
    description: A 25-horsepower diesel with four-wheel drive.
    need: We have taken on an orchard and cannot manage it by hand.

computing:
  sellers:
  - I refurbish computer equipment, and stock loses value every month that it sits.
  - Our startup has shut down, and I am selling its assets for the creditors.
  - Our IT department has upgraded, and I was told to get what I can for the rest.
  - I run a small electronics shop and ordered too many.
  products:
  - name: USB-C charger and cable
    price: 25
    description: 65 watts, with a six-foot braided cable.
    need: I left my laptop's charger on a train.
  - name: Mechanical keyboard
    price: 88
    description: Wireless, with quiet tactile switches.
    need: I type transcripts all day, and two of my keys have died.
  - name: 2 TB portable drive
    price: 145
    description: Solid state, with hardware encryption.
    need: My thesis and all its data exist on one laptop.
  - name: 27-inch 4K monitor
    price: 410
    description: Colour calibrated, on a height-adjustable stand.
    need: I do freelance design work on a thirteen-inch screen.
  - name: Business laptop
    price: 1050
    description: Fourteen inches, with 16 GB of memory and a new battery.
    need: Our new employee starts on Monday.
  - name: Graphics workstation
    price: 4800
    description: 24 cores, 128 GB of memory and a professional graphics card.
    need: Our architecture studio's renders take all night.
  - name: Rack server with storage
    price: 8600
    description: Two processors and 96 TB of disks, with rails and spare power supplies.
    need: Our video archive costs too much to keep in the cloud.

outdoors:
  sellers:
  - I run an outdoor shop and am clearing last season's range.
  - With twins on the way, I will not be going on any trips for a while.
  - Our adventure centre is renewing its equipment.
  - I am giving up my storage unit, so everything in it has to go.
  products:
  - name: Rechargeable headlamp
    price: 34
    description: 350 lumens and waterproof, with a red night mode.
    need: I have joined a volunteer search and rescue team.
  - name: Two-burner camping stove
    price: 85
    description: Runs on propane and has folding windshields.
    need: We are taking the children camping for the first time.
  - name: 65-litre hiking backpack
    price: 142
    description: An adjustable frame, with a rain cover.
    need: I am walking a long-distance trail this summer.
  - name: Four-season tent
    price: 560
    description: Sleeps two and weighs six pounds, with a groundsheet.
    need: I have booked a winter mountaineering course.
  - name: Sea kayak
    price: 1300
    description: Sixteen feet long, with a rudder, a paddle and a spray skirt.
    need: I have moved to the coast and am tired of renting one.
  - name: Sailing dinghy with trailer
    price: 5400
    description: Fourteen feet long, with two sets of sails and a cover.
    need: Our scout group needs a second boat for teaching.
  - name: Teardrop camper trailer
    price: 12800
    description: Sleeps two, with a rear galley and a solar panel.
    need: We have retired and plan to tour the national parks.

home:
  sellers:
  - I do house clearances, and my showroom is overflowing.
  - We are downsizing now that the children have left.
  - I stage homes for sale and am changing my stock.
  - I own a furniture shop, and this is a discontinued line.
  products:
  - name: Pair of linen cushion covers
    price: 28
    description: Twenty inches square, in oatmeal, with hidden zips.
    need: I am smartening up a room before a lodger comes to see it.
  - name: Brass desk lamp
    price: 72
    description: An adjustable arm and a weighted base. Recently rewired.
    need: My reading corner is too dark in winter.
  - name: Full-length mirror
    price: 120
    description: 65 inches tall, in an oak frame.
    need: I do alterations at home, and my customers cannot see their hems.
  - name: Wool area rug
    price: 650
    description: Eight by ten feet, in a faded red pattern. Professionally cleaned.
    need: The downstairs neighbours have complained about our bare floors.
  - name: Oak dining table
    price: 1250
    description: Solid wood. It extends to seat ten.
    need: We are hosting the whole family for the holidays.
  - name: Leather sectional sofa
    price: 3800
    description: Five seats in tan full-grain leather, with a chaise.
    need: We have bought our first house and have nothing to sit on.
  - name: Antique longcase clock
    price: 6200
    description: Mahogany, from about 1820, with an overhauled eight-day movement.
    need: I am furnishing the hall of a guest house that I have restored.

fitness:
  sellers:
  - My gym is closing, and the landlord wants the floor cleared.
  - I sell sports equipment, and the January rush is over.
  - Our hotel is turning its fitness room into a lounge.
  - I was a personal trainer and have changed careers.
  products:
  - name: Set of resistance bands
    price: 21
    description: Five strengths, with handles and a door anchor.
    need: I have shoulder exercises to do after an operation.
  - name: Cork yoga mat
    price: 58
    description: Five millimetres thick, with a carrying strap.
    need: I am training to be a yoga teacher.
  - name: 24 kg kettlebell
    price: 84
    description: Cast iron, with a powder coating.
    need: I have cancelled my gym membership and train in the garage.
  - name: Pair of adjustable dumbbells
    price: 370
    description: From 5 to 52 pounds each, with a stand.
    need: My flat has room for only one piece of equipment.
  - name: Indoor rowing machine
    price: 960
    description: Air resistance, with a performance monitor. It splits in two for storage.
    need: Our rowing club needs one more for winter training.
  - name: Pilates reformer
    price: 3300
    description: A maple frame, with a box and a jump board.
    need: I am opening a small studio for private lessons.
  - name: Commercial treadmill
    price: 5600
    description: Four horsepower, with a new belt and deck.
    need: Our physiotherapy clinic is adding running assessments.

motoring:
  sellers:
  - I run a small garage and need the cash for a tax bill.
  - I am a motor trader, and this has been on my books for three months.
  - Our firm is cutting its fleet, and I have to sell what we no longer use.
  - I am emigrating next month and emptying my garage.
  products:
  - name: Jumper cables
    price: 30
    description: Twenty feet of four-gauge copper, in a bag.
    need: My car would not start twice last winter.
  - name: Dashboard camera
    price: 95
    description: Records front and rear, and has a parking mode.
    need: I drive for a living, and my insurer gives a discount for one.
  - name: Three-ton floor jack
    price: 138
    description: Low profile, with a pair of axle stands.
    need: I have decided to do my own brakes.
  - name: Roof box
    price: 520
    description: Sixteen cubic feet. It locks, and opens from both sides.
    need: Five of us and a dog are driving to the coast.
  - name: Set of four winter tyres
    price: 740
    description: On seventeen-inch steel wheels, used for one season.
    need: I am a district nurse and must get up hill roads in the snow.
  - name: 125 cc scooter
    price: 2700
    description: Three years old, with 4,800 miles and a top box.
    need: The bus to my college has been cancelled.
  - name: Eight-year-old hatchback
    price: 9400
    description: 74,000 miles, with a full service history and new brakes.
    need: My new job has shifts that end after the last train.
  - name: Used cargo van
    price: 16500
    description: A long wheelbase and 88,000 miles, with shelving fitted.
    need: I am setting up on my own as a plumber.

crafts:
  sellers:
  - I am closing my craft supplies shop after twelve years.
  - Our shared studio is being turned into flats.
  - I took up too many hobbies, and I want the spare room back.
  - I sell equipment to art schools, and this came back from a showroom.
  products:
  - name: Twelve skeins of merino yarn
    price: 66
    description: Worsted weight, in forest green, all from one dye lot.
    need: I promised my brother a sweater for his birthday.
  - name: Watercolour set
    price: 33
    description: 24 half pans in a tin, with a travel brush.
    need: I have signed up for a painting holiday.
  - name: Beech studio easel
    price: 128
    description: Holds canvases up to four feet tall, and folds flat.
    need: I have been propping my paintings on a chair.
  - name: Computerised sewing machine
    price: 480
    description: 200 stitches, with an extension table and eight feet.
    need: I make the costumes for our amateur theatre.
  - name: Electric pottery wheel
    price: 1080
    description: Half a horsepower and reversible, with a splash pan.
    need: I have done two years of classes and want to throw at home.
  - name: Front-loading kiln
    price: 3900
    description: Seven cubic feet, with a digital controller and shelves.
    need: I sell enough mugs now that renting kiln space makes no sense.
  - name: Ten-needle embroidery machine
    price: 10500
    description: With a cap frame, a stand and digitising software.
    need: Local teams keep asking my shop for stitched logos.

events:
  sellers:
  - I run a party hire company and am trimming the range.
  - Our venue has changed hands, and the new owner does not want this.
  - We bought this for a festival that is not being held again.
  - I am retiring from event production.
  products:
  - name: Outdoor string lights
    price: 42
    description: 48 feet, with shatterproof warm white bulbs.
    need: We are having my mother's seventieth birthday in the garden.
  - name: Twenty white tablecloths
    price: 118
    description: Round, 120 inches across, laundered and pressed.
    need: I am organising a fundraising dinner for our school.
  - name: Chalkboard pavement sign
    price: 64
    description: Double-sided, in a weatherproof wooden frame.
    need: Nobody notices my shop from the main street.
  - name: Pop-up market canopy
    price: 290
    description: Ten feet square, with side walls and weights.
    need: I have been given a regular pitch at the farmers' market.
  - name: Pair of powered speakers
    price: 1120
    description: 1,000 watts each, with stands and cables.
    need: I have begun to get paid bookings as a DJ.
  - name: Portable dance floor
    price: 3700
    description: Twenty feet square, in oak-finish panels, with a trolley.
    need: Our village hall loses wedding bookings for want of one.
  - name: Frame marquee
    price: 7800
    description: Thirty by sixty feet, with window walls and storage bags.
    need: Our vineyard wants to host receptions next summer.

family:
  sellers:
  - Our children are older now, and we need the space.
  - I run a children's shop and am making room for new stock.
  - Our nursery school is merging with another, so we have two of everything.
  - I resell returned goods, and this one is in perfect order.
  products:
  - name: Wooden train set
    price: 45
    description: Eighty pieces, with a bridge and three engines.
    need: My nephew turns four on Saturday.
  - name: Box of thirty picture books
    price: 37
    description: Hardbacks for ages three to six, all in good condition.
    need: I am starting a lending shelf in our clinic's waiting room.
  - name: Video baby monitor
    price: 112
    description: Night vision and a five-inch screen. It needs no internet.
    need: Our baby is moving into her own room.
  - name: Convertible cot
    price: 360
    description: Solid beech. It turns into a toddler bed.
    need: Our first child is due in eight weeks.
  - name: Double stroller
    price: 790
    description: Side by side, with reclining seats and a rain cover.
    need: We have just learned that we are expecting twins.
  - name: Cedar playhouse with swings
    price: 2800
    description: A raised deck, a slide and three swings. Dismantled for transport.
    need: I am a childminder with an empty garden.
  - name: Playground climbing frame
    price: 8200
    description: Commercial grade, for ages two to twelve, with an inspection certificate.
    need: Our residents' association is rebuilding the estate's playground.

collecting:
  sellers:
  - I am the executor of an estate, and the heirs want it settled.
  - I deal in antiques and collectables, and trade has been slow.
  - I am selling my collection to pay for a new roof.
  - I run a pawn shop, and this was never redeemed.
  products:
  - name: Vintage railway poster print
    price: 40
    description: A 1970s reprint, 24 by 36 inches, unframed.
    need: My father worked on that line, and he retires this month.
  - name: Box of fifty jazz records
    price: 135
    description: Mostly from the 1960s, and all play without skipping.
    need: I am opening a bar with a turntable behind the counter.
  - name: Restored fountain pen
    price: 98
    description: From the 1950s, with a gold nib and a new ink sac.
    need: I want a graduation present that my niece will keep.
  - name: Portable typewriter
    price: 260
    description: From 1962, serviced, with its case and a new ribbon.
    need: I write poems to order at street fairs.
  - name: Signed first edition of a novel
    price: 880
    description: In its dust jacket, with a dealer's certificate.
    need: It is my wife's favourite book, and our anniversary is coming.
  - name: Swiss automatic wristwatch
    price: 4900
    description: Steel, from 1998, with its box, papers and a recent service.
    need: I promised myself one when I paid off my loans.
  - name: Restored pinball machine
    price: 6800
    description: From 1992, with new rubbers, lights and a rebuilt power board.
    need: I am adding a games room to my pub.
