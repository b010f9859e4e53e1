# Model-written and model-labelled. The people and projects are invented.
# Kestrel: a new ticketing system for the client, Northsound Ferries.
# Items are open, internal, and raised and owned by the project's first manager, unless stated.
now: 2027-04-20T10:00:00Z # a Tuesday
timeZone: Europe/London
projects:
  - name: Kestrel
    team:
      manager: [Marion, Gus, Ilinca]
      member: [Ravi, Bea, Tomasz, Kofi, Yuki, Will]
      viewer: [Odile]
      client: [Helen, Fraser]
    channels:
      - { name: kestrel-team, readers: [Marion, Gus, Ilinca, Ravi, Bea, Tomasz, Kofi, Yuki, Will, Odile] }
      - { name: kestrel-client, readers: [Marion, Gus, Ravi, Kofi, Helen, Fraser], external: true }
    sections:
      [
        { name: Payments },
        { name: Ports },
        { name: Data Migration },
        { name: Training },
        { name: Commercial },
      ]
    items:
      - {
          ref: Q-1,
          title: Which card types must the kiosks accept,
          status: answered,
          response: "Visa, Mastercard and Amex",
          priority: medium,
          raiser: Ravi,
          owner: Ravi,
          section: Payments,
          visibility: shared,
          daysOld: 40,
        }
      - {
          ref: Q-2,
          title: Refund rules for cancelled sailings,
          priority: high,
          raiser: Bea,
          owner: Bea,
          assignee: Helen,
          due: 2027-04-16,
          section: Payments,
          visibility: shared,
          daysOld: 20,
        }
      - {
          ref: Q-3,
          title: How many years of booking history to migrate,
          priority: medium,
          raiser: Tomasz,
          owner: Tomasz,
          assignee: Fraser,
          due: 2027-04-23,
          section: Data Migration,
          visibility: shared,
          daysOld: 12,
        }
      - {
          ref: Q-4,
          title: Who approves the Gaelic signage,
          priority: low,
          assignee: Helen,
          due: 2027-04-30,
          section: Ports,
          visibility: shared,
          daysOld: 6,
        }
      - {
          ref: Q-5,
          title: Can season tickets be checked offline,
          priority: medium,
          raiser: Helen,
          owner: Ravi,
          due: 2027-04-22,
          visibility: shared,
          daysOld: 1,
        }
      - {
          ref: Q-6,
          title: Is weekend overtime billable,
          priority: low,
          raiser: Kofi,
          owner: Gus,
          section: Commercial,
          daysOld: 18,
        }
      - {
          ref: Q-7,
          title: How many crew need a login,
          priority: medium,
          raiser: Yuki,
          owner: Yuki,
          assignee: Fraser,
          due: 2027-05-07,
          section: Training,
          visibility: shared,
          daysOld: 15,
        }
      - {
          ref: Q-8,
          title: Do we need a second penetration test,
          priority: high,
          raiser: Ravi,
          owner: Kofi,
          daysOld: 0,
        }
      - {
          ref: R-1,
          title: Acquirer certification may slip,
          status: mitigating,
          response: Weekly call with the test lab,
          likelihood: 4,
          impact: 4,
          owner: Ravi,
          due: 2027-05-14,
          section: Payments,
          visibility: shared,
          daysOld: 46,
        }
      - {
          ref: R-2,
          title: Fixed price overrun,
          description: Change requests have used 70% of the contingency.,
          likelihood: 4,
          impact: 5,
          raiser: Gus,
          owner: Gus,
          section: Commercial,
          daysOld: 35,
        }
      - {
          ref: R-3,
          title: Storms delay kiosk installation on the islands,
          likelihood: 3,
          impact: 3,
          raiser: Kofi,
          owner: Kofi,
          section: Ports,
          visibility: shared,
          daysOld: 25,
        }
      - {
          ref: R-4,
          title: Only Tomasz knows the legacy schema,
          likelihood: 2,
          impact: 5,
          raiser: Gus,
          owner: Marion,
          section: Data Migration,
          daysOld: 29,
        }
      - {
          ref: R-5,
          title: Low turnout at classroom sessions,
          likelihood: 2,
          impact: 2,
          raiser: Bea,
          owner: Bea,
          section: Training,
          daysOld: 7,
        }
      - {
          ref: R-6,
          title: Card reader chip shortage,
          status: closed,
          likelihood: 2,
          impact: 3,
          raiser: Kofi,
          owner: Kofi,
          section: Ports,
          daysOld: 60,
        }
      - {
          ref: R-7,
          title: Summer peak overloads the booking API,
          likelihood: 3,
          impact: 5,
          raiser: Ravi,
          owner: Yuki,
          due: 2027-05-28,
          daysOld: 5,
        }
      - {
          ref: R-8,
          title: Hosting price rise in Q3,
          raiser: Will,
          owner: Will,
          section: Commercial,
          daysOld: 1,
        }
      - {
          ref: I-1,
          title: Test merchant account expired,
          status: resolved,
          response: The bank renewed it for twelve months,
          priority: medium,
          raiser: Ravi,
          owner: Ravi,
          section: Payments,
          daysOld: 33,
        }
      - {
          ref: I-2,
          title: Duplicate customer records in the trial load,
          description: "About 3,200 customers appear twice.",
          status: in_progress,
          priority: high,
          raiser: Tomasz,
          owner: Tomasz,
          due: 2027-04-19,
          section: Data Migration,
          daysOld: 14,
        }
      - {
          ref: I-3,
          title: Oban kiosk printer jams,
          priority: medium,
          raiser: Fraser,
          owner: Kofi,
          due: 2027-04-23,
          section: Ports,
          visibility: shared,
          daysOld: 11,
        }
      - {
          ref: I-4,
          title: Cards charged twice on retry,
          description: Happens when the gateway times out after 30 seconds.,
          priority: critical,
          raiser: Bea,
          owner: Ravi,
          due: 2027-04-21,
          section: Payments,
          daysOld: 1,
        }
      - {
          ref: I-5,
          title: Handheld scanners lose wifi on the car deck,
          priority: high,
          raiser: Kofi,
          owner: Kofi,
          assignee: Yuki,
          due: 2027-04-28,
          section: Ports,
          visibility: shared,
          daysOld: 8,
        }
      - {
          ref: I-6,
          title: User guide screenshots out of date,
          priority: low,
          raiser: Bea,
          owner: Bea,
          section: Training,
          daysOld: 21,
        }
      - {
          ref: I-7,
          title: February invoice unpaid,
          priority: medium,
          raiser: Gus,
          owner: Gus,
          due: 2027-04-15,
          section: Commercial,
          daysOld: 19,
        }
      - {
          ref: I-8,
          title: Staging VPN keeps dropping,
          status: closed,
          priority: low,
          raiser: Will,
          owner: Will,
          daysOld: 50,
        }
      - {
          ref: A-1,
          title: Book a room for the pilot briefing,
          raiser: Bea,
          owner: Bea,
          due: 2027-04-22,
          section: Training,
          daysOld: 11,
        }
      - { ref: A-2, title: Send the revised cutover plan, due: 2027-04-16, visibility: shared, daysOld: 13 }
      - {
          ref: A-3,
          title: Order spare batteries,
          status: done,
          raiser: Kofi,
          owner: Kofi,
          section: Ports,
          daysOld: 26,
        }
      - {
          ref: A-4,
          title: Write the rollback script,
          status: in_progress,
          raiser: Tomasz,
          owner: Tomasz,
          due: 2027-04-30,
          section: Data Migration,
          daysOld: 12,
        }
      - {
          ref: D-1,
          title: Pilot on the Mull route first,
          status: decided,
          decider: Marion,
          decidedOn: 2027-04-06,
          visibility: shared,
          daysOld: 14,
        }
      - {
          ref: D-2,
          title: Drop cheques from phase one,
          status: proposed,
          raiser: Gus,
          owner: Gus,
          section: Payments,
          daysOld: 11,
        }
      - {
          ref: AS-1,
          title: Every terminal has fibre broadband,
          raiser: Kofi,
          owner: Kofi,
          section: Ports,
          visibility: shared,
          daysOld: 42,
        }
      - {
          ref: AS-2,
          title: Legacy exports are in UTF-8,
          raiser: Tomasz,
          owner: Tomasz,
          section: Data Migration,
          daysOld: 28,
        }
      - {
          ref: DP-1,
          title: Timetable feed,
          party: Northsound Ferries,
          raiser: Yuki,
          owner: Yuki,
          due: 2027-04-27,
          visibility: shared,
          daysOld: 22,
        }
      - {
          ref: DP-2,
          title: Power sockets at Craignure pier,
          party: Harbour Trust,
          raiser: Kofi,
          owner: Kofi,
          due: 2027-05-10,
          section: Ports,
          daysOld: 27,
        }
