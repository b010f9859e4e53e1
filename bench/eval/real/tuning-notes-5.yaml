# biome-ignore-all format: one line to a label keeps the file readable
# Positions of text that people wrote in public repositories. The labels are model-labelled.
# The notes were written by the contributors to these repositories on GitHub: abdelrahman-saad/Airline-Crew-Scheduler,
# acm-ndsu/acm-ndsu.github.io, awwaiid/hacdc-oldwiki, FessLabDataSquad/Fesslab-Meeting-Notes,
# hackerspacesg/hackerspace.sg, in-development-ca/welcome, LloydRivers/CW2-Team-Project, loganbwu/PhD,
# lovell/stokeferry.com, maximosnolan/EECS449, nadyapng/Survey-App, redbox-mint/docs-redboxresearchdata,
# rmit-programming-club/rmit-programming-club.github.io, rrra/www, unhm-programming-club/unhm-programming-club.github.io,
# yaeba/nyc_taxi_driver_model. Files were drawn at random, nearly all among those under 6,000 characters; templates, bare
# agendas, notes not in English and most notes with no record were then left out. Where notes name nobody, the team is
# taken from other notes of the same group, or is a stand-in that owns no record. A joint task is labelled with the first
# person named. A record that is said twice is labelled once.
unseen: false
notes:
  - source: { repo: hackerspacesg/hackerspace.sg, commit: "2aa5980bee80772029f11c5ccb2e3b795ef4bd51", path: "contents/plenum/2019-04-10/_index/main.md", from: 0, to: 1821 }
    team: [Bob, Dyana, Adana, Marco, Valentine, Roland]
    records:
      - { type: action, at: [213, 245], owner: null, optional: true }
      - { type: action, at: [273, 296], owner: Bob }
      - { type: assumption, at: [299, 406], owner: null, optional: true }
      - { type: decision, at: [737, 764], owner: null, optional: true }
      - { type: action, at: [775, 815], owner: Bob }
      - { type: action, at: [936, 961], owner: Valentine }
      - { type: [issue, dependency], at: [1381, 1424], owner: null, optional: true }
      - { type: [action, decision], at: [1515, 1535], owner: Roland, optional: true }
      - { type: action, at: [1574, 1645], owner: Dyana }
  - source: { repo: hackerspacesg/hackerspace.sg, commit: "2aa5980bee80772029f11c5ccb2e3b795ef4bd51", path: "contents/plenum/2014-06-21/_index/main.md", from: 0, to: 2720 }
    team: [Gibson, Nicholas, Will Myers, Luther, LJ, Valentine, Eric Teubert, Claudio, Nigel, Soares, Aizat, Aaron, CJ, Hazwan, Roland]
    records:
      - { type: action, at: [351, 401], owner: Luther }
      - { type: action, at: [424, 538], owner: Soares }
      - { type: action, at: [550, 616], owner: Roland }
      - { type: action, at: [848, 887], owner: Roland }
      - { type: action, at: [889, 917], owner: Roland, optional: true }
      - { type: action, at: [1068, 1121], owner: Luther }
      - { type: action, at: [1145, 1199], owner: Valentine }
      - { type: action, at: [1201, 1254], owner: Valentine, optional: true }
      - { type: action, at: [1375, 1445], owner: Valentine }
      - { type: question, at: [1628, 1674], owner: null, optional: true }
      - { type: question, at: [1750, 1806], owner: null, optional: true }
      - { type: action, at: [2276, 2321], owner: Hazwan }
      - { type: action, at: [2344, 2415], owner: Roland }
      - { type: action, at: [2464, 2498], owner: Roland }
  - source: { repo: hackerspacesg/hackerspace.sg, commit: "2aa5980bee80772029f11c5ccb2e3b795ef4bd51", path: "contents/plenum/2018-03-14/_index/main.md", from: 0, to: 1205 }
    team: [Fazli, Roland, Valentine, Luther, Robert, Bob]
    records:
      - { type: [action, question], at: [896, 945], owner: null, optional: true }
      - { type: action, at: [956, 983], owner: Fazli }
  - source: { repo: abdelrahman-saad/Airline-Crew-Scheduler, commit: "75ec92d3f4dc30ca5f9c47bc15fde9e6bb1c981a", path: "minutes/2019-11-20.md", from: 0, to: 1059 }
    team: [Isaac Gillette, Bojun Zhong, Trang Le, Abdelrahman Saad]
    records:
      - { type: action, at: [13, 63], owner: null, optional: true }
      - { type: action, at: [138, 192], owner: null }
      - { type: [action, question], at: [248, 276], owner: null }
      - { type: action, at: [440, 488], owner: null }
      - { type: action, at: [539, 586], owner: null }
      - { type: action, at: [589, 640], owner: null }
  - source: { repo: abdelrahman-saad/Airline-Crew-Scheduler, commit: "75ec92d3f4dc30ca5f9c47bc15fde9e6bb1c981a", path: "minutes/2019-12-06.md", from: 0, to: 1612 }
    team: [Isaac Gillette, Bojun Zhong, Trang Le, Abdelrahman Saad]
    records:
      - { type: action, at: [403, 439], owner: Isaac Gillette }
      - { type: action, at: [941, 974], owner: Trang Le }
      - { type: action, at: [983, 1047], owner: Trang Le }
      - { type: action, at: [1260, 1316], owner: Abdelrahman Saad }
  - source: { repo: abdelrahman-saad/Airline-Crew-Scheduler, commit: "75ec92d3f4dc30ca5f9c47bc15fde9e6bb1c981a", path: "minutes/2019-12-04.md", from: 0, to: 1665 }
    team: [Isaac Gillette, Bojun Zhong, Trang Le, Abdelrahman Saad]
    records:
      - { type: [issue, action], at: [275, 318], owner: null, optional: true }
      - { type: issue, at: [383, 418], owner: null, optional: true }
      - { type: issue, at: [425, 478], owner: null, optional: true }
      - { type: issue, at: [485, 517], owner: null, optional: true }
      - { type: [action, decision], at: [555, 579], owner: null, optional: true }
      - { type: [action, decision], at: [678, 712], owner: null, optional: true }
      - { type: [decision, action], at: [769, 835], owner: null, optional: true }
      - { type: [decision, action], at: [842, 909], owner: null, optional: true }
      - { type: [decision, action], at: [916, 969], owner: null, optional: true }
      - { type: action, at: [1033, 1062], owner: null, optional: true }
      - { type: action, at: [1069, 1109], owner: null, optional: true }
      - { type: action, at: [1193, 1240], owner: null }
      - { type: action, at: [1289, 1332], owner: null, optional: true }
      - { type: action, at: [1614, 1664], owner: null }
  - source: { repo: nadyapng/Survey-App, commit: "d48341887779b1e08c6d518ef7f3f6e8d5e2050b", path: "minutes/week7/20240915-Group.md", from: 0, to: 1624 }
    team: [Leon Lee, Nadya Png, Frank Lai, Changxu Liu, Rueien Tan, Rui Wang]
    records:
      - { type: action, at: [785, 814], owner: Rueien Tan, optional: true }
      - { type: action, at: [903, 945], owner: Nadya Png, optional: true }
      - { type: action, at: [970, 1022], owner: Leon Lee }
      - { type: action, at: [1028, 1110], owner: Leon Lee, optional: true }
      - { type: action, at: [1122, 1196], owner: Leon Lee, optional: true }
      - { type: action, at: [1219, 1278], owner: Frank Lai, optional: true }
      - { type: [assumption, decision], at: [1498, 1540], owner: null }
      - { type: action, at: [1548, 1575], owner: null }
  - source: { repo: nadyapng/Survey-App, commit: "d48341887779b1e08c6d518ef7f3f6e8d5e2050b", path: "minutes/week4/20240825-Group.md", from: 0, to: 1718 }
    team: [Leon Lee, Nadya Png, Frank Lai, Changxu Liu, Rueien Tan, Rui Wang]
    records:
      - { type: action, at: [1513, 1553], owner: null, optional: true }
  - source: { repo: nadyapng/Survey-App, commit: "d48341887779b1e08c6d518ef7f3f6e8d5e2050b", path: "minutes/week5/20240827-Tutor.md", from: 0, to: 3988 }
    team: [Islam Alzoubi, Leon Lee, Nadya Png, Frank Lai, Rueien Tan, Rui Wang]
    records:
      - { type: action, at: [563, 602], owner: null }
      - { type: [action, decision], at: [610, 666], owner: null, optional: true }
      - { type: action, at: [3243, 3283], owner: null, optional: true }
      - { type: action, at: [3837, 3886], owner: null, optional: true }
      - { type: action, at: [3890, 3955], owner: null, optional: true }
  - source: { repo: maximosnolan/EECS449, commit: "6f35b7702ba6330d88f092b5ae4356a508430c63", path: "meetings/meeting3.md", from: 0, to: 2090 }
    team: [Zach, Max, Ruhaan, Miguel, Jason, Sophia, Danny]
    records:
      - { type: decision, at: [265, 288], owner: null }
      - { type: action, at: [680, 716], owner: Zach, optional: true }
      - { type: action, at: [722, 757], owner: Max, optional: true }
      - { type: action, at: [790, 820], owner: Ruhaan, optional: true }
      - { type: action, at: [868, 914], owner: Miguel, optional: true }
      - { type: action, at: [942, 985], owner: Jason, optional: true }
      - { type: action, at: [992, 1031], owner: Sophia, optional: true }
      - { type: action, at: [1207, 1253], owner: Danny, optional: true }
      - { type: question, at: [1326, 1372], owner: null, optional: true }
      - { type: risk, at: [1376, 1396], owner: null, optional: true }
      - { type: question, at: [1398, 1440], owner: null, optional: true }
      - { type: question, at: [1476, 1548], owner: null, optional: true }
      - { type: question, at: [1626, 1665], owner: null, optional: true }
      - { type: question, at: [1668, 1692], owner: null, optional: true }
  - source: { repo: maximosnolan/EECS449, commit: "6f35b7702ba6330d88f092b5ae4356a508430c63", path: "meetings/meeting2.md", from: 0, to: 965 }
    team: [Zach, Max, Ruhaan, Miguel, Jason, Sophia, Danny]
    records:
      - { type: decision, at: [407, 465], owner: null }
      - { type: decision, at: [473, 508], owner: null, optional: true }
      - { type: dependency, at: [844, 921], owner: null }
  - source: { repo: FessLabDataSquad/Fesslab-Meeting-Notes, commit: "199c0ff0716a6a0a94efa6116b6e1e15e9963b02", path: "Meeting2-F16.md", from: 0, to: 3507 }
    team: [Adam, Kayla, Kai]
    records:
      - { type: [issue, action], at: [1179, 1239], owner: null, optional: true }
      - { type: action, at: [1469, 1514], owner: null, optional: true }
      - { type: action, at: [2378, 2401], owner: null }
      - { type: action, at: [2404, 2446], owner: null }
      - { type: action, at: [2521, 2560], owner: null }
      - { type: action, at: [2681, 2738], owner: null, optional: true }
      - { type: [decision, action], at: [2826, 2847], owner: null, optional: true }
      - { type: action, at: [2921, 3005], owner: null, optional: true }
  - source: { repo: FessLabDataSquad/Fesslab-Meeting-Notes, commit: "199c0ff0716a6a0a94efa6116b6e1e15e9963b02", path: "Meeting4-F16.md", from: 0, to: 3967 }
    team: [Adam, Kayla, Kai]
    records:
      - { type: issue, at: [1418, 1458], owner: null, optional: true }
      - { type: [risk, issue], at: [1604, 1645], owner: null, optional: true }
      - { type: action, at: [1706, 1757], owner: null, optional: true }
      - { type: question, at: [3053, 3158], owner: null }
      - { type: question, at: [3331, 3412], owner: null }
      - { type: action, at: [3421, 3465], owner: null, optional: true }
      - { type: question, at: [3525, 3575], owner: null, optional: true }
  - source: { repo: in-development-ca/welcome, commit: "42ce617222548fb0766bd172dfd8e8b3746bb64b", path: "minutes/2017.06.30.md", from: 0, to: 827 }
    team: [Dann, Khurram, Leo, Richard, Dmitri]
    records:
      - { type: decision, at: [107, 163], owner: null }
      - { type: action, at: [209, 268], owner: null }
      - { type: action, at: [371, 419], owner: Khurram }
      - { type: action, at: [430, 455], owner: Khurram }
      - { type: action, at: [464, 514], owner: Khurram }
      - { type: decision, at: [598, 629], owner: null, optional: true }
      - { type: [decision, action], at: [684, 748], owner: null, optional: true }
      - { type: decision, at: [770, 827], owner: null, optional: true }
  - source: { repo: in-development-ca/welcome, commit: "42ce617222548fb0766bd172dfd8e8b3746bb64b", path: "minutes/2017.09.29.md", from: 0, to: 1229 }
    team: [Dann, KV, Richard, Abby]
    records:
      - { type: issue, at: [71, 105], owner: null, optional: true }
      - { type: decision, at: [428, 478], owner: null, optional: true }
      - { type: action, at: [756, 777], owner: KV }
      - { type: action, at: [784, 865], owner: KV }
      - { type: action, at: [879, 1005], owner: Richard }
      - { type: action, at: [1090, 1129], owner: Abby }
      - { type: action, at: [1136, 1161], owner: Dann }
      - { type: action, at: [1171, 1181], owner: null, optional: true }
      - { type: action, at: [1188, 1203], owner: null }
      - { type: action, at: [1210, 1224], owner: KV }
  - source: { repo: in-development-ca/welcome, commit: "42ce617222548fb0766bd172dfd8e8b3746bb64b", path: "minutes/2018.01.12.md", from: 0, to: 3032 }
    team: [Richard, Abby, KV, Dann]
    records:
      - { type: action, at: [783, 807], owner: null, optional: true }
      - { type: action, at: [896, 922], owner: null, optional: true }
      - { type: action, at: [1024, 1069], owner: null, optional: true }
      - { type: action, at: [1309, 1343], owner: null, optional: true }
      - { type: action, at: [1346, 1377], owner: null, optional: true }
      - { type: action, at: [1399, 1437], owner: null, optional: true }
      - { type: action, at: [1486, 1509], owner: Richard, optional: true }
      - { type: action, at: [1537, 1551], owner: null, optional: true }
      - { type: action, at: [1636, 1659], owner: KV }
      - { type: action, at: [1673, 1721], owner: null, optional: true }
      - { type: action, at: [2406, 2462], owner: KV }
      - { type: action, at: [2468, 2526], owner: KV }
      - { type: action, at: [2554, 2637], owner: KV, optional: true }
      - { type: action, at: [2681, 2692], owner: Dann }
      - { type: action, at: [2719, 2746], owner: Abby }
      - { type: action, at: [2800, 2848], owner: Abby, optional: true }
      - { type: action, at: [2888, 2920], owner: Richard }
      - { type: action, at: [2932, 2971], owner: Richard, optional: true }
  - source: { repo: acm-ndsu/acm-ndsu.github.io, commit: "f330703302d5c28c72182963c0de4589494f5c26", path: "_posts/2015-09-29-meeting-minutes.md", from: 0, to: 767 }
    team: [Kyle, JP, Matt, Clay, Ian, Rebecca, Jordan]
    records:
      - { type: action, at: [163, 203], owner: Kyle, optional: true }
      - { type: decision, at: [220, 248], owner: null, optional: true }
      - { type: action, at: [310, 333], owner: Kyle }
      - { type: action, at: [349, 373], owner: Kyle }
      - { type: [action, question], at: [409, 450], owner: null, optional: true }
      - { type: [action, decision], at: [507, 533], owner: Rebecca, optional: true }
      - { type: [dependency, issue], at: [539, 597], owner: null, optional: true }
      - { type: action, at: [613, 645], owner: Kyle }
      - { type: [dependency, issue], at: [651, 699], owner: null, optional: true }
      - { type: [decision, action], at: [705, 756], owner: null, optional: true }
  - source: { repo: acm-ndsu/acm-ndsu.github.io, commit: "f330703302d5c28c72182963c0de4589494f5c26", path: "_posts/2022-11-21-meeting-minutes.md", from: 0, to: 1645 }
    team: [John, Amanda, Sean, Jean, Mitchell, Alan]
    records:
      - { type: decision, at: [397, 457], owner: null, optional: true }
      - { type: action, at: [477, 518], owner: John }
      - { type: action, at: [528, 573], owner: John }
      - { type: action, at: [583, 617], owner: Amanda }
      - { type: action, at: [1523, 1541], owner: null, optional: true }
  - source: { repo: acm-ndsu/acm-ndsu.github.io, commit: "f330703302d5c28c72182963c0de4589494f5c26", path: "_posts/2013-04-10-meeting-minutes.md", from: 0, to: 1874 }
    team: [Sam Stutsman, Josh Tan, Wei Lim, Karen Clark]
    records:
      - { type: decision, at: [61, 84], owner: null, optional: true }
      - { type: [action, question], at: [273, 320], owner: null, optional: true }
      - { type: action, at: [412, 456], owner: null, optional: true }
      - { type: action, at: [463, 506], owner: null }
      - { type: action, at: [512, 569], owner: null }
      - { type: action, at: [848, 862], owner: null }
      - { type: action, at: [868, 883], owner: null, optional: true }
      - { type: action, at: [889, 902], owner: null, optional: true }
      - { type: action, at: [927, 948], owner: null }
      - { type: action, at: [954, 982], owner: null }
      - { type: action, at: [988, 1020], owner: null }
      - { type: action, at: [1103, 1118], owner: null, optional: true }
      - { type: action, at: [1220, 1239], owner: null }
      - { type: action, at: [1245, 1282], owner: null, optional: true }
      - { type: action, at: [1288, 1328], owner: null, optional: true }
      - { type: action, at: [1334, 1345], owner: null, optional: true }
      - { type: question, at: [1403, 1439], owner: null, optional: true }
      - { type: action, at: [1642, 1671], owner: null, optional: true }
  - source: { repo: rrra/www, commit: "b63569a8fa69308748cf40467b42725186d86424", path: "content/post/2020/august-minutes.md", from: 0, to: 3333 }
    team: [Jarod, Jake, Lori, Mark, Seth, Bob, Jay, Brad, Pete, Ken, Steve]
    records:
      - { type: [assumption, decision], at: [1205, 1269], owner: null, optional: true }
      - { type: dependency, at: [1271, 1368], owner: null, optional: true }
      - { type: action, at: [1457, 1506], owner: null, optional: true }
      - { type: decision, at: [1766, 1814], owner: null }
      - { type: action, at: [1956, 2002], owner: Brad, optional: true }
      - { type: decision, at: [2097, 2121], owner: null, optional: true }
      - { type: action, at: [2913, 2960], owner: Jarod }
  - source: { repo: rrra/www, commit: "b63569a8fa69308748cf40467b42725186d86424", path: "content/post/2017/february-minutes.md", from: 0, to: 3412 }
    team: [Don G, Mark J, Bob G, Bob K, Pete, Steve K]
    records:
      - { type: decision, at: [482, 540], owner: null }
      - { type: issue, at: [668, 703], owner: null }
      - { type: decision, at: [749, 781], owner: null, optional: true }
      - { type: action, at: [788, 821], owner: null, optional: true }
      - { type: [decision, question], at: [1266, 1306], owner: null, optional: true }
      - { type: issue, at: [1497, 1537], owner: null }
      - { type: action, at: [1745, 1802], owner: Bob K }
      - { type: action, at: [2023, 2058], owner: null, optional: true }
      - { type: [action, decision], at: [2308, 2351], owner: null, optional: true }
      - { type: decision, at: [2586, 2622], owner: null }
      - { type: decision, at: [2674, 2713], owner: null, optional: true }
      - { type: decision, at: [2765, 2801], owner: null, optional: true }
      - { type: decision, at: [2853, 2889], owner: null, optional: true }
      - { type: decision, at: [2941, 2977], owner: null, optional: true }
  - source: { repo: rrra/www, commit: "b63569a8fa69308748cf40467b42725186d86424", path: "content/post/2017/october-minutes.md", from: 0, to: 3131 }
    team: [Don G, Mark J, Bob G, Bob K, Pete, Steve K]
    records:
      - { type: dependency, at: [853, 926], owner: null }
      - { type: [issue, action], at: [1241, 1272], owner: null, optional: true }
      - { type: decision, at: [1557, 1602], owner: null }
      - { type: action, at: [2070, 2136], owner: null, optional: true }
      - { type: decision, at: [2434, 2489], owner: null, optional: true }
      - { type: action, at: [2925, 2981], owner: null, optional: true }
  - source: { repo: lovell/stokeferry.com, commit: "867787f897f6b1e7bd4f70907041723dc11dd69c", path: "src/2004/04/minutes-of-the-meeting-of-the-west-dereham-parish-council-held-on-thursday-11th-march-2004/index.md", from: 0, to: 2045 }
    team: [Miss Richardson, M. Grief, Mrs. Berry, Mrs. Fisher, B. Glover, Mrs. C. Cann, Clerk]
    records:
      - { type: [issue, action], at: [568, 687], owner: null, optional: true }
      - { type: decision, at: [818, 855], owner: null }
      - { type: decision, at: [1021, 1072], owner: null }
      - { type: decision, at: [1312, 1334], owner: null, optional: true }
      - { type: action, at: [1495, 1549], owner: null, optional: true }
      - { type: action, at: [1575, 1617], owner: Clerk }
      - { type: action, at: [1747, 1894], owner: Clerk }
  - source: { repo: lovell/stokeferry.com, commit: "867787f897f6b1e7bd4f70907041723dc11dd69c", path: "src/2006/08/wereham-parish-council-minutes-july-meeting/index.md", from: 0, to: 2518 }
    team: [R. Lankfer, Mrs. Willis, C. Humphries, D. Pickston, G. Clere, Clerk]
    records:
      - { type: dependency, at: [852, 918], owner: null }
      - { type: issue, at: [920, 1015], owner: null }
      - { type: action, at: [1056, 1091], owner: Clerk }
      - { type: decision, at: [1118, 1187], owner: null, optional: true }
      - { type: decision, at: [1188, 1263], owner: null, optional: true }
      - { type: issue, at: [1714, 1795], owner: null }
      - { type: [issue, action], at: [1797, 1876], owner: null, optional: true }
      - { type: issue, at: [1878, 1977], owner: null, optional: true }
      - { type: issue, at: [1979, 2096], owner: null }
      - { type: action, at: [2183, 2218], owner: Clerk }
      - { type: [issue, action], at: [2220, 2304], owner: null, optional: true }
      - { type: issue, at: [2309, 2346], owner: null, optional: true }
      - { type: action, at: [2387, 2426], owner: null }
  - source: { repo: lovell/stokeferry.com, commit: "867787f897f6b1e7bd4f70907041723dc11dd69c", path: "src/2007/07/minutes-of-the-meeting-of-the-west-dereham-parish-council-5/index.md", from: 0, to: 2242 }
    team: [Miss Richardson, Mrs. Fisher, Mrs. Berry, R. Drew, Mr. French, Mr. Garrett, Mr. Leamon, Clerk]
    records:
      - { type: dependency, at: [832, 881], owner: null, optional: true }
      - { type: decision, at: [1140, 1215], owner: null }
      - { type: decision, at: [1273, 1374], owner: null }
      - { type: issue, at: [1377, 1465], owner: null, optional: true }
      - { type: action, at: [1551, 1580], owner: Miss Richardson }
      - { type: issue, at: [1583, 1645], owner: null }
      - { type: action, at: [1715, 1746], owner: R. Drew }
      - { type: action, at: [1902, 1951], owner: null, optional: true }
  - source: { repo: loganbwu/PhD, commit: "91a25ed39270a730698989d778b271654d8dd6af", path: "minutes/2021-10-25.md", from: 0, to: 945 }
    team: [Logan Wu, Ivo]
    records:
      - { type: action, at: [105, 151], owner: Logan Wu }
      - { type: action, at: [165, 181], owner: null }
      - { type: action, at: [235, 384], owner: null }
      - { type: action, at: [755, 811], owner: null }
      - { type: action, at: [820, 842], owner: Ivo }
  - source: { repo: loganbwu/PhD, commit: "91a25ed39270a730698989d778b271654d8dd6af", path: "minutes/2021-11-12.md", from: 0, to: 2491 }
    team: [Logan Wu, Alastair Forster]
    records:
      - { type: [dependency, issue], at: [499, 546], owner: null, optional: true }
      - { type: action, at: [811, 872], owner: null }
      - { type: dependency, at: [876, 946], owner: null, optional: true }
      - { type: action, at: [1000, 1043], owner: null }
      - { type: [action, dependency], at: [1053, 1116], owner: null }
      - { type: action, at: [1154, 1207], owner: null, optional: true }
  - source: { repo: loganbwu/PhD, commit: "91a25ed39270a730698989d778b271654d8dd6af", path: "minutes/2021-10-11.md", from: 0, to: 1036 }
    team: [Logan, Ivo]
    records:
      - { type: action, at: [91, 126], owner: null, optional: true }
      - { type: issue, at: [146, 182], owner: null, optional: true }
      - { type: [issue, decision], at: [421, 462], owner: null, optional: true }
      - { type: action, at: [783, 802], owner: null, optional: true }
  - source: { repo: yaeba/nyc_taxi_driver_model, commit: "a9853f8ef152f6220011516f59ffd66e06d80a34", path: "minutes/minutes18-10.md", from: 0, to: 1321 }
    team: [Geng Yuxiang, Li Shangqian, Xuanken Tay, Yin Zhou Zheng]
    records:
      - { type: action, at: [1047, 1075], owner: Geng Yuxiang }
      - { type: action, at: [1090, 1110], owner: Xuanken Tay }
      - { type: action, at: [1126, 1140], owner: Yin Zhou Zheng }
      - { type: action, at: [1157, 1178], owner: Li Shangqian }
      - { type: action, at: [1275, 1319], owner: null, optional: true }
  - source: { repo: yaeba/nyc_taxi_driver_model, commit: "a9853f8ef152f6220011516f59ffd66e06d80a34", path: "minutes/minutes23-09.md", from: 0, to: 1110 }
    team: [Geng Yuxiang, Li Shangqian, Xuanken Tay, Yin Zhou Zheng]
    records:
      - { type: issue, at: [297, 351], owner: null, optional: true }
      - { type: action, at: [605, 643], owner: null }
      - { type: risk, at: [688, 768], owner: null, optional: true }
      - { type: action, at: [774, 845], owner: null }
      - { type: action, at: [927, 1007], owner: null, optional: true }
  - source: { repo: awwaiid/hacdc-oldwiki, commit: "ed9ff7c22ab045feaab5c4ff8c4b7cb2c21381a0", path: "Regular Member Meeting 2022 04 12.md", from: 0, to: 3664 }
    team: [Michelle Savage, Tayeb, Oby, Matt, Gabe, Jason, Tristan, John, Brian, Mario]
    records:
      - { type: action, at: [423, 463], owner: Michelle Savage }
      - { type: [action, decision], at: [579, 620], owner: null, optional: true }
      - { type: decision, at: [622, 648], owner: null, optional: true }
      - { type: [decision, action], at: [1427, 1458], owner: null, optional: true }
      - { type: action, at: [2526, 2580], owner: John }
      - { type: action, at: [2767, 2803], owner: Tristan, optional: true }
      - { type: action, at: [2866, 2904], owner: null, optional: true }
      - { type: action, at: [3150, 3192], owner: Tayeb }
  - source: { repo: awwaiid/hacdc-oldwiki, commit: "ed9ff7c22ab045feaab5c4ff8c4b7cb2c21381a0", path: "Regular Member Meeting 2009 04 14.md", from: 0, to: 5563 }
    team: [Martin R, Todd, Serge W, Ben S, Katie B, Elliot W, Tim C, Tim B, Dave, Nick Farr, Greg]
    records:
      - { type: issue, at: [961, 1033], owner: null, optional: true }
      - { type: [issue, risk], at: [1185, 1248], owner: null, optional: true }
      - { type: action, at: [1454, 1533], owner: null, optional: true }
      - { type: decision, at: [1617, 1648], owner: null, optional: true }
      - { type: action, at: [1807, 1841], owner: null, optional: true }
      - { type: action, at: [2401, 2426], owner: Serge W, optional: true }
      - { type: decision, at: [2540, 2594], owner: null, optional: true }
      - { type: action, at: [2895, 2922], owner: null }
      - { type: issue, at: [3166, 3189], owner: null, optional: true }
      - { type: [action, issue], at: [3236, 3260], owner: null }
      - { type: action, at: [3271, 3363], owner: null, optional: true }
      - { type: decision, at: [3490, 3528], owner: null }
      - { type: [risk, action], at: [3700, 3760], owner: null, optional: true }
      - { type: action, at: [3879, 3907], owner: Todd }
      - { type: action, at: [3909, 3951], owner: Nick Farr, optional: true }
      - { type: decision, at: [3970, 4044], owner: null, optional: true }
      - { type: action, at: [4054, 4103], owner: Todd, optional: true }
      - { type: [decision, action], at: [4291, 4335], owner: null }
      - { type: action, at: [5007, 5030], owner: Nick Farr }
      - { type: decision, at: [5310, 5330], owner: null, optional: true }
  - source: { repo: awwaiid/hacdc-oldwiki, commit: "ed9ff7c22ab045feaab5c4ff8c4b7cb2c21381a0", path: "Regular Member Meeting 2018 10 09.md", from: 0, to: 3429 }
    team: [Karen, Kevin, Bobby, Tayeb, Tom, Dave]
    records:
      - { type: action, at: [1073, 1147], owner: null }
      - { type: action, at: [1211, 1264], owner: null }
      - { type: action, at: [1390, 1401], owner: null, optional: true }
      - { type: [risk, issue], at: [2420, 2457], owner: null, optional: true }
  - source: { repo: redbox-mint/docs-redboxresearchdata, commit: "8966235eae57e3d85806b1cca48fe128517d387a", path: "gsites-dump/governance/overnance-eif048-meeting-minutes-2011-12-12-meeting-minutes.md", from: 0, to: 3178 }
    team: [Duncan Dickinson, Nick Nicholas, Greg Pendlebury, Norm Lawler, Amanda Nixon, Vicki Picasso]
    records:
      - { type: action, at: [432, 477], owner: Duncan Dickinson, optional: true }
      - { type: action, at: [538, 591], owner: Nick Nicholas }
      - { type: action, at: [669, 699], owner: Duncan Dickinson, optional: true }
      - { type: action, at: [715, 755], owner: Duncan Dickinson }
      - { type: action, at: [766, 792], owner: Duncan Dickinson }
      - { type: question, at: [1081, 1108], owner: null, optional: true }
      - { type: [action, question], at: [1113, 1147], owner: null, optional: true }
      - { type: [question, issue], at: [1151, 1222], owner: null, optional: true }
      - { type: action, at: [1449, 1500], owner: Duncan Dickinson }
      - { type: action, at: [1586, 1672], owner: null, optional: true }
      - { type: decision, at: [1695, 1725], owner: null }
      - { type: [dependency, issue], at: [2209, 2281], owner: null }
      - { type: dependency, at: [2312, 2330], owner: null, optional: true }
      - { type: action, at: [2799, 2838], owner: null, optional: true }
      - { type: action, at: [2886, 2923], owner: null, optional: true }
      - { type: action, at: [3086, 3129], owner: Norm Lawler, optional: true }
  - source: { repo: redbox-mint/docs-redboxresearchdata, commit: "8966235eae57e3d85806b1cca48fe128517d387a", path: "gsites-dump/governance/overnance-eif048-meeting-minutes-2011-11-14-meeting-minutes.md", from: 0, to: 3375 }
    team: [Duncan Dickinson, Vicki Picasso, Nick Nicholas, Greg Pendlebury, Norm Lawler]
    records:
      - { type: issue, at: [442, 497], owner: null, optional: true }
      - { type: action, at: [1038, 1092], owner: Duncan Dickinson }
      - { type: [action, decision], at: [1127, 1157], owner: null, optional: true }
      - { type: decision, at: [1218, 1268], owner: null, optional: true }
      - { type: action, at: [1312, 1347], owner: null, optional: true }
      - { type: [issue, risk], at: [2409, 2474], owner: null, optional: true }
      - { type: risk, at: [2480, 2573], owner: null, optional: true }
      - { type: action, at: [2789, 2857], owner: Norm Lawler, optional: true }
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
      - { type: action, at: [716, 754], owner: Vicki Picasso }
      - { type: issue, at: [757, 802], owner: null }
      - { type: action, at: [821, 846], owner: Greg Pendlebury }
      - { type: action, at: [925, 963], owner: Duncan Dickinson }
  - source: { repo: LloydRivers/CW2-Team-Project, commit: "3557e678c63e13e6d4c54c5cd42bed38c70dc24d", path: "minutes/25-07-2025.md", from: 0, to: 1973 }
    team: [Lloyd Rivers, Mena Bousfield-Milton, Will Marsden]
    records:
      - { type: [decision, action], at: [1265, 1329], owner: Mena Bousfield-Milton }
      - { type: [decision, action], at: [1332, 1400], owner: Lloyd Rivers }
      - { type: decision, at: [1403, 1466], owner: null, optional: true }
      - { type: [issue, risk, dependency], at: [1576, 1609], owner: null }
      - { type: [dependency, risk], at: [1633, 1679], owner: null }
      - { type: action, at: [1737, 1783], owner: Mena Bousfield-Milton }
      - { type: action, at: [1792, 1844], owner: Lloyd Rivers }
      - { type: action, at: [1853, 1912], owner: Lloyd Rivers }
      - { type: action, at: [1915, 1942], owner: null }
  - source: { repo: LloydRivers/CW2-Team-Project, commit: "3557e678c63e13e6d4c54c5cd42bed38c70dc24d", path: "minutes/1-08-2025.md", from: 0, to: 1927 }
    team: [Lloyd Rivers, Mena Bousfield-Milton, Will Marsden]
    records:
      - { type: decision, at: [470, 540], owner: null, optional: true }
      - { type: decision, at: [1221, 1297], owner: null }
      - { type: decision, at: [1324, 1358], owner: null }
      - { type: decision, at: [1447, 1499], owner: null, optional: true }
      - { type: [dependency, risk], at: [1569, 1619], owner: null, optional: true }
      - { type: action, at: [1679, 1730], owner: Mena Bousfield-Milton }
      - { type: action, at: [1768, 1820], owner: Will Marsden }
      - { type: action, at: [1849, 1925], owner: null }
  - source: { repo: rmit-programming-club/rmit-programming-club.github.io, commit: "d20065dfad02577d576e9034695ba98f2da4c3b3", path: "_meetings/2016-08-11-Second-Meeting.md", from: 0, to: 695 }
    team: [Jonathon, Louis, Ramadan, Doan, Johan, Adi, Jason, Christopher, Ari]
    records:
      - { type: [issue, action], at: [493, 539], owner: null, optional: true }
      - { type: action, at: [637, 691], owner: null, optional: true }
  - source: { repo: unhm-programming-club/unhm-programming-club.github.io, commit: "b2ecce0439d19db36f1efc5294f4b307c65a3293", path: "_posts/2021-05-15-meeting-0010-results.md", from: 0, to: 1920 }
    team: [Anthony Clark, Amir Rakhov, Davis Moore, Derek Nicholas, Karl Miller]
    records:
      - { type: [dependency, issue], at: [401, 487], owner: null, optional: true }
      - { type: decision, at: [526, 562], owner: null, optional: true }
      - { type: action, at: [1070, 1098], owner: null }
      - { type: [risk, issue], at: [1414, 1483], owner: null, optional: true }
