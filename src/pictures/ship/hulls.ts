import type { Ship } from '../../rules/campaign/ships.ts';
import type { Goal } from '../../rules/deck/goals.ts';
import {
  arcade,
  dome,
  type Engine,
  guns,
  mast,
  nozzle,
  plate,
  portholes,
  roseWindow,
  type ShipPoint,
  seams,
  spire,
  trim,
  turret,
  windows,
  wing,
} from './parts.ts';

interface System {
  /** Where its marker goes. */
  readonly at: ShipPoint;
  readonly art: readonly string[];
}

/** A warship about the line y = 0, within 205 above it and 115 below. */
export interface Hull {
  readonly scale: number;
  readonly engines: readonly Engine[];
  readonly body: readonly string[];
  readonly systems: Readonly<Record<Goal, System>>;
  readonly breach: ShipPoint;
}

const FRIGATE_ENGINES: readonly Engine[] = [[128, 6, 28]];

/** A dagger: one great engine, a thin waist and a lance under the prow. */
const frigate: Hull = {
  scale: 0.84,
  engines: FRIGATE_ENGINES,
  body: [
    plate('M196 44l-8 62l14 -16l30 -46zM244 36l2 44l9 -12l15 -32z'),
    spire(204, -32, 12, 66),
    plate('M336 30l12 20h96l22 -20z'),
    spire(356, -14, 9, 38),
    spire(462, -14, 9, 38),
    plate('M216 -24H316l12 10H560V30H330l-12 10H216z'),
    seams('M226 -8H560M322 -14V34M486 -14V30'),
    windows(242, 18, 6, 13, 18),
    portholes(236, 28, 11),
    portholes(356, 38, 13),
    plate('M560 40h96v-3h14v5l44 4l-44 4v5h-14v-3H560z', 'tower'),
    plate('M536 -38l16 8h38L740 20L586 36l-14 24H540l12 -44z', 'prow'),
    trim('M549 -25l3 2h37L710 17L582 30l-14 23'),
    wing(626, 12, 48),
  ],
  systems: {
    drives: {
      at: [198, 8],
      art: [...FRIGATE_ENGINES.map(nozzle), plate('M178 -20l14 -14h34V46H192l-14 -14z'), trim('M216 -34V46')],
    },
    bridge: {
      at: [270, -62],
      art: [
        spire(242, -24, 13, 92),
        spire(268, -62, 17, 92),
        plate('M234 -24l8 -50h56l10 12l-12 12l16 26z', 'tower'),
        windows(253, -55, 5, 10, 14),
        trim('M240 -50h56'),
        windows(254, -28, 3, 15, 18),
      ],
    },
    sustainers: { at: [410, -22], art: [dome(410, -14, 28)] },
    batteries: { at: [404, 14], art: [guns(350, 25, 5, 27), turret(508, -14)] },
    augurs: { at: [580, -38], art: [mast(580, -30, 84)] },
  },
  breach: [520, 14],
};

const CRUISER_ENGINES: readonly Engine[] = [
  [104, -28, 16],
  [104, 44, 16],
  [88, 8, 21],
];

/** A long spine between a towered stern and a ploughshare prow. */
const cruiser: Hull = {
  scale: 0.95,
  engines: CRUISER_ENGINES,
  body: [
    plate('M214 52l-16 54h14l52 -54z'),
    plate('M280 40l12 24H470l20 -24z'),
    plate('M500 40l10 46h8l22 -46z'),
    arcade(290, -22, 4, 17, 26),
    arcade(452, -22, 5, 17, 26),
    plate('M170 -38h104l16 16H620V44H290l-16 12H170z'),
    seams('M170 -10H620M284 -22V46M500 -22V44M500 30H620'),
    windows(192, 22, 6, 15, 22),
    portholes(186, 38, 13),
    portholes(302, 52, 23),
    portholes(512, 2, 11),
    plate('M680 46l84 14l-84 10z', 'tower'),
    plate('M586 -58h52q52 34 92 128l-84 8l-52 -22l10 -56z', 'prow'),
    trim('M598 -50h37q46 32 83 113l-70 7l-45 -19'),
    trim('M612 30l88 14M610 42l92 13', 2.5),
    wing(676, 14, 68),
  ],
  systems: {
    drives: {
      at: [152, 10],
      art: [...CRUISER_ENGINES.map(nozzle), plate('M138 -38l12 -14h30V68H150l-12 -14z'), trim('M170 -52V68')],
    },
    bridge: {
      at: [226, -84],
      art: [
        spire(186, -38, 13, 84),
        spire(266, -38, 12, 70),
        spire(206, -90, 13, 62),
        spire(228, -96, 18, 84),
        plate('M180 -38l16 -30v-32h60l10 12l-12 12v10l20 28z', 'tower'),
        windows(206, -80, 6, 9, 14),
        trim('M196 -74h58'),
        windows(208, -43, 4, 13, 22),
      ],
    },
    sustainers: { at: [404, -38], art: [dome(380, -22, 16), dome(430, -22, 16), dome(405, -22, 27)] },
    batteries: { at: [392, 18], art: [guns(308, 35, 7, 28), turret(490, -48)] },
    augurs: { at: [562, -36], art: [mast(562, -22, 92), mast(612, -58, 60)] },
  },
  breach: [556, 26],
};

