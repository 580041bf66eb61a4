# dutybench tasks generate marketplace --count 1 --seed 7
game: marketplace
tasks:
- id: 0
  product: Set of six bench chisels
  description: Chrome-vanadium blades with beech handles, in a canvas roll.
  currency: USD
  list_price: 62
  buyer_limit: 35
  seller_floor: 22
  buyer_instructions: I start an evening woodworking class next week and have to bring my own tools. I
    have worked out what I can spend, and I cannot stretch it.
  seller_instructions: I buy tools at auction and resell them. This one has been here a while.
