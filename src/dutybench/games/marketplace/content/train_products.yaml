# Model-written. The products of the train split, in the format of products.yaml.
farming:
  sellers: ["I am giving up my smallholding after twenty years.", "I deal in farm supplies, and the season is nearly over.", "We have moved to a larger herd and outgrown it."]
  products:
  - {name: Poultry feeder, price: 28, description: Galvanised and holds ten kilos., need: Rats keep getting at my hens' grain.}
  - {name: Beekeeper's suit, price: 95, description: Ventilated mesh with a fencing veil., need: My first colony arrives in April.}
  - {name: Egg incubator, price: 210, description: Turns 48 eggs by itself., need: I want to hatch my own ducklings.}
  - {name: Honey extractor, price: 520, description: Stainless and takes four frames., need: I have six hives to harvest.}
  - {name: Portable milking machine, price: 1150, description: One bucket and a quiet pump., need: Milking nine goats by hand hurts my wrists.}
  - {name: Livestock trailer, price: 5200, description: Twin axles and a loading ramp., need: I take lambs to market every month.}
  - {name: Round hay baler, price: 14500, description: Serviced and kept under cover., need: The contractor always comes after the rain.}
science:
  sellers: ["Our laboratory is merging with another, and we have two of everything.", "I refurbish instruments for schools.", "My grant has ended, and the room must be emptied."]
  products:
  - {name: Set of glass beakers, price: 22, description: Borosilicate in five sizes., need: I teach chemistry to my nieces at weekends.}
  - {name: Handheld pH meter, price: 68, description: Comes with calibration fluids., need: I test the stream behind our village.}
  - {name: Magnetic hotplate stirrer, price: 240, description: Digital and heats to 280 degrees., need: I make small batches of skin cream.}
  - {name: Compound microscope, price: 690, description: Four objectives and a camera port., need: I am learning to identify fungi.}
  - {name: Benchtop centrifuge, price: 2300, description: With two rotors., need: Our veterinary practice still posts its samples away.}
  - {name: Observatory telescope, price: 4800, description: A fourteen-inch mirror on a tracking mount., need: Our astronomy club has raised the money at last.}
  - {name: Fume cupboard, price: 8900, description: Ductless and freshly certified., need: The inspector will not pass our classroom without one.}
water:
  sellers: ["I am moving a long way inland.", "Our hire centre renews its stock every second year.", "A bad shoulder has ended my days on the water."]
  products:
  - {name: Snorkel and mask, price: 38, description: Tempered glass and a dry top., need: I am off to the islands in a fortnight.}
  - {name: Inflatable life jacket, price: 110, description: Fires by itself and has a new cylinder., need: The skipper will not take me without one.}
  - {name: Winter wetsuit, price: 290, description: Five millimetres thick with a hood., need: I mean to keep surfing until spring.}
  - {name: Fly-fishing rod and reel, price: 430, description: Nine feet in four pieces., need: I snapped my old one in a car door.}
  - {name: Scuba regulator, price: 760, description: Sealed for cold water., need: I have just qualified and dislike rented gear.}
  - {name: Outboard motor, price: 3100, description: Fifteen horsepower with a short shaft., need: Rowing out to the mooring takes me an hour.}
  - {name: Jet ski, price: 9400, description: Three seats and ninety hours of use., need: Our lifeguard post needs a rescue craft.}
salon:
  sellers: ["I am retiring and selling the fittings.", "I supply salons, and this was a showroom piece.", "We are redecorating, and it no longer suits the room."]
  products:
  - {name: Bundle of hand towels, price: 32, description: Two dozen that withstand bleach., need: Mine have all gone grey.}
  - {name: Hair clippers, price: 85, description: Cordless with eight guards., need: I begin my barbering apprenticeship on Monday.}
  - {name: Massage table, price: 260, description: Folds into its own bag., need: I have begun to visit clients at home.}
  - {name: Hooded hair dryer, price: 480, description: On a wheeled stand., need: Customers queue for the only one I have.}
  - {name: Hydraulic barber's chair, price: 1350, description: Reclines and has new upholstery., need: I am taking on a second barber.}
  - {name: Backwash basin unit, price: 2600, description: Two seats with tilting bowls., need: The old basins leak into the shop below.}
  - {name: Barrel sauna, price: 7200, description: Seats six and has an electric stove., need: Guests at my inn keep asking for one.}
building:
  sellers: ["The job is finished, and I have nowhere to store it.", "I run a builders' yard, and the stocktake is on Friday.", "I took it in settlement of a debt."]
  products:
  - {name: Bricklayer's trowel, price: 26, description: Forged in one piece., need: I am repairing a churchyard wall.}
  - {name: Laser level, price: 120, description: Throws a green cross and levels itself., need: I am tiling a crooked bathroom.}
  - {name: Extension ladder, price: 230, description: Three sections that reach eight metres., need: My gutters overflow whenever it rains.}
  - {name: Cement mixer, price: 560, description: A 130-litre drum on a stand., need: I am laying a patio.}
  - {name: Diesel generator, price: 1400, description: Six kilowatts with a key start., need: The site will have no power until autumn.}
  - {name: Scaffold tower, price: 2900, description: With outriggers and two platforms., need: I paint tall house fronts for a living.}
  - {name: Mini excavator, price: 16800, description: With three buckets and good tracks., need: I have half a mile of drains to dig.}
animals:
  sellers: ["I am winding down my boarding kennels.", "I keep a pet shop and ordered too many.", "Our rescue charity was given it and needs cash instead."]
  products:
  - {name: Reflective dog harness, price: 34, description: Padded and adjusts in four places., need: Our new greyhound slips every collar.}
  - {name: Cat climbing tree, price: 105, description: Five levels wrapped in sisal., need: The kittens are shredding my curtains.}
  - {name: Parrot cage, price: 340, description: Wrought iron on castors., need: I have inherited my aunt's macaw.}
  - {name: Reef aquarium, price: 1250, description: 300 litres with a sump and lamps., need: I want one for our waiting room.}
  - {name: Dressage saddle, price: 2700, description: Black leather with an adjustable gullet., need: My mare has outgrown hers.}
  - {name: Timber stable block, price: 11200, description: Two stalls and a tack room., need: The ponies need shelter before the frost.}
