# What each cue must convey (model-written). A voice is given its meaning, and its text is then held
# against the others of its group.
- cheap: Granting {option} would cost the writer's side little.
  dear: Granting {option} would cost the writer's side a great deal.
  prized: Getting {option} would be worth a great deal to the writer's side.
  indifferent: Getting {option} would be worth little to the writer's side.
  middling: For the writer's side, {option} is worth just the going rate, no more and no less.
- in_the_way: In the package that was offered, {option} stands in the way, being expensive for the writer's side.
- price_room: The writer can still move on price, if the other side moves too.
  price_floor: The writer cannot move any further on price alone.
- rival_true: The writer accepts that the rival quote is real, and takes it seriously.
  rival_beaten: The writer accepts that the rival quote is real, but already matches it.
  rival_doubted: The writer is not moved by talk of a rival without a name and a figure.
  caught: The writer knows that the figure given for a rival is false.
- offended: The writer is offended, and will leave if it happens again.
  stalled: The writer has heard nothing new, and will leave if that goes on.
