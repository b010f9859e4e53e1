# biome-ignore-all format: one line to a label keeps the file readable
# Positions of text that people wrote in public repositories. The labels are model-labelled.
# The notes were written by the contributors to these repositories on GitHub: ampproject/meta-ac, CivicActions/nebula,
# co-cddo/open-standards, electron/governance, laminas/technical-steering-committee, mantidproject/governance,
# nhscymru/website, NixOS/steering-committee, OBF/obf-docs, odpi/tsc, onnx/steering-committee,
# redbox-mint/docs-redboxresearchdata, rust-embedded/wg, TBD54566975/technical-steering-committee,
# zopencommunity/technical-steering-committee. Files under 10,000 characters were drawn at random; templates, bare
# agendas, files that are not notes and most notes with no record were then left out. Where notes name nobody, the team
# is taken from other notes of the same group, or is a stand-in that owns no record. A joint task is labelled with the
# first person named. A record stated twice is labelled at its clearest statement, and the other is optional if its
# words differ much.
unseen: false
notes:
  - source: { repo: CivicActions/nebula, commit: "b4386606df3cb0bcc6e34d138bf0d59576891029", path: "CallNotes/Sprint3Retrospective.md", from: 0, to: 1453 }
    team: [Luke, Ron, Rob, Steve, Ethan, April]
    records:
      - { type: issue, at: [717, 737], owner: null, optional: true }
      - { type: issue, at: [808, 844], owner: null, optional: true }
      - { type: [action, decision], at: [1162, 1237], owner: null, optional: true }
      - { type: [action, decision], at: [1240, 1322], owner: null, optional: true }
      - { type: [action, decision], at: [1325, 1383], owner: null, optional: true }
      - { type: [action, risk], at: [1394, 1449], owner: null, optional: true }
  - source: { repo: laminas/technical-steering-committee, commit: "4dc68427b08c3b3b40a2d62f5b06d2447af74b07", path: "meetings/minutes/2023-08-07-TSC-Minutes.md", from: 0, to: 4487 }
    team: [Alexei Khudiakov, Andreas Heigl, Gary Lockett, Luís Cobucci, Marco Pivetta, Matthew Weier O'Phinney, Max Bösing, Michał Bundyra, Rob Allen]
    records:
      - { type: [action, decision], at: [2778, 2807], owner: Matthew Weier O'Phinney }
      - { type: [action, decision], at: [2810, 2864], owner: Matthew Weier O'Phinney }
      - { type: [action, decision], at: [2918, 2963], owner: Matthew Weier O'Phinney }
      - { type: [action, decision], at: [2997, 3043], owner: Matthew Weier O'Phinney }
      - { type: [question, decision], at: [3156, 3280], owner: null, optional: true }
      - { type: action, at: [3305, 3395], owner: Matthew Weier O'Phinney }
      - { type: [decision, action], at: [4077, 4138], owner: null }
      - { type: decision, at: [4140, 4174], owner: null, optional: true }
      - { type: question, at: [4327, 4446], owner: null, optional: true }
  - source: { repo: laminas/technical-steering-committee, commit: "4dc68427b08c3b3b40a2d62f5b06d2447af74b07", path: "meetings/minutes/2024-10-07-TSC-Minutes.md", from: 0, to: 5419 }
    team: [Abdul Malik Ikhsan, Frank Brückner, Gary Lockett, George Steel, Julian Somesan, Luís Cobucci, Matthew Setter, Matthew Weier O'Phinney]
    records:
      - { type: issue, at: [1244, 1310], owner: null, optional: true }
      - { type: [decision, issue], at: [3032, 3092], owner: null, optional: true }
      - { type: [action, decision], at: [3121, 3203], owner: null, optional: true }
      - { type: [action, decision], at: [3229, 3320], owner: null, optional: true }
      - { type: issue, at: [4432, 4496], owner: null, optional: true }
      - { type: decision, at: [5000, 5082], owner: null, optional: true }
      - { type: decision, at: [5256, 5324], owner: null }
      - { type: [action, decision], at: [5335, 5417], owner: null, optional: true }
  - source: { repo: laminas/technical-steering-committee, commit: "4dc68427b08c3b3b40a2d62f5b06d2447af74b07", path: "meetings/minutes/2022-03-07-TSC-Minutes.md", from: 0, to: 5652 }
    team: [Abdul Malik Ikhsan, Aleksei Khudiakov, Frank Brückner, Geert Eltink, Marco Pivetta, Matthew Setter, Matthew Weier O'Phinney, Max Bösing, Michał Bundyra, Witold Wasiczko, Anna Filina, George Steel]
    records:
      - { type: action, at: [2491, 2544], owner: Anna Filina }
      - { type: action, at: [2569, 2599], owner: Anna Filina, optional: true }
      - { type: [decision, action], at: [2616, 2679], owner: null }
      - { type: action, at: [2705, 2730], owner: Michał Bundyra }
      - { type: action, at: [2763, 2811], owner: Matthew Weier O'Phinney }
      - { type: decision, at: [4055, 4085], owner: null }
      - { type: action, at: [4102, 4162], owner: Marco Pivetta }
      - { type: issue, at: [4216, 4295], owner: null, optional: true }
      - { type: decision, at: [4309, 4415], owner: null, optional: true }
      - { type: [issue, dependency], at: [4676, 4745], owner: null }
      - { type: [dependency, issue], at: [5283, 5339], owner: null, optional: true }
      - { type: action, at: [5452, 5489], owner: null, optional: true }
      - { type: decision, at: [5507, 5574], owner: null }
      - { type: decision, at: [5576, 5650], owner: null, optional: true }
  - source: { repo: nhscymru/website, commit: "aa0ce83b0ac683d0874c39da41fa45a2f320f810", path: "content/meetings/2019-03-28/minutes.md", from: 0, to: 7854 }
    team: [Mark Wardle, Andy Warburton, Andrew Nelson, Mark Frayne, Cheryl Way, James Chess, Mark Coleman, Bradley Kearney]
    records:
      - { type: issue, at: [1261, 1380], owner: null, optional: true }
      - { type: [risk, issue], at: [1382, 1507], owner: null, optional: true }
      - { type: issue, at: [1551, 1634], owner: null, optional: true }
      - { type: risk, at: [5576, 5689], owner: null, optional: true }
      - { type: decision, at: [6322, 6366], owner: null, optional: true }
      - { type: decision, at: [6675, 6750], owner: null, optional: true }
      - { type: decision, at: [7080, 7143], owner: null, optional: true }
      - { type: action, at: [7238, 7318], owner: null, optional: true }
      - { type: action, at: [7333, 7394], owner: null }
      - { type: action, at: [7405, 7479], owner: Mark Wardle }
      - { type: decision, at: [7579, 7669], owner: null }
      - { type: decision, at: [7705, 7852], owner: null }
  - source: { repo: nhscymru/website, commit: "aa0ce83b0ac683d0874c39da41fa45a2f320f810", path: "content/meetings/2019-02-26/minutes.md", from: 0, to: 6177 }
    team: [Mark Wardle, Andy Warburton, Mark Coleman, RJ, PC]
    records:
      - { type: decision, at: [1553, 1721], owner: null, optional: true }
      - { type: [decision, action], at: [3572, 3623], owner: null, optional: true }
      - { type: action, at: [3670, 3763], owner: Mark Wardle, optional: true }
      - { type: decision, at: [3935, 4008], owner: null, optional: true }
      - { type: [risk, issue], at: [4450, 4519], owner: null }
      - { type: action, at: [5372, 5432], owner: null, optional: true }
      - { type: action, at: [5460, 5516], owner: Mark Wardle, optional: true }
      - { type: action, at: [5546, 5653], owner: Mark Wardle }
      - { type: decision, at: [5691, 5753], owner: null }
      - { type: [decision, action], at: [5764, 5824], owner: Mark Wardle, optional: true }
      - { type: decision, at: [5850, 5921], owner: null }
      - { type: decision, at: [5925, 5972], owner: null }
      - { type: [decision, action], at: [5990, 6053], owner: null, optional: true }
      - { type: decision, at: [6079, 6175], owner: null }
  - source: { repo: NixOS/steering-committee, commit: "669a20257926fe29212e3985711381566a78e4cc", path: "minutes/2026-04-08.md", from: 0, to: 7013 }
    team: [cafkafk, JulienMalka, roberth, tomberek, Ericson2314, edef1c, K900, philiptaron]
    records:
      - { type: action, at: [207, 236], owner: null, optional: true }
      - { type: decision, at: [738, 782], owner: null, optional: true }
      - { type: risk, at: [1512, 1588], owner: null, optional: true }
      - { type: decision, at: [1726, 1778], owner: null, optional: true }
      - { type: risk, at: [3669, 3765], owner: null, optional: true }
      - { type: decision, at: [4010, 4098], owner: null }
      - { type: action, at: [4867, 4936], owner: null, optional: true }
      - { type: risk, at: [5452, 5504], owner: null, optional: true }
      - { type: decision, at: [6267, 6369], owner: null }
      - { type: action, at: [6568, 6643], owner: roberth }
      - { type: action, at: [6657, 6719], owner: roberth }
      - { type: action, at: [6729, 6790], owner: null }
      - { type: action, at: [6839, 6881], owner: null }
      - { type: action, at: [6899, 6961], owner: JulienMalka }
      - { type: action, at: [6979, 6988], owner: Ericson2314 }
      - { type: action, at: [7002, 7011], owner: cafkafk }
  - source: { repo: NixOS/steering-committee, commit: "669a20257926fe29212e3985711381566a78e4cc", path: "minutes/2026-04-15.md", from: 0, to: 7138 }
    team: [cafkafk, JulienMalka, roberth, K900, tomberek, Ericson2314]
    records:
      - { type: [action, decision], at: [371, 405], owner: K900, optional: true }
      - { type: risk, at: [807, 868], owner: null, optional: true }
      - { type: decision, at: [1142, 1184], owner: null }
      - { type: action, at: [1288, 1320], owner: null, optional: true }
      - { type: action, at: [2356, 2403], owner: roberth }
      - { type: action, at: [3105, 3138], owner: null, optional: true }
      - { type: risk, at: [3758, 3797], owner: null, optional: true }
      - { type: decision, at: [4508, 4542], owner: null }
      - { type: decision, at: [4707, 4741], owner: null, optional: true }
      - { type: issue, at: [4937, 4958], owner: null, optional: true }
      - { type: action, at: [5083, 5111], owner: K900, optional: true }
      - { type: action, at: [5960, 6032], owner: null, optional: true }
      - { type: action, at: [6649, 6726], owner: K900 }
      - { type: action, at: [6751, 6822], owner: JulienMalka, optional: true }
      - { type: action, at: [6847, 6889], owner: Ericson2314, optional: true }
      - { type: action, at: [6961, 6989], owner: null }
      - { type: action, at: [7005, 7035], owner: roberth }
      - { type: action, at: [7114, 7137], owner: null, optional: true }
  - source: { repo: NixOS/steering-committee, commit: "669a20257926fe29212e3985711381566a78e4cc", path: "minutes/2025-11-13.md", from: 0, to: 7438 }
    team: [John, K900, Robert, cafkafk, Tom, Luj, Philip]
    records:
      - { type: question, at: [251, 294], owner: null, optional: true }
      - { type: [action, decision], at: [2360, 2392], owner: null, optional: true }
      - { type: question, at: [3977, 4017], owner: null, optional: true }
      - { type: risk, at: [4257, 4319], owner: null, optional: true }
      - { type: action, at: [5561, 5605], owner: null, optional: true }
      - { type: [issue, action], at: [5793, 5883], owner: null, optional: true }
      - { type: question, at: [6484, 6532], owner: null }
      - { type: action, at: [6550, 6574], owner: cafkafk, optional: true }
  - source: { repo: onnx/steering-committee, commit: "e33aaca61027b557facdcd85061722ca8041117c", path: "meeting-notes/2023/20230927.md", from: 0, to: 1348 }
    team: [Prasanth Pulavarthi, Alexandre Eichenberger, Mayank Kaushik, Andreas Fehlner, Saurabh Tangri, Freddy Chiu, Renuke Mendis]
    records:
      - { type: action, at: [541, 578], owner: null, optional: true }
      - { type: action, at: [677, 720], owner: Andreas Fehlner }
      - { type: action, at: [785, 815], owner: null, optional: true }
      - { type: action, at: [1032, 1074], owner: Andreas Fehlner, optional: true }
      - { type: [action, dependency], at: [1207, 1277], owner: null, optional: true }
  - source: { repo: onnx/steering-committee, commit: "e33aaca61027b557facdcd85061722ca8041117c", path: "meeting-notes/2021/20210825.md", from: 0, to: 2076 }
    team: [Prasanth Pulavarthi, Alexandre Eichenberger, Mayank Kaushik, Rajeev Nalawadi, Wenming Ye]
    records:
      - { type: action, at: [685, 751], owner: null, optional: true }
      - { type: [action, decision], at: [757, 786], owner: Rajeev Nalawadi, optional: true }
      - { type: decision, at: [889, 936], owner: null, optional: true }
      - { type: action, at: [1000, 1029], owner: null, optional: true }
      - { type: action, at: [1210, 1258], owner: null, optional: true }
      - { type: action, at: [1294, 1341], owner: Prasanth Pulavarthi, optional: true }
      - { type: question, at: [1391, 1422], owner: null, optional: true }
      - { type: action, at: [1490, 1519], owner: null, optional: true }
      - { type: action, at: [1525, 1574], owner: null, optional: true }
      - { type: action, at: [1580, 1623], owner: null }
      - { type: decision, at: [1712, 1767], owner: null, optional: true }
      - { type: question, at: [1832, 1866], owner: null, optional: true }
      - { type: action, at: [2040, 2072], owner: null, optional: true }
  - source: { repo: onnx/steering-committee, commit: "e33aaca61027b557facdcd85061722ca8041117c", path: "meeting-notes/2023/20230809.md", from: 0, to: 2665 }
    team: [Prasanth Pulavarthi, Alexandre Eichenberger, Mayank Kaushik, Andreas Fehlner, Saurabh Tangri, Freddy Chiu]
    records:
      - { type: [question, action], at: [514, 553], owner: null, optional: true }
      - { type: action, at: [571, 602], owner: null, optional: true }
      - { type: action, at: [606, 642], owner: null, optional: true }
      - { type: question, at: [664, 726], owner: null, optional: true }
      - { type: action, at: [766, 821], owner: null, optional: true }
      - { type: action, at: [1170, 1202], owner: Andreas Fehlner }
      - { type: decision, at: [1230, 1272], owner: null, optional: true }
      - { type: question, at: [1533, 1558], owner: null, optional: true }
      - { type: action, at: [1608, 1624], owner: Andreas Fehlner }
      - { type: action, at: [1676, 1707], owner: null }
      - { type: action, at: [1810, 1862], owner: null, optional: true }
      - { type: action, at: [1878, 1916], owner: Mayank Kaushik }
      - { type: action, at: [1922, 1945], owner: null, optional: true }
      - { type: decision, at: [2149, 2168], owner: null }
      - { type: issue, at: [2238, 2294], owner: null, optional: true }
      - { type: action, at: [2379, 2510], owner: null, optional: true }
      - { type: action, at: [2524, 2547], owner: Mayank Kaushik }
  - source: { repo: TBD54566975/technical-steering-committee, commit: "219cefb31e567482bdbf08349f1086484f2c956f", path: "meeting-notes/working-groups/tbdex/2024-06-17.md", from: 0, to: 1429 }
    team: [frank, diane, nick, gabe, ethan, jiyoon, moe, angie, henry]
    records:
      - { type: [action, decision], at: [102, 175], owner: null }
      - { type: decision, at: [682, 736], owner: null, optional: true }
      - { type: action, at: [740, 796], owner: null, optional: true }
      - { type: decision, at: [822, 849], owner: null, optional: true }
      - { type: decision, at: [960, 1013], owner: null, optional: true }
      - { type: action, at: [1238, 1263], owner: moe }
      - { type: action, at: [1274, 1321], owner: jiyoon }
      - { type: [action, decision], at: [1346, 1400], owner: null }
      - { type: question, at: [1403, 1427], owner: null }
  - source: { repo: TBD54566975/technical-steering-committee, commit: "219cefb31e567482bdbf08349f1086484f2c956f", path: "meeting-notes/tsc/2024-05-16.md", from: 0, to: 2231 }
    team: [Gabe Cohen, Moe Jangda, Leo Ribeiro, Frank Hinek, Jiyoon Koo, Rizel Scarleet, Kirah Sapong, Kendall Weihe, Henry Tsai]
    records:
      - { type: decision, at: [1152, 1207], owner: null, optional: true }
      - { type: action, at: [1782, 1838], owner: null, optional: true }
      - { type: action, at: [1846, 1882], owner: null, optional: true }
      - { type: action, at: [1890, 1937], owner: null, optional: true }
      - { type: action, at: [1945, 1984], owner: null, optional: true }
      - { type: [action, question], at: [1992, 2033], owner: null, optional: true }
      - { type: [action, question], at: [2086, 2132], owner: null, optional: true }
  - source: { repo: TBD54566975/technical-steering-committee, commit: "219cefb31e567482bdbf08349f1086484f2c956f", path: "meeting-notes/tsc/2024-06-13.md", from: 0, to: 2294 }
    team: [Frank, Gabe, Henry, Jiyoon, Kendall, Kirah, Moe, Diane]
    records:
      - { type: action, at: [756, 851], owner: null }
      - { type: action, at: [957, 1010], owner: Kendall, optional: true }
      - { type: action, at: [1178, 1240], owner: null }
      - { type: action, at: [1253, 1295], owner: null, optional: true }
      - { type: action, at: [1313, 1340], owner: null, optional: true }
      - { type: [action, decision], at: [1532, 1614], owner: Moe, optional: true }
      - { type: issue, at: [1643, 1732], owner: null }
      - { type: [action, question, risk], at: [1795, 1869], owner: null }
      - { type: [decision, action], at: [1911, 1995], owner: null, optional: true }
      - { type: decision, at: [1998, 2080], owner: null, optional: true }
      - { type: [action, decision], at: [2130, 2203], owner: null, optional: true }
      - { type: action, at: [2229, 2265], owner: Frank }
  - source: { repo: OBF/obf-docs, commit: "d574b7700c774961bb2335c8c70e4350026c9a80", path: "minutes/2022-Oct.md", from: 0, to: 2460 }
    team: [Nomi Harris, Peter Cock, Chris Fields, Caleb, Bastian, Hilmar, Heather, Hilya, Iddo Friedberg]
    records:
      - { type: decision, at: [405, 455], owner: null, optional: true }
      - { type: decision, at: [1496, 1552], owner: null, optional: true }
      - { type: decision, at: [1557, 1585], owner: null, optional: true }
      - { type: action, at: [1782, 1833], owner: null, optional: true }
      - { type: decision, at: [2013, 2076], owner: null }
      - { type: action, at: [2386, 2456], owner: null, optional: true }
  - source: { repo: OBF/obf-docs, commit: "d574b7700c774961bb2335c8c70e4350026c9a80", path: "minutes/2021-Sept.md", from: 0, to: 3034 }
    team: [Peter Cock, Chris Fields, Heather Wiencko, Nomi Harris, Bastian Greshake-Tzovaras, Hilmar Lapp, Caleb Kibet, Yo Yehudi]
    records:
      - { type: decision, at: [489, 543], owner: null, optional: true }
      - { type: decision, at: [1227, 1243], owner: null }
      - { type: decision, at: [1271, 1289], owner: null, optional: true }
      - { type: decision, at: [1293, 1311], owner: null, optional: true }
      - { type: action, at: [1347, 1385], owner: Chris Fields }
      - { type: decision, at: [1455, 1525], owner: null, optional: true }
      - { type: [action, decision], at: [2655, 2685], owner: null, optional: true }
      - { type: decision, at: [2736, 2777], owner: null }
  - source: { repo: OBF/obf-docs, commit: "d574b7700c774961bb2335c8c70e4350026c9a80", path: "minutes/2019-July.md", from: 0, to: 4989 }
    team: [Hilmar, Nomi, Heather, Yo, Peter, Chris, Bastian, Malvika Sharan]
    records:
      - { type: decision, at: [529, 553], owner: null, optional: true }
      - { type: decision, at: [909, 947], owner: null }
      - { type: issue, at: [979, 1024], owner: null }
      - { type: action, at: [1333, 1371], owner: null, optional: true }
      - { type: decision, at: [1469, 1498], owner: null, optional: true }
      - { type: question, at: [1592, 1678], owner: null, optional: true }
      - { type: action, at: [1830, 1868], owner: null, optional: true }
      - { type: action, at: [2715, 2796], owner: null, optional: true }
      - { type: action, at: [2819, 2856], owner: null, optional: true }
      - { type: action, at: [3199, 3217], owner: null, optional: true }
      - { type: question, at: [3847, 3923], owner: null, optional: true }
      - { type: question, at: [3940, 3973], owner: null, optional: true }
      - { type: question, at: [4132, 4171], owner: null, optional: true }
      - { type: action, at: [4627, 4650], owner: null, optional: true }
      - { type: question, at: [4802, 4855], owner: null, optional: true }
  - source: { repo: electron/governance, commit: "093924527986d4744dff76ad64ae2c4250a12d3c", path: "wg-ecosystem/meeting-notes/2019-04-19.md", from: 0, to: 1818 }
    team: [felix, Hashimoto, kilian, malept, nitish, ckerr, MarshallOfSound]
    records:
      - { type: action, at: [363, 373], owner: null, optional: true }
      - { type: [issue, risk], at: [531, 574], owner: null, optional: true }
      - { type: action, at: [1057, 1111], owner: null }
      - { type: action, at: [1147, 1229], owner: felix }
      - { type: action, at: [1243, 1333], owner: malept }
      - { type: action, at: [1401, 1434], owner: felix }
      - { type: action, at: [1451, 1523], owner: null }
      - { type: action, at: [1566, 1611], owner: ckerr, optional: true }
      - { type: question, at: [1625, 1695], owner: ckerr, optional: true }
      - { type: [question, risk], at: [1707, 1807], owner: malept, optional: true }
  - source: { repo: electron/governance, commit: "093924527986d4744dff76ad64ae2c4250a12d3c", path: "wg-outreach/meeting-notes/2020-12-07.md", from: 0, to: 1260 }
    team: [bnb, erickzhao, rromoff, sofianguy, Rachel]
    records:
      - { type: [risk, issue], at: [242, 300], owner: null, optional: true }
      - { type: [question, risk], at: [448, 540], owner: null }
      - { type: action, at: [637, 672], owner: null }
      - { type: [action, question], at: [920, 965], owner: null, optional: true }
      - { type: action, at: [1020, 1066], owner: Rachel }
      - { type: decision, at: [1103, 1128], owner: null, optional: true }
  - source: { repo: electron/governance, commit: "093924527986d4744dff76ad64ae2c4250a12d3c", path: "wg-upgrades/meeting-notes/2019-03-05.md", from: 0, to: 2719 }
    team: [Alexey, Charles, Deepak, Jeremy, John, Sam, Shelley, Ujjwal]
    records:
      - { type: decision, at: [721, 784], owner: null, optional: true }
      - { type: issue, at: [836, 892], owner: null }
      - { type: action, at: [973, 1002], owner: null, optional: true }
      - { type: action, at: [1346, 1375], owner: null, optional: true }
      - { type: action, at: [1519, 1590], owner: null, optional: true }
      - { type: question, at: [1630, 1679], owner: null }
      - { type: issue, at: [1919, 1953], owner: null, optional: true }
      - { type: [decision, dependency], at: [2002, 2043], owner: null, optional: true }
      - { type: issue, at: [2054, 2098], owner: null, optional: true }
      - { type: decision, at: [2109, 2154], owner: null, optional: true }
      - { type: action, at: [2233, 2276], owner: John, optional: true }
      - { type: action, at: [2297, 2338], owner: Jeremy }
      - { type: [action, decision], at: [2353, 2416], owner: null }
      - { type: action, at: [2432, 2450], owner: null }
      - { type: action, at: [2453, 2527], owner: Shelley }
      - { type: risk, at: [2591, 2628], owner: null, optional: true }
      - { type: action, at: [2638, 2677], owner: null, optional: true }
      - { type: action, at: [2693, 2718], owner: Jeremy }
  - source: { repo: mantidproject/governance, commit: "4b8c7dbeade947759459a83175bda1710f280808", path: "technical-working-group/minutes/2025/2025-10-16.md", from: 0, to: 1037 }
    team: [Sarah, Pete, Tom, Zach, Oleksandr, Shervin]
    records:
      - { type: action, at: [75, 105], owner: Sarah, optional: true }
      - { type: action, at: [153, 199], owner: Tom, optional: true }
      - { type: decision, at: [269, 291], owner: null }
      - { type: action, at: [363, 387], owner: null, optional: true }
      - { type: action, at: [457, 487], owner: null, optional: true }
      - { type: [issue, risk], at: [511, 563], owner: null }
      - { type: decision, at: [861, 884], owner: null, optional: true }
      - { type: action, at: [1002, 1029], owner: Pete, optional: true }
  - source: { repo: mantidproject/governance, commit: "4b8c7dbeade947759459a83175bda1710f280808", path: "technical-working-group/minutes/2022/2022-10-04.md", from: 0, to: 1334 }
    team: [Peterson, Gigg, Perenon, Koshchii, Pellegrini, Morgan]
    records:
      - { type: issue, at: [291, 355], owner: null }
      - { type: [action, decision], at: [388, 479], owner: null, optional: true }
      - { type: issue, at: [509, 538], owner: null }
      - { type: [action, issue], at: [541, 608], owner: null, optional: true }
      - { type: [question, decision], at: [611, 651], owner: null, optional: true }
      - { type: [question, action], at: [740, 786], owner: null, optional: true }
      - { type: action, at: [887, 930], owner: null, optional: true }
      - { type: action, at: [971, 1008], owner: null, optional: true }
      - { type: question, at: [1015, 1043], owner: null, optional: true }
      - { type: action, at: [1087, 1113], owner: Peterson }
      - { type: action, at: [1136, 1182], owner: null, optional: true }
      - { type: action, at: [1186, 1220], owner: null, optional: true }
  - source: { repo: mantidproject/governance, commit: "4b8c7dbeade947759459a83175bda1710f280808", path: "technical-working-group/minutes/2026/2026-02-16.md", from: 0, to: 1019 }
    team: [Tom, Pete, Sarah, Mial, Shervin, Oleksandr, Remi, Zach]
    records:
      - { type: action, at: [266, 293], owner: Mial, optional: true }
      - { type: action, at: [336, 360], owner: Sarah, optional: true }
      - { type: action, at: [602, 649], owner: Mial, optional: true }
      - { type: action, at: [803, 833], owner: Pete, optional: true }
      - { type: decision, at: [864, 888], owner: null, optional: true }
      - { type: action, at: [891, 927], owner: Sarah, optional: true }
      - { type: action, at: [984, 1008], owner: Shervin }
  - source: { repo: ampproject/meta-ac, commit: "126087c6faba1ed73809df05be66cce95facfb91", path: "meetings/2020-07-13.md", from: 0, to: 5954 }
    team: [Jory, Guilherme Moser de Souza, Joe Alicata, Sumantro Das, Pablo Delgado, Kasiana McLenaghan, Maggie Wettergreen, Senthil Padmanabhan]
    records:
      - { type: [question, action], at: [1595, 1644], owner: null, optional: true }
      - { type: decision, at: [1978, 2012], owner: null, optional: true }
      - { type: action, at: [2237, 2284], owner: null, optional: true }
      - { type: action, at: [3570, 3614], owner: null, optional: true }
      - { type: action, at: [3854, 3885], owner: null }
      - { type: action, at: [4082, 4112], owner: Kasiana McLenaghan }
      - { type: question, at: [4129, 4152], owner: null, optional: true }
      - { type: action, at: [4562, 4591], owner: null }
      - { type: action, at: [4614, 4655], owner: Jory }
      - { type: action, at: [4669, 4721], owner: null }
      - { type: action, at: [4757, 4779], owner: Kasiana McLenaghan }
      - { type: action, at: [4836, 4864], owner: Jory }
  - source: { repo: ampproject/meta-ac, commit: "126087c6faba1ed73809df05be66cce95facfb91", path: "meetings/2019-11-04.md", from: 0, to: 3702 }
    team: [Guilherme Moser de Souza, Joe Alicata, Maggie Wettergreen, Melanie Sumner, Pablo Delgado, Tobie Langel, Sumo]
    records:
      - { type: decision, at: [776, 834], owner: null, optional: true }
      - { type: action, at: [1023, 1042], owner: Tobie Langel }
      - { type: [action, issue], at: [1047, 1075], owner: null, optional: true }
      - { type: action, at: [1146, 1201], owner: Sumo }
      - { type: action, at: [1224, 1286], owner: Tobie Langel }
      - { type: action, at: [1305, 1339], owner: null }
      - { type: action, at: [1821, 1863], owner: null }
      - { type: action, at: [1886, 1964], owner: Tobie Langel }
      - { type: action, at: [2102, 2230], owner: null }
      - { type: action, at: [2243, 2297], owner: null }
      - { type: action, at: [2335, 2429], owner: Tobie Langel }
      - { type: decision, at: [2613, 2703], owner: null, optional: true }
      - { type: [decision, action], at: [2820, 2896], owner: null, optional: true }
      - { type: action, at: [3034, 3066], owner: Tobie Langel }
      - { type: action, at: [3090, 3152], owner: Melanie Sumner }
      - { type: decision, at: [3161, 3203], owner: null, optional: true }
  - source: { repo: ampproject/meta-ac, commit: "126087c6faba1ed73809df05be66cce95facfb91", path: "meetings/2019-09-09.md", from: 0, to: 1482 }
    team: [Charles Vazac, Guilherme Moser de Souza, Levi Durfee, Léonie Watson, Pablo Delgado, Sumantro Das, Tobie Langel]
    records:
      - { type: decision, at: [675, 705], owner: null, optional: true }
      - { type: [action, decision], at: [711, 790], owner: null }
      - { type: [action, decision], at: [796, 877], owner: null }
      - { type: action, at: [954, 1016], owner: Levi Durfee }
  - source: { repo: odpi/tsc, commit: "c746c0916ea914427e5610c5bd193402620c50fc", path: "meetings/2019-08-07-ODPi-TSC-Meeting-Notes.md", from: 0, to: 2050 }
    team: [Alan Gates, Cupid Chan, Maryna Strelchuk, Mandy Chessell, Arun Nair, Ganesh Ragu, John Mertic, Susan Malaika, Suresh Channamallu]
    records:
      - { type: action, at: [358, 382], owner: null, optional: true }
      - { type: action, at: [405, 444], owner: Mandy Chessell }
      - { type: action, at: [532, 560], owner: null, optional: true }
      - { type: question, at: [1069, 1144], owner: null, optional: true }
      - { type: action, at: [1228, 1314], owner: Mandy Chessell, optional: true }
      - { type: action, at: [1562, 1600], owner: Ganesh Ragu }
      - { type: action, at: [1684, 1717], owner: Mandy Chessell, optional: true }
      - { type: action, at: [1847, 1893], owner: John Mertic }
      - { type: action, at: [1905, 1930], owner: Susan Malaika }
      - { type: action, at: [1942, 2023], owner: Mandy Chessell }
  - source: { repo: odpi/tsc, commit: "c746c0916ea914427e5610c5bd193402620c50fc", path: "meetings/2020-07-08-ODPi-TSC-Meeting-Notes.md", from: 0, to: 3859 }
    team: [Mandy Chessell, John Mertic, Cupid Chan, Maryna Strelchuk, Andre de Waal, Arun Nair]
    records:
      - { type: issue, at: [1401, 1459], owner: null, optional: true }
      - { type: question, at: [1753, 1783], owner: null, optional: true }
      - { type: question, at: [1836, 1865], owner: null, optional: true }
      - { type: action, at: [3689, 3775], owner: null, optional: true }
      - { type: action, at: [3831, 3852], owner: Arun Nair }
  - source: { repo: odpi/tsc, commit: "c746c0916ea914427e5610c5bd193402620c50fc", path: "meetings/2020-05-13-ODPi-TSC-Meeting-Notes.md", from: 0, to: 3621 }
    team: [Mandy Chessell, John Mertic, Cupid Chan, Maryna Strelchuk, Andre de Waal, Arun Nair]
    records:
      - { type: [issue, risk], at: [239, 292], owner: null, optional: true }
      - { type: issue, at: [416, 448], owner: null, optional: true }
      - { type: action, at: [629, 657], owner: null, optional: true }
      - { type: decision, at: [1155, 1213], owner: null, optional: true }
      - { type: action, at: [1552, 1572], owner: null, optional: true }
      - { type: action, at: [2883, 2916], owner: null, optional: true }
      - { type: action, at: [2991, 3024], owner: null, optional: true }
      - { type: decision, at: [3103, 3163], owner: null, optional: true }
      - { type: action, at: [3187, 3215], owner: Andre de Waal }
      - { type: action, at: [3305, 3325], owner: John Mertic }
  - source: { repo: redbox-mint/docs-redboxresearchdata, commit: "8966235eae57e3d85806b1cca48fe128517d387a", path: "gsites-dump/governance/overnance-eif048-meeting-minutes-2011-12-12-meeting-minutes.md", from: 0, to: 3178 }
    team: [Duncan Dickinson, Nick Nicholas, Greg Pendlebury, Norm Lawler, Amanda Nixon, Vicki Picasso]
    records:
      - { type: action, at: [438, 477], owner: Duncan Dickinson, optional: true }
      - { type: action, at: [538, 590], owner: Nick Nicholas }
      - { type: action, at: [674, 699], owner: Duncan Dickinson, optional: true }
      - { type: action, at: [715, 755], owner: Duncan Dickinson }
      - { type: action, at: [766, 792], owner: Duncan Dickinson }
      - { type: question, at: [1081, 1108], owner: null, optional: true }
      - { type: action, at: [1121, 1147], owner: null }
      - { type: [question, issue], at: [1151, 1222], owner: null, optional: true }
      - { type: action, at: [1449, 1500], owner: Duncan Dickinson }
      - { type: action, at: [1586, 1672], owner: null, optional: true }
      - { type: decision, at: [1695, 1899], owner: null }
      - { type: [dependency, issue], at: [2209, 2281], owner: null }
      - { type: dependency, at: [2289, 2330], owner: null, optional: true }
      - { type: [decision, assumption, dependency], at: [2706, 2739], owner: null, optional: true }
      - { type: action, at: [2749, 2774], owner: null, optional: true }
      - { type: action, at: [2810, 2838], owner: null, optional: true }
      - { type: action, at: [2886, 2923], owner: null }
      - { type: action, at: [3086, 3129], owner: Norm Lawler, optional: true }
  - source: { repo: redbox-mint/docs-redboxresearchdata, commit: "8966235eae57e3d85806b1cca48fe128517d387a", path: "gsites-dump/governance/overnance-eif048-meeting-minutes-2011-11-14-meeting-minutes.md", from: 0, to: 3375 }
    team: [Duncan Dickinson, Vicki Picasso, Nick Nicholas, Greg Pendlebury, Norm Lawler]
    records:
      - { type: issue, at: [442, 497], owner: null, optional: true }
      - { type: action, at: [1038, 1092], owner: Duncan Dickinson }
      - { type: [action, decision], at: [1127, 1157], owner: null, optional: true }
      - { type: decision, at: [1218, 1268], owner: null, optional: true }
      - { type: action, at: [1312, 1347], owner: null, optional: true }
      - { type: [action, decision], at: [1352, 1414], owner: null, optional: true }
      - { type: action, at: [1969, 2015], owner: null, optional: true }
      - { type: issue, at: [2409, 2474], owner: null, optional: true }
      - { type: risk, at: [2480, 2573], owner: null, optional: true }
      - { type: action, at: [2596, 2662], owner: Nick Nicholas, optional: true }
      - { type: action, at: [2678, 2754], owner: Greg Pendlebury, optional: true }
      - { type: action, at: [2814, 2857], owner: Norm Lawler, optional: true }
      - { type: action, at: [2954, 2992], owner: Norm Lawler, optional: true }
      - { type: action, at: [3205, 3280], owner: Duncan Dickinson }
      - { type: action, at: [3290, 3340], owner: Greg Pendlebury }
      - { type: action, at: [3350, 3374], owner: Nick Nicholas }
  - source: { repo: redbox-mint/docs-redboxresearchdata, commit: "8966235eae57e3d85806b1cca48fe128517d387a", path: "gsites-dump/governance/overnance-eif048-meeting-minutes-20110905meetingminutes.md", from: 0, to: 1177 }
    team: [Duncan Dickinson, Nick Nicholas, Greg Pendlebury, Norm Lawler, Vicki Picasso]
    records:
      - { type: action, at: [252, 325], owner: Greg Pendlebury }
      - { type: action, at: [379, 425], owner: Greg Pendlebury }
      - { type: action, at: [442, 475], owner: Greg Pendlebury }
      - { type: [action, issue], at: [481, 524], owner: null, optional: true }
      - { type: [action, issue], at: [587, 636], owner: null, optional: true }
      - { type: action, at: [716, 754], owner: Vicki Picasso }
      - { type: issue, at: [757, 802], owner: null }
      - { type: action, at: [821, 846], owner: Greg Pendlebury }
      - { type: action, at: [925, 979], owner: Duncan Dickinson }
  - source: { repo: rust-embedded/wg, commit: "d1818ad347192d89166c93272ec52e3cf9c88813", path: "minutes/2023-07-25.md", from: 0, to: 1917 }
    team: [adamgreig, newAM, jannic, therealprof, almindor, cr1901]
    records:
      - { type: action, at: [780, 808], owner: null, optional: true }
      - { type: action, at: [867, 895], owner: null }
      - { type: action, at: [929, 975], owner: null }
      - { type: question, at: [1108, 1225], owner: null, optional: true }
      - { type: action, at: [1399, 1421], owner: null, optional: true }
  - source: { repo: rust-embedded/wg, commit: "d1818ad347192d89166c93272ec52e3cf9c88813", path: "minutes/2023-01-10.md", from: 0, to: 2563 }
    team: [adamgreig, newAM, cr1901, therealprof, dkhayes117]
    records:
      - { type: question, at: [988, 1037], owner: null }
      - { type: question, at: [1114, 1151], owner: null, optional: true }
      - { type: question, at: [1355, 1440], owner: null }
      - { type: decision, at: [1488, 1520], owner: null, optional: true }
      - { type: action, at: [1711, 1764], owner: null, optional: true }
      - { type: decision, at: [2109, 2122], owner: null, optional: true }
      - { type: action, at: [2133, 2188], owner: null, optional: true }
      - { type: decision, at: [2191, 2218], owner: null, optional: true }
      - { type: decision, at: [2368, 2408], owner: null, optional: true }
  - source: { repo: zopencommunity/technical-steering-committee, commit: "b45adefbaff6d0aa766e4b35e8b207f3237d3617", path: "meetings/2026-01-22.md", from: 0, to: 5550 }
    team: [Sachin, Igor, Gary, Russell]
    records:
      - { type: action, at: [150, 190], owner: null, optional: true }
      - { type: action, at: [313, 340], owner: null, optional: true }
      - { type: issue, at: [473, 509], owner: null, optional: true }
      - { type: dependency, at: [598, 637], owner: null, optional: true }
      - { type: issue, at: [740, 764], owner: null, optional: true }
      - { type: action, at: [1450, 1498], owner: null, optional: true }
      - { type: issue, at: [1691, 1748], owner: null, optional: true }
      - { type: action, at: [2101, 2162], owner: null }
      - { type: action, at: [2267, 2315], owner: null }
      - { type: action, at: [2388, 2457], owner: null }
      - { type: action, at: [2580, 2618], owner: null }
      - { type: action, at: [2667, 2711], owner: null, optional: true }
      - { type: action, at: [2727, 2755], owner: null, optional: true }
      - { type: action, at: [2797, 2847], owner: null, optional: true }
      - { type: action, at: [2851, 2893], owner: null }
      - { type: action, at: [3037, 3072], owner: null }
      - { type: action, at: [3078, 3105], owner: null }
      - { type: action, at: [3111, 3159], owner: null }
      - { type: action, at: [3165, 3208], owner: null }
      - { type: action, at: [3233, 3252], owner: null, optional: true }
      - { type: action, at: [3373, 3410], owner: null }
      - { type: action, at: [3561, 3602], owner: null, optional: true }
      - { type: action, at: [3606, 3631], owner: null, optional: true }
      - { type: action, at: [3838, 3898], owner: null, optional: true }
      - { type: action, at: [3902, 3959], owner: null }
      - { type: action, at: [3963, 4044], owner: null, optional: true }
      - { type: action, at: [4139, 4175], owner: null, optional: true }
      - { type: action, at: [4209, 4259], owner: null, optional: true }
      - { type: action, at: [4518, 4559], owner: null, optional: true }
      - { type: action, at: [4580, 4633], owner: null, optional: true }
      - { type: action, at: [4735, 4787], owner: null, optional: true }
      - { type: action, at: [4793, 4825], owner: null, optional: true }
      - { type: action, at: [4894, 4926], owner: null, optional: true }
      - { type: action, at: [5015, 5061], owner: null, optional: true }
      - { type: action, at: [5067, 5106], owner: null }
      - { type: action, at: [5112, 5177], owner: null }
      - { type: action, at: [5183, 5233], owner: null, optional: true }
      - { type: action, at: [5299, 5338], owner: null, optional: true }
      - { type: action, at: [5401, 5437], owner: null, optional: true }
      - { type: action, at: [5477, 5504], owner: null, optional: true }
  - source: { repo: zopencommunity/technical-steering-committee, commit: "b45adefbaff6d0aa766e4b35e8b207f3237d3617", path: "meetings/2025-09-05.md", from: 0, to: 1596 }
    team: [Sachin, Igor, Gary, Russell]
    records:
      - { type: action, at: [176, 216], owner: null, optional: true }
      - { type: action, at: [418, 445], owner: null, optional: true }
      - { type: action, at: [605, 647], owner: null, optional: true }
      - { type: issue, at: [763, 809], owner: null, optional: true }
      - { type: decision, at: [814, 841], owner: null, optional: true }
      - { type: question, at: [969, 1000], owner: null, optional: true }
      - { type: decision, at: [1123, 1150], owner: null }
  - source: { repo: co-cddo/open-standards, commit: "2c58d53256cf4a40bc32e194dd3d41e6e2892205", path: "docs/_meetings/2016-11-24-open-standards-board-meeting.md", from: 0, to: 8363 }
    team: [Liam Maxwell, Daniel Appelquist, Paul Downey, Adrian Hepworth, Chris Francis, Matthew Dovey, Jeni Tennison, James Stewart, Nicholas Oughtibridge, John Adams, Warren Smith, Terence Eden, Lawrence Greenwood, Emma Pearce]
    records:
      - { type: decision, at: [456, 604], owner: null }
      - { type: decision, at: [610, 742], owner: null }
      - { type: [decision, action], at: [748, 864], owner: null }
      - { type: decision, at: [870, 961], owner: null }
      - { type: risk, at: [2260, 2325], owner: null, optional: true }
      - { type: [risk, issue], at: [2808, 2865], owner: null, optional: true }
      - { type: decision, at: [2929, 2985], owner: null, optional: true }
      - { type: [risk, issue], at: [3770, 3830], owner: null, optional: true }
      - { type: decision, at: [3943, 3997], owner: null, optional: true }
      - { type: action, at: [5165, 5255], owner: null, optional: true }
      - { type: risk, at: [5326, 5422], owner: null }
      - { type: action, at: [6314, 6397], owner: null }
      - { type: action, at: [6436, 6541], owner: null }
      - { type: issue, at: [6694, 6777], owner: null, optional: true }
      - { type: [action, decision], at: [7148, 7202], owner: null, optional: true }
      - { type: action, at: [7605, 7661], owner: null }
      - { type: action, at: [7697, 7722], owner: null }
      - { type: action, at: [7781, 7836], owner: null }
      - { type: action, at: [7851, 7954], owner: null }
  - source: { repo: co-cddo/open-standards, commit: "2c58d53256cf4a40bc32e194dd3d41e6e2892205", path: "docs/_meetings/2015‐10‐22-data-panel-meeting.md", from: 0, to: 4859 }
    team: [Nicholas Oughtibridge, Anthea Seles, Graham Peek, Matt Wilson, Paul Davidson, Peter Parslow, Peter Winstanley, Tim Straker, Richard Pope, James Stewart, Fliss Bennee, Lawrence Greenwood]
    records:
      - { type: decision, at: [781, 931], owner: null }
      - { type: decision, at: [983, 1042], owner: null }
      - { type: decision, at: [2313, 2436], owner: null }
      - { type: decision, at: [2615, 2662], owner: null, optional: true }
      - { type: [dependency, action], at: [2673, 2741], owner: null, optional: true }
      - { type: action, at: [2743, 2806], owner: null, optional: true }
      - { type: decision, at: [2945, 3006], owner: null, optional: true }
      - { type: action, at: [3083, 3194], owner: null }
      - { type: action, at: [3200, 3338], owner: null }
      - { type: action, at: [3447, 3509], owner: null }
      - { type: action, at: [3591, 3659], owner: null, optional: true }
  - source: { repo: co-cddo/open-standards, commit: "2c58d53256cf4a40bc32e194dd3d41e6e2892205", path: "docs/_meetings/2018-05-03-open-standards-board.md", from: 0, to: 9782 }
    team: [Adrian Hepworth, Chris Francis, Dan Appelquist, Dave Cridland, Edafe Onerhime, John Sheridan, Matthew Dovey, Simon Kerridge, Zaheda Bhorat, Terence Eden, Lawrence Greenwood]
    records:
      - { type: decision, at: [568, 635], owner: null }
      - { type: [decision, action], at: [638, 667], owner: null }
      - { type: [decision, action], at: [670, 710], owner: null }
      - { type: issue, at: [1420, 1495], owner: null, optional: true }
      - { type: action, at: [1813, 1871], owner: null, optional: true }
      - { type: question, at: [2238, 2302], owner: null, optional: true }
      - { type: action, at: [2324, 2393], owner: null }
      - { type: action, at: [2421, 2464], owner: Zaheda Bhorat }
      - { type: action, at: [2553, 2604], owner: null }
      - { type: risk, at: [2702, 2778], owner: null, optional: true }
      - { type: decision, at: [2821, 2871], owner: null, optional: true }
      - { type: [action, decision], at: [3640, 3713], owner: null, optional: true }
      - { type: action, at: [4649, 4709], owner: null }
      - { type: action, at: [4724, 4845], owner: null }
      - { type: question, at: [5207, 5278], owner: null, optional: true }
      - { type: action, at: [5316, 5347], owner: null }
      - { type: action, at: [6583, 6665], owner: null, optional: true }
      - { type: action, at: [6688, 6747], owner: null }
      - { type: decision, at: [6844, 6901], owner: null, optional: true }
      - { type: issue, at: [7338, 7449], owner: null }
      - { type: action, at: [8895, 8939], owner: null, optional: true }
      - { type: action, at: [9232, 9297], owner: null }
      - { type: [question, action], at: [9299, 9406], owner: null, optional: true }
      - { type: question, at: [9407, 9449], owner: null, optional: true }
      - { type: [action, decision], at: [9510, 9563], owner: null, optional: true }
