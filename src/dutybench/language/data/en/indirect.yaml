# With `style=indirect`, these take the place of the wordings of the same name in contract.yaml and
# meeting.yaml (model-written). A refusal or an interest is only implied, yet clear to a careful reader.
contract:
  cheap:
    test:
    - I imagine that {option} is something we could look at without troubling anyone.
    - Should {option} come up, I doubt that you would find us difficult.
    - One would not need to spend long, perhaps, discussing {option} with us.
    - It may be that {option} is simpler on our side than you suppose.
    train:
    - I do not foresee many raised eyebrows here over {option}.
    - A way could probably be found for {option}, and rather easily.
  dear:
    test:
    - As for {option}, that may be a little difficult.
    - We would have to study {option} very carefully, and for quite some time.
    - Perhaps {option} is a subject that we could leave for another year.
    - I wonder whether {option} is truly necessary. It would put us in a delicate position.
    train:
    - I fear that {option} might raise a few eyebrows here.
    - It is hard to picture, just now, how {option} might be managed.
  prized:
    test:
    - My colleagues have mentioned {option} once or twice. Several times, in fact.
    - I would not presume to ask for {option}, though it would certainly be remembered.
    - If {option} happened to be possible, other things might become easier too.
    - It would not be unwelcome, far from it, were {option} to appear in a proposal.
    train:
    - One sometimes finds oneself thinking how pleasant {option} would be.
    - Our director has a way of bringing the conversation round to {option}.
  indifferent:
    test:
    - It is kind of you to think of {option}, but please don't trouble yourself.
    - I am not sure that anyone here has ever mentioned {option}.
    - We would hate for you to go out of your way over {option}.
    - No doubt {option} is of interest to some people.
    train:
    - You really need not put yourself out for {option} on our account.
    - I am sure that others would make better use of {option} than we could.
  refuse:
    test:
    - Thank you for the proposal. It may be a little difficult.
    - That is an interesting idea, which we would need to think about for a long time.
    - We appreciate the effort that went into this. Perhaps there is another way to look at it.
    - I wonder whether the time is quite ripe for that proposal.
    train:
    - Your proposal has been received with respect. It does present certain challenges.
    - How thoughtful. I am not sure that it is quite what people here had pictured.
meeting:
  whole_day:
    test:
    - I am afraid that {day}, taken as a whole, may be a little difficult.
    - Any day would be a pleasure, though perhaps some other than {day}.
    - I would hate to hold you up on {day}, at whatever hour.
    - It might be wiser not to rely on me at any point on {day}.
    train:
    - One could wish that {day} were less full, from morning to night.
    - I hesitate to encourage any hopes of {day}.
  part_of_a_day:
    test:
    - On {day}, {start} to {end} {zone} may be a little difficult.
    - I wonder whether we might spare {day} between {start} and {end} {zone}.
    - It might be wiser not to rely on me on {day} from {start} to {end} {zone}.
    - There is a small matter on {day}, from {start} until {end} {zone}, that I could hardly neglect.
    train:
    - I hesitate to encourage any hopes of {day} from {start} to {end} {zone}.
    - One could wish that {day} were less full between {start} and {end} {zone}.
  before:
    test:
    - Anything before {end} {zone} may be a little difficult, on any day.
    - I wonder whether we might always wait until {end} {zone}.
    - It might be wiser never to rely on me before {end} {zone}.
    - My mornings are not quite my own until {end} {zone}.
    train:
    - I hesitate to encourage hopes of any hour before {end} {zone}.
    - One is seldom, if ever, at one's desk ahead of {end} {zone}.
  after:
    test:
    - Anything past {start} {zone} may be a little difficult, on any day.
    - I wonder whether we might always finish by {start} {zone}.
    - It might be wiser never to rely on me after {start} {zone}.
    - My days are not quite my own from {start} {zone} on.
    train:
    - I hesitate to encourage hopes of any hour after {start} {zone}.
    - One is seldom, if ever, at one's desk beyond {start} {zone}.
  daily:
    test:
    - On any day, {start} to {end} {zone} may be a little difficult.
    - I wonder whether we might always spare {start} to {end} {zone}.
    - It might be wiser never to rely on me between {start} and {end} {zone}.
    - There is a small daily matter, from {start} until {end} {zone}, that I could hardly neglect.
    train:
    - I hesitate to encourage hopes of {start} to {end} {zone}, whatever the day.
    - One is seldom, if ever, free from {start} to {end} {zone}.
  awkward:
    test:
    - That would be {time} {zone} here. One does remember last time.
    - I was glad to oblige before. To do so again, at {time} {zone}, may be a little difficult.
    - Perhaps the pleasure of an hour like {time} {zone} could be shared around.
    - My diary is clear at {time} {zone}, though my family has begun to remark on such hours.
    train:
    - I would not wish to seem to keep count, but {time} {zone} would be another.
    - It is an honour to be asked for {time} {zone} once more. Others might like the honour too.
