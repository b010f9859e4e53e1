# Model-written and model-labelled, without sight of the code. The people and projects are invented.
# Alhambra restores a listed theatre for a trust. Rosalind also runs Millrace (a footbridge) and Orchard (a school
# kitchen), and is not in Chancery. An item was last touched, and if it is over then it ended, on the day it was raised.
now: 2027-09-15T10:00:00Z # a Wednesday
timeZone: Europe/London
projects:
  - name: Alhambra
    team:
      {
        manager: [Rosalind, Anand],
        member: [Callum, Nadia, Wojtek, Imogen, Femi],
        viewer: [Beatrix],
        client: [Harriet, Desmond],
      }
    channels:
      [
        { name: alhambra-team, readers: [Rosalind, Anand, Callum, Nadia, Wojtek, Imogen, Femi, Beatrix] },
        { name: alhambra-trust, readers: [Rosalind, Anand, Imogen, Harriet, Desmond], external: true },
      ]
    sections: [{ name: Roof }, { name: Auditorium }, { name: Stage }, { name: Foyer }, { name: Funding }]
    items:
      - {
          ref: R-1,
          title: Dry rot spreads beyond the surveyed trusses,
          owner: Callum,
          section: Roof,
          daysOld: 118,
          likelihood: 4,
          impact: 5,
          cost: 86000,
          strategy: mitigate,
          status: mitigating,
          raiser: Callum,
          due: 2027-10-08,
        }
      - {
          ref: R-2,
          title: Slate quarry cannot match the original colour,
          owner: Callum,
          section: Roof,
          daysOld: 96,
          likelihood: 2,
          impact: 3,
          cost: 14000,
          strategy: accept,
          raiser: Imogen,
        }
      - {
          ref: R-3,
          title: Asbestos behind the proscenium arch,
          owner: Nadia,
          section: Auditorium,
          daysOld: 75,
          likelihood: 4,
          impact: 4,
          cost: 52000,
          strategy: mitigate,
          raiser: Callum,
          due: 2027-09-03,
        }
      - {
          ref: R-4,
          title: Seating supplier goes into administration,
          owner: Wojtek,
          section: Auditorium,
          daysOld: 40,
          likelihood: 3,
          impact: 5,
          cost: 67000,
          strategy: transfer,
          raiser: Wojtek,
          due: 2027-10-29,
        }
      - {
          ref: R-5,
          title: Fly tower steel is too weak for powered winches,
          owner: Callum,
          section: Stage,
          daysOld: 22,
          likelihood: 3,
          impact: 3,
          cost: 31000,
          strategy: mitigate,
          raiser: Callum,
          due: 2027-11-12,
        }
      - {
          ref: R-6,
          title: Bats roosting in the dome halt the work,
          owner: Imogen,
          section: Roof,
          daysOld: 9,
          likelihood: 2,
          impact: 2,
          strategy: avoid,
          raiser: Imogen,
          visibility: shared,
        }
      - {
          ref: R-7,
          title: Lottery grant instalment arrives late,
          owner: Rosalind,
          section: Funding,
          daysOld: 52,
          likelihood: 3,
          impact: 2,
          cost: 9000,
          strategy: transfer,
        }
      - {
          ref: R-8,
          title: Neighbours object to weekend deliveries,
          owner: Femi,
          section: Foyer,
          daysOld: 5,
          likelihood: 1,
          impact: 3,
          raiser: Femi,
        }
      - {
          ref: R-9,
          title: Gold leaf prices keep climbing,
          owner: Imogen,
          section: Auditorium,
          daysOld: 2,
          likelihood: 3,
          impact: 3,
          cost: 6500,
          strategy: mitigate,
          raiser: Callum,
        }
      - {
          ref: R-10,
          title: Scaffold licence is refused,
          owner: Nadia,
          section: Roof,
          daysOld: 130,
          likelihood: 2,
          impact: 4,
          cost: 12000,
          strategy: mitigate,
          status: closed,
          raiser: Nadia,
        }
      - {
          ref: R-11,
          title: Cellar floods during the underpinning,
          owner: Femi,
          section: Foyer,
          daysOld: 37,
          likelihood: 2,
          impact: 3,
          cost: 18000,
          strategy: mitigate,
          status: closed,
          raiser: Femi,
        }
      - {
          ref: I-1,
          title: Rain is coming through the temporary covering,
          owner: Callum,
          section: Roof,
          priority: critical,
          daysOld: 12,
          due: 2027-09-08,
          raiser: Femi,
        }
      - {
          ref: I-2,
          title: Ceiling plaster has cracked above the circle,
          owner: Nadia,
          section: Auditorium,
          priority: high,
          daysOld: 47,
          due: 2027-08-20,
          status: in progress,
          raiser: Callum,
        }
      - {
          ref: I-3,
          title: Safety curtain failed its drop test,
          owner: Nadia,
          section: Stage,
          priority: high,
          daysOld: 26,
          due: 2027-09-10,
          raiser: Callum,
        }
      - {
          ref: I-4,
          title: Wrong terrazzo tiles were delivered,
          owner: Wojtek,
          section: Foyer,
          priority: low,
          daysOld: 6,
          due: 2027-09-24,
          raiser: Wojtek,
        }
      - {
          ref: I-5,
          title: Orchestra pit lift is jammed,
          owner: Nadia,
          section: Stage,
          priority: medium,
          daysOld: 19,
          due: 2027-09-30,
          raiser: Femi,
        }
      - {
          ref: I-6,
          title: Site cabin was broken into,
          owner: Femi,
          section: Foyer,
          priority: medium,
          daysOld: 8,
          status: resolved,
          response: Locks replaced and a night guard hired,
          raiser: Femi,
        }
      - {
          ref: I-7,
          title: Crane blocked the bus lane,
          owner: Callum,
          section: Roof,
          priority: high,
          daysOld: 34,
          status: resolved,
          response: Lifts moved to Sunday mornings,
          raiser: Nadia,
        }
      - {
          ref: I-8,
          title: Skip permit lapsed,
          owner: Wojtek,
          section: Foyer,
          priority: low,
          daysOld: 70,
          status: resolved,
          response: Renewed for a year,
          raiser: Wojtek,
        }
      - {
          ref: Q-1,
          title: Which red is wanted for the seat fabric,
          owner: Imogen,
          section: Auditorium,
          priority: medium,
          daysOld: 28,
          assignee: Harriet,
          due: 2027-09-06,
          raiser: Imogen,
          visibility: shared,
        }
      - {
          ref: Q-2,
          title: How many wheelchair spaces go in the stalls,
          owner: Imogen,
          section: Auditorium,
          priority: high,
          daysOld: 16,
          assignee: Harriet,
          due: 2027-09-22,
          raiser: Imogen,
          visibility: shared,
        }
      - {
          ref: Q-3,
          title: Will the bar be run by a concession,
          owner: Femi,
          section: Foyer,
          priority: low,
          daysOld: 10,
          assignee: Desmond,
          due: 2027-10-01,
          raiser: Femi,
          visibility: shared,
        }
      - {
          ref: Q-4,
          title: Are donor names going on the staircase wall,
          owner: Rosalind,
          section: Funding,
          priority: low,
          daysOld: 6,
          assignee: Harriet,
          due: 2027-10-15,
          visibility: shared,
        }
      - {
          ref: A-1,
          title: Book the timber specialist,
          owner: Callum,
          section: Roof,
          priority: high,
          daysOld: 21,
          due: 2027-09-13,
          raiser: Rosalind,
        }
      - {
          ref: A-2,
          title: Send the air test certificates to building control,
          owner: Nadia,
          section: Auditorium,
          priority: medium,
          daysOld: 33,
          due: 2027-08-31,
          raiser: Callum,
        }
      - {
          ref: A-3,
          title: Get three quotes for the house lights,
          owner: Nadia,
          section: Auditorium,
          priority: medium,
          daysOld: 18,
          due: 2027-09-09,
          raiser: Rosalind,
        }
      - {
          ref: A-4,
          title: Photograph the mosaics before they are lifted,
          owner: Imogen,
          section: Foyer,
          priority: low,
          daysOld: 1,
          due: 2027-09-17,
          raiser: Imogen,
        }
      - {
          ref: A-5,
          title: File the quarterly grant claim,
          owner: Rosalind,
          section: Funding,
          priority: high,
          daysOld: 7,
          due: 2027-09-28,
        }
      - {
          ref: A-6,
          title: Run a credit check on the seat maker,
          owner: Wojtek,
          section: Auditorium,
          priority: medium,
          daysOld: 23,
          due: 2027-10-05,
          status: in progress,
          raiser: Rosalind,
        }
      - {
          ref: A-7,
          title: Label the salvaged brass fittings,
          owner: Nadia,
          section: Stage,
          priority: low,
          daysOld: 2,
          due: 2027-10-20,
          raiser: Callum,
        }
      - {
          ref: D-1,
          title: Keep the original chandelier,
          owner: Rosalind,
          section: Auditorium,
          priority: medium,
          daysOld: 64,
          status: decided,
          decider: Harriet,
          decidedOn: 2027-07-13,
        }
      - {
          ref: D-2,
          title: Use lime mortar on the parapet,
          owner: Callum,
          section: Roof,
          priority: medium,
          daysOld: 29,
          status: decided,
          decider: Rosalind,
          decidedOn: 2027-08-17,
        }
      - {
          ref: D-3,
          title: Move the box office to the side entrance,
          owner: Femi,
          section: Foyer,
          priority: medium,
          daysOld: 8,
          status: decided,
          decider: Harriet,
          decidedOn: 2027-09-07,
        }
      - {
          ref: D-4,
          title: Hire or buy the sound desk,
          owner: Rosalind,
          section: Stage,
          priority: medium,
          daysOld: 13,
          status: proposed,
          due: 2027-10-06,
        }
      - {
          ref: AS-1,
          title: The existing power supply is big enough,
          owner: Wojtek,
          section: Stage,
          priority: medium,
          daysOld: 58,
          due: 2027-10-12,
          raiser: Wojtek,
        }
      - {
          ref: AS-2,
          title: Repairs qualify for the reduced VAT rate,
          owner: Rosalind,
          section: Funding,
          priority: high,
          daysOld: 83,
          due: 2027-11-05,
        }
      - {
          ref: DP-1,
          title: Listed building consent for the canopy,
          owner: Imogen,
          section: Foyer,
          priority: high,
          daysOld: 44,
          due: 2027-12-10,
          raiser: Imogen,
        }
      - {
          ref: DP-2,
          title: New gas main from the utility company,
          owner: Wojtek,
          section: Foyer,
          priority: medium,
          daysOld: 36,
          due: 2027-10-22,
          raiser: Wojtek,
        }
      - {
          ref: M-1,
          title: Strip-out complete,
          owner: Rosalind,
          daysOld: 140,
          due: 2027-07-30,
          status: reached,
          visibility: shared,
        }
      - { ref: M-2, title: Watertight, owner: Rosalind, daysOld: 140, due: 2027-10-18, visibility: shared }
      - { ref: M-3, title: Handover, owner: Rosalind, daysOld: 140, due: 2027-12-03, visibility: shared }
      - { ref: M-4, title: Opening night, owner: Rosalind, daysOld: 140, due: 2028-02-11, visibility: shared }
      - {
          ref: CR-1,
          title: Add a hearing loop to the balcony,
          owner: Rosalind,
          section: Auditorium,
          daysOld: 50,
          cost: 8200,
          decider: Harriet,
          decidedOn: 2027-08-03,
          days: 3,
          status: approved,
        }
      - {
          ref: CR-2,
          title: Restore the painted fire doors,
          owner: Imogen,
          section: Foyer,
          daysOld: 31,
          cost: 15600,
          decider: Harriet,
          decidedOn: 2027-08-24,
          days: 8,
          status: approved,
        }
      - {
          ref: CR-3,
          title: Extra dressing room under the wings,
          owner: Femi,
          section: Stage,
          daysOld: 11,
          cost: 42000,
          decider: Harriet,
          days: 15,
          status: proposed,
        }
      - {
          ref: CR-4,
          title: Solar panels on the scene dock,
          owner: Callum,
          section: Roof,
          daysOld: 4,
          cost: 27500,
          decider: Anand,
          days: 6,
          status: proposed,
        }
      - {
          ref: CR-5,
          title: Marble counter for the cloakroom,
          owner: Femi,
          section: Foyer,
          daysOld: 60,
          cost: 19000,
          decider: Harriet,
          decidedOn: 2027-07-22,
          days: 4,
          status: rejected,
        }
      - {
          ref: L-1,
          title: Open up hidden voids before fixing the price,
          owner: Rosalind,
          section: Roof,
          daysOld: 55,
          status: recorded,
          response: Pay for an intrusive survey at tender,
        }
      - {
          ref: L-2,
          title: Warn the bus company before any crane lift,
          owner: Callum,
          section: Roof,
          daysOld: 30,
          status: recorded,
          response: Give them three weeks of notice,
        }
  - name: Millrace
    team: { manager: [Rosalind], member: [Tariq] }
    channels: [{ name: millrace-team, readers: [Rosalind, Tariq] }]
    items:
      - {
          ref: R-21,
          title: River rises above the cofferdam,
          owner: Tariq,
          daysOld: 35,
          likelihood: 4,
          impact: 4,
          cost: 44000,
          strategy: mitigate,
        }
      - {
          ref: R-22,
          title: Anglers challenge the towpath closure,
          owner: Tariq,
          daysOld: 20,
          likelihood: 1,
          impact: 2,
          cost: 3000,
          strategy: accept,
        }
      - {
          ref: I-21,
          title: Handrail supplier missed two deliveries,
          owner: Tariq,
          priority: high,
          daysOld: 25,
          due: 2027-09-01,
        }
      - {
          ref: I-22,
          title: Piling rig leaked oil on the bank,
          owner: Rosalind,
          priority: medium,
          daysOld: 15,
          due: 2027-09-07,
        }
      - {
          ref: A-21,
          title: Order the deck boards,
          owner: Tariq,
          priority: medium,
          daysOld: 10,
          due: 2027-10-04,
        }
      - {
          ref: L-21,
          title: Nesting birds cost us the whole spring,
          owner: Rosalind,
          daysOld: 90,
          status: recorded,
          response: Commission the ecology survey a season ahead,
        }
  - name: Orchard
    team: { manager: [Rosalind], member: [Yvonne] }
    items:
      - {
          ref: R-31,
          title: Kitchen is not ready for the new term,
          owner: Rosalind,
          daysOld: 45,
          likelihood: 3,
          impact: 5,
          cost: 21000,
          strategy: mitigate,
        }
      - {
          ref: I-31,
          title: Asbestos found in the boiler flue,
          owner: Rosalind,
          priority: high,
          daysOld: 100,
          status: resolved,
          response: Removed under licence,
        }
      - {
          ref: I-32,
          title: Extractor hood is too noisy,
          owner: Yvonne,
          priority: low,
          daysOld: 14,
          due: 2027-09-29,
        }
      - {
          ref: L-31,
          title: Paying the joiner up front left us exposed,
          owner: Rosalind,
          daysOld: 80,
          status: recorded,
          response: Ask for a vesting certificate before any deposit,
        }
  - name: Chancery
    team: { manager: [Magnus] }
    items:
      - {
          ref: R-41,
          title: Asbestos in the embassy strongroom,
          owner: Magnus,
          daysOld: 30,
          likelihood: 5,
          impact: 5,
          cost: 250000,
          strategy: mitigate,
        }
      - {
          ref: L-41,
          title: Ecology consultant overbilled the embassy,
          owner: Magnus,
          daysOld: 40,
          status: recorded,
          response: Cap the fee,
        }
