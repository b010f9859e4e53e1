# Model-written and model-labelled, without sight of the code or the reader's examples. The people and projects are invented.
# `quiet: true` also marks a change that the rules refuse: no card may wait.
register: unseen-register.yaml
unseen: true
defaults: { who: Rhona, where: tidewater-team }
scenarios:
  # terse: raising
  - {
      who: Kofi,
      say: "issue: cracked lintel over the east door. high. Friday",
      expect:
        { creates: [{ type: issue, title: "lintel", priority: high, due: 2027-06-11, may: [section] }] },
    }
  - {
      who: Priya,
      say: "risk - VAT reclaim refused, L2 I4, Commercial",
      expect:
        {
          creates:
            [{ type: risk, title: "VAT", likelihood: 2, impact: 4, section: Commercial, may: [priority] }],
        },
    }
  - {
      who: Jun,
      say: "Q for Idris: gift aid at the till or online only?",
      expect: { creates: [{ type: question, title: "gift aid", person: Idris, may: [section] }] },
    }
  - {
      who: Callum,
      say: "Site generator dead. Log it.",
      expect: { creates: [{ type: issue, title: "generator", may: [section] }] },
    }
  - {
      who: Rhona,
      say: "new risk, plasterers pulled to another job, Kofi, 3x4",
      expect:
        {
          creates:
            [
              {
                type: risk,
                title: "plasterer",
                person: Kofi,
                likelihood: 3,
                impact: 4,
                may: [section, priority],
              },
            ],
        },
    }
  - {
      who: Marta,
      say: "Issue. High shelf in map store coming off wall. Low priority.",
      expect: { creates: [{ type: issue, title: "high shelf", priority: low, may: [section] }] },
    }
  - {
      who: Noor,
      say: "add question: uniform budget per head? due 21 June",
      expect: { creates: [{ type: question, title: "uniform", due: 2027-06-21, may: [section] }] },
    }
  - {
      who: Idris,
      say: "risk: Q3 fundraising target missed. Priya owns",
      expect: { creates: [{ type: risk, title: "Q3", person: Priya, may: [section] }] },
    }
  - {
      who: Jun,
      say: "2 issues: kiosk 3 screen flickers; receipt rolls wrong size",
      expect:
        {
          creates:
            [
              { type: issue, title: "kiosk|flicker", may: [section] },
              { type: issue, title: "receipt", may: [section] },
            ],
        },
    }
  - {
      who: Kofi,
      say: "Crane may be stood down in August winds. Track.",
      expect: { creates: [{ type: risk, title: "crane", may: [section] }] },
    }
  - {
      who: Rhona,
      say: "Staffing / issue / Noor / medium / DBS checks stalled",
      expect: { creates: [{ type: issue, title: "DBS", section: Staffing, person: Noor, priority: medium }] },
    }
  - {
      who: Callum,
      say: "raise issue linked to I-2: Chart Room floorboards warped",
      expect: { creates: [{ type: issue, title: "floorboard", links: I-2, may: [section] }] },
    }
  - {
      who: Marta,
      say: "risk: moths in the flag collection. impact 4 likelihood 2",
      expect:
        { creates: [{ type: risk, title: "moth", likelihood: 2, impact: 4, may: [section, priority] }] },
    }
  - {
      who: Idris,
      say: "critical issue, sprinkler pump failed test, Kofi, tomorrow",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "sprinkler",
                priority: critical,
                person: Kofi,
                due: 2027-06-09,
                may: [section],
              },
            ],
        },
    }
  - {
      who: Priya,
      say: "issue: May valuation still unsigned",
      expect: { creates: [{ type: issue, title: "May valuation", may: [section] }] },
    }
  - {
      who: Rhona,
      where: tidewater-client,
      say: "question for Bashir: who cuts the ribbon? by 30 Jun",
      expect:
        {
          creates: [{ type: question, title: "ribbon", person: Bashir, due: 2027-06-30, visibility: shared }],
        },
    }
  # terse: changing
  - { who: Rhona, say: "I-6 to Kofi", expect: { updates: [{ ref: I-6, person: Kofi }] } }
  - {
      who: Jun,
      say: "I-4 resolved. Firmware updated.",
      expect: { updates: [{ ref: I-4, status: resolved, response: "firmware", may: [note] }] },
    }
  - {
      who: Priya,
      say: "R-3 likelihood 4",
      expect: { updates: [{ ref: R-3, likelihood: 4, may: [priority] }] },
    }
  - { who: Marta, say: "I-3 due 18/6", expect: { updates: [{ ref: I-3, due: 2027-06-18 }] } }
  - {
      who: Idris,
      say: "close R-4, R-9",
      expect: { updates: [{ ref: R-4, status: closed }, { ref: R-9, status: closed }] },
    }
  - { who: Callum, say: "reopen I-10", expect: { updates: [{ ref: I-10, status: open }] } }
  - {
      who: Noor,
      say: "Q-6 answer: yes, one per shift",
      expect: { updates: [{ ref: Q-6, status: answered, response: "one per shift", may: [note] }] },
    }
  - {
      who: Kofi,
      say: "note I-2: roofer on site Thursday",
      expect: { updates: [{ ref: I-2, note: "roofer" }] },
    }
  - { who: Rhona, say: "share I-3 w/ client", expect: { updates: [{ ref: I-3, visibility: shared }] } }
  - {
      who: Jun,
      say: "R-8 3x5",
      expect: { updates: [{ ref: R-8, likelihood: 3, impact: 5, may: [priority] }] },
    }
  - {
      who: Noor,
      say: "void I-8, logged in error",
      expect: { updates: [{ ref: I-8, status: void, may: [note, response] }] },
    }
  - { who: Callum, say: "goods lift: started", expect: { updates: [{ ref: I-6, status: in_progress }] } }
  - {
      who: Idris,
      say: "I-5 high, due Fri",
      expect: { updates: [{ ref: I-5, priority: high, due: 2027-06-11 }] },
    }
  - {
      who: Kofi,
      say: "R-5 mitigation: sandbags + sump pump",
      expect: { updates: [{ ref: R-5, response: "sandbag", may: [status, strategy] }] },
    }
  - {
      who: Rhona,
      say: "link I-3 to I-2",
      expect: [{ updates: [{ ref: I-3, links: I-2 }] }, { updates: [{ ref: I-2, links: I-3 }] }],
    }
  - { who: Marta, say: "I-7 clear due date", expect: { updates: [{ ref: I-7, due: null }] } }
  - {
      who: Rhona,
      say: "all Staffing items to Idris",
      expect:
        { updates: [{ ref: R-4, person: Idris }, { ref: I-8, person: Idris }, { ref: Q-6, person: Idris }] },
    }
  - {
      who: Idris,
      say: "R-6 reviewed, no change",
      expect: { updates: [{ ref: R-6, reviewed: true, may: [note] }] },
    }
  - { who: Jun, say: "move I-9 to Ticketing", expect: { updates: [{ ref: I-9, section: Ticketing }] } }
  - { who: Gerald, say: "close I-5", expect: { quiet: true } }
  # terse: asking
  - { who: Rhona, say: "overdue?", expect: { shows: [I-2, I-5, Q-2] } }
  - { who: Kofi, say: "mine", expect: { shows: [R-5, I-2, Q-7] } }
  - { who: Idris, say: "top 2 risks", expect: { shows: [R-6, R-2] } }
  - { who: Jun, say: "Ticketing, open", expect: { shows: [R-8, I-4, Q-2] } }
  - { who: Gerald, say: "high issues", expect: { shows: [I-2, I-3, I-4] } }
  - { who: Priya, say: "R-6 details", expect: { includes: [R-6], says: "match funding" } }
  - { who: Rhona, say: "unscored risks", expect: { shows: [R-8] } }
  - { who: Idris, say: "risks 10+", expect: { shows: [R-1, R-2, R-5, R-6] } }
  - { who: Noor, say: "questions, not shared", expect: { shows: [Q-4, Q-6] } }
  - { who: Callum, say: "anything on asbestos", expect: { includes: [I-1] } }
  - { who: Rhona, say: "excel export", expect: { files: [xlsx] } }
  - { who: Marta, say: "issues w/o due date", expect: { shows: [I-8, I-9] } }
  - { who: Idris, say: "raised by Priya", expect: { shows: [R-6, I-5] } }
  # terse: corrections and follow-ups
  - {
      who: Rhona,
      after: [{ say: "I-8 to Jun" }],
      say: "no, Callum",
      expect: { updates: [{ ref: I-8, person: Callum }] },
    }
  - {
      who: Kofi,
      after: [{ say: "issue: hoarding panel loose on Dock Street" }],
      say: "cancel",
      expect: { quiet: true },
    }
  - { who: Idris, after: [{ say: "open issues" }], say: "Exhibits only", expect: { shows: [I-3, I-7, I-9] } }
  # terse: remarks
  - { who: Kofi, say: "ta", expect: { quiet: true } }
  - { who: Priya, after: [{ say: "show I-5" }], say: "Noted.", expect: { quiet: true } }
  - { who: Jun, say: "ok. back at 2", expect: { quiet: true } }
  # formal: raising
  - {
      who: Idris,
      say: "Please record a risk that the harbour authority may close the swing bridge during our installation period. I assess the likelihood as 2 and the impact as 4.",
      expect:
        { creates: [{ type: risk, title: "bridge", likelihood: 2, impact: 4, may: [section, priority] }] },
    }
  - {
      who: Priya,
      say: "I should like to raise an issue under Commercial: the electrical contractor's performance bond has lapsed. Please treat it as high priority.",
      expect: { creates: [{ type: issue, title: "bond", section: Commercial, priority: high }] },
    }
  - {
      who: Rhona,
      say: "Kindly log a question for Marta, to be answered by 17 June: does the ship's bell require an export licence?",
      expect:
        { creates: [{ type: question, title: "bell", person: Marta, due: 2027-06-17, may: [section] }] },
    }
  - {
      who: Marta,
      say: "On unpacking this morning, two of the ship models were found to have broken rigging. Please add this to the register.",
      expect: { creates: [{ type: issue, title: "rigging|ship model", may: [note, section, description] }] },
    }
  - {
      who: Idris,
      say: "Following today's board meeting, please record the following:\n1. Risk: the cafe operator may withdraw before signing the lease (Priya)\n2. Issue: the evacuation plan is out of date (Kofi, due 18 June)\n3. Question: is a licence needed to serve alcohol at the launch? (Noor)",
      expect:
        {
          creates:
            [
              { type: risk, title: "cafe", person: Priya, may: [section] },
              { type: issue, title: "evacuation", person: Kofi, due: 2027-06-18, may: [section] },
              { type: question, title: "alcohol", person: Noor, may: [section] },
            ],
        },
    }
  - {
      who: Noor,
      say: "There is a possibility that the seasonal staff will accept other offers before our contracts are issued. I would be grateful if this could be registered under Staffing.",
      expect: { creates: [{ type: risk, title: "seasonal", section: Staffing }] },
    }
  - {
      who: Kofi,
      say: 'Please open an issue entitled "Friday concrete pour failed its cube test", assigned to Callum and due on 23 June.',
      expect:
        {
          creates:
            [{ type: issue, title: "Friday concrete", person: Callum, due: 2027-06-23, may: [section] }],
        },
    }
  - {
      who: Jun,
      say: "We need to establish whether existing membership cards must work with the new scanners. Please enter this as an open question.",
      expect: { creates: [{ type: question, title: "membership", may: [section] }] },
    }
  - {
      who: Rhona,
      say: "Please raise a risk concerning nesting gulls halting the chimney repairs. Owner: Kofi. Section: Building Works. Likelihood: 4. Impact: 2.",
      expect:
        {
          creates:
            [
              {
                type: risk,
                title: "gull",
                person: Kofi,
                section: Building Works,
                likelihood: 4,
                impact: 2,
                may: [priority],
              },
            ],
        },
    }
  - {
      who: Priya,
      say: "For the record, the signage supplier entered administration yesterday. This should be logged as critical, with Idris as the owner.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "signage",
                priority: critical,
                person: Idris,
                may: [note, section, description],
              },
            ],
        },
    }
  - {
      who: Idris,
      say: "I wish to register a risk that Marta's secondment ends before the objects are installed. Rhona will own it.",
      expect: { creates: [{ type: risk, title: "secondment", person: Rhona, may: [section] }] },
    }
  - {
      who: Marta,
      say: "May I add a question to the Exhibits section? We do not yet know who holds the copyright in the trawler photographs.",
      expect: { creates: [{ type: question, title: "copyright", section: Exhibits }] },
    }
  - {
      who: Rhona,
      say: "Please log an issue, visible to the client, that the accessible toilet does not meet the specified width. A resolution is required by the end of this month.",
      expect:
        { creates: [{ type: issue, title: "toilet", visibility: shared, due: 2027-06-30, may: [section] }] },
    }
  - {
      who: Kofi,
      say: "Two risks emerged from the structural survey. The first is that the quay wall may not bear the anchor's weight; the second is that further dry rot may be found in the attic.",
      expect:
        {
          creates:
            [
              { type: risk, title: "quay wall|anchor", may: [note, section, description] },
              { type: risk, title: "dry rot", may: [note, section, description] },
            ],
        },
    }
  - {
      who: Priya,
      say: "Please create a risk, linked to I-5, that the joiner suspends work until paid.",
      expect: { creates: [{ type: risk, title: "joiner", links: I-5, may: [section] }] },
    }
  - {
      who: Noor,
      say: "The staff lockers have been delivered without keys. Please record this as a low-priority issue, to be dealt with within two weeks.",
      expect: { creates: [{ type: issue, title: "locker", priority: low, due: 2027-06-22, may: [section] }] },
    }
  # formal: changing
  - {
      who: Idris,
      say: "Please transfer ownership of the lottery grant risk to Rhona with immediate effect.",
      expect: { updates: [{ ref: R-6, owner: Rhona }] },
    }
  - {
      who: Priya,
      say: "The joinery invoice dispute has been settled by means of a credit note. Please mark it as resolved.",
      expect: { updates: [{ ref: I-5, status: resolved, response: "credit", may: [note] }] },
    }
  - {
      who: Rhona,
      say: "In light of the conservation officer's letter, please reduce the likelihood of R-1 to 2.",
      expect: { updates: [{ ref: R-1, likelihood: 2, may: [note, priority] }] },
    }
  - {
      who: Marta,
      say: "Would you kindly extend the deadline on I-7 by one week?",
      expect: { updates: [{ ref: I-7, due: 2027-06-29 }] },
    }
  - {
      who: Priya,
      say: "In answer to Q-4, the carrier's policy covers all loan objects from door to door.",
      expect: { updates: [{ ref: Q-4, status: answered, response: "carrier", may: [note] }] },
    }
  - {
      who: Idris,
      say: "I regret to report that R-6 has now occurred.",
      expect:
        [
          { updates: [{ ref: R-6, status: occurred, may: [note] }] },
          {
            updates: [{ ref: R-6, status: occurred, may: [note] }],
            creates:
              [
                {
                  type: issue,
                  title: "grant|lottery|R-6",
                  may: [links, priority, owner, assignee, note, due, section, description],
                },
              ],
          },
        ],
    }
  - {
      who: Kofi,
      say: "Please note against I-2 that the leak is not yet resolved and that a further inspection has been arranged.",
      expect: { updates: [{ ref: I-2, note: "inspection" }] },
    }
  - {
      who: Rhona,
      say: "R-2 should no longer be visible to the client. Please make it internal.",
      expect: { updates: [{ ref: R-2, visibility: internal }] },
    }
  - {
      who: Noor,
      say: "Please record the mitigation for R-4 as follows: we shall approach the sea cadets and the university for additional stewards.",
      expect: { updates: [{ ref: R-4, response: "cadets", may: [status, strategy] }] },
    }
  - {
      who: Idris,
      say: "Please move the due date of every overdue issue to 18 June.",
      expect: { updates: [{ ref: I-2, due: 2027-06-18 }, { ref: I-5, due: 2027-06-18 }] },
    }
  - {
      who: Jun,
      say: 'Kindly amend the title of I-4 to "Turnstiles reject family and group tickets".',
      expect: { updates: [{ ref: I-4, title: "family and group" }] },
    }
  - {
      who: Rhona,
      say: "Q-6 is no longer relevant, as night security is being outsourced. Please close it.",
      expect: { updates: [{ ref: Q-6, status: closed, may: [note, response] }] },
    }
  - {
      who: Marta,
      say: "I recommend that the humidity issue be escalated to critical. Please update it accordingly.",
      expect: { updates: [{ ref: I-3, priority: critical }] },
    }
  - {
      who: Idris,
      say: "The board has agreed to accept the steel price risk. Please set the strategy on R-3 to accept.",
      expect: { updates: [{ ref: R-3, strategy: accept, may: [note, response, status] }] },
    }
  - {
      who: Kofi,
      say: "Further asbestos has been identified behind the flue, and I-1 must therefore be reopened.",
      expect: { updates: [{ ref: I-1, status: open, may: [note] }] },
    }
  - {
      who: Rhona,
      say: "Please assign Q-5 to Noor, place it in the Staffing section and set a deadline of 2 July.",
      expect: { updates: [{ ref: Q-5, person: Noor, section: Staffing, due: 2027-07-02 }] },
    }
  - {
      who: Idris,
      say: "Please raise I-6 to high priority and lower I-9 to low.",
      expect: { updates: [{ ref: I-6, priority: high }, { ref: I-9, priority: low }] },
    }
  - {
      who: Priya,
      say: "Although it is Marta's item, I should like to add a note to R-2: the contract provides for liquidated damages after 1 July.",
      expect: { updates: [{ ref: R-2, note: "liquidated" }] },
    }
  - {
      who: Jun,
      say: "Please update the description of R-8 to read: the acquiring bank requires a six-week test window.",
      expect: { updates: [{ ref: R-8, description: "six.week" }] },
    }
  - {
      who: Rhona,
      where: tidewater-client,
      say: "Please add a note to I-2 stating that the charts have been moved to dry storage.",
      expect: { updates: [{ ref: I-2, note: "dry storage" }] },
    }
  # formal: asking
  - {
      who: Gerald,
      say: "Could you provide a list of all open risks with a score of 15 or above?",
      expect: { shows: [R-1, R-2, R-6] },
    }
  - {
      who: Idris,
      say: "Which items are currently visible to the client?",
      expect: { shows: [R-1, R-2, I-2, I-4, I-7, Q-2, Q-3, Q-5, Q-7] },
    }
  - {
      who: Rhona,
      say: "Please list the issues that belong to either Marta or Priya.",
      expect: { shows: [I-3, I-5, I-7] },
    }
  - {
      who: Gerald,
      say: "I would be grateful for sight of everything that falls due this week.",
      expect: { shows: [I-2, I-3, I-5, I-6, Q-2, Q-4] },
    }
  - {
      who: Priya,
      say: "What mitigation is in place for the display case glass?",
      expect: { says: "Bristol" },
    }
  - {
      who: Idris,
      say: "Please show the open risks other than those in Building Works.",
      expect: { shows: [R-2, R-3, R-4, R-6, R-8, R-9] },
    }
  - {
      who: Gerald,
      say: "Who is responsible for the goods lift issue?",
      expect: { includes: [I-6], says: "Callum" },
    }
  - { who: Rhona, say: "Which questions are awaiting a response from Helen?", expect: { shows: [Q-2, Q-7] } }
  - {
      who: Idris,
      say: "May I see the items that have been raised since Monday of this week?",
      expect: { shows: [R-8, I-8] },
    }
  - {
      who: Marta,
      say: "Please display the risks and issues in the Exhibits section.",
      expect: { shows: [R-2, R-9, I-3, I-7, I-9] },
    }
  - { who: Gerald, say: "Which issues have already been resolved or closed?", expect: { shows: [I-1, I-10] } }
  - {
      who: Rhona,
      say: "Are there any open items that have not been allocated to a section?",
      expect: { shows: [Q-3, Q-5] },
    }
  - { who: Priya, say: "Kindly list the risks whose impact is rated 5.", expect: { shows: [R-1, R-5, R-6] } }
  # formal: corrections and follow-ups
  - {
      who: Marta,
      after: [{ say: "Please change the due date of I-3 to 24 June." }],
      say: "I beg your pardon; the date ought to have been 25 June.",
      expect: { updates: [{ ref: I-3, due: 2027-06-25 }] },
    }
  - {
      who: Idris,
      after: [{ say: "Please show me R-5." }],
      say: "Thank you. Please reassign it to Callum.",
      expect: { updates: [{ ref: R-5, person: Callum }] },
    }
  - {
      who: Gerald,
      after: [{ say: "Please list the open risks." }],
      say: "Of those, which are owned by Marta?",
      expect: { shows: [R-2, R-9] },
    }
  # formal: remarks
  - {
      who: Gerald,
      after: [{ say: "Please list the overdue items." }],
      say: "Thank you; that is most helpful.",
      expect: { quiet: true },
    }
  - {
      who: Idris,
      say: "My compliments to everyone on a very well-run site visit yesterday.",
      expect: { quiet: true },
    }
  - { who: Priya, say: "Much obliged. I have nothing further to raise today.", expect: { quiet: true } }
  # chatty: raising
  - {
      who: Callum,
      say: "Morning gang! So the new doors for the rope gallery turned up and they're all 40mm too short 🙈 can you stick that on the log for me?",
      expect: { creates: [{ type: issue, title: "door", may: [note, section, description] }] },
    }
  - {
      who: Noor,
      say: "Bit of a worry, there's talk of a bus strike in July and half our front of house lot come in by bus. Might come to nothing but let's keep an eye on it on the register",
      expect: { creates: [{ type: risk, title: "bus", may: [note, section, description] }] },
    }
  - {
      who: Jun,
      say: "ooh before I forget, does anyone actually know if the wifi has to reach the outdoor boats? pop that down as a question for Kofi",
      expect: { creates: [{ type: question, title: "wifi", person: Kofi, may: [section] }] },
    }
  - {
      who: Marta,
      say: "Well that's fun, the mount maker has sent brackets for the wrong cannon. Log it as high please and I'll need it sorted by Monday",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "bracket|cannon",
                priority: high,
                due: 2027-06-14,
                may: [note, section, description],
              },
            ],
        },
    }
  - {
      who: Rhona,
      say: "Just off the phone with the council and they might dig up Harbour Road right when we open, ugh. New risk please, I'd say a 3 for likelihood and a 4 for impact",
      expect:
        {
          creates:
            [
              {
                type: risk,
                title: "Harbour Road|dig",
                likelihood: 3,
                impact: 4,
                may: [note, section, description, priority],
              },
            ],
        },
    }
  - {
      who: Kofi,
      say: "Hiya, couple of things from my walk round: the boardwalk handrail is wobbly and the emergency lights on level 2 are out. Both issues, both for Callum please",
      expect:
        {
          creates:
            [
              { type: issue, title: "handrail", person: Callum, may: [section] },
              { type: issue, title: "emergency light", person: Callum, may: [section] },
            ],
        },
    }
  - {
      who: Priya,
      say: "So I've been staring at the spreadsheet all morning and I reckon we could run out of contingency before September. Chuck it in as a risk under Commercial would you",
      expect:
        { creates: [{ type: risk, title: "contingency", section: Commercial, may: [note, description] }] },
    }
  - {
      who: Idris,
      say: "Notes from our huddle, sorry they're scrappy!\nLovely cake, thanks Noor\n- risk: the projector lamps could be discontinued (Jun)\n- issue: shop shelving arrived scratched (Callum)\n- question: are dogs allowed on the terrace?\nSame time next week",
      expect:
        {
          creates:
            [
              { type: risk, title: "projector", person: Jun, may: [section] },
              { type: issue, title: "shelving", person: Callum, may: [section] },
              { type: question, title: "dogs", may: [section] },
            ],
        },
    }
  - {
      who: Callum,
      say: "You'll love this one, pigeons have got into the sail loft again. Low priority but it needs logging, Building Works I guess",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "pigeon",
                priority: low,
                section: Building Works,
                may: [note, description],
              },
            ],
        },
    }
  - {
      who: Jun,
      say: "Heads up folks, the booking site is charging people twice when they hit the back button 😬 that's a critical one, can we get it raised",
      expect:
        {
          creates:
            [{ type: issue, title: "twice|charg", priority: critical, may: [note, section, description] }],
        },
    }
  - {
      who: Noor,
      say: "hey can you add a question for me, do volunteers get their parking paid? Rhona's the one who'd know, and I could do with hearing by Thursday",
      expect:
        { creates: [{ type: question, title: "parking", person: Rhona, due: 2027-06-10, may: [section] }] },
    }
  - {
      who: Marta,
      say: "Had a thought in the shower (as you do), if we get a heatwave the wax seals could soften in the south cases. Worth a risk I think, give it to me",
      expect:
        {
          creates:
            [{ type: risk, title: "wax|heatwave", may: [note, owner, assignee, section, description] }],
        },
    }
  - {
      who: Kofi,
      say: "Right, new issue for you: the high water alarm keeps going off for no reason. Neighbours are thrilled. Medium is fine",
      expect:
        {
          creates:
            [{ type: issue, title: "high water", priority: medium, may: [note, section, description] }],
        },
    }
  - {
      who: Rhona,
      where: tidewater-client,
      say: "Hi both! Just so it's written down somewhere, let's log an issue that the banner on the seafront shows the wrong opening date, Marta's going to pick it up",
      expect:
        {
          creates:
            [{ type: issue, title: "banner", person: Marta, visibility: shared, may: [note, description] }],
        },
    }
  - {
      who: Priya,
      say: "Can we have a risk for the euro going up before we pay for the simulator? Not losing sleep over it, likelihood 2 impact 2, and I'll look again on 5 July so make that the date",
      expect:
        {
          creates:
            [
              {
                type: risk,
                title: "euro",
                likelihood: 2,
                impact: 2,
                due: 2027-07-05,
                may: [note, section, description, priority],
              },
            ],
        },
    }
  - {
      who: Idris,
      say: "Nobody seems to know who's paying for the launch fireworks, ha. Let's get that in as a question and let Priya chase it down",
      expect:
        {
          creates: [{ type: question, title: "firework", person: Priya, may: [note, section, description] }],
        },
    }
  # chatty: changing
  - {
      who: Callum,
      say: "Good news everyone, the goods lift is running again! Engineer swapped the door sensor so you can mark that one sorted 🎉",
      expect: { updates: [{ ref: I-6, status: [resolved, closed], may: [note, response] }] },
    }
  - {
      who: Marta,
      say: "No chance I'm getting the humidity thing done this week I'm afraid, can we bump it to the 21st?",
      expect: { updates: [{ ref: I-3, due: 2027-06-21, may: [note] }] },
    }
  - {
      who: Rhona,
      say: "Jun's absolutely swamped so let's hand the card terminals risk over to Priya",
      expect: { updates: [{ ref: R-8, person: Priya, may: [note] }] },
    }
  - {
      who: Noor,
      say: "We had 30 people sign up at the open evening!! Think we can safely close the volunteers risk now",
      expect: { updates: [{ ref: R-4, status: closed, may: [note, response] }] },
    }
  - {
      who: Kofi,
      say: "Before anyone gets excited, the roof leak is NOT fixed, we've only put a tarp over it. Just add that as a note",
      expect: { updates: [{ ref: I-2, note: "tarp" }] },
    }
  - {
      who: Jun,
      say: "Finally making a start on the turnstile problem this morning, so flip it to in progress for me",
      expect: { updates: [{ ref: I-4, status: in_progress, may: [note] }] },
    }
  - {
      who: Priya,
      say: "Hmm, having seen the latest quotes I think the steel one's worse than we thought. Make it 4 and 4?",
      expect: { updates: [{ ref: R-3, likelihood: 4, impact: 4, may: [note, priority] }] },
    }
  - {
      who: Idris,
      say: "I think it's only fair the museum folks can see the basement flooding risk, go ahead and share it with them",
      expect: { updates: [{ ref: R-5, visibility: shared }] },
    }
  - {
      who: Callum,
      say: "Guess what's parked in front of the fire exit again... yep, the skip. Open that one back up please",
      expect: { updates: [{ ref: I-10, status: open, may: [note] }] },
    }
  - {
      who: Rhona,
      say: "Got an answer on the school visits one at last, they can restart from 13 September 🙌",
      expect: { updates: [{ ref: Q-5, status: answered, response: "13|September", may: [note] }] },
    }
  - {
      who: Marta,
      say: "Well, it's happened, the lender's pulled the figurehead 😭 R-9 needs marking as occurred",
      expect:
        [
          { updates: [{ ref: R-9, status: occurred, may: [note] }] },
          {
            updates: [{ ref: R-9, status: occurred, may: [note] }],
            creates:
              [
                {
                  type: issue,
                  title: "figurehead",
                  may: [links, priority, owner, assignee, note, due, section, description],
                },
              ],
          },
        ],
    }
  - {
      who: Idris,
      say: "Noor's off for a fortnight from tomorrow, so could you move everything of hers over to Rhona? Cheers",
      expect:
        {
          updates:
            [
              { ref: R-4, person: Rhona, may: [note] },
              { ref: I-8, person: Rhona, may: [note] },
              { ref: Q-6, person: Rhona, may: [note] },
            ],
        },
    }
  - {
      who: Jun,
      say: "For the card terminals our plan is to hire a few standalone readers as a fallback, can you put that in as the mitigation",
      expect: { updates: [{ ref: R-8, response: "standalone", may: [status, strategy] }] },
    }
  - {
      who: Noor,
      say: "Oops, turns out the induction packs are a bigger deal than I thought. Make that one high and due Friday would you",
      expect: { updates: [{ ref: I-8, priority: high, due: 2027-06-11, may: [note] }] },
    }
  - {
      who: Rhona,
      say: "Pretty sure the damp in the textile gallery is coming from that roof, so can you tie I-3 and I-2 together?",
      expect:
        [
          { updates: [{ ref: I-3, links: I-2, may: [note] }] },
          { updates: [{ ref: I-2, links: I-3, may: [note] }] },
        ],
    }
  - {
      who: Kofi,
      say: "Little update for the audio guides one, I spotted that the charging rack's on a socket that goes off overnight. Worth noting on there!",
      expect: { updates: [{ ref: I-9, note: "socket|charging" }] },
    }
  - {
      who: Priya,
      say: "Honestly no idea when the joiner's going to get back to us, so just take the date off I-5 for now",
      expect: { updates: [{ ref: I-5, due: null, may: [note] }] },
    }
  - {
      who: Idris,
      say: "Ah, ignore Q-6, I put it on the wrong project like a muppet. Void it please",
      expect: { updates: [{ ref: Q-6, status: void, may: [note, response] }] },
    }
  - {
      who: Marta,
      say: "Went through both R-2 and R-9 over coffee and nothing's changed, so tick them off as reviewed",
      expect:
        { updates: [{ ref: R-2, reviewed: true, may: [note] }, { ref: R-9, reviewed: true, may: [note] }] },
    }
  - {
      who: Rhona,
      say: "Bit of a tidy up! Give I-7 to Noor, and while you're at it push Q-3 out to the end of the month",
      expect: { updates: [{ ref: I-7, person: Noor }, { ref: Q-3, due: 2027-06-30 }] },
    }
  # chatty: asking
  - {
      who: Marta,
      say: "Morning! Back from hols and my brain's empty, what have I got on my plate?",
      expect: { shows: [R-2, R-9, I-3, I-7, Q-4] },
    }
  - {
      who: Rhona,
      say: "Got the trustees in ten mins, eek. What are our three scariest risks?",
      expect: { shows: [R-6, R-2, R-1] },
    }
  - {
      who: Callum,
      say: "Didn't we have something on here about flooding? Can't for the life of me find it",
      expect: { includes: [R-5] },
    }
  - {
      who: Idris,
      say: "Go on then, hit me with it, which issues have blown their deadline?",
      expect: { shows: [I-2, I-5] },
    }
  - {
      who: Noor,
      say: "Remind me what we ended up with for the winter opening hours?",
      expect: { says: "10am" },
    }
  - {
      who: Kofi,
      say: "I'm on site all day so show me whatever's still open in Building Works",
      expect: { shows: [R-1, R-5, I-2, I-6, Q-7] },
    }
  - {
      who: Rhona,
      say: "Catching up with Callum after lunch, what's he got at the mo?",
      expect: { shows: [I-6, I-9] },
    }
  - {
      who: Priya,
      say: "Just being nosy, what has Helen raised that's still open?",
      expect: { shows: [I-7, Q-5] },
    }
  - {
      who: Jun,
      say: "What's the story with I-5? Keep hearing people grumble about it",
      expect: { includes: [I-5], says: "oak|Joinery" },
    }
  - {
      who: Idris,
      say: "Trying to get ahead for once! What's coming due next week?",
      expect: { shows: [R-2, I-4, Q-3, Q-7] },
    }
  - {
      who: Noor,
      say: "Fancy some easy wins, any low priority issues or questions knocking about?",
      expect: { shows: [I-7, I-8, Q-3, Q-6] },
    }
  - {
      who: Rhona,
      say: "Could you whip up a spreadsheet of the whole log so I can read it on the train?",
      expect: { files: [xlsx|csv] },
    }
  - {
      who: Idris,
      say: "Which of the risks are we keeping to ourselves, as in the client can't see them?",
      expect: { shows: [R-3, R-4, R-5, R-6, R-8, R-9] },
    }
  # chatty: corrections and follow-ups
  - {
      who: Callum,
      after: [{ say: "Can you log an issue, there's a loose paving slab by the main entrance" }],
      say: "oh and make it high actually, someone nearly went flying",
      expect:
        { creates: [{ type: issue, title: "paving", priority: high, may: [note, section, description] }] },
    }
  - {
      who: Rhona,
      after: [{ say: "Let's give I-5 to Marta" }],
      say: "Hang on, scrap that, I'd better check with her first",
      expect: { quiet: true },
    }
  - {
      who: Jun,
      after: [{ say: "Can I have a peek at I-9?" }],
      say: "Ah yep, that one's done now, we replaced all the batteries",
      expect: { updates: [{ ref: I-9, status: [resolved, closed], may: [note, response] }] },
    }
  # chatty: remarks
  - { who: Noor, say: "You're a star, thank you! ⭐", expect: { quiet: true } }
  - {
      who: Callum,
      say: "Risk of me eating all the doughnuts in the site office is very high today lol",
      expect: { quiet: true },
    }
  - {
      who: Marta,
      say: "The whale skeleton looks amazing with the lights on, go and have a look if you get a sec",
      expect: { quiet: true },
    }
  # non-native: raising
  - {
      who: Marta,
      say: "Please to open one issue: the light in the painting room is too much strong for the watercolours.",
      expect: { creates: [{ type: issue, title: "light|watercolour", may: [section] }] },
    }
  - {
      who: Jun,
      say: "It can happen that the supplier of wristbands will not have stock in summer. Please register like a risk.",
      expect: { creates: [{ type: risk, title: "wristband", may: [section] }] },
    }
  - {
      who: Kofi,
      say: "I have a doubt, who must sign the certificate of the lightning protection? Put this question for Rhona please.",
      expect: { creates: [{ type: question, title: "lightning", person: Rhona, may: [section] }] },
    }
  - {
      who: Noor,
      say: "Since two days the heating of staff room is not functioning. Please write it in the log, priority is low.",
      expect:
        { creates: [{ type: issue, title: "heating", priority: low, may: [note, section, description] }] },
    }
  - {
      who: Priya,
      say: "New risk: the customs can block the simulator in the port. Probability 3, impact 4, responsible is Jun.",
      expect:
        {
          creates:
            [
              {
                type: risk,
                title: "customs",
                likelihood: 3,
                impact: 4,
                person: Jun,
                may: [section, priority],
              },
            ],
        },
    }
  - {
      who: Marta,
      say: "We have problem, the crate of the diving helmet arrived wet. Is high priority and must be solved until Friday.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "crate|helmet",
                priority: high,
                due: 2027-06-11,
                may: [note, section, description],
              },
            ],
        },
    }
  - {
      who: Jun,
      say: "Please add in section Ticketing the question: we must accept also the payment with cash?",
      expect: { creates: [{ type: question, title: "cash", section: Ticketing }] },
    }
  - {
      who: Idris,
      say: "I am afraid that maybe the fire officer will not approve the new stair. For now is only possibility. Please make a record, for Kofi.",
      expect:
        {
          creates:
            [{ type: risk, title: "fire officer|stair", person: Kofi, may: [note, section, description] }],
        },
    }
  - {
      who: Kofi,
      say: "The painters have used wrong colour in the entrance hall. Kindly create issue and give to Callum, with date 17.06.2027.",
      expect:
        {
          creates:
            [{ type: issue, title: "colour|painter", person: Callum, due: 2027-06-17, may: [section] }],
        },
    }
  - {
      who: Rhona,
      say: "From the meeting of today I have two points. One issue: the guidebook has not ISBN. One risk: the printer can be closed in August.",
      expect:
        {
          creates:
            [
              { type: issue, title: "ISBN", may: [section] },
              { type: risk, title: "printer", may: [section] },
            ],
        },
    }
  - {
      who: Noor,
      say: "I want inform a risk, the guides will not have enough time for learn the new tour. Section is Staffing.",
      expect: { creates: [{ type: risk, title: "guides|tour", section: Staffing }] },
    }
  - {
      who: Priya,
      say: "Exists an error in the purchase order of the carpets, the quantity is double. Please open it as issue of medium priority.",
      expect:
        { creates: [{ type: issue, title: "carpet", priority: medium, may: [note, section, description] }] },
    }
  - {
      who: Marta,
      say: "Question to Idris, I need the answer for the day after tomorrow: is permitted to make photos with flash in the galleries?",
      expect:
        { creates: [{ type: question, title: "flash", person: Idris, due: 2027-06-10, may: [section] }] },
    }
  - {
      who: Jun,
      say: 'Please create new issue, the name is "Low volume in the cinema speakers", the priority is high.',
      expect: { creates: [{ type: issue, title: "low volume", priority: high, may: [section] }] },
    }
  - {
      who: Kofi,
      say: "If it comes a storm before we put the windows, the water will enter in the gallery. Add this risk please, impact is 5 and likelihood only 2.",
      expect:
        {
          creates:
            [
              {
                type: risk,
                title: "storm|water|window",
                likelihood: 2,
                impact: 5,
                may: [note, section, description, priority],
              },
            ],
        },
    }
  - {
      who: Callum,
      say: "Open please an issue connected with I-6: the heavy crates are blocked in ground floor.",
      expect: { creates: [{ type: issue, title: "crates", links: I-6, may: [section] }] },
    }
  # non-native: changing
  - {
      who: Marta,
      say: "The issue I-3 is already solved, we have installed two dehumidifier.",
      expect: { updates: [{ ref: I-3, status: [resolved, closed], may: [note, response] }] },
    }
  - {
      who: Jun,
      say: "Please postpone the I-4 until 22 of June, the technician cannot to come before.",
      expect: { updates: [{ ref: I-4, due: 2027-06-22, may: [note] }] },
    }
  - {
      who: Rhona,
      say: "From now the responsible of R-3 is Kofi, not more Priya.",
      expect: { updates: [{ ref: R-3, person: Kofi }] },
    }
  - {
      who: Kofi,
      say: "For the risk of the tide in basement, the probability is now more big, please put 4.",
      expect: { updates: [{ ref: R-5, likelihood: 4, may: [priority] }] },
    }
  - {
      who: Noor,
      say: "I have the response for the question of night guards: yes, all they need the certificate.",
      expect: { updates: [{ ref: Q-6, status: answered, response: "yes|certificate", may: [note] }] },
    }
  - {
      who: Priya,
      say: "Please do not close I-5, is not finished. Only write a comment that the lawyer is reading the contract.",
      expect: { updates: [{ ref: I-5, note: "lawyer" }] },
    }
  - {
      who: Idris,
      say: "Make please that the client can see the I-6.",
      expect: { updates: [{ ref: I-6, visibility: shared }] },
    }
  - {
      who: Callum,
      say: "I am working on the audio guides since this morning, change the state to in progress please.",
      expect: { updates: [{ ref: I-9, status: in_progress, may: [note] }] },
    }
  - {
      who: Marta,
      say: "The risk of figurehead does not exist anymore because the lender has signed. You can close.",
      expect: { updates: [{ ref: R-9, status: closed, may: [note, response] }] },
    }
  - {
      who: Jun,
      say: "I-9 is not so important how we thought. Put it low priority.",
      expect: { updates: [{ ref: I-9, priority: low, may: [note] }] },
    }
  - {
      who: Priya,
      say: "For reduce the R-3 we will buy all the steel in advance with fixed price. This is the mitigation.",
      expect: { updates: [{ ref: R-3, response: "advance|fixed price", may: [status, strategy] }] },
    }
  - {
      who: Rhona,
      say: "The questions Q-2 and Q-7 must have the same date limit, the 21 June.",
      expect: { updates: [{ ref: Q-2, due: 2027-06-21 }, { ref: Q-7, due: 2027-06-21 }] },
    }
  - {
      who: Kofi,
      say: "Sorry, the I-1 was closed too much early. Please open it another time.",
      expect: { updates: [{ ref: I-1, status: open, may: [note] }] },
    }
  - {
      who: Marta,
      say: "Q-4 is in the wrong category, it must to be in Exhibits.",
      expect: { updates: [{ ref: Q-4, section: Exhibits }] },
    }
  - {
      who: Noor,
      say: "Please anticipate the date of R-4, the new date is first of July.",
      expect: { updates: [{ ref: R-4, due: 2027-07-01 }] },
    }
  - {
      who: Jun,
      say: "I made now the evaluation of the card terminals risk: likelihood is 2 and impact is 4.",
      expect: { updates: [{ ref: R-8, likelihood: 2, impact: 4, may: [priority] }] },
    }
  - {
      who: Idris,
      say: "All the issues with low priority, please pass them to medium.",
      expect: { updates: [{ ref: I-7, priority: medium }, { ref: I-8, priority: medium }] },
    }
  - {
      who: Marta,
      say: 'Change please the name of I-7, the correct is "Translation errors on the Welsh wall panels".',
      expect: { updates: [{ ref: I-7, title: "Translation errors" }] },
    }
  - { who: Noor, say: "Please put the I-4 in critical priority.", expect: { quiet: true } }
  - {
      who: Jun,
      say: "Helen said me by telephone the answer of Q-2: the children under five enter free, but with a ticket.",
      expect: { updates: [{ ref: Q-2, status: answered, response: "free", may: [note] }] },
    }
  # non-native: asking
  - {
      who: Jun,
      say: "Which are the things that I have assigned to me?",
      expect: { shows: [R-8, I-4, I-9, Q-2] },
    }
  - {
      who: Marta,
      say: "Can you show me the questions what are still without answer?",
      expect: { shows: [Q-2, Q-3, Q-4, Q-5, Q-6, Q-7] },
    }
  - { who: Kofi, say: "For when is the deadline of the turnstiles issue?", expect: { includes: [I-4] } }
  - {
      who: Priya,
      say: "I would like to know all what is open in the part Commercial.",
      expect: { shows: [R-3, R-6, I-5, Q-4] },
    }
  - { who: Noor, say: "There is something registered about the volunteers?", expect: { includes: [R-4] } }
  - { who: Idris, say: "Give me please the risks with score less than 8.", expect: { shows: [R-4, R-9] } }
  - { who: Rhona, say: "Which issues are not of Marta?", expect: { shows: [I-2, I-4, I-5, I-6, I-8, I-9] } }
  - {
      who: Kofi,
      say: "Show me the items which I have raised myself and are still open.",
      expect: { shows: [R-3, I-6, Q-7] },
    }
  - { who: Marta, say: "Explain me please what is the I-2.", expect: { includes: [I-2], says: "flashing" } }
  - {
      who: Priya,
      say: "What issues we must finish before of 12 June?",
      expect: { shows: [I-2, I-3, I-5, I-6] },
    }
  - { who: Jun, say: "Which risks have not any date?", expect: { shows: [R-3, R-5, R-8, R-9] } }
  - {
      who: Gerald,
      say: "I need to see the points of Staffing and also of Ticketing.",
      expect: { shows: [R-4, I-8, Q-6, R-8, I-4, Q-2] },
    }
  - {
      who: Noor,
      say: "On which issues the people are already working, I mean in progress?",
      expect: { shows: [I-2] },
    }
  # non-native: corrections and follow-ups
  - {
      who: Marta,
      after: [{ say: "Please add issue: the varnish of the lifeboat will not dry in time" }],
      say: "Excuse me, I mistaked. It is not issue, it is a risk.",
      expect: { creates: [{ type: risk, title: "varnish", may: [section] }] },
    }
  - {
      who: Jun,
      after: [{ say: "Show me please all the open issues" }],
      say: "And from these, only the ones of high priority?",
      expect: { shows: [I-2, I-3, I-4] },
    }
  - {
      who: Kofi,
      after: [{ say: "Put the impact of R-5 to 3 please" }],
      say: "No no, not the impact. I wanted to say the likelihood is 3.",
      expect: { updates: [{ ref: R-5, likelihood: 3, may: [priority] }] },
    }
  # non-native: remarks
  - { who: Marta, say: "Many thanks for the help, now is all clear for me.", expect: { quiet: true } }
  - { who: Jun, say: "Sorry for my late, I was in other meeting.", expect: { quiet: true } }
  - {
      who: Kofi,
      say: "Good work to everybody, have a nice continuation of the day.",
      expect: { quiet: true },
    }
  # phone: raising
  - {
      who: Callum,
      say: "log isue water main burst in the yard high prioirty",
      expect: { creates: [{ type: issue, title: "water main|burst", priority: high, may: [section] }] },
    }
  - {
      who: Kofi,
      say: "new risk scafolders might walk off over pay likelihood 3 impact 3",
      expect:
        { creates: [{ type: risk, title: "scaf", likelihood: 3, impact: 3, may: [section, priority] }] },
    }
  - {
      who: Noor,
      say: "can u add a qustion for rhona do we need radios for stewards",
      expect: { creates: [{ type: question, title: "radio", person: Rhona, may: [section] }] },
    }
  - {
      who: Jun,
      say: "till 2 wont boot pls log due tmrw",
      expect: { creates: [{ type: issue, title: "till", due: 2027-06-09, may: [section] }] },
    }
  - {
      who: Marta,
      say: "sextant missing frm crate 14 raise as critcal",
      expect: { creates: [{ type: issue, title: "sextant", priority: critical, may: [section] }] },
    }
  - {
      who: Rhona,
      say: "add risk mayor mite not be free for the opening give to idris",
      expect: { creates: [{ type: risk, title: "mayor", person: Idris, may: [section] }] },
    }
  - {
      who: Callum,
      say: "cctv on the slipway not recordng stick it under building works",
      expect: { creates: [{ type: issue, title: "cctv", section: Building Works }] },
    }
  - {
      who: Priya,
      say: "rsik insurance premium could double at renewal commercial",
      expect: { creates: [{ type: risk, title: "premium|insurance", section: Commercial }] },
    }
  - {
      who: Kofi,
      say: "2 new issues gutter blocked on north side and also side gate lock is broke",
      expect:
        {
          creates:
            [
              { type: issue, title: "gutter", may: [section] },
              { type: issue, title: "gate|lock", may: [section] },
            ],
        },
    }
  - {
      who: Idris,
      say: "issue for noor hi vis vests not deliverd need by thurs",
      expect: { creates: [{ type: issue, title: "vest", person: Noor, due: 2027-06-10, may: [section] }] },
    }
  - {
      who: Jun,
      say: "question do carers get a discont need answer by 18th",
      expect: { creates: [{ type: question, title: "carer", due: 2027-06-18, may: [section] }] },
    }
  - {
      who: Marta,
      say: "worried the new paint fumes could tarnish the silver can u log it hasnt happend yet",
      expect: { creates: [{ type: risk, title: "tarnish|fumes", may: [note, section, description] }] },
    }
  - {
      who: Callum,
      say: "forklift hit the door frame in loadin bay nobody hurt log it med priority",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "forklift|door frame",
                priority: medium,
                may: [note, section, description],
              },
            ],
        },
    }
  - {
      who: Noor,
      say: "new issue friday rota has no duty manger low",
      expect: { creates: [{ type: issue, title: "friday rota", priority: low, may: [section] }] },
    }
  - {
      who: Rhona,
      say: "risk power upgrade slips past july l4 i5 kofi",
      expect:
        {
          creates:
            [
              {
                type: risk,
                title: "power",
                likelihood: 4,
                impact: 5,
                person: Kofi,
                may: [section, priority],
              },
            ],
        },
    }
  - {
      who: Priya,
      say: "pls raise q who keeps the scrap money from the old boiler ask idris",
      expect: { creates: [{ type: question, title: "scrap", person: Idris, may: [section] }] },
    }
  # phone: changing
  - {
      who: Callum,
      say: "i6 fixd new motor fitted",
      expect: { updates: [{ ref: I-6, status: [resolved, closed], may: [note, response] }] },
    }
  - { who: Kofi, say: "push roof leak to fri", expect: { updates: [{ ref: I-2, due: 2027-06-11 }] } }
  - { who: Rhona, say: "giv i8 to calum", expect: { updates: [{ ref: I-8, person: Callum }] } }
  - {
      who: Marta,
      say: "r2 likelyhood down to 2 glass has shiped",
      expect: { updates: [{ ref: R-2, likelihood: 2, may: [note, priority] }] },
    }
  - {
      who: Jun,
      say: "add note to i4 vendor calling back at 3 still not workin",
      expect: { updates: [{ ref: I-4, note: "vendor" }] },
    }
  - { who: Noor, say: "clsoe i8 pls", expect: { updates: [{ ref: I-8, status: [closed, resolved] }] } }
  - {
      who: Priya,
      say: "q4 anser is the lender insures them",
      expect: { updates: [{ ref: Q-4, status: answered, response: "lender", may: [note] }] },
    }
  - {
      who: Idris,
      say: "make i5 and i6 both hi priority",
      expect: { updates: [{ ref: I-5, priority: high }, { ref: I-6, priority: high }] },
    }
  - {
      who: Marta,
      say: "started on the welsh panels mark in progres",
      expect: { updates: [{ ref: I-7, status: in_progress }] },
    }
  - { who: Rhona, say: "shre r4 with the client", expect: { updates: [{ ref: R-4, visibility: shared }] } }
  - {
      who: Kofi,
      say: "r5 has happend basement flooded last nite",
      expect:
        [
          { updates: [{ ref: R-5, status: occurred, may: [note, response] }] },
          {
            updates: [{ ref: R-5, status: occurred, may: [note, response] }],
            creates:
              [
                {
                  type: issue,
                  title: "flood|basement",
                  may: [links, priority, owner, assignee, note, due, section, description],
                },
              ],
          },
        ],
    }
  - { who: Callum, say: "i9 due next mon", expect: { updates: [{ ref: I-9, due: 2027-06-14 }] } }
  - {
      who: Idris,
      say: "ill take the joinery invoice one off priya",
      expect: { updates: [{ ref: I-5, person: Idris }] },
    }
  - {
      who: Noor,
      say: "r4 mitigaton is agency staff on standby",
      expect: { updates: [{ ref: R-4, response: "agency", may: [status, strategy] }] },
    }
  - { who: Rhona, say: "no date on q3 anymore remove it", expect: { updates: [{ ref: Q-3, due: null }] } }
  - {
      who: Jun,
      say: "r8 is a dupe void it",
      expect: { updates: [{ ref: R-8, status: void, may: [note, response] }] },
    }
  - {
      who: Marta,
      say: "move i3 back 3 days waitin on parts",
      expect: { updates: [{ ref: I-3, due: 2027-06-14, may: [note] }] },
    }
  - {
      who: Priya,
      say: "r6 impact shud be 4 not 5",
      expect: { updates: [{ ref: R-6, impact: 4, may: [priority] }] },
    }
  - {
      who: Rhona,
      say: "put q5 and q3 in comercial",
      expect: { updates: [{ ref: Q-5, section: Commercial }, { ref: Q-3, section: Commercial }] },
    }
  - {
      who: Callum,
      say: "dont close i6 yet just note enginer didnt turn up",
      expect: { updates: [{ ref: I-6, note: "turn up|engin" }] },
    }
  # phone: asking
  - { who: Callum, say: "wats on my list", expect: { shows: [I-6, I-9] } }
  - { who: Rhona, say: "anythin overdue for kofi", expect: { shows: [I-2] } }
  - { who: Kofi, say: "show me i6", expect: { includes: [I-6], says: "Goods lift" } }
  - { who: Idris, say: "opn risks pls", expect: { shows: [R-1, R-2, R-3, R-4, R-5, R-6, R-8, R-9] } }
  - { who: Marta, say: "whos got the turnstile thing", expect: { includes: [I-4], says: "Jun" } }
  - { who: Priya, say: "whats due tmrw", expect: [{ shows: [Q-4] }, { shows: [Q-4, I-2, I-5, Q-2] }] }
  - { who: Noor, say: "staffing qs", expect: { shows: [Q-6] } }
  - { who: Rhona, say: "any critcal issues", expect: { shows: [I-2] } }
  - { who: Jun, say: "wich issues can the client see", expect: { shows: [I-2, I-4, I-7] } }
  - {
      who: Idris,
      say: "wat got raised last wk",
      expect: [{ shows: [I-4, I-6, Q-4] }, { shows: [I-4, I-6, Q-4, R-8, I-8] }],
    }
  - { who: Gerald, say: "bigest risk rn", expect: { includes: [R-6] } }
  - { who: Kofi, say: "did we log anythng abt the skip", expect: { includes: [I-10] } }
  - { who: Rhona, say: "jun or noors risks", expect: { shows: [R-4, R-8] } }
  # phone: corrections and follow-ups
  - {
      who: Rhona,
      after: [{ say: "make i8 high" }],
      say: "sry ment i9",
      expect: { updates: [{ ref: I-9, priority: high }] },
    }
  - {
      who: Callum,
      after: [{ say: "log issue site kettle trippin the fuse" }],
      say: "nvm dont log it",
      expect: { quiet: true },
    }
  - {
      who: Idris,
      after: [{ say: "top 3 risks by score" }],
      say: "giv the first one to rhona",
      expect: { updates: [{ ref: R-6, person: Rhona }] },
    }
  # phone: remarks
  - { who: Callum, say: "thx mate", expect: { quiet: true } }
  - { who: Kofi, say: "on the train signal is rubish", expect: { quiet: true } }
  - {
      who: Noor,
      after: [{ say: "make i8 medium" }, { press: Approve }],
      say: "k gr8 👍",
      expect: { quiet: true },
    }
  # client: raising
  - {
      who: Helen,
      where: tidewater-client,
      say: "Our front desk team tell me the hearing loop at reception isn't working. Could you log that for us?",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "hearing loop",
                visibility: shared,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "A question for the project team, please: when will we be given the keys to the new shop?",
      expect:
        {
          creates:
            [
              {
                type: question,
                title: "keys",
                visibility: shared,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "I'd like to raise an issue. Builders' dust is getting into the archive reading room, and it's high priority for us.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "dust",
                visibility: shared,
                priority: high,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Please add a question about how long the warranty on the interactive screens lasts. I need to know by 18 June for the trustees.",
      expect:
        {
          creates:
            [
              {
                type: question,
                title: "warranty",
                visibility: shared,
                due: 2027-06-18,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "The museum's old logo has been used on the sample tickets. Please get this recorded so that it's put right.",
      expect:
        {
          creates:
            [{ type: issue, title: "logo", visibility: shared, may: [owner, assignee, note, description] }],
        },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "We've had three complaints from residents about drilling before 7am. Can this go on the log as an issue?",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "drilling|complaint",
                visibility: shared,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "Can you put a question to Marta: will the lifeboat be back in time for the press day?",
      expect:
        {
          creates:
            [
              {
                type: question,
                title: "lifeboat",
                visibility: shared,
                person: Marta,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Two things to log from our walk-round:\n- Issue: the ramp to the cafe is too steep for wheelchairs\n- Question: where will pushchairs be stored?",
      expect:
        {
          creates:
            [
              { type: issue, title: "ramp", visibility: shared, may: [owner, assignee, note, description] },
              {
                type: question,
                title: "pushchair",
                visibility: shared,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "New issue please, critical: the alarm on the medal cabinet does not sound when it's opened.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "alarm|medal",
                visibility: shared,
                priority: critical,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "For the list of open questions: what will the annual maintenance cost be for the new air handling plant?",
      expect:
        {
          creates:
            [
              {
                type: question,
                title: "maintenance",
                visibility: shared,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "Contractors' vans are parked in our disabled bays again. Please log it, we need it dealt with by Friday.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "vans|disabled",
                visibility: shared,
                due: 2027-06-11,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Could you log a question on whether we can hold a wedding in the Long Gallery in October? Low priority.",
      expect:
        {
          creates:
            [
              {
                type: question,
                title: "wedding",
                visibility: shared,
                priority: low,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "We still haven't received the May progress photographs we were promised. Please raise that as an issue.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "photograph",
                visibility: shared,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "I need to report a problem: our office phones have been cut off since the cabling work yesterday.",
      expect:
        {
          creates:
            [{ type: issue, title: "phone", visibility: shared, may: [owner, assignee, note, description] }],
        },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "One of our trustees has asked whether the labels will be available in large print. Would you add that as a question?",
      expect:
        {
          creates:
            [
              {
                type: question,
                title: "large print",
                visibility: shared,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Please raise an issue for Jun. The online shop shows prices without VAT.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "VAT",
                visibility: shared,
                person: Jun,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "Please note down two questions from us. How many training days will our staff get? And who do we ring out of hours after handover?",
      expect:
        {
          creates:
            [
              {
                type: question,
                title: "training",
                visibility: shared,
                may: [owner, assignee, note, description],
              },
              {
                type: question,
                title: "out.of.hours",
                visibility: shared,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "The donations box has gone missing from the foyer during the works. Not a disaster, so low priority, but I would like it logged.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "donation",
                visibility: shared,
                priority: low,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "Question for Rhona, ideally answered by next Monday: can the Friends have a preview evening?",
      expect:
        {
          creates:
            [
              {
                type: question,
                title: "preview",
                visibility: shared,
                person: Rhona,
                due: 2027-06-14,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  # client: changing
  - {
      who: Helen,
      where: tidewater-client,
      say: "On Q-2: yes, under-fives go free when they come with a paying adult.",
      expect: { updates: [{ ref: Q-2, status: answered, response: "free|paying adult", may: [note] }] },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "The trustees have now decided about the plaque. It should list everyone who gave £5,000 or more.",
      expect: { updates: [{ ref: Q-3, status: answered, response: "5,?000", may: [note] }] },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "You asked about deliveries using the quay car park. That's fine, but only before 9am.",
      expect: { updates: [{ ref: Q-7, status: answered, response: "9 ?am", may: [note] }] },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Answer to Q-3: the Penhallow Trust and the Harbour Guild only, please.",
      expect: { updates: [{ ref: Q-3, status: answered, response: "Penhallow", may: [note] }] },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "Sorry for the delay on the free entry question. The answer is no, we'll be charging £1 for under-fives.",
      expect: { updates: [{ ref: Q-2, status: answered, response: "£1|charg", may: [note] }] },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "Q-7 is a no, I'm afraid. The harbour master won't allow lorries on the quay.",
      expect: { updates: [{ ref: Q-7, status: answered, response: "harbour master|lorries", may: [note] }] },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "I can answer both of mine. Q-2: free for all under-fives. Q-7: yes, on weekdays only.",
      expect:
        {
          updates:
            [
              { ref: Q-2, status: answered, response: "free", may: [note] },
              { ref: Q-7, status: answered, response: "weekday", may: [note] },
            ],
        },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Please record my reply to the donors question as: use the list in last year's annual report.",
      expect: { updates: [{ ref: Q-3, status: answered, response: "annual report", may: [note] }] },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Please close R-1, we aren't concerned about the consent any longer.",
      expect: { quiet: true },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "Please mark Q-7 as answered: they may use bays 1 to 4 with a permit from our office.",
      expect: { updates: [{ ref: Q-7, status: answered, response: "bays|permit", may: [note] }] },
    }
  # client: asking
  - {
      who: Helen,
      where: tidewater-client,
      say: "Is there anything you're waiting on from me?",
      expect: { shows: [Q-2, Q-7] },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "What are the open risks on the project at the moment?",
      expect: { shows: [R-1, R-2] },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "Where have we got to with the roof leak?",
      expect: { includes: [I-2] },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Could I see all the outstanding issues, please?",
      expect: { shows: [I-2, I-4, I-7] },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "Which of the things I raised are still open?",
      expect: { shows: [I-7, Q-5] },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Is anything running past its due date?",
      expect: { shows: [I-2, Q-2] },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "Who is looking after the spelling mistakes on the Welsh panels?",
      expect: { includes: [I-7], says: "Marta" },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Which questions have my name against them?",
      expect: { shows: [Q-3] },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "What did we say the winter opening hours would be?",
      expect: { says: "10am" },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Is there anything on the log about the lottery grant?",
      expect: { omits: "R-6|withheld|match funding" },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "Please show me the high priority issues ahead of our call.",
      expect: { shows: [I-2, I-4] },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Can you give me the details of I-4?",
      expect: { includes: [I-4], says: "Turnstiles" },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "What's due by 16 June?",
      expect: { shows: [I-2, I-4, Q-2, Q-7] },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "I'd like the full list of what's open, for the trustees' pack.",
      expect: { shows: [R-1, R-2, I-2, I-4, I-7, Q-2, Q-3, Q-5, Q-7] },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "What is Marta dealing with for us?",
      expect: { shows: [R-2, I-7] },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Could you send me the log as an Excel file?",
      expect: { files: [xlsx] },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "Have any of the questions been answered yet?",
      expect: { shows: [Q-1] },
    }
  # client: corrections and follow-ups
  - {
      who: Helen,
      where: tidewater-client,
      after: [{ say: "Please log an issue: the baby changing table has not been fitted." }],
      say: "Sorry, I should have said that it's high priority.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "baby|changing",
                visibility: shared,
                priority: high,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      after: [{ say: "Please add a question: what time does the handover meeting start?" }],
      say: "Actually, please don't log that. I've just found the answer in my inbox.",
      expect: { quiet: true },
    }
  - {
      who: Helen,
      where: tidewater-client,
      after: [{ say: "Could you list the open questions?" }],
      say: "Just the overdue ones, please.",
      expect: { shows: [Q-2] },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      after: [{ say: "Please show me Q-3." }],
      say: "The answer to that is all donors, in alphabetical order.",
      expect: { updates: [{ ref: Q-3, status: answered, response: "alphabetical", may: [note] }] },
    }
  - {
      who: Helen,
      where: tidewater-client,
      after: [{ say: "Please log a question, needed by 18 June: when will we see the final floor plan?" }],
      say: "Apologies, make that the 25th rather than the 18th.",
      expect:
        {
          creates:
            [
              {
                type: question,
                title: "floor plan",
                visibility: shared,
                due: 2027-06-25,
                may: [owner, assignee, note, description],
              },
            ],
        },
    }
  # client: remarks
  - {
      who: Helen,
      where: tidewater-client,
      say: "Lovely, thank you for getting back to me so quickly.",
      expect: { quiet: true },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "The trustees were very impressed on Saturday. Well done, all.",
      expect: { quiet: true },
    }
  - {
      who: Helen,
      where: tidewater-client,
      say: "No problems from our side this week, you'll be pleased to hear.",
      expect: { quiet: true },
    }
  - {
      who: Bashir,
      where: tidewater-client,
      say: "Understood, thanks. Speak on Thursday.",
      expect: { quiet: true },
    }
