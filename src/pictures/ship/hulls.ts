import type { Goal } from '../../rules/missions.ts';
import type { Ship } from '../../rules/ships.ts';
import {
  arcade,
  dome,
  type Engine,
  guns,
  mast,
  nozzle,
  type Point,
  plate,
  portholes,
  roseWindow,
  seams,
  spire,
  trim,
  turret,
  windows,
} from './parts.ts';

interface System {
  /** Where its marker goes. */
  readonly at: Point;
  readonly art: readonly string[];
}

/** A warship about the line y = 0, within 205 above it and 115 below. */
export interface Hull {
  readonly engines: readonly Engine[];
  readonly body: readonly string[];
  readonly systems: Readonly<Record<Goal, System>>;
  readonly breach: Point;
}

const FRIGATE_ENGINES: readonly Engine[] = [[150, 6, 27]];

/** A dagger: one great engine, swept fins and a needle prow. */
const frigate: Hull = {
  engines: FRIGATE_ENGINES,
  body: [
    plate('M262 26L176 92h26L318 34z'),
    plate('M226 -20L166 -76h20l78 52z'),
    plate('M330 30l14 24h84l30 -24z'),
    spire(366, -14, 9, 40),
    spire(464, -14, 9, 36),
    plate('M240 -24h96l14 10H540V30H340l-12 8H240z'),
    seams('M250 -8H540M336 -14V34M486 -14V30'),
    portholes(256, 6, 11),
    portholes(256, 20, 9),
    portholes(352, 41, 11),
    plate('M600 8l124 6l-124 7z', 'tower'),
    plate('M520 -32q84 4 164 44L552 52H528l12 -38z', 'prow'),
    trim('M533 -24q70 4 128 35L550 44M546 12H660M552 -8l66 8M552 30l56 -8'),
  ],
  systems: {
    drives: {
      at: [206, 8],
      art: [...FRIGATE_ENGINES.map(nozzle), plate('M200 -18l14 -14h34V46H214l-14 -14z'), trim('M238 -32V46')],
    },
    bridge: {
      at: [288, -48],
      art: [
        spire(272, -24, 13, 84),
        spire(292, -50, 16, 84),
        plate('M262 -24l8 -38h52l8 12l-12 10l12 16z', 'tower'),
        windows(280, -43, 5, 9, 13),
        trim('M266 -39h52'),
      ],
    },
    sustainers: { at: [412, -26], art: [dome(412, -14, 24)] },
    batteries: { at: [398, 14], art: [guns(362, 25, 5, 25), turret(486, -14)] },
    augurs: { at: [560, -40], art: [mast(560, -25, 66)] },
  },
  breach: [506, 16],
};

const CRUISER_ENGINES: readonly Engine[] = [
  [104, -28, 16],
  [104, 44, 16],
  [88, 8, 21],
];

/** A long spine between a towered stern and a ploughshare prow. */
const cruiser: Hull = {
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
    trim('M616 -28l46 2M618 -6l63 8M616 16l78 12M614 36l90 16', 3),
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
    augurs: { at: [584, -62], art: [mast(562, -22, 92), mast(612, -58, 60)] },
  },
  breach: [556, 26],
};

const BATTLESHIP_ENGINES: readonly Engine[] = [
  [78, -44, 16],
  [78, 66, 16],
  [58, -9, 20],
  [58, 31, 20],
];

/** A cathedral on a hull two gun decks deep, behind a beaked ram. */
const battleship: Hull = {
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
    plate('M700 -4l70 8l-70 10zM690 66l82 20l-88 10z', 'tower'),
    plate('M594 -92l22 10h44q52 22 78 70l-24 22q22 32 26 84l-96 8l-46 -26l14 -76z', 'prow'),
    trim('M608 -76l8 3h42q46 20 69 60l-24 22q24 32 27 77l-84 7l-38 -21'),
    trim('M626 -52l64 4M628 -32l78 6M628 44l84 10M626 64l90 10', 3),
    roseWindow(660, 6, 17),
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
    augurs: { at: [600, -92], art: [mast(578, -44, 122), mast(636, -82, 72)] },
  },
  breach: [570, 44],
};

export const HULLS: Readonly<Record<Ship, Hull>> = { frigate, cruiser, battleship };
