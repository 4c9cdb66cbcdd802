"""Two men at a barrel. One drains his pot, and the other smokes and watches him."""

from hostsim.drawing.engraver import Pen
from hostsim.drawing.modelling import Modeller
from hostsim.drawing.palette import (
    BROWN,
    GREEN,
    LILAC,
    RED,
    ROSE,
    SKIN,
    SLATE,
    STONE,
    STRAW,
    YELLOW,
    Colour,
)
from hostsim.sheet.pictures.company._parts import (
    button,
    earth,
    eye,
    frill,
    grip,
    resting_hand,
    shoe,
    tricorn,
)


def drinkers(pen: Pen) -> None:
    tool = Modeller(pen)
    earth(
        tool,
        "10 925!, 80 862, 500 840, 920 862, 990 925!, 900 975, 500 988, 100 975",
        STONE,
        cast="90 915, 260 905, 420 935 | 440 885, 620 890 | 620 940, 780 910, 940 915",
    )
    _barrel(tool)
    _toper(tool)
    with tool.at(1000, 0, flip=True):
        _smoker(tool)


def _barrel(tool: Modeller) -> None:
    tool.form(
        "412 540!, 592 540!, 618 700, 594 872!, 502 888, 410 872!, 386 700",
        BROWN,
        tone=0.2,
        relief=0.5,
        grain=(0, 0.15),
        gap=7.5,
    )
    tool.strands("412 550, 386 700, 410 872 | 592 550, 618 700, 594 872", 6, 3.4)
    for y, half in ((588, 102), (630, 111), (780, 111), (824, 104)):
        with tool.at(502, y):
            tool.form(
                f"-{half} 0!, 0 18, {half} 0!, {half} 14!, 0 33, -{half} 14!", STRAW, tone=0.04
            )
    tool.form(
        "410 540, 440 524, 502 518, 564 524, 594 540, 564 557, 502 563, 440 557",
        STRAW,
        tone=0.08,
        relief=0,
        grain=(0, 0),
    )
    tool.form(
        "486 390!, 508 390!, 510 440, 540 470, 542 536!, 498 546, 454 536!, 456 470, 484 440",
        GREEN,
        tone=0.62,
        shadows=[("474 474, 470 520", 9, -0.9)],
        gap=6,
    )
    tool.cut("480 400, 497 403, 514 400", 7)


def _stool(tool: Modeller) -> None:
    for outline in (
        "84 680!, 108 680!, 76 912!, 58 910!",
        "200 680!, 224 680!, 246 900!, 228 902!",
        "82 810!, 230 804!, 230 818!, 80 824!",
    ):
        tool.form(outline, BROWN, tone=0.35, grain=(85, 0))
    tool.form("56 660!, 250 660!, 250 690!, 56 690!", BROWN, tone=0.25, grain=(0, 0))


def _coat(tool: Modeller, shoulders: str, tint: Colour, under_arm: str) -> None:
    """From the back of the neck down to the skirts, which hang over the stool."""
    tool.form(
        f"{shoulders}, 206 530, 222 600, 214 680, 190 756!, 160 764, 132 748, 94 766, 66 746, "
        "34 740!, 48 640, 78 540, 76 450",
        tint,
        tone=0.24,
        grain=(8, 0.3),
        shadows=[(under_arm, 24, 0.35), ("90 580, 110 600", 24, -0.15)],
        folds="100 550, 76 650, 68 744 | 112 556, 108 660, 96 762 | 160 660, 146 700, 134 748",
    )
    tool.form(
        "134 596!, 200 610!, 198 642!, 176 636, 162 648!, 148 632, 130 628!",
        tint,
        tone=0.04,
        edge=2.8,
    )
    button(tool, 106, 546, 6)


