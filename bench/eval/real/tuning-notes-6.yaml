# biome-ignore-all format: one line to a label keeps the file readable
# Positions of text that people wrote in public repositories. The labels are model-labelled.
# The notes were written by the contributors to these repositories on GitHub: byronwang93/MICB475_24W2_Team_1,
# c-humbel/CGStokes, cgtools-io/AWD_Project_55, CivicTechWR/CTWR-Docs, DecaturMakers/DecaturMakers.github.io,
# jamesmontis/capstone, jaysonwhelpley/FayetteTownshipDocuments, JerryZhao275/Waddle, kanthaus/kanthaus.online,
# mwalker2299/QUIC-GStreamer-Integration, oSoc18/SmartFlanders, sdpunit/Study-buddy-app, socrse/trustees,
# UPPMAX/programming_formalisms, Z5429/ZZSC9020-Group-P. Files were drawn at random, nearly all among those under 6,000
# characters; templates, bare agendas, notes not in English and most notes with no record were then left out. Where notes
# name nobody, the team is taken from other notes of the same group, or is a stand-in that owns no record. A joint task is
# labelled with the first person named. A record that is said twice is labelled once.
unseen: false
notes:
  - source: { repo: oSoc18/SmartFlanders, commit: "f673a9ef4988e1a8e7746df8c1d019b22e004a49", path: "meetings/meeting4.md", from: 0, to: 663 }
    team: [Brecht, Pieter Colpaert]
    records:
      - { type: action, at: [145, 207], owner: null }
      - { type: action, at: [221, 278], owner: null }
      - { type: action, at: [280, 341], owner: null, optional: true }
      - { type: [action, decision], at: [344, 399], owner: null, optional: true }
      - { type: action, at: [447, 474], owner: null, optional: true }
      - { type: [decision, action], at: [557, 575], owner: null, optional: true }
      - { type: [decision, action], at: [591, 611], owner: null, optional: true }
      - { type: [decision, action], at: [614, 662], owner: null, optional: true }
  - source: { repo: oSoc18/SmartFlanders, commit: "f673a9ef4988e1a8e7746df8c1d019b22e004a49", path: "meetings/meeting3.md", from: 0, to: 801 }
    team: [Brecht, Bart Rosseau]
    records:
      - { type: action, at: [202, 241], owner: null, optional: true }
      - { type: action, at: [244, 328], owner: null, optional: true }
      - { type: [action, decision], at: [331, 359], owner: null, optional: true }
      - { type: [risk, action], at: [411, 468], owner: null, optional: true }
      - { type: action, at: [582, 630], owner: null, optional: true }
      - { type: [action, decision], at: [659, 679], owner: null, optional: true }
      - { type: action, at: [714, 756], owner: null, optional: true }
  - source: { repo: oSoc18/SmartFlanders, commit: "f673a9ef4988e1a8e7746df8c1d019b22e004a49", path: "meetings/meeting5.md", from: 0, to: 578 }
    team: [Brecht, Bart Rosseau]
    records:
      - { type: issue, at: [128, 201], owner: null, optional: true }
      - { type: action, at: [236, 257], owner: null, optional: true }
      - { type: action, at: [260, 301], owner: null, optional: true }
      - { type: action, at: [304, 329], owner: null }
      - { type: action, at: [353, 386], owner: null, optional: true }
      - { type: question, at: [431, 466], owner: null, optional: true }
      - { type: action, at: [493, 534], owner: null, optional: true }
      - { type: action, at: [537, 558], owner: null }
  - source: { repo: c-humbel/CGStokes, commit: "ccc67085f9b6778cef7fe4c4ef190878e4da6c0d", path: "meetings/meeting3.md", from: 0, to: 3093 }
    team: [Ivan]
    records:
      - { type: action, at: [1244, 1300], owner: null, optional: true }
      - { type: action, at: [1365, 1413], owner: null, optional: true }
      - { type: issue, at: [2331, 2376], owner: null, optional: true }
      - { type: issue, at: [2379, 2426], owner: null, optional: true }
      - { type: action, at: [2616, 2692], owner: null }
      - { type: action, at: [2719, 2790], owner: null }
      - { type: action, at: [2841, 2907], owner: null }
      - { type: action, at: [2912, 2951], owner: null, optional: true }
  - source: { repo: c-humbel/CGStokes, commit: "ccc67085f9b6778cef7fe4c4ef190878e4da6c0d", path: "meetings/meeting2.md", from: 0, to: 1488 }
    team: [Ivan]
    records:
      - { type: issue, at: [1014, 1048], owner: null, optional: true }
      - { type: action, at: [1182, 1210], owner: null, optional: true }
      - { type: action, at: [1257, 1307], owner: null }
      - { type: action, at: [1358, 1373], owner: null }
      - { type: action, at: [1424, 1488], owner: Ivan }
  - source: { repo: DecaturMakers/DecaturMakers.github.io, commit: "252226217fdb4203a4d9f1f16931ae59c7d75b1f", path: "board/meeting/2014-06-25/Minutes.md", from: 0, to: 4185 }
    team: [Caitlin, Kristen, Lew, Garrett, Marc, Chris Goode, Irm Diorio, Greg]
    records:
      - { type: [action, dependency], at: [443, 520], owner: null, optional: true }
      - { type: [action, dependency], at: [526, 563], owner: null, optional: true }
      - { type: action, at: [713, 776], owner: null, optional: true }
      - { type: [action, question], at: [834, 855], owner: null, optional: true }
      - { type: action, at: [860, 891], owner: null, optional: true }
      - { type: [dependency, action], at: [896, 950], owner: null, optional: true }
      - { type: [issue, risk], at: [997, 1034], owner: null }
      - { type: [action, question], at: [1163, 1209], owner: null, optional: true }
      - { type: action, at: [1263, 1299], owner: Lew }
      - { type: action, at: [1305, 1372], owner: null, optional: true }
      - { type: dependency, at: [1781, 1815], owner: null }
      - { type: question, at: [1895, 1979], owner: null, optional: true }
      - { type: action, at: [1999, 2027], owner: null, optional: true }
      - { type: action, at: [2306, 2352], owner: null }
      - { type: action, at: [2472, 2555], owner: null, optional: true }
      - { type: action, at: [2643, 2689], owner: null }
      - { type: action, at: [2800, 2831], owner: Garrett }
      - { type: question, at: [2856, 2927], owner: null, optional: true }
      - { type: [action, decision], at: [2931, 2969], owner: null }
      - { type: action, at: [3002, 3038], owner: null }
      - { type: action, at: [3043, 3085], owner: null }
      - { type: action, at: [3090, 3114], owner: null }
      - { type: action, at: [3155, 3209], owner: null, optional: true }
      - { type: question, at: [3212, 3241], owner: null, optional: true }
      - { type: action, at: [3312, 3362], owner: null, optional: true }
      - { type: [issue, question], at: [3482, 3526], owner: null, optional: true }
      - { type: action, at: [3683, 3729], owner: null }
      - { type: question, at: [4012, 4041], owner: null, optional: true }
      - { type: action, at: [4081, 4122], owner: Caitlin, optional: true }
  - source: { repo: DecaturMakers/DecaturMakers.github.io, commit: "252226217fdb4203a4d9f1f16931ae59c7d75b1f", path: "board/meeting/2013-07-26/Minutes.md", from: 0, to: 5351 }
    team: [Lew Lefton, Garrett Goebel, Caitlin Dooley, Marc Wisniewski, Kris, Gail]
    records:
      - { type: decision, at: [534, 572], owner: null }
      - { type: decision, at: [577, 615], owner: null }
      - { type: decision, at: [640, 662], owner: null }
      - { type: decision, at: [664, 699], owner: null, optional: true }
      - { type: action, at: [1080, 1149], owner: null, optional: true }
      - { type: decision, at: [1153, 1194], owner: null, optional: true }
      - { type: action, at: [1322, 1377], owner: null, optional: true }
      - { type: action, at: [1456, 1487], owner: null }
      - { type: action, at: [1499, 1547], owner: Lew Lefton }
      - { type: action, at: [1676, 1743], owner: null, optional: true }
      - { type: action, at: [1940, 1959], owner: Lew Lefton }
      - { type: action, at: [1984, 2003], owner: Caitlin Dooley }
      - { type: decision, at: [2055, 2094], owner: null, optional: true }
      - { type: action, at: [2197, 2223], owner: Caitlin Dooley }
      - { type: action, at: [2275, 2324], owner: null, optional: true }
      - { type: action, at: [2426, 2464], owner: null, optional: true }
      - { type: action, at: [2756, 2772], owner: Lew Lefton }
      - { type: action, at: [2890, 2942], owner: null, optional: true }
      - { type: risk, at: [3284, 3307], owner: null, optional: true }
      - { type: risk, at: [3556, 3639], owner: null, optional: true }
      - { type: action, at: [3681, 3759], owner: null, optional: true }
      - { type: action, at: [4024, 4069], owner: null, optional: true }
      - { type: decision, at: [4656, 4749], owner: null }
      - { type: decision, at: [4794, 4833], owner: null }
      - { type: [action, decision], at: [4890, 4922], owner: Marc Wisniewski }
      - { type: decision, at: [4974, 5009], owner: null }
      - { type: decision, at: [5050, 5102], owner: null, optional: true }
      - { type: action, at: [5290, 5348], owner: Lew Lefton }
  - source: { repo: DecaturMakers/DecaturMakers.github.io, commit: "252226217fdb4203a4d9f1f16931ae59c7d75b1f", path: "board/meeting/2014-07-23/Minutes.md", from: 0, to: 3012 }
    team: [Lew, Garrett, Caitlin, Irm, Marc, Kristen]
    records:
      - { type: [action, decision], at: [469, 501], owner: Lew }
      - { type: action, at: [670, 699], owner: Marc }
      - { type: action, at: [710, 727], owner: Lew }
      - { type: decision, at: [857, 900], owner: null, optional: true }
      - { type: action, at: [903, 956], owner: null, optional: true }
      - { type: question, at: [1165, 1245], owner: null, optional: true }
      - { type: decision, at: [1364, 1427], owner: null, optional: true }
      - { type: [question, risk], at: [1478, 1552], owner: null, optional: true }
      - { type: [risk, question], at: [1554, 1594], owner: null, optional: true }
      - { type: [risk, action, issue], at: [1627, 1678], owner: null, optional: true }
      - { type: [dependency, action], at: [1681, 1712], owner: null, optional: true }
      - { type: decision, at: [1777, 1846], owner: null }
      - { type: question, at: [2023, 2053], owner: null }
      - { type: action, at: [2063, 2117], owner: null, optional: true }
      - { type: question, at: [2120, 2159], owner: null, optional: true }
      - { type: [question, action], at: [2202, 2250], owner: null, optional: true }
      - { type: action, at: [2348, 2425], owner: Lew }
      - { type: action, at: [2517, 2558], owner: null, optional: true }
      - { type: [dependency, action], at: [2630, 2718], owner: null, optional: true }
      - { type: question, at: [2879, 2962], owner: null, optional: true }
  - source: { repo: kanthaus/kanthaus.online, commit: "60f159ad4df8bf03986d4a6d3a600cce9022cdff", path: "user/pages/40.governance/90.minutes/2017-09-04_CoMe/item.md", from: 0, to: 4130 }
    team: [Adam, Matthias, Janina, Laurina, Doug, Wolfi, Luke]
    records:
      - { type: action, at: [505, 538], owner: Laurina, optional: true }
      - { type: issue, at: [660, 725], owner: null, optional: true }
      - { type: action, at: [807, 843], owner: Matthias }
      - { type: decision, at: [877, 925], owner: null, optional: true }
      - { type: decision, at: [1249, 1313], owner: null }
      - { type: decision, at: [1397, 1457], owner: null, optional: true }
      - { type: [action, dependency], at: [1589, 1618], owner: null, optional: true }
      - { type: action, at: [1645, 1679], owner: null, optional: true }
      - { type: action, at: [1757, 1801], owner: Doug }
      - { type: action, at: [2981, 3015], owner: Laurina }
      - { type: [decision, action], at: [3131, 3227], owner: null, optional: true }
      - { type: issue, at: [3762, 3808], owner: null, optional: true }
      - { type: action, at: [3863, 3905], owner: Adam }
      - { type: issue, at: [3910, 3949], owner: null, optional: true }
      - { type: action, at: [4048, 4103], owner: Doug }
  - source: { repo: kanthaus/kanthaus.online, commit: "60f159ad4df8bf03986d4a6d3a600cce9022cdff", path: "user/pages/40.governance/90.minutes/2021-01-25_CoMe/item.md", from: 0, to: 5565 }
    team: [chandi, zui, antonin, thore, nathali, talita, janina, kito, maxime, tilmann, larissa, matthias, Doug]
    records:
      - { type: action, at: [3504, 3525], owner: thore, optional: true }
      - { type: decision, at: [4058, 4102], owner: null, optional: true }
      - { type: action, at: [4119, 4185], owner: chandi }
      - { type: decision, at: [4279, 4346], owner: null, optional: true }
      - { type: [decision, action], at: [4559, 4603], owner: null, optional: true }
      - { type: action, at: [4628, 4653], owner: zui, optional: true }
      - { type: issue, at: [4691, 4757], owner: null, optional: true }
      - { type: question, at: [5518, 5564], owner: null, optional: true }
  - source: { repo: kanthaus/kanthaus.online, commit: "60f159ad4df8bf03986d4a6d3a600cce9022cdff", path: "user/pages/40.governance/90.minutes/2017-11-14_CoMe/item.md", from: 0, to: 5345 }
    team: [Lou, Mona, Cille, Janina, Tilmann, Matthias, Doug, Loumi, Daniel]
    records:
      - { type: action, at: [510, 556], owner: null, optional: true }
      - { type: decision, at: [631, 700], owner: null }
      - { type: action, at: [1285, 1329], owner: null, optional: true }
      - { type: [decision, action], at: [1671, 1724], owner: null, optional: true }
      - { type: [action, issue], at: [2255, 2295], owner: null, optional: true }
      - { type: action, at: [2459, 2481], owner: Doug }
      - { type: action, at: [2487, 2530], owner: null }
      - { type: [action, decision], at: [2596, 2635], owner: null, optional: true }
      - { type: action, at: [2673, 2690], owner: null }
      - { type: action, at: [2703, 2772], owner: null }
      - { type: [decision, action], at: [2944, 2979], owner: null, optional: true }
      - { type: action, at: [3585, 3638], owner: Doug }
      - { type: action, at: [3656, 3682], owner: Janina }
      - { type: action, at: [3711, 3733], owner: Matthias }
      - { type: action, at: [3738, 3779], owner: Matthias, optional: true }
      - { type: question, at: [3829, 3881], owner: null, optional: true }
      - { type: action, at: [3901, 3956], owner: Daniel, optional: true }
      - { type: action, at: [4002, 4035], owner: null, optional: true }
      - { type: action, at: [4095, 4152], owner: Doug, optional: true }
      - { type: action, at: [4193, 4243], owner: null, optional: true }
      - { type: action, at: [4260, 4299], owner: null, optional: true }
      - { type: action, at: [4562, 4593], owner: null, optional: true }
      - { type: question, at: [4709, 4748], owner: null, optional: true }
      - { type: action, at: [4793, 4823], owner: Loumi }
      - { type: action, at: [4868, 4910], owner: Doug }
      - { type: question, at: [4932, 4981], owner: null, optional: true }
      - { type: question, at: [5058, 5091], owner: null, optional: true }
      - { type: action, at: [5273, 5300], owner: Doug, optional: true }
  - source: { repo: byronwang93/MICB475_24W2_Team_1, commit: "ffe2072f53606355f85bd541e3e4d946ea25d054", path: "Meeting_minutes/03_Feb_13.md", from: 0, to: 4607 }
    team: [Sam, Ada, Jen, Byron, Troy]
    records:
      - { type: [issue, risk], at: [367, 411], owner: null, optional: true }
      - { type: [risk, issue], at: [1417, 1454], owner: null }
      - { type: issue, at: [1674, 1721], owner: null, optional: true }
      - { type: issue, at: [1807, 1857], owner: null, optional: true }
      - { type: decision, at: [2950, 3065], owner: null, optional: true }
      - { type: decision, at: [3704, 3787], owner: null, optional: true }
      - { type: decision, at: [4021, 4045], owner: null, optional: true }
      - { type: action, at: [4399, 4421], owner: null }
      - { type: action, at: [4485, 4529], owner: null }
  - source: { repo: byronwang93/MICB475_24W2_Team_1, commit: "ffe2072f53606355f85bd541e3e4d946ea25d054", path: "Meeting_minutes/06_Mar_7.md", from: 0, to: 943 }
    team: [Sam, Ada, Jen, Byron, Troy]
    records:
      - { type: [action, decision], at: [221, 258], owner: null, optional: true }
      - { type: action, at: [405, 487], owner: null, optional: true }
      - { type: action, at: [555, 641], owner: null, optional: true }
      - { type: action, at: [886, 932], owner: null }
  - source: { repo: byronwang93/MICB475_24W2_Team_1, commit: "ffe2072f53606355f85bd541e3e4d946ea25d054", path: "Meeting_minutes/05_Feb_28.md", from: 0, to: 2704 }
    team: [Sam, Ada, Jen, Byron, Troy]
    records:
      - { type: action, at: [163, 185], owner: null, optional: true }
      - { type: action, at: [226, 239], owner: Sam, optional: true }
      - { type: action, at: [242, 255], owner: Ada, optional: true }
      - { type: action, at: [258, 277], owner: Jen, optional: true }
      - { type: action, at: [281, 295], owner: Troy, optional: true }
      - { type: [issue, risk], at: [629, 661], owner: null, optional: true }
      - { type: action, at: [843, 935], owner: null, optional: true }
      - { type: action, at: [1148, 1218], owner: null, optional: true }
      - { type: [action, decision], at: [1387, 1494], owner: null, optional: true }
      - { type: question, at: [1501, 1522], owner: null, optional: true }
      - { type: action, at: [1760, 1786], owner: null, optional: true }
      - { type: decision, at: [1804, 1872], owner: null, optional: true }
      - { type: action, at: [2174, 2224], owner: null, optional: true }
      - { type: action, at: [2286, 2318], owner: null, optional: true }
      - { type: action, at: [2430, 2466], owner: null, optional: true }
      - { type: action, at: [2534, 2585], owner: null, optional: true }
      - { type: action, at: [2604, 2626], owner: null }
      - { type: action, at: [2642, 2666], owner: null }
      - { type: action, at: [2683, 2694], owner: null }
  - source: { repo: CivicTechWR/CTWR-Docs, commit: "eb16f9c558d91a36bae373cf2c098ac2c43d70f8", path: "docs/meeting-minutes/2024-06-19_Meeting_Minutes.md", from: 0, to: 1568 }
    team: [Terry, David]
    records:
      - { type: decision, at: [426, 466], owner: null, optional: true }
      - { type: issue, at: [527, 569], owner: null, optional: true }
      - { type: decision, at: [572, 605], owner: null }
      - { type: decision, at: [1015, 1047], owner: null, optional: true }
  - source: { repo: jaysonwhelpley/FayetteTownshipDocuments, commit: "a45b6c0475a668b2ba74543ec7cd8bea3d3799d5", path: "meeting-minutes/2026-05-13-Minutes.md", from: 0, to: 5547 }
    team: [Christopher Strawser, Craig Strawser, Robert Barton Jr., Sharon Lukens, William Nale, Seth Mosebey, Chad Smith, Jim King]
    records:
      - { type: issue, at: [767, 851], owner: null, optional: true }
      - { type: [action, dependency], at: [894, 943], owner: null, optional: true }
      - { type: [decision, action], at: [972, 1020], owner: null }
      - { type: action, at: [1068, 1105], owner: null, optional: true }
      - { type: action, at: [1138, 1190], owner: Craig Strawser }
      - { type: [action, dependency], at: [1246, 1301], owner: null, optional: true }
      - { type: [action, dependency], at: [1328, 1376], owner: null, optional: true }
      - { type: action, at: [1421, 1466], owner: Seth Mosebey }
      - { type: decision, at: [1572, 1621], owner: null }
      - { type: decision, at: [2062, 2083], owner: null, optional: true }
      - { type: decision, at: [2407, 2428], owner: null, optional: true }
      - { type: decision, at: [2738, 2759], owner: null, optional: true }
      - { type: decision, at: [2896, 2928], owner: null }
      - { type: action, at: [3488, 3538], owner: null, optional: true }
      - { type: decision, at: [3578, 3614], owner: null }
      - { type: action, at: [3966, 3992], owner: Christopher Strawser }
      - { type: dependency, at: [4033, 4074], owner: null, optional: true }
      - { type: action, at: [4331, 4399], owner: null, optional: true }
      - { type: dependency, at: [4401, 4474], owner: null }
      - { type: [action, decision], at: [4594, 4638], owner: null }
      - { type: action, at: [4660, 4697], owner: null }
      - { type: action, at: [4713, 4757], owner: null, optional: true }
      - { type: [risk, issue], at: [4826, 4873], owner: null, optional: true }
      - { type: action, at: [4875, 4924], owner: null, optional: true }
      - { type: decision, at: [5061, 5104], owner: null }
      - { type: [risk, issue], at: [5140, 5249], owner: null, optional: true }
  - source: { repo: jaysonwhelpley/FayetteTownshipDocuments, commit: "a45b6c0475a668b2ba74543ec7cd8bea3d3799d5", path: "meeting-minutes/2025-09-10-Minutes.md", from: 0, to: 5136 }
    team: [Christopher Strawser, Craig Strawser, Robert Barton Jr., Sharon Lukens, William Nale, Lucas Parkes, Seth Mosebey, Jay Graybill, Lowell Shirk, Mark Amig, Bill Hummel]
    records:
      - { type: action, at: [818, 863], owner: Christopher Strawser }
      - { type: question, at: [1153, 1195], owner: null, optional: true }
      - { type: risk, at: [1428, 1499], owner: null }
      - { type: action, at: [1516, 1579], owner: Mark Amig }
      - { type: action, at: [1743, 1770], owner: Seth Mosebey }
      - { type: action, at: [1775, 1825], owner: null, optional: true }
      - { type: decision, at: [2009, 2044], owner: null }
      - { type: issue, at: [2281, 2314], owner: null, optional: true }
      - { type: decision, at: [2602, 2621], owner: null }
      - { type: action, at: [3045, 3140], owner: null, optional: true }
      - { type: [decision, dependency], at: [3456, 3508], owner: null, optional: true }
      - { type: action, at: [3665, 3723], owner: null, optional: true }
      - { type: action, at: [4169, 4192], owner: null }
      - { type: [action, decision], at: [4448, 4528], owner: null, optional: true }
      - { type: action, at: [4571, 4623], owner: Christopher Strawser, optional: true }
      - { type: [action, dependency], at: [4738, 4780], owner: null, optional: true }
      - { type: action, at: [4862, 4925], owner: null, optional: true }
  - source: { repo: jaysonwhelpley/FayetteTownshipDocuments, commit: "a45b6c0475a668b2ba74543ec7cd8bea3d3799d5", path: "meeting-minutes/2025-11-12-Minutes.md", from: 0, to: 4346 }
    team: [Craig Strawser, Christopher Strawser, Robert Barton Jr., Sharon Lukens, William Nale, Lucas Parkes, Seth Mosebey, Brent Musser, Brad Kerstetter, Lowell Shirk]
    records:
      - { type: action, at: [899, 961], owner: null }
      - { type: decision, at: [1257, 1282], owner: null, optional: true }
      - { type: decision, at: [1395, 1416], owner: null }
      - { type: issue, at: [1546, 1567], owner: null, optional: true }
      - { type: [decision, action], at: [1587, 1633], owner: null }
      - { type: decision, at: [1687, 1731], owner: null }
      - { type: decision, at: [1909, 1964], owner: null }
      - { type: decision, at: [2292, 2400], owner: null, optional: true }
      - { type: decision, at: [2425, 2474], owner: null, optional: true }
      - { type: dependency, at: [2866, 2903], owner: null }
      - { type: dependency, at: [2946, 3006], owner: null, optional: true }
      - { type: [dependency, action], at: [3008, 3071], owner: null, optional: true }
      - { type: action, at: [3118, 3145], owner: Lucas Parkes, optional: true }
      - { type: [dependency, issue], at: [3182, 3252], owner: null, optional: true }
      - { type: action, at: [3254, 3307], owner: null }
      - { type: decision, at: [3330, 3381], owner: null, optional: true }
      - { type: decision, at: [3505, 3546], owner: null, optional: true }
      - { type: decision, at: [3998, 4028], owner: null }
  - source: { repo: socrse/trustees, commit: "ed8ed9c1068a3de1dbcd437800990d04c9fa022a", path: "meeting_notes/2021-06-10_Online.md", from: 0, to: 1617 }
    team: [Paul Richmond, Ian Cottom, Mozhgan K. Chimeh, James Graham, Teri Forey, Ania Brown, Matt Williams, Claire Wyatt, Kirsty Pringle, Fouzhan Hosseini]
    records:
      - { type: decision, at: [1228, 1271], owner: null }
      - { type: decision, at: [1322, 1391], owner: null }
      - { type: decision, at: [1462, 1515], owner: null }
      - { type: decision, at: [1575, 1614], owner: null }
  - source: { repo: socrse/trustees, commit: "ed8ed9c1068a3de1dbcd437800990d04c9fa022a", path: "meeting_notes/2024-09-26_Online.md", from: 0, to: 840 }
    team: [David Beavan, Gillian Sinclair, Lyndsey Ballantyne, Mike Simpson, Martin O'Reilly, Twin Karmakharm, Philip Grylls, Samantha Ahern, Godwin Yeboah, Abie Alexander-Ikwue, Stef Piatek, Mary Chester-Kadwell]
    records:
      - { type: action, at: [516, 562], owner: null }
      - { type: decision, at: [778, 836], owner: null }
  - source: { repo: socrse/trustees, commit: "ed8ed9c1068a3de1dbcd437800990d04c9fa022a", path: "meeting_notes/2023-11-23_Online.md", from: 0, to: 1283 }
    team: [Matt Williams, Gillian Sinclair, Fliss Guest, Mary Chester-Kadwell, Lyndsey Ballantyne, David Beavan, Twin Karmakharm, Mike Simpson, Robin Nandi, Peter Schmidt]
    records:
      - { type: decision, at: [309, 353], owner: null }
      - { type: decision, at: [411, 469], owner: null, optional: true }
      - { type: action, at: [673, 715], owner: null }
      - { type: decision, at: [878, 921], owner: null, optional: true }
      - { type: [action, decision], at: [961, 1021], owner: null, optional: true }
      - { type: decision, at: [1207, 1279], owner: null }
  - source: { repo: UPPMAX/programming_formalisms, commit: "b3033d4224ce0cf30420dfde803421d9196279a7", path: "docs/meeting_notes/20241029_nbis_training_hub.md", from: 0, to: 788 }
    team: [Richèl, Lars]
    records:
      - { type: action, at: [267, 284], owner: null, optional: true }
      - { type: action, at: [368, 414], owner: null, optional: true }
      - { type: action, at: [417, 461], owner: null, optional: true }
      - { type: action, at: [464, 498], owner: null, optional: true }
      - { type: action, at: [728, 786], owner: null, optional: true }
  - source: { repo: UPPMAX/programming_formalisms, commit: "b3033d4224ce0cf30420dfde803421d9196279a7", path: "docs/meeting_notes/20260609.md", from: 0, to: 2029 }
    team: [Richèl Bilderbeek, Lars Eklund]
    records:
      - { type: decision, at: [87, 120], owner: null, optional: true }
      - { type: action, at: [142, 175], owner: null }
      - { type: question, at: [249, 276], owner: null, optional: true }
      - { type: decision, at: [394, 419], owner: null, optional: true }
      - { type: question, at: [474, 528], owner: null, optional: true }
      - { type: question, at: [679, 732], owner: null, optional: true }
      - { type: question, at: [855, 886], owner: null, optional: true }
      - { type: question, at: [1012, 1028], owner: null, optional: true }
      - { type: decision, at: [1805, 1832], owner: null, optional: true }
      - { type: [decision, action], at: [1888, 1969], owner: null, optional: true }
      - { type: question, at: [1973, 2005], owner: null, optional: true }
  - source: { repo: cgtools-io/AWD_Project_55, commit: "0ed708d7d860f164ef04e83d32d4928d6ceee1cd", path: "meeting_notes/2025-04-08.md", from: 0, to: 2454 }
    team: [Jordy, Cam, Nick, Harry]
    records:
      - { type: decision, at: [438, 498], owner: null }
      - { type: action, at: [1087, 1139], owner: null }
      - { type: [action, question], at: [1178, 1212], owner: null }
      - { type: action, at: [1270, 1324], owner: Cam }
      - { type: action, at: [1434, 1451], owner: Jordy, optional: true }
      - { type: action, at: [1517, 1528], owner: Cam, optional: true }
      - { type: action, at: [1591, 1605], owner: Nick, optional: true }
      - { type: action, at: [1661, 1671], owner: Harry, optional: true }
      - { type: action, at: [1878, 1914], owner: null }
      - { type: action, at: [1936, 1990], owner: null, optional: true }
      - { type: action, at: [1995, 2044], owner: null }
      - { type: question, at: [2241, 2281], owner: null, optional: true }
  - source: { repo: cgtools-io/AWD_Project_55, commit: "0ed708d7d860f164ef04e83d32d4928d6ceee1cd", path: "meeting_notes/2025-04-18.md", from: 0, to: 1863 }
    team: [Jordy, Cam, Nick, Harry]
    records:
      - { type: decision, at: [395, 424], owner: null, optional: true }
      - { type: decision, at: [450, 492], owner: null }
      - { type: action, at: [754, 780], owner: Cam }
      - { type: action, at: [801, 818], owner: Cam }
      - { type: action, at: [831, 855], owner: Harry }
      - { type: action, at: [871, 921], owner: Jordy }
      - { type: action, at: [961, 988], owner: Nick }
      - { type: decision, at: [1202, 1255], owner: null, optional: true }
      - { type: action, at: [1358, 1400], owner: null, optional: true }
      - { type: action, at: [1405, 1452], owner: null }
      - { type: action, at: [1455, 1501], owner: null }
  - source: { repo: cgtools-io/AWD_Project_55, commit: "0ed708d7d860f164ef04e83d32d4928d6ceee1cd", path: "meeting_notes/2025-04-14.md", from: 0, to: 1564 }
    team: [Jordy, Cameron, Nick, Harry]
    records:
      - { type: decision, at: [404, 440], owner: null, optional: true }
      - { type: issue, at: [445, 492], owner: null, optional: true }
      - { type: action, at: [497, 531], owner: null, optional: true }
      - { type: action, at: [662, 691], owner: Cameron }
      - { type: action, at: [732, 767], owner: Jordy }
      - { type: action, at: [801, 826], owner: Jordy }
      - { type: action, at: [865, 900], owner: Harry }
      - { type: action, at: [939, 970], owner: Jordy }
      - { type: decision, at: [1189, 1234], owner: null, optional: true }
      - { type: action, at: [1264, 1342], owner: null, optional: true }
      - { type: decision, at: [1388, 1422], owner: null, optional: true }
  - source: { repo: jamesmontis/capstone, commit: "eeca3982917fdecb0327c4112acc498628fdce3d", path: "minutes/week1.md", from: 0, to: 847 }
    team: [James, Julian, Sabastion]
    records:
      - { type: action, at: [325, 386], owner: null }
      - { type: action, at: [427, 457], owner: null }
      - { type: action, at: [546, 573], owner: null, optional: true }
      - { type: action, at: [582, 619], owner: null }
      - { type: action, at: [646, 707], owner: null }
      - { type: action, at: [727, 786], owner: null }
      - { type: action, at: [811, 846], owner: null, optional: true }
  - source: { repo: jamesmontis/capstone, commit: "eeca3982917fdecb0327c4112acc498628fdce3d", path: "minutes/week3.md", from: 0, to: 1136 }
    team: [James, Julian, Sabastion]
    records:
      - { type: action, at: [276, 314], owner: null, optional: true }
      - { type: action, at: [339, 383], owner: James }
      - { type: action, at: [398, 459], owner: Julian }
      - { type: action, at: [477, 511], owner: Sabastion }
      - { type: action, at: [517, 532], owner: null }
      - { type: question, at: [597, 612], owner: null, optional: true }
      - { type: question, at: [695, 727], owner: null, optional: true }
      - { type: action, at: [801, 850], owner: null, optional: true }
      - { type: action, at: [1052, 1080], owner: null, optional: true }
      - { type: action, at: [1097, 1123], owner: null, optional: true }
  - source: { repo: JerryZhao275/Waddle, commit: "95f08137f860c67bbfbac2861e3813d8e5c679d5", path: "items/meeting2.md", from: 0, to: 2074 }
    team: [Ryan Yoon, Matthew Richards, Jerry Zhao, Karthik Vemireddy, Michael Ostapenko]
    records:
      - { type: decision, at: [166, 211], owner: null, optional: true }
      - { type: [decision, action], at: [544, 571], owner: null, optional: true }
      - { type: decision, at: [729, 756], owner: null, optional: true }
      - { type: decision, at: [1176, 1209], owner: null, optional: true }
      - { type: action, at: [1214, 1257], owner: null, optional: true }
      - { type: action, at: [1259, 1308], owner: null, optional: true }
      - { type: action, at: [1511, 1543], owner: Jerry Zhao }
      - { type: action, at: [1545, 1575], owner: Jerry Zhao, optional: true }
      - { type: action, at: [1603, 1635], owner: Karthik Vemireddy }
      - { type: action, at: [1637, 1667], owner: Karthik Vemireddy, optional: true }
      - { type: action, at: [1695, 1759], owner: Matthew Richards }
      - { type: action, at: [1787, 1851], owner: Ryan Yoon, optional: true }
  - source: { repo: JerryZhao275/Waddle, commit: "95f08137f860c67bbfbac2861e3813d8e5c679d5", path: "items/meeting1.md", from: 0, to: 1064 }
    team: [Ryan Yoon, Matthew Richards, Jerry Zhao, Karthik Vemireddy, Michael Ostapenko]
    records:
      - { type: question, at: [164, 203], owner: null, optional: true }
      - { type: decision, at: [383, 459], owner: null, optional: true }
      - { type: decision, at: [569, 619], owner: null, optional: true }
      - { type: [action, decision], at: [650, 686], owner: null, optional: true }
      - { type: action, at: [800, 818], owner: Matthew Richards }
      - { type: action, at: [847, 862], owner: Karthik Vemireddy }
  - source: { repo: JerryZhao275/Waddle, commit: "95f08137f860c67bbfbac2861e3813d8e5c679d5", path: "items/meeting3.md", from: 0, to: 2104 }
    team: [Ryan Yoon, Matthew Richards, Jerry Zhao, Karthik Vemireddy, Michael Ostapenko]
    records:
      - { type: decision, at: [136, 183], owner: null, optional: true }
      - { type: decision, at: [782, 815], owner: null, optional: true }
      - { type: [decision, action], at: [913, 968], owner: null, optional: true }
      - { type: action, at: [1344, 1423], owner: Jerry Zhao }
      - { type: action, at: [1457, 1514], owner: Karthik Vemireddy }
      - { type: action, at: [1570, 1616], owner: Matthew Richards }
      - { type: action, at: [1683, 1711], owner: Ryan Yoon, optional: true }
      - { type: action, at: [1796, 1844], owner: Michael Ostapenko }
      - { type: action, at: [1846, 1882], owner: Michael Ostapenko, optional: true }
  - source: { repo: sdpunit/Study-buddy-app, commit: "a654908e0e6854c53e0d76fea3907b4a11e47d7c", path: "items/meeting2.md", from: 0, to: 2491 }
    team: [Punit, Lana, Yanghe, Ahmed, Steven]
    records:
      - { type: [action, decision], at: [139, 190], owner: null, optional: true }
      - { type: decision, at: [579, 638], owner: null }
      - { type: [decision, assumption], at: [1539, 1575], owner: null, optional: true }
      - { type: [question, decision], at: [1778, 1835], owner: null, optional: true }
      - { type: decision, at: [1887, 1955], owner: null, optional: true }
      - { type: action, at: [2122, 2166], owner: null, optional: true }
      - { type: action, at: [2283, 2319], owner: Steven }
  - source: { repo: sdpunit/Study-buddy-app, commit: "a654908e0e6854c53e0d76fea3907b4a11e47d7c", path: "items/meeting3.md", from: 0, to: 2353 }
    team: [Punit, Lana, Yanghe, Ahmed, Steven]
    records:
      - { type: action, at: [775, 803], owner: Ahmed }
      - { type: action, at: [827, 863], owner: Ahmed, optional: true }
      - { type: action, at: [929, 955], owner: Steven, optional: true }
      - { type: decision, at: [1043, 1105], owner: null }
      - { type: action, at: [1310, 1336], owner: Lana, optional: true }
      - { type: decision, at: [1633, 1662], owner: null }
      - { type: [action, decision], at: [1833, 1855], owner: null, optional: true }
      - { type: action, at: [2044, 2073], owner: Ahmed }
      - { type: action, at: [2104, 2133], owner: Steven }
      - { type: action, at: [2164, 2190], owner: Ahmed }
      - { type: action, at: [2224, 2256], owner: Yanghe }
      - { type: action, at: [2284, 2304], owner: Lana }
  - source: { repo: mwalker2299/QUIC-GStreamer-Integration, commit: "968a46a1a3686a028b5cba3f3a008b08dd500c61", path: "meetings/meeting15.md", from: 0, to: 901 }
    team: [Matthew Walker, Colin Perkins]
    records:
      - { type: action, at: [688, 719], owner: null }
      - { type: action, at: [724, 765], owner: null }
      - { type: action, at: [769, 846], owner: null }
      - { type: action, at: [850, 895], owner: null }
  - source: { repo: mwalker2299/QUIC-GStreamer-Integration, commit: "968a46a1a3686a028b5cba3f3a008b08dd500c61", path: "meetings/meeting6.md", from: 0, to: 1767 }
    team: [Matthew Walker, Colin Perkins]
    records:
      - { type: dependency, at: [180, 261], owner: null }
      - { type: decision, at: [265, 298], owner: null, optional: true }
      - { type: action, at: [458, 521], owner: null, optional: true }
      - { type: action, at: [825, 899], owner: null, optional: true }
      - { type: action, at: [1169, 1218], owner: null, optional: true }
      - { type: action, at: [1420, 1515], owner: null }
      - { type: action, at: [1552, 1628], owner: null }
      - { type: action, at: [1649, 1715], owner: null }
  - source: { repo: mwalker2299/QUIC-GStreamer-Integration, commit: "968a46a1a3686a028b5cba3f3a008b08dd500c61", path: "meetings/meeting7.md", from: 0, to: 1410 }
    team: [Matthew Walker, Colin Perkins]
    records:
      - { type: issue, at: [267, 293], owner: null, optional: true }
      - { type: issue, at: [374, 434], owner: null, optional: true }
      - { type: decision, at: [528, 572], owner: null }
      - { type: issue, at: [688, 732], owner: null, optional: true }
      - { type: decision, at: [798, 837], owner: null, optional: true }
      - { type: action, at: [1107, 1166], owner: null }
      - { type: action, at: [1169, 1233], owner: null }
      - { type: action, at: [1257, 1329], owner: null, optional: true }
      - { type: action, at: [1332, 1407], owner: null, optional: true }
  - source: { repo: Z5429/ZZSC9020-Group-P, commit: "826dd97be51587009906e2f3c5406b3d72402554", path: "minutes/20240407 - minutes.txt", from: 0, to: 1580 }
    team: [Liam Walsh, Sreedevi Nandakumar, John D’Souza, Mina Mariano]
    records:
      - { type: decision, at: [623, 705], owner: null }
      - { type: issue, at: [883, 939], owner: null, optional: true }
      - { type: action, at: [1040, 1084], owner: Liam Walsh }
      - { type: action, at: [1086, 1123], owner: Liam Walsh }
      - { type: action, at: [1132, 1164], owner: John D’Souza }
      - { type: action, at: [1166, 1203], owner: John D’Souza }
      - { type: action, at: [1301, 1332], owner: Sreedevi Nandakumar }
      - { type: action, at: [1334, 1360], owner: Sreedevi Nandakumar }
      - { type: action, at: [1369, 1406], owner: John D’Souza }
      - { type: action, at: [1479, 1506], owner: Mina Mariano }
      - { type: action, at: [1508, 1534], owner: Mina Mariano }
  - source: { repo: Z5429/ZZSC9020-Group-P, commit: "826dd97be51587009906e2f3c5406b3d72402554", path: "minutes/20240405 - minutes.txt", from: 0, to: 2686 }
    team: [Liam Walsh, Sreedevi Nandakumar, John D’Souza, Mina Mariano, Sonit Singh]
    records:
      - { type: action, at: [256, 330], owner: null }
      - { type: action, at: [393, 444], owner: null }
      - { type: action, at: [446, 539], owner: null, optional: true }
      - { type: action, at: [546, 591], owner: null, optional: true }
      - { type: action, at: [948, 980], owner: null, optional: true }
      - { type: action, at: [1228, 1289], owner: null, optional: true }
      - { type: action, at: [1653, 1681], owner: null, optional: true }
      - { type: action, at: [1739, 1777], owner: null, optional: true }
      - { type: [action, decision], at: [2150, 2192], owner: null, optional: true }
      - { type: action, at: [2214, 2242], owner: null, optional: true }
      - { type: action, at: [2266, 2306], owner: null, optional: true }
      - { type: decision, at: [2513, 2595], owner: null, optional: true }
  - source: { repo: Z5429/ZZSC9020-Group-P, commit: "826dd97be51587009906e2f3c5406b3d72402554", path: "minutes/20240416 - minutes.txt", from: 0, to: 1240 }
    team: [Liam Walsh, Sreedevi Nandakumar, John D’Souza, Mina Mariano]
    records:
      - { type: decision, at: [291, 359], owner: null, optional: true }
      - { type: [action, decision], at: [398, 431], owner: null, optional: true }
      - { type: risk, at: [490, 528], owner: null, optional: true }
      - { type: action, at: [553, 580], owner: null, optional: true }
      - { type: action, at: [599, 658], owner: Liam Walsh }
      - { type: action, at: [670, 741], owner: John D’Souza }
      - { type: action, at: [766, 810], owner: John D’Souza }
      - { type: action, at: [818, 880], owner: John D’Souza }
      - { type: action, at: [928, 983], owner: Sreedevi Nandakumar }
      - { type: action, at: [991, 1066], owner: Sreedevi Nandakumar }
      - { type: action, at: [1078, 1121], owner: Mina Mariano }
      - { type: action, at: [1129, 1192], owner: Mina Mariano }
  - source: { repo: sdpunit/Study-buddy-app, commit: "a654908e0e6854c53e0d76fea3907b4a11e47d7c", path: "items/meeting4.md", from: 0, to: 2227 }
    team: [Punit, Lana, Yanghe, Ahmed, Steven]
    records:
      - { type: decision, at: [855, 924], owner: null, optional: true }
      - { type: action, at: [960, 993], owner: Ahmed, optional: true }
      - { type: issue, at: [996, 1022], owner: null }
      - { type: action, at: [1068, 1138], owner: Steven, optional: true }
      - { type: issue, at: [1233, 1328], owner: null }
      - { type: action, at: [1343, 1387], owner: Punit }
      - { type: action, at: [1658, 1677], owner: Ahmed }
      - { type: action, at: [1728, 1744], owner: Ahmed }
      - { type: action, at: [1798, 1812], owner: Ahmed }
      - { type: action, at: [1868, 1879], owner: Ahmed }
      - { type: action, at: [1938, 1960], owner: Punit }
      - { type: action, at: [2008, 2017], owner: Punit }
      - { type: action, at: [2078, 2120], owner: Steven }
      - { type: action, at: [2160, 2191], owner: null }
