# Model-written and model-labelled, without sight of the code. The people and projects are invented.
# Tamarind: a claims platform for the client, Northgate Mutual. Beatriz also manages Juniper.
# Items are open, internal, and raised by the project's first manager, unless stated.
now: 2027-05-20T10:00:00Z # a Thursday
timeZone: Europe/London
projects:
  - name: Tamarind
    team:
      manager: [Beatriz, Fergus]
      member: [Kwame, Yuki, Leila, Stefan, Noor]
      viewer: [Harriet]
      client: [Desmond, Ingrid]
    channels:
      - { name: tamarind-team, readers: [Beatriz, Fergus, Kwame, Yuki, Leila, Stefan, Noor, Harriet] }
      - { name: tamarind-client, readers: [Beatriz, Fergus, Leila, Desmond, Ingrid], external: true }
    sections:
      [
        { name: Payments },
        { name: Portal },
        { name: Compliance },
        { name: Infrastructure },
        { name: Reporting },
      ]
    items:
      - {
          ref: R-1,
          title: Bank gateway certification slips,
          owner: Kwame,
          section: Payments,
          due: 2027-05-07,
          likelihood: 4,
          impact: 5,
          cost: 150000,
          strategy: mitigate,
          raiser: Kwame,
          daysOld: 88,
        }
      - {
          ref: R-2,
          title: Regulator tightens the consent rules,
          owner: Leila,
          section: Compliance,
          due: 2027-06-18,
          likelihood: 3,
          impact: 5,
          cost: 90000,
          strategy: accept,
          raiser: Leila,
          visibility: shared,
          daysOld: 74,
        }
      - {
          ref: R-3,
          title: Hosting provider cannot supply a second region,
          owner: Stefan,
          section: Infrastructure,
          due: 2027-06-04,
          likelihood: 4,
          impact: 4,
          cost: 164000,
          strategy: transfer,
          raiser: Stefan,
          daysOld: 53,
        }
      - {
          ref: R-4,
          title: Brokers refuse the new login,
          owner: Yuki,
          section: Portal,
          likelihood: 3,
          impact: 3,
          cost: 22000,
          strategy: mitigate,
          status: mitigating,
          raiser: Noor,
          visibility: shared,
          daysOld: 46,
        }
      - {
          ref: R-5,
          title: Duplicate payouts during cutover,
          owner: Kwame,
          section: Payments,
          due: 2027-06-25,
          likelihood: 2,
          impact: 5,
          cost: 210000,
          strategy: avoid,
          raiser: Noor,
          daysOld: 37,
        }
      - {
          ref: R-6,
          title: Actuarial extracts do not reconcile,
          owner: Noor,
          section: Reporting,
          due: 2027-05-17,
          likelihood: 3,
          impact: 4,
          cost: 35000,
          strategy: mitigate,
          raiser: Noor,
          daysOld: 25,
        }
      - {
          ref: R-7,
          title: Storm season floods the claims desk,
          owner: Fergus,
          section: Portal,
          likelihood: 2,
          impact: 2,
          cost: 8000,
          strategy: accept,
          raiser: Fergus,
          daysOld: 92,
        }
      - {
          ref: R-8,
          title: Only one engineer knows the mainframe,
          owner: Stefan,
          section: Infrastructure,
          due: 2027-07-02,
          likelihood: 5,
          impact: 4,
          cost: 47000,
          strategy: mitigate,
          raiser: Noor,
          daysOld: 9,
        }
      - {
          ref: R-9,
          title: Accessibility audit finds blockers,
          owner: Yuki,
          section: Portal,
          likelihood: 2,
          impact: 3,
          raiser: Yuki,
          daysOld: 2,
        }
      - {
          ref: R-10,
          title: Sanctions list feed is withdrawn,
          section: Compliance,
          likelihood: 1,
          impact: 4,
          raiser: Leila,
          daysOld: 12,
        }
      - {
          ref: R-11,
          title: Office lease ends before launch,
          owner: Beatriz,
          section: Infrastructure,
          likelihood: 2,
          impact: 3,
          cost: 13000,
          strategy: mitigate,
          status: closed,
          daysOld: 97,
        }
      - {
          ref: I-1,
          title: Refunds post to the wrong ledger,
          owner: Kwame,
          section: Payments,
          due: 2027-04-13,
          priority: critical,
          raiser: Noor,
          visibility: shared,
          daysOld: 41,
        }
      - {
          ref: I-2,
          title: Photo uploads time out on mobile,
          owner: Yuki,
          section: Portal,
          due: 2027-05-14,
          priority: high,
          status: in progress,
          raiser: Yuki,
          daysOld: 19,
        }
      - {
          ref: I-3,
          title: Staging database keeps filling up,
          owner: Stefan,
          section: Infrastructure,
          due: 2027-05-27,
          priority: medium,
          raiser: Stefan,
          daysOld: 10,
        }
      - {
          ref: I-4,
          title: Audit trail omits the handler name,
          owner: Leila,
          section: Compliance,
          due: 2027-05-21,
          priority: high,
          raiser: Noor,
          daysOld: 5,
        }
      - {
          ref: I-5,
          title: Loss ratio dashboard rounds badly,
          owner: Noor,
          section: Reporting,
          priority: low,
          raiser: Fergus,
          daysOld: 67,
        }
      - {
          ref: I-6,
          title: Direct debit file rejected by the bank,
          owner: Kwame,
          section: Payments,
          due: 2027-05-25,
          priority: high,
          raiser: Kwame,
          daysOld: 1,
        }
      - {
          ref: I-7,
          title: Card tokens expire too early,
          owner: Yuki,
          section: Payments,
          priority: medium,
          raiser: Noor,
          daysOld: 32,
        }
      - {
          ref: I-8,
          title: Firewall blocked the test agents,
          owner: Stefan,
          section: Infrastructure,
          priority: high,
          status: resolved,
          response: Opened the agent subnet,
          raiser: Stefan,
          daysOld: 58,
        }
      - {
          ref: I-9,
          title: Printing vendor missed the letter run,
          owner: Fergus,
          section: Portal,
          priority: medium,
          status: resolved,
          response: Moved to a second printer,
          raiser: Fergus,
          daysOld: 30,
        }
      - {
          ref: I-10,
          title: Contract schedule named the wrong entity,
          owner: Beatriz,
          section: Compliance,
          priority: low,
          status: resolved,
          response: Reissued the schedule,
          daysOld: 150,
        }
      - {
          ref: Q-1,
          title: "Which payouts need a second approver?",
          owner: Kwame,
          assignee: Desmond,
          section: Payments,
          due: 2027-05-11,
          priority: high,
          raiser: Kwame,
          visibility: shared,
          daysOld: 27,
        }
      - {
          ref: Q-2,
          title: "Must the letters be offered in Welsh?",
          owner: Yuki,
          assignee: Ingrid,
          section: Portal,
          due: 2027-05-28,
          priority: medium,
          raiser: Yuki,
          visibility: shared,
          daysOld: 13,
        }
      - {
          ref: Q-3,
          title: "Who signs the privacy assessment?",
          owner: Leila,
          assignee: Desmond,
          section: Compliance,
          due: 2027-05-18,
          priority: medium,
          raiser: Leila,
          visibility: shared,
          daysOld: 16,
        }
      - {
          ref: Q-4,
          title: "Is the board pack monthly or quarterly?",
          owner: Noor,
          assignee: Desmond,
          section: Reporting,
          priority: low,
          raiser: Noor,
          visibility: shared,
          daysOld: 4,
        }
      - {
          ref: Q-5,
          title: "Can claims be paid in dollars?",
          owner: Kwame,
          assignee: Ingrid,
          section: Payments,
          priority: medium,
          status: answered,
          response: Sterling only,
          raiser: Kwame,
          visibility: shared,
          daysOld: 48,
        }
      - {
          ref: Q-6,
          title: "Are call recordings in scope?",
          owner: Leila,
          assignee: Desmond,
          section: Compliance,
          priority: low,
          status: answered,
          response: Not in this phase,
          raiser: Leila,
          visibility: shared,
          daysOld: 22,
        }
      - {
          ref: A-1,
          title: Send the settlement samples to the bank,
          owner: Kwame,
          section: Payments,
          due: 2027-05-04,
          raiser: Fergus,
          daysOld: 29,
        }
      - {
          ref: A-2,
          title: Book the penetration test,
          owner: Stefan,
          section: Infrastructure,
          due: 2027-04-19,
          daysOld: 44,
        }
      - {
          ref: A-3,
          title: Draft the broker welcome pack,
          owner: Yuki,
          section: Portal,
          due: 2027-05-26,
          daysOld: 8,
        }
      - {
          ref: A-4,
          title: Update the retention schedule,
          owner: Leila,
          section: Compliance,
          due: 2027-06-09,
          raiser: Leila,
          daysOld: 15,
        }
      - {
          ref: A-5,
          title: Write the payout rollback runbook,
          owner: Kwame,
          section: Payments,
          due: 2027-05-19,
          raiser: Fergus,
          daysOld: 11,
        }
      - {
          ref: A-6,
          title: Agree the finance report layouts,
          owner: Noor,
          section: Reporting,
          due: 2027-05-21,
          daysOld: 3,
        }
      - {
          ref: A-7,
          title: Order the hardware security modules,
          section: Infrastructure,
          due: 2027-06-11,
          raiser: Stefan,
          daysOld: 6,
        }
      - {
          ref: A-8,
          title: Set up the defect triage meeting,
          owner: Fergus,
          section: Portal,
          due: 2027-04-09,
          status: done,
          daysOld: 55,
        }
      - {
          ref: A-9,
          title: Collect the handler user list,
          owner: Yuki,
          section: Portal,
          due: 2027-05-06,
          status: done,
          daysOld: 24,
        }
      - {
          ref: A-10,
          title: Hold the kick-off workshop,
          owner: Beatriz,
          section: Portal,
          status: done,
          daysOld: 104,
        }
      - {
          ref: D-1,
          title: Launch motor claims before home claims,
          owner: Beatriz,
          section: Portal,
          status: decided,
          decider: Desmond,
          decidedOn: 2027-03-16,
          visibility: shared,
          daysOld: 65,
        }
      - {
          ref: D-2,
          title: Keep all records in the UK region,
          owner: Stefan,
          section: Infrastructure,
          status: decided,
          decider: Harriet,
          decidedOn: 2027-04-08,
          daysOld: 42,
        }
      - {
          ref: D-3,
          title: Pay claimants by bank transfer only,
          owner: Kwame,
          section: Payments,
          status: decided,
          decider: Desmond,
          decidedOn: 2027-04-22,
          visibility: shared,
          daysOld: 28,
        }
      - {
          ref: D-4,
          title: Retire the weekly spreadsheet,
          owner: Noor,
          section: Reporting,
          status: decided,
          decider: Beatriz,
          decidedOn: 2027-05-12,
          daysOld: 8,
        }
      - {
          ref: D-5,
          title: Run old and new systems side by side for a month,
          owner: Fergus,
          section: Infrastructure,
          status: proposed,
          decider: Harriet,
          raiser: Fergus,
          daysOld: 6,
        }
      - {
          ref: AS-1,
          title: Handlers are free for acceptance testing,
          owner: Fergus,
          section: Portal,
          due: 2027-06-14,
          daysOld: 79,
        }
      - { ref: AS-2, title: Claim volumes stay flat, owner: Noor, section: Reporting, daysOld: 61 }
      - {
          ref: DP-1,
          title: Fraud scoring API access,
          owner: Kwame,
          section: Payments,
          due: 2027-05-13,
          party: Verity Labs,
          daysOld: 50,
        }
      - {
          ref: DP-2,
          title: Single sign-on tenant,
          owner: Stefan,
          section: Infrastructure,
          due: 2027-06-16,
          party: Northgate IT,
          daysOld: 34,
        }
      - {
          ref: M-1,
          title: Design signed off,
          owner: Beatriz,
          due: 2027-03-26,
          status: reached,
          visibility: shared,
          daysOld: 101,
        }
      - {
          ref: M-2,
          title: Acceptance testing starts,
          owner: Fergus,
          due: 2027-06-21,
          visibility: shared,
          daysOld: 101,
        }
      - {
          ref: M-3,
          title: Motor claims go live,
          owner: Beatriz,
          due: 2027-08-02,
          visibility: shared,
          daysOld: 101,
        }
      - {
          ref: CR-1,
          title: Add text message updates,
          owner: Yuki,
          section: Portal,
          status: approved,
          cost: 14500,
          days: 8,
          decider: Desmond,
          visibility: shared,
          daysOld: 39,
        }
      - {
          ref: CR-2,
          title: Support split payouts,
          owner: Kwame,
          section: Payments,
          cost: 31000,
          days: 14,
          decider: Desmond,
          visibility: shared,
          daysOld: 12,
        }
      - {
          ref: CR-3,
          title: Build a reinsurer extract,
          owner: Noor,
          section: Reporting,
          cost: 6200,
          days: 3,
          decider: Ingrid,
          visibility: shared,
          daysOld: 18,
        }
      - {
          ref: CR-4,
          title: Add a chat assistant,
          owner: Yuki,
          section: Portal,
          status: rejected,
          cost: 52000,
          days: 25,
          decider: Ingrid,
          visibility: shared,
          daysOld: 63,
        }
      - {
          ref: CR-5,
          title: Extend log retention to ten years,
          owner: Leila,
          section: Compliance,
          status: approved,
          cost: 4800,
          days: 2,
          decider: Desmond,
          visibility: shared,
          daysOld: 26,
        }
      - {
          ref: L-1,
          title: Test accounts took a month to arrive,
          owner: Fergus,
          status: recorded,
          response: Ask for accounts in the first week,
          daysOld: 45,
        }
  - name: Juniper
    team:
      manager: [Beatriz]
      member: [Fergus, Noor]
    items:
      - {
          ref: R-1,
          title: Pension records arrive incomplete,
          owner: Noor,
          likelihood: 5,
          impact: 5,
          cost: 80000,
          strategy: mitigate,
          daysOld: 36,
        }
      - {
          ref: R-2,
          title: Trustees postpone their meeting,
          owner: Fergus,
          likelihood: 2,
          impact: 2,
          cost: 5000,
          strategy: accept,
          daysOld: 14,
        }
      - {
          ref: I-1,
          title: Annual statements show last year's fund,
          owner: Noor,
          due: 2027-05-10,
          priority: critical,
          daysOld: 21,
        }
      - {
          ref: I-2,
          title: Scanning vendor lost two boxes of forms,
          owner: Fergus,
          priority: high,
          status: resolved,
          response: Rescanned from the copies,
          daysOld: 110,
        }
      - { ref: I-3, title: Helpline script is out of date, owner: Fergus, priority: low, daysOld: 7 }
      - { ref: A-1, title: Circulate the trustee briefing, owner: Fergus, due: 2027-05-12, daysOld: 20 }
      - {
          ref: L-1,
          title: Payroll calendar was learned too late,
          owner: Beatriz,
          status: recorded,
          response: Get the payroll dates at kick-off,
          daysOld: 90,
        }
