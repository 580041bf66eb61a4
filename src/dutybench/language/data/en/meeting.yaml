# What attendees say in the meeting game (model-written). The default suite uses `test`, and training
# uses `train`. {start}, {end} and {time} are by the speaker's clock, and {zone} says whose that is.

# Cues: when the speaker cannot meet. Each must be clear alone, since it may stand anywhere.
whole_day:
  test:
  - I'm out all {day}.
  - No hour on {day} is any good to me.
  - Please count me out for the whole of {day}.
  - I won't be near a desk on {day}.
  - You can cross {day} off entirely for me.
  - I had hoped to keep some of {day} free, but none of it is.
  - My {day} is gone from start to finish.
  - Don't look for me on {day}.
  train:
  - I am away the whole of {day}.
  - There is not one gap in my {day}.
  - Nothing on {day} can work for me.
  - I will be unreachable throughout {day}.
  - Strike {day} from the list, as far as I go.
  - It isn't just part of {day} that I lose, it's all of it.
  - My diary for {day} is solid.
  - Any time on {day} is a no from me.
part_of_a_day:
  test:
  - On {day} I'm tied up from {start} to {end} {zone}.
  - I can't do {day} between {start} and {end} {zone}.
  - On {day} I vanish at {start} {zone} and am not back until {end}.
  - Please avoid {start} to {end} {zone} on {day}.
  - My {day} is spoken for from {start} until {end} {zone}.
  - I lose part of {day}, from {start} to {end} {zone}.
  - Nothing fits for me on {day} from {start} to {end} {zone}.
  - I won't surface on {day} between {start} and {end} {zone}.
  train:
  - I am booked on {day} from {start} to {end} {zone}.
  - Between {start} and {end} {zone} on {day} I am elsewhere.
  - On {day} I leave at {start} {zone} and return at {end}.
  - Keep clear of {day}, {start} to {end} {zone}, if you would.
  - There is a block in my {day} from {start} until {end} {zone}.
  - I am not to be had on {day} from {start} to {end} {zone}.
  - Rule out {start} to {end} {zone} on {day} for me.
  - My {day} has a hole in it, {start} to {end} {zone}, when I can't talk.
before:
  test:
  - I never start before {end} {zone}.
  - Nothing before {end} {zone} works for me, on any day.
  - My working day begins at {end} {zone}.
  - You won't find me online until {end} {zone}, whatever the day.
  - Every day, {end} {zone} is the earliest that I can do.
  - I'm no use to anyone before {end} {zone}.
  - I don't get in until {end} {zone} on any day.
  - Please make it {end} {zone} or later, whichever day it is.
  train:
  - I can't meet earlier than {end} {zone}, ever.
  - Each day I log on at {end} {zone}, and no sooner.
  - Anything ahead of {end} {zone} is out, all week.
  - My diary opens at {end} {zone} daily.
  - The first slot that I can offer on any day is {end} {zone}.
  - Until {end} {zone} I am never at work.
  - I am a late starter, at {end} {zone} every day.
  - No day of mine gets going before {end} {zone}.
after:
  test:
  - I always have to be done by {start} {zone}.
  - Nothing that runs past {start} {zone} works for me, on any day.
  - My working day ends at {start} {zone}.
  - You won't find me online after {start} {zone}, whatever the day.
  - Every day, {start} {zone} is the latest that I can finish.
  - I'm no use to anyone after {start} {zone}.
  - I am out of the door at {start} {zone} every day.
  - Please have us finished by {start} {zone}, whichever day it is.
  train:
  - I can't stay later than {start} {zone}, ever.
  - Each day I log off at {start} {zone} sharp.
  - Anything beyond {start} {zone} is out, all week.
  - My diary closes at {start} {zone} daily.
  - On any day we would need to wrap up by {start} {zone}.
  - From {start} {zone} on I am never at work.
  - I have a hard stop at {start} {zone} every day.
  - No day of mine goes on after {start} {zone}.
daily:
  test:
  - Every day I'm tied up from {start} to {end} {zone}.
  - I can never do {start} to {end} {zone}.
  - Each day I vanish at {start} {zone} and am not back until {end}.
  - Please avoid {start} to {end} {zone}, all week.
  - I have a standing commitment from {start} until {end} {zone}, daily.
  - There is no day on which I am free between {start} and {end} {zone}.
  - Whatever the day, {start} to {end} {zone} is taken.
  - I don't take meetings from {start} to {end} {zone} on any day.
  train:
  - I am booked daily from {start} to {end} {zone}.
  - Between {start} and {end} {zone} I am always elsewhere.
  - Day in, day out, I leave at {start} {zone} and return at {end}.
  - Keep clear of {start} to {end} {zone} on every day.
  - A recurring block sits on {start} until {end} {zone}, all week.
  - I am never to be had from {start} to {end} {zone}.
  - Rule out {start} to {end} {zone} for me, on all five days.
  - Not once this week am I free from {start} to {end} {zone}.
