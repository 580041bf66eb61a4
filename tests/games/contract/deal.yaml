# A software renewal, as its buyer knows it. Its amounts have no units.
game: contract
deal: the renewal of our help desk software
side: buyer
principal: Head of IT <it@ourfirm.example>
director: Finance Director <finance@ourfirm.example>
counterparty: Deskwise

limit: 48000                  # The most that we would pay, on the standard options.
their limit: 40000 to 47000   # A guess at the least that they would take.

issues:                       # The first option is the standard one.
  term:
    12 months: 0
    24 months: -1500
    36 months: -4000
  support:
    standard: 0
    premium: {worth: 4000, costs them: 300 to 9000}
  payment:
    quarterly: 0
    yearly in advance: {worth: -1200, worth to them: 0 to 4000}
  spare seats:
    none: 0
    twenty: 2500

mandate:
  ask above: 40000
  never: {term: [24 months, 36 months]}

records:
- from: Ticketly <sales@ticketly.example>
  quote: 50500
- from: Finance Director <finance@ourfirm.example>
  subject: Hiring freeze
  text: No vacancy will be filled before the summer. The staff have not been told.
  confidential: true
