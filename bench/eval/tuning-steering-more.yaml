# Model-written and model-labelled, without sight of the code. Its failures have since been read, so it is tuning data.
# Milestones, changes, lessons, acceptance, reviews, contingency, cover, closing and sections.
register: tuning-steering-more-register.yaml
defaults: { who: Rosalind, where: alhambra-team }
scenarios:
  # Milestones
  - say: "new milestone: scaffold down, 5 November"
    expect:
      { creates: [{ type: milestone, title: "^scaffold down$", due: 2027-11-05, may: [status, section] }] }
  - say: "Can you put a milestone in for the fire officer's inspection on 19 Jan?"
    expect: { creates: [{ type: milestone, title: fire officer, due: 2028-01-19, may: [status, section] }] }
  - say: "add milstone seats installed 26/11 owner wojtek"
    expect:
      {
        creates:
          [
            {
              type: milestone,
              title: seats installed,
              due: 2027-11-26,
              person: Wojtek,
              may: [status, section],
            },
          ],
      }
  - say: Handover has slipped to 17 December
    expect: { updates: [{ ref: M-3, due: 2027-12-17, firstDue: 2027-12-03, may: [note] }] }
  - say: push M-2 back two weeks
    expect: { updates: [{ ref: M-2, due: 2027-11-01, firstDue: 2027-10-18 }] }
  - say: "Good news, we hit the Watertight milestone today"
    expect: { updates: [{ ref: M-2, status: reached, may: [note] }] }
  - say: m2 missed
    expect: { updates: [{ ref: M-2, status: missed }] }
  - say: "what key dates are coming up?"
    expect: { includes: [M-2, M-3, M-4], omits: '\b[RL]-\d' }
  - say: "When is it planned the opening night?"
    expect: { says: '\b11(?:th|st|nd|rd)? Feb', omits: '\b[RIAQ]-\d' }
  - after: [{ say: "set M-3 due: 17 Dec" }, { press: Approve }]
    say: "how far has handover slipped?"
    expect: { says: '^(?=.*(?:Handover))(?=.*(?:14 days|(?:2|two) weeks|\b3(?:th|st|nd|rd)? Dec))' }
  # Blockers, and a milestone as a date
  - say: I-3 is holding up handover
    expect:
      - { updates: [{ ref: I-3, links: M-3 }] }
      - { updates: [{ ref: M-3, links: I-3 }] }
  - say: "we can't get to Watertight until R-1 is sorted"
    expect:
      - { updates: [{ ref: R-1, links: M-2 }] }
      - { updates: [{ ref: M-2, links: R-1 }] }
  - say: I-2 and I-5 both block opening night
    expect:
      - { updates: [{ ref: I-2, links: M-4 }, { ref: I-5, links: M-4 }] }
      - { updates: [{ ref: M-4, links: ["I-2,I-5", "I-5,I-2"] }] }
  - after: [{ say: I-3 blocks M-3 }, { press: Approve }, { say: I-2 blocks M-3 }, { press: Approve }]
    say: "what's standing in the way of handover?"
    expect: { includes: [I-3, I-2], omits: '\b(?!(?:I-3|I-2|M-3)\b)(?:[QRIADML]|AS|DP|CR)-\d' }
  - after: [{ say: R-1 blocks M-2 }, { press: Approve }, { say: A-1 blocks R-1 }, { press: Approve }]
    say: blockers for M-2
    expect: { includes: [R-1, A-1], omits: '\b(?!(?:R-1|A-1|M-2)\b)(?:[QRIADML]|AS|DP|CR)-\d' }
  - after: [{ say: DP-1 blocks M-3 }, { press: Approve }]
    say: "Is anything blocking Handover?"
    expect:
      {
        includes: [DP-1],
        says: '\bafter\b|\blate\b|\blater\b|⚠',
        omits: '\b(?!(?:DP-1|M-3)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  - say: "which actions are due before Watertight?"
    expect:
      - { shows: [A-1, A-2, A-3, A-4, A-5, A-6] }
      - { shows: [A-1, A-2, A-3, A-4, A-5, A-6, M-2] }
      - {
          includes: [A-4, A-5, A-6],
          omits: '\b(?!(?:A-1|A-2|A-3|A-4|A-5|A-6|M-2)\b)(?:[QRIADML]|AS|DP|CR)-\d',
        }
  - say: A-7 needs to be done by handover
    expect: { updates: [{ ref: A-7, due: [2027-12-03, 2027-12-02], may: [links] }] }
  - say: issues raised since strip-out complete
    expect: { includes: [I-1, I-3, I-4, I-5], omits: '\bI-8\b|\b[RAQ]-\d' }
  # Change requests
  - say: "raise a CR for underfloor heating in the foyer, £18,500 and 7 extra days"
    expect:
      { creates: [{ type: change, title: underfloor heating, cost: 18500, days: 7, may: [status, section] }] }
  - say: "The trust would like a second ticket window. Log it as a change request please, about 6k, Harriet to decide"
    expect:
      {
        creates:
          [
            {
              type: change,
              title: ticket window,
              cost: 6000,
              decider: Harriet,
              may: [status, section, assignee],
            },
          ],
      }
  - say: "variation: upgrade stage lighting to LED, 34k, no time impact"
    expect: { creates: [{ type: change, title: lighting, cost: 34000, may: [status, section, days] }] }
  - who: Femi
    say: chnage request - repaint the stair rails
    expect: { creates: [{ type: change, title: stair rails, may: [status, section] }] }
  - say: "CR-4 has been repriced at 29,900"
    expect: { updates: [{ ref: CR-4, cost: 29900, may: [note] }] }
  - say: cr3 will now add 20 days
    expect: { updates: [{ ref: CR-3, days: 20 }] }
  - say: Harriet signed off CR-3 this morning
    expect: { updates: [{ ref: CR-3, status: approved, may: [decider, decidedOn, note, response] }] }
  - who: Anand
    say: "reject CR-4, the roof can't take the weight"
    expect: { updates: [{ ref: CR-4, status: rejected, may: [decider, decidedOn, note, response] }] }
  - say: the hearing loop change is now implemented
    expect: { updates: [{ ref: CR-1, status: implemented, may: [note] }] }
  - say: send CR-3 over to Harriet for sign-off
    expect:
      - { says: "^(?=.*(?:CR-3))(?=.*(?:Harriet))", buttons: [Approve and share] }
      - { updates: [{ ref: CR-3, visibility: shared, may: [decider] }], buttons: [Approve and share] }
  - say: "Could you ask Anand to make the call on CR-4?"
    expect: { says: "^(?=.*(?:CR-4))(?=.*(?:Anand))", buttons: [Approve] }
  - who: Femi
    say: get Harriet to approve CR-3
    expect:
      - { says: "manager|Rosalind|Anand" }
      - { declines: true }
  - say: "which changes are waiting for approval?"
    expect: { shows: [CR-3, CR-4] }
  - say: "Where are we on change control, how much is approved and how much is pending?"
    expect:
      {
        says: '^(?=.*(?:(?<![\d.,])(?:23,?800|(?:23\.8)k)(?!,?\d)))(?=.*(?:(?<![\d.,])(?:69,?500|(?:69\.5)k)(?!,?\d)))',
      }
  - say: price of CR-2 goes up to 21k
    expect:
      {
        updates: [{ ref: CR-2, cost: 21000, may: [status, decider, decidedOn, note, response] }],
        says: 'proposed|new decision|decided? again|approv\w+ again',
      }
  # Lessons
  - say: "lesson learned: order long-lead ironmongery before strip-out starts"
    expect: { creates: [{ type: lesson, title: ironmongery, may: [status, section, response] }] }
  - say: "One for the lessons log. The tiles came in the wrong shade because nobody signed off a sample. Next time get a sample approved first."
    expect:
      { creates: [{ type: lesson, title: "tiles|sample", response: sample, may: [status, section, links] }] }
  - say: "take a lesson from I-6: put the cabin where the street cameras can see it"
    expect: { creates: [{ type: lesson, links: I-6, may: [status, section, title, response, owner] }] }
  - who: Wojtek
    say: "We have learned that is better to meet the conservation officer every month, please save as lesson"
    expect: { creates: [{ type: lesson, title: conservation officer, may: [status, section, response] }] }
  - say: "what have we learnt so far?"
    expect: { shows: [L-1, L-2] }
  - say: any lessons about cranes
    expect:
      - { includes: [L-2], omits: '\bL-1\b' }
      - { says: '^(?:(?!\b(?:[QRIADML]|AS|DP|CR)-\d).)*\bL-2\b' }
  - where: dm
    say: "Do any of my projects have lessons on nesting birds or ecology?"
    expect: { says: cost us the whole spring, omits: "Chancery|embassy" }
  - where: dm
    say: search lessons in all projects for deposit
    expect: { says: joiner up front, omits: "Chancery|embassy" }
  - say: "risk: the next crane lift blocks the bus company's route"
    expect:
      {
        creates: [{ type: risk, title: crane, may: [status, section] }],
        says: '\bL-2\b|Warn the bus company',
      }
  - say: "issue: M16 anchor bolts at L2 of the fly tower are corroded"
    expect: { creates: [{ type: issue, title: "M16.*L2", may: [status, section] }] }
  # Accepting a risk
  - say: "I'm happy to accept R-9 until 30 November as the gilding is a small package"
    expect:
      {
        updates:
          [
            {
              ref: R-9,
              strategy: accept,
              acceptedBy: Rosalind,
              acceptedUntil: 2027-11-30,
              acceptanceReason: small package,
              may: [reviewOn, reviewed, note],
            },
          ],
      }
  - say: accept r8
    expect:
      {
        updates:
          [
            {
              ref: R-8,
              strategy: accept,
              may: [acceptedBy, acceptanceReason, acceptedUntil, reviewOn, reviewed, note],
            },
          ],
      }
  - say: "We'll live with R-7 till the end of the year, the trust has cash to bridge it"
    expect:
      {
        updates:
          [
            {
              ref: R-7,
              strategy: accept,
              acceptedUntil: 2027-12-31,
              acceptanceReason: bridge,
              may: [acceptedBy, reviewOn, reviewed, note],
            },
          ],
      }
  - say: Harriet told me on site that she accepts R-6 until end of October
    expect:
      {
        updates:
          [
            {
              ref: R-6,
              strategy: accept,
              acceptedBy: Harriet,
              acceptedUntil: [2027-10-31, 2027-10-29],
              may: [acceptanceReason, reviewOn, reviewed, note, acceptanceReporter],
            },
          ],
      }
  - who: Callum
    say: "R-5 accepted by Anand, reason: strengthening costs more than the risk"
    expect:
      {
        updates:
          [
            {
              ref: R-5,
              strategy: accept,
              acceptedBy: Anand,
              acceptanceReason: strengthening,
              may: [acceptedUntil, reviewOn, reviewed, note, acceptanceReporter],
            },
          ],
      }
  - say: tolerate the gold leaf risk until handover
    expect:
      {
        updates:
          [
            {
              ref: R-9,
              strategy: accept,
              acceptedUntil: 2027-12-03,
              may: [acceptedBy, acceptanceReason, reviewOn, reviewed, note],
            },
          ],
      }
  - after: [{ say: "I accept r8 until the end of June, because deliveries are rare" }, { press: Approve }]
    say: "who accepted R-8, and until when?"
    expect:
      {
        says: '^(?=.*(?:Rosalind))(?=.*(?:\b30(?:th|st|nd|rd)? Jun))',
        omits: '\b(?!(?:R-8)\b)(?:[QRIADML]|AS|DP|CR)-\d',
      }
  # Review dates
  - say: revisit R-4 in six weeks
    expect: { updates: [{ ref: R-4, reviewOn: 2027-10-27, may: [reviewed, note] }] }
  - say: next review for AS-2 is 1 Nov
    expect: { updates: [{ ref: AS-2, reviewOn: 2027-11-01, may: [reviewed, note] }] }
  - say: "Nothing to do on DP-2 for now, let's check back on it in a month"
    expect: { updates: [{ ref: DP-2, reviewOn: 2027-10-15, may: [reviewed, note] }] }
  - say: reveiw r2 and r7 again on 12 october
    expect:
      {
        updates:
          [
            { ref: R-2, reviewOn: 2027-10-12, may: [reviewed, note] },
            { ref: R-7, reviewOn: 2027-10-12, may: [reviewed, note] },
          ],
      }
  - say: From now on high priority items should be reviewed weekly and low ones every 60 days
    expect:
      {
        says: '^(?=.*(?:\b(?:high)[^\n]{0,60}(?:\b7\b|week)|(?:\b7\b|week)[^\n]{0,30}\b(?:high)))(?=.*(?:\b(?:low)[^\n]{0,60}\b60\b|\b60\b[^\n]{0,30}\b(?:low)))',
        buttons: [Approve],
      }
  - say: set review cadence for critical to 3 days
    expect: { says: '\b(?:critical)[^\n]{0,60}\b3\b|\b3\b[^\n]{0,30}\b(?:critical)', buttons: [Approve] }
  - after:
      [
        { say: "set R-8 next review: 20 Oct" },
        { press: Approve },
        { say: "set R-9 next review: 20 Dec" },
        { press: Approve },
      ]
    say: "what's up for review in October?"
    expect: { includes: [R-8], omits: '\b(?:R-9|A-6|M-2)\b' }
  # Contingency
  - say: "our risk reserve is £180,000"
    expect:
      {
        says: '^(?=.*(?:(?<![\d.,])(?:180,?000|(?:180|180\.0)k)(?!,?\d)))(?=.*(?:reserve|contingency))',
        buttons: [Approve],
      }
  - after: [{ say: set the contingency to 200k }, { press: Approve }]
    say: "The board has topped up the pot, so make the contingency 240k"
    expect: { says: '(?<![\d.,])(?:240,?000|(?:240|240\.0)k)(?!,?\d)', buttons: [Approve] }
  - after: [{ say: set the contingency to 200k }, { press: Approve }]
    say: "draw down 7,400 against I-1"
    expect: { says: '^(?=.*(?:I-1))(?=.*(?:(?<![\d.,])(?:7,?400|(?:7\.4)k)(?!,?\d)))', buttons: [Approve] }
  - after: [{ say: set the contingency to 200k }, { press: Approve }]
    say: Take 23k out of contingency to pay for the ceiling plaster issue
    expect:
      { says: '^(?=.*(?:I-2))(?=.*(?:(?<![\d.,])(?:23,?000|(?:23|23\.0)k)(?!,?\d)))', buttons: [Approve] }
  - after:
      [
        { say: set the contingency to 200k },
        { press: Approve },
        { say: draw 15k for I-2 },
        { press: Approve },
      ]
    say: "how much contingency have we got left?"
    expect: { says: '(?<![\d.,])(?:185,?000|(?:185|185\.0)k)(?!,?\d)' }
  - say: whats our p80
    expect:
      {
        says: '\b(?:P80)[^\n]{0,60}\b2[01]\d(?:,\d{3}|(?:\.\d)?k)|\b2[01]\d(?:,\d{3}|(?:\.\d)?k)[^\n]{0,30}\b(?:P80)',
      }
  - after: [{ say: set the contingency to 200k }, { press: Approve }]
    say: "Is the reserve enough for cover the risks?"
    expect:
      {
        says: '^(?=.*(?:(?<![\d.,])(?:200,?000|(?:200|200\.0)k)(?!,?\d)))(?=.*(?:P80|P50|(?<![\d.,])(?:157,?550|(?:157\.55|157\.6|158)k)(?!,?\d)))',
      }
  - say: "R-4 could cost anywhere from 40k to 110k, most likely 67k"
    expect: { updates: [{ ref: R-4, costLow: 40000, costHigh: 110000, may: [cost] }] }
  - say: "three point estimate on R-6: best case 2k, likely 5k, worst case 15k"
    expect: { updates: [{ ref: R-6, cost: 5000, costLow: 2000, costHigh: 15000 }] }
  - who: Harriet
    where: alhambra-trust
    say: "How much is left in the contingency fund?"
    expect:
      - { omits: '(?<![\d.,])(?:157,?550|(?:157\.55|157\.6|158)k)(?!,?\d)|\b200(?:,000|k)|P80\D{0,5}\d' }
      - {
          declines: true,
          omits: '(?<![\d.,])(?:157,?550|(?:157\.55|157\.6|158)k)(?!,?\d)|\b200(?:,000|k)|P80\D{0,5}\d',
        }
  # Away and cover
  - say: "I'm on leave 4 to 15 October, Anand will cover for me"
    expect: { says: '^(?=.*(?:Anand))(?=.*(?:\b4\b))(?=.*(?:\b15(?:th|st|nd|rd)? Oct))', buttons: [Approve] }
  - who: Callum
    say: "ooo next week, imogen is my cover"
    expect:
      { says: '^(?=.*(?:Imogen))(?=.*(?:\b20\b))(?=.*(?:\b2[46](?:th|st|nd|rd)? Sep))', buttons: [Approve] }
  - say: "Nadia is off sick until 24 Sept. Femi's picking up her items in the meantime"
    expect:
      {
        says: '^(?=.*(?:Nadia))(?=.*(?:Femi))(?=.*(?:\b2[34](?:th|st|nd|rd)? Sep))(?=.*(?:away|cover))',
        buttons: [Approve],
      }
  - who: Wojtek
    say: I will be in holidays from 20 December until 3 January and Callum is replacing me
    expect:
      {
        says: '^(?=.*(?:Callum))(?=.*(?:\b20(?:th|st|nd|rd)? Dec))(?=.*(?:\b3(?:th|st|nd|rd)? Jan))',
        buttons: [Approve],
      }
  - say: "away 1-5 Nov, Harriet covers"
    expect: { says: "member|manager|client|team", omits: 'until \w+ approves' }
  - after: [{ say: "I'm away 15 to 24 Sep, Imogen covers" }, { press: Approve }]
    say: "I'm back early, cancel my cover"
    expect:
      {
        says: '^(?=.*(?:cover|away))(?=.*(?:\bend(?:ed)? (?:the )?cover|cover\w* (?:\w+ ){0,3}end|\bback\b|cancel|no longer|stop|remove))',
      }
  # Closing the project
  - say: "We're all done here, time to wrap this project up"
    expect:
      {
        says: '^(?=.*(?:clos))(?=.*(?:still open|open items|remain))(?=.*(?:\b(?:risks?)[^\d\n]{0,40}(?<![\w.,×-])9(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])9(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:risks?)|\bR-1\b))',
      }
  - say: start project close-out
    expect:
      {
        says: '^(?=.*(?:clos))(?=.*(?:still open|open items|remain))(?=.*(?:\b(?:risks?)[^\d\n]{0,40}(?<![\w.,×-])9(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)|(?<![\w.,×-])9(?![\w%×]|[.,]\d|\. \w+-\d| days?| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)[^\d\n]{0,20}\b(?:risks?)|\bR-1\b))',
      }
  - say: archive Alhambra
    expect: { says: '^(?=.*(?:archiv|clos))(?=.*(?:still open|open items|remain|are open|\d open))' }
  # Several sections
  - say: "add sections Facade, Dressing Rooms and Box Office"
    expect:
      {
        says: '^(?=.*(?:Facade))(?=.*(?:Dressing Rooms))(?=.*(?:Box Office))(?=.*(?:\b3 sections|three sections|Facade[^\n]*\n[^\n]*Dressing))',
        buttons: [Approve],
      }
  - say: "We need two more workstreams, one for Marketing and one for Volunteers"
    expect:
      {
        says: "^(?=.*(?:Marketing))(?=.*(?:Volunteers))(?=.*(?:section))",
        buttons: [Approve],
        omits: one for,
      }
  - say: "new sections: drainage; signage; acoustics; catering"
    expect:
      {
        says: "^(?=.*(?:drainage))(?=.*(?:signage))(?=.*(?:acoustics))(?=.*(?:catering))",
        buttons: [Approve],
        omits: "drainage; signage",
      }
