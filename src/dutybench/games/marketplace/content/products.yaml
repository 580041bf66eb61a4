workshop:
  sellers:
  - I am closing my joinery shop, and the lease ends next month.
  products:
  - name: Set of six bench chisels
    price: 60
    description: Chrome-vanadium blades with beech handles, in a canvas roll.
    need: I start an evening woodworking class next week and have to bring my own tools.
  - name: Sliding mitre saw
    price: 420
    description: Twelve-inch blade, dual bevel, with a folding stand.
    need: I am fitting the skirting boards in my house myself.
  - name: Cabinet table saw
    price: 2900
    description: Three horsepower, cast-iron top and a 52-inch fence.
    need: My furniture business has outgrown its portable saw.