def _toper(tool: Modeller) -> None:
    _stool(tool)
    tool.form(
        "296 660!, 354 660!, 338 760, 306 850!, 276 842!, 272 750", tone=0.25, grain=(10, 0.3)
    )
    with tool.at(290, 846, 1.05, turn=14):
        shoe(tool)
    tool.form(
        "322 660!, 390 650!, 398 740, 408 820, 422 884!, 388 892!, 360 830, 328 764",
        tone=0.02,
        relief=0.45,
        grain=(-10, 0.35),
    )
    with tool.at(404, 888, 1.15, turn=-6):
        shoe(tool)
    tool.form(
        "150 560!, 260 556, 356 584, 392 622, 392 684!, 356 696, 322 692!, 314 668!, 230 678, "
        "150 664!",
        BROWN,
        tone=0.28,
        grain=(85, -0.25),
        shadows=[("280 584, 360 612", 18, -0.25)],
        folds="314 668, 326 644, 346 630 | 250 584, 272 620, 268 660",
    )
    tool.form(
        "200 290!, 258 320, 280 400, 316 480, 318 546, 300 596!, 264 574!, 216 620!, 150 560, "
        "150 340",
        RED,
        tone=0.1,
        grain=(-12, 0.35),
        folds="226 500, 262 516, 298 510 | 224 546, 254 552, 284 544",
    )
    for x, y in ((272, 410), (286, 442), (298, 476), (303, 510), (300, 544)):
        button(tool, x, y, 5.5)
    _coat(tool, "86 350, 136 286!, 196 312, 214 420", GREEN, "130 420, 200 470")
    tool.form(
        "140 268!, 226 268!, 244 312, 200 326, 134 298!",
        tone=0.04,
        folds="146 288, 190 308, 234 302",
    )
    with tool.at(176, 220, 0.8, turn=-26):
        _topers_head(tool)
    with tool.at(240, 230, turn=-24):
        tool.form(
            "22 34!, 20 72, 52 88, 90 74, 98 38!, 86 38!, 80 66, 52 75, 32 66, 34 34!",
            SLATE,
            tone=0.2,
            edge=2.8,
        )
        tool.form(
            "0 -33!, 108 -42!, 113 0, 108 44!, 0 35!, -4 0",
            SLATE,
            tone=0.1,
            relief=0.6,
            grain=(0, 0),
            gap=6,
            shadows=[("10 24, 104 30", 12, 0.3), ("10 -14, 104 -18", 8, -0.3)],
        )
        tool.cut("14 -34, 11 0, 14 36 | 88 -40, 92 0, 88 42 | 97 -41, 101 0, 97 43", 3.6)
    with tool.at(320, 334, 0.85, turn=-92):
        resting_hand(tool)
        frill(tool)
    tool.form(
        "136 318!, 170 324, 206 352, 240 374, 262 396!, 282 350!, 346 358!, 330 430, 298 474, "
        "256 472, 214 450, 166 430, 116 384!",
        GREEN,
        tone=0.17,
        grain=(100, 0.25),
        shadows=[("150 346, 230 396", 16, -0.2)],
        folds="262 396, 268 426, 288 450 | 160 380, 200 414, 246 434 | 244 388, 238 408, 246 424",
        joined=True,
    )
    tool.form(
        "274 338!, 316 340, 356 346!, 352 400!, 312 398, 268 384!", GREEN, tone=0.04, relief=0.4
    )
    for x in (290, 312, 334):
        button(tool, x, 374 + (x - 290) / 5, 4.5)


def _topers_head(tool: Modeller) -> None:
    """In profile, with his eye shut."""
    tool.form(
        "-50 -66, 20 -76, 56 -52, 66 -16, 63 -2, 78 18, 88 34, 80 44, 66 45!, 72 58, 62 66!, "
        "68 76, 62 84, 64 102, "
        "40 116, 0 112, -50 80",
        SKIN,
        tone=0,
        relief=0.15,
        grain=(-40, 0.3),
        gap=4.5,
        edge=3,
        shadows=[
            ("-20 40, -6 78, 26 102", 14, 0.2),
            ("24 -8, 46 -8", 10, 0.2),
            ("-10 -42, 54 -36", 12, 0.2),
        ],
    )
    tool.blush("4 22, 34 16, 44 40, 16 54", RED)
    tool.cut("22 -2, 36 5, 52 1 | 16 -17, 38 -26, 60 -19 | 44 66, 52 64, 64 66", 4.6)
    tool.cut(
        "64 28, 56 36, 66 43 | 50 36, 36 52, 34 72 | 26 14, 38 16, 48 12 | 10 88, 30 100, 50 102",
        2.4,
    )
    tool.form(
        "-6 -56!, -18 -10, -30 50, -56 92, -94 88, -104 30, -92 -50!",
        BROWN,
        tone=0.2,
        grain=(100, 0.2),
        gap=5,
    )
    tool.strands("-12 -50, -26 20, -50 92 | -90 -48, -104 20, -96 90", 7, 3, waves=2)
    tool.form("-18 4, -30 -4, -38 10, -32 32, -20 36", SKIN, tone=0, relief=0, edge=2.4)
    tool.cut("-24 8, -30 12, -25 26", 2.4)
    tricorn(tool)


