# Model-written and model-labelled, without sight of the code or the reader's examples. The people and projects are invented.
# `quiet: true` also marks a change that the rules refuse: no card may wait.
register: unseen-raid-register.yaml
unseen: true
defaults: { who: Yvonne, where: millrace-team }
scenarios:
  # terse: raising
  - {
      who: Yvonne,
      say: "action Ruben: cancel old waste contract, 22 Oct",
      expect: { creates: [{ type: action, title: "waste", person: Ruben, due: 2027-10-22, may: [section] }] },
    }
  - {
      who: Tomasz,
      say: "assumption: proving room holds 40 racks",
      expect: { creates: [{ type: assumption, title: "proving", may: [section] }] },
    }
  - {
      who: Declan,
      say: "dependency: meter upgrade from Voltway, needed 1 Nov, Utilities",
      expect:
        {
          creates:
            [{ type: dependency, title: "meter", party: "Voltway", due: 2027-11-01, section: Utilities }],
        },
    }
  - {
      who: Yvonne,
      say: "Decided: no Sunday baking during the move.",
      expect:
        {
          creates:
            [
              {
                type: decision,
                title: "Sunday",
                status: decided,
                may: [section, decider, decidedOn, response],
              },
            ],
        },
    }
  # terse: changing
  - { who: Declan, say: "A-1 done", expect: { updates: [{ ref: A-1, status: done, may: [note, response] }] } }
  - { who: Tomasz, say: "DP-3 met", expect: { updates: [{ ref: DP-3, status: met }] } }
  - { who: Yvonne, say: "D-4 superseded", expect: { updates: [{ ref: D-4, status: superseded }] } }
  - {
      who: Yvonne,
      say: "A-3, A-6 to Mei",
      expect: { updates: [{ ref: A-3, person: Mei }, { ref: A-6, person: Mei }] },
    }
  # terse: asking
  - { who: Yvonne, say: "overdue actions", expect: { shows: [A-1] } }
  - { who: Winston, say: "dependencies, Utilities", expect: { shows: [DP-1, DP-4] } }
  # terse: corrections and follow-ups
  - {
      who: Yvonne,
      after: [{ say: "action for Mei: book pest control survey" }],
      say: "no, Asha",
      expect: { creates: [{ type: action, title: "pest", person: Asha, may: [section] }] },
    }
  # terse: remarks
  - { who: Ruben, say: "Good. Thanks.", expect: { quiet: true } }
  # formal: raising
  - {
      who: Yvonne,
      say: "Please record that Fiona decided yesterday to retain the existing flour supplier.",
      expect:
        {
          creates:
            [
              {
                type: decision,
                title: "flour",
                status: decided,
                decider: Fiona,
                may: [section, decidedOn, response],
              },
            ],
        },
    }
  - {
      who: Asha,
      say: "Our plan assumes that the auditors will not require a second site visit. Please register this under Compliance.",
      expect: { creates: [{ type: assumption, title: "audit|second site visit", section: Compliance }] },
    }
  - {
      who: Yvonne,
      say: "Minutes of the move committee, 14 October\nPresent: Yvonne, Asha, Ruben\nDecision: the staff canteen will open after the move is complete.\nAction: Ruben to notify customers of the new address by 29 October.\nAction: Asha to revise the cleaning schedule by 20 October.\nAssumption: the landlord will permit weekend access.",
      expect:
        {
          creates:
            [
              { type: decision, title: "canteen", may: [section, decider, decidedOn, status, response] },
              { type: action, title: "address|customers", person: Ruben, due: 2027-10-29, may: [section] },
              { type: action, title: "cleaning", person: Asha, due: 2027-10-20, may: [section] },
              { type: assumption, title: "landlord|weekend", may: [section] },
            ],
        },
    }
  - {
      who: Ruben,
      say: "We are dependent upon Eastmoor Council granting a road closure permit by 8 November. Kindly add this to the log.",
      expect:
        {
          creates:
            [
              {
                type: dependency,
                title: "road closure|permit",
                party: "Eastmoor",
                due: 2027-11-08,
                may: [section],
              },
            ],
        },
    }
  - {
      who: Tomasz,
      say: "Please raise an action under R-2 for Declan to arrange transit insurance for the oven.",
      expect: { creates: [{ type: action, title: "insurance", person: Declan, links: R-2, may: [section] }] },
    }
  # formal: changing
  - {
      who: Yvonne,
      say: "I have today approved the proposal to lease the delivery vans. Please mark D-2 as decided.",
      expect: { updates: [{ ref: D-2, status: decided, may: [decider, decidedOn, note, response] }] },
    }
  - {
      who: Declan,
      say: "The water pressure assumption has been verified by the engineer's test and may be marked as confirmed.",
      expect: { updates: [{ ref: AS-1, status: confirmed, may: [note, response] }] },
    }
  - {
      who: Asha,
      say: "The council has advised a later date. Please amend DP-2 so that it falls due on 19 November.",
      expect: { updates: [{ ref: DP-2, due: 2027-11-19, may: [note] }] },
    }
  - {
      who: Yvonne,
      say: "Please share the spiral cooler dependency with the client.",
      expect: { updates: [{ ref: DP-3, visibility: shared }] },
    }
  # formal: asking
  - { who: Winston, say: "Which decisions remain at the proposal stage?", expect: { shows: [D-2, D-3] } }
  - {
      who: Winston,
      say: "Please list the assumptions that have yet to be validated.",
      expect: { shows: [AS-1, AS-2, AS-3] },
    }
  # formal: corrections and follow-ups
  - {
      who: Mei,
      after: [{ say: "May I see the details of A-4?" }],
      say: "Please mark it as in progress.",
      expect: { updates: [{ ref: A-4, status: in_progress }] },
    }
  # chatty: raising
  - {
      who: Mei,
      say: "Note to self before it falls out of my head, I need to order name badges for the new starters by Tuesday. Make that an action for me?",
      expect:
        {
          creates:
            [
              {
                type: action,
                title: "badge",
                due: 2027-10-19,
                may: [owner, assignee, note, section, description],
              },
            ],
        },
    }
  - {
      who: Ruben,
      say: "So we're all kind of taking it for granted that the drivers can keep the same start times, aren't we? Let's get that written down as an assumption",
      expect:
        { creates: [{ type: assumption, title: "driver|start time", may: [note, section, description] }] },
    }
  - {
      who: Tomasz,
      say: "Here's a thought, how about we move the pastry line last? Nothing agreed yet, just pop it in as a proposed decision",
      expect:
        {
          creates:
            [
              {
                type: decision,
                title: "pastry",
                status: proposed,
                may: [note, section, description, decider, decidedOn, response],
              },
            ],
        },
    }
  - {
      who: Yvonne,
      say: "Great catch-up all ☕ quick notes:\n- Declan will label the isolation valves by Monday\n- we agreed to sell the old bread slicer\n- we're waiting on Lockwell to deliver the door fobs, due 26 Oct",
      expect:
        {
          creates:
            [
              { type: action, title: "valve", person: Declan, due: 2027-10-18, may: [section] },
              { type: decision, title: "slicer", may: [section, decider, decidedOn, status, response] },
              { type: dependency, title: "fob", party: "Lockwell", due: 2027-10-26, may: [section] },
            ],
        },
    }
  # chatty: changing
  - {
      who: Asha,
      say: "Allergen map is finally finished, hallelujah 🎉 tick it off for me",
      expect: { updates: [{ ref: A-2, status: done, may: [note, response] }] },
    }
  - {
      who: Tomasz,
      say: "Welp, got the tape measure out and the mixers do NOT fit through the loading door. So that assumption's wrong",
      expect:
        [
          { updates: [{ ref: AS-3, status: disproved, may: [note, response] }] },
          {
            updates: [{ ref: AS-3, status: disproved, may: [note, response] }],
            creates:
              [
                {
                  type: risk,
                  title: "mixer|door",
                  may: [links, priority, owner, assignee, note, due, section, description],
                },
              ],
          },
          {
            updates: [{ ref: AS-3, status: disproved, may: [note, response] }],
            creates:
              [
                {
                  type: issue,
                  title: "mixer|door",
                  may: [links, priority, owner, assignee, note, due, section, description],
                },
              ],
          },
        ],
    }
  - {
      who: Ruben,
      say: "Only got one racking quote back so far so it's not done, could you give me another week on that action?",
      expect: { updates: [{ ref: A-3, due: 2027-10-28, may: [note] }] },
    }
  - {
      who: Mei,
      say: "Brightwire came a few days early, would you believe! Fibre's in and working so that dependency's met",
      expect: { updates: [{ ref: DP-4, status: met, may: [note, response] }] },
    }
  - {
      who: Yvonne,
      say: "Fiona rang and she's said yes to the paper bags, so that one's decided, her call",
      expect: { updates: [{ ref: D-3, status: decided, decider: Fiona, may: [decidedOn, note, response] }] },
    }
  # chatty: asking
  - { who: Ruben, say: "Go on, what actions have I got hanging over me?", expect: { shows: [A-3] } }
  - {
      who: Mei,
      say: "Did we ever make our minds up about the flooring in the mixing hall?",
      expect: { includes: [D-4] },
    }
  # chatty: remarks
  - {
      who: Declan,
      say: "Best decision I've made all week was that bacon roll, just saying",
      expect: { quiet: true },
    }
  # non-native: raising
  - {
      who: Tomasz,
      say: "Please make action for Mei, she must translate the safety instructions until 27 October.",
      expect:
        { creates: [{ type: action, title: "translat", person: Mei, due: 2027-10-27, may: [section] }] },
    }
  - {
      who: Mei,
      say: "We are supposing that the old baking trays are compatible with the new oven. Is not verified, please save as assumption.",
      expect: { creates: [{ type: assumption, title: "tray", may: [note, section, description] }] },
    }
  - {
      who: Ruben,
      say: "We depend from the company Palletto for receive the plastic crates, we need them the 3 November.",
      expect:
        {
          creates:
            [{ type: dependency, title: "crates", party: "Palletto", due: 2027-11-03, may: [section] }],
        },
    }
  - {
      who: Asha,
      say: "Today we have taken the decision that the nuts will be stored in separate building. Please register it.",
      expect:
        {
          creates:
            [
              {
                type: decision,
                title: "nuts",
                status: decided,
                may: [section, decider, decidedOn, response],
              },
            ],
        },
    }
  # non-native: changing
  - {
      who: Tomasz,
      say: "Frostline did not deliver the cooler in the promised date. Please put the dependency as missed.",
      expect: { updates: [{ ref: DP-3, status: missed, may: [note, response] }] },
    }
  - {
      who: Ruben,
      say: "The supermarkets have said yes for the gap of two days, so AS-2 is confirmed.",
      expect: { updates: [{ ref: AS-2, status: confirmed, may: [note, response] }] },
    }
  - {
      who: Asha,
      say: "The A-5 must be opened again, because the overshoes did not arrived.",
      expect: { updates: [{ ref: A-5, status: open, may: [note] }] },
    }
  - {
      who: Mei,
      say: "For my action of the night rota, please change the priority in high and the date to 22 October.",
      expect: { updates: [{ ref: A-4, priority: high, due: 2027-10-22 }] },
    }
  - {
      who: Declan,
      say: "Write please a comment in DP-1: the trench is ready but the gas is still not connected.",
      expect: { updates: [{ ref: DP-1, note: "trench" }] },
    }
  # non-native: asking
  - { who: Tomasz, say: "Which dependencies are already in delay?", expect: { shows: [DP-3] } }
  - {
      who: Mei,
      say: "Can you show to me the actions and the dependencies of Declan?",
      expect: { shows: [A-1, DP-1] },
    }
  # non-native: corrections and follow-ups
  - {
      who: Ruben,
      after: [{ say: "Add please a dependency: the price of diesel stays the same until spring" }],
      say: "Sorry, I did a mistake, this is an assumption and not a dependency.",
      expect: { creates: [{ type: assumption, title: "diesel", may: [section] }] },
    }
  # phone: raising
  - {
      who: Declan,
      say: "acton for tomasz drain the old boiler by tmrw",
      expect:
        { creates: [{ type: action, title: "boiler", person: Tomasz, due: 2027-10-15, may: [section] }] },
    }
  - {
      who: Asha,
      say: "add asumption lab results take 5 days max",
      expect: { creates: [{ type: assumption, title: "lab", may: [section] }] },
    }
  - {
      who: Ruben,
      say: "new dependancy waitin on signcraft for the van livery due 29th",
      expect:
        {
          creates:
            [{ type: dependency, title: "livery", party: "signcraft", due: 2027-10-29, may: [section] }],
        },
    }
  - {
      who: Yvonne,
      say: "frm standup decision we go with blue uniforms action mei order samples by weds",
      expect:
        {
          creates:
            [
              { type: decision, title: "uniform", may: [section, decider, decidedOn, status, response] },
              { type: action, title: "sample", person: Mei, due: 2027-10-20, may: [section] },
            ],
        },
    }
  # phone: changing
  - {
      who: Declan,
      say: "crane booked mark it dun",
      expect: { updates: [{ ref: A-1, status: done, may: [note, response] }] },
    }
  - { who: Tomasz, say: "startd a6", expect: { updates: [{ ref: A-6, status: in_progress }] } }
  - {
      who: Declan,
      say: "as1 disproved presure way too low",
      expect:
        [
          { updates: [{ ref: AS-1, status: disproved, may: [note, response] }] },
          {
            updates: [{ ref: AS-1, status: disproved, may: [note, response] }],
            creates:
              [
                {
                  type: risk,
                  title: "pres+ure|water",
                  may: [links, priority, owner, assignee, note, due, section, description],
                },
              ],
          },
          {
            updates: [{ ref: AS-1, status: disproved, may: [note, response] }],
            creates:
              [
                {
                  type: issue,
                  title: "pres+ure|water",
                  may: [links, priority, owner, assignee, note, due, section, description],
                },
              ],
          },
        ],
    }
  - {
      who: Yvonne,
      say: "giv dp4 to declan n move it to 25th",
      expect: { updates: [{ ref: DP-4, person: Declan, due: 2027-10-25 }] },
    }
  # phone: asking
  - { who: Yvonne, say: "wat actions r due this wk", expect: { shows: [A-1, A-2] } }
  - { who: Asha, say: "who r we waitin on for dp3", expect: { includes: [DP-3], says: "Frostline" } }
  # phone: remarks
  - { who: Mei, say: "cheers thats evrything", expect: { quiet: true } }
  # client: changing
  - {
      who: Fiona,
      where: millrace-client,
      say: "Please move the gas connection dependency to 1 November.",
      expect: { quiet: true },
    }
  # client: asking
  - {
      who: Fiona,
      where: millrace-client,
      say: "What actions are still outstanding on your side?",
      expect: { shows: [A-2, A-4] },
    }
  - {
      who: Fiona,
      where: millrace-client,
      say: "Which outside dependencies are we still waiting for?",
      expect: { shows: [DP-1, DP-2] },
    }
  - {
      who: Fiona,
      where: millrace-client,
      say: "Could you remind me what was decided about keeping the old site running?",
      expect: { includes: [D-1], says: "January" },
    }
  - {
      who: Fiona,
      where: millrace-client,
      say: "What assumptions is the plan resting on?",
      expect: { shows: [AS-2] },
    }
  - {
      who: Fiona,
      where: millrace-client,
      say: "Are there any proposed decisions that haven't been settled yet?",
      expect: { shows: [D-3] },
    }
  - {
      who: Fiona,
      where: millrace-client,
      say: "When is the gas main due to be connected?",
      expect: { includes: [DP-1] },
    }
  - {
      who: Fiona,
      where: millrace-client,
      say: "Is there a decision on the log about the delivery vans?",
      expect: { omits: "D-2|instead of buying" },
    }
  - {
      who: Fiona,
      where: millrace-client,
      say: "Please show me Asha's open actions and dependencies.",
      expect: { shows: [A-2, DP-2] },
    }
  # client: corrections and follow-ups
  - {
      who: Fiona,
      where: millrace-client,
      after: [{ say: "Please list the open dependencies." }],
      say: "And which of those are due by the end of October?",
      expect: { shows: [DP-1] },
    }
  # client: remarks
  - {
      who: Fiona,
      where: millrace-client,
      say: "Thank you, that all sounds sensible to me.",
      expect: { quiet: true },
    }
