# Model-written and model-labelled, without sight of the code or the reader's examples. The people and projects are invented.
# Millrace: moving a wholesale bakery to a new factory. Items are open and internal unless stated.
now: 2027-10-14T10:00:00Z # a Thursday
timeZone: Europe/London
projects:
  - name: Millrace
    team:
      manager: [Yvonne]
      member: [Tomasz, Asha, Declan, Mei, Ruben]
      viewer: [Winston]
      client: [Fiona]
    channels:
      - { name: millrace-team, readers: [Yvonne, Tomasz, Asha, Declan, Mei, Ruben, Winston] }
      - { name: millrace-client, readers: [Yvonne, Tomasz, Asha, Fiona], external: true }
    sections: [{ name: Production }, { name: Utilities }, { name: Logistics }, { name: Compliance }]
    items:
      - {
          ref: R-1,
          title: Bakers leave rather than relocate,
          likelihood: 3,
          impact: 4,
          owner: Yvonne,
          raiser: Yvonne,
          daysOld: 40,
        }
      - {
          ref: R-2,
          title: Tunnel oven damaged in the move,
          likelihood: 2,
          impact: 5,
          owner: Tomasz,
          raiser: Tomasz,
          section: Production,
          visibility: shared,
          daysOld: 30,
        }
      - {
          ref: I-1,
          title: Floor drains backing up in the wash bay,
          priority: high,
          owner: Declan,
          raiser: Declan,
          section: Utilities,
          due: 2027-10-20,
          daysOld: 8,
        }
      - {
          ref: Q-1,
          title: Which product lines move first,
          priority: medium,
          owner: Tomasz,
          raiser: Tomasz,
          assignee: Fiona,
          visibility: shared,
          due: 2027-10-22,
          daysOld: 12,
        }
      - {
          ref: A-1,
          title: Book the crane for the silo lift,
          priority: high,
          owner: Declan,
          raiser: Yvonne,
          section: Logistics,
          due: 2027-10-12,
          daysOld: 14,
        }
      - {
          ref: A-2,
          title: Update the allergen map,
          status: in_progress,
          priority: medium,
          owner: Asha,
          raiser: Asha,
          section: Compliance,
          visibility: shared,
          due: 2027-10-15,
          daysOld: 10,
        }
      - {
          ref: A-3,
          title: Get three quotes for pallet racking,
          priority: low,
          owner: Ruben,
          raiser: Yvonne,
          section: Logistics,
          due: 2027-10-21,
          daysOld: 6,
        }
      - {
          ref: A-4,
          title: Draft the night shift rota,
          priority: medium,
          owner: Mei,
          raiser: Mei,
          section: Production,
          visibility: shared,
          due: 2027-10-29,
          daysOld: 5,
        }
      - {
          ref: A-5,
          title: Order hairnets and overshoes,
          status: done,
          priority: low,
          owner: Asha,
          raiser: Asha,
          section: Compliance,
          daysOld: 20,
        }
      - {
          ref: A-6,
          title: Calibrate the checkweighers,
          priority: medium,
          owner: Tomasz,
          raiser: Tomasz,
          section: Production,
          daysOld: 2,
        }
      - {
          ref: D-1,
          title: Keep the old site running until January,
          status: decided,
          decider: Fiona,
          decidedOn: 2027-09-20,
          owner: Yvonne,
          raiser: Yvonne,
          visibility: shared,
          daysOld: 28,
        }
      - {
          ref: D-2,
          title: Lease the delivery vans instead of buying,
          status: proposed,
          owner: Ruben,
          raiser: Ruben,
          section: Logistics,
          due: 2027-10-22,
          daysOld: 7,
        }
      - {
          ref: D-3,
          title: Switch to paper bread bags,
          status: proposed,
          owner: Mei,
          raiser: Mei,
          section: Production,
          visibility: shared,
          daysOld: 9,
        }
      - {
          ref: D-4,
          title: Use resin flooring in the mixing hall,
          status: decided,
          decider: Yvonne,
          decidedOn: 2027-09-28,
          owner: Declan,
          raiser: Declan,
          section: Production,
          daysOld: 21,
        }
      - {
          ref: AS-1,
          title: Mains water pressure is enough for the steam boiler,
          owner: Declan,
          raiser: Declan,
          section: Utilities,
          due: 2027-10-19,
          daysOld: 25,
        }
      - {
          ref: AS-2,
          title: Supermarkets will accept a two-day supply gap,
          owner: Ruben,
          raiser: Yvonne,
          section: Logistics,
          visibility: shared,
          daysOld: 22,
        }
      - {
          ref: AS-3,
          title: Existing mixers fit through the loading door,
          owner: Tomasz,
          raiser: Tomasz,
          section: Production,
          daysOld: 18,
        }
      - {
          ref: AS-4,
          title: Organic certificate transfers to the new address,
          status: confirmed,
          owner: Asha,
          raiser: Asha,
          section: Compliance,
          daysOld: 35,
        }
      - {
          ref: DP-1,
          title: Gas main connection,
          party: Northvale Gas,
          priority: high,
          owner: Declan,
          raiser: Yvonne,
          section: Utilities,
          visibility: shared,
          due: 2027-10-25,
          daysOld: 33,
        }
      - {
          ref: DP-2,
          title: Food premises approval,
          party: Eastmoor Council,
          priority: high,
          owner: Asha,
          raiser: Asha,
          section: Compliance,
          visibility: shared,
          due: 2027-11-05,
          daysOld: 27,
        }
      - {
          ref: DP-3,
          title: Spiral cooler delivery,
          party: Frostline,
          priority: medium,
          owner: Tomasz,
          raiser: Tomasz,
          section: Production,
          due: 2027-10-11,
          daysOld: 24,
        }
      - {
          ref: DP-4,
          title: Fibre line installation,
          party: Brightwire,
          priority: low,
          owner: Mei,
          raiser: Mei,
          section: Utilities,
          due: 2027-10-18,
          daysOld: 15,
        }