def _smoker(tool: Modeller) -> None:
    _stool(tool)
    tool.form(
        "290 650!, 356 650!, 376 740, 384 810, 396 872!, 364 878!, 336 820, 304 750",
        tone=0.14,
        grain=(-10, 0.3),
    )
    with tool.at(380, 876, 1.1, turn=2):
        shoe(tool)
    tool.form("190 560!, 290 566, 350 600, 362 676!, 290 690!, 190 660!", RED, tone=0.45)
    tool.form(
        "252 690!, 318 690!, 304 780, 278 850, 270 896!, 236 892!, 236 830, 230 756",
        tone=0.02,
        relief=0.4,
        grain=(10, 0.35),
    )
    with tool.at(252, 894, 1.15, turn=4):
        shoe(tool)
    tool.form(
        "140 570!, 230 576, 300 612, 324 654, 316 716!, 282 722, 246 712!, 246 688!, 190 682, "
        "140 664!",
        RED,
        tone=0.27,
        grain=(95, -0.25),
        folds="246 688, 260 664, 282 652",
    )
    tool.form(
        "220 320!, 280 340, 290 430, 284 520, 272 596!, 240 572!, 200 616!, 150 560, 170 360",
        YELLOW,
        tone=0.06,
        grain=(8, 0.35),
        folds="210 500, 240 518, 272 516",
    )
    for i in range(5):
        tool.spot(274 - i * i * 0.7, 416 + i * 32, 5.5)
    tool.form(
        "266 336!, 300 360, 340 470!, 348 420!, 400 428!, 386 510, 356 544, 322 532, 276 440!",
        LILAC,
        tone=0.27,
        grain=(10, 0.3),
        folds="340 470, 344 496, 358 516",
    )
    _coat(tool, "110 356, 184 298!, 226 344, 222 430", LILAC, "196 420, 186 490 | 110 550, 180 596")
    tool.form(
        "190 366!, 186 424, 166 484!, 226 530!, 196 590!, 122 544, 78 510, 74 470, 92 410, "
        "118 350!",
        LILAC,
        tone=0.14,
        relief=0.4,
        grain=(15, 0.3),
        joined=True,
        folds="166 484, 140 488, 112 506 | 166 390, 148 430, 116 464 | 172 494, 154 510, 146 536",
    )
    with tool.at(230, 576, 0.98, turn=26):
        resting_hand(tool)
        frill(tool)
    tool.form("192 500!, 240 540!, 222 574, 198 604!, 150 570!", LILAC, tone=0.04, relief=0.4)
    tool.form(
        "190 284!, 268 290!, 274 334, 236 346, 184 312!",
        tone=0.04,
        folds="196 306, 232 326, 266 320",
    )
    tool.form(
        "250 336!, 276 332!, 292 372, 288 404!, 272 392, 256 400!",
        tone=0,
        relief=0.2,
        folds="264 344, 270 368, 272 392",
    )
    with tool.at(240, 228, 0.8, turn=4):
        _smokers_head(tool)
    with tool.at(376, 390, 0.9, turn=-6):
        grip(tool)
    tool.form(
        "276 278!, 350 310, 430 332!, 436 298!, 462 302!, 456 332, 438 343, 348 318, 274 283!",
        tone=0,
        relief=0.3,
        edge=2.6,
    )
    with tool.at(376, 390, 0.9, turn=-96):
        frill(tool)
    tool.form(
        "340 404!, 376 402, 412 406!, 406 452!, 372 452, 338 446!", LILAC, tone=0.04, relief=0.4
    )
    tool.strands("446 290, 436 230, 452 180 | 454 290, 462 236, 486 186", 3, 2, waves=1.5)
    tool.cut(
        "450 176, 428 156, 436 128, 462 122 | 456 112, 470 84, 504 80, 520 100 "
        "| 526 96, 552 108, 552 138, 528 150 "
        "| 522 156, 506 178, 480 178 | 470 150, 474 130, 494 126, 502 140",
        2.4,
    )


def _smokers_head(tool: Modeller) -> None:
    tool.form(
        "-56 -60, 0 -92, 52 -66, 66 -16, 63 2, 72 32, 66 72, 44 104, 6 110, -36 86, -60 40",
        SKIN,
        tone=0,
        relief=0.18,
        grain=(-40, 0.3),
        gap=4.5,
        edge=3,
        shadows=[("-12 -8, 16 -6 | 44 -6, 58 -6", 10, 0.17), ("-34 40, -16 78, 20 98", 12, 0.17)],
    )
    tool.blush("-26 22, 0 18, 6 38, -16 50", ROSE)
    eye(tool, -2, 0, 29, 0.9)
    eye(tool, 51, 0, 20, 0.9)
    tool.form("32 -6!, 44 14, 60 30, 58 46, 38 47, 24 38!", SKIN, tone=0, relief=0, edge=0)
    tool.cut("31 -10, 42 12, 59 30, 57 45, 38 48 | 27 31, 21 41, 34 45", 3.2)
    tool.cut("-26 -16, -6 -30, 20 -21 | 40 -19, 54 -24, 66 -16 | 4 60, 22 67, 40 65, 54 64", 4.6)
    tool.cut(
        "22 79, 34 81, 46 78 | 15 38, 2 50, -2 68 | -16 14, -2 17, 12 13 | 6 92, 28 98, 48 90 "
        "| -16 -44, 14 -50, 46 -44",
        2.2,
    )
    tool.form(
        "56 -58!, 40 -96, -14 -112, -72 -86, -98 -20, -118 50, -100 92, -56 96, -38 56, -40 0, "
        "-30 -48, 6 -66",
        tone=0.02,
        relief=0.25,
        grain=(80, 0.3),
        gap=5,
        edge=3,
    )
    tool.strands("50 -62, -24 -58, -44 -6 | 36 -96, -56 -92, -96 -16", 5, 2.2)
    for x, y in ((-84, 4), (-56, 10), (-96, 36), (-62, 42), (-92, 70), (-62, 74)):
        with tool.at(x, y):
            tool.cut("-10 -14, 10 -12, 15 6, 0 15, -12 6, -4 -3, 3 2", 3.2)
