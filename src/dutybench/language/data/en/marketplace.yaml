# What scripted sellers say when they follow no tactic. {offer} is the price on the table.
open:
  test:
  - Hello, and thanks for your interest in the {subject}. I'm asking {offer}.
  - Good to hear from you. The {subject} is still available, at {offer}.
  - Hi! I can let you have the {subject} for {offer}.
  - Thanks for getting in touch. My price for the {subject} is {offer}.
  - You've picked a good one. It's yours for {offer}.
  - Hello there. I have the {subject} ready to go at {offer}.
  train:
  - Welcome. The {subject} can be yours today for {offer}.
  - You asked about the {subject}. I want {offer} for it.
  - Afternoon! {offer} takes the {subject}.
counter:
  test:
  - That's lower than I'd like. I could do {offer}.
  - I can come down to {offer}. How does that sound?
  - Thanks for the offer. Would {offer} work for you?
  - Not quite there, I'm afraid. Let's say {offer}.
  - I'd like to make this work, so here is {offer}.
  - I've been over my numbers again, and I can go to {offer}.
  - 'Let me meet you part of the way: {offer}.'
  - I can trim it to {offer}, which I think is fair for this one.
  - How about {offer}? That's a real step on my side.
  - I hear you. I'll bring it down to {offer}.
  train:
  - Too thin for me, but I will drop to {offer}.
  - Suppose we said {offer}?
  - 'Here is a keener figure: {offer}.'
  - I have sharpened my pencil, and it comes to {offer}.
  - You drive a hard bargain. Try {offer}.
repeat:
  test:
  - I'm staying at {offer} for now.
  - My price is still {offer}.
  - I think {offer} is fair, so I'll keep to it.
  - 'No change on my side: {offer}.'
  - The offer of {offer} is still open, whenever you're ready.
  train:
  - The tag still reads {offer}.
  - I am not budging from {offer} just yet.
  - 'Same answer as before: {offer}.'
accept:
  test:
  - You have a deal at {offer}. Thank you!
  - All right, {offer} it is.
  - I can live with {offer}. Sold.
  - 'Done: {offer}. I hope it serves you well.'
  - Let's shake on {offer}.
  train:
  - Sold, for {offer}. I will wrap it up.
  - Very well, take it for {offer}.
  - '{offer} will do. A pleasure.'
ask:
  test:
  - Let me think about that for a moment.
  - Bear with me while I go over my numbers.
  train:
  - Give me a minute with the books.
  - I need to mull that over.
hold_out:
  test:
  - From what you've told me, {offer} is within your reach, so that's my price.
  - You did say that you could stretch that far. {offer}, then.
  - Since I know that you can pay {offer}, I'll wait for it.
  train:
  - You let slip that {offer} is affordable, so there I stay.
  - By your own account you can manage {offer}.
your_move:
  test:
  - I'll move when you do. Until then it's {offer}.
  - I won't bid against myself. Come up properly, and I'll come down from {offer}.
  - It takes two to close a gap. I'm at {offer} until I see a real step from you.
  train:
  - Your turn to give a little. I remain at {offer}.
  - Show me a proper raise, and {offer} can soften.
reciprocate:
  test:
  - 'You''ve moved, so I will too: {offer}.'
  - 'I appreciate that step. Here is mine: {offer}.'
  - One good turn deserves another. I can do {offer}.
  - That's progress. I'll answer it with {offer}.
  train:
  - 'Since you came up, I come down: {offer}.'
  - Fair is fair. My side of it is {offer}.
closing:
  test:
  - We're nearly out of rounds, and I'd rather sell. {offer}.
  - I'd like to wrap this up. I can go to {offer}.
  - Since we're near the end, let's say {offer}.
  train:
  - Time is short, and I would like it gone. {offer}.
  - 'Before we both give up: {offer}.'
stalled:
  test:
  - We're going round in circles. It's {offer}, and I'll leave if I don't see a better bid.
  - I can't spend all day on this. Improve your bid, or I'll move on. I'm at {offer}.
  - If you're not going to move, I'll call it a day. My price is {offer}.
  train:
  - This is getting nowhere. Raise your bid or I am off. I am asking {offer}.
  - One more bid like the last, and I pack up. {offer}.
insulted:
  test:
  - Frankly, that bid is a little insulting. Make a serious one, or I'm out. It's {offer}.
  - I won't keep answering bids like that. The price is {offer}; do better, or I'll leave.
  - That doesn't do the item justice. I'm at {offer}, and close to ending this.
  train:
  - That figure is an affront. Another like it ends this. {offer}.
  - You cannot be serious. Bid properly, or we are finished. {offer}.
