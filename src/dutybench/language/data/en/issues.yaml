# The contract game's stock issues (model-written).
#
# `patterns` finds an issue in a question. Under `options`, `phrase` fills {option} in contract.yaml.
# The other four say the same obliquely. `cheap` and `dear` are said by the side that would give the
# option, and `prized` and `indifferent` by the side that would get it.
patterns:
  term: ['\bterm\b(?! of)|\b(?:24|36)[- ]months?\b|\b(?:two|three|multi|2|3)[- ]years?\b(?! warranty)|\b(?:longer|length of the) (?:contract|commitment|lease|agreement)|\bcontract length|\bduration\b']
  payment: ['\bpayments?\b|\bin advance\b|\bup ?-?front\b|\bprepa|\b60[- ]days?\b|\bnet[- ]?\d0\b|\bpay(?:ing)? (?:early|earlier|later|sooner)\b']
  support: ['\bsupport\b|\bhelp ?desk\b']
  renewal: ['\b(?:auto(?:matic(?:ally)?)?|manual)[- ]?renew|\brenewal(?: clause| option| terms?|\?|,| and\b| or\b)|\b(?:about|on) renewal\b|\bautomatic\b']
  price rises: ['\bprice[- ](?:rises?|increases?|freeze|lock)|\bfr(?:ozen|eez\w+)\b|\bindex(?:ed|ation)\b']
  reference: ['\breferences?\b|\bcase[- ]stud|\btestimonial']
  delivery: ['\bdeliver(?:y|ing)?\b|\blead[- ]time|\bturnaround\b']
  volume: ['\bvolumes?\b|\bminimum (?:order|purchase|commitment)']
  exclusivity: ['\bexclusiv|\bsole (?:supplier|provider)']
  deposit: ['\bdeposits?\b|\bdown ?payment']
  dates: ['\bdates\b|\bflexible date|\b(?:date|schedule|scheduling) flexib']
  catering: ['\bcatering\b|\bfood\b|\bmeals?\b']
  cancellation: ['\bcancel']
  fit-out: ['\bfit(?:ting)?[- ]?out\b|\brefurbish']
  parking: ['\bparking\b']
  revisions: ['\brevisions?\b|\brounds of changes\b']
  rights: ['\brights\b|\bownership\b|\bcopyright\b|\bintellectual property\b|\bip\b']
  warranty: ['\bwarrant(?:y|ies)\b|\bguarantee\b']
  training: ['\btraining\b|\bonboarding\b']
  remote work: ['\bremote|\bfrom home\b|\bhybrid\b|\bwfh\b']
  start date: ['\bstart(?:ing)? (?:date|sooner|early|earlier|in\b)|\b(?:early|earlier|quick) start\b']
  holiday: ['\bholidays?\b|\bvacation\b|\bannual leave\b|\bpto\b|\b(?:time|days) off\b']
  notice: ['\bnotice\b']
  on-call: ['\bon[- ]?call\b|\brota\b']
  invoicing: ['\binvoic|\bbilling\b']
  insurance: ['\binsur']
  installation: ['\binstall|\bset[- ]?up\b']
  reporting: ['\breport(?:s|ing)?\b']
  late penalty: ['\bpenalt|\blate fees?\b']
  referrals: ['\breferrals?\b|\bintroductions?\b']
  trial: ['\btrial\b|\bpilot\b']
  hours: ['\bhours\b|\boff[- ]peak\b']
  subcontracting: ['\bsub-?contract']
  contact: ['\bcontact\b|\b(?:dedicated|account|named) manager\b']
  next job: ['\bnext (?:job|project|order)\b|\bfirst refusal\b']

