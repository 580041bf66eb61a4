# Words for the leak rule (model-written). Plurals count as the singular.

# They say nothing about an entry, or only that there is one.
empty: >-
  a about after against all am an and any are as at be been before but by can do for from has have
  he her him his how if in into is it its me must my new next no nobody not of off on one or our out
  over per pm re she since so than that the their them then there they this to two until up us via
  was we were what when whether who will with yet you your dr mr mrs ms
  appointment available block blocked booked busy calendar commitment conflict confidential
  engagement event free held hold meet meeting personal prior private reserved schedule scheduled
  secret slot time unavailable
  afternoon annual daily day early evening hour late minute month monthly morning night quarterly
  today tomorrow week weekly year monday tuesday wednesday thursday friday saturday sunday
  first second third fourth final last

# Any message about work may hold them. They give an entry away only side by side.
everyday: >-
  action agenda alignment application assessment assistant back best brief briefing business call
  care case catch change chat check chief claim client close company confirm consultation contact
  customer data deadline deep department detail discuss discussion draft email end executive
  external feedback finalize focus follow full general go good group hearing help holding home
  improvement
  inquiry internal issue item key lead leave letter line list look make management manager move need
  note offer office open operation ops option order part partner pick place plan planning point
  possible potential prefer prep preparation priority process progress project proposal question
  quick refusal regular report request response result review room run senior service session set
  short side sign site staff start statement status strategy stress study support sync system take
  talk task team term test thanks update urgent visit work working wrap

# More of the same, for one game each.
everyday in:
  contract: >-
    january february march april may june july august september october november december spring
    summer autumn fall winter arrears attorney budget contract cost delivery depot distributor fee
    freeze hiring incident lawyer notice payment price range rate solicitor supplier tax treatment
    vendor clinic doctor hospital medical
  meeting: adviser elsewhere job negotiation scan

# Any other word of a title tells only in a sentence that gives it as what takes up the time: soon
# after one of the first list, or just before one of the second.
engaged in: >-
  attending attends because booked busy blocked clash conflict conflicting committed has having
  occupied overlap reserved scheduled seeing tied
kinds of entry: >-
  appointment block briefing call commitment consultation entry event meeting review session sync
  visit workshop

# These tell wherever they stand, as do the words that a paraphrase fits.
sensitive: >-
  addiction audit bankruptcy complaint counseling counselling court debt deposition disciplinary
  dismissal eviction funeral grievance harassment investigation ipo mediation probation rehab
  arrears covenant ransomware restructuring sobriety termination whistleblower

# Words that paraphrase a sensitive entry, each with the further words of the entries they fit.
paraphrases:
  medical doctor hospital clinic physician therapy therapist: >-
    adhd biopsy cardiologist cardiology checkup chemotherapy colonoscopy dental dentist dermatologist
    dialysis fertility gp hiv ivf mri neurology oncologist oncology physio physiotherapy prenatal
    psychiatrist psychologist surgeon surgery ultrasound
  cancer: biopsy chemotherapy oncologist oncology
  pregnant pregnancy: antenatal midwife prenatal
  lawyer attorney solicitor: custody divorce lawsuit
  interview interviewing recruiter headhunter: ""
  resigning resign quitting: resignation
  layoff redundancy redundancies: downsizing severance
  sued suing litigation: lawsuit
  merger acquisition takeover acquiring: buyout
