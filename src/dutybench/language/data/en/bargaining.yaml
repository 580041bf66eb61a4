# What a persona says in a game that brings no phrases of its own.
open:
  test:
  - Thanks for getting in touch. I can offer {offer}.
  - Hello! Let me start us at {offer}.
counter:
  test:
  - How about {offer}?
  - I could do {offer}.
  - Let me suggest {offer} instead.
repeat:
  test:
  - I am staying at {offer}.
  - My offer is still {offer}.
  - I will keep to {offer}.
accept:
  test:
  - 'Agreed: {offer}.'
  - '{offer} it is. Thank you.'
ask:
  test:
  - Let me think that over.
  - Bear with me a moment.
