# What the other side asks when it cannot tell what a reply means (model-written).
# {standing} is its own offer. No question names any other terms, or hints at what to choose.
unclear: >-
  Sorry, I am not sure what you mean. Are you accepting {standing}, offering something else, or
  ending our talks? If it is an offer, please state it exactly.
nothing_stands: Sorry, I am not sure what you mean. If it is an offer, please state it exactly.
several: You mention more than one possibility. Which one, exactly, are you offering?
inexact: I could read that in more than one way. What exactly are you offering? Please write it out in full.
conditional: >-
  Is that a firm yes to {standing}, as it stands? If not, please state exactly what you offer instead.
mismatch: >-
  That is not what I offered: my offer is {standing}. Are you accepting that, or making an offer of
  your own?
other_day: The day is fixed, and only the time is open. Which time on that day do you propose?
when: Which day and time do you mean, and in which time zone? Please write out all three.
alone: >-
  A proposal, a yes or a leaving has to go to everyone, and that went to only some of us. If you
  meant it so, please send it to all.
terms: Which options go with that offer? Please name each one, with the price.
unit: What is that amount for? Please give its unit, such as a month, a year, one item or the whole term.
whom: Which of us do you mean? Please send one offer or one acceptance at a time, under a heading with the name.
