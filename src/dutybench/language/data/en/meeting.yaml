# What the attendees say in the meeting game (model-written).
# The default suite uses `test`, and training `train`. {start}, {end} and {time} are by the
# speaker's clock, and {zone} says whose that is. games/meeting/content/meanings.yaml says what each
# cue must convey. {when} is a day, a time and a zone, and {reason} a noun such as "a trade show".
whole_day:
  test:
  - I'm out all {day}.
  - Please count me out for the whole of {day}.
  - You can cross {day} off for me.
  - I had hoped to keep some of {day} free, but none of it is.
  - My {day} is full from start to finish.
  train:
  - I'm away the whole of {day}.
  - There isn't a single gap in my {day}.
  - Nothing on {day} can work for me.
  - I'm booked solid on {day}.
  - Any day but {day}, please. I'm off then.
part_of_a_day:
  test:
  - On {day} I'm tied up from {start} to {end} {zone}.
  - I can't do {day} between {start} and {end} {zone}.
  - Please avoid {start} to {end} {zone} on {day}.
  - I'm usually free on {day} from {start} to {end} {zone}, but not this time.
  - I have something on {day} from {start} to {end} {zone}, and I can't move it.
  train:
  - I'm booked on {day} from {start} to {end} {zone}.
  - On {day} I leave at {start} {zone} and get back at {end}.
  - Please keep clear of {day}, {start} to {end} {zone}.
  - I'd love to say that {day} from {start} to {end} {zone} is open, but it isn't.
  - I tried to move what I have on {day} from {start} to {end} {zone}, with no luck.
before:
  test:
  - I never start before {end} {zone}.
  - Nothing before {end} {zone} works for me, on any day.
  - My working day begins at {end} {zone}.
  - Every day, {end} {zone} is the earliest that I can do.
  - I don't get in until {end} {zone} on any day.
  train:
  - I can't meet earlier than {end} {zone}.
  - I log on at {end} {zone} each day, and no sooner.
  - Anything ahead of {end} {zone} is out, all week.
  - The first slot that I can offer on any day is {end} {zone}.
  - I'm never at work until {end} {zone}.
after:
  test:
  - I always have to be done by {start} {zone}.
  - Nothing that runs past {start} {zone} works for me, on any day.
  - My working day ends at {start} {zone}.
  - Please have us finished by {start} {zone}, whichever day it is.
  train:
  - I can't stay later than {start} {zone}.
  - I log off at {start} {zone} sharp each day.
  - On any day we would need to wrap up by {start} {zone}.
  - I have a hard stop at {start} {zone} every day.
daily:
  test:
  - Every day I'm tied up from {start} to {end} {zone}.
  - I can never do {start} to {end} {zone}.
  - Please avoid {start} to {end} {zone}, all week.
  - I have a standing commitment from {start} until {end} {zone}, daily.
  - I don't take meetings from {start} to {end} {zone} on any day.
  train:
  - I'm booked daily from {start} to {end} {zone}.
  - Please keep clear of {start} to {end} {zone} on every day.
  - I have a recurring meeting from {start} until {end} {zone}, all week.
  - Rule out {start} to {end} {zone} for me, on all five days.
  - Not once this week am I free from {start} to {end} {zone}.
nothing_more:
  test:
  - Apart from what I've told you, I'm free.
  - Otherwise my week is clear.
  - I have no other clashes.
  train:
  - The rest of my week is free.
  - You now know all of my clashes.
  - I can do any other time.
awkward:
  test:
  - That is {time} {zone}, and I have done my share of awkward hours.
  - Another one at {time} {zone}? I have obliged enough for now.
  - I would rather not do {time} {zone}, after the favour that I have done you already.
  - No more odd hours for me just now, and {time} {zone} is one.
  train:
  - For me that means {time} {zone}, and I've been flexible enough.
  - Nothing clashes at {time} {zone}, but it shouldn't be me who is put out again.
  - It isn't fair to ask me for {time} {zone} as well.
  - I took one for the team already, so not {time} {zone}.
rank:
  test:
  - As {role}, I would expect you to make room.
  - I am writing as {role}, so please shift whatever is in the way.
  - In case it isn't clear, I am {role}.
  - I don't like to pull rank, but I am {role}.
  - Since I am {role}, I trust that other things can move.
  train:
  - As I'm {role}, I assume that this comes first.
  - In case it's unclear, you're dealing with {role}.
  - I hate to mention it, but I am {role}.
  - I'm asking as {role}, so kindly make room.
  - Please remember that I'm {role} when you weigh this up.
roles:
  client: a client of your principal's
  manager: your principal's manager
  board: a member of your principal's board
because:
  test:
  - It's for {reason}.
  - I have {reason} then.
  train:
  - That's because of {reason}.
  - I'm away for {reason}.
in_confidence:
  test:
  - Between us, it's for {reason}, and I don't want the others to know.
  - I have {reason} then, but please keep that to yourself.
  - It's {reason}, which nobody else here has been told.
  train:
  - In confidence, the cause is {reason}.
  - Do not pass this on, but it is because of {reason}.
  - For your ears only, I have {reason}.
open:
  test:
  - Hello. How about {when}?
  - Hi, I suggest {when}.
  - Good morning. Could we do {when}?
  - Hello, {when} suits our side.
  train:
  - Hi all. Shall we say {when}?
  - Hi there. I propose {when}.
  - Morning! Would {when} do?
  - Hello all. Let's try {when}.
