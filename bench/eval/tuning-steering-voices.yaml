register: tuning-steering-register.yaml
defaults: { who: Nadia, where: larkspur-team }
# Model-written and model-labelled, in five voices: chatty, non-native, formal, dictated and American chat.
# Each failed when it was first played, so these are harder than most messages.
scenarios:
  - {
      who: Callum,
      say: "ms: handover to support 10 Dec",
      expect:
        {
          creates:
            [{ type: milestone, title: "handover to support", due: 2027-12-10, may: [status, section] }],
        },
    }
  - {
      say: "pilot's now 2 nov, leeds can't free up the bay any sooner",
      expect: { updates: [{ ref: M-4, due: 2027-11-02, may: [note, firstDue] }] },
    }
  - {
      who: Callum,
      say: "give UAT start another three days",
      expect: { updates: [{ ref: M-3, due: 2027-10-07, may: [note, firstDue] }] },
    }
  - {
      say: "any dependencies falling due before the pilot?",
      expect: [{ shows: [DP-1] }, { shows: [DP-1, M-4] }],
    }
  - {
      who: Gareth,
      say: "remind me what date we gave for the pilot",
      expect: { includes: [M-4], says: "25 Oct" },
    }
  - {
      who: Callum,
      say: "new CR handheld battery dashboard 4200 3 days",
      expect:
        {
          creates:
            [{ type: change, title: "battery dashboard", cost: 4200, days: 3, may: [status, section] }],
        },
    }
  - { who: Callum, say: "how much money is sitting in CRs nobody's decided on", expect: { says: "33,500" } }
  - {
      say: "Ruth hasn't approved CR-2 yet",
      expect: [{ quiet: true }, { updates: [{ ref: CR-2, may: [note] }] }],
    }
  - {
      say: "Big takeaway from the retro: daily calls with the ERP team halved our wait times. Can that go in lessons learned?",
      expect: { creates: [{ type: lesson, title: "daily calls", may: [status, section, response] }] },
    }
  - {
      say: "let's just take R-3 on the chin, a full cleanse isn't worth the money",
      expect:
        {
          updates:
            [
              {
                ref: R-3,
                strategy: accept,
                acceptedBy: Nadia,
                acceptanceReason: cleanse,
                may: [note, reviewed, status],
              },
            ],
        },
    }
  - { say: "no way am I accepting R-1", expect: [{ quiet: true }, { updates: [{ ref: R-1, may: [note] }] }] }
  - {
      say: "Fortnightly is too slow for the high ones, make their review weekly",
      expect: { says: "high\\D*(?:7 days|week)", buttons: [Approve] },
    }
  - {
      say: "Sofia's on a course all next week so Olu is standing in for her",
      expect:
        {
          says: "^(?=.*(?:Sofia is (?:away|off)))(?=.*(?:Olu (?:covers|will cover|is covering)))(?=.*(?:\\b20 Sep))(?=.*(?:\\b2[46] Sep))",
          buttons: [Approve],
        },
    }
  - {
      who: Callum,
      say: "paternity leave starts 11 Oct, last day off is 22 Oct, cover = Nadia",
      expect:
        {
          says: "^(?=.*(?:Callum is (?:away|off)))(?=.*(?:Nadia (?:covers|will cover|is covering)))(?=.*(?:\\b11 Oct))(?=.*(?:\\b22 Oct))",
          buttons: [Approve],
        },
    }
  - {
      after: [{ say: "Imran is away 15 to 22 Sep, Mei covers" }, { press: Approve }],
      say: "who's looking after Imran's things while he's off?",
      expect: { says: Mei, shows: [] },
    }
  - {
      who: Callum,
      say: "two new sections please, one for Safety and one for Suppliers",
      expect:
        {
          says: "^(?=.*(?:section))(?=.*(?:Safety))(?=.*(?:Suppliers))(?=.*(?:2 sections|two sections))",
          buttons: [Approve],
        },
    }
  - {
      say: "sections to add: Leeds, Hull, Derby, Stoke",
      expect:
        {
          says: "^(?=.*(?:section))(?=.*(?:Leeds))(?=.*(?:Hull))(?=.*(?:Derby))(?=.*(?:Stoke))(?=.*(?:4 sections|four sections))",
          buttons: [Approve],
        },
    }
  - {
      say: "The date of cutover is not more 15 November, now it is 22 November",
      expect: { updates: [{ ref: M-5, due: 2027-11-22, may: [note, firstDue] }] },
    }
  - {
      who: Callum,
      say: "unfortunately M-3 was not achieved",
      expect: { updates: [{ ref: M-3, status: missed, may: [note] }] },
    }
  - {
      who: Declan,
      say: "Because of I-8 the pilot cannot begin, it is blocking",
      expect:
        [
          { updates: [{ ref: I-8, links: M-4, may: [note] }] },
          { updates: [{ ref: M-4, links: I-8, may: [note] }] },
        ],
    }
  - {
      who: Sofia,
      say: "Q-4 must have answer latest at UAT start, please put this deadline",
      expect: { updates: [{ ref: Q-4, due: [2027-10-04, 2027-10-03, 2027-10-01], may: [note, links] }] },
    }
  - { who: Olu, say: "how many days remain until UAT start", expect: { says: "19 days|4 Oct" } }
  - {
      who: Anders,
      where: larkspur-client,
      say: "Could you tell me please which are the milestones of the project?",
      expect: { includes: [M-3, M-4, M-5], omits: "\\bM-2\\b" },
    }
  - {
      say: "price of CR-3 was wrong, correct is 24500",
      expect: { updates: [{ ref: CR-3, cost: 24500, may: [note] }] },
    }
  - {
      say: "pls fwd cr3 to gareth to decide",
      expect: { says: "^(?=.*(?:CR-3))(?=.*(?:Gareth))", buttons: [Approve] },
    }
  - {
      say: "cr1 implmented",
      expect: { updates: [{ ref: CR-1, status: implemented, may: [note, decidedOn, decider, response] }] },
    }
  - {
      who: Gareth,
      say: "How much is the sum of all change requests which are approved until now?",
      expect: { says: "21,200" },
    }
  - {
      who: Ruth,
      where: larkspur-client,
      say: "CR-1 is adding how many days to the plan?",
      expect: { includes: [CR-1], says: "\\b10\\b" },
    }
  - {
      who: Mei,
      say: "Lesson learnt is that the extract was tested with too few records. For the next time we should use full volume",
      expect:
        { creates: [{ type: lesson, title: extract, response: "full volume", may: [status, section] }] },
    }
  - {
      who: Sofia,
      say: "The risk with Wi-Fi in cold store I accept for next 3 weeks",
      expect:
        {
          updates:
            [
              {
                ref: R-5,
                strategy: accept,
                acceptedBy: Sofia,
                acceptedUntil: 2027-10-06,
                may: [note, reviewed, status],
              },
            ],
        },
    }
  - {
      who: Callum,
      say: "the assumption about volumes, we will see it again in two months",
      expect: { updates: [{ ref: AS-2, reviewOn: [2027-11-15, 2027-11-14], may: [note, reviewed] }] },
    }
  - {
      who: Callum,
      say: "for medium priority the review is one time per month and for high one time per week",
      expect:
        {
          says: "^(?=.*(?:medium\\D*(?:30 days|month)))(?=.*(?:high\\D*(?:7 days|week)))",
          buttons: [Approve],
        },
    }
  - {
      say: "The contingency of the project is amounting to 140 000",
      expect: { says: "^(?=.*(?:contingency|reserve))(?=.*(?:140,000))", buttons: [Approve] },
    }
  - { who: Gareth, say: "what is the expected cost of all open risks together", expect: { says: "181,500" } }
  - {
      who: Callum,
      say: "Declan makes vacation 4 to 8 Oct and I replace him",
      expect:
        {
          says: "^(?=.*(?:Declan is (?:away|off)))(?=.*(?:Callum (?:covers|will cover|is covering)))(?=.*(?:\\b4 Oct))(?=.*(?:\\b8 Oct))",
          buttons: [Approve],
        },
    }
  - {
      say: "Kindly prepare the final closing report for Larkspur",
      expect: [{ files: ["."] }, { says: "^(?=.*(?:still open|remain))(?=.*(?:lesson))" }],
    }
  - {
      say: "We are missing sections for Budget and for Procurement, add both",
      expect:
        {
          says: "^(?=.*(?:section))(?=.*(?:Budget))(?=.*(?:Procurement))(?=.*(?:2 sections|two sections))",
          buttons: [Approve],
        },
    }
  - {
      say: "The board has introduced a further milestone, Security Accreditation, which falls due on 22 October. Callum is accountable.",
      expect:
        {
          creates:
            [
              {
                type: milestone,
                title: "Security Accreditation",
                due: 2027-10-22,
                person: Callum,
                may: [status, section],
              },
            ],
        },
    }
  - {
      who: Callum,
      say: "Milestone. Legacy switch-off. One month after cutover.",
      expect:
        {
          creates:
            [{ type: milestone, title: "Legacy switch.off", due: 2027-12-15, may: [status, section, links] }],
        },
    }
  - {
      say: "Cutover moves right by ten days.",
      expect: { updates: [{ ref: M-5, due: 2027-11-25, may: [note, firstDue] }] },
    }
  - {
      who: Callum,
      say: "A-2 and A-4 both gate UAT start",
      expect:
        [
          { updates: [{ ref: A-2, links: M-3, may: [note] }, { ref: A-4, links: M-3, may: [note] }] },
          { updates: [{ ref: M-3, links: ["A-2,A-4", "A-4,A-2"], may: [note] }] },
        ],
    }
  - {
      who: Gareth,
      say: "Which risks have been raised since the Steering board met?",
      expect: [{ shows: [R-7, R-8, R-9] }, { shows: [R-7, R-8, R-9, M-2] }],
    }
  - {
      who: Callum,
      say: "Variation: additional disaster recovery site. £38k. Four weeks. Decision with Gareth.",
      expect:
        {
          creates:
            [
              {
                type: change,
                title: "disaster recovery",
                cost: 38000,
                days: [28, 20],
                decider: Gareth,
                may: [status, section],
              },
            ],
        },
    }
  - {
      who: Imran,
      say: "RFC for single sign-on, quoted at 8,900, five days",
      expect:
        { creates: [{ type: change, title: "single sign-on", cost: 8900, days: 5, may: [status, section] }] },
    }
  - {
      say: "Cross-docking is outside the contracted scope and should go through change control. Raise it at 27k.",
      expect: { creates: [{ type: change, title: cross-docking, cost: 27000, may: [status, section] }] },
    }
  - {
      say: "Authority for CR-3 now rests with Anders rather than Gareth.",
      expect: { updates: [{ ref: CR-3, decider: Anders, may: [note] }] },
    }
  - {
      say: "Work under CR-1 is complete and in production.",
      expect: { updates: [{ ref: CR-1, status: implemented, may: [note, decidedOn, decider, response] }] },
    }
  - {
      who: Gareth,
      say: "Total value of change, approved versus pending?",
      expect: { says: "^(?=.*(?:21,200))(?=.*(?:33,500))" },
    }
  - {
      say: "CR-3 is not to be approved until the carrier has confirmed.",
      expect: [{ quiet: true }, { updates: [{ ref: CR-3, may: [note] }] }],
    }
  - {
      who: Callum,
      say: "R-8: tolerate. My call. Expires at cutover.",
      expect:
        {
          updates:
            [
              {
                ref: R-8,
                strategy: accept,
                acceptedBy: Callum,
                acceptedUntil: 2027-11-15,
                may: [note, reviewed, status],
              },
            ],
        },
    }
  - {
      who: Callum,
      say: "On behalf of Gareth, who accepts R-3 given that the old system remains available",
      expect:
        {
          updates:
            [
              {
                ref: R-3,
                strategy: accept,
                acceptedBy: Gareth,
                acceptanceReason: "old system",
                acceptanceReporter: Callum,
                may: [note, reviewed, status],
              },
            ],
        },
    }
  - {
      say: "Ruth would accept R-2 only if we waived the delivery charge.",
      expect: [{ quiet: true }, { updates: [{ ref: R-2, may: [note] }] }],
    }
  - {
      who: Callum,
      say: "R-7, R-8: both for re-review 20 Oct.",
      expect:
        {
          updates:
            [
              { ref: R-7, reviewOn: 2027-10-20, may: [note, reviewed] },
              { ref: R-8, reviewOn: 2027-10-20, may: [note, reviewed] },
            ],
        },
    }
  - {
      who: Callum,
      say: "Mediums: four-weekly review from now on.",
      expect: { says: "medium\\D*(?:28 days|4 weeks)", buttons: [Approve] },
    }
  - {
      who: Callum,
      say: "Jury service 27 Sep to 8 Oct. Delegate: Imran.",
      expect:
        {
          says: "^(?=.*(?:Callum is (?:away|off)))(?=.*(?:Imran (?:covers|will cover|is covering)))(?=.*(?:\\b27 Sep))(?=.*(?:\\b8 Oct))",
          buttons: [Approve],
        },
    }
  - {
      say: "During Olu's absence (22 to 24 September), Mei will act in Olu's stead.",
      expect:
        {
          says: "^(?=.*(?:Olu is (?:away|off)))(?=.*(?:Mei (?:covers|will cover|is covering)))(?=.*(?:\\b22 Sep))(?=.*(?:\\b24 Sep))",
          buttons: [Approve],
        },
    }
  - {
      who: Gareth,
      say: "I think it is time this project was closed.",
      expect:
        [
          { says: "manager|can(?:'|no)t.*(?:Callum|Nadia)", omits: "still open" },
          { says: "manager|can(?:'|no)t.*(?:Callum|Nadia)", declines: true },
        ],
    }
  - {
      who: Callum,
      say: "Further sections required - Contracts, Licensing.",
      expect:
        {
          says: "^(?=.*(?:section))(?=.*(?:Contracts))(?=.*(?:Licensing))(?=.*(?:2 sections|two sections))",
          buttons: [Approve],
        },
    }
  - {
      who: Callum,
      say: "add a milestone floor walkers briefed on the 20th of October no sorry the 21st",
      expect:
        {
          creates:
            [{ type: milestone, title: "floor walkers briefed", due: 2027-10-21, may: [status, section] }],
        },
    }
  - {
      say: "just come out of the meeting and the pilot is going to be the third of November now",
      expect: { updates: [{ ref: M-4, due: 2027-11-03, may: [note, firstDue] }] },
    }
  - {
      say: "good news for once we can pull the pilot in by four days",
      expect: { updates: [{ ref: M-4, due: 2027-10-21, may: [note, firstDue] }] },
    }
  - {
      who: Sofia,
      say: "oh and risk two is a showstopper for the pilot",
      expect:
        [
          { updates: [{ ref: R-2, links: M-4, may: [note] }] },
          { updates: [{ ref: M-4, links: R-2, may: [note] }] },
        ],
    }
  - {
      after: [{ say: "I-1 blocks M-3" }, { press: Approve }],
      say: "actually I-1 isn't blocking UAT start any more take that off",
      expect:
        [{ updates: [{ ref: I-1, may: [note, links] }] }, { updates: [{ ref: M-3, may: [note, links] }] }],
    }
  - {
      say: "so Ruth collared me in the car park and she wants gate house check in added can you raise a change request twelve thousand pounds eight days",
      expect:
        {
          creates:
            [{ type: change, title: "gate house", cost: 12000, days: 8, may: [status, section, decider] }],
        },
    }
  - {
      who: Callum,
      say: "new change request comma bigger fonts on the handhelds comma fifteen hundred pounds comma one day",
      expect:
        {
          creates:
            [
              {
                type: change,
                title: "^bigger fonts on the handhelds$",
                cost: 1500,
                days: 1,
                may: [status, section],
              },
            ],
        },
    }
  - {
      who: Imran,
      say: "we'll need a CR for the cycle counting screen it's about six grand and a week's work",
      expect:
        {
          creates:
            [{ type: change, title: "cycle counting", cost: 6000, days: [7, 5], may: [status, section] }],
        },
    }
  - {
      say: "make CR 3 twelve days I had another look and fifteen was padded",
      expect: { updates: [{ ref: CR-3, days: 12, may: [note] }] },
    }
  - {
      say: "can you ping Gareth with CR 3 and see if he'll approve it",
      expect: { says: "^(?=.*(?:CR-3))(?=.*(?:Gareth))", buttons: [Approve] },
    }
  - {
      say: "Gareth's turned down change request three no surprise there",
      expect: { updates: [{ ref: CR-3, status: rejected, may: [note, decidedOn, decider, response] }] },
    }
  - {
      who: Sofia,
      say: "note to self lesson learned we did the wifi survey with the racks empty next time do it when they're full",
      expect: { creates: [{ type: lesson, title: "wifi survey", response: full, may: [status, section] }] },
    }
  - {
      who: Olu,
      say: "add to lessons learnt please that the night shift never got the announcements full stop next time put up posters",
      expect:
        { creates: [{ type: lesson, title: "night shift", response: posters, may: [status, section] }] },
    }
  - {
      who: Declan,
      say: "you know the VPN accounts thing I-7 well the lesson there is put renewals in the team calendar",
      expect: { creates: [{ type: lesson, title: ".", links: I-7, may: [status, section, response] }] },
    }
  - {
      who: Imran,
      say: "yeah so risk eight I'm going to accept that one until the end of November because it's only a template change",
      expect:
        {
          updates:
            [
              {
                ref: R-8,
                strategy: accept,
                acceptedBy: Imran,
                acceptedUntil: 2027-11-30,
                acceptanceReason: template,
                may: [note, reviewed, status],
              },
            ],
        },
    }
  - {
      say: "I've thought about the union one and honestly I accept the risk",
      expect: { updates: [{ ref: R-9, strategy: accept, acceptedBy: Nadia, may: [note, reviewed, status] }] },
    }
  - {
      who: Callum,
      say: "accept R 7 in my name until the first of December actually make that the fifteenth of December",
      expect:
        {
          updates:
            [
              {
                ref: R-7,
                strategy: accept,
                acceptedBy: Callum,
                acceptedUntil: 2027-12-15,
                may: [note, reviewed, status],
              },
            ],
        },
    }
  - {
      who: Olu,
      say: "scrap accepting the night shift risk we're going to mitigate it after all",
      expect:
        {
          updates:
            [
              {
                ref: R-4,
                strategy: reduce,
                may: [note, status, acceptedBy, acceptedUntil, acceptanceReason, response],
              },
            ],
        },
    }
  - {
      say: "bring risk six back up for review on the first of November would you",
      expect: { updates: [{ ref: R-6, reviewOn: 2027-11-01, may: [note, reviewed] }] },
    }
  - {
      who: Sofia,
      say: "R-9 hasn't changed have another look at it end of the month",
      expect: { updates: [{ ref: R-9, reviewOn: 2027-09-30, may: [note, reviewed] }] },
    }
  - {
      after: [{ say: "review high weekly" }, { press: Approve }],
      say: "remind me how often the high priority ones come up for review",
      expect: { says: "7 days|week", shows: [] },
    }
  - {
      say: "okay the contingency pot is a hundred and seventy five thousand pounds",
      expect: { says: "^(?=.*(?:contingency|reserve))(?=.*(?:175,000))", buttons: [Approve] },
    }
  - {
      who: Callum,
      say: "put ninety grand in as our risk reserve",
      expect: { says: "^(?=.*(?:contingency|reserve))(?=.*(?:90,000))", buttons: [Approve] },
    }
  - {
      after: [{ say: "set the contingency to 150k" }, { press: Approve }],
      say: "take nine thousand out of the contingency for risk five that's for the heated access points",
      expect: { says: "^(?=.*(?:9,000))(?=.*(?:R-5))(?=.*(?:141,000))", buttons: [Approve] },
    }
  - {
      after: [{ say: "set the contingency to 150k" }, { press: Approve }],
      say: "we're paying for the ERP contractor out of reserve it's 18k and it goes against R-1",
      expect: { says: "^(?=.*(?:18,000))(?=.*(?:R-1))(?=.*(?:132,000))", buttons: [Approve] },
    }
  - {
      after: [{ say: "set the contingency to 150k" }, { press: Approve }],
      say: "draw down two grand from the contingency",
      expect:
        [
          { says: "which|what|against", omits: "Nothing is stored" },
          { says: "^(?=.*(?:2,000))(?=.*(?:148,000))", buttons: [Approve] },
        ],
    }
  - {
      who: Callum,
      say: "if the lead developer goes we're looking at 25k low 50k likely 100k high put that on R-7",
      expect: { updates: [{ ref: R-7, cost: 50000, costLow: 25000, costHigh: 100000, may: [note] }] },
    }
  - {
      after: [{ say: "set the contingency to 150k" }, { press: Approve }],
      say: "we might have to draw 10k for R-2 if the scanners don't turn up",
      expect: [{ omits: "140,000" }, { updates: [{ ref: R-2, may: [note] }] }],
    }
  - {
      who: Callum,
      say: "Declan's just rung in sick he's out for the rest of the week Imran's going to cover",
      expect:
        {
          says: "^(?=.*(?:Declan is (?:away|off)))(?=.*(?:Imran (?:covers|will cover|is covering)))(?=.*(?:\\b1[79] Sep))",
          buttons: [Approve],
        },
    }
  - {
      after: [{ say: "I'm away 15 to 22 Sep, Callum covers" }, { press: Approve }],
      say: "hiya I'm back at my desk you can stop sending my things to Callum",
      expect: { says: "\\bback\\b|\\bend|no longer|cancel", shows: [], omits: "Nadia is away from" },
    }
  - {
      say: "can you make me three sections one called goods in one called picking and one called dispatch",
      expect:
        {
          says: "^(?=.*(?:section))(?=.*(?:goods in))(?=.*(?:picking))(?=.*(?:dispatch))(?=.*(?:3 sections|three sections))",
          buttons: [Approve],
        },
    }
  - {
      who: Callum,
      say: "add a section for printers and another one for networking",
      expect:
        {
          says: "^(?=.*(?:section))(?=.*(?:printers))(?=.*(?:networking))(?=.*(?:2 sections|two sections))",
          buttons: [Approve],
        },
    }
  - {
      say: 'hey, mind dropping "Wave 2 kickoff" on the timeline as a milestone? Dec 6',
      expect:
        {
          creates: [{ type: milestone, title: "^Wave 2 kickoff$", due: 2027-12-06, may: [status, section] }],
        },
    }
  - {
      say: "ugh, punting cutover to Nov 30 bc the ERP upgrade is late",
      expect: { updates: [{ ref: M-5, due: 2027-11-30, may: [note, firstDue] }] },
    }
  - {
      who: Callum,
      say: "UAT start +1wk",
      expect: { updates: [{ ref: M-3, due: 2027-10-11, may: [note, firstDue] }] },
    }
  - {
      say: "heads up voice picking is gonna run 14 days, not 10",
      expect: { updates: [{ ref: CR-1, days: 14, may: [note, status, decidedOn] }] },
    }
  - { who: Callum, say: "CR totals?", expect: { says: "^(?=.*(?:21,200))(?=.*(?:33,500))" } }
  - {
      who: Sofia,
      say: "TIL the scanners lose pairing below -20. lesson for next time: test in the actual freezer",
      expect:
        { creates: [{ type: lesson, title: "pairing|scanners", response: freezer, may: [status, section] }] },
    }
  - { who: Declan, say: "lessons re: paperwork?", expect: { says: "Customs paperwork", omits: stocktake } }
  - {
      who: Imran,
      say: "R-8 = accepted by me thru Nov 19",
      expect:
        {
          updates:
            [
              {
                ref: R-8,
                strategy: accept,
                acceptedBy: Imran,
                acceptedUntil: 2027-11-19,
                may: [note, reviewed, status],
              },
            ],
        },
    }
  - {
      who: Callum,
      say: "gonna eat the risk on R-7 until EOY, backfill isn't in the budget",
      expect:
        {
          updates:
            [
              {
                ref: R-7,
                strategy: accept,
                acceptedBy: Callum,
                acceptedUntil: 2027-12-31,
                acceptanceReason: backfill,
                may: [note, reviewed, status],
              },
            ],
        },
    }
  - {
      who: Mei,
      say: "Gareth's cool with us accepting R-3, his sign-off is good through Nov 1",
      expect:
        {
          updates:
            [
              {
                ref: R-3,
                strategy: accept,
                acceptedBy: Gareth,
                acceptedUntil: 2027-11-01,
                acceptanceReporter: Mei,
                may: [note, reviewed, status],
              },
            ],
        },
    }
  - {
      after: [{ say: "I accept R-8 until 30 Nov" }, { press: Approve }],
      say: "un-accept R-8, back to mitigating it",
      expect:
        {
          updates:
            [
              {
                ref: R-8,
                strategy: reduce,
                may: [note, status, acceptedBy, acceptedUntil, acceptanceReason, response],
              },
            ],
        },
    }
  - {
      who: Imran,
      say: "next check-in on DP-2: Oct 12",
      expect: { updates: [{ ref: DP-2, reviewOn: 2027-10-12, may: [note, reviewed] }] },
    }
  - {
      who: Declan,
      say: ":palm_tree: PTO Oct 11-15, Imran's got my back",
      expect:
        {
          says: "^(?=.*(?:Declan is (?:away|off)))(?=.*(?:Imran (?:covers|will cover|is covering)))(?=.*(?:\\b11 Oct))(?=.*(?:\\b15 Oct))",
          buttons: [Approve],
        },
    }
  - {
      say: "OOO 9/27–10/1, ping Callum instead",
      expect:
        {
          says: "^(?=.*(?:Nadia is (?:away|off)))(?=.*(?:Callum (?:covers|will cover|is covering)))(?=.*(?:\\b27 Sep))(?=.*(?:\\b1 Oct))",
          buttons: [Approve],
        },
    }
  - {
      who: Callum,
      say: "Mei's at a conference thurs + fri, Sofia subbing",
      expect:
        {
          says: "^(?=.*(?:Mei is (?:away|off)))(?=.*(?:Sofia (?:covers|will cover|is covering)))(?=.*(?:\\b16 Sep))(?=.*(?:\\b17 Sep))",
          buttons: [Approve],
        },
    }
  - {
      who: Callum,
      after: [{ say: "I'm away 15 to 21 Sep, Nadia covers", who: Callum }, { press: Approve }],
      say: "aaand I'm back :wave:",
      expect: { says: "\\bback\\b|\\bend|no longer|cancel", shows: [], omits: "Callum is away from" },
    }
  - {
      say: "we shipped!! :tada: time to sunset this project",
      expect: { says: "^(?=.*(?:still open|remain))(?=.*(?:lesson))" },
    }
  - {
      who: Mei,
      say: "can we close the project out? all my stuff's done",
      expect:
        [
          { says: "manager|can(?:'|no)t.*(?:Callum|Nadia)", omits: "still open" },
          { says: "manager|can(?:'|no)t.*(?:Callum|Nadia)", declines: true },
        ],
    }
  - {
      say: "need these as sections:\n- Onboarding\n- Billing\n- Compliance",
      expect:
        {
          says: "^(?=.*(?:section))(?=.*(?:Onboarding))(?=.*(?:Billing))(?=.*(?:Compliance))(?=.*(?:3 sections|three sections))",
          buttons: [Approve],
        },
    }
  # From four later sets, in other voices.
  - {
      who: Callum,
      where: larkspur-team,
      say: "One for the lessons log: we let the VPN accounts lapse mid-test. Next time, put expiry dates in the team calendar",
      expect:
        { creates: [{ type: lesson, title: VPN, response: expiry dates, may: [links, section, status] }] },
    }
  - {
      who: Ruth,
      where: larkspur-client,
      say: "Could you confirm the date for cutover, please?",
      expect: { includes: [M-5], says: 15 Nov },
    }
  - { who: Ruth, where: larkspur-client, say: Has the design been signed off?, expect: { includes: [M-1] } }
  - {
      who: Nadia,
      where: larkspur-team,
      after: [{ say: Move M-3 to 18 October }, { press: Approve }],
      say: What's the slippage on UAT start against baseline?,
      expect: { includes: [M-3], says: 4 Oct|14 days|2 weeks },
    }
  - {
      who: Olu,
      where: larkspur-team,
      say: Please note that booking the training rooms is a blocker for the pilot,
      expect:
        [
          { updates: [{ ref: A-3, links: M-4, may: [note] }] },
          { updates: [{ ref: M-4, links: A-3, may: [note] }] },
        ],
    }
  - {
      who: Olu,
      where: larkspur-team,
      say: Any news on the change for the Polish and Romanian screens?,
      expect: { includes: [CR-2] },
    }
  - {
      who: Olu,
      where: larkspur-team,
      say: "Please update L-2, the advice should be: ask each depot manager for their blackout dates",
      expect: { updates: [{ ref: L-2, response: blackout dates, may: [note] }] },
    }
  - {
      who: Gareth,
      where: larkspur-team,
      say: "List all change requests, including rejected.",
      expect: { includes: [CR-1, CR-2, CR-3, CR-4] },
    }
  - {
      who: Anders,
      where: larkspur-client,
      say: "The answer on Q-3 is yes, and we accept shared logins for the first month.",
      expect: { updates: [{ ref: Q-3, status: answered, response: shared logins, may: [note] }] },
    }
  - {
      who: Nadia,
      where: larkspur-team,
      say: archive larkspur,
      expect: { says: "^(?=[\\s\\S]*(?:open))(?=[\\s\\S]*(?:archiv))" },
    }
  - {
      who: Sofia,
      where: larkspur-team,
      say: "The racking labels assumption, put the date one week before of the pilot",
      expect: { updates: [{ ref: AS-1, due: 2027-10-18 }] },
    }
  - {
      who: Mei,
      where: larkspur-team,
      say: "Change request: Archive of closed orders | Cost: 5,600 | Days: 3 | Decider: Anders",
      expect:
        {
          creates:
            [
              {
                type: change,
                title: Archive of closed orders,
                cost: 5600,
                days: 3,
                decider: Anders,
                may: [section, status],
              },
            ],
        },
    }
  - {
      who: Mei,
      where: larkspur-team,
      say: "Lesson: Data owners were named late | Next time: Name them in the contract",
      expect: { creates: [{ type: lesson, title: Data owners, response: contract, may: [section, status] }] },
    }
  - { who: Ruth, where: larkspur-client, say: cutover still 15 Nov?, expect: { includes: [M-5] } }
  - { who: Ruth, where: larkspur-client, say: next milestone is what, expect: { includes: [M-3] } }
  - {
      who: Callum,
      where: larkspur-team,
      say: make gareth the decidr on CR-2,
      expect: { updates: [{ ref: CR-2, decider: Gareth }] },
    }
  - {
      who: Declan,
      where: larkspur-team,
      say: "Action, mine: freeze the main branch, three days before cutover",
      expect:
        {
          creates:
            [
              {
                type: action,
                title: main branch,
                person: Declan,
                due: [2027-11-12, 2027-11-10],
                may: [links, section, status],
              },
            ],
        },
    }
  - {
      who: Declan,
      where: larkspur-team,
      say: "New risk: failover takes over an hour. Likelihood 2, impact 4. Cost 10k low, 25k likely, 60k high",
      expect:
        {
          creates:
            [
              {
                type: risk,
                title: failover,
                likelihood: 2,
                impact: 4,
                cost: 25000,
                costLow: 10000,
                costHigh: 60000,
                may: [priority, section],
              },
            ],
        },
    }
  - {
      who: Olu,
      where: larkspur-team,
      say: Is there a way to put an important date on the plan? Train-the-trainer has to be finished on 8 October,
      expect:
        { creates: [{ type: milestone, title: Train-the-trainer, due: 2027-10-08, may: [section, status] }] },
    }
  - {
      who: Olu,
      where: larkspur-team,
      say: Have the translated screens been approved yet? It's CR-2 I think,
      expect: { includes: [CR-2], says: proposed|waiting },
    }
  - {
      who: Imran,
      where: larkspur-team,
      say: Please share the list of milestones along with dates.,
      expect: { includes: [M-3, M-4, M-5] },
    }
  - {
      who: Imran,
      where: larkspur-team,
      say: "Please note A-4 is a showstopper for UAT start, kindly mark it as blocking.",
      expect:
        [
          { updates: [{ ref: A-4, links: M-3, may: [note] }] },
          { updates: [{ ref: M-3, links: A-4, may: [note] }] },
        ],
    }
  - {
      who: Anders,
      where: larkspur-client,
      say: Morning! What's the next big date for us?,
      expect: { includes: [M-3] },
    }
  - {
      who: Anders,
      where: larkspur-client,
      say: Which questions have come up since the design sign-off?,
      expect:
        [
          { shows: [Q-1, Q-2, Q-3, Q-4] },
          { shows: [Q-1, Q-2, Q-3, Q-4, Q-6] },
          { shows: [Q-1, Q-2, Q-3, Q-4, M-1] },
          { shows: [Q-1, Q-2, Q-3, Q-4, Q-6, M-1] },
        ],
    }
