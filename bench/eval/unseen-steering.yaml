# Model-written and model-labelled, without sight of the code. bench/eval/README.md describes the format.
# For totals only: do not open this file or read its failures.
# Requests that steer a project. All were worded before the docs were read.
register: unseen-steering-register.yaml
unseen: true
defaults: { who: Helen, where: tamarind-team }
scenarios:
  - say: "add a milestone: Depot training complete, 14 June"
    expect:
      - creates:
          - type: milestone
            title: ^depot training( complete)?$
            due: "2027-06-14"
            may: [status, section]
  - say: Hi, please put in a new milestone called Revenue audit for 9 August.
    expect:
      - creates:
          - type: milestone
            title: ^revenue audit$
            due: "2027-08-09"
            may: [status, section]
  - say: Field trial has slipped to 7 June
    expect:
      - updates:
          - ref: M-3
            due: "2027-06-07"
            may: [note, firstDue]
  - say: we reached the field trial milestone today
    expect:
      - updates:
          - ref: M-3
            status: reached
            may: [note]
      - updates:
          - ref: M-3
            status: reached
            due: "2027-05-12"
            may: [note, firstDue]
  - say: mark M-3 as missed
    expect:
      - updates:
          - ref: M-3
            status: missed
            may: [note]
  - say: what milestones are coming up?
    expect:
      - includes: [M-3, M-4, M-5]
        omits: \b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b
      - shows: [M-3]
  - say: move M-5 to 2 August, the depot isn't ready
    expect:
      - updates:
          - ref: M-5
            due: "2027-08-02"
            may: [note, firstDue]
  - say: what's due before the field trial?
    expect:
      - includes: [R-2, I-3, Q-2, A-3, A-5, A-6, DP-1]
        omits: \b(?:R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-5|I-6|I-7|I-8|Q-3|Q-4|Q-5|Q-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-2|M-1|M-2|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b
      - {
          says: '^(?=.*(?:3[01] May|field trial))(?=.*(?:\b(?:R-2|I-3|Q-2|A-3|A-5|A-6|DP-1)\b))(?=.*(?:(?<![\w,.-])15\b(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))|(?<![\w,.-])16\b(?! (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))))',
          omits: '\b(?:R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-5|I-6|I-7|I-8|Q-3|Q-4|Q-5|Q-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-2|M-1|M-2|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b',
        }
  - say: which risks were raised since the sponsor review
    expect:
      - includes: [R-7, R-8, R-9]
        omits: \b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-3|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b
  - say: "new action for Piotr: brief the ticket office, due before soft launch"
    expect:
      - creates:
          - type: action
            title: brief the ticket office$
            person: Piotr
            due: ["2027-06-21", "2027-06-20", "2027-06-18"]
            may: [status, section, links]
  - say: I-2 blocks M-3
    expect:
      - updates:
          - ref: I-2
            links: M-3
            may: [note]
      - updates:
          - ref: M-3
            links: [I-2]
            may: [note]
  - say: R-5 is blocking the soft launch
    expect:
      - updates:
          - ref: R-5
            links: M-4
            may: [note]
      - updates:
          - ref: M-4
            links: [R-5]
            may: [note]
  - say: Fleet handover can't happen until DP-2 is done
    expect:
      - updates:
          - ref: DP-2
            links: M-5
            may: [note]
      - updates:
          - ref: M-5
            links: [DP-2]
            may: [note]
  - after:
      - { say: I-4 blocks M-3 }
      - { press: Approve }
      - { say: DP-1 blocks I-4 }
      - { press: Approve }
      - { say: R-3 blocks M-5 }
      - { press: Approve }
    say: what's blocking the field trial?
    expect:
      - includes: [I-4, DP-1]
        omits: \b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-2|M-1|M-2|M-4|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b
  - after:
      - { say: DP-2 blocks M-4 }
      - { press: Approve }
      - { say: R-3 blocks M-5 }
      - { press: Approve }
    say: Is anything holding up soft launch?
    expect:
      - includes: [DP-2]
        omits: \b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|M-1|M-2|M-3|M-5|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b
        says: after|late
  - after:
      - { say: R-3 blocks M-5 }
      - { press: Approve }
      - { say: AS-1 blocks M-5 }
      - { press: Approve }
      - { say: I-4 blocks M-3 }
      - { press: Approve }
    say: blockers for M-5
    expect:
      - includes: [R-3, AS-1]
        omits: \b(?:R-1|R-2|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|CR-1|CR-2|CR-3|CR-4|CR-5|CR-6|L-1|L-2)\b
  - say: I-1 and I-8 both block field trial
    expect:
      - updates:
          - ref: I-1
            links: M-3
            may: [note]
          - ref: I-8
            links: M-3
            may: [note]
      - updates:
          - ref: M-3
            links: ["I-1,I-8", "I-8,I-1"]
            may: [note]
  - after:
      - { say: I-4 blocks M-3 }
      - { press: Approve }
    say: I-4 no longer blocks the field trial
    expect:
      - updates:
          - ref: I-4
            may: [links, note]
        says: ^(?=.*(?:no longer|unlink|remov|not block|~))(?=.*(?:I-4))(?=.*(?:M-3))
      - updates:
          - ref: M-3
            may: [links, note]
        says: ^(?=.*(?:no longer|unlink|remov|not block|~))(?=.*(?:I-4))(?=.*(?:M-3))
  - say: "change request: add QR code tickets, £15,000, 8 days, Graham decides"
    expect:
      - creates:
          - type: change
            title: ^(add )?QR code tickets$
            cost: 15000
            days: 8
            decider: Graham
            may: [status, section]
  - say: The client wants a night bus fare added. Please raise a CR for it, 4k and 3 days of work.
    expect:
      - creates:
          - type: change
            title: night bus fare
            cost: 4000
            days: 3
            may: [status, section]
  - say: new CR - paper receipts on request, cost 5200
    expect:
      - creates:
          - type: change
            title: ^paper receipts on request$
            cost: 5200
            may: [status, section]
  - say: approve CR-6
    expect:
      - updates:
          - ref: CR-6
            status: approved
            may: [note, decidedOn, decider, response]
  - say: I'm rejecting CR-6, there's no budget for it this year
    expect:
      - updates:
          - ref: CR-6
            status: rejected
            may: [note, decidedOn, decider, response]
  - say: CR-1 has now been implemented
    expect:
      - updates:
          - ref: CR-1
            status: implemented
            may: [note]
  - say: put CR-3 to Fenella for a decision
    expect:
      - says: ^(?=.*(?:CR-3))(?=.*(?:Fenella))
        buttons: [Approve]
  - say: Can you send CR-2 to Graham for approval?
    expect:
      - says: ^(?=.*(?:CR-2))(?=.*(?:Graham))
        buttons: [Approve and share]
      - says: ^(?=.*(?:CR-2))(?=.*(?:Graham))
        buttons: [Approve and share]
        updates:
          - ref: CR-2
            visibility: shared
            may: [note]
  - say: CR-3 price is now 34,500
    expect:
      - updates:
          - ref: CR-3
            cost: 34500
            may: [note]
  - say: which change requests are still waiting on a decision?
    expect:
      - shows: [CR-2, CR-3, CR-6]
  - say: how much have we approved in changes so far
    expect:
      - { says: '(?<![\d,.])(?:26,?800|26\.8k)(?!\d|,\d)', omits: '\b[RIA]-\d' }
      - {
          says: '(?<![\d,.])(?:24,?000|24k)(?!\d|,\d)',
          omits: '\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-7|R-8|R-9|R-10|R-11|R-12|I-1|I-2|I-3|I-4|I-5|I-6|I-7|I-8|Q-1|Q-2|Q-3|Q-4|Q-5|Q-6|A-1|A-2|A-3|A-4|A-5|A-6|A-7|A-8|D-1|D-2|D-3|D-4|AS-1|AS-2|DP-1|DP-2|M-1|M-2|M-3|M-4|M-5|CR-2|CR-3|CR-4|CR-6|L-1|L-2)\b',
        }
  - say: CR-2 will take 6 days not 3
    expect:
      - updates:
          - ref: CR-2
            days: 6
            may: [note]
  - say: make Ingrid the decider on CR-2
    expect:
      - updates:
          - ref: CR-2
            decider: Ingrid
            may: [note]
  - say: Fenella approved CR-3 this morning
    expect:
      - updates:
          - ref: CR-3
            status: approved
            may: [note, decidedOn, decider, response]
  - say: "lesson learned: test cards arrived late, next time order them at kick-off"
    expect:
      - creates:
          - type: lesson
            title: test cards arrived late
            response: order them at kick-off
            may: [status, section]
      - creates:
          - type: lesson
            title: test cards arrived late.*kick-off
            may: [status, section]
      - creates:
          - type: lesson
            title: test cards arrived late
            mentions: kick-off
            may: [status, section]
  - say: Please record a lesson. We underestimated depot access, and in future we should agree night slots in the contract.
    expect:
      - creates:
          - type: lesson
            title: ^(we )?underestimated depot access
            response: night slots
            may: [status, section]
      - creates:
          - type: lesson
            title: ^(we )?underestimated depot access
            mentions: night slots
            may: [status, section]
  - say: "log a lesson from I-6: always check a sample before the bulk shipment"
    expect:
      - creates:
          - type: lesson
            title: .
            links: I-6
            response: sample before the bulk shipment
            may: [status, section]
      - creates:
          - type: lesson
            title: .
            links: I-6
            mentions: sample before the bulk shipment
            may: [status, section, response]
  - say: show lessons
    expect:
      - shows: [L-1, L-2]
  - where: dm
    say: any lessons about accessibility from other projects?
    expect:
      - { says: commissioned too late, omits: Radio licence application|Driver briefings }
  - say: What have we learnt about radio licences?
    expect:
      - { says: took ten weeks|before the hardware is ordered, omits: Driver briefings }
  - say: "lesosn: don't schedule releases on match days"
    expect:
      - creates:
          - type: lesson
            title: ^(don.t|do not) schedule releases on match days
            may: [status, section, response]
  - say: "turn R-11 into a lesson: check the holiday timetable before planning fitting"
    expect:
      - creates:
          - type: lesson
            title: .
            links: R-11
            response: holiday timetable before planning
            may: [status, section]
      - creates:
          - type: lesson
            title: .
            links: R-11
            mentions: holiday timetable before planning
            may: [status, section, response]
  - where: dm
    say: search lessons on all my projects for audit
    expect:
      - { says: commissioned too late, omits: Radio licence application|Driver briefings }
  - say: I accept R-8 until the end of July because the web version is a fallback
    expect:
      - updates:
          - ref: R-8
            strategy: accept
            acceptedBy: Helen
            acceptedUntil: "2027-07-31"
            acceptanceReason: web version
            may: [note, reviewed]
  - say: accept r9, nothing we can do about the council
    expect:
      - updates:
          - ref: R-9
            strategy: accept
            acceptedBy: Helen
            acceptanceReason: council
            may: [note, reviewed]
      - updates:
          - ref: R-9
            strategy: accept
            acceptedBy: Helen
            note: council
            may: [note, reviewed]
  - say: Graham has accepted R-2 until 30 June, he says the buffer stock is enough
    expect:
      - updates:
          - ref: R-2
            strategy: accept
            acceptedBy: Graham
            acceptedUntil: "2027-06-30"
            acceptanceReporter: Helen
            acceptanceReason: buffer stock
            may: [note, reviewed]
      - updates:
          - ref: R-2
            strategy: accept
            acceptedBy: Graham
            acceptedUntil: "2027-06-30"
            acceptanceReporter: Helen
            note: buffer stock
            may: [note, reviewed]
  - say: We're going to live with R-12 until 1 September as legal are already on it.
    expect:
      - updates:
          - ref: R-12
            strategy: accept
            acceptedBy: Helen
            acceptedUntil: "2027-09-01"
            acceptanceReason: legal
            may: [note, reviewed]
      - updates:
          - ref: R-12
            strategy: accept
            acceptedBy: Helen
            acceptedUntil: "2027-09-01"
            note: legal
            may: [note, reviewed]
  - say: Fenella accepts risk R-7
    expect:
      - updates:
          - ref: R-7
            strategy: accept
            acceptedBy: Fenella
            acceptanceReporter: Helen
            may: [note, reviewed]
  - say: accept the tunnel signal risk till 15 June, taps are stored offline anyway
    expect:
      - updates:
          - ref: R-5
            strategy: accept
            acceptedBy: Helen
            acceptedUntil: "2027-06-15"
            acceptanceReason: stored offline
            may: [note, reviewed]
      - updates:
          - ref: R-5
            strategy: accept
            acceptedBy: Helen
            acceptedUntil: "2027-06-15"
            note: stored offline
            may: [note, reviewed]
  - say: which risks are accepted?
    expect:
      - shows: [R-4, R-6]
  - say: look at R-6 again in 2 months
    expect:
      - updates:
          - ref: R-6
            reviewOn: ["2027-07-12", "2027-07-11"]
            may: [note, reviewed]
  - say: next review for R-3 is 1 June
    expect:
      - updates:
          - ref: R-3
            reviewOn: "2027-06-01"
            may: [note, reviewed]
  - say: Could we revisit AS-2 in three weeks? Nothing will change before then.
    expect:
      - updates:
          - ref: AS-2
            reviewOn: "2027-06-02"
            may: [note, reviewed]
  - say: review high priority items every 7 days
    expect:
      - says: ^(?=.*(?:high\D*(?:\b7 days|week)|\b7 days[^\d\n]*high))
        buttons: [Approve]
  - say: low priority stuff only needs reviewing every 60 days
    expect:
      - says: ^(?=.*(?:low\D*(?:60 days|(?:2|two) months)|60 days[^\d\n]*low))
        buttons: [Approve]
  - say: what's due for review
    expect:
      - {
          says: '^(?=.*(?:review|stale))(?=.*(?:\b(?:R-1|R-2|R-3|R-4|R-5|R-6|R-12|I-1|I-4|I-8|Q-1|Q-4|A-1|A-4|AS-1|AS-2|DP-1|DP-2|M-3|M-4|M-5|CR-6|R-1|I-1|I-2|I-4|Q-1|A-1|A-2|A-4)\b))',
          omits: '\b(?:R-10|R-11|I-6|I-7|Q-5|Q-6|A-7|A-8|D-1|D-2|D-3|M-1|M-2|CR-1|CR-4|CR-5|L-1|L-2)\b',
        }
      - says: ^(?=.*(?:review))(?=.*(?:\b[1-9]\d* (?:\w+ )?(?:item|to review|need)))
        shows: []
  - say: set the contingency reserve to £200,000
    expect:
      - says: ^(?=.*(?:contingency|reserve))(?=.*(?:(?<![\d,.])(?:200,?000|200k)(?!\d|,\d)))
        buttons: [Approve]
  - say: Our contingency budget is 180k
    expect:
      - says: ^(?=.*(?:contingency|reserve))(?=.*(?:(?<![\d,.])(?:180,?000|180k)(?!\d|,\d)))
        buttons: [Approve]
  - after:
      - { say: set the contingency to 150k }
      - { press: Approve }
    say: contingency
    expect:
      - { says: '^(?=.*(?:(?<![\d,.])(?:150,?000|150k)(?!\d|,\d)))(?=.*(?:P50))(?=.*(?:P80))' }
  - after:
      - { say: set the contingency to 150k }
      - { press: Approve }
      - { say: draw 17k against R-2 }
      - { press: Approve }
    say: How much contingency have we got left?
    expect:
      - { says: '(?<![\d,.])(?:133,?000|133k)(?!\d|,\d)' }
  - after:
      - { say: set the contingency to 150k }
      - { press: Approve }
    say: draw down 12,000 from contingency for I-4
    expect:
      - says: ^(?=.*(?:(?<![\d,.])(?:12,?000|12k)(?!\d|,\d)))(?=.*(?:I-4\b))(?=.*(?:contingency|reserve|draw))
        buttons: [Approve]
  - after:
      - { say: set the contingency to 150k }
      - { press: Approve }
    say: use 5k of the reserve against I-2, contractor overtime
    expect:
      - says: ^(?=.*(?:(?<![\d,.])(?:5,?000|5k)(?!\d|,\d)))(?=.*(?:I-2\b))(?=.*(?:contingency|reserve|draw))
        buttons: [Approve]
  - say: what's the P80 on our risks?
    expect:
      - { says: '^(?=.*(?:P80|80%))(?=.*(?:(?<![\d,.])(?:312,?000|312k)(?!\d|,\d)))' }
  - say: R-7 could cost 10k at best, 25k most likely, 60k at worst
    expect:
      - updates:
          - ref: R-7
            cost: 25000
            costLow: 10000
            costHigh: 60000
            may: [note]
  - after:
      - { say: set the contingency to 150k }
      - { press: Approve }
    say: is the reserve enough to cover the open risks?
    expect:
      - {
          says: '^(?=.*(?:(?<![\d,.])(?:150,?000|150k)(?!\d|,\d)))(?=.*(?:(?<![\d,.])(?:312,?000|312k)(?!\d|,\d)|(?<![\d,.])(?:238,?400|238\.4k)(?!\d|,\d)))',
        }
  - say: set cost of R-9 to 5000/8000/20000 low/likely/high
    expect:
      - updates:
          - ref: R-9
            cost: 8000
            costLow: 5000
            costHigh: 20000
            may: [note]
  - say: I'm away 17 to 28 May, Rafael covers
    expect:
      - says: '^(?=.*(?:(?:Helen|\byou)\b[^.\n]{0,20}(?:away|off\b|leave)|away\W+Helen))(?=.*(?:Rafael (?:covers|will cover|is covering|(?:is|as) (?:\w+ )?cover)|cover(?:ed by)?\W+Rafael))(?=.*(?:\b17(?: ?(?:to|–|-) ?(?:\w{3} )?\d+)? May|May\w* 17\b))(?=.*(?:\b28(?: ?(?:to|–|-) ?(?:\w{3} )?\d+)? May|May\w* 28\b))'
        buttons: [Approve]
  - who: Yuki
    say: Hi, I'm on holiday from 1 June until 11 June and Amara will be covering for me.
    expect:
      - says: '^(?=.*(?:(?:Yuki|\byou)\b[^.\n]{0,20}(?:away|off\b|leave)|away\W+Yuki))(?=.*(?:Amara (?:covers|will cover|is covering|(?:is|as) (?:\w+ )?cover)|cover(?:ed by)?\W+Amara))(?=.*(?:\b1(?: ?(?:to|–|-) ?(?:\w{3} )?\d+)? Jun|Jun\w* 1\b))(?=.*(?:\b11(?: ?(?:to|–|-) ?(?:\w{3} )?\d+)? Jun|Jun\w* 11\b))'
        buttons: [Approve]
  - who: Connor
    say: off next week, Bilal is my cover
    expect:
      - says: '^(?=.*(?:(?:Connor|\byou)\b[^.\n]{0,20}(?:away|off\b|leave)|away\W+Connor))(?=.*(?:Bilal (?:covers|will cover|is covering|(?:is|as) (?:\w+ )?cover)|cover(?:ed by)?\W+Bilal))(?=.*(?:\b17(?: ?(?:to|–|-) ?(?:\w{3} )?\d+)? May|May\w* 17\b))(?=.*(?:\b2[13](?: ?(?:to|–|-) ?(?:\w{3} )?\d+)? May|May\w* 2[13]\b))'
        buttons: [Approve]
  - who: Amara
    say: ooo tomorrow, Connor covering
    expect:
      - says: '^(?=.*(?:(?:Amara|\byou)\b[^.\n]{0,20}(?:away|off\b|leave)|away\W+Amara))(?=.*(?:Connor (?:covers|will cover|is covering|(?:is|as) (?:\w+ )?cover)|cover(?:ed by)?\W+Connor))(?=.*(?:\b13(?: ?(?:to|–|-) ?(?:\w{3} )?\d+)? May|May\w* 13\b|tomorrow))'
        buttons: [Approve]
  - after:
      - { say: "I'm away 12 to 21 May, Piotr covers" }
      - { press: Approve }
    say: I'm back early, cancel my cover
    expect:
      - says: \bback\b|\bend|no longer|cancel
        shows: []
        omits: Helen is away from
  - say: Yuki is on leave 24-28 May, Piotr will cover for her
    expect:
      - says: '^(?=.*(?:Yuki\b[^.\n]{0,20}(?:away|off\b|leave)|away\W+Yuki))(?=.*(?:Piotr (?:covers|will cover|is covering|(?:is|as) (?:\w+ )?cover)|cover(?:ed by)?\W+Piotr))(?=.*(?:\b24(?: ?(?:to|–|-) ?(?:\w{3} )?\d+)? May|May\w* 24\b))(?=.*(?:\b28(?: ?(?:to|–|-) ?(?:\w{3} )?\d+)? May|May\w* 28\b))'
        buttons: [Approve]
  - after:
      - { say: "Bilal is away 12 to 19 May, Amara covers" }
      - { press: Approve }
    say: who's away?
    expect:
      - says: '^(?=.*(?:Bilal))(?=.*(?:Amara))(?=.*(?:\b19(?: ?(?:to|–|-) ?(?:\w{3} )?\d+)? May|May\w* 19\b))'
        shows: []
  - say: close the project
    expect:
      - { says: "^(?=.*(?:still open|remain|open item|are open))(?=.*(?:lesson))" }
  - say: We've finished Tamarind, so please close it down.
    expect:
      - { says: "^(?=.*(?:still open|remain|open item|are open))(?=.*(?:lesson))" }
  - say: time to wrap up this project and archive it
    expect:
      - { says: "^(?=.*(?:still open|remain|open item|are open))(?=.*(?:lesson))" }
      - { says: '^(?=.*(?:\bopen\b))(?=.*(?:archiv))' }
  - where: dm
    say: can you start project closure for Quillon
    expect:
      - {
          says: "^(?=.*(?:still open|remain|open item|are open))(?=.*(?:lesson))(?=.*(?:Quillon|Kiosks reject|Catalogue export))",
          omits: Acquirer certification|Clos\w+ Tamarind,
        }
  - say: add sections Security, Legal and Marketing
    expect:
      - says: ^(?=.*(?:Security))(?=.*(?:Legal))(?=.*(?:Marketing))(?=.*(?:\b(?:3|three) (?:new )?sections))
        buttons: [Approve]
      - says: ^(?=.*(?:section))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Security\b))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Legal\b))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Marketing\b))
        buttons: [Approve]
      - says: ^(?=.*(?:sections\b))(?=.*(?:Security))(?=.*(?:Legal))(?=.*(?:Marketing))
        buttons: [Approve]
        omits: '["“]Security(?:,| and| &) Legal|["“]Legal(?:,| and| &) Marketing|seperate|Procurement section'
  - say: "Please create two new sections: Testing and Support"
    expect:
      - says: ^(?=.*(?:Testing))(?=.*(?:Support))(?=.*(?:\b(?:2|two) (?:new )?sections))
        buttons: [Approve]
      - says: ^(?=.*(?:section))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Testing\b))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Support\b))
        buttons: [Approve]
      - says: ^(?=.*(?:sections\b))(?=.*(?:Testing))(?=.*(?:Support))
        buttons: [Approve]
        omits: '["“]Testing(?:,| and| &) Support|seperate|Procurement section'
  - say: "new sections: Depots, Stops, Signage, Comms"
    expect:
      - says: ^(?=.*(?:Depots))(?=.*(?:Stops))(?=.*(?:Signage))(?=.*(?:Comms))(?=.*(?:\b(?:4|four) (?:new )?sections))
        buttons: [Approve]
      - says: ^(?=.*(?:section))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Depots\b))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Stops\b))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Signage\b))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Comms\b))
        buttons: [Approve]
      - says: ^(?=.*(?:sections\b))(?=.*(?:Depots))(?=.*(?:Stops))(?=.*(?:Signage))(?=.*(?:Comms))
        buttons: [Approve]
        omits: '["“]Depots(?:,| and| &) Stops|["“]Stops(?:,| and| &) Signage|["“]Signage(?:,| and| &) Comms|seperate|Procurement section'
  - say: we need a Finance section and a Procurement section
    expect:
      - says: ^(?=.*(?:Finance))(?=.*(?:Procurement))(?=.*(?:\b(?:2|two) (?:new )?sections))
        buttons: [Approve]
      - says: ^(?=.*(?:section))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Finance\b))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Procurement\b))
        buttons: [Approve]
      - says: ^(?=.*(?:sections\b))(?=.*(?:Finance))(?=.*(?:Procurement))
        buttons: [Approve]
        omits: '["“]Finance(?:,| and| &) Procurement|seperate|Procurement section'
  - say: add Safety & Accessibility as two seperate sections
    expect:
      - says: ^(?=.*(?:Safety))(?=.*(?:Accessibility))(?=.*(?:\b(?:2|two) (?:new )?sections))
        buttons: [Approve]
      - says: ^(?=.*(?:section))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Safety\b))(?=.*(?:(?:\n|\d\W{0,2} |["“*•] ?|section )Accessibility\b))
        buttons: [Approve]
      - says: ^(?=.*(?:sections\b))(?=.*(?:Safety))(?=.*(?:Accessibility))
        buttons: [Approve]
        omits: '["“]Safety(?:,| and| &) Accessibility|seperate|Procurement section'