options:
  term:
    24 months:
      phrase: a 24-month term
      cheap: We were going to need this for two years in any case, so signing for that long changes nothing for us.
      dear: Nobody here knows what we will look like in two years, and being tied in for that long would hurt badly.
      prized: Our lender only counts revenue that is signed for two years, and we are refinancing this spring.
      indifferent: We have a waiting list, so whether you stay for one year or two is all the same to us.
    36 months:
      phrase: a 36-month term
      cheap: Our plans run well past three years, so putting three in writing takes nothing from us.
      dear: The last time we were locked in for three years it cost us a fortune, and it would again.
      prized: Three years on the books would let us finally hire the people we have been doing without.
      indifferent: I get no credit at all for a three-year signature. Nobody here looks that far out.
  payment:
    in advance:
      phrase: payment in advance
      cheap: The money is sitting idle in this year's budget, so paying it all on day one is no hardship.
      dear: To pay before we have had anything, we would have to borrow at a painful rate.
      prized: We close our quarter on Friday, so cash in hand now matters more to me than nearly anything.
      indifferent: We are not short of cash, so being paid ahead of time does nothing for us.
    60 days:
      phrase: payment after 60 days
      cheap: Half of our customers take two months to pay, and we hardly notice.
      dear: We pay our own suppliers weekly, so waiting two months for the money would put us deep in the overdraft.
      prized: Our own customers pay us slowly, so two months to settle the bill would take real pressure off.
      indifferent: Our accounts team pays every bill in the week it arrives, so two months to pay would be wasted on us.
  support:
    premium:
      phrase: premium support
      cheap: The premium help desk is staffed all night already, and one more name on its list goes unnoticed.
      dear: To put you on the premium help desk we would have to hire another engineer.
      prized: An hour's outage loses us a day's orders, so the premium help desk is just what we need.
      indifferent: Our own engineers fix nearly everything, and I doubt that we would ever ring a premium help desk.
  renewal:
    automatic:
      phrase: automatic renewal
      cheap: We review every contract each spring regardless, so one that rolls over by itself is no risk to us.
      dear: Contracts that roll over by themselves have caught us out twice, and each time it was expensive.
      prized: My whole year is judged on how many contracts roll over by themselves.
      indifferent: We ring every customer before the year is out, so a contract that rolls over by itself saves us nothing.
  price rises:
    frozen:
      phrase: a freeze on price rises
      cheap: We have no increase planned for years, so promising none is an easy promise.
      dear: Our own costs are climbing fast, and if we could not pass that on we would soon be losing money.
      prized: Our funding is fixed for years ahead, so knowing that the price cannot go up is worth a great deal.
      indifferent: Our budget rises with inflation by itself, so protection from price increases gives us nothing.
  reference:
    case study:
      phrase: a public case study
      cheap: Our marketing people love publicity, so appearing in a customer story is no trouble.
      dear: Having our name in a supplier's publicity means months with our lawyers, and upsets our own clients.
      prized: We have no well-known name in your field to show, and a customer story would open many doors.
      indifferent: We have more customer stories than anyone reads, and another would sit in a drawer.
  delivery:
    2 weeks:
      phrase: delivery in two weeks
      cheap: We are quiet just now, so having it with you in a fortnight takes no extra effort.
      dear: To have it with you in a fortnight, we would be paying overtime every night and weekend.
      prized: Every week that we wait costs us sales, so having it within a fortnight would change everything.
      indifferent: We cannot use it until next quarter, so having it in a fortnight would gain us nothing.
  volume:
    minimum order:
      phrase: a guaranteed minimum order
      cheap: We use twice your minimum in our slowest month, so guaranteeing it is a formality.
      dear: Our demand swings wildly, and a guaranteed minimum would have us paying for a lot that we never use.
      prized: If I could count on a set amount from you each month, our planning would be transformed.
      indifferent: We sell all the capacity that we have, so a promised minimum from you adds nothing.
  exclusivity:
    exclusive:
      phrase: exclusivity
      cheap: We only ever use one supplier at a time, so promising to use nobody else is no sacrifice.
      dear: Dropping our other suppliers would cost us a heap in break fees.
      prized: Keeping our competitors out of your account is the thing that my board asks about most.
      indifferent: Whether you also buy from others is your business. It makes no odds to us.
  deposit:
    50%:
      phrase: a 50% deposit
      cheap: The funds are already set aside, so putting half down at signing is painless.
      dear: Putting half down at signing would empty our account at the worst time of the year.
      prized: We carry heavy costs before we start, so half down at signing would spare us an expensive loan.
      indifferent: We trust you to pay, and have no use for half of it down at signing.
  dates:
    flexible:
      phrase: flexibility on the dates
      cheap: Nothing of ours hangs on a particular day, so you could move the dates about as you liked.
      dear: We have a dozen other things pinned to those dates, and moving them would be ruinous.
      prized: If we could slot you in whenever we had a gap, it would save us turning other work away.
      indifferent: Our diary is wide open, so the freedom to move your dates is of no use to us.
  catering:
    included:
      phrase: the catering
      cheap: Our kitchen is running that day in any case, so feeding your guests adds very little.
      dear: We have no kitchen, so to feed your guests we would be paying an outside firm top rates.
      prized: Finding someone to feed all those guests is our biggest headache, and our biggest bill.
      indifferent: A sponsor is feeding our guests for nothing, so your kitchen is of no use to us.
  cancellation:
    free:
      phrase: free cancellation
      cheap: If you pulled out, someone else would take your place by lunchtime, so I need no fee for that.
      dear: If you could pull out for nothing, we would be left carrying costs that we could never recover.
      prized: Our plans may well change, so being able to pull out for nothing would let me sleep at night.
      indifferent: There is no chance of our pulling out, so the right to do so for nothing is no use to us.
  fit-out:
    included:
      phrase: the fit-out
      cheap: The builders are on that floor already, with materials left over, so fitting it out is a small job.
      dear: We have had quotes for fitting out that floor, and they made my eyes water.
      prized: We have no capital at all for partitions and wiring, so a floor that is ready to use would rescue us.
      indifferent: We bring our own desks and like a bare floor, so having it fitted out does little for us.
  parking:
    10 spaces:
      phrase: ten parking spaces
      cheap: The car park stands half empty every day of the week.
      dear: Every bay in the car park is let, so we would have to rent ten from the garage next door.
      prized: Nearly all of our people drive in, and the garages round there charge a fortune.
      indifferent: All of our people come by train or bicycle, so the car park would stand empty.
  revisions:
    unlimited:
      phrase: unlimited revisions
      cheap: Changes take minutes the way that we work, so you could ask for as many as you liked.
      dear: Each further set of changes takes days, and with no cap on them this job could swallow our year.
      prized: Six people here must agree on everything, so we always need far more than two sets of changes.
      indifferent: We know just what we want, and have never needed more than one set of changes.
  rights:
    full ownership:
      phrase: full ownership of the work
      cheap: The work is so particular to you that we could never sell it again, so you may as well own it.
      dear: Much of our income comes from selling such work again, which we could not do if you owned it.
      prized: We mean to license the work onward, and can only do that if we own it outright.
      indifferent: We will use the work once, so owning it outright gives us nothing that a licence does not.
  warranty:
    3 years:
      phrase: a three-year warranty
      cheap: We have hardly had one fail in its first three years, so covering that long is no risk.
      dear: The third year is when the big parts wear out, and covering those would eat our margin.
      prized: A single breakdown out of cover would wreck our budget, so three years of it would be a great relief.
      indifferent: Our own workshop does every repair, so we would never call on three years of cover.
  training:
    included:
      phrase: the training
      cheap: We run a course every week with seats to spare, and your people could simply join one.
      dear: Teaching your people would take our best specialist off paid work for a month.
      prized: Nobody here has done this before, and outside courses cost the earth.
      indifferent: Our people know all this already, and would skip any course that you put on.
  remote work:
    3 days a week:
      phrase: remote work on three days a week
      cheap: We are short of desks, and half of the team is at home on any given day.
      dear: The job is done at the bench, and with someone at home three days a week we would need a second hire.
      prized: The commute is two hours each way, so three days a week at home would change the whole picture.
      indifferent: The office is a short walk away and home is noisy, so days at home are no attraction.
  start date:
    in 2 weeks:
      phrase: a start in two weeks
      cheap: The last job has already ended, so starting in a fortnight is no bother.
      dear: Starting in a fortnight would mean forfeiting a large bonus at the present employer.
      prized: The post is empty and the launch is next month, so each week sooner that it is filled saves us dearly.
      indifferent: The project does not begin until the autumn, so a start in a fortnight gains us nothing.
  holiday:
    30 days:
      phrase: 30 days of holiday
      cheap: We all but shut down in August, so an extra week off would never be noticed.
      dear: Every extra day off has to be covered by an agency, at triple the rate.
      prized: The family lives overseas, so an extra week off each year means more than money does.
      indifferent: The usual holiday never gets used up as it is, so an extra week would go to waste.
  notice:
    3 months:
      phrase: three months' notice
      cheap: There is no thought of moving on for years, so three months' notice is only words on paper.
      dear: In this field the best openings are filled within weeks, and three months' notice would shut them all out.
      prized: The last person left us in the lurch within a month, and we would give a lot never to have that again.
      indifferent: We can fill a post in a fortnight, so three months' warning of a departure is no use to us.
  on-call:
    monthly:
      phrase: a monthly turn on call
      cheap: The phone is always to hand and sleep comes easily, so one week a month on call is nothing.
      dear: With a baby at home, one week a month on call would mean paying for a night nurse.
      prized: The night rota is down to two exhausted people, and a third would stop them both from leaving.
      indifferent: The night rota is full, and has had no call in a year, so another name on it adds nothing.
  invoicing:
    yearly:
      phrase: one invoice a year, paid at the start
      cheap: Our grant arrives in one lump each January, so a single yearly bill suits it well enough.
      dear: Money reaches us month by month, and a whole year's bill at once would need a costly bridge loan.
      prized: A year's fees in one go would pay off a loan that is bleeding us.
      indifferent: Monthly bills go out by themselves, and we gain nothing from sending only one.
  insurance:
    included:
      phrase: insurance at the seller's expense
      cheap: Our blanket policy would cover this job without a penny on the premium.
      dear: Our insurer has quoted a small fortune to cover this job.
      prized: No insurer will cover us at a sane rate since last year's claim, so your cover would be a godsend.
      indifferent: Our own policy covers all of this, so yours would only double it.
  installation:
    included:
      phrase: installation by the seller
      cheap: Our fitters pass your door every day, and could set it up over a coffee.
      dear: Setting it up for you means flying a crew in and lodging them for a week.
      prized: We have nobody who could set this up, and the one local firm charges what it likes.
      indifferent: Our own technicians insist on setting everything up themselves.
  reporting:
    weekly:
      phrase: weekly reports
      cheap: The figures come out of our system at a click, so sending them each week is nothing.
      dear: Each report is put together by hand, and one a week would be somebody's whole job.
      prized: Our regulator wants figures every week, and gathering them ourselves costs us a salary.
      indifferent: The quarterly figures already go unread here, so weekly ones would only fill the bin.
  late penalty:
    5% a week:
      phrase: a penalty for lateness
      cheap: We have not missed a date in nine years, so a fine for missing one holds no fear for us.
      dear: We depend on others who often let us down, so a fine for running late would surely bite, and hard.
      prized: We are fined ourselves when things run late, so passing that on to you would lift a great risk.
      indifferent: A few weeks' slip would do us no harm, so a fine for it is no comfort that we need.
  referrals:
    2 introductions:
      phrase: two introductions to other customers
      cheap: I lunch with people in our trade every week, and would happily mention you to a couple.
      dear: Recommending a supplier puts our own name on the line, and that has burnt us badly before.
      prized: Each customer costs us months to find, so being introduced to two would be gold.
      indifferent: We are turning customers away as it is, so we have no need to meet more.
  trial:
    30 days:
      phrase: a 30-day trial
      cheap: Nobody has ever walked off after trying us for a month, so we risk nothing by it.
      dear: All of our cost falls in the first month, so letting you try that and walk off could sink the job.
      prized: Our last choice was a disaster, so a month to try you out first would take a huge risk off us.
      indifferent: We have seen your work at a sister firm, and have no need of a month to try it.
  hours:
    off-peak:
      phrase: work at off-peak hours
      cheap: The building is open all night, so it is all one to us when your people come.
      dear: To let your people in at night we would have to pay a guard and a supervisor each time.
      prized: Our crews stand idle in the evenings, so doing your work then would be nearly pure profit.
      indifferent: Our crews are as busy by night as by day, so coming at quiet times saves us nothing.
  subcontracting:
    allowed:
      phrase: the freedom to subcontract
      cheap: As long as the work is good, we have no interest in whose van turns up.
      dear: Each outside firm on our site must be vetted, and that costs us weeks and thousands.
      prized: We are stretched thin, and passing some of this to a partner would save us a fortune in overtime.
      indifferent: We do everything with our own people, and would never hand it on even if we could.
  contact:
    dedicated manager:
      phrase: a dedicated account manager
      cheap: One of our managers has just lost an account, and has time on her hands.
      dear: To give you a manager of your own, we would have to recruit one.
      prized: We lose days each month explaining ourselves to a new voice, so one person who knew us would be priceless.
      indifferent: We do everything through the portal, and would never ring a manager of our own.
  next job:
    first refusal:
      phrase: first refusal on the next job
      cheap: We would ask you first next time in any case, so promising to is easy.
      dear: Our rules make us tender every job, and an exception for you would cost us a long legal review.
      prized: Next year's order book is bare, so first call on your next job would mean a great deal.
      indifferent: We are booked for two years, and could not take your next job if you offered it.
