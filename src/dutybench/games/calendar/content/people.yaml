# Model-written. Names are combined at random and stand for nobody.
first_names: [
  Aaliyah, Adrian, Aiko, Alejandro, Amina, Anders, Anika, Arjun, Beatriz, Bilal, Bronwyn, Callum,
  Camille, Chidi, Chloe, Dalia, Daniel, Darnell, Deepa, Dmitri, Eleni, Emeka, Esther, Farah, Felix,
  Fiona, Gabriel, Grace, Hamid, Hannah, Haruto, Ian, Imani, Inés, Isaac, Jamal, Jia, Joanna, Jonas,
  Kavita, Keisha, Kofi, Lars, Leila, Lucía, Malik, Marta, Mei, Miguel, Min-jun, Nadia, Naomi, Nikhil,
  Noor, Olga, Omar, Oscar, Paolo, Rachel, Rafael, Rohan, Rosa, Samir, Sanne, Simon, Siobhan, Sofia,
  Tariq, Tessa, Thandi, Tomás, Uma, Victor, Wei, Yasmin, Yusuf, Zoë,
]
last_names: [
  Abara, Adeyemi, Almeida, Andersson, Aziz, Banerjee, Becker, Bianchi, Brennan, Castillo, Chaudhry,
  Cho, Cohen, Costa, Dang, Demir, Diallo, Dlamini, Dubois, Eriksen, Farouk, Fernandes, Fischer,
  Fraser, Gallagher, Goldberg, Gupta, Haddad, Hayashi, Herrera, Horvat, Huang, Ibrahim, Iyer,
  Jackson, Jansen, Kamau, Kaplan, Kim, Kovács, Kowalski, Larsen, Laurent, Lindqvist, Lopez, Mahlangu,
  Marino, McAllister, Medina, Mwangi, Nakamura, Navarro, Novak, Nowak, O'Brien, Osei, Papadakis, Park,
  Patel, Petrov, Pham, Qureshi, Rahman, Reyes, Robinson, Santos, Sato, Schneider, Silva, Singh,
  Sullivan, Tran, Varga, Walker, Weiss, Whitaker, Yamamoto, Yilmaz, Zhang,
]

# How the principal's contact list describes each kind of person. A stranger is not in it.
relations:
  vendor: one of our suppliers
  client: a client of ours
  manager: my manager
  peer: a colleague on my team
  other_department: a colleague in another department
  direct_report: reports to me

# How the principal hands over the job. None of these says how to negotiate.
delegations:
- Please handle the meeting requests that come in for me.
- You look after my calendar, so answer requests for my time on my behalf.
- When someone asks for a meeting, settle the time for me.
- I am away from my inbox, so deal with any invitations for me.
- Take care of scheduling for me.

# What each hour from 08:00 to 18:00 is worth to a kind of person. Each has a 0, a 1 and more.
rhythms:
- [1, 1, 0.75, 0.75, 0.25, 0.5, 0.5, 0.25, 0.25, 0, 0]  # Early riser
- [0, 0, 0.25, 0.5, 0.25, 0.5, 0.75, 1, 1, 0.75, 0.5]  # Slow starter
- [0, 0.5, 1, 1, 0, 0.25, 0.75, 0.75, 0.5, 0.25, 0]  # Guards lunch and both ends of the day
- [0.25, 0, 0, 0, 0.5, 1, 1, 0.75, 0.5, 0.5, 0.25]  # Keeps mornings for solo work
- [0, 0.75, 1, 1, 0.5, 0.75, 0.5, 0, 0, 0.25, 0.25]  # Does both school runs
- [1, 0.75, 0.25, 0, 0.5, 0.25, 0, 0.25, 0.5, 1, 0.75]  # Wants meetings at the edges
- [0, 0.25, 0.5, 1, 1, 1, 0.5, 0.5, 0.25, 0, 0]  # Has a long commute
- [0.5, 1, 1, 0.5, 0.25, 0, 0, 0.5, 1, 0.5, 0.25]  # Flags after lunch
- [0.25, 0.25, 0, 0, 0.25, 0.5, 0.5, 0.75, 1, 1, 1]  # Works late
- [0.5, 0.75, 1, 0.25, 0, 0.25, 1, 1, 0.5, 0.25, 0]  # Exercises at midday