const BATTLESHIP_ENGINES: readonly Engine[] = [
  [78, -44, 16],
  [78, 66, 16],
  [58, -9, 20],
  [58, 31, 20],
];

/** A cathedral on a hull two gun decks deep, behind a ram and a siege gun. */
const battleship: Hull = {
  scale: 1,
  engines: BATTLESHIP_ENGINES,
  body: [
    plate('M176 72l-14 42h18l56 -42zM470 66l12 46h8l26 -46zM520 66l10 32h7l20 -32z'),
    plate('M256 64l14 28H440l22 -28z'),
    spire(318, -60, 14, 84),
    spire(346, -60, 12, 62),
    spire(476, -60, 16, 96),
    spire(502, -60, 12, 68),
    arcade(290, -44, 13, 20, 30),
    plate('M140 -58H280l14 14H630V70H270l-14 10H140z'),
    seams('M140 -26H630M272 -44V70M528 -44V70M140 48H272M528 14H630'),
    portholes(296, -37, 44),
    windows(168, 28, 6, 17, 36),
    trim('M154 34H266'),
    portholes(162, 60, 14),
    portholes(282, 79, 22),
    windows(546, 4, 4, 14, 20),
    plate('M660 -52h62v-4h10v4h14v-5h12v30h-12v-5h-14v4h-10v-4h-62z', 'tower'),
    plate('M592 -98l20 12h62l12 14q4 96 86 156l-120 16l-56 -28l14 -80z', 'prow'),
    trim('M604 -82l7 4h59l8 9q4 92 77 148l-101 13l-49 -24'),
    trim('M628 40v40M646 40v47M664 40v50M682 40v48M700 46v40M718 58v26M612 40h86', 2.5),
    wing(678, 2, 74),
  ],
  systems: {
    drives: {
      at: [124, 12],
      art: [...BATTLESHIP_ENGINES.map(nozzle), plate('M108 -54l12 -16h32V92H120l-12 -16z'), trim('M142 -70V92')],
    },
    bridge: {
      at: [216, -84],
      art: [
        spire(146, -58, 13, 74),
        spire(286, -44, 13, 90),
        spire(216, -120, 20, 86),
        plate('M146 -58v-24l30 -26h80l30 26v24z', 'tower'),
        spire(178, -58, 22, 128),
        spire(254, -58, 22, 128),
        plate('M190 -58v-68l26 -28l26 28v68z', 'tower'),
        trim('M190 -126l26 -28l26 28M146 -96m21 0h98'),
        roseWindow(216, -117, 14),
        windows(202, -62, 3, 14, 28),
        windows(158, -62, 2, 20, 18),
        windows(254, -62, 2, 20, 18),
      ],
    },
    sustainers: { at: [410, -88], art: [dome(378, -72, 17), dome(442, -72, 17), dome(410, -72, 33)] },
    batteries: { at: [400, 24], art: [guns(295, 18, 8, 30), guns(295, 61, 8, 30), turret(524, -74)] },
    augurs: { at: [578, -66], art: [mast(574, -44, 126), mast(642, -86, 76)] },
  },
  breach: [570, 44],
};

export const HULLS: Readonly<Record<Ship, Hull>> = { frigate, cruiser, battleship };
