# Model-written and model-labelled without sight of the code. The people and projects are invented.
# Tamarind: contactless fares for the client, Severn Trams. Helen also manages Quillon, and is outside Wexford.
# Items are open, internal, and raised by the project's first manager, unless stated.
now: 2027-05-12T10:00:00Z # a Wednesday
timeZone: Europe/London
projects:
  - name: Tamarind
    team:
      manager: [Helen, Rafael]
      member: [Bilal, Yuki, Connor, Amara, Piotr]
      viewer: [Fenella]
      client: [Graham, Ingrid]
    channels:
      - { name: tamarind-team, readers: [Helen, Rafael, Bilal, Yuki, Connor, Amara, Piotr, Fenella] }
      - { name: tamarind-client, readers: [Helen, Rafael, Yuki, Graham, Ingrid], external: true }
    sections:
      [{ name: Payments }, { name: Vehicles }, { name: Backoffice }, { name: Rollout }, { name: Contracts }]
    items:
      - {
          ref: R-1,
          title: Acquirer certification fails first time,
          owner: Bilal,
          section: Payments,
          due: 2027-05-04,
          likelihood: 4,
          impact: 5,
          cost: 150000,
          strategy: mitigate,
          raiser: Bilal,
          daysOld: 82,
        }
      - {
          ref: R-2,
          title: Validator factory misses its shipping slot,
          owner: Yuki,
          section: Vehicles,
          due: 2027-05-27,
          likelihood: 4,
          impact: 4,
          cost: 70000,
          strategy: transfer,
          raiser: Yuki,
          visibility: shared,
          daysOld: 64,
        }
      - {
          ref: R-3,
          title: Concession passes cannot be read,
          owner: Amara,
          section: Backoffice,
          due: 2027-06-11,
          likelihood: 3,
          impact: 4,
          cost: 45000,
          strategy: mitigate,
          status: mitigating,
          raiser: Bilal,
          daysOld: 45,
        }
      - {
          ref: R-4,
          title: Conductors distrust the handhelds,
          owner: Piotr,
          section: Rollout,
          likelihood: 3,
          impact: 3,
          cost: 12000,
          strategy: accept,
          raiser: Piotr,
          visibility: shared,
          daysOld: 37,
        }
      - {
          ref: R-5,
          title: No mobile signal in the river tunnel,
          owner: Yuki,
          section: Vehicles,
          due: 2027-06-04,
          likelihood: 5,
          impact: 4,
          cost: 35000,
          strategy: mitigate,
          raiser: Connor,
          daysOld: 23,
        }
      - {
          ref: R-6,
          title: Card scheme fees go up,
          owner: Helen,
          section: Contracts,
          likelihood: 2,
          impact: 2,
          cost: 22000,
          strategy: accept,
          daysOld: 58,
        }
      - {
          ref: R-7,
          title: Security architect is moved to another account,
          owner: Rafael,
          section: Payments,
          likelihood: 2,
          impact: 5,
          strategy: avoid,
          raiser: Rafael,
          daysOld: 9,
        }
      - {
          ref: R-8,
          title: Wallet app is refused by the store,
          owner: Bilal,
          section: Payments,
          likelihood: 1,
          impact: 3,
          cost: 16000,
          raiser: Bilal,
          daysOld: 6,
        }
      - {
          ref: R-9,
          title: Council changes the fare zones,
          owner: Yuki,
          section: Rollout,
          likelihood: 3,
          impact: 3,
          raiser: Bilal,
          daysOld: 2,
        }
      - {
          ref: R-10,
          title: Heritage trams cannot be drilled,
          owner: Helen,
          section: Vehicles,
          likelihood: 2,
          impact: 4,
          cost: 9000,
          status: closed,
          daysOld: 96,
        }
      - {
          ref: R-11,
          title: Easter timetable clashes with fitting,
          owner: Rafael,
          section: Rollout,
          likelihood: 3,
          impact: 3,
          status: closed,
          raiser: Rafael,
          daysOld: 88,
        }
      - {
          ref: R-12,
          title: Legacy vendor withholds the season ticket data,
          owner: Amara,
          section: Backoffice,
          due: 2027-06-18,
          likelihood: 2,
          impact: 4,
          cost: 54000,
          raiser: Amara,
          daysOld: 27,
        }
      - {
          ref: I-1,
          title: Daily cap charges passengers twice,
          owner: Connor,
          section: Payments,
          due: 2027-04-29,
          priority: high,
          raiser: Amara,
          visibility: shared,
          daysOld: 26,
        }
      - {
          ref: I-2,
          title: Settlement job crashes at midnight,
          owner: Connor,
          section: Backoffice,
          due: 2027-05-10,
          priority: critical,
          status: in progress,
          raiser: Bilal,
          daysOld: 11,
        }
      - {
          ref: I-3,
          title: Refund report omits cash fares,
          owner: Amara,
          section: Backoffice,
          due: 2027-05-14,
          priority: high,
          raiser: Amara,
          daysOld: 5,
        }
      - {
          ref: I-4,
          title: Pole brackets crack under vibration,
          owner: Yuki,
          section: Vehicles,
          due: 2027-04-19,
          priority: medium,
          raiser: Piotr,
          daysOld: 53,
        }
      - {
          ref: I-5,
          title: Purchase order has the wrong VAT rate,
          owner: Helen,
          section: Contracts,
          priority: low,
          daysOld: 1,
        }
      - {
          ref: I-6,
          title: Supplier shipped the wrong SIM cards,
          owner: Yuki,
          section: Vehicles,
          priority: high,
          status: resolved,
          response: Swapped at their expense,
          raiser: Yuki,
          daysOld: 68,
        }
      - {
          ref: I-7,
          title: Depot badges stopped working,
          owner: Connor,
          section: Rollout,
          priority: medium,
          status: resolved,
          response: Reissued by the gatehouse,
          raiser: Connor,
          daysOld: 43,
        }
      - {
          ref: I-8,
          title: Deny list takes an hour to sync,
          owner: Connor,
          section: Payments,
          priority: high,
          raiser: Amara,
          daysOld: 18,
        }
      - {
          ref: Q-1,
          title: Do child fares end at 16 or 18,
          owner: Amara,
          section: Backoffice,
          due: 2027-05-06,
          assignee: Graham,
          priority: high,
          raiser: Amara,
          visibility: shared,
          daysOld: 24,
        }
      - {
          ref: Q-2,
          title: Must Amex be taken from day one,
          owner: Bilal,
          section: Payments,
          due: 2027-05-20,
          assignee: Graham,
          priority: medium,
          raiser: Bilal,
          visibility: shared,
          daysOld: 13,
        }
      - {
          ref: Q-3,
          title: Will inspectors share devices,
          owner: Piotr,
          section: Rollout,
          assignee: Ingrid,
          priority: low,
          raiser: Piotr,
          visibility: shared,
          daysOld: 4,
        }
      - {
          ref: Q-4,
          title: Who pays for vandalised readers,
          owner: Yuki,
          section: Contracts,
          assignee: Graham,
          priority: medium,
          raiser: Yuki,
          visibility: shared,
          daysOld: 33,
        }
      - {
          ref: Q-5,
          title: How long are journey records retained,
          owner: Amara,
          section: Backoffice,
          assignee: Ingrid,
          status: answered,
          response: Thirteen months,
          raiser: Amara,
          visibility: shared,
          daysOld: 61,
        }
      - {
          ref: Q-6,
          title: Can we fit trams overnight,
          owner: Piotr,
          section: Vehicles,
          assignee: Graham,
          status: answered,
          response: After one in the morning,
          raiser: Piotr,
          visibility: shared,
          daysOld: 49,
        }
      - {
          ref: A-1,
          title: Draft the key rotation procedure,
          owner: Connor,
          section: Payments,
          due: 2027-05-05,
          daysOld: 19,
        }
      - {
          ref: A-2,
          title: Soak test the tap gateway,
          owner: Connor,
          section: Payments,
          due: 2027-05-11,
          daysOld: 8,
        }
      - {
          ref: A-3,
          title: Print the passenger leaflets,
          owner: Piotr,
          section: Rollout,
          due: 2027-05-18,
          daysOld: 3,
        }
      - {
          ref: A-4,
          title: Submit the PCI evidence pack,
          owner: Bilal,
          section: Payments,
          due: 2027-04-26,
          daysOld: 29,
        }
      - {
          ref: A-5,
          title: Reconcile a week of trial takings,
          owner: Amara,
          section: Backoffice,
          due: 2027-05-28,
          daysOld: 10,
        }
      - {
          ref: A-6,
          title: Patch the depot routers,
          owner: Connor,
          section: Vehicles,
          due: 2027-05-13,
          daysOld: 2,
        }
      - {
          ref: A-7,
          title: Measure the tram vestibules,
          owner: Yuki,
          section: Vehicles,
          status: done,
          daysOld: 59,
        }
      - {
          ref: A-8,
          title: Map the fare products,
          owner: Amara,
          section: Backoffice,
          status: done,
          daysOld: 46,
        }
      - {
          ref: D-1,
          title: Use tap-on only with a flat fare,
          owner: Helen,
          section: Payments,
          status: decided,
          decider: Fenella,
          decidedOn: 2027-03-23,
          daysOld: 50,
        }
      - {
          ref: D-2,
          title: Retire the magnetic tickets,
          owner: Helen,
          section: Backoffice,
          status: decided,
          decider: Graham,
          decidedOn: 2027-04-14,
          visibility: shared,
          daysOld: 28,
        }
      - {
          ref: D-3,
          title: Begin with the Harbour line,
          owner: Rafael,
          status: decided,
          decider: Helen,
          decidedOn: 2027-05-04,
          daysOld: 8,
        }
      - { ref: D-4, title: Leave the cash machines at main stops, owner: Helen, status: proposed, daysOld: 5 }
      - {
          ref: AS-1,
          title: Existing tram wiring can carry the load,
          owner: Yuki,
          section: Vehicles,
          due: 2027-06-02,
          daysOld: 55,
        }
      - {
          ref: AS-2,
          title: Ridership stays under nine million,
          owner: Rafael,
          section: Contracts,
          daysOld: 34,
        }
      - {
          ref: DP-1,
          title: Fibre to the Eastgate depot,
          owner: Yuki,
          section: Vehicles,
          due: 2027-05-26,
          party: City Networks,
          daysOld: 39,
        }
      - {
          ref: DP-2,
          title: Merchant account opened,
          owner: Bilal,
          section: Payments,
          due: 2027-07-02,
          party: Severn Treasury,
          daysOld: 48,
        }
      - {
          ref: M-1,
          title: Blueprint approval,
          owner: Helen,
          due: 2027-03-12,
          status: reached,
          visibility: shared,
          daysOld: 100,
        }
      - { ref: M-2, title: Sponsor review, owner: Helen, due: 2027-04-28, status: reached, daysOld: 100 }
      - { ref: M-3, title: Field trial, owner: Rafael, due: 2027-05-31, visibility: shared, daysOld: 100 }
      - { ref: M-4, title: Soft launch, owner: Helen, due: 2027-06-21, visibility: shared, daysOld: 100 }
      - { ref: M-5, title: Fleet handover, owner: Helen, due: 2027-07-19, visibility: shared, daysOld: 100 }
      - {
          ref: CR-1,
          title: Weekly fare capping,
          owner: Helen,
          section: Payments,
          status: approved,
          cost: 24000,
          days: 12,
          decider: Graham,
          visibility: shared,
          daysOld: 38,
        }
      - {
          ref: CR-2,
          title: Welsh language prompts,
          owner: Rafael,
          section: Rollout,
          cost: 6500,
          days: 3,
          decider: Graham,
          daysOld: 12,
        }
      - {
          ref: CR-3,
          title: Park and ride barriers,
          owner: Helen,
          section: Vehicles,
          cost: 31000,
          days: 18,
          decider: Fenella,
          daysOld: 7,
        }
      - {
          ref: CR-4,
          title: Loyalty points scheme,
          owner: Helen,
          section: Contracts,
          status: rejected,
          cost: 14000,
          days: 25,
          decider: Graham,
          daysOld: 56,
        }
      - {
          ref: CR-5,
          title: Extra receipt template,
          owner: Rafael,
          section: Backoffice,
          status: implemented,
          cost: 2800,
          days: 2,
          decider: Ingrid,
          daysOld: 67,
        }
      - {
          ref: CR-6,
          title: Audio cues for blind passengers,
          owner: Rafael,
          section: Vehicles,
          cost: 9200,
          days: 5,
          decider: Helen,
          daysOld: 16,
        }
      - {
          ref: L-1,
          title: Radio licence application took ten weeks,
          owner: Yuki,
          section: Vehicles,
          status: recorded,
          response: Apply before the hardware is ordered,
          daysOld: 44,
        }
      - {
          ref: L-2,
          title: Driver briefings fell on rota change day,
          owner: Piotr,
          section: Rollout,
          status: recorded,
          response: Ask for the rota first,
          daysOld: 30,
        }
  - name: Quillon
    team: { manager: [Helen], member: [Rafael, Amara] }
    items:
      - {
          ref: R-1,
          title: Catalogue export loses loan history,
          owner: Rafael,
          likelihood: 4,
          impact: 5,
          cost: 60000,
          daysOld: 31,
        }
      - {
          ref: R-2,
          title: Branch refit overruns,
          owner: Helen,
          likelihood: 2,
          impact: 2,
          cost: 8000,
          daysOld: 20,
        }
      - {
          ref: I-1,
          title: Kiosks reject junior cards,
          owner: Amara,
          due: 2027-05-06,
          priority: critical,
          daysOld: 9,
        }
      - {
          ref: I-2,
          title: Firewall rules blocked the kiosks,
          owner: Helen,
          priority: high,
          status: resolved,
          response: Opened the two ports,
          daysOld: 110,
        }
      - { ref: A-1, title: Count the branch tag stock, owner: Helen, due: 2027-05-03, daysOld: 17 }
      - {
          ref: L-1,
          title: Accessibility audit was commissioned too late,
          owner: Helen,
          status: recorded,
          response: Book the auditors at kick-off,
          daysOld: 90,
        }
  - name: Wexford
    team: { manager: [Fenella] }
    items:
      - {
          ref: R-1,
          title: Redundancy plan becomes public,
          owner: Fenella,
          likelihood: 4,
          impact: 5,
          cost: 800000,
          daysOld: 14,
        }
      - {
          ref: L-1,
          title: Accessibility audit embarrassed the board,
          owner: Fenella,
          status: recorded,
          response: Brief the chair beforehand,
          daysOld: 70,
        }