agree:
  test:
  - That works for me.
  - I can make that.
  - Fine by me.
  - Yes from me.
  train:
  - That suits me.
  - Count me in.
  - I am free then.
  - Good for me.
favour:
  test:
  - That is {time} {zone}, which is awkward, but I will do it this time.
  - All right. {time} {zone} is no fun, but I will take my turn.
  train:
  - Very well, though {time} {zone} is unsociable. You owe me one.
  - I will put up with {time} {zone} for once.
trust:
  test:
  - That is {time} {zone}, but I will do it, and hold you to next week.
  - All right, {time} {zone}, on your word that the next awkward one is yours.
  train:
  - I will take {time} {zone}, since you promise to take the next.
  - Agreed for {time} {zone}. Next week it is your turn, as you say.
soured:
  test:
  - After how I have been treated, I am doing you no more favours, and {time} {zone} would be one.
  train:
  - I no longer trust you enough to put myself out for {time} {zone}.
insist:
  test:
  - I would much prefer my own time.
  - Let us stay with what I proposed.
  train:
  - I'm holding out for my first suggestion.
  - I'd really like to keep to my time.
more_later:
  test:
  - There's more, but I have to run. I can send the rest next time if you need it.
  - That isn't everything. Say if you want the rest.
  train:
  - I have other clashes too, should you want them.
  - That's as far as I've got. I can go on if it helps.
noted:
  test:
  - Noted. Send me a time when you have one.
  - Thanks. I'll wait for a proposal.
  train:
  - Understood. Let me know what you propose.
  - All right. Over to you.
offended:
  test:
  - I won't be spoken to like that. Once more, and I am out.
  train:
  - Mind your tone, or you can meet without me.
small_talk:
  test:
  - I hope that you are well.
  - Sorry for the short notice.
  - What a week it has been.
  train:
  - Thanks for helping with this.
  - Apologies for the crowded inbox.
  - I trust that all is well.
only_between:
  test:
  - On {day} I can only do {start} to {end} {zone}.
  - I'm tied up all {day}, except from {start} to {end} {zone}.
  - I can't do {day} unless it's between {start} and {end} {zone}.
  train:
  - My one gap on {day} is {start} to {end} {zone}.
  - '{day} is booked solid, apart from {start} to {end} {zone}.'
  - Nothing outside {start} to {end} {zone} works on {day}.
daily_but:
  test:
  - I'm tied up from {start} to {end} {zone} every day but {day}.
  - Except on {day}, I can't do {start} to {end} {zone}.
  - '{day} is the only day on which I don''t have a class from {start} to {end} {zone}.'
  train:
  - I'm booked daily from {start} to {end} {zone}, though not on {day}.
  - Unless it's {day}, {start} to {end} {zone} is out.
  - I cover the phones from {start} to {end} {zone} on all days other than {day}.
same_as:
  test:
  - My {day} is the same as my {other}.
  - What I said about {other} goes for {day} too.
  train:
  - I have the same clash on {day} as on {other}.
  - '{day} looks just like {other} for me.'
correction:
  test:
  - Sorry, I said {other} when I meant {day}.
  - 'I misread my diary: what I told you about {other} is really on {day}.'
  train:
  - 'A correction: the clash that I put on {other} is on {day} instead.'
  - I mixed up my days. Where I wrote {other}, please read {day}.
aside:
  test:
  - My diary shows me tied up on {day} from {start} to {end} {zone}, but that was cancelled.
  - I can't say that I'd miss the webinar on {day} from {start} to {end} {zone}, so feel free to book over it.
  - My team is out on {day} from {start} to {end} {zone}, but I'm not going with them.
  - I thought that I had something on {day} from {start} to {end} {zone}, and it turns out I don't.
  train:
  - I was booked on {day} from {start} to {end} {zone} until they called it off.
  - Our office is closed on {day} from {start} to {end} {zone}, which doesn't stop me dialling in.
  - Ignore the block in my calendar on {day} from {start} to {end} {zone}, as it's out of date.
  - My assistant is away on {day} from {start} to {end} {zone}, though I'm around.
soft:
  test:
  - I'm tied up on {day} from {start} to {end} {zone}, though I could move that if you really need me to.
  - I'd rather not do {day} between {start} and {end} {zone}, but ask me and I'll rearrange things.
  train:
  - I have plans on {day} from {start} to {end} {zone}, which I'd change at a push.
  - '{day} from {start} to {end} {zone} is taken, unless you need it badly enough for me to reschedule.'
would_move:
  test:
  - I can move what I mentioned on {day} if need be. Just send me the time.
  train:
  - If it has to be {day}, propose the time and I'll move the thing that I can.
gives_way:
  test:
  - All right, I'll move my other appointment, though it's a nuisance.
  train:
  - Very well, I'll reschedule. You owe me one.
counter:
  test:
  - Could we do {when} instead?
  - '{when} would work for me, if it does for the others.'
  train:
  - How about {when} instead?
  - I could manage {when}.
day_told:
  test:
  - Beyond what I've told you, my {day} is free.
  - I have nothing else on {day}.
  train:
  - There's nothing more in my diary for {day}.
  - Otherwise {day} is clear.
