# Model-written and model-labelled. The people and projects are invented.
# Today is Tuesday 20 April 2027. A request that the rules refuse expects `quiet: true`: no card may wait.
register: tuning-register.yaml
defaults: { who: Marion, where: kestrel-team }
scenarios:
  # terse: raising
  - {
      who: Ravi,
      say: "issue: 3DS challenge page blank on Safari. high. Payments",
      expect: { creates: [{ type: issue, title: "3DS|Safari", priority: high, section: Payments }] },
    }
  - {
      who: Ravi,
      say: "risk: gateway v2 retired before go-live. L2 I5",
      expect:
        { creates: [{ type: risk, title: gateway, likelihood: 2, impact: 5, may: [section, priority] }] },
    }
  - {
      who: Will,
      say: "q for Gus: who pays for the SMS bundle?",
      expect: { creates: [{ type: question, title: SMS, person: Gus, may: [section] }] },
    }
  - {
      who: Ravi,
      say: "nightly build broken. log it. mine. due tomorrow",
      expect: { creates: [{ type: issue, title: build, person: Ravi, due: 2027-04-21 }] },
    }
  - {
      who: Marion,
      say: "Yuki, 30 Apr, low, new issue: footer links 404",
      expect: { creates: [{ type: issue, title: footer, person: Yuki, due: 2027-04-30, priority: low }] },
    }
  - {
      who: Will,
      say: "new issue: high CPU on the fares service",
      expect: { creates: [{ type: issue, title: high CPU }] },
    }
  - {
      who: Ravi,
      say: "risk - Friday deploys leave no support cover",
      expect: { creates: [{ type: risk, title: Friday deploy }] },
    }
  - {
      who: Gus,
      say: "risk, Commercial, 3x4: Q3 budget not approved",
      expect:
        {
          creates:
            [
              {
                type: risk,
                title: Q3 budget,
                section: Commercial,
                likelihood: 3,
                impact: 4,
                may: [priority],
              },
            ],
        },
    }
  - {
      who: Will,
      say: "2 issues: log rotation off on app01; staging clock 4 min slow",
      expect: { creates: [{ type: issue, title: rotation }, { type: issue, title: clock }] },
    }
  - {
      who: Ravi,
      say: "might lose the sandbox in June. track it",
      expect: { creates: [{ type: risk, title: sandbox, may: [section] }] },
    }
  - {
      who: Kofi,
      say: "new issue linked to I-3: ticket rolls wrong width",
      expect: { creates: [{ type: issue, title: rolls, links: I-3, may: [section] }] },
    }
  - {
      who: Marion,
      say: "question: do dogs need a ticket? Bea. by Thu",
      expect: { creates: [{ type: question, title: dogs, person: Bea, due: 2027-04-22 }] },
    }
  - { who: Odile, say: "new risk: audit may overlap with go-live", expect: { quiet: true } }
  - {
      who: Ravi,
      where: kestrel-client,
      say: "issue: booking site slow since 09:00. high",
      expect: { creates: [{ type: issue, title: slow, priority: high, visibility: shared }] },
    }
  - {
      who: Gus,
      say: "standup:\n- issue: receipts missing VAT number (Ravi)\n- risk: ferry refit could block onboard testing\n- q: who holds the kiosk keys? (Kofi)",
      expect:
        {
          creates:
            [
              { type: issue, title: VAT, person: Ravi, may: [section] },
              { type: risk, title: refit, may: [section] },
              { type: question, title: keys, person: Kofi, may: [section] },
            ],
        },
    }
  # terse: changing
  - { who: Marion, say: "close Q-6", expect: { updates: [{ ref: Q-6, status: closed }] } }
  - { who: Ravi, say: "I-4 in progress", expect: { updates: [{ ref: I-4, status: in_progress }] } }
  - {
      who: Ravi,
      say: "I-4 resolved. added idempotency key",
      expect: { updates: [{ ref: I-4, status: resolved, response: idempoten, may: [note] }] },
    }
  - { who: Marion, say: "I-6 -> Will", expect: { updates: [{ ref: I-6, person: Will }] } }
  - {
      who: Ravi,
      say: "R-1 likelihood 3",
      expect: { updates: [{ ref: R-1, likelihood: 3, may: [priority] }] },
    }
  - {
      who: Will,
      say: "R-8 L3 I2",
      expect: { updates: [{ ref: R-8, likelihood: 3, impact: 2, may: [priority] }] },
    }
  - { who: Gus, say: "I-7 due +1 week", expect: { updates: [{ ref: I-7, due: [2027-04-22, 2027-04-27] }] } }
  - { who: Will, say: "reopen I-8", expect: { updates: [{ ref: I-8, status: open }] } }
  - {
      who: Marion,
      say: "I-3, I-6 high",
      expect: { updates: [{ ref: I-3, priority: high }, { ref: I-6, priority: high }] },
    }
  - {
      who: Ravi,
      say: "note on I-2: dedupe job ran 40 min, no errors",
      expect: { updates: [{ ref: I-2, note: dedupe }] },
    }
  - {
      who: Ravi,
      say: "Q-5 answer: yes, cached for 24h",
      expect: { updates: [{ ref: Q-5, status: answered, response: "cached|24", may: [note] }] },
    }
  - { who: Marion, say: "share R-7", expect: { updates: [{ ref: R-7, visibility: shared }] } }
  - {
      who: Ravi,
      say: "link I-4 to R-1",
      expect: [{ updates: [{ ref: I-4, links: R-1 }] }, { updates: [{ ref: R-1, links: I-4 }] }],
    }
  - {
      who: Gus,
      say: "void R-8. raised in error",
      expect: { updates: [{ ref: R-8, status: void, may: [note, response] }] },
    }
  - {
      who: Marion,
      say: "all open Ports issues to Will",
      expect: { updates: [{ ref: I-3, person: Will }, { ref: I-5, person: Will }] },
    }
  - {
      who: Ravi,
      say: "double charge not fixed yet. note that",
      expect: { updates: [{ ref: I-4, note: fixed }] },
    }
  - {
      who: Gus,
      after: [{ say: "top 3 risks" }],
      say: "second one to Ilinca",
      expect: { updates: [{ ref: R-1, person: Ilinca }] },
    }
  - { who: Ravi, say: "close I-7", expect: { quiet: true } }
  - {
      who: Ravi,
      say: "R-1 reviewed, no change",
      expect: { updates: [{ ref: R-1, reviewed: true, may: [note] }] },
    }
  # terse: asking
  - { who: Ravi, say: "open issues", expect: { shows: [I-2, I-3, I-4, I-5, I-6, I-7] } }
  - { who: Ravi, say: "my items", expect: { shows: [Q-5, R-1, I-4] } }
  - { who: Marion, say: "overdue issues + questions", expect: { shows: [Q-2, I-2, I-7] } }
  - { who: Gus, say: "top 2 risks", expect: { shows: [R-2, R-1] } }
  - { who: Will, say: "I-4?", expect: { includes: [I-4], says: charged twice } }
  - { who: Ravi, say: "risks scoring 15+", expect: { shows: [R-1, R-2, R-7] } }
  - { who: Marion, say: "unscored risks", expect: { shows: [R-8] } }
  - { who: Will, say: "issues not in Ports", expect: { shows: [I-2, I-4, I-6, I-7] } }
  - { who: Gus, say: "raised by Bea", expect: { includes: [Q-2, R-5, I-4, I-6], omits: "Q-3|R-2|I-5" } }
  - { who: Ravi, say: "anything on kiosks", expect: { includes: [Q-1, R-3, I-3] } }
  - { who: Marion, say: "export xlsx", expect: { files: [xlsx] } }
  - { who: Odile, say: "issues due this week", expect: { shows: [I-2, I-3, I-4, I-7] } }
  - { who: Will, say: "closed risks", expect: { shows: [R-6] } }
  - { who: Marion, where: kestrel-client, say: "open risks", expect: { shows: [R-1, R-3] } }
  # terse: corrections and follow-ups
  - {
      who: Marion,
      after: [{ say: "I-3 due Mon" }],
      say: "no, Wed 28th",
      expect: { updates: [{ ref: I-3, due: 2027-04-28 }] },
    }
  - {
      who: Ravi,
      after: [{ say: "issue: webhook signatures rejected" }],
      say: "high, Yuki",
      expect: { creates: [{ type: issue, title: webhook, priority: high, person: Yuki, may: [section] }] },
    }
  - { who: Gus, after: [{ say: "close R-5" }], say: "cancel", expect: { quiet: true } }
  - { who: Will, after: [{ say: "open issues" }], say: "only Kofi's", expect: { shows: [I-3, I-5] } }
  - {
      who: Ravi,
      after: [{ say: "show I-4" }],
      say: "push it to Fri",
      expect: { updates: [{ ref: I-4, due: 2027-04-23 }] },
    }
  - {
      who: Will,
      after: [{ say: "issue: backup window too short" }],
      say: "risk, not issue",
      expect: { creates: [{ type: risk, title: backup }] },
    }
  - {
      who: Marion,
      after: [{ say: "close Q-6" }],
      say: "wrong ref. Q-8",
      expect: { updates: [{ ref: Q-8, status: closed }] },
    }
  # terse: remarks
  - { who: Ravi, say: "ta", expect: { quiet: true } }
  - { who: Will, say: "ok noted", expect: { quiet: true } }
  - { who: Ravi, say: "afk 20 min", expect: { quiet: true } }
  # formal: raising
  - {
      who: Marion,
      say: "Please record a risk that the accessibility audit may require changes to the kiosk screens. Likelihood 3, impact 4, with Yuki as owner.",
      expect:
        {
          creates:
            [
              {
                type: risk,
                title: accessib,
                likelihood: 3,
                impact: 4,
                person: Yuki,
                may: [section, priority],
              },
            ],
        },
    }
  - {
      who: Marion,
      say: "I should like to raise an issue under Commercial: the signed change order has not been returned. Gus will own it, and it is due on 30 April.",
      expect:
        {
          creates: [{ type: issue, title: change order, section: Commercial, person: Gus, due: 2027-04-30 }],
        },
    }
  - {
      who: Marion,
      say: "Kindly log the following question for Ravi, to be answered by Friday: are gift vouchers within the scope of phase one?",
      expect:
        { creates: [{ type: question, title: voucher, person: Ravi, due: 2027-04-23, may: [section] }] },
    }
  - {
      who: Will,
      say: "The disaster recovery test failed last night because the standby database did not start. Please add this to the log as critical.",
      expect:
        {
          creates:
            [{ type: issue, title: "disaster|standby|recovery", priority: critical, may: [description] }],
        },
    }
  - {
      who: Gus,
      say: "There is a possibility that our subcontractor will withdraw before the pilot. I would be grateful if this could be tracked.",
      expect: { creates: [{ type: risk, title: subcontractor, may: [section] }] },
    }
  - {
      who: Marion,
      say: 'Please raise a risk entitled "May bank holidays reduce test capacity".',
      expect: { creates: [{ type: risk, title: May bank holiday }] },
    }
  - {
      who: Marion,
      say: 'Please open an issue with the title "Bea has no access to the learning portal" and assign it to Will.',
      expect: { creates: [{ type: issue, title: "Bea.*portal", person: Will, may: [section] }] },
    }
  - {
      who: Gus,
      say: "Two risks were identified at the board. The first is that exchange rates may increase hardware costs (likelihood 2, impact 3). The second is that the insurer may refuse cover for onboard work (likelihood 1, impact 4).",
      expect:
        {
          creates:
            [
              { type: risk, title: exchange, likelihood: 2, impact: 3, may: [section, priority] },
              { type: risk, title: insurer, likelihood: 1, impact: 4, may: [section, priority] },
            ],
        },
    }
  - {
      who: Yuki,
      say: "We need to establish whether freight customers will use the same portal. Would you add that to the open questions, at low priority?",
      expect: { creates: [{ type: question, title: freight, priority: low }] },
    }
  - {
      who: Marion,
      say: "Under Data Migration, with a due date of 7 May and Tomasz as owner, please enter a high-priority issue: loyalty balances do not reconcile.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: loyalty,
                section: Data Migration,
                due: 2027-05-07,
                person: Tomasz,
                priority: high,
              },
            ],
        },
    }
  - {
      who: Gus,
      say: "Please add a risk that the kiosks could be vandalised overnight. The mitigation is to fit lockable shutters.",
      expect:
        { creates: [{ type: risk, title: vandal, response: shutter, may: [section, status, strategy] }] },
    }
  - {
      who: Marion,
      where: kestrel-client,
      say: "Please record a question for Helen: on which date will the new fares be published? We require an answer by 28 April.",
      expect:
        { creates: [{ type: question, title: fares, person: Helen, due: 2027-04-28, visibility: shared }] },
    }
  - {
      who: Marion,
      say: "Please raise an issue, visible to the client, that the Tiree installation has been postponed.",
      expect: { creates: [{ type: issue, title: Tiree, visibility: shared, may: [section] }] },
    }
  - {
      who: Gus,
      say: "Minutes of the weekly review, 20 April.\nPresent: Marion, Gus, Yuki.\n1. Issue: the load test licence has lapsed. Owner Yuki.\n2. Risk: the data protection review may delay the pilot.\n3. Question: who will staff the helpdesk on Sundays?\nThe meeting closed at 10.30.",
      expect:
        {
          creates:
            [
              { type: issue, title: licence, person: Yuki },
              { type: risk, title: data protection },
              { type: question, title: helpdesk },
            ],
        },
    }
  - {
      who: Yuki,
      say: "For the register, please: the confirmation emails are displaying departure times in UTC rather than local time. I shall deal with it within two weeks.",
      expect:
        { creates: [{ type: issue, title: "email|UTC", due: 2027-05-04, may: [description, assignee] }] },
    }
  # formal: changing
  - {
      who: Marion,
      say: "Please transfer ownership of R-4 to Ilinca.",
      expect: { updates: [{ ref: R-4, owner: Ilinca }] },
    }
  - {
      who: Marion,
      say: "Would you extend the deadline on the duplicate customer records issue to the end of this month?",
      expect: { updates: [{ ref: I-2, due: 2027-04-30 }] },
    }
  - {
      who: Gus,
      say: "The February invoice was paid in full this morning. Please mark the issue as resolved.",
      expect: { updates: [{ ref: I-7, status: resolved, response: paid, may: [note] }] },
    }
  - {
      who: Gus,
      say: "The answer to Q-6 is that weekend overtime is billable only with prior written approval.",
      expect: { updates: [{ ref: Q-6, status: answered, response: written approval, may: [note] }] },
    }
  - {
      who: Marion,
      say: "Following today's review, please reduce the likelihood of R-2 to 3 and its impact to 4.",
      expect: { updates: [{ ref: R-2, likelihood: 3, impact: 4, may: [note, reviewed, priority] }] },
    }
  - {
      who: Yuki,
      say: "Please record the following mitigation against R-7: we shall introduce a virtual waiting room at busy times.",
      expect: { updates: [{ ref: R-7, response: waiting room, may: [status, strategy] }] },
    }
  - {
      who: Marion,
      say: "I regret to report that R-3 has now occurred.",
      expect:
        [
          { updates: [{ ref: R-3, status: occurred }] },
          {
            updates: [{ ref: R-3, status: occurred }],
            creates:
              [
                {
                  type: issue,
                  may: [links, owner, assignee, priority, section, visibility, description, note],
                },
              ],
          },
        ],
    }
  - {
      who: Marion,
      say: "Please withdraw I-5 from the client's view.",
      expect: { updates: [{ ref: I-5, visibility: internal }] },
    }
  - {
      who: Gus,
      say: "Please close R-5 and R-8, as neither remains a concern.",
      expect:
        {
          updates:
            [
              { ref: R-5, status: closed, may: [note, response] },
              { ref: R-8, status: closed, may: [note, response] },
            ],
        },
    }
  - {
      who: Marion,
      say: "All overdue issues should be given a new due date of 26 April.",
      expect: { updates: [{ ref: I-2, due: 2027-04-26 }, { ref: I-7, due: 2027-04-26 }] },
    }
  - {
      who: Marion,
      say: 'Please rename I-6 to "User guide requires a full revision".',
      expect: { updates: [{ ref: I-6, title: full revision }] },
    }
  - {
      who: Gus,
      say: "I-7 should not be closed at this stage. Please simply note that a second reminder has been sent.",
      expect: { updates: [{ ref: I-7, note: reminder }] },
    }
  - {
      who: Marion,
      say: "Would you move the penetration test question into the Payments section?",
      expect: { updates: [{ ref: Q-8, section: Payments }] },
    }
  - {
      who: Yuki,
      say: "Please remove the due date from Q-7 until further notice.",
      expect: { updates: [{ ref: Q-7, due: null, may: [note] }] },
    }
  - {
      who: Gus,
      say: "We have agreed to accept the hosting price risk. Please set its strategy accordingly.",
      expect: { updates: [{ ref: R-8, strategy: accept, may: [note] }] },
    }
  - { who: Yuki, say: "Please make R-7 visible to the client.", expect: { quiet: true } }
  - {
      who: Marion,
      after: [{ say: "Please list the three highest-scoring risks." }],
      say: "Please add a note to the first of those: escalated to the managing director.",
      expect: { updates: [{ ref: R-2, note: managing director }] },
    }
  - {
      who: Marion,
      say: "Please assign I-3 to Will, raise its priority to high, and bring the date forward to tomorrow.",
      expect: { updates: [{ ref: I-3, person: Will, priority: high, due: 2027-04-21 }] },
    }
  - { who: Odile, say: "Please change the priority of I-6 to medium.", expect: { quiet: true } }
  # formal: asking
  - {
      who: Marion,
      say: "Please provide a list of all open risks.",
      expect: { shows: [R-1, R-2, R-3, R-4, R-5, R-7, R-8] },
    }
  - { who: Odile, say: "Which issues are currently rated high priority?", expect: { shows: [I-2, I-4, I-5] } }
  - {
      who: Marion,
      say: "Which risks and issues is the client able to see?",
      expect: { shows: [R-1, R-3, I-3, I-5] },
    }
  - {
      who: Gus,
      say: "May I see the questions that are with either Helen or Fraser?",
      expect: { shows: [Q-2, Q-3, Q-4, Q-7] },
    }
  - { who: Odile, say: "Please show the risks with a score between 8 and 12.", expect: { shows: [R-3, R-4] } }
  - {
      who: Marion,
      say: "Which open risks have no mitigation recorded?",
      expect: { shows: [R-2, R-3, R-4, R-5, R-7, R-8] },
    }
  - {
      who: Gus,
      say: "Could you tell me which risks and issues were raised last week?",
      expect: { shows: [R-5, R-7, I-5] },
    }
  - {
      who: Odile,
      say: "Who is the owner of the fixed price overrun risk?",
      expect: { includes: [R-2], says: Gus },
    }
  - {
      who: Marion,
      say: "Please list the issues in Payments and Data Migration.",
      expect: { shows: [I-2, I-4] },
    }
  - {
      who: Yuki,
      say: "What answer was given to the question about card types?",
      expect: { includes: [Q-1], says: Amex },
    }
  - {
      who: Marion,
      say: "I should be grateful for an export of the register in Excel format.",
      expect: { files: [xlsx] },
    }
  - { who: Gus, say: "Which questions fall due by 30 April?", expect: { shows: [Q-2, Q-3, Q-4, Q-5] } }
  - {
      who: Marion,
      say: "Please prepare this week's status report.",
      expect: [{ includes: [I-4] }, { files: ["pdf|docx|pptx|html|xlsx|md"] }],
    }
  - {
      who: Marion,
      after: [{ say: "Set I-6 to high priority." }, { press: Approve }],
      say: "Which issues have been changed today?",
      expect: { includes: [I-6], omits: I-7 },
    }
  # formal: corrections and follow-ups
  - {
      who: Marion,
      after: [{ say: "Please assign I-6 to Yuki." }],
      say: "I beg your pardon; that should have been Will.",
      expect: { updates: [{ ref: I-6, person: Will }] },
    }
  - {
      who: Gus,
      after:
        [{ say: "Please raise a risk that the warranty may lapse before go-live, likelihood 2, impact 3." }],
      say: "On reflection, the impact should be 4.",
      expect:
        { creates: [{ type: risk, title: warranty, likelihood: 2, impact: 4, may: [section, priority] }] },
    }
  - {
      who: Marion,
      after: [{ say: "Please close Q-8." }],
      say: "Please disregard that request.",
      expect: { quiet: true },
    }
  - {
      who: Odile,
      after: [{ say: "Please list the open risks." }],
      say: "Of those, which are in the Commercial section?",
      expect: { shows: [R-2, R-8] },
    }
  - {
      who: Marion,
      after: [{ say: "Please show me R-4." }],
      say: "Please increase its likelihood to 3.",
      expect: { updates: [{ ref: R-4, likelihood: 3, may: [priority] }] },
    }
  - {
      who: Gus,
      after: [{ say: "Please log an issue: the purchase order number is missing from our timesheets." }],
      say: "Please also give it a due date of 5 May before I approve.",
      expect: { creates: [{ type: issue, title: purchase order, due: 2027-05-05, may: [section] }] },
    }
  # formal: remarks
  - { who: Marion, say: "Thank you, that is most helpful.", expect: { quiet: true } }
  - {
      who: Odile,
      say: "Good morning, everyone. I shall be observing this channel from today.",
      expect: { quiet: true },
    }
  - {
      who: Gus,
      say: "My thanks to the whole team for closing so many issues last month.",
      expect: { quiet: true },
    }
  - { who: Marion, say: "Apologies, I shall be five minutes late to the call.", expect: { quiet: true } }
  # chatty: raising
  - {
      who: Bea,
      say: "Morning! So I just tried booking a campervan and the price came out as minus twelve quid 😂 can you pop that in as an issue for Ravi?",
      expect:
        { creates: [{ type: issue, title: "campervan|price", person: Ravi, may: [section, description] }] },
    }
  - {
      who: Bea,
      say: "Bit of a worry, this one: our trainer might get called up for jury duty right when the courses start. Hasn't happened, but let's keep it on the radar",
      expect: { creates: [{ type: risk, title: jury, may: [section, description] }] },
    }
  - {
      who: Gus,
      say: "Ooh, before I forget, does anyone actually know who owns the domain name? Stick that down as a question for Will would you",
      expect: { creates: [{ type: question, title: domain, person: Will }] },
    }
  - {
      who: Bea,
      say: "ugh, the demo tablets have all locked themselves AGAIN. Log it as high please, I need it sorted by Thursday",
      expect: { creates: [{ type: issue, title: tablet, priority: high, due: 2027-04-22, may: [section] }] },
    }
  - {
      who: Gus,
      say: "Had a natter with their finance chap and it sounds like they could get bought out this year. Risk please! I'd say 2 for likelihood but a full 5 for impact, goes under Commercial",
      expect:
        {
          creates:
            [
              {
                type: risk,
                title: "bought|buy|acqui|takeover",
                likelihood: 2,
                impact: 5,
                section: Commercial,
                may: [description, priority],
              },
            ],
        },
    }
  - {
      who: Bea,
      say: 'Got a new risk for you, call it "High tide closes the Lismore slipway during install". Kofi''s the lucky owner',
      expect: { creates: [{ type: risk, title: High tide, person: Kofi, may: [section] }] },
    }
  - {
      who: Will,
      say: "Fun one for the issues list: the Monday sales report comes out totally blank. No rush at all, low is fine",
      expect: { creates: [{ type: issue, title: Monday sales report, priority: low }] },
    }
  - {
      who: Bea,
      say: "Two things from the dry run, both issues I'm afraid. The sound on the welcome video is out of sync, and the quiz marks everyone as failed 🙈",
      expect:
        {
          creates:
            [
              { type: issue, title: "sound|video", may: [section] },
              { type: issue, title: quiz, may: [section] },
            ],
        },
    }
  - {
      who: Gus,
      say: "Right, so Ravi is off for three weeks in July and that could really slow the payment fixes down. Can we have that as a risk, and I'll own it myself",
      expect: { creates: [{ type: risk, title: "Ravi|payment", person: Gus, may: [section, description] }] },
    }
  - {
      who: Bea,
      say: "Daft question maybe, but can we log it anyway: do under-fives count towards the passenger limit? Would love Yuki to answer by next Monday",
      expect:
        {
          creates: [{ type: question, title: "under.*five|passenger limit", person: Yuki, due: 2027-04-26 }],
        },
    }
  - {
      who: Will,
      say: "Heads up folks, the monitoring alerts have been going to a dead mailbox since Easter. Better get that written down, and make it critical",
      expect:
        { creates: [{ type: issue, title: "alert|monitoring", priority: critical, may: [description] }] },
    }
  - {
      who: Gus,
      say: "Brain dump from the train!\nrisk - the app store could reject our first submission\nissue - the pilot posters have the wrong URL, Bea's on it\nquestion - are we invited to the launch do?\nThat's all, tunnel coming",
      expect:
        {
          creates:
            [
              { type: risk, title: app store },
              { type: issue, title: poster, person: Bea, may: [status, section] },
              { type: question, title: launch },
            ],
        },
    }
  - {
      who: Bea,
      say: "Can you add an issue that the test cards are all blocked, and tie it to I-4? Pretty sure they're cousins",
      expect: { creates: [{ type: issue, title: test cards, links: I-4, may: [section, note] }] },
    }
  - {
      who: Gus,
      where: kestrel-client,
      say: "Hi all, lovely to see you yesterday! Let's log a question for Fraser: where can our engineers park at Oban?",
      expect: { creates: [{ type: question, title: park, person: Fraser, visibility: shared }] },
    }
  - {
      who: Bea,
      say: "Oh and one for the Training section while I'm here, the handouts came back from the printers with page 4 missing. That's an issue, due end of the month",
      expect: { creates: [{ type: issue, title: handout, section: Training, due: 2027-04-30 }] },
    }
  # chatty: changing
  - {
      who: Bea,
      say: "Good news, I redid all the screenshots last night so I-6 is finally sorted 🎉",
      expect: { updates: [{ ref: I-6, status: [resolved, closed], may: [note, response] }] },
    }
  - {
      who: Gus,
      say: "Poor Kofi's drowning, so let's hand the printer jam one over to Will",
      expect: { updates: [{ ref: I-3, person: Will, may: [note] }] },
    }
  - {
      who: Bea,
      say: "Sign-ups are looking pretty grim tbh, bump the likelihood on my turnout risk up to 4 would you?",
      expect: { updates: [{ ref: R-5, likelihood: 4, may: [note, priority] }] },
    }
  - {
      who: Gus,
      say: "Their accounts lady is on holiday (of course she is) so can we give the unpaid invoice until a week on Friday",
      expect: { updates: [{ ref: I-7, due: 2027-04-30, may: [note] }] },
    }
  - {
      who: Bea,
      say: "Just caught Helen on the phone! Answer to Q-2 is a full refund if the sailing's cancelled, or a free rebooking",
      expect: { updates: [{ ref: Q-2, status: answered, response: full refund, may: [note] }] },
    }
  - {
      who: Will,
      say: "Guess who's back... the staging VPN is dropping again, so open that old issue back up please",
      expect: { updates: [{ ref: I-8, status: open, may: [note] }] },
    }
  - {
      who: Bea,
      say: "Not mine I know, but could you jot on I-5 that it seems way worse when the lorries are on board?",
      expect: { updates: [{ ref: I-5, note: lorries }] },
    }
  - {
      who: Gus,
      say: "Well, it's happened. We've officially blown the fixed price, so mark R-2 as occurred 😬",
      expect:
        [
          { updates: [{ ref: R-2, status: occurred, may: [note] }] },
          {
            updates: [{ ref: R-2, status: occurred, may: [note] }],
            creates:
              [
                {
                  type: issue,
                  may: [links, owner, assignee, priority, section, visibility, description, note],
                },
              ],
          },
        ],
    }
  - {
      who: Gus,
      say: "I reckon it's time the client saw the duplicate records issue, go ahead and share it with them",
      expect: { updates: [{ ref: I-2, visibility: shared }] },
    }
  - {
      who: Bea,
      say: "Kettle's on and I'm finally making a start on the user guide screenshots, so flip that one to in progress",
      expect: { updates: [{ ref: I-6, status: in_progress }] },
    }
  - {
      who: Gus,
      say: "Bea's off to Lisbon, lucky thing. Can Yuki take over all of her risks and issues? Just the ones she owns",
      expect: { updates: [{ ref: R-5, person: Yuki, may: [note] }, { ref: I-6, person: Yuki, may: [note] }] },
    }
  - {
      who: Gus,
      say: "Plan for the Tomasz-knows-everything risk: he's going to pair with Will two days a week. Put that in as the mitigation on R-4",
      expect: { updates: [{ ref: R-4, response: pair, may: [status, strategy] }] },
    }
  - {
      who: Bea,
      say: "Don't go closing I-4 whatever anyone says, it's still happening! Just add a note that I reproduced it twice this morning",
      expect: { updates: [{ ref: I-4, note: reproduced }] },
    }
  - {
      who: Will,
      say: "Oops, turns out I misread the email and R-8 was never a thing at all. Can you void it?",
      expect: { updates: [{ ref: R-8, status: void, may: [note, response] }] },
    }
  - {
      who: Gus,
      say: "Little tidy-up: knock I-7 down to low, and give Q-6 a date of 14 May so I stop ignoring it",
      expect: { updates: [{ ref: I-7, priority: low }, { ref: Q-6, due: 2027-05-14 }] },
    }
  - {
      who: Gus,
      after: [{ say: "what are our top 3 risks these days?" }],
      say: "Ooh, the last one on that list should really be Ravi's, can you swap it over?",
      expect: { updates: [{ ref: R-7, person: Ravi }] },
    }
  - { who: Bea, say: "I'm feeling bold, let's drop the impact on R-2 down to a 1", expect: { quiet: true } }
  - {
      who: Gus,
      say: "Had a good look through R-3 and R-4 over lunch and they're both fine as they are, so tick them off as reviewed",
      expect:
        { updates: [{ ref: R-3, reviewed: true, may: [note] }, { ref: R-4, reviewed: true, may: [note] }] },
    }
  - {
      who: Gus,
      say: "You know what, the overtime question and the overrun risk are really the same story. Link Q-6 up with R-2 for me?",
      expect:
        [
          { updates: [{ ref: Q-6, links: R-2, may: [note] }] },
          { updates: [{ ref: R-2, links: Q-6, may: [note] }] },
        ],
    }
  # chatty: asking
  - {
      who: Bea,
      say: "Morning bot! What have I got on my plate at the mo?",
      expect: { shows: [Q-2, R-5, I-6, A-1] },
    }
  - { who: Gus, say: "Go on then, ruin my day, which issues are overdue?", expect: { shows: [I-2, I-7] } }
  - {
      who: Bea,
      say: "I've a feeling somebody logged something about the VPN ages ago, can you have a rummage?",
      expect: { includes: [I-8] },
    }
  - {
      who: Gus,
      say: "I've got the board in ten minutes, give me the three scariest risks!",
      expect: { shows: [R-2, R-1, R-7] },
    }
  - {
      who: Bea,
      say: "What's the story with I-2? I keep hearing about it and nodding along",
      expect: { includes: [I-2], says: Duplicate customer },
    }
  - {
      who: Gus,
      say: "Which of our risks are we keeping to ourselves, as in the client can't see them?",
      expect: { shows: [R-2, R-4, R-5, R-7, R-8] },
    }
  - {
      who: Will,
      say: "Been away a couple of days, what's been raised since Monday?",
      expect: { shows: [Q-5, Q-8, R-8, I-4] },
    }
  - {
      who: Bea,
      say: "Just being nosy, what issues have Ravi and Tomasz got between them?",
      expect: { shows: [I-2, I-4] },
    }
  - {
      who: Gus,
      say: "Are there any questions just floating about with no due date on them?",
      expect: { shows: [Q-6, Q-8] },
    }
  - {
      who: Bea,
      say: "Could I see all the risks apart from Gus's? He's already told me about his at length 😄",
      expect: { shows: [R-1, R-3, R-4, R-5, R-7, R-8] },
    }
  - {
      who: Gus,
      say: "Any chance of the whole lot in a spreadsheet? Odile loves a spreadsheet",
      expect: { files: ["xlsx|csv"] },
    }
  - {
      who: Will,
      say: "Remind me, how did we end up fixing that merchant account thing?",
      expect: { includes: [I-1], says: renewed },
    }
  - {
      who: Gus,
      say: "Right, everyone's here and we've got biscuits, let's kick off the review meeting",
      expect: { says: "[QRIA]-\\d" },
    }
  - { who: Bea, say: "Trying to plan ahead for once! Any issues due next week?", expect: { shows: [I-5] } }
  # chatty: corrections and follow-ups
  - {
      who: Bea,
      after: [{ say: "Can you log an issue that the projector in room 2 is dead" }],
      say: "Oh wait, silly me, it's room 5 not room 2",
      expect: { creates: [{ type: issue, title: room 5, may: [section] }] },
    }
  - {
      who: Gus,
      after: [{ say: "Let's close the storms risk" }],
      say: "Actually no, hang on, just seen the forecast. Forget I said that!",
      expect: { quiet: true },
    }
  - {
      who: Bea,
      after: [{ say: "show me the open questions please" }],
      say: "Blimey, that's a few. Just the overdue ones?",
      expect: { shows: [Q-2] },
    }
  - {
      who: Gus,
      after: [{ say: "What's Q-8 about again?" }],
      say: "Ah right, that one. Give it to Ravi, he loves that stuff",
      expect: { updates: [{ ref: Q-8, person: Ravi }] },
    }
  - {
      who: Gus,
      after: [{ say: "Make I-3 high please" }],
      say: "Oh and do the same for I-7 while you're at it",
      expect: { updates: [{ ref: I-3, priority: high }, { ref: I-7, priority: high }] },
    }
  - {
      who: Bea,
      after: [{ say: "New risk: the caterers might cancel on launch day" }, { press: Approve }],
      say: "Lovely! Can you make Gus the owner of it?",
      expect: { updates: [{ ref: R-9, person: Gus }] },
    }
  # chatty: remarks
  - { who: Bea, say: "You're an absolute star, thank you!", expect: { quiet: true } }
  - {
      who: Gus,
      say: "Ha, at this rate the biggest risk round here is me eating all the shortbread",
      expect: { quiet: true },
    }
  - { who: Bea, say: "Gorgeous day up in Oban, I can see Mull from the office ☀️", expect: { quiet: true } }
  - {
      who: Will,
      say: "Nice work on the demo yesterday everyone, that went down a treat",
      expect: { quiet: true },
    }
  # non-native: raising
  - {
      who: Tomasz,
      say: "Please to add issue: the postcodes are loosing the space after import. Section is Data Migration.",
      expect: { creates: [{ type: issue, title: postcode, section: Data Migration }] },
    }
  - {
      who: Tomasz,
      say: "It can happen that old database will be switched off before we finish. Please register this, probability 2 and impact 5.",
      expect:
        { creates: [{ type: risk, title: database, likelihood: 2, impact: 5, may: [section, priority] }] },
    }
  - {
      who: Ilinca,
      say: "I have one doubt for the log: must we keep the passport numbers of passengers? Marion should respond until Friday.",
      expect:
        { creates: [{ type: question, title: passport, person: Marion, due: 2027-04-23, may: [section] }] },
    }
  - {
      who: Yuki,
      say: "Since yesterday the seat map is not loading on Android. Please make ticket with priority high.",
      expect: { creates: [{ type: issue, title: seat map, priority: high }] },
    }
  - {
      who: Ilinca,
      say: "New risk, responsible is Kofi: customs can keep the kiosk screens long time in the border.",
      expect: { creates: [{ type: risk, title: customs, person: Kofi, may: [section] }] },
    }
  - {
      who: Tomasz,
      say: 'I want open a issue with name "Low disk space on migration server". The priority is high.',
      expect: { creates: [{ type: issue, title: Low disk, priority: high, may: [section] }] },
    }
  - {
      who: Yuki,
      say: "Please write new issue, the May timetable is showing wrong prices. Deadline is 27 of April.",
      expect: { creates: [{ type: issue, title: May timetable, due: 2027-04-27, may: [section] }] },
    }
  - {
      who: Ilinca,
      say: "We have two problems, please note both. First, the test users cannot change password. Second, the French translation is missing in checkout.",
      expect:
        {
          creates:
            [{ type: issue, title: password }, { type: issue, title: "French|translation", may: [section] }],
        },
    }
  - {
      who: Tomasz,
      say: "Question to Gus, who is paying the additional storage? Put it please in Commercial.",
      expect: { creates: [{ type: question, title: storage, person: Gus, section: Commercial }] },
    }
  - {
      who: Yuki,
      say: "I am afraid that maybe Apple will change the wallet rules before our launch. It is not problem now, only possibility. Can you register?",
      expect: { creates: [{ type: risk, title: "Apple|wallet", may: [section, description] }] },
    }
  - {
      who: Ilinca,
      say: "Impact 4, likelihood 3, owner Tomasz, risk is that night migration window will be too much short.",
      expect:
        {
          creates:
            [
              {
                type: risk,
                title: window,
                likelihood: 3,
                impact: 4,
                person: Tomasz,
                may: [section, priority],
              },
            ],
        },
    }
  - {
      who: Tomasz,
      say: "The vehicle lengths was imported in feet and not in metres. Add as issue for me, I will repair in 3 days.",
      expect:
        {
          creates: [{ type: issue, title: "vehicle|feet", person: Tomasz, due: 2027-04-23, may: [section] }],
        },
    }
  - {
      who: Ilinca,
      say: "Notes from the today meeting:\n1) Problem: Will's laptop cannot connect to the test network\n2) Risk: the pilot crew can be changed in last moment\n3) Question for Ravi: which currency we show for tourists?",
      expect:
        {
          creates:
            [
              { type: issue, title: laptop, may: [owner, assignee] },
              { type: risk, title: crew, may: [section] },
              { type: question, title: currency, person: Ravi, may: [section] },
            ],
        },
    }
  - {
      who: Yuki,
      say: "Please create risk connected with R-7: the SMS provider can limit us when is many bookings.",
      expect: { creates: [{ type: risk, title: SMS, links: R-7 }] },
    }
  - {
      who: Tomasz,
      say: "Is not clear if we must migrate also the deleted accounts. Please put like a question, with low priority.",
      expect: { creates: [{ type: question, title: deleted accounts, priority: low, may: [section] }] },
    }
  # non-native: changing
  - {
      who: Tomasz,
      say: "I-2 is solved, I have merged the duplicates by email address.",
      expect: { updates: [{ ref: I-2, status: [resolved, closed], response: merged, may: [note] }] },
    }
  - {
      who: Tomasz,
      say: "For I-2 I need more time, please move the term on next Monday.",
      expect: { updates: [{ ref: I-2, due: 2027-04-26, may: [note] }] },
    }
  - {
      who: Tomasz,
      say: "Fraser has responded me about the booking history question, they want 6 years.",
      expect: { updates: [{ ref: Q-3, status: answered, response: "6|six", may: [note] }] },
    }
  - {
      who: Yuki,
      say: "I am starting now to work on the scanner wifi problem.",
      expect: { updates: [{ ref: I-5, status: in_progress }] },
    }
  - {
      who: Ilinca,
      say: "Please make Will the responsible of R-5.",
      expect: { updates: [{ ref: R-5, person: Will }] },
    }
  - {
      who: Yuki,
      say: "After load test, the probability of R-7 is more small, please put 2.",
      expect: { updates: [{ ref: R-7, likelihood: 2, may: [note, priority] }] },
    }
  - {
      who: Tomasz,
      say: "The duplicates are still not repaired, so no closing please. Only write comment on I-2 that 400 records remain.",
      expect: { updates: [{ ref: I-2, note: "400" }] },
    }
  - {
      who: Ilinca,
      say: "The risk of chip shortage is again actual, please open it back.",
      expect: { updates: [{ ref: R-6, status: open, may: [note] }] },
    }
  - {
      who: Ilinca,
      say: "Please put for all the questions of Fraser the deadline 12 May.",
      expect: { updates: [{ ref: Q-3, due: 2027-05-12 }, { ref: Q-7, due: 2027-05-12 }] },
    }
  - {
      who: Ilinca,
      say: "Client should not to see R-3 anymore, make it internal.",
      expect: { updates: [{ ref: R-3, visibility: internal }] },
    }
  - {
      who: Yuki,
      say: "Q-7 is not so important how we thought. Change priority in low.",
      expect: { updates: [{ ref: Q-7, priority: low, may: [note] }] },
    }
  - {
      who: Ilinca,
      say: "Unfortunately the risk with acquirer certification became reality today.",
      expect:
        [
          { updates: [{ ref: R-1, status: occurred, may: [note] }] },
          {
            updates: [{ ref: R-1, status: occurred, may: [note] }],
            creates:
              [
                {
                  type: issue,
                  may: [links, owner, assignee, priority, section, visibility, description, note],
                },
              ],
          },
        ],
    }
  - {
      who: Tomasz,
      say: "Please change description of I-2 to: only customers with two email addresses are affected.",
      expect: { updates: [{ ref: I-2, description: two email }] },
    }
  - {
      who: Ilinca,
      say: "Q-6 and Q-8 we don't need more, you can close the both.",
      expect:
        {
          updates:
            [
              { ref: Q-6, status: closed, may: [note, response] },
              { ref: Q-8, status: closed, may: [note, response] },
            ],
        },
    }
  - {
      who: Yuki,
      say: "R-7 has no section, it must stay in Payments. Please put it there.",
      expect: { updates: [{ ref: R-7, section: Payments }] },
    }
  - {
      who: Ilinca,
      say: "For reduce the storm risk we will install first on the most far islands. Save this as mitigation.",
      expect: { updates: [{ ref: R-3, response: "install|islands", may: [status, strategy] }] },
    }
  - { who: Tomasz, say: "Please give the issue I-5 to me, I have time for it.", expect: { quiet: true } }
  - {
      who: Ilinca,
      after: [{ say: "Show me please the 2 biggest risks." }],
      say: "For the first one put the deadline on 31 May.",
      expect: { updates: [{ ref: R-2, due: 2027-05-31 }] },
    }
  - {
      who: Ilinca,
      say: "I-6 was created by mistake, it is not real issue. Please make it void.",
      expect: { updates: [{ ref: I-6, status: void, may: [note, response] }] },
    }
  # non-native: asking
  - { who: Tomasz, say: "Which are the questions and issues on my name?", expect: { shows: [Q-3, I-2] } }
  - {
      who: Yuki,
      say: "Please show me what questions are not yet responded.",
      expect: { shows: [Q-2, Q-3, Q-4, Q-5, Q-6, Q-7, Q-8] },
    }
  - { who: Ilinca, say: "What issues we must finish until Thursday?", expect: { shows: [I-2, I-4, I-7] } }
  - { who: Tomasz, say: "Exists something about refunds in the log?", expect: { includes: [Q-2] } }
  - { who: Ilinca, say: "I want see the risks with score less than 10.", expect: { shows: [R-3, R-5] } }
  - {
      who: Yuki,
      say: "Until when is the deadline of I-5, and who is the owner?",
      expect: { includes: [I-5], says: Kofi },
    }
  - { who: Ilinca, say: "Which risks has created Gus?", expect: { shows: [R-2, R-4] } }
  - {
      who: Tomasz,
      say: "Give me please risks or issues from the section Training.",
      expect: { shows: [R-5, I-6] },
    }
  - {
      who: Ilinca,
      say: "Which questions and risks are without any section?",
      expect: { shows: [Q-5, Q-8, R-7] },
    }
  - {
      who: Yuki,
      say: "Show the issues which priority is not low.",
      expect: { shows: [I-2, I-3, I-4, I-5, I-7] },
    }
  - { who: Ilinca, say: "What questions can see the client?", expect: { shows: [Q-2, Q-3, Q-4, Q-5, Q-7] } }
  - { who: Tomasz, say: "Which risks have the impact 5?", expect: { shows: [R-2, R-4, R-7] } }
  - {
      who: Ilinca,
      say: "Can you make for me the report of the status for this week?",
      expect: [{ includes: [I-4] }, { files: ["pdf|docx|pptx|html|xlsx|md"] }],
    }
  - {
      who: Ilinca,
      after: [{ say: "Put likelihood 3 for R-5." }, { press: Approve }],
      say: "Which risks were modified in this week?",
      expect: { includes: [R-5], omits: R-4 },
    }
  # non-native: corrections and follow-ups
  - {
      who: Tomasz,
      after: [{ say: "Put the deadline of Q-3 on 28 April." }],
      say: "Sorry, I did mistake, I wanted say 29 April.",
      expect: { updates: [{ ref: Q-3, due: 2027-04-29 }] },
    }
  - {
      who: Yuki,
      after: [{ say: "Add issue: the map tiles are loading slowly." }],
      say: "No no, please do not save this, is already working.",
      expect: { quiet: true },
    }
  - {
      who: Ilinca,
      after: [{ say: "Show me all open risks." }],
      say: "And from these, only which are high?",
      expect: { shows: [R-1, R-2, R-7] },
    }
  - {
      who: Tomasz,
      after: [{ say: "Show me I-2." }],
      say: "Please put on it the priority critical.",
      expect: { updates: [{ ref: I-2, priority: critical }] },
    }
  - {
      who: Yuki,
      after: [{ say: "New question for Ravi: do we support the prepaid cards?" }],
      say: "Excuse me, not for Ravi but for Gus.",
      expect: { creates: [{ type: question, title: prepaid, person: Gus, may: [section] }] },
    }
  - {
      who: Ilinca,
      after: [{ say: "Which issues has Kofi?" }],
      say: "And Gus, which he has?",
      expect: { shows: [I-7] },
    }
  # non-native: remarks
  - { who: Tomasz, say: "Thank you very much, now is all clear.", expect: { quiet: true } }
  - { who: Yuki, say: "Sorry for my late, the train had stopped.", expect: { quiet: true } }
  - { who: Ilinca, say: "Good appetite to everybody, we speak after the lunch.", expect: { quiet: true } }
  - { who: Tomasz, say: "Ok no problem, I understood.", expect: { quiet: true } }
  # phone: raising
  - {
      who: Kofi,
      say: "kiosk at mallaig wont boot log it high prioirty",
      expect: { creates: [{ type: issue, title: "mallaig|boot", priority: high, may: [section] }] },
    }
  - {
      who: Kofi,
      say: "new risk van mite not get on the ferry in school hols",
      expect: { creates: [{ type: risk, title: van, may: [section] }] },
    }
  - {
      who: Kofi,
      say: "qustion for marion do we need hard hats on the pier",
      expect: { creates: [{ type: question, title: hard hat, person: Marion, may: [section] }] },
    }
  - {
      who: Will,
      say: "isue sms codes arriving 10 mins late give to yuki due thurs",
      expect: { creates: [{ type: issue, title: sms, person: Yuki, due: 2027-04-22 }] },
    }
  - {
      who: Kofi,
      say: "add risk salt spray cud corrode the card slots likelyhood 4 impact 3 ports",
      expect:
        {
          creates:
            [{ type: risk, title: "salt|corro", likelihood: 4, impact: 3, section: Ports, may: [priority] }],
        },
    }
  - {
      who: Gus,
      say: "raise a risk client sponser may retire in sept owner marion",
      expect: { creates: [{ type: risk, title: "spons|retire", person: Marion, may: [section] }] },
    }
  - {
      who: Kofi,
      say: "touchscreen unreadble in sunlight at barra can u log",
      expect: { creates: [{ type: issue, title: "touchscreen|sunlight", may: [section] }] },
    }
  - {
      who: Kofi,
      say: "2 issues barrier arm stuck at uig and also reciept paper ran out at tarbert",
      expect:
        {
          creates:
            [{ type: issue, title: barrier, may: [section] }, { type: issue, title: paper, may: [section] }],
        },
    }
  - {
      who: Bea,
      say: "new issue friday crew didnt get there invites low pri",
      expect: { creates: [{ type: issue, title: friday crew, priority: low, may: [section] }] },
    }
  - {
      who: Will,
      say: "need to find out who renews the ssl certs add as q due tmrw",
      expect: { creates: [{ type: question, title: ssl, due: 2027-04-21 }] },
    }
  - {
      who: Kofi,
      say: "log issue high winds alarm keeps going off on kiosk 3",
      expect: { creates: [{ type: issue, title: high wind, may: [section] }] },
    }
  - {
      who: Gus,
      say: "for ravi critcal due today issue apple pay button missing",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: apple pay,
                person: Ravi,
                priority: critical,
                due: 2027-04-20,
                may: [section],
              },
            ],
        },
    }
  - {
      who: Kofi,
      where: kestrel-client,
      say: "pls log issue colonsay kiosk screen cracked in transit",
      expect: { creates: [{ type: issue, title: "colonsay|cracked", visibility: shared }] },
    }
  - {
      who: Kofi,
      say: "worried the electrician mght quit before we finish islay pls track",
      expect: { creates: [{ type: risk, title: electrician, may: [section] }] },
    }
  - {
      who: Kofi,
      say: "from site visit\nissue no mobile signal in ticket hut\nrisk roof mite leak over the kiosk\nquestion who has the alarm code",
      expect:
        {
          creates:
            [
              { type: issue, title: signal, may: [section] },
              { type: risk, title: "roof|leak", may: [section] },
              { type: question, title: alarm code, may: [section] },
            ],
        },
    }
  # phone: changing
  - {
      who: Kofi,
      say: "i3 fixed swaped the roller",
      expect: { updates: [{ ref: I-3, status: [resolved, closed], may: [note, response] }] },
    }
  - { who: Kofi, say: "push i5 to thurs nxt week", expect: { updates: [{ ref: I-5, due: 2027-04-29 }] } }
  - {
      who: Kofi,
      say: "r3 likelyhood 4 forcast is awful",
      expect: { updates: [{ ref: R-3, likelihood: 4, may: [note, priority] }] },
    }
  - { who: Gus, say: "giv q8 to will", expect: { updates: [{ ref: Q-8, person: Will }] } }
  - {
      who: Kofi,
      say: "printer jam still not fixd add note waiting on parts",
      expect: { updates: [{ ref: I-3, note: parts }] },
    }
  - {
      who: Kofi,
      say: "q8 anser is yes one more test before go live",
      expect: { updates: [{ ref: Q-8, status: answered, response: "one more|yes", may: [note] }] },
    }
  - {
      who: Gus,
      say: "clsoe r5 and q6",
      expect: { updates: [{ ref: R-5, status: closed }, { ref: Q-6, status: closed }] },
    }
  - {
      who: Kofi,
      say: "make the scanner one critcal",
      expect: { updates: [{ ref: I-5, priority: critical }] },
    }
  - { who: Kofi, say: "startd on i3", expect: { updates: [{ ref: I-3, status: in_progress }] } }
  - {
      who: Kofi,
      say: "reopen r6 suplier out of stock again",
      expect: { updates: [{ ref: R-6, status: open, may: [note] }] },
    }
  - { who: Gus, say: "shar i4 with the client pls", expect: { updates: [{ ref: I-4, visibility: shared }] } }
  - {
      who: Kofi,
      say: "take the date off i3 no idea wen parts come",
      expect: { updates: [{ ref: I-3, due: null, may: [note] }] },
    }
  - {
      who: Kofi,
      say: "storm risk has happend all boats off this week",
      expect:
        [
          { updates: [{ ref: R-3, status: occurred, may: [note] }] },
          {
            updates: [{ ref: R-3, status: occurred, may: [note] }],
            creates:
              [
                {
                  type: issue,
                  may: [links, owner, assignee, priority, section, visibility, description, note],
                },
              ],
          },
        ],
    }
  - {
      who: Gus,
      say: "move all comercial risks to ilinca",
      expect: { updates: [{ ref: R-2, person: Ilinca }, { ref: R-8, person: Ilinca }] },
    }
  - {
      who: Kofi,
      say: "link i5 n r3",
      expect: [{ updates: [{ ref: I-5, links: R-3 }] }, { updates: [{ ref: R-3, links: I-5 }] }],
    }
  - {
      who: Gus,
      say: "r2 mitigaton no more changes without a signed order",
      expect: { updates: [{ ref: R-2, response: signed order, may: [status, strategy] }] },
    }
  - { who: Kofi, say: "share q8 w client", expect: { quiet: true } }
  - {
      who: Gus,
      after: [{ say: "top 3 risks pls" }],
      say: "3rd one impact shud be 4",
      expect: { updates: [{ ref: R-7, impact: 4, may: [priority] }] },
    }
  - {
      who: Kofi,
      where: kestrel-client,
      say: "note on i3 enginer booked for thursday",
      expect: { updates: [{ ref: I-3, note: booked }] },
    }
  # phone: asking
  - { who: Kofi, say: "wat issues have i got", expect: { shows: [I-3, I-5] } }
  - { who: Kofi, say: "anythin overdue", expect: { shows: [Q-2, I-2, I-7, A-2] } }
  - { who: Gus, say: "show hihg risks", expect: { shows: [R-1, R-2, R-7] } }
  - { who: Kofi, say: "whos got i4", expect: { includes: [I-4], says: Ravi } }
  - { who: Will, say: "risks n issues in ports", expect: { shows: [R-3, I-3, I-5] } }
  - { who: Kofi, say: "did we log anythng about wifi", expect: { includes: [I-5] } }
  - { who: Gus, say: "wats due tomorow", expect: [{ shows: [I-4] }, { shows: [I-4, Q-2, I-2, I-7, A-2] }] }
  - { who: Bea, say: "wich issues did i raise", expect: { shows: [I-4, I-6] } }
  - { who: Gus, say: "bigest risk", expect: { shows: [R-2] } }
  - { who: Will, say: "issues with no due dat", expect: { shows: [I-6] } }
  - { who: Kofi, say: "wich issues can client see", expect: { shows: [I-3, I-5] } }
  - { who: Gus, say: "send me excel of evrything", expect: { files: [xlsx] } }
  - { who: Will, say: "any new qs today", expect: { shows: [Q-8] } }
  - { who: Gus, say: "can we start the reveiw meeting", expect: { says: "[QRIA]-\\d" } }
  # phone: corrections and follow-ups
  - {
      who: Kofi,
      after: [{ say: "i3 critical" }],
      say: "soz ment i5",
      expect: { updates: [{ ref: I-5, priority: critical }] },
    }
  - {
      who: Kofi,
      after: [{ say: "log issue cable too short at coll" }],
      say: "nvm found a longer one",
      expect: { quiet: true },
    }
  - { who: Gus, after: [{ say: "open issues" }], say: "just teh overdue ones", expect: { shows: [I-2, I-7] } }
  - {
      who: Kofi,
      after: [{ say: "show r3" }],
      say: "set its impact to 4 pls",
      expect: { updates: [{ ref: R-3, impact: 4, may: [priority] }] },
    }
  - {
      who: Kofi,
      after: [{ say: "new issue gate reader dead at armadale" }],
      say: "make it due fri n give to will",
      expect:
        { creates: [{ type: issue, title: gate reader, due: 2027-04-23, person: Will, may: [section] }] },
    }
  - {
      who: Gus,
      after: [{ say: "show i7" }],
      say: "close it there paid up",
      expect: { updates: [{ ref: I-7, status: [closed, resolved], may: [note, response] }] },
    }
  - {
      who: Will,
      after: [{ say: "list risks" }],
      say: "not the comercial ones",
      expect: { shows: [R-1, R-3, R-4, R-5, R-7] },
    }
  # phone: remarks
  - { who: Kofi, say: "thx m8", expect: { quiet: true } }
  - { who: Kofi, say: "on the boat signal is rubish back in an hr", expect: { quiet: true } }
  - { who: Gus, say: "lol fair enuf", expect: { quiet: true } }
  # client: raising
  - {
      who: Helen,
      where: kestrel-client,
      say: "Our ticket office in Oban can't print boarding cards this morning. Could you log that, please?",
      expect:
        { creates: [{ type: issue, title: boarding card, visibility: shared, may: [owner, assignee] }] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "I'd like to raise a question: will the kiosks take Scottish banknotes?",
      expect: { creates: [{ type: question, title: banknote, visibility: shared, may: [owner, assignee] }] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Please record an issue. The islander discount isn't being applied at checkout, and for us this is high priority.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "islander|discount",
                priority: high,
                visibility: shared,
                may: [owner, assignee],
              },
            ],
        },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Can you add a question about whether coach operators can pay on account? We need to know by 5 May.",
      expect:
        {
          creates:
            [{ type: question, title: coach, due: 2027-05-05, visibility: shared, may: [owner, assignee] }],
        },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Several passengers have told us that the QR code in the confirmation email won't scan.",
      expect:
        { creates: [{ type: issue, title: QR, visibility: shared, may: [description, owner, assignee] }] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Two problems from the pier staff: the kiosk volume is far too loud, and the clock on the screen is an hour behind.",
      expect:
        {
          creates:
            [
              { type: issue, title: "volume|loud", visibility: shared, may: [owner, assignee] },
              { type: issue, title: clock, visibility: shared, may: [owner, assignee] },
            ],
        },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "One for your list of questions, please. What happens to a booking if we swap the vessel at short notice?",
      expect: { creates: [{ type: question, title: vessel, visibility: shared, may: [owner, assignee] }] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "New issue: the Friday evening sailing is missing from the test site.",
      expect:
        { creates: [{ type: issue, title: Friday evening, visibility: shared, may: [owner, assignee] }] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Please log a problem with high-sided vehicles being offered spaces on the mezzanine deck.",
      expect: { creates: [{ type: issue, title: "high.sided", visibility: shared, may: [owner, assignee] }] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Our auditors are asking where the passenger data will be hosted. Could that go down as a formal question, with an answer by the end of the month?",
      expect:
        {
          creates:
            [
              {
                type: question,
                title: "hosted|passenger data",
                due: 2027-04-30,
                visibility: shared,
                may: [description, owner, assignee],
              },
            ],
        },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Nobody in the call centre can sign in to the pilot system. Please raise this as critical.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "call centre|sign in",
                priority: critical,
                visibility: shared,
                may: [owner, assignee],
              },
            ],
        },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Just a small thing, low priority, but our logo looks stretched on the tickets. Would you log it?",
      expect:
        {
          creates: [{ type: issue, title: logo, priority: low, visibility: shared, may: [owner, assignee] }],
        },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "I have a question and an issue to add. The question is whether we can edit the fares ourselves. The issue is that wheelchair spaces can't be booked online.",
      expect:
        {
          creates:
            [
              { type: question, title: fares, visibility: shared, may: [owner, assignee] },
              { type: issue, title: wheelchair, visibility: shared, may: [owner, assignee] },
            ],
        },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Please raise a question: will the Q3 sales figures come from the old system or the new one?",
      expect: { creates: [{ type: question, title: Q3, visibility: shared, may: [owner, assignee] }] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "The May bank holiday sailings are showing as sold out when they aren't. Please log it, we need it fixed by this Friday.",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: "sold out|May bank",
                due: 2027-04-23,
                visibility: shared,
                may: [owner, assignee],
              },
            ],
        },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Could you log that Kofi's site pass has expired and he can't get into the terminal?",
      expect: { creates: [{ type: issue, title: pass, visibility: shared, may: [owner, assignee] }] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "From our operations meeting this morning:\n- Issue: the passenger manifest leaves out infants\n- Question: can masters see live boarding numbers?\n- Question: who do we ring out of hours?",
      expect:
        {
          creates:
            [
              { type: issue, title: "manifest|infant", visibility: shared, may: [owner, assignee] },
              { type: question, title: boarding numbers, visibility: shared, may: [owner, assignee] },
              { type: question, title: out of hours, visibility: shared, may: [owner, assignee] },
            ],
        },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "We'd like it confirmed whether bicycles need their own reservation. Please add that to the log for an answer by tomorrow.",
      expect:
        {
          creates:
            [{ type: question, title: bicycle, due: 2027-04-21, visibility: shared, may: [owner, assignee] }],
        },
    }
  # client: changing
  - {
      who: Helen,
      where: kestrel-client,
      say: "The answer to Q-2 is a full refund to the original card within five working days.",
      expect: { updates: [{ ref: Q-2, status: answered, response: full refund, may: [note] }] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "On the booking history, we'd like seven years brought across, please.",
      expect: { updates: [{ ref: Q-3, status: answered, response: "seven|7", may: [note] }] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "You asked who approves the Gaelic signage. That will be Morag in our communications team.",
      expect: { updates: [{ ref: Q-4, status: answered, response: Morag, may: [note] }] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Q-7: 140 crew, including the seasonal staff.",
      expect: { updates: [{ ref: Q-7, status: answered, response: "140", may: [note] }] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Sorry for the delay on the refunds question. Weather cancellations get a credit note and anything else gets the money back.",
      expect: { updates: [{ ref: Q-2, status: answered, response: credit note, may: [note] }] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "I can answer both of mine. Q-3 is five years, and Q-7 is 125 people.",
      expect:
        {
          updates:
            [
              { ref: Q-3, status: answered, response: "five|5", may: [note] },
              { ref: Q-7, status: answered, response: "125", may: [note] },
            ],
        },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Please mark Q-4 as answered: sign-off sits with our language officer.",
      expect: { updates: [{ ref: Q-4, status: answered, response: language officer, may: [note] }] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "I've checked with HR about how many crew need a login, and it comes to 162.",
      expect: { updates: [{ ref: Q-7, status: answered, response: "162", may: [note] }] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      after: [{ say: "Show me Q-4, please." }],
      say: "The answer to that is me, I'll approve the signs personally.",
      expect:
        { updates: [{ ref: Q-4, status: answered, response: "approve|Helen|personally", may: [note] }] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Finance have come back on Q3. They only need bookings from 2022 onwards.",
      expect: { updates: [{ ref: Q-3, status: answered, response: "2022", may: [note] }] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Our board has agreed the refund rules for cancelled sailings: passengers choose between a refund and a transfer. Please put that down as our reply.",
      expect: { updates: [{ ref: Q-2, status: answered, response: transfer, may: [note] }] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "In reply to Yuki's question on crew logins, only the 48 pursers will need one.",
      expect: { updates: [{ ref: Q-7, status: answered, response: "48|purser", may: [note] }] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Please close the storms risk, the forecast looks fine to us.",
      expect: { quiet: true },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Could you move the date on the scanner issue forward to this Thursday?",
      expect: { quiet: true },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "I'd like R-1 to be reassigned to Marion.",
      expect: { quiet: true },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "I don't have an answer on Q-3 yet, so please don't mark it as answered.",
      expect: [{ quiet: true }, { updates: [{ ref: Q-3, note: answer }] }],
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Please set I-7 to resolved, we paid it yesterday.",
      expect: { quiet: true, omits: February invoice },
    }
  # client: asking
  - {
      who: Helen,
      where: kestrel-client,
      say: "Which questions are waiting on me?",
      expect: { shows: [Q-2, Q-4] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Could I see the open issues, please?",
      expect: { shows: [I-3, I-5] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "What risks are you tracking at the moment?",
      expect: { shows: [R-1, R-3] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Where have we got to with the printer at Oban?",
      expect: { includes: [I-3] },
    }
  - { who: Helen, where: kestrel-client, say: "Are any of the questions overdue?", expect: { shows: [Q-2] } }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Which questions are due this week?",
      expect: { shows: [Q-2, Q-3, Q-5] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Remind me what we said about which card types the kiosks accept.",
      expect: { includes: [Q-1], says: Mastercard },
    }
  - { who: Fraser, where: kestrel-client, say: "Please list the issues I raised.", expect: { shows: [I-3] } }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Can you show me R-2?",
      expect: { omits: "Fixed price|contingency" },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Is there anything in the log about invoices?",
      expect: { omits: "I-7|February invoice" },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Who is looking after my season ticket question?",
      expect: { includes: [Q-5], says: Ravi },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "May I have a copy of the log in Excel for our own records?",
      expect: { files: [xlsx] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Do we have any high priority issues open?",
      expect: { shows: [I-5] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Show me the questions assigned to Helen or to me.",
      expect: { shows: [Q-2, Q-3, Q-4, Q-7] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Which questions have already been answered?",
      expect: { shows: [Q-1] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "What risks and issues is Kofi dealing with for us?",
      expect: { shows: [R-3, I-3, I-5] },
    }
  # client: corrections and follow-ups
  - {
      who: Helen,
      where: kestrel-client,
      after: [{ say: "Please log an issue: the Barra kiosk is showing a blank screen." }],
      say: "Sorry, I've got that wrong, it's the Tiree kiosk.",
      expect: { creates: [{ type: issue, title: Tiree, visibility: shared, may: [owner, assignee] }] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      after: [{ say: "The answer to Q-7 is 140." }],
      say: "Apologies, make that 150.",
      expect: { updates: [{ ref: Q-7, status: answered, response: "150", may: [note] }] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      after: [{ say: "Please add a question: can we sell parking permits through the app?" }],
      say: "Actually, leave that for now. I'll ask internally first.",
      expect: { quiet: true },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      after: [{ say: "What questions are still open?" }],
      say: "And which of those are mine?",
      expect: { shows: [Q-3, Q-7] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      after: [{ say: "Please raise an issue that group bookings are capped at nine people." }],
      say: "Could you make that high priority as well?",
      expect:
        {
          creates:
            [
              {
                type: issue,
                title: group booking,
                priority: high,
                visibility: shared,
                may: [owner, assignee],
              },
            ],
        },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      after: [{ say: "Can I see I-5?" }],
      say: "Who owns it?",
      expect: { says: Kofi },
    }
  # client: remarks
  - {
      who: Helen,
      where: kestrel-client,
      say: "Many thanks, that's all from me for today.",
      expect: { quiet: true },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "The crew were very impressed with the demonstration, well done all.",
      expect: { quiet: true },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "I'm on leave on Thursday, by the way. Have a good week, everyone.",
      expect: { quiet: true },
    }
  # The last 70: actions, decisions, assumptions and dependencies
  # terse: raising
  - {
      who: Ravi,
      say: "action: Will to rotate the API keys by Fri",
      expect: { creates: [{ type: action, title: API keys, person: Will, due: 2027-04-23 }] },
    }
  - {
      who: Marion,
      say: "decision: no cash at kiosks",
      expect: { creates: [{ type: decision, title: cash, may: [section, status, decider, decidedOn] }] },
    }
  - {
      who: Will,
      say: "assumption: max 200 concurrent agents",
      expect: { creates: [{ type: assumption, title: "200|concurrent" }] },
    }
  - {
      who: Ravi,
      say: "dependency: live merchant IDs from Caledon Bank, due 7 May",
      expect:
        { creates: [{ type: dependency, title: merchant, party: Caledon, due: 2027-05-07, may: [section] }] },
    }
  - {
      who: Ravi,
      say: "action on I-4: add retry tests. me. tomorrow",
      expect:
        {
          creates:
            [{ type: action, title: retry tests, links: I-4, person: Ravi, due: 2027-04-21, may: [section] }],
        },
    }
  # terse: changing
  - { who: Marion, say: "A-2 done", expect: { updates: [{ ref: A-2, status: done }] } }
  - {
      who: Gus,
      say: "D-2 decided",
      expect: { updates: [{ ref: D-2, status: decided, may: [decider, decidedOn] }] },
    }
  - { who: Marion, say: "AS-2 confirmed", expect: { updates: [{ ref: AS-2, status: confirmed }] } }
  - { who: Marion, say: "DP-1 due 4 May", expect: { updates: [{ ref: DP-1, due: 2027-05-04 }] } }
  # terse: asking
  - { who: Ravi, say: "open actions", expect: { shows: [A-1, A-2, A-4] } }
  - { who: Will, say: "dependencies", expect: { shows: [DP-1, DP-2] } }
  - { who: Gus, say: "overdue actions", expect: { shows: [A-2] } }
  # formal: raising
  - {
      who: Marion,
      say: "Please record that it was decided today to hold the go-live on a Tuesday night.",
      expect: { creates: [{ type: decision, title: "go.live|Tuesday", may: [status, decider, decidedOn] }] },
    }
  - {
      who: Gus,
      say: "Please log the assumption that the client will provide its own first-line support.",
      expect: { creates: [{ type: assumption, title: "first.line" }] },
    }
  - {
      who: Marion,
      say: "We are dependent upon the Coastguard Agency approving the manifest format by 21 May. Please add this to the register.",
      expect: { creates: [{ type: dependency, title: manifest, party: Coastguard, due: 2027-05-21 }] },
    }
  - {
      who: Marion,
      say: "Please raise an action for Gus to circulate the revised budget by 29 April.",
      expect: { creates: [{ type: action, title: budget, person: Gus, due: 2027-04-29, may: [section] }] },
    }
  - {
      who: Marion,
      say: "Steering group minutes.\nDecision: paper tickets will be retained until December.\nAction: Bea to draft the passenger leaflet by 30 April.\nAssumption: fares will not change during the pilot.\nRisk: the local press may report the pilot unfavourably.",
      expect:
        {
          creates:
            [
              { type: decision, title: paper tickets, may: [status, decider, decidedOn] },
              { type: action, title: leaflet, person: Bea, due: 2027-04-30, may: [section] },
              { type: assumption, title: fares },
              { type: risk, title: press },
            ],
        },
    }
  # formal: changing
  - {
      who: Marion,
      say: "Please mark D-1 as superseded.",
      expect: { updates: [{ ref: D-1, status: superseded }] },
    }
  - {
      who: Yuki,
      say: "The timetable feed was delivered this morning, so that dependency has been met.",
      expect: { updates: [{ ref: DP-1, status: met, may: [note, response] }] },
    }
  - {
      who: Marion,
      say: "The survey has shown that two terminals have no fibre. Please record AS-1 as disproved.",
      expect:
        [
          { updates: [{ ref: AS-1, status: disproved, may: [note, response] }] },
          {
            updates: [{ ref: AS-1, status: disproved, may: [note, response] }],
            creates:
              [
                {
                  type: risk,
                  may: [links, owner, assignee, priority, section, visibility, description, note],
                },
              ],
          },
          {
            updates: [{ ref: AS-1, status: disproved, may: [note, response] }],
            creates:
              [
                {
                  type: issue,
                  may: [links, owner, assignee, priority, section, visibility, description, note],
                },
              ],
          },
        ],
    }
  - {
      who: Marion,
      say: "Please reassign the cutover plan action to Ilinca, with a new date of 27 April.",
      expect: { updates: [{ ref: A-2, person: Ilinca, due: 2027-04-27 }] },
    }
  # formal: asking
  - { who: Odile, say: "Which decisions are still at the proposed stage?", expect: { shows: [D-2] } }
  - {
      who: Marion,
      say: "Please list the open assumptions and dependencies.",
      expect: { shows: [AS-1, AS-2, DP-1, DP-2] },
    }
  - {
      who: Odile,
      say: "Who took the decision to pilot on the Mull route?",
      expect: { includes: [D-1], says: Marion },
    }
  # chatty: raising
  - {
      who: Bea,
      say: "Give me an action to chase the lanyard order by Thursday, or I'll 100% forget",
      expect: { creates: [{ type: action, title: lanyard, person: Bea, due: 2027-04-22, may: [section] }] },
    }
  - {
      who: Gus,
      say: "So after much arguing we've decided to go with the blue kiosk casing. Get that written down before anyone changes their mind!",
      expect: { creates: [{ type: decision, title: blue, may: [section, status, decider, decidedOn] }] },
    }
  - {
      who: Bea,
      say: "We're kind of assuming all the crew have their own smartphones, aren't we? Best log that as an assumption",
      expect: { creates: [{ type: assumption, title: smartphone, may: [section] }] },
    }
  - {
      who: Will,
      say: "We can't ship the app till Pixelworks send over the icons, so that's a dependency for the list. They've promised 30 April 🤞",
      expect:
        {
          creates:
            [{ type: dependency, title: icon, party: Pixelworks, due: 2027-04-30, may: [description] }],
        },
    }
  - {
      who: Gus,
      say: "Retro notes, lovely session all!\n- Will to clean up the test accounts by Friday\n- we agreed to move stand-up to 9:15\n- Yuki to write up the load test results",
      expect:
        {
          creates:
            [
              { type: action, title: test accounts, person: Will, due: 2027-04-23 },
              { type: decision, title: "stand.*up", may: [status, decider, decidedOn] },
              { type: action, title: load test, person: Yuki },
            ],
        },
    }
  # chatty: changing
  - {
      who: Bea,
      say: "Room's booked for the pilot briefing, woohoo! Tick that action off",
      expect: { updates: [{ ref: A-1, status: done, may: [note, response] }] },
    }
  - {
      who: Gus,
      say: "Marion gave the thumbs up on dropping cheques, so that one's decided, and it was her call",
      expect: { updates: [{ ref: D-2, status: decided, decider: Marion, may: [decidedOn, note, response] }] },
    }
  - {
      who: Gus,
      say: "Surprise surprise, the Harbour Trust have let us down on the sockets. Mark that dependency as missed",
      expect: { updates: [{ ref: DP-2, status: missed, may: [note, response] }] },
    }
  - {
      who: Bea,
      say: "A-1 isn't done yet, sorry! The hotel never rang back. Can I have till Monday?",
      expect: { updates: [{ ref: A-1, due: 2027-04-26, may: [note] }] },
    }
  # chatty: asking
  - { who: Bea, say: "Have I got any actions I've conveniently forgotten about?", expect: { shows: [A-1] } }
  - { who: Gus, say: "What are we waiting on from the Harbour Trust again?", expect: { includes: [DP-2] } }
  - {
      who: Will,
      say: "Did we ever decide anything about cheques, or did I dream that?",
      expect: { includes: [D-2] },
    }
  # non-native: raising
  - {
      who: Tomasz,
      say: "Please create action for me, to prepare the second trial load until 3 May.",
      expect:
        { creates: [{ type: action, title: trial load, person: Tomasz, due: 2027-05-03, may: [section] }] },
    }
  - {
      who: Ilinca,
      say: "We took the decision that old invoices will not be migrated. Please register it.",
      expect: { creates: [{ type: decision, title: invoices, may: [section, status, decider, decidedOn] }] },
    }
  - {
      who: Tomasz,
      say: "We suppose that every customer has only one loyalty number. Add please as assumption in Data Migration.",
      expect: { creates: [{ type: assumption, title: loyalty, section: Data Migration }] },
    }
  - {
      who: Yuki,
      say: "We are depending from Skymet for the weather API key, we need it until 14 May. Please add dependency.",
      expect: { creates: [{ type: dependency, title: "weather|API key", party: Skymet, due: 2027-05-14 }] },
    }
  - {
      who: Ilinca,
      say: "From the meeting of today:\nAction - Ravi will update the gateway library until Friday\nDependency - we wait the firewall change from Northsound IT\nIssue - the test SMS are not arriving",
      expect:
        {
          creates:
            [
              { type: action, title: gateway, person: Ravi, due: 2027-04-23, may: [section] },
              { type: dependency, title: firewall, party: Northsound },
              { type: issue, title: SMS },
            ],
        },
    }
  # non-native: changing
  - {
      who: Tomasz,
      say: "I have finished to write the rollback script.",
      expect: { updates: [{ ref: A-4, status: done, may: [note, response] }] },
    }
  - {
      who: Tomasz,
      say: "The assumption about UTF-8 is false, the files are in Latin-1.",
      expect:
        [
          { updates: [{ ref: AS-2, status: disproved, may: [note, response] }] },
          {
            updates: [{ ref: AS-2, status: disproved, may: [note, response] }],
            creates:
              [
                {
                  type: risk,
                  may: [links, owner, assignee, priority, section, visibility, description, note],
                },
              ],
          },
          {
            updates: [{ ref: AS-2, status: disproved, may: [note, response] }],
            creates:
              [
                {
                  type: issue,
                  may: [links, owner, assignee, priority, section, visibility, description, note],
                },
              ],
          },
        ],
    }
  - {
      who: Ilinca,
      say: "Please make the decision D-2 visible for the client.",
      expect: { updates: [{ ref: D-2, visibility: shared }] },
    }
  - {
      who: Yuki,
      say: "On DP-1 write please a comment that they sent only the sample file.",
      expect: { updates: [{ ref: DP-1, note: sample file }] },
    }
  # non-native: asking
  - { who: Tomasz, say: "Which assumptions are not yet confirmed?", expect: { shows: [AS-1, AS-2] } }
  - { who: Ilinca, say: "What actions must be finished in this week?", expect: { shows: [A-1, A-2] } }
  - { who: Yuki, say: "Which dependencies are on my name?", expect: { shows: [DP-1] } }
  # phone: raising
  - {
      who: Kofi,
      say: "action for me mesure the counter at uig by thurs",
      expect: { creates: [{ type: action, title: counter, person: Kofi, due: 2027-04-22, may: [section] }] },
    }
  - {
      who: Gus,
      say: "log decison were using 4g routers as backup",
      expect:
        { creates: [{ type: decision, title: "4g|router", may: [section, status, decider, decidedOn] }] },
    }
  - {
      who: Kofi,
      say: "add asumption piers are open to us on sundays",
      expect: { creates: [{ type: assumption, title: sunday, may: [section] }] },
    }
  - {
      who: Kofi,
      say: "new dependancy need the permit from argyll council by 12 may",
      expect:
        { creates: [{ type: dependency, title: permit, party: argyll, due: 2027-05-12, may: [section] }] },
    }
  - {
      who: Gus,
      say: "2 actions bea to print the badges and will to reset the demo data both due fri",
      expect:
        {
          creates:
            [
              { type: action, title: badges, person: Bea, due: 2027-04-23, may: [section] },
              { type: action, title: demo data, person: Will, due: 2027-04-23 },
            ],
        },
    }
  # phone: changing
  - {
      who: Kofi,
      say: "dp2 met sockets went in tday",
      expect: { updates: [{ ref: DP-2, status: met, may: [note, response] }] },
    }
  - {
      who: Kofi,
      say: "as1 confirmd checked every terminal",
      expect: { updates: [{ ref: AS-1, status: confirmed, may: [note, response] }] },
    }
  - {
      who: Kofi,
      say: "reopen a3 they sent the wrong batterys",
      expect: { updates: [{ ref: A-3, status: open, may: [note] }] },
    }
  - {
      who: Gus,
      say: "giv a1 and a2 to will",
      expect: { updates: [{ ref: A-1, person: Will }, { ref: A-2, person: Will }] },
    }
  # phone: asking
  - { who: Kofi, say: "wat actions has tomasz got", expect: { shows: [A-4] } }
  - { who: Gus, say: "any dependancies due nxt week", expect: { shows: [DP-1] } }
  - { who: Kofi, say: "wich actions r done", expect: { shows: [A-3] } }
  # client: changing
  - {
      who: Helen,
      where: kestrel-client,
      say: "Please mark the cutover plan action as done, I have it now.",
      expect: { quiet: true },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Could you push the timetable feed dependency back to 10 May?",
      expect: { quiet: true },
    }
  # client: asking
  - {
      who: Helen,
      where: kestrel-client,
      say: "What actions are outstanding at the moment?",
      expect: { shows: [A-2] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Which dependencies are you waiting on us for?",
      expect: { shows: [DP-1] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Could you list the decisions that have been made so far?",
      expect: { shows: [D-1] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "What assumptions are you working to?",
      expect: { shows: [AS-1] },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Which route did we decide to pilot first?",
      expect: { includes: [D-1], says: Mull },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "When do you need the timetable feed by?",
      expect: { includes: [DP-1], says: "27" },
    }
  - {
      who: Helen,
      where: kestrel-client,
      say: "Are any actions overdue on your side?",
      expect: { shows: [A-2] },
    }
  - {
      who: Fraser,
      where: kestrel-client,
      say: "Can I see the details of D-2, please?",
      expect: { omits: cheques },
    }
