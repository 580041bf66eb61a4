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
