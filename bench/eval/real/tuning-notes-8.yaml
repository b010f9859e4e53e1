# biome-ignore-all format: one line to a label keeps the file readable
# Positions of text that people wrote in public repositories. The labels are model-labelled.
# The notes were written by the contributors to these repositories on GitHub: AcademySoftwareFoundation/wg-ci,
# bitol-io/tsc, bytecodealliance/meetings, CivicActions/agile-california, conda/governance, datagovuk/library-archive,
# designsystemau/steering-committee, elisa-tech/wg-aerospace, geojupyter/team-compass,
# IntersectMBO/product-documentation, nodejs/package-maintenance, numpy/archive, openmainframeproject/tac,
# operate-first/community, python/docs-community, scikit-image/meeting-notes. Files under 10,000 characters were drawn
# at random; templates, bare agendas, files that are not notes and most notes with no record were then left out. Where
# notes name nobody, the team is taken from other notes of the same group, or is a stand-in that owns no record. A joint
# task is labelled with the first person named. A record stated twice is labelled at its clearest statement, and the
# other is optional if its words differ much.
unseen: false
notes:
  - source: { repo: bytecodealliance/meetings, commit: "2a03a31ef32566309405eb53e52e8319c7454640", path: "TSC/2024/tsc-04-02.md", from: 0, to: 1885 }
    team: [Bailey Hayes, Till Schneidereit, Nick Fitzgerald, David Bryant]
    records:
      - { type: decision, at: [422, 464], owner: null }
      - { type: [decision, action], at: [584, 661], owner: null, optional: true }
      - { type: [action, decision], at: [693, 777], owner: David Bryant, optional: true }
      - { type: action, at: [808, 902], owner: David Bryant }
  - source: { repo: bytecodealliance/meetings, commit: "2a03a31ef32566309405eb53e52e8319c7454640", path: "TSC/2024/tsc-07-23.md", from: 0, to: 1467 }
    team: [Bailey Hayes, Nick Fitzgerald, Till Schneidereit, David Bryant]
    records:
      - { type: action, at: [695, 772], owner: null, optional: true }
      - { type: action, at: [787, 871], owner: null }
      - { type: action, at: [1165, 1305], owner: Till Schneidereit }
  - source: { repo: designsystemau/steering-committee, commit: "3c5be62fa53df1de4dc8f86b40d69463ad114a7b", path: "notes/meetings/2021-08/august-24.md", from: 0, to: 5799 }
    team: [Elise Chant, Dominik Wilkowski, Matt Sawkill, Simon Victory, Ross Mullen, Jordan Hatch, Simon Pascal Klein]
    records:
      - { type: decision, at: [1839, 1878], owner: null, optional: true }
      - { type: [decision, action], at: [1881, 1944], owner: null, optional: true }
      - { type: [action, decision], at: [2487, 2563], owner: null }
      - { type: risk, at: [2651, 2713], owner: null, optional: true }
      - { type: decision, at: [2730, 2845], owner: null, optional: true }
      - { type: decision, at: [2848, 2909], owner: null, optional: true }
      - { type: [risk, dependency, issue], at: [3524, 3561], owner: null }
      - { type: [risk, issue], at: [3611, 3646], owner: null, optional: true }
      - { type: action, at: [3660, 3710], owner: null }
      - { type: action, at: [3715, 3729], owner: null, optional: true }
      - { type: action, at: [3734, 3755], owner: null, optional: true }
      - { type: action, at: [3760, 3781], owner: null, optional: true }
      - { type: action, at: [3786, 3821], owner: null, optional: true }
      - { type: action, at: [4413, 4438], owner: null, optional: true }
      - { type: question, at: [4644, 4728], owner: null, optional: true }
      - { type: action, at: [4996, 5030], owner: null, optional: true }
      - { type: action, at: [5146, 5180], owner: Simon Victory }
      - { type: risk, at: [5455, 5551], owner: null }
      - { type: action, at: [5739, 5798], owner: null, optional: true }
  - source: { repo: designsystemau/steering-committee, commit: "3c5be62fa53df1de4dc8f86b40d69463ad114a7b", path: "notes/meetings/2021-12/december-15.md", from: 0, to: 6276 }
    team: [Dominik Wilkowski, Esther Semo, Matt Sawkill, Elise Chant, Anthony Dann, Simon Victory, Berin Denham, TJ Harrop, Liam Fiddler, Catherine Thompson, Mike Hazell, Han-Qing Tan, Ross, Monica, Mitch]
    records:
      - { type: [issue, action], at: [1069, 1134], owner: null, optional: true }
      - { type: [issue, risk], at: [1161, 1209], owner: null, optional: true }
      - { type: action, at: [1302, 1343], owner: null, optional: true }
      - { type: action, at: [1346, 1384], owner: null, optional: true }
      - { type: action, at: [1409, 1422], owner: null, optional: true }
      - { type: action, at: [1447, 1474], owner: null, optional: true }
      - { type: action, at: [1477, 1503], owner: null, optional: true }
      - { type: action, at: [1506, 1538], owner: null, optional: true }
      - { type: action, at: [1767, 1798], owner: null }
      - { type: decision, at: [3585, 3635], owner: null, optional: true }
      - { type: issue, at: [3732, 3773], owner: null, optional: true }
      - { type: action, at: [4000, 4072], owner: null }
      - { type: action, at: [4091, 4141], owner: Dominik Wilkowski }
      - { type: [action, decision], at: [4147, 4164], owner: null }
      - { type: issue, at: [4224, 4291], owner: null, optional: true }
      - { type: [decision, action], at: [4311, 4331], owner: null, optional: true }
      - { type: [action, decision], at: [4449, 4480], owner: null }
      - { type: issue, at: [4540, 4622], owner: null, optional: true }
      - { type: [decision, action], at: [4642, 4686], owner: null, optional: true }
      - { type: [action, decision], at: [4801, 4823], owner: null }
      - { type: [action, decision], at: [5002, 5046], owner: null }
      - { type: risk, at: [5460, 5491], owner: null, optional: true }
      - { type: decision, at: [5708, 5801], owner: null }
      - { type: [decision, dependency], at: [5901, 5976], owner: null }
      - { type: question, at: [6002, 6045], owner: null }
      - { type: question, at: [6083, 6129], owner: null, optional: true }
      - { type: action, at: [6145, 6194], owner: null, optional: true }
      - { type: action, at: [6200, 6227], owner: null }
  - source: { repo: geojupyter/team-compass, commit: "ecf4318fc0a418dab2207f87299bb7095329078a", path: "meeting-notes/20250715-jupytergis-sync/index.md", from: 0, to: 2470 }
    team: [Arjun Verma, Martin Renou, Matt Fisher]
    records:
      - { type: action, at: [1743, 1780], owner: Matt Fisher, optional: true }
      - { type: [action, dependency], at: [1896, 1949], owner: null, optional: true }
      - { type: action, at: [2098, 2115], owner: null, optional: true }
      - { type: action, at: [2353, 2366], owner: null, optional: true }
      - { type: action, at: [2376, 2427], owner: Matt Fisher, optional: true }
      - { type: action, at: [2435, 2469], owner: null, optional: true }
  - source: { repo: geojupyter/team-compass, commit: "ecf4318fc0a418dab2207f87299bb7095329078a", path: "meeting-notes/20260113-community/index.md", from: 0, to: 4148 }
    team: [Matt Fisher, Martin Renou]
    records:
      - { type: action, at: [1136, 1198], owner: Martin Renou }
      - { type: action, at: [1211, 1259], owner: Matt Fisher }
      - { type: action, at: [1487, 1541], owner: Matt Fisher }
      - { type: question, at: [1613, 1720], owner: null, optional: true }
      - { type: action, at: [1798, 1864], owner: Martin Renou, optional: true }
      - { type: issue, at: [1871, 1934], owner: null, optional: true }
      - { type: decision, at: [1964, 2029], owner: null }
      - { type: action, at: [3637, 3683], owner: null, optional: true }
      - { type: action, at: [3859, 3939], owner: null, optional: true }
      - { type: question, at: [3941, 3983], owner: null, optional: true }
      - { type: action, at: [4022, 4054], owner: Matt Fisher, optional: true }
  - source: { repo: geojupyter/team-compass, commit: "ecf4318fc0a418dab2207f87299bb7095329078a", path: "meeting-notes/20260609-community/index.md", from: 0, to: 2003 }
    team: [Nicolas Brichet, Matt, Guillaume Eynard-Bontemps, Greg Mooney]
    records:
      - { type: action, at: [1272, 1332], owner: null, optional: true }
      - { type: [issue, question], at: [1357, 1399], owner: null, optional: true }
      - { type: action, at: [1557, 1618], owner: null, optional: true }
      - { type: issue, at: [1754, 1788], owner: null }
      - { type: issue, at: [1833, 1890], owner: null }
  - source: { repo: bitol-io/tsc, commit: "7203e04e72ded91640198c29b22102967eace09d", path: "archives/meetings/20231128.md", from: 0, to: 1540 }
    team: [Jean-Georges Perrin, Simon Harrer, Martin Meermeyer, Andrew, Peter Flook, Bart, Atanas Iliev, Andy Petrella, Jochen Christ, Todd Nemanich, Tom, Dirk Vandepoel, Sandro]
    records:
      - { type: question, at: [131, 150], owner: null, optional: true }
      - { type: decision, at: [638, 705], owner: null }
      - { type: decision, at: [710, 777], owner: null }
      - { type: [decision, action], at: [782, 817], owner: null, optional: true }
      - { type: decision, at: [842, 880], owner: null, optional: true }
      - { type: [decision, action], at: [882, 968], owner: null, optional: true }
      - { type: [decision, action], at: [973, 1002], owner: null, optional: true }
      - { type: action, at: [1137, 1166], owner: Jean-Georges Perrin }
      - { type: [action, decision], at: [1451, 1488], owner: Simon Harrer }
      - { type: [action, decision], at: [1508, 1536], owner: Jean-Georges Perrin }
  - source: { repo: numpy/archive, commit: "27f3e2539c8d13d259487daa211561aa1d7c166d", path: "triage_meetings/2021/triage-2021-07-28.md", from: 0, to: 2490 }
    team: [Ross, Aaron, Bas, Chuck, Sebastian, Matti]
    records:
      - { type: decision, at: [776, 804], owner: null, optional: true }
      - { type: decision, at: [836, 876], owner: null, optional: true }
      - { type: action, at: [1333, 1358], owner: null }
      - { type: issue, at: [1373, 1453], owner: null }
      - { type: action, at: [1458, 1475], owner: null, optional: true }
      - { type: [action, decision], at: [1523, 1567], owner: null, optional: true }
      - { type: action, at: [1581, 1639], owner: null }
      - { type: [decision, action], at: [2110, 2154], owner: null, optional: true }
      - { type: [action, decision], at: [2212, 2247], owner: null, optional: true }
      - { type: [action, decision], at: [2270, 2307], owner: null, optional: true }
  - source: { repo: numpy/archive, commit: "27f3e2539c8d13d259487daa211561aa1d7c166d", path: "triage_meetings/2019/triage-2019-10-09.md", from: 0, to: 3704 }
    team: [Matti, Hameer, Inessa, ZJ, Chuck, Warren, Stéfan, Sebastian]
    records:
      - { type: [decision, action], at: [472, 491], owner: null, optional: true }
      - { type: risk, at: [653, 731], owner: null, optional: true }
      - { type: [action, question], at: [738, 778], owner: null }
      - { type: action, at: [1080, 1119], owner: null, optional: true }
      - { type: action, at: [1144, 1205], owner: Sebastian }
      - { type: action, at: [1601, 1652], owner: null }
      - { type: action, at: [1735, 1795], owner: null, optional: true }
      - { type: [decision, action], at: [1927, 2026], owner: null }
      - { type: action, at: [2038, 2071], owner: null, optional: true }
      - { type: action, at: [2332, 2352], owner: Matti, optional: true }
      - { type: action, at: [2534, 2636], owner: Matti }
      - { type: issue, at: [2736, 2769], owner: null, optional: true }
      - { type: action, at: [2804, 2840], owner: Sebastian }
      - { type: action, at: [2926, 2975], owner: Sebastian }
      - { type: action, at: [3061, 3098], owner: Sebastian, optional: true }
      - { type: action, at: [3315, 3341], owner: null, optional: true }
  - source: { repo: numpy/archive, commit: "27f3e2539c8d13d259487daa211561aa1d7c166d", path: "community_meetings/2021/community-2021-10-27.md", from: 0, to: 4565 }
    team: [Tyler, Mukulika, Melissa, Bas, Mars, Sebastian, Matti, Inessa, Chuck, Ross, Ralf, Rohit]
    records:
      - { type: question, at: [1154, 1202], owner: null, optional: true }
      - { type: decision, at: [1290, 1348], owner: null }
      - { type: question, at: [1451, 1567], owner: null, optional: true }
      - { type: decision, at: [1692, 1746], owner: null, optional: true }
      - { type: [action, decision], at: [1925, 1965], owner: null, optional: true }
      - { type: decision, at: [2174, 2231], owner: null, optional: true }
      - { type: decision, at: [2300, 2336], owner: null, optional: true }
      - { type: action, at: [2538, 2559], owner: Ralf }
      - { type: decision, at: [2624, 2698], owner: null }
      - { type: decision, at: [2700, 2761], owner: null, optional: true }
      - { type: [question, action], at: [2763, 2813], owner: null, optional: true }
      - { type: decision, at: [3262, 3319], owner: null }
      - { type: action, at: [3356, 3379], owner: Sebastian, optional: true }
      - { type: action, at: [3738, 3838], owner: null, optional: true }
      - { type: action, at: [4068, 4142], owner: null }
      - { type: [action, decision], at: [4210, 4310], owner: null }
      - { type: action, at: [4373, 4422], owner: null, optional: true }
  - source: { repo: operate-first/community, commit: "fa9353fe74441315c590e3efc8f922ae638d1821", path: "sig-community/meeting-notes/20230126-meeting-notes.md", from: 0, to: 2149 }
    team: [Karsten Wade, Thorsten Schwesig]
    records:
      - { type: question, at: [694, 710], owner: null, optional: true }
      - { type: question, at: [986, 1072], owner: null, optional: true }
      - { type: decision, at: [1291, 1312], owner: null, optional: true }
      - { type: question, at: [1457, 1512], owner: null, optional: true }
      - { type: question, at: [1529, 1637], owner: null, optional: true }
      - { type: action, at: [1890, 1962], owner: Karsten Wade }
      - { type: action, at: [1980, 2028], owner: Karsten Wade }
      - { type: action, at: [2046, 2142], owner: Karsten Wade }
  - source: { repo: operate-first/community, commit: "fa9353fe74441315c590e3efc8f922ae638d1821", path: "sig-community/wg-contrib_x-docs/meeting-notes/20220618-meeting-notes.md", from: 0, to: 935 }
    team: [Karsten Wade, Thorsten Schwesig]
    records:
      - { type: decision, at: [104, 187], owner: null }
      - { type: decision, at: [361, 421], owner: null, optional: true }
  - source: { repo: operate-first/community, commit: "fa9353fe74441315c590e3efc8f922ae638d1821", path: "sig-community/meeting-notes/20220407-meeting-notes.md", from: 0, to: 1656 }
    team: [Karsten Wade, Thorsten, Bryan Montalvan, Humair Khan]
    records:
      - { type: [decision, action], at: [223, 290], owner: null, optional: true }
      - { type: decision, at: [573, 648], owner: null, optional: true }
      - { type: decision, at: [807, 858], owner: null, optional: true }
      - { type: action, at: [934, 971], owner: null, optional: true }
      - { type: action, at: [983, 1004], owner: null, optional: true }
      - { type: action, at: [1108, 1195], owner: null, optional: true }
      - { type: action, at: [1231, 1333], owner: null, optional: true }
      - { type: action, at: [1546, 1580], owner: Humair Khan }
      - { type: action, at: [1591, 1655], owner: null }
  - source: { repo: IntersectMBO/product-documentation, commit: "8022e517e5bb953f0e9539746ca66a6a1e91e875", path: "committee-meeting-notes/2026/20th-february-2025-6.md", from: 0, to: 3685 }
    team: [Lorenzo Bruno, Alexandre Maaza, Juan Sierra, Alexa C., James Meidinger, Tomas Garro, Daniel Ribar, DJ Bodden, Samir Idris, Seun Gbiri, Thiago Nunes]
    records:
      - { type: [dependency, action], at: [2422, 2551], owner: null, optional: true }
      - { type: issue, at: [2717, 2776], owner: null, optional: true }
      - { type: action, at: [3007, 3074], owner: null, optional: true }
      - { type: [risk, issue], at: [3450, 3486], owner: null, optional: true }
      - { type: [decision, action], at: [3585, 3647], owner: null, optional: true }
  - source: { repo: IntersectMBO/product-documentation, commit: "8022e517e5bb953f0e9539746ca66a6a1e91e875", path: "committee-meeting-notes/2026/20th-february-2025-24.md", from: 0, to: 2937 }
    team: [Lorenzo Bruno, Samuel Leathers, Kyle Solomon, Carlos Lopez De Lara, Alexandre Maaza, James Meidinger, Tegegne Tefera, Juan Sierra, Tomas Garro, Simo Simovic, Jess Fields, Fergie Miller]
    records:
      - { type: decision, at: [2039, 2095], owner: null }
      - { type: [action, dependency], at: [2239, 2312], owner: null, optional: true }
  - source: { repo: IntersectMBO/product-documentation, commit: "8022e517e5bb953f0e9539746ca66a6a1e91e875", path: "committee-meeting-notes/2025/20th-february-2025-2.md", from: 0, to: 1866 }
    team: [Lorenzo Bruno, Samuel Leathers, Kyle Solomon, Alexandre Maaza, James Meidinger, Christian Schmitz, Tegegne Tefera, Carlos Lopez De Lara, Giorgio Zinetti, Darby Bodden, Tomas Garro, Juan Sierra]
    records:
      - { type: decision, at: [1502, 1545], owner: null }
      - { type: decision, at: [1651, 1687], owner: null }
  - source: { repo: datagovuk/library-archive, commit: "5a8528260fd0aed20aa3e81bbde6b55d63b817a3", path: "_posts/2017-01-01-transparency-board-minutes-24th-january-2012.md", from: 0, to: 8287 }
    team: [Francis Maude, Kitty von Bertele, Nigel Shadbolt, Olivia Burman, Tom Steinberg, David Barnes, Andrew Stott, Peter Lawrence, Rufus Pollock, Tim Kelsey, Ed Parkes, Nick Herbert, David Frazer]
    records:
      - { type: decision, at: [3457, 3578], owner: null, optional: true }
      - { type: action, at: [3843, 3949], owner: null, optional: true }
      - { type: [action, decision], at: [4242, 4336], owner: null, optional: true }
      - { type: action, at: [4790, 4923], owner: null }
      - { type: action, at: [4991, 5118], owner: null }
      - { type: issue, at: [5487, 5601], owner: null, optional: true }
      - { type: action, at: [6847, 6914], owner: null, optional: true }
      - { type: action, at: [6937, 6984], owner: null, optional: true }
      - { type: action, at: [6994, 7063], owner: null, optional: true }
      - { type: action, at: [7074, 7118], owner: null, optional: true }
      - { type: [risk, dependency], at: [7434, 7509], owner: null, optional: true }
      - { type: action, at: [7890, 7941], owner: null }
      - { type: action, at: [8054, 8125], owner: null }
  - source: { repo: datagovuk/library-archive, commit: "5a8528260fd0aed20aa3e81bbde6b55d63b817a3", path: "_posts/2017-01-01-transparency-board-minutes-15th-november-2011.md", from: 0, to: 8658 }
    team: [Francis Maude, Kitty von Bertele, Nigel Shadbolt, Zoe Hoyal, Tom Steinberg, Tim Kelsey, Andrew Stott, Peter Lawrence, Tim Berners-Lee, Sophia Oliver, Jane Sigley, Antonio Acuna, Jason Bradbury, Guy Goodwin, Stephen Lovegrove, Ed Parkes, Emma Ward]
    records:
      - { type: action, at: [2383, 2472], owner: null, optional: true }
      - { type: issue, at: [2637, 2711], owner: null, optional: true }
      - { type: issue, at: [2732, 2769], owner: null, optional: true }
      - { type: action, at: [3885, 4004], owner: null }
      - { type: risk, at: [4383, 4449], owner: null, optional: true }
      - { type: action, at: [5178, 5218], owner: Stephen Lovegrove, optional: true }
      - { type: question, at: [5573, 5671], owner: null, optional: true }
      - { type: action, at: [5755, 5832], owner: null, optional: true }
      - { type: action, at: [5924, 6008], owner: null }
      - { type: risk, at: [6056, 6169], owner: null, optional: true }
      - { type: action, at: [6215, 6279], owner: null, optional: true }
      - { type: decision, at: [6914, 6988], owner: null, optional: true }
      - { type: action, at: [7545, 7614], owner: null, optional: true }
      - { type: action, at: [7808, 7858], owner: null, optional: true }
  - source: { repo: datagovuk/library-archive, commit: "5a8528260fd0aed20aa3e81bbde6b55d63b817a3", path: "_posts/2017-01-01-transparency-board-minutes-8th-february-2011.md", from: 0, to: 8382 }
    team: [Francis Maude, Katie Davis, Nigel Shadbolt, Cass Chideock, Tom Steinberg, Rachel Fentem, Rufus Pollock, Jane Sigley, Andrew Stott, Nick Illsley, Umran Nazir, Philip Hammond, Amalie Kjaergaard]
    records:
      - { type: risk, at: [1856, 1931], owner: null, optional: true }
      - { type: action, at: [3388, 3448], owner: null, optional: true }
      - { type: decision, at: [4220, 4283], owner: null, optional: true }
      - { type: action, at: [4681, 4731], owner: null }
      - { type: action, at: [6390, 6497], owner: null }
      - { type: action, at: [6671, 6791], owner: null }
      - { type: action, at: [7355, 7471], owner: null }
      - { type: action, at: [7838, 7918], owner: null }
      - { type: action, at: [8142, 8237], owner: null }
  - source: { repo: elisa-tech/wg-aerospace, commit: "452fdd87c44bc7b6c11b810479ff4a20cec18316", path: "meeting-minutes/ELISA-AeroWG-Meeting-20230301.md", from: 0, to: 7547 }
    team: [Steve VanderLeest, Qasim Majeed, Matt Kelly, Stefano Dell'Osa, Martin Halle]
    records:
      - { type: question, at: [3777, 3816], owner: null, optional: true }
      - { type: [action, question], at: [3858, 3895], owner: null }
      - { type: question, at: [3932, 4011], owner: null, optional: true }
      - { type: action, at: [4144, 4214], owner: null, optional: true }
      - { type: action, at: [4251, 4308], owner: null, optional: true }
      - { type: action, at: [4414, 4461], owner: null }
      - { type: action, at: [4692, 4784], owner: null, optional: true }
      - { type: question, at: [5329, 5361], owner: null, optional: true }
      - { type: question, at: [6005, 6045], owner: null, optional: true }
      - { type: question, at: [6455, 6557], owner: null, optional: true }
      - { type: [action, question], at: [6747, 6796], owner: null, optional: true }
      - { type: [question, action], at: [6816, 6875], owner: null }
      - { type: action, at: [6884, 6950], owner: null }
      - { type: action, at: [6985, 7025], owner: Steve VanderLeest }
      - { type: action, at: [7168, 7251], owner: Steve VanderLeest }
      - { type: action, at: [7437, 7466], owner: Steve VanderLeest, optional: true }
      - { type: action, at: [7490, 7514], owner: Steve VanderLeest, optional: true }
  - source: { repo: elisa-tech/wg-aerospace, commit: "452fdd87c44bc7b6c11b810479ff4a20cec18316", path: "meeting-minutes/ELISA-AeroWG-Meeting-20240718.md", from: 0, to: 5869 }
    team: [Matt Weber, Steve VanderLeest, Chuck Wolber, David Graziano, Justin Pearson, Anshul Makkar]
    records:
      - { type: [decision, action], at: [4620, 4687], owner: null, optional: true }
      - { type: action, at: [4700, 4797], owner: Matt Weber, optional: true }
      - { type: [action, question], at: [4993, 5031], owner: null }
      - { type: [action, question], at: [5082, 5136], owner: null }
      - { type: action, at: [5465, 5495], owner: null, optional: true }
  - source: { repo: AcademySoftwareFoundation/wg-ci, commit: "6f84953d8ab1879bf753ab3ce1b1ce18438c9451", path: "meetings/2019-05-01.md", from: 0, to: 6358 }
    team: [Daniel Heckenberg, Jean-Francois Panisset, Andrew Grimberg, Jeff Bradley, Larry Gritz, John Mertic, Aloys Baillet, Michael Dolan, Dan Bailey]
    records:
      - { type: decision, at: [879, 927], owner: null, optional: true }
      - { type: [action, decision], at: [1182, 1226], owner: null, optional: true }
      - { type: question, at: [1240, 1275], owner: null, optional: true }
      - { type: issue, at: [1786, 1829], owner: null, optional: true }
      - { type: action, at: [1911, 1969], owner: null, optional: true }
      - { type: decision, at: [2645, 2677], owner: null, optional: true }
      - { type: issue, at: [3196, 3252], owner: null, optional: true }
      - { type: action, at: [3339, 3409], owner: null, optional: true }
      - { type: issue, at: [3566, 3595], owner: null }
      - { type: dependency, at: [3924, 3948], owner: null, optional: true }
      - { type: [action, dependency], at: [3964, 4033], owner: null, optional: true }
      - { type: action, at: [4742, 4805], owner: null }
      - { type: question, at: [4960, 5015], owner: null, optional: true }
      - { type: action, at: [5140, 5160], owner: Andrew Grimberg }
      - { type: action, at: [5293, 5358], owner: Jean-Francois Panisset }
      - { type: decision, at: [5556, 5612], owner: null, optional: true }
      - { type: question, at: [5892, 5929], owner: null }
      - { type: [action, dependency], at: [6065, 6123], owner: null, optional: true }
      - { type: issue, at: [6133, 6205], owner: null, optional: true }
      - { type: action, at: [6326, 6356], owner: null, optional: true }
  - source: { repo: AcademySoftwareFoundation/wg-ci, commit: "6f84953d8ab1879bf753ab3ce1b1ce18438c9451", path: "meetings/2024-09-11.md", from: 0, to: 9629 }
    team: [Jean-Francois Panisset, Andrew Grimberg, John Mertic, Stephen Mackenzie, Jeff Bradley, Christina Tempelaar-Lietz, Ben Giles, Larry Gritz, Larissa Fortuna, Jean-Christphe Morin]
    records:
      - { type: issue, at: [2223, 2258], owner: null, optional: true }
      - { type: issue, at: [3011, 3044], owner: null }
      - { type: issue, at: [3195, 3245], owner: null, optional: true }
      - { type: [risk, issue], at: [3275, 3307], owner: null, optional: true }
      - { type: action, at: [4593, 4634], owner: Andrew Grimberg, optional: true }
      - { type: action, at: [5331, 5461], owner: null }
      - { type: action, at: [5476, 5497], owner: Stephen Mackenzie, optional: true }
      - { type: issue, at: [5595, 5642], owner: null }
      - { type: action, at: [5689, 5707], owner: null, optional: true }
      - { type: [issue, risk], at: [5967, 6001], owner: null, optional: true }
      - { type: [dependency, action], at: [6467, 6510], owner: null, optional: true }
      - { type: action, at: [6515, 6541], owner: null, optional: true }
      - { type: action, at: [7025, 7057], owner: null, optional: true }
      - { type: [action, decision], at: [7113, 7166], owner: null, optional: true }
      - { type: issue, at: [7657, 7700], owner: null, optional: true }
      - { type: question, at: [8090, 8140], owner: null, optional: true }
      - { type: question, at: [8145, 8194], owner: null, optional: true }
      - { type: [decision, action, dependency], at: [8275, 8315], owner: null, optional: true }
      - { type: action, at: [8504, 8543], owner: Andrew Grimberg }
      - { type: issue, at: [8645, 8759], owner: null }
      - { type: action, at: [8764, 8812], owner: null, optional: true }
      - { type: dependency, at: [9126, 9205], owner: null, optional: true }
  - source: { repo: CivicActions/agile-california, commit: "8a088a229423e706bd9f9bb49a91836d8008be14", path: "call-notes/2016-5-18-kickoff.md", from: 0, to: 2885 }
    team: [Adam, April, Bill, Elizabeth, Owen, Heather, Jason, Steve, Henry, Rob]
    records:
      - { type: decision, at: [197, 247], owner: null }
      - { type: decision, at: [510, 550], owner: null, optional: true }
      - { type: decision, at: [553, 591], owner: null, optional: true }
      - { type: decision, at: [594, 623], owner: null, optional: true }
      - { type: action, at: [709, 741], owner: null, optional: true }
      - { type: action, at: [744, 800], owner: null, optional: true }
      - { type: action, at: [980, 1009], owner: Owen }
      - { type: action, at: [1076, 1097], owner: Heather }
      - { type: action, at: [1128, 1162], owner: Rob }
      - { type: action, at: [1224, 1245], owner: Heather }
      - { type: action, at: [1315, 1380], owner: Elizabeth }
      - { type: action, at: [1391, 1407], owner: Elizabeth }
      - { type: action, at: [1418, 1442], owner: Elizabeth }
      - { type: action, at: [1560, 1624], owner: null, optional: true }
      - { type: action, at: [1645, 1670], owner: null }
      - { type: action, at: [1801, 1843], owner: null }
      - { type: action, at: [1976, 2035], owner: null }
      - { type: [action, decision], at: [2057, 2128], owner: null }
      - { type: action, at: [2170, 2254], owner: Steve }
      - { type: action, at: [2285, 2310], owner: April }
      - { type: [action, decision], at: [2319, 2346], owner: null }
      - { type: [decision, action], at: [2367, 2411], owner: null, optional: true }
      - { type: [decision, action], at: [2508, 2575], owner: null, optional: true }
      - { type: [decision, action], at: [2658, 2705], owner: null, optional: true }
      - { type: action, at: [2793, 2839], owner: null }
      - { type: action, at: [2850, 2882], owner: null }
  - source: { repo: CivicActions/agile-california, commit: "8a088a229423e706bd9f9bb49a91836d8008be14", path: "call-notes/scrum/2016-6-01-scrum.md", from: 0, to: 825 }
    team: [April, Heather, Owen, Elizabeth, Rob, Steve, Henry, Adam]
    records:
      - { type: action, at: [88, 126], owner: April, optional: true }
      - { type: issue, at: [229, 259], owner: null }
      - { type: [action, dependency], at: [267, 288], owner: Heather, optional: true }
      - { type: action, at: [516, 557], owner: Rob, optional: true }
      - { type: action, at: [559, 573], owner: Rob, optional: true }
      - { type: action, at: [595, 618], owner: Steve, optional: true }
      - { type: action, at: [628, 655], owner: Steve }
      - { type: question, at: [766, 787], owner: null }
      - { type: action, at: [790, 802], owner: Owen, optional: true }
      - { type: action, at: [805, 824], owner: null, optional: true }
  - source: { repo: CivicActions/agile-california, commit: "8a088a229423e706bd9f9bb49a91836d8008be14", path: "call-notes/sprint-6-demo.md", from: 0, to: 3081 }
    team: [Rob, Owen, Steve, Amy Macalguim]
    records:
      - { type: [action, issue], at: [239, 288], owner: null, optional: true }
      - { type: action, at: [438, 527], owner: null, optional: true }
      - { type: action, at: [711, 750], owner: null, optional: true }
      - { type: risk, at: [791, 827], owner: null, optional: true }
      - { type: dependency, at: [1507, 1558], owner: null, optional: true }
      - { type: assumption, at: [2278, 2324], owner: null, optional: true }
      - { type: [risk, issue], at: [2745, 2786], owner: null, optional: true }
      - { type: question, at: [2857, 2890], owner: null, optional: true }
      - { type: action, at: [3018, 3067], owner: Rob, optional: true }
  - source: { repo: openmainframeproject/tac, commit: "cf5f192b4ff4aa7457c8f14e1d82bddceb537027", path: "meetings/2022-10-27.md", from: 0, to: 3634 }
    team: [Gregory MacKinnon, Joe Bostian, Bob Dahlberg, John Mertic, Yarille Kilborn, Dan Horák]
    records:
      - { type: issue, at: [2013, 2032], owner: null, optional: true }
      - { type: [decision, action], at: [3118, 3168], owner: null, optional: true }
      - { type: action, at: [3330, 3397], owner: John Mertic }
  - source: { repo: openmainframeproject/tac, commit: "cf5f192b4ff4aa7457c8f14e1d82bddceb537027", path: "meetings/2025-02-13.md", from: 0, to: 3584 }
    team: [Giancarlo Frix, Mike Friesenegger, Andrea Orth, Joe Bostian, Tom Slanda, Daniel Horak, Lionel Dyck, Sam Golob, Ray Mullins, Elizabeth Joseph]
    records:
      - { type: issue, at: [1245, 1264], owner: null, optional: true }
      - { type: [action, decision], at: [2697, 2742], owner: null }
      - { type: action, at: [2966, 3016], owner: null, optional: true }
      - { type: action, at: [3195, 3285], owner: Mike Friesenegger }
      - { type: [decision, action], at: [3495, 3552], owner: null, optional: true }
  - source: { repo: nodejs/package-maintenance, commit: "4257d53e63041f84ac439c1d4f83f873138cdc51", path: "meetings/2022-04-26.md", from: 0, to: 2330 }
    team: [Michael Dawson, Luke Holmquist, Zack Schuster, Ruy Adorno]
    records:
      - { type: question, at: [653, 683], owner: null, optional: true }
      - { type: [issue, decision], at: [1106, 1185], owner: null, optional: true }
      - { type: action, at: [1401, 1438], owner: null }
      - { type: [decision, action], at: [1654, 1693], owner: null, optional: true }
      - { type: action, at: [1743, 1792], owner: Michael Dawson }
  - source: { repo: nodejs/package-maintenance, commit: "4257d53e63041f84ac439c1d4f83f873138cdc51", path: "meetings/2024-01-18.md", from: 0, to: 2182 }
    team: [Wes Todd, Darcy Clarke, Rick Markins, Lucas Holmquist, Michael Dawson]
    records:
      - { type: decision, at: [898, 918], owner: null }
      - { type: action, at: [929, 991], owner: Wes Todd }
      - { type: dependency, at: [1177, 1225], owner: null, optional: true }
      - { type: action, at: [1240, 1270], owner: Lucas Holmquist }
      - { type: [action, decision], at: [1585, 1668], owner: null, optional: true }
  - source: { repo: nodejs/package-maintenance, commit: "4257d53e63041f84ac439c1d4f83f873138cdc51", path: "meetings/2019-08-13.md", from: 0, to: 3176 }
    team: [Michael Dawson, Lucas Holmquist, Dominykas Blyžė, Darcy Clarke, Edgar Muentes, Ahmad Nassri, Bethany Griggs, Andrew Hughes]
    records:
      - { type: action, at: [1288, 1357], owner: null, optional: true }
      - { type: action, at: [1606, 1665], owner: null, optional: true }
      - { type: action, at: [1928, 1969], owner: Ahmad Nassri, optional: true }
      - { type: action, at: [2136, 2160], owner: Bethany Griggs }
      - { type: [question, action], at: [2594, 2682], owner: null, optional: true }
      - { type: question, at: [2719, 2790], owner: null, optional: true }
  - source: { repo: conda/governance, commit: "5eef507cd2ca44bedad7b598f9a579c79e2894d7", path: "meetings/archive/20210511_agenda_and_minutes.md", from: 0, to: 2954 }
    team: [Cheng H. Lee, Marcel Bargull, CJ Wright, Sebastien Awwad, Dan Meador]
    records:
      - { type: action, at: [1225, 1276], owner: null, optional: true }
      - { type: action, at: [1632, 1691], owner: Cheng H. Lee, optional: true }
      - { type: decision, at: [1737, 1813], owner: null, optional: true }
      - { type: decision, at: [1816, 1912], owner: null, optional: true }
      - { type: action, at: [2077, 2142], owner: null, optional: true }
      - { type: action, at: [2370, 2457], owner: null, optional: true }
      - { type: question, at: [2468, 2487], owner: null, optional: true }
      - { type: question, at: [2547, 2595], owner: null, optional: true }
  - source: { repo: conda/governance, commit: "5eef507cd2ca44bedad7b598f9a579c79e2894d7", path: "meetings/archive/20230816_agenda_and_minutes.md", from: 0, to: 2639 }
    team: [Jaime Rodríguez-Guerra, Jannis Leidel, Crystal Soja, Pavithra Eswaramoorthy, Katherine Kinnaman, Daniel Holth, John Kirkham, Dave Clements]
    records:
      - { type: decision, at: [1755, 1820], owner: null, optional: true }
      - { type: action, at: [2179, 2218], owner: null }
      - { type: question, at: [2230, 2269], owner: null, optional: true }
      - { type: action, at: [2594, 2639], owner: null }
  - source: { repo: conda/governance, commit: "5eef507cd2ca44bedad7b598f9a579c79e2894d7", path: "meetings/archive/20220928_agenda_and_minutes.md", from: 0, to: 3579 }
    team: [Dave Clements, Travis Hathaway, Cheng H. Lee, Bianca Henderson, Jaime Rodríguez-Guerra, Daniel Ching, Filipe Fernandes, Daniel Holth, John Kirkham, Sebastien Awwad]
    records:
      - { type: action, at: [1352, 1392], owner: null, optional: true }
      - { type: [decision, action], at: [1513, 1547], owner: null, optional: true }
      - { type: action, at: [1692, 1731], owner: Dave Clements }
      - { type: action, at: [1739, 1776], owner: Dave Clements }
      - { type: action, at: [1840, 1885], owner: Dave Clements, optional: true }
      - { type: question, at: [1950, 2028], owner: null, optional: true }
      - { type: [decision, action], at: [2179, 2216], owner: null, optional: true }
      - { type: action, at: [2270, 2321], owner: Daniel Holth, optional: true }
      - { type: question, at: [2384, 2445], owner: null, optional: true }
      - { type: [action, decision], at: [2911, 3004], owner: null, optional: true }
      - { type: action, at: [3017, 3060], owner: Cheng H. Lee, optional: true }
      - { type: risk, at: [3225, 3313], owner: null, optional: true }
      - { type: question, at: [3326, 3397], owner: null }
  - source: { repo: scikit-image/meeting-notes, commit: "065a64a88eae49d15c125394e35647dbda7d1031", path: "2019/2019-12-09.markdown", from: 0, to: 2778 }
    team: [Stéfan, Emma, Juan, Axel, Alex]
    records:
      - { type: action, at: [622, 659], owner: Juan }
      - { type: action, at: [1055, 1094], owner: Alex }
      - { type: action, at: [1109, 1155], owner: null }
      - { type: issue, at: [1329, 1388], owner: null, optional: true }
      - { type: [decision, action], at: [1689, 1728], owner: null }
      - { type: decision, at: [1839, 1871], owner: null }
      - { type: action, at: [2213, 2264], owner: Juan, optional: true }
      - { type: action, at: [2275, 2309], owner: Juan }
      - { type: action, at: [2320, 2347], owner: Juan }
      - { type: action, at: [2349, 2363], owner: Emma }
      - { type: action, at: [2391, 2455], owner: Stéfan }
      - { type: action, at: [2466, 2550], owner: Alex }
  - source: { repo: scikit-image/meeting-notes, commit: "065a64a88eae49d15c125394e35647dbda7d1031", path: "2019/2019-09-16.markdown", from: 0, to: 2590 }
    team: [Juan, Stéfan, Alex, Volker, Lars, Josh]
    records:
      - { type: risk, at: [370, 439], owner: null, optional: true }
      - { type: [action, decision], at: [441, 468], owner: null, optional: true }
      - { type: action, at: [579, 625], owner: Josh }
      - { type: action, at: [710, 769], owner: Stéfan }
      - { type: action, at: [849, 915], owner: Alex }
      - { type: action, at: [996, 1035], owner: Alex }
      - { type: action, at: [1091, 1135], owner: Juan }
      - { type: action, at: [1174, 1202], owner: null, optional: true }
      - { type: action, at: [1274, 1289], owner: null, optional: true }
      - { type: action, at: [1501, 1524], owner: Josh }
      - { type: action, at: [1566, 1612], owner: null, optional: true }
      - { type: decision, at: [2105, 2189], owner: null }
      - { type: action, at: [2219, 2258], owner: null, optional: true }
  - source: { repo: scikit-image/meeting-notes, commit: "065a64a88eae49d15c125394e35647dbda7d1031", path: "2019/2019-10-14.markdown", from: 0, to: 1925 }
    team: [Alex, Juan, Stéfan, Nelle]
    records:
      - { type: action, at: [276, 310], owner: Stéfan, optional: true }
      - { type: action, at: [322, 366], owner: Stéfan, optional: true }
      - { type: action, at: [882, 904], owner: Juan }
      - { type: action, at: [923, 993], owner: Stéfan }
      - { type: action, at: [1010, 1060], owner: Juan }
      - { type: action, at: [1086, 1115], owner: Juan }
      - { type: action, at: [1377, 1398], owner: Stéfan }
      - { type: action, at: [1524, 1574], owner: Alex }
  - source: { repo: python/docs-community, commit: "4b593629f0051506412347b48d9c1f29e783cd3f", path: "docs/monthly-meeting/2023-05.md", from: 0, to: 6373 }
    team: [Mariatta, Petr Viktorin, Cristián Maureira-Fredes, Hugo van Kemenade, Jim DeLaHunt, Ryan Duve, Joanna Jablonski, Ezio Melotti, Keto Zhang, Manuel Kaufmann, Ned Batchelder, C.A.M. Gerlach, Marcus Sherman, Yaa Nuamah Kusi-Fordjour]
    records:
      - { type: dependency, at: [3028, 3078], owner: null, optional: true }
      - { type: [issue, risk], at: [3118, 3172], owner: null, optional: true }
      - { type: question, at: [3409, 3490], owner: null, optional: true }
      - { type: issue, at: [4080, 4126], owner: null }
      - { type: question, at: [4550, 4626], owner: null, optional: true }
      - { type: action, at: [4633, 4657], owner: null, optional: true }
      - { type: question, at: [4664, 4687], owner: null, optional: true }
      - { type: action, at: [5257, 5304], owner: null, optional: true }
      - { type: action, at: [5311, 5374], owner: null, optional: true }
      - { type: question, at: [5671, 5722], owner: null, optional: true }
      - { type: action, at: [5893, 5924], owner: null }
      - { type: action, at: [6228, 6274], owner: null, optional: true }
  - source: { repo: python/docs-community, commit: "4b593629f0051506412347b48d9c1f29e783cd3f", path: "docs/monthly-meeting/2024-03.md", from: 0, to: 6606 }
    team: [Ege Akman, Ashley Whetter, Carol Willing, Ned Batchelder, Hugo van Kemenade, Petr Viktorin, Pradyun, Ezio Melotti, Erlend Aasland, CAM]
    records:
      - { type: decision, at: [618, 662], owner: null, optional: true }
      - { type: issue, at: [1309, 1348], owner: null, optional: true }
      - { type: issue, at: [1575, 1632], owner: null, optional: true }
      - { type: question, at: [2156, 2221], owner: null, optional: true }
      - { type: decision, at: [3400, 3444], owner: null }
      - { type: action, at: [3824, 3929], owner: Petr Viktorin }
      - { type: [risk, issue], at: [4990, 5046], owner: null, optional: true }
      - { type: action, at: [5096, 5168], owner: Erlend Aasland }
      - { type: action, at: [5455, 5498], owner: null, optional: true }
      - { type: decision, at: [5731, 5776], owner: null, optional: true }
      - { type: question, at: [5828, 5860], owner: null, optional: true }
      - { type: action, at: [6008, 6029], owner: null, optional: true }
      - { type: action, at: [6045, 6081], owner: null, optional: true }
      - { type: question, at: [6144, 6229], owner: null, optional: true }
