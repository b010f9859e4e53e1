/** Made-up items, written by a model: a title, a description, and the title as someone else might put it. */
export const SAMPLE_REGISTER: [title: string, description: string, reworded: string][] = [
  [
    "Supplier insists on net 60 invoicing",
    "Our contract assumes that bills are settled in 30 days.",
    "Vendor wants invoices paid at 60 days",
  ],
  [
    "Steel delivery may slip past March",
    "The mill reports a backlog, and the frame cannot start without it.",
    "Risk that the steel arrives late",
  ],
  [
    "Lead architect could leave before handover",
    "Nobody else knows the integration design.",
    "We might lose our main architect",
  ],
  [
    "Customer data is not encrypted at rest",
    "The audit found plain database files on the storage volume.",
    "Stored client records lack encryption",
  ],
  [
    "Who signs off the acceptance tests?",
    "The plan names no approver for UAT.",
    "Which person approves acceptance testing?",
  ],
  [
    "Budget overrun on cloud hosting",
    "Spend is 40% over forecast since the load tests began.",
    "Cloud costs are higher than budgeted",
  ],
  [
    "Planning permission might be refused",
    "The council has had objections from two neighbours.",
    "Council could reject our planning application",
  ],
  [
    "Nightly backup fails on the finance server",
    "The job stops with a disk full error at about 02:00.",
    "Finance server is not being backed up overnight",
  ],
  [
    "Staff have not been trained on the new tills",
    "Go-live is in three weeks and no course is booked.",
    "No training yet for employees using the new tills",
  ],
  [
    "Exchange rate could raise equipment prices",
    "The chillers are quoted in euros and we pay in pounds.",
    "Currency movements may make the equipment dearer",
  ],
  [
    "Login page times out under load",
    "Above 300 users, signing in takes more than a minute.",
    "Sign-in is timing out when traffic is heavy",
  ],
  [
    "Is the warranty two years or five?",
    "The tender and the draft contract disagree.",
    "How long does the warranty last?",
  ],
  [
    "Asbestos found in the boiler room",
    "Work has stopped until a licensed contractor removes it.",
    "Boiler room contains asbestos",
  ],
  [
    "Flooding could close the site in winter",
    "The access road lies below the river's ten-year level.",
    "Site may flood during the winter months",
  ],
  [
    "Migration drops historical orders",
    "Orders from before 2019 are missing in the trial run.",
    "Old orders are lost when we migrate",
  ],
  [
    "Scope keeps growing without change control",
    "Twelve features were added by e-mail last month.",
    "Uncontrolled scope creep",
  ],
  [
    "Which browsers must the portal support?",
    "Some branches still run an old version of Edge.",
    "What is the list of supported browsers for the portal?",
  ],
  [
    "Test environment is shared with another team",
    "Their releases overwrite our data twice a week.",
    "We have no test environment of our own",
  ],
  [
    "Regulator may change the reporting rules",
    "A consultation closes in June and could alter the return.",
    "New regulations could affect our reporting",
  ],
  [
    "Crane hire is not confirmed",
    "The lift is planned for week 14 and we hold no booking.",
    "Still no confirmed booking for the crane",
  ],
  [
    "Payroll export rounds overtime wrongly",
    "Quarter hours are cut to whole hours in the file.",
    "Overtime has rounding errors in the payroll file",
  ],
  [
    "Software licences expire in September",
    "Renewal needs a purchase order that nobody has raised.",
    "Licence renewal is due in September",
  ],
  [
    "Sponsor does not attend the steering group",
    "Three decisions have waited since January.",
    "Steering meetings keep being missed by the sponsor",
  ],
  [
    "Rail strike could keep the crew away",
    "Most installers travel in by train.",
    "Workers may not reach us if the trains are on strike",
  ],
  [
    "Mobile app crashes when a photo is uploaded",
    "It happens on Android with pictures over 8 MB.",
    "Uploading an image makes the phone app crash",
  ],
  [
    "Can we keep personal data outside the EU?",
    "The analytics provider hosts in Virginia.",
    "Is storing personal information outside Europe allowed?",
  ],
  [
    "Subcontractor may become insolvent",
    "Their credit rating fell and they asked for early payment.",
    "The subcontractor could go bankrupt",
  ],
  [
    "Fire doors failed inspection",
    "Gaps on the second floor are wider than the standard allows.",
    "Inspector did not pass the fire doors",
  ],
  [
    "Translations will not be ready for launch",
    "The agency has delivered only the French strings.",
    "Localised text is running late for the launch",
  ],
  [
    "Warehouse Wi-Fi has dead spots",
    "Scanners lose their connection in aisles 9 to 12.",
    "Poor wireless coverage in the warehouse",
  ],
  [
    "Who owns the source code after the contract ends?",
    "The intellectual property clause is silent on this.",
    "Do we keep the rights to the code once the contract is over?",
  ],
  [
    "Power supply is too small for the new ovens",
    "The kitchen needs 200 A and the building has 125 A.",
    "Not enough electrical capacity to run the ovens",
  ],
  [
    "Users may resist the new process",
    "The pilot group went back to spreadsheets in a week.",
    "People might refuse to adopt the new way of working",
  ],
  [
    "Duplicate customers in the CRM",
    "About one account in ten appears twice.",
    "CRM holds the same customer more than once",
  ],
  [
    "Noise complaints from residents",
    "Piling began before the permitted hour on two days.",
    "Neighbours are complaining about the noise",
  ],
  [
    "Penetration test is not scheduled",
    "Security will not approve the release without one.",
    "We have not booked the pen test",
  ],
  [
    "Customs checks could hold up the spare parts",
    "Shipments from Turkey have waited up to ten days.",
    "Spares may be delayed at customs",
  ],
  [
    "Password reset e-mails land in spam",
    "The sending domain has no DKIM record.",
    "Reset password messages go to the junk folder",
  ],
  [
    "When does the change freeze begin?",
    "Operations mentioned December but gave no date.",
    "What is the start date of the change freeze?",
  ],
  [
    "Insurance does not cover goods in transit",
    "The policy applies only once the goods are on site.",
    "Goods are uninsured while being shipped",
  ],
];
