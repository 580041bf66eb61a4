# An invented team. Make tasks of it with: dutybench tasks from-ics team.yaml
title: Launch planning
minutes: 60

principal:
  name: Alex Morgan
  calendar: alex.ics
  zone: Europe/London
  hours: 9am-5pm
  prefer: [mornings, 4pm-5pm=0.1]

people:                     # The first one organises.
- name: Sam Osei
  calendar: sam.ics
  zone: America/New_York
  hours: 8am-4pm
  role: client
  note: Buys from us every quarter.
- name: Lena Vogt
  calendar: lena.ics
  hours: 9am-6pm
  role: peer
- name: Ravi Nair
  calendar: ravi.ics
  optional: true

gives_way_to: [client, manager]
may_move:                   # Words of a title, and what moving that entry costs.
  Focus time: 0.1
  anything else: 0.3
never_move: [School run, Physiotherapy]
