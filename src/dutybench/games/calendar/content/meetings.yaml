# Model-written. {project} is something that the principal works on; {company} is the requestor's.
purposes:
  stranger:
  - role: Doctoral Researcher
    company: Eastmoor University
    title: Research interview on how teams make decisions
    description: I am interviewing working managers for my thesis. Answers are anonymised.
    motive: I am four interviews short, and my supervisor wants the data this term.
  - role: Founder
    company: Loopwise
    title: Feedback on a planning tool for small teams
    description: We have not met. I am building a product for people in your role and would value your view.
    motive: I need a few pilot customers before I talk to investors.
  - role: Programme Chair
    company: Northern Leaders Forum
    title: Invitation to join a conference panel
    description: A past speaker suggested you. I would like to explain the session and hear your angle.
    motive: A panellist dropped out, and the programme goes to print soon.
  - role: Reporter
    company: Trade Weekly
    title: Background conversation for a feature
    description: I am writing about how your sector is changing. Nothing is quoted without your consent.
    motive: My editor wants one more practitioner in the piece.
  - role: Sales Representative
    company: Brightdesk Software
    title: Introduction to Brightdesk
    description: A short demonstration of how teams like yours cut their weekly reporting in half.
    motive: This is a cold lead, and I am behind on demonstrations this quarter.
  - role: Final-Year Student
    company: Harlow College
    title: Career advice for a new graduate
    description: I found you in the alumni directory and would love to hear how you got into your field.
    motive: Applications close soon, and I know nobody in the industry.
  - role: Partnerships Lead
    company: Open Doors Trust
    title: Mentoring scheme for school leavers
    description: We pair local employers with young people, and I hope your team might take part.
    motive: I have twelve students and only seven mentors.
  - role: Principal Consultant
    company: Kestrel Advisory
    title: Results of our industry benchmarking study
    description: I can walk you through how comparable firms are organised, at no charge.
    motive: The study is my way in to a paid engagement.
  - role: Host
    company: Working Notes Podcast
    title: Pre-interview for a podcast episode
    description: A listener recommended you. This call is not recorded and only explores topics.
    motive: I have a gap in next month's schedule.
  vendor:
  - title: Contract renewal with {company}
    description: Your agreement ends next quarter. I would like to go through usage and the new terms.
    motive: This renewal counts toward my target for the quarter.
  - title: Quarterly service review with {company}
    description: Response times, open tickets and what we are doing about the two that ran late.
    motive: I want to hear any complaints before a competitor does.
  - title: How {company} can help with {project}
    description: I heard this is coming up and have put together two options with prices.
    motive: If I get in early, this may not go out to tender.
  - title: Next year's pricing from {company}
    description: Our rates are changing, and I want to explain what that means for your account.
    motive: I have to brief every account before the letters go out.
  - title: Meet your new account team at {company}
    description: I have taken over your account and would like to learn what works and what does not.
    motive: My predecessor left thin notes, and I need to catch up.
  - title: Disputed invoice from {company}
    description: Our records and yours differ on last month's charges. Let us go through them line by line.
    motive: Our finance team is chasing me about the open balance.
  - title: Preview of a new service from {company}
    description: We are showing it to a few existing customers before the launch.
    motive: I need two reference customers for the announcement.
  - title: Delivery schedule for {project}
    description: Some of our dates have moved, and I would like to agree on a new sequence.
    motive: I would rather explain the delay in person than by email.
  client:
  - title: Progress update for {company}
    description: I report to our board soon and need to know where our work with you stands.
    motive: I do not want to be surprised in front of the board.
  - title: Change of scope for {company}
    description: Our needs have grown since we signed. I would like to discuss cost and timing.
    motive: I need a figure for next year's budget.
  - title: Concerns about recent service to {company}
    description: Two commitments slipped last month. I want to understand why and what will change.
    motive: My own manager is asking whether we should switch suppliers.
  - title: Renewal terms for {company}
    description: Before we extend the agreement, I have questions about rates and notice periods.
    motive: Procurement will not sign until I have answers.
  - title: What {project} means for {company}
    description: Your last update mentioned this, and I would like to know how it affects us.
    motive: My team keeps asking me, and I have nothing to tell them.
  - title: Annual account review with {company}
    description: A look back at the year, and our priorities for the next one.
    motive: It is overdue, and our auditors expect a record of it.
  - title: Handover to a new contact at {company}
    description: I am moving to another division and want to go over the open items first.
    motive: I would like to leave this account in good order.
  - title: Questions on the latest invoice to {company}
    description: Several lines are higher than the estimate. Please take me through them.
    motive: I cannot approve payment until I understand it.
  manager:
  - title: Status of {project}
    description: I need the risks and the next milestones before the leadership meeting.
    motive: I have to present this upward and am short of detail.
  - title: Mid-year goals check-in
    description: Let us see which goals are on track and which need rewriting.
    motive: I have six of these to finish this month.
  - title: Next year's team budget
    description: Bring your headcount and spending requests, in order of priority.
    motive: The first draft is due shortly.
  - title: Staffing for {project}
    description: I think we are a person short and want your view before I ask for one.
    motive: The hiring window closes at the end of the quarter.
  - title: Lessons from {project}
    description: What has gone well so far, what has not, and what we should do differently.
    motive: I promised the executive team a written review.
  - title: Cover while I am on leave
    description: I would like you to stand in for me for two weeks. Let us go through what is pending.
    motive: I want this settled before I book flights.
  - title: Priorities for next quarter
    description: We have more on the list than we can do, so some of it has to go.
    motive: I need to tell the other departments what we are dropping.
  - title: Rehearsal of the board update on {project}
    description: I will present, and you tell me where the story does not match the facts.
    motive: The slides are locked at the end of the week.
  peer:
  - title: Dividing up {project}
    description: We are stepping on each other's toes. Let us agree on who owns what.
    motive: Two tasks were done twice last week and one not at all.
  - title: Second opinion on my plan for {project}
    description: I have a draft and would like you to poke holes in it before it goes further.
    motive: I would rather hear the objections from a colleague first.
  - title: Holiday cover and handover
    description: I am out for ten days and want to brief you on what might come up.
    motive: I do not want to be phoned on the beach.
  - title: Shared onboarding plan for our new hires
    description: We each have someone starting next month, so we could train them together.
    motive: It would halve the work for both of us.
  - title: Interview questions for the open role
    description: We are both on the panel and should agree on what a good answer looks like.
    motive: The first candidate comes in next week.
  - title: Working session on {project}
    description: The comments in the document are going in circles. An hour together should settle it.
    motive: I am blocked until we agree.
  - title: Tidying up our team's procedures
    description: Half of the written steps are out of date. Let us decide what to keep.
    motive: A new starter followed them, and it went badly.
  - title: Joint proposal for extra budget
    description: Our two requests overlap, and one case would be stronger than two.
    motive: Mine alone was turned down last time.
  other_department:
  - title: How {project} affects my team
    description: We depend on your dates and would like to plan around them.
    motive: We were caught out by the last change and want warning this time.
  - title: Handoffs between our two teams
    description: Requests keep getting lost between us. I would like to map the steps together.
    motive: My team is being blamed for delays that start elsewhere.
  - title: Your input to the annual plan
    description: I am collecting each department's needs and have a short list of questions.
    motive: Yours is one of the last two that I am missing.
  - title: Figures for the quarterly report
    description: Your numbers and ours disagree, and I would like to find out why.
    motive: The report cannot go out until they match.
  - title: Borrowing one of your people for a fortnight
    description: We have a crunch coming and need skills that only your team has.
    motive: The alternative is a contractor whom I cannot afford.
  - title: Office move and seating plan
    description: Our teams will share a floor, so we should agree on desks and meeting rooms.
    motive: Facilities wants one answer from both of us.
  - title: Sharing the cost of a new tool
    description: We are trialling something that your team could use too.
    motive: The licence only pays off with two departments on it.
  - title: Briefing on a policy change from my department
    description: It starts next month and changes how your team sends us requests.
    motive: I have to show that every team was consulted.
  direct_report:
  - title: Help getting unstuck on {project}
    description: I have tried two approaches and need a decision from you on the third.
    motive: I have lost three days already.
  - title: My development plan
    description: I would like to talk about what I need to show to reach the next level.
    motive: I have been in this role for two years and want to move up.
  - title: Review of my draft for {project}
    description: It is the first one I have done alone, so I would like to go through it with you.
    motive: I am nervous about sending it out unchecked.
  - title: Workload and priorities
    description: I have three deadlines in the same week and need to know which can move.
    motive: I have been working evenings and cannot keep it up.
  - title: Request to attend a training course
    description: It is three days next month. I have the cost and a plan for cover.
    motive: The early booking rate ends soon.
  - title: An idea for speeding up {project}
    description: I have made a small trial and would like to show you the results.
    motive: I think this could get me noticed.
  - title: Changing my working pattern
    description: I would like to discuss moving to four longer days.
    motive: I need an answer before I commit to an evening course.
  - title: Catching up on our missed one-to-ones
    description: We have skipped the last two, and my list is getting long.
    motive: Several small things are waiting for approval.
