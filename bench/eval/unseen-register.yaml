# Model-written and model-labelled, without sight of the code or the reader's examples. The people and projects are invented.
# Tidewater: refitting and reopening a maritime museum. Items are open and internal unless stated.
now: 2027-06-08T10:00:00Z # a Tuesday
timeZone: Europe/London
projects:
  - name: Tidewater
    team:
      manager: [Rhona, Idris]
      member: [Kofi, Marta, Jun, Priya, Callum, Noor]
      viewer: [Gerald]
      client: [Helen, Bashir]
    channels:
      - { name: tidewater-team, readers: [Rhona, Idris, Kofi, Marta, Jun, Priya, Callum, Noor, Gerald] }
      - { name: tidewater-client, readers: [Rhona, Idris, Kofi, Marta, Jun, Helen, Bashir], external: true }
    sections:
      [
        { name: Building Works },
        { name: Exhibits },
        { name: Ticketing },
        { name: Commercial },
        { name: Staffing },
      ]
    items:
      - {
          ref: R-1,
          title: Listed building consent for the lantern delayed,
          likelihood: 3,
          impact: 5,
          owner: Rhona,
          raiser: Rhona,
          section: Building Works,
          visibility: shared,
          due: 2027-06-25,
          daysOld: 60,
        }
      - {
          ref: R-2,
          title: Display case glass arrives late from Belgium,
          likelihood: 4,
          impact: 4,
          status: mitigating,
          response: Second glazier on standby in Bristol,
          owner: Marta,
          raiser: Marta,
          section: Exhibits,
          visibility: shared,
          due: 2027-06-18,
          daysOld: 45,
        }
      - {
          ref: R-3,
          title: Steel price rise on the mezzanine,
          likelihood: 3,
          impact: 3,
          owner: Priya,
          raiser: Kofi,
          section: Commercial,
          daysOld: 40,
        }
      - {
          ref: R-4,
          title: Too few volunteers for opening weekend,
          likelihood: 2,
          impact: 3,
          owner: Noor,
          raiser: Noor,
          section: Staffing,
          due: 2027-07-16,
          daysOld: 30,
        }
      - {
          ref: R-5,
          title: Spring tide floods the basement store,
          likelihood: 2,
          impact: 5,
          owner: Kofi,
          raiser: Callum,
          section: Building Works,
          daysOld: 20,
        }
      - {
          ref: R-6,
          title: Lottery grant instalment withheld,
          likelihood: 4,
          impact: 5,
          owner: Idris,
          raiser: Priya,
          section: Commercial,
          due: 2027-06-30,
          daysOld: 12,
          description: The funder is unhappy with our match funding evidence.,
        }
      - {
          ref: R-8,
          title: Card terminals fail bank certification,
          owner: Jun,
          raiser: Jun,
          section: Ticketing,
          daysOld: 1,
        }
      - {
          ref: R-9,
          title: Lender withdraws the figurehead,
          likelihood: 1,
          impact: 4,
          owner: Marta,
          raiser: Idris,
          section: Exhibits,
          daysOld: 25,
        }
      - {
          ref: I-1,
          title: Asbestos found in the boiler room,
          status: resolved,
          response: Removed by a licensed contractor,
          priority: high,
          owner: Kofi,
          raiser: Kofi,
          section: Building Works,
          daysOld: 55,
        }
      - {
          ref: I-2,
          title: Roof leak above the Chart Room,
          status: in_progress,
          priority: critical,
          owner: Kofi,
          raiser: Callum,
          section: Building Works,
          visibility: shared,
          due: 2027-06-04,
          daysOld: 15,
          description: The lead flashing has split along the north valley.,
        }
      - {
          ref: I-3,
          title: Humidity too high in the textile gallery,
          priority: high,
          owner: Marta,
          raiser: Marta,
          section: Exhibits,
          due: 2027-06-11,
          daysOld: 11,
        }
      - {
          ref: I-4,
          title: Turnstiles reject family tickets,
          priority: high,
          owner: Jun,
          raiser: Jun,
          section: Ticketing,
          visibility: shared,
          due: 2027-06-15,
          daysOld: 6,
        }
      - {
          ref: I-5,
          title: Joinery invoice disputed,
          priority: medium,
          owner: Priya,
          raiser: Priya,
          section: Commercial,
          due: 2027-06-02,
          daysOld: 18,
          description: Billed for oak but fitted ash.,
        }
      - {
          ref: I-6,
          title: Goods lift out of service,
          priority: medium,
          owner: Callum,
          raiser: Kofi,
          section: Building Works,
          due: 2027-06-10,
          daysOld: 4,
        }
      - {
          ref: I-7,
          title: Spelling errors on the Welsh wall panels,
          priority: low,
          owner: Marta,
          raiser: Helen,
          section: Exhibits,
          visibility: shared,
          due: 2027-06-22,
          daysOld: 13,
        }
      - {
          ref: I-8,
          title: Induction packs not printed,
          priority: low,
          owner: Noor,
          raiser: Noor,
          section: Staffing,
          daysOld: 1,
        }
      - {
          ref: I-9,
          title: Audio guides lose charge by lunchtime,
          priority: medium,
          owner: Jun,
          assignee: Callum,
          raiser: Rhona,
          section: Exhibits,
          daysOld: 22,
        }
      - {
          ref: I-10,
          title: Skip blocking the fire exit,
          status: closed,
          priority: medium,
          owner: Callum,
          raiser: Callum,
          section: Building Works,
          daysOld: 35,
        }
      - {
          ref: Q-1,
          title: What are the winter opening hours,
          status: answered,
          response: "10am to 4pm, closed on Mondays",
          priority: low,
          owner: Noor,
          raiser: Noor,
          visibility: shared,
          daysOld: 50,
        }
      - {
          ref: Q-2,
          title: Will under-fives get free entry,
          priority: medium,
          owner: Jun,
          raiser: Jun,
          assignee: Helen,
          section: Ticketing,
          visibility: shared,
          due: 2027-06-07,
          daysOld: 14,
        }
      - {
          ref: Q-3,
          title: Which donors go on the entrance plaque,
          priority: low,
          owner: Rhona,
          raiser: Rhona,
          assignee: Bashir,
          visibility: shared,
          due: 2027-06-18,
          daysOld: 10,
        }
      - {
          ref: Q-4,
          title: Who insures loan objects in transit,
          priority: high,
          owner: Marta,
          raiser: Marta,
          assignee: Priya,
          section: Commercial,
          due: 2027-06-09,
          daysOld: 5,
        }
      - {
          ref: Q-5,
          title: When can school visits restart,
          priority: medium,
          owner: Rhona,
          raiser: Helen,
          visibility: shared,
          daysOld: 9,
        }
      - {
          ref: Q-6,
          title: Do night guards need first aid certificates,
          priority: low,
          owner: Noor,
          raiser: Idris,
          section: Staffing,
          due: 2027-06-24,
          daysOld: 19,
        }
      - {
          ref: Q-7,
          title: Can deliveries use the quay car park,
          priority: medium,
          owner: Kofi,
          raiser: Kofi,
          assignee: Helen,
          section: Building Works,
          visibility: shared,
          due: 2027-06-16,
          daysOld: 16,
        }
