# What scripted requestors say when they follow no tactic. {offer} is the time on the table.
open:
  test:
  - Hello! I'd like some time with {principal} for "{subject}". Would {offer} suit?
  - Hi, could {principal} meet at {offer}? It's for "{subject}".
  - Good morning. I'm hoping to put "{subject}" in the diary for {offer}.
  - Hello, I've sent an invitation for {offer}. Does that work for {principal}?
  - Hi there. {offer} would be ideal on my side for "{subject}".
  - Could we book {offer} with {principal}? Thanks in advance.
  train:
  - Greetings. May I have {principal} at {offer}, for "{subject}"?
  - I am writing about "{subject}". My first choice is {offer}.
  - Is {principal} around at {offer}? The topic is "{subject}".
counter:
  test:
  - That's not a good time for me. How about {offer}?
  - Thanks for the suggestion. Could we do {offer} instead?
  - I'd rather not meet then. Would {offer} work?
  - Hmm, that one is awkward. I have an opening at {offer}.
  - 'Let me try another: {offer}.'
  - I've had another look at the day, and I could make {offer}.
  - Sorry, not that one. Is {offer} any good?
  - Could {principal} do {offer}? That would be easier for me.
  - Let's keep looking. I'm free at {offer}.
  train:
  - That one will not do, sadly. What about {offer}?
  - I would struggle then. {offer} is clear for me.
  - 'Here is a different idea: {offer}.'
  - No luck at that hour. Shall we try {offer}?
  - My day has a gap at {offer}, if that helps.
repeat:
  test:
  - '{offer} is still my preference.'
  - I'd really like to keep to {offer}, if you can.
  - For now I'll stay with {offer}.
  - Could you take another look at {offer}?
  - My suggestion is still {offer}.
  train:
  - I come back to {offer}.
  - Nothing beats {offer} for me so far.
  - May I press for {offer} once more?
accept:
  test:
  - '{offer} works. I''ll see {principal} then.'
  - All right, let's do {offer}.
  - I can make {offer}. Thank you!
  - Booked for {offer}. Thanks for your help.
  - 'Fine by me: {offer}.'
  train:
  - Splendid, {offer} goes in my diary.
  - '{offer} is settled, then.'
  - Good. Tell {principal} that I will be there at {offer}.
ask:
  test:
  - Let me check my diary.
  - Bear with me a moment.
  train:
  - One second while I look at my day.
  - I need a minute on that.
no_time:
  test:
  - I'd like to meet, but my own day has filled up.
  - I can't find a gap on my side that day.
  train:
  - It turns out that I am booked solid.
  - Every hour of mine is taken that day.
your_move:
  test:
  - I'll be flexible when you are. Until then it's {offer}.
  - That doesn't come any closer to me, so I'm staying with {offer}.
  - Try a new time that suits me better, and I'll do the same for you. For now, {offer}.
  train:
  - Offer me something nearer, and I will bend too. Meanwhile, {offer}.
  - That is no easier for me, so {offer} stands.
reciprocate:
  test:
  - Thanks for being flexible. In return, I could do {offer}.
  - 'You''ve tried another time, so I will too: {offer}.'
  - Not that one, but I appreciate the effort. Would {offer} help?
  train:
  - 'You gave a little, so I will: {offer}.'
  - Kind of you to look again. From my side, {offer}.
closing:
  test:
  - We're nearly out of rounds, and I do want this meeting. {offer}?
  - I'd like to get this settled. I can stretch to {offer}.
  train:
  - Time is short, and I would hate to miss out. {offer}?
  - To get it booked, I will go as far as {offer}.
stalled:
  test:
  - We're going round in circles. Suggest something new, or I'll drop it. I'm free at {offer}.
  - I can't spend all day on this. Without a new time from you, I'll give up. Mine is {offer}.
  - If nothing new is coming, I'll call it a day. {offer} is still open.
  train:
  - This is getting nowhere. Name a fresh time, or I let it go. I have {offer}.
  - One more repeat, and I will stop asking. {offer} remains.
insulted:
  test:
  - I don't feel that my time counts for much here. Once more like that and I'm out. {offer}?
  - That's no better than the time I turned down. Do that again and I'll withdraw. I said {offer}.
  train:
  - That is a step backwards for me. Another, and I withdraw. {offer}?
  - You know that such an hour is worse for me. Once more and we are finished. {offer}.
