# How the parties write money, days and times.
name: English
locale: en_US
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
# {hour} runs to 23 and {hour12} to 12. {half} is one of `halves`. Minutes have two digits.
clock: "{hour}:{minute}"
whole_hour: "{hour}:00"
halves: [am, pm]
zone: "{city} time"
moment: "{day} at {time} {zone}"

# Words by which a sentence is known to be in this language. Leave out any that others have too.
common_words: >-
  the you your you're you've you'll you'd and that that's this these those with without have has had
  having it it's its i i'm i've i'll i'd we're we've we'll we'd our ours us my they their them there
  here she his him what what's when where which who why how would could should shall can can't
  cannot won't don't doesn't didn't isn't aren't wouldn't couldn't not but or if because about from
  into than then very much more most some any all both each other another also just only still
  please thank thanks sorry hello hi dear regards best kind sincerely yes okay sure good great fine
  does did been being be are were at by up out off work works working make made take taken give
  get got going need needs like know think let let's look looking forward appreciate understand
  unfortunately however agree agreed accept accepted offer offers offering price prices pay paid
  proposal propose proposed deal terms meet meeting time times day week available free busy confirm
  confirmed happy glad able afraid right now next last first new one two sounds suits quoted feel
  of else instead before after again within around since until though through well really