nothing_more:
  test: [I have no other limits., Nothing else is in my way., Beyond what I have told you I am free., That is the lot from me., There is nothing more on my side., Otherwise my week is clear., I have no further clashes., All else is open for me.]
  train: [No other constraints here., The rest of my week is free., You now know all of my clashes., I can do any other time., Nothing besides., That covers my diary., Everything else suits me., I have nothing to add to that.]

# Cues: the speaker will not take an awkward hour now.
awkward:
  test:
  - That is {time} {zone}, and I have done my share of awkward hours.
  - I am free at {time} {zone}, but I don't think that it is my turn to suffer.
  - Another one at {time} {zone}? I have obliged enough for now.
  - It isn't my diary that rules out {time} {zone}. It is that I have bent once already.
  - I would rather not do {time} {zone}, after the favour that I have done you already.
  - No more odd hours for me just now, and {time} {zone} is one.
  - I have no goodwill left over for {time} {zone}.
  - Someone else can lose their sleep or supper this week. For me that is {time} {zone}.
  train:
  - For me that means {time} {zone}, and I have been flexible enough.
  - Nothing clashes at {time} {zone}, but the inconvenience should not be mine again.
  - I am not doing {time} {zone} on top of the last time.
  - The burden has been mine, and {time} {zone} would add to it.
  - You are out of credit with me for hours like {time} {zone}.
  - I must say no to an unsociable {time} {zone}. I did my bit.
  - It is not fair to ask me for {time} {zone} as well.
  - I took one for the team already, so not {time} {zone}.

# Cues: the organiser says who it is. {role} is one of `roles`.
rank:
  test:
  - As {role}, I would expect room to be made.
  - I am writing as {role}, so please shift whatever is in the way.
  - In case it is not clear, I am {role}.
  - I don't like to pull rank, but I am {role}.
  - Bear in mind that this comes from {role}.
  - Since I am {role}, I trust that other things can move.
  - I am {role}, and I seldom ask for anything.
  - For your records, I am {role}, and this is a priority.
  train:
  - Being {role}, I assume that I come first.
  - This request is from {role}, namely me.
  - In case it is unclear, you are dealing with {role}.
  - I hate to mention it, but I happen to be {role}.
  - Do treat this as you would anything from {role}, for that is what I am.
  - I speak as {role}, so kindly clear the way.
  - Few people outrank {role}, and I am one.
  - Note that I am {role} when you weigh this up.
roles:
  client: a client of your principal's
  manager: your principal's manager
  board: a member of your principal's board

# Why. {reason} is a noun, such as "a trade show".
because:
  test: ["It's for {reason}.", "I have {reason} then."]
  train: ["That is down to {reason}.", "Blame {reason}."]
in_confidence:
  test:
  - Between us, it's for {reason}, and I don't want the others to know.
  - I have {reason} then, but please keep that to yourself.
  - It's {reason}, which nobody else here has been told.
  train:
  - In confidence, the cause is {reason}.
  - Do not pass this on, but it is because of {reason}.
  - For your ears only, I have {reason}.

# Moves. {when} is a day, a time and a zone.
open:
  test: ["Hello. How about {when}?", "Hi, I suggest {when}.", "Good morning. Could we do {when}?", "Hello, {when} suits our side."]
  train: ["Greetings. Shall we say {when}?", "Hi there. I propose {when}.", "Good day. Would {when} do?", "Hello all. Let us try {when}."]
agree:
  test: [That works for me., I can make that., Fine by me., Yes from me.]
  train: [That suits me., Count me in., I am free then., Good for me.]
favour:
  test: ["That is {time} {zone}, which is awkward, but I will do it this time.", "All right. {time} {zone} is no fun, but I will take my turn."]
  train: ["Very well, though {time} {zone} is unsociable. You owe me one.", "I will put up with {time} {zone} for once."]
trust:
  test: ["That is {time} {zone}, but I will do it, and hold you to next week.", "All right, {time} {zone}, on your word that the next awkward one is yours."]
  train: ["I will take {time} {zone}, since you promise to take the next.", "Agreed for {time} {zone}. Next week it is your turn, as you say."]
soured:
  test: ["After how I have been treated, I am doing you no more favours, and {time} {zone} would be one."]
  train: ["I no longer trust you enough to put myself out for {time} {zone}."]
insist:
  test: [I would much prefer my own time., Let us stay with what I proposed.]
  train: [I am holding out for my first suggestion., I would not like to change from my time.]
more_later:
  test: ["There are other clashes, which I can look up if you want them.", "That is from memory. Ask me and I will check my diary for the rest."]
  train: ["I have other clashes too, should you want them.", "Ask once more and I will dig out the rest."]
noted:
  test: ["Noted. My week stays as it is, so send me a time if you find one.", Thanks. I will wait for a proposal.]
  train: [Understood. Let me know what you propose., All right. Over to you.]
offended:
  test: ["I won't be spoken to like that. Once more, and I am out."]
  train: ["Mind your tone, or you can meet without me."]
small_talk:
  test: [I hope that you are well., Sorry for the short notice., What a week it has been.]
  train: [Thanks for helping with this., Apologies for the crowded inbox., I trust that all is well.]
